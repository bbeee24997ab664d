"""Sheets of square tokens, which part with straight cuts."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import ceil
from typing import NamedTuple

from pnp.aids.printer import AidPrinter, NoRoom
from pnp.draw.color import Color
from pnp.draw.geometry import MM, Outline, Rect
from pnp.draw.pdf import Pdf
from pnp.layouts.fitting import slot_room
from pnp.sheets.impose import inside_margin
from referee.core.printing import Face, Token, Tokens

# Tokens keep their size on any paper, as their words cannot shrink. Markers shrink with the tracks' spaces.
_TOKEN = 18.5 * MM
_MARKERS_ACROSS = 13
_SMALLEST_MARKER, _LARGEST_MARKER = 11 * MM, 14.2 * MM
_MOST_SPARE = 3  # A sheet is filled with up to so many times the tokens that are needed.
_GAP = 4 * MM
_CUT = Color(0.35, 0.35, 0.35)


class _Square(NamedTuple):
    """The place of one token."""

    page: int
    rect: Rect


def tokens_pdf(printer: AidPrinter, title: str, tokens: Tokens) -> Pdf:
    sheet = printer.face("tokens", {"title": title, "lead": tokens.lead})
    area = slot_room(sheet, printer.page, "room")
    if area is None or min(area.width, area.height) < _TOKEN:
        raise NoRoom
    marker_side = max(_SMALLEST_MARKER, min(_LARGEST_MARKER, area.width / _MARKERS_ACROSS))
    above_first_row = _Square(0, area._replace(y=area.top + _GAP))
    markers = _squares(area, marker_side, above_first_row, tokens.markers, fill_page=False)
    larger = _squares(area, _TOKEN, markers[-1], tokens.tokens, fill_page=True)
    placed = [
        *zip(markers, _faces(printer, "marker", tokens.markers, len(markers)), strict=True),
        *zip(larger, _faces(printer, "token", tokens.tokens, len(larger)), strict=True),
    ]
    pdf = printer.new_pdf(printer.page, title)
    for page in range(placed[-1][0].page + 1):
        here = [(square.rect, face) for square, face in placed if square.page == page]
        with inside_margin(pdf, printer.page, printer.options):
            printer.paint(pdf, sheet, Rect(0, 0, *printer.page))
            for rect, face in here:
                printer.paint(pdf, face, rect)
            pdf.paint(Outline.joined(Outline.box(rect) for rect, _face in here), stroke=_CUT, width=0.4)
        pdf.end_page()
    return pdf


def _squares(area: Rect, side: float, after: _Square, tokens: Sequence[Token], *, fill_page: bool) -> list[_Square]:
    """Lay out squares for the tokens below `after`, and on to the end of their last row or page."""
    across = int(area.width / side + 1e-6)
    left = area.center[0] - across * side / 2
    rows = _rows(area, side, after.page, after.rect.y - _GAP)
    needed = ceil(sum(token.copies for token in tokens) / across)
    used = list(islice(rows, needed))
    while fill_page and len(used) < _MOST_SPARE * needed:
        page, y = next(rows)
        if page != used[-1][0]:
            break
        used.append((page, y))
    return [_Square(page, Rect(left + index * side, y, side, side)) for page, y in used for index in range(across)]


def _rows(area: Rect, side: float, page: int, top: float) -> Iterator[tuple[int, float]]:
    """Yield the page and the lower edge of each row from `top` down, without end."""
    while True:
        if top - side < area.y:
            page, top = page + 1, area.top
        top -= side
        yield page, top


def _faces(printer: AidPrinter, layout: str, tokens: Sequence[Token], squares: int) -> Iterator[Face]:
    """Yield a face for each square.

    Spare squares are shared out in proportion, so that the commonest tokens get most.
    """
    wanted = sum(token.copies for token in tokens)
    before = 0
    for token in tokens:
        face = printer.face(layout, {key: value for key, value in token._asdict().items() if key != "copies"})
        share = (before + token.copies) * squares // wanted - before * squares // wanted
        yield from [face] * share
        before += token.copies
