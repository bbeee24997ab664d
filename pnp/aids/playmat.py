"""A playmat: zones that real cards fit in, over as few sheets as hold them."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.aids.printer import AidPrinter, NoRoom, even_share
from pnp.draw.geometry import MM, Point, Rect
from pnp.draw.pdf import Pdf
from pnp.sheets.options import card_size, margin_of, paper_size
from referee.core.printing import Fields, MatZone, Playmat
from referee.core.text import _

_GAP = 1.2 * MM  # The least between zones. Three rows of poker cards then just fit on Letter.
_WIDEST_GAP = 4 * MM
_LINE = 0.1 * MM


class Tiling(NamedTuple):
    """How a playmat is split over sheets."""

    page: Point
    margin: float
    across: int  # Cards on one sheet.
    down: int
    sheets: list[tuple[int, int]]  # The first column and row of each, in reading order.


def tile(columns: int, rows: int, card: Point, paper: Point, margin: float) -> Tiling:
    """Split a grid of cards over sheets, with the paper turned whichever way takes fewer. Raises NoRoom."""
    ways = []
    for page in (paper, (paper[1], paper[0])):
        most_across, most_down = (
            int((side - 2 * margin + _GAP) // (length + _GAP)) for side, length in zip(page, card, strict=True)
        )
        if most_across and most_down:
            across, down = even_share(columns, most_across), even_share(rows, most_down)
            sheets = [(column, row) for row in range(0, rows, down) for column in range(0, columns, across)]
            ways.append(Tiling(page, margin, across, down, sheets))
    if not ways:
        raise NoRoom
    return min(ways, key=lambda way: len(way.sheets))


def playmat_pdf(printer: AidPrinter, title: str, mat: Playmat) -> Pdf:
    card = card_size(printer.options)
    columns = sum(zone.cards for zone in mat.rows[0])
    margin = margin_of(printer.options) + _LINE
    tiling = tile(columns, len(mat.rows), card, paper_size(printer.options), margin)
    pdf = printer.new_pdf(tiling.page, title)
    for number, (column, row) in enumerate(tiling.sheets, 1):
        sheet = _("Sheet {number} of {sheets}").format(number=number, sheets=len(tiling.sheets))
        zones = list(_zones(mat, tiling, card, column, row))
        for zone, rect in zones:
            shows_sheet_number = len(tiling.sheets) > 1 and rect is zones[-1][1]
            fields: Fields = {
                "name": zone.name,
                "icon": zone.icon,
                "note": zone.note,
                "sheet": shows_sheet_number and sheet,
            }
            printer.paint(pdf, printer.face("zone", fields), rect, zone.turned)
        pdf.end_page()
    return pdf


def _zones(mat: Playmat, tiling: Tiling, card: Point, column: int, row: int) -> Iterator[tuple[MatZone, Rect]]:
    """The part of each zone that is on one sheet."""
    page_width, page_height = tiling.page
    usable_width, usable_height = page_width - 2 * tiling.margin, page_height - 2 * tiling.margin
    spare_across = (usable_width - tiling.across * card[0]) / max(1, tiling.across - 1)
    spare_down = (usable_height - tiling.down * card[1]) / max(1, tiling.down - 1)
    gap = max(_GAP, min(_WIDEST_GAP, min(spare_across, spare_down) / 2))
    width, height = (usable_width + gap) / tiling.across, (usable_height + gap) / tiling.down
    for down, zones in enumerate(mat.rows[row : row + tiling.down], 1):
        start = -column
        y = page_height - tiling.margin - down * height + gap
        for zone in zones:
            first, last = max(0, start), min(tiling.across, start + zone.cards)
            if first < last:
                yield zone, Rect(tiling.margin + first * width, y, (last - first) * width - gap, height - gap)
            start += zone.cards
