"""The aids that are cards: reference cards and blank ones."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from math import ceil

from pnp.aids.fields import line_rows
from pnp.aids.printer import AidPrinter, NoRoom, fitted
from pnp.draw.pdf import Pdf
from pnp.layouts.fitting import overflows
from pnp.sheets.impose import impose
from pnp.sheets.options import PrintOptions, card_size
from pnp.sheets.plan import plan_sheet
from referee.core.errors import UserError
from referee.core.printing import Design, Face, Fields, Passage, Rows


def reference_pdf(printer: AidPrinter, title: str, passages: Sequence[Passage], players: int) -> Pdf:
    """Draw a set of reference cards for each player. Set follows set, so two players need not print them all."""
    options = replace(printer.options, backs="none")
    try:
        faces = [face for passage in passages for face in _cards(printer, passage, options)]
    except NoRoom:  # They are never shuffled in, so they can be larger than very small cards.
        options = replace(options, card_size="poker")
        faces = [face for passage in passages for face in _cards(printer, passage, options)]
    _cards_per_sheet(options)  # Raises NoRoom if no card fits.
    designs = [Design(face, face, 1) for face in faces] * players
    return impose(designs, f"{printer.deck.name}: {title}", options, printer.report)


def blanks_pdf(printer: AidPrinter, title: str, blanks: Sequence[Design]) -> Pdf:
    """Draw each blank card once, and then again from the first until the last sheet is full."""
    if any(overflows(design.front, card_size(printer.options)) for design in blanks):
        raise NoRoom
    per_sheet = _cards_per_sheet(printer.options)
    designs = list(islice(cycle(blanks), ceil(len(blanks) / per_sheet) * per_sheet))
    return impose(designs, f"{printer.deck.name}: {title}", printer.options, printer.report)


def _cards(printer: AidPrinter, passage: Passage, options: PrintOptions) -> list[Face]:
    def card(lines: Sequence[Fields]) -> Face:
        return printer.face("reference", {"title": passage.title, "icon": passage.icon, "lines": Rows(lines)})

    return fitted(line_rows(passage), card, card_size(options))


def _cards_per_sheet(options: PrintOptions) -> int:
    """Count the cards that fit on a sheet. Raises NoRoom if none does."""
    try:
        return len(plan_sheet(options).slots)
    except UserError as error:
        raise NoRoom from error
