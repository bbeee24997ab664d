"""A contact sheet: every design once and small, with its number of copies."""

from collections.abc import Sequence
from math import ceil

from pnp.draw.color import Color
from pnp.draw.geometry import MM, Matrix, Outline, Rect
from pnp.draw.pdf import Pdf
from pnp.layouts.painter import Painter
from pnp.sheets.impose import new_pdf
from pnp.sheets.options import PrintOptions, card_size, paper_size
from pnp.text.block import first_line, label
from referee.core.errors import Report
from referee.core.faces import Design
from referee.core.words import _

_MARGIN, _HEAD, _GAP, _CAPTION = 10 * MM, 9 * MM, 2.5 * MM, 4 * MM
_LONG_SIDE = 48 * MM
_EDGE = Color(0.6, 0.6, 0.6)


def contact_sheet(designs: Sequence[Design], title: str, options: PrintOptions, report: Report) -> Pdf:
    page, size = paper_size(options), card_size(options)
    pdf, room = new_pdf(page, title), Rect(0, 0, *page).inset(_MARGIN + _HEAD, _MARGIN, _MARGIN, _MARGIN)
    painter = Painter(pdf, size, report, low_ink=options.low_ink, proof=options.proof)
    columns = max(1, round(room.width / (_LONG_SIDE * size[0] / max(size) + _GAP)))
    scale = ((room.width + _GAP) / columns - _GAP) / size[0]
    across, down = size[0] * scale + _GAP, size[1] * scale + _CAPTION + _GAP / 2
    each = columns * max(1, int(room.height // down))
    for start in range(0, len(designs), each):
        heading = _("Sheet {number} of {sheets}").format(number=start // each + 1, sheets=ceil(len(designs) / each))
        with report.catching():
            label(pdf, first_line(f"{heading} · {title}", 11, room.width), (room.x, room.top + _HEAD / 2), 11)
        for place, design in enumerate(designs[start : start + each]):
            x, y = room.x + place % columns * across, room.top - place // columns * down - size[1] * scale
            with pdf.state(Matrix(scale, 0, 0, scale, x, y)):
                painter.paint(design.front, Rect(0, 0, *size))
                pdf.paint(Outline.box(Rect(0, 0, *size)), stroke=_EDGE, width=0.5)
            label(pdf, first_line(f"×{design.count}  {design.part}", 7, across), (x, y - _CAPTION / 2), 7)
        pdf.end_page()
    return pdf
