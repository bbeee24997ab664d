"""A deck's quick start and play aids, as parts of its kit."""

from pnp.sheets.options import PrintOptions
from pnp.sheets.part import Part
from referee.core.deck import Deck
from referee.core.errors import Report


def aid_parts(deck: Deck, options: PrintOptions, report: Report) -> list[Part]:
    return []
