"""All that is wrong with a deck or a profile: as CDL, as a game, and in print."""

from pnp.kit.parts import cards_part, other_parts
from pnp.own_layouts import sized_for_all
from pnp.profiles import profiles_pdf
from pnp.sheets.options import PrintOptions
from pnp.translating import untranslated
from referee.cdl.loader import DeckName, HouseRules, NotADeck, examine_deck, find_deck, load_deck
from referee.cdl.options import ReadOptions
from referee.core.errors import Problem, Report
from referee.files import shipped_decks
from referee.games import GAMES
from referee.languages import catalogue_named


def check_deck(
    deck: DeckName,
    rules: HouseRules | None = None,
    options: PrintOptions | None = None,
    *,
    lang: str | None = None,
    reading: ReadOptions | None = None,
) -> list[Problem]:
    """Every error and warning, in the order of the file. With `lang`, also all that falls back to English."""
    if lang is None:
        return _problems(deck, rules, options, reading)
    catalogue = catalogue_named(lang)
    with catalogue.spoken():
        return [*untranslated(find_deck(deck), catalogue, reading), *_problems(deck, rules, options, reading)]


def _problems(
    deck: DeckName, rules: HouseRules | None, options: PrintOptions | None, reading: ReadOptions | None
) -> list[Problem]:
    report, in_print, options = Report(), Report(), options or PrintOptions()
    with report.catching():
        try:
            loaded = examine_deck(deck, rules or {}, report, reading)
        except NotADeck:
            shipped = next(each for each in map(load_deck, shipped_decks().values()) if GAMES[each.game].portraits)
            profiles_pdf(shipped, [deck], options, report)
            return report.problems
        # Really drawing them is the check that cannot drift.
        cards_part(loaded, options, in_print)
        other_parts(loaded, sized_for_all(loaded, options), in_print)
        # What is wrong with the deck as a whole, such as having no cards, may only follow from the other errors.
        follows = report.failed
        report.found += (problem for problem in in_print.found if not (follows and problem.place == loaded.place))
    return report.problems
