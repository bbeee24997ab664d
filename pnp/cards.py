"""A deck's cards, and the calibration sheet for their backs."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from math import ceil
from typing import NamedTuple

from pnp.choosing import chosen
from pnp.draw.pdf import Pdf
from pnp.own_layouts import check_layouts, sized_for
from pnp.printed import note_printed, unprinted
from pnp.sheets.calibration import calibration_sheet
from pnp.sheets.impose import impose
from pnp.sheets.options import PrintOptions
from pnp.sheets.output import Destination, Written, write_pdf
from pnp.sheets.plan import plan_sheet
from referee.core.deck import Deck
from referee.core.errors import Report, UserError
from referee.core.faces import Design
from referee.core.words import _


class FirstSheets(NamedTuple):
    sheets: int  # From the start, that hold the first game. 0 if these cards do not make one.
    shared: bool  # The last of them has other cards too.


class NothingChanged(UserError):
    pass


def write_cards(
    deck: Deck,
    path: Destination,
    options: PrintOptions | None = None,
    *,
    lists: Sequence[str] = (),
    only: Sequence[str] = (),
    changed: bool = False,
) -> Written:
    """Every copy of every card, or of those chosen.

    If any cannot be printed whole, UserError names them all and nothing is written.
    """
    report, options = Report(), sized_for(deck, options or PrintOptions())
    designs = chosen(deck, lists, only)
    if changed:
        designs = unprinted(deck, designs)
        if not designs:
            raise NothingChanged(_("No card has changed since the last print, so nothing was written."))
    pdf = cards_pdf(deck, designs, options, report)
    report.stop_if_failed()
    written = write_pdf(pdf, path)
    if not options.proof:
        note_printed(deck, designs, as_more=changed)
    return replace(written, warnings=tuple(report.problems), cards=sum(design.count for design in designs))


def write_calibration(path: Destination, options: PrintOptions | None = None) -> Written:
    return write_pdf(calibration_sheet(replace(options or PrintOptions(), backs="duplex")), path)


def cards_pdf(deck: Deck, designs: Sequence[Design], options: PrintOptions, report: Report) -> Pdf:
    check_layouts(deck, report)
    pdf = impose(designs, str(deck.name), options, report)
    if not pdf.pages:
        report.error(deck.place, _("the deck has no cards to print. Add some, or raise their count."))
    return pdf


def first_sheets(deck: Deck, lists: Sequence[str], options: PrintOptions) -> FirstSheets:
    designs = [design for design in chosen(deck, lists) if design.count]
    each = len(plan_sheet(options).slots)
    leading = list(takewhile(lambda design: design.first, designs))
    wanted = {design.part for design in chosen(deck) if design.first and design.count}
    if {design.part for design in leading} != wanted:
        return FirstSheets(0, False)
    count = sum(design.count for design in leading)
    return FirstSheets(ceil(count / each), bool(count % each and designs[len(leading) :]))
