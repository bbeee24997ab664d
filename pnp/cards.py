"""A deck's cards, and the calibration sheet for their backs."""

from dataclasses import replace

from pnp.draw.pdf import Pdf
from pnp.sheets.calibration import calibration_sheet
from pnp.sheets.impose import impose
from pnp.sheets.options import PrintOptions
from pnp.sheets.output import Destination, Written, write_pdf
from referee.core.deck import Deck
from referee.core.errors import Report
from referee.core.words import _
from referee.games import GAMES


def write_cards(deck: Deck, path: Destination, options: PrintOptions | None = None) -> Written:
    """Every copy of every card. If any cannot be printed whole, UserError names them all and nothing is written."""
    report = Report()
    pdf = cards_pdf(deck, options or PrintOptions(), report)
    report.stop_if_failed()
    return write_pdf(pdf, path)


def write_calibration(path: Destination, options: PrintOptions | None = None) -> Written:
    return write_pdf(calibration_sheet(replace(options or PrintOptions(), backs="duplex")), path)


def cards_pdf(deck: Deck, options: PrintOptions, report: Report) -> Pdf:
    pdf = impose(GAMES[deck.game].designs(deck), str(deck.name), options, report)
    if not pdf.pages:
        report.error(deck.place, _("the deck has no cards to print. Add some, or raise their count."))
    return pdf


def card_count(deck: Deck) -> int:
    return sum(design.count for design in GAMES[deck.game].designs(deck))
