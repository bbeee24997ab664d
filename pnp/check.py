"""All that is wrong with a deck: as CDL, as a game, and in print."""

from pnp.kit import kit_parts
from pnp.sheets.options import PrintOptions
from referee.cdl.loader import DeckName, HouseRules, examine_deck
from referee.core.errors import Problem, Report


def check_deck(deck: DeckName, rules: HouseRules | None = None, options: PrintOptions | None = None) -> list[Problem]:
    """Every error and warning, in the order of the file."""
    report, in_print = Report(), Report()
    with report.catching():
        loaded = examine_deck(deck, rules or {}, report)
        kit_parts(loaded, options or PrintOptions(), in_print)  # Really drawing them is the check that cannot drift.
        # What is wrong with the deck as a whole, such as having no cards, may only follow from the other errors.
        follows = report.failed
        report.found += (problem for problem in in_print.found if not (follows and problem.place == loaded.place))
    return report.problems
