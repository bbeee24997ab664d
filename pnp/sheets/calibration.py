"""A two-sided sheet that shows how far a printer's backs drift from its fronts."""

from pnp.draw.color import BLACK, Color
from pnp.draw.geometry import MM, Outline, Rect
from pnp.draw.pdf import Pdf
from pnp.sheets.impose import ask_for_duplex, new_pdf
from pnp.sheets.marks import draw_ruler
from pnp.sheets.options import PrintOptions, margin_of, paper_size
from pnp.sheets.plan import plan_sheet
from pnp.text.block import SMALLEST, draw_block, label, wrap
from referee.core.errors import UserError
from referee.core.text import Span, _, emphasised, joined

_REACH = 10  # Millimetres each way that the scales cover.
_EDGE = 13 * MM
_ARM = 26 * MM
_SMALLEST_PAGE = 130 * MM
_GRID = Color(0.7, 0.7, 0.7)


def has_room_to_calibrate(options: PrintOptions) -> bool:
    return min(paper_size(options)) >= _SMALLEST_PAGE


def calibration_sheet(options: PrintOptions) -> Pdf:
    if not has_room_to_calibrate(options):
        raise UserError(_("The calibration sheet needs paper of A5 or larger. Choose another with --paper."))
    # Turned as the cards' own sheets are, since right and down differ between the two ways.
    page = plan_sheet(options).page
    pdf = new_pdf(page, _("Calibration sheet"))
    ask_for_duplex(pdf, options)
    area = Rect(0, 0, *page).grown(-max(_EDGE, margin_of(options)))
    x, y = page[0] / 2, page[1] / 2
    how = _("*1.* Print both sides at 100%, flipping on the *long* edge.")
    if options.flip == "short":
        how = _("*1.* Print both sides at 100%, flipping on the *short* edge.")
    _heading(pdf, area, _("Calibration: front"), how, _("*2.* Hold the sheet up to a light, and look at the back."))
    cross = [Outline.line([(x - _ARM, y), (x + _ARM, y)]), Outline.line([(x, y - _ARM), (x, y + _ARM)])]
    pdf.paint(Outline.joined(cross), stroke=BLACK, width=1)
    draw_ruler(pdf, (15 * MM, 15 * MM), page[0] - 30 * MM)
    pdf.end_page()
    _heading(
        pdf,
        area,
        _("Calibration: back"),
        _("*3.* The front's cross shows through. Read where its lines meet the two scales."),
        _("*4.* Print your cards with *--offset RIGHT,DOWN*, as in --offset 2,-1."),
        _("With the right offset, this sheet's ring lands on the cross."),
    )
    _scales(pdf, x, y)
    right, down = options.offset
    pdf.paint(Outline.circle(x + right * MM, y - down * MM, 2 * MM), stroke=BLACK, width=1)
    pdf.end_page()
    return pdf


def _heading(pdf: Pdf, area: Rect, title: str, *steps: str) -> None:
    body = joined(map(emphasised, steps), "\n")
    top, width = area.top, area.width
    large = min(area.size) > 170 * MM
    for rich, family, size in (((Span(title),), "title", 22), (body, "body", 12 if large else 9)):
        block = wrap(rich, family, size, width)
        draw_block(pdf, block, Rect(area.x, top - block.height, width, block.height), "left", BLACK, BLACK)
        top -= block.height + 3 * MM


def _scales(pdf: Pdf, x: float, y: float) -> None:
    edge = _REACH * MM
    for mm in range(-_REACH, _REACH + 1):
        at, end = mm * MM, edge + (4 if mm % 5 == 0 else 2) * MM
        grid = [[(x + at, y - edge), (x + at, y + edge)], [(x - edge, y - at), (x + edge, y - at)]]
        ticks = [[(x + at, y + edge), (x + at, y + end)], [(x + edge, y - at), (x + end, y - at)]]
        pdf.paint(Outline.joined(map(Outline.line, grid)), stroke=_GRID, width=0.6 if mm % 5 == 0 else 0.25)
        pdf.paint(Outline.joined(map(Outline.line, ticks)), stroke=BLACK, width=0.4)
        if mm % 5 == 0:
            label(pdf, str(mm), (x + at, y + end + 2 * MM), SMALLEST + 1, "center")
            label(pdf, str(mm), (x + end + MM, y - at), SMALLEST + 1)
    label(pdf, _("RIGHT, in mm"), (x, y + edge + 11 * MM), 9, "center")
    label(pdf, _("DOWN, in mm"), (x + edge + 12 * MM, y), 9)
