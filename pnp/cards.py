"""A deck's cards, and the calibration sheet for their backs."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from pnp.draw.pdf import Pdf
from pnp.sheets.calibration import calibration_sheet
from pnp.sheets.impose import impose
from pnp.sheets.options import PrintOptions
from pnp.sheets.output import Destination, Written, write_pdf
from pnp.sheets.plan import plan_sheet
from referee.core.deck import Deck
from referee.core.errors import Report, UserError
from referee.core.faces import Design
from referee.core.names import Names
from referee.core.words import _
from referee.games import GAMES


class FirstSheets(NamedTuple):
    sheets: int  # From the start, that hold the first game. 0 if these cards do not make one.
    shared: bool  # The last of them has other cards too.


def write_cards(
    deck: Deck, path: Destination, options: PrintOptions | None = None, *, lists: Sequence[str] = ()
) -> Written:
    """Every copy of every card, or of these lists.

    If any cannot be printed whole, UserError names them all and nothing is written.
    """
    report = Report()
    pdf = cards_pdf(deck, lists, options or PrintOptions(), report)
    report.stop_if_failed()
    return write_pdf(pdf, path)


def write_calibration(path: Destination, options: PrintOptions | None = None) -> Written:
    return write_pdf(calibration_sheet(replace(options or PrintOptions(), backs="duplex")), path)


def cards_pdf(deck: Deck, lists: Sequence[str], options: PrintOptions, report: Report) -> Pdf:
    pdf = impose(_designs(deck, lists), str(deck.name), options, report)
    if not pdf.pages:
        report.error(deck.place, _("the deck has no cards to print. Add some, or raise their count."))
    return pdf


def card_count(deck: Deck, lists: Sequence[str]) -> int:
    return sum(design.count for design in _designs(deck, lists))


def first_sheets(deck: Deck, lists: Sequence[str], options: PrintOptions) -> FirstSheets:
    designs, each = [design for design in _designs(deck, lists) if design.count], len(plan_sheet(options).slots)
    leading = list(takewhile(lambda design: design.first, designs))
    if {design.part for design in leading} != {
        design.part for design in _designs(deck, ()) if design.first and design.count
    }:
        return FirstSheets(0, False)
    count = sum(design.count for design in leading)
    return FirstSheets(-(-count // each), bool(count % each and designs[len(leading) :]))


def _designs(deck: Deck, lists: Sequence[str]) -> Sequence[Design]:
    """A list that is named twice is printed twice, for two players of it."""
    designs = GAMES[deck.game].designs(deck)
    known = dict.fromkeys(design.part for design in designs if design.part)
    if lists and not known:
        raise UserError(_('"{deck}" has no lists. Leave --list out.').format(deck=deck.name))
    names = Names(_('There is no list "{name}".'), [(part, part) for part in known])
    wanted = [names.one([name]) for name in lists]
    return [design for part in wanted for design in designs if design.part == part] if lists else designs
