"""The rulebook of a written game. It needs only the outline of the rules, so it is made even if some are unread."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from referee.core.decks import RULES_FILE, per_deck
from referee.core.errors import Problem, UserError
from referee.core.manual import OwnBook, Prose, translated_name, translations_in
from referee.core.manual.markdown import read_prose
from referee.core.text import _, capitalised, current_language, fold
from referee.games.other.manual.listings import listings
from referee.games.written.deck import BY_HAND, WrittenDeck, card_text, house_rule_name, reading_of
from referee.games.written.numbering import ChangedSetting, numbered, rule_marks
from referee.games.written.translations import mismatches, translated_ids
from referee.language.reading.components import outset_of
from referee.language.reading.outline import Purpose, RulebookOutline, outline_of
from referee.language.tree.components import Setting


class OutlinedRules(NamedTuple):
    """The English rules, and which of their list items are rules."""

    prose: Prose
    outline: RulebookOutline


@per_deck
def outlined(deck: WrittenDeck) -> OutlinedRules:
    file = deck.origin.rules_file or RULES_FILE
    prose = read_prose(deck.origin.texts[RULES_FILE], file)
    with suppress(UserError):  # Lists that are nested past the limit are printed with no numbers.
        texts = [card_text(card) for card in deck.cards if card.count or card.is_joker]
        return OutlinedRules(prose, outline_of(prose, file, texts))
    return OutlinedRules(prose, RulebookOutline((), {}, {}, ()))


@per_deck
def own_book(deck: WrittenDeck) -> OwnBook:
    """The book in the reader's language, if the rules have a translation that fits them, and otherwise in English."""
    english, outline = outlined(deck)
    prose, ids = english, outline.ids
    faults: list[Problem] = []
    language = _language_to_show(deck)
    if language:
        translated, faults = _translation(deck, language)
        if not faults:
            prose, ids = translated, translated_ids(english, translated, outline.ids)
    settings = _settings(deck)
    whole_rules = {item.source.words for item in outline.walk()}
    changed = [
        ChangedSetting(each, deck.settings[each.name], each.source.words in whole_rules)
        for each in settings
        if deck.settings[each.name] != each.usual
    ]
    marks = rule_marks(outline, settings, changed)
    outset = outset_of(english)
    is_translated = prose is not english
    return OwnBook(
        numbered(prose, {block: marks[rule] for block, rule in ids.items()}, changed, is_translated),
        listings(deck),
        language=language if is_translated else "",
        faults=faults,
        seats=outset.seats if outline.of(Purpose.TURN) or outline.of(Purpose.ROUND) else None,
        front_matter={**english.front_matter, **prose.front_matter},
        lists_cards=not outset.is_standard or any(card.text for card in deck.cards),
        house_rules=partial(_house_rules, deck),
    )


def translation_faults(deck: WrittenDeck) -> Iterator[Problem]:
    """Yield what is wrong with each translation of a deck's rules."""
    for language in translations_in(deck.origin.texts, RULES_FILE):
        yield from _translation(deck, language)[1]


def _language_to_show(deck: WrittenDeck) -> str:
    """The translation that suits the reader, as fr does for fr-CA. Empty if there is none."""
    known = translations_in(deck.origin.texts, RULES_FILE)
    wanted = current_language().lower().replace("_", "-")
    return next((each for each in (wanted, wanted.partition("-")[0]) if each in known), "")


def _translation(deck: WrittenDeck, language: str) -> tuple[Prose, list[Problem]]:
    english, outline = outlined(deck)
    file = translated_name(deck.origin.rules_file or RULES_FILE, language)
    prose = read_prose(deck.origin.texts[translated_name(RULES_FILE, language)], file)
    return prose, list(mismatches(english, prose, outline.ids, file))


def _settings(deck: WrittenDeck) -> list[Setting]:
    """What Components names, each citing its rule by the number that it has in the book."""
    english, outline = outlined(deck)
    # The outset is found without the cards, which may name a procedure that stands before Components.
    by_line = {item.source.place.line: item.source.rule for item in outline.walk() if item.source.place}
    return [
        replace(each, source=each.source._replace(rule=by_line.get(each.source.place.line, "")))
        for each in outset_of(english).settings
        if each.source.place
    ]


def may_use_jokers(deck: WrittenDeck) -> bool:
    """Whether a deck has a joker that its game has a use for. A game for the playing cards must mention it."""
    has_joker = any(card.is_joker for card in deck.cards)
    return has_joker and ("joker" in fold(outlined(deck).prose.words) or own_book(deck).lists_cards)


def _house_rules(deck: WrittenDeck) -> dict[str, str]:
    """The label of each house rule that is worth offering for this deck."""
    labels = {house_rule_name(name): capitalised(name) for name in deck.settings}
    if may_use_jokers(deck):
        labels.setdefault("jokers", _("How many jokers are shuffled in."))
    if reading_of(deck).card_problems:
        labels[BY_HAND.name] = _(BY_HAND.help)
    return labels
