"""Everything needed to play a deck, in one folder."""

from collections.abc import Sequence
from pathlib import Path

from pnp.cards import cards_pdf
from pnp.charts.chart import deck_chances, make_chart
from pnp.charts.handout import handout_pdf, pocket_pdf
from pnp.draw.pdf import Pdf
from pnp.profiles import profiles_pdf
from pnp.sheets.calibration import calibration_sheet, has_room_to_calibrate
from pnp.sheets.options import PrintOptions
from pnp.sheets.output import Destination, Written, write_pdf
from referee.core.deck import Deck
from referee.core.errors import Report
from referee.games import GAMES


def write_kit(
    deck: Deck, folder: Destination, options: PrintOptions | None = None, *, lists: Sequence[str] = ()
) -> list[Written]:
    """Write a deck's parts into `folder`/ID. If any part has a fault, none is written."""
    report = Report()
    parts = kit_parts(deck, options or PrintOptions(), report, lists)
    report.stop_if_failed()
    return [write_pdf(pdf, Path(folder, deck.id, name)) for name, pdf in parts.items()]


def kit_parts(deck: Deck, options: PrintOptions, report: Report, lists: Sequence[str] = ()) -> dict[str, Pdf]:
    parts = {"cards.pdf": cards_pdf(deck, lists, options, report)}
    if any(deck.fizzle(row.accuracy).needs_roll for row in deck_chances(deck)):
        chart = make_chart(deck)
        parts["fizzle.pdf"] = handout_pdf(chart, options, report)
        parts["fizzle-pocket.pdf"] = pocket_pdf(chart, options, report)
    if GAMES[deck.game].portraits:
        parts["profiles.pdf"] = profiles_pdf(deck, (), options, report)
    if options.backs == "duplex" and has_room_to_calibrate(options):
        parts["calibration.pdf"] = calibration_sheet(options)
    return parts
