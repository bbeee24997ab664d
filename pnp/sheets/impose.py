"""Putting faces on sheets: cards many to a sheet, and pages one."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

from pnp.draw.geometry import MM, Matrix, Point, Rect
from pnp.draw.pdf import Pdf
from pnp.layouts.painter import Painter
from pnp.sheets import marks
from pnp.sheets.options import PrintOptions, card_size, margin_of, paper_name, paper_size
from pnp.sheets.plan import SAFE_MARGIN, PaperSheet, fill_sheets
from pnp.text.fonts import our_font
from referee.core.errors import Report
from referee.core.printing import Design, Face
from referee.core.text import _, decimal

_PAGE_MARGIN = 0.044  # The least that the layouts of whole pages leave, as a share of the paper's short side.


def new_pdf(page: Point, title: str) -> Pdf:
    return Pdf(page, title, our_font().embedded)


def ask_for_duplex(pdf: Pdf, options: PrintOptions) -> None:
    """Mark a PDF as two-sided, so that the print dialog offers the right flip."""
    pdf.duplex = True
    pdf.canvas.setViewerPreference("Duplex", f"DuplexFlip{options.flip.title()}Edge")


def impose(designs: Sequence[Design], title: str, options: PrintOptions, report: Report) -> Pdf:
    """Draw every copy of every design on sheets, at its own size, with backs as the options say."""
    sheets = fill_sheets(designs, options)
    pdf = new_pdf(paper_size(options), title)
    painters: dict[PrintOptions, Painter] = {}
    if options.backs == "duplex":
        ask_for_duplex(pdf, options)
    for number, (plan, sized, cards) in enumerate(sheets, 1):
        if sized not in painters:
            size = card_size(sized)
            painters[sized] = Painter(pdf, size, report, low_ink=options.low_ink, bleed=plan.bleed, proof=options.proof)
        painter = painters[sized]
        placed = list(zip(cards, plan.slots, strict=False))
        pdf.canvas.setPageSize(plan.page)
        for design, slot in placed:
            painter.paint(design.front, slot.front)
            if plan.folded:
                painter.paint(design.back, slot.back, plan.backs_upside_down)
        if plan.folded:
            marks.draw_fold_line(pdf, plan)
        marks.draw_cut_marks(pdf, plan, plan.on_front(plan.slots[: len(cards)]))
        with report.catching(designs[0].back.place):  # The deck's name may have a character that no font has.
            first = any(design.first for design in cards)
            marks.draw_strip(pdf, plan, _footer(title, number, len(sheets), first, sized))
        pdf.end_page()
        if options.backs == "duplex":
            for design, slot in placed:
                painter.paint(design.back, slot.back, plan.backs_upside_down)
            marks.draw_strip(pdf, plan, _("Back of sheet {number}").format(number=number))
            pdf.end_page()
    pdf.notes += _margin_advice(sheets, options)
    return pdf


def whole_pages(faces: Sequence[Face], page: Point, title: str, options: PrintOptions, report: Report) -> Pdf:
    """Draw each face so that it fills a page."""
    pdf = new_pdf(page, title)
    painter = Painter(pdf, page, report, low_ink=options.low_ink)
    for face in faces:
        with inside_margin(pdf, page, options):
            painter.paint(face, Rect(0, 0, *page))
        pdf.end_page()
    return pdf


def inside_margin(pdf: Pdf, page: Point, options: PrintOptions) -> AbstractContextManager[None]:
    """Shrink a whole page that is drawn inside the block, if the margin asked for is wider than its own."""
    own = _PAGE_MARGIN * min(page)
    if options.margin is None or margin_of(options) <= own:
        return nullcontext()
    scale = (min(page) - 2 * margin_of(options)) / (min(page) - 2 * own)
    return pdf.state(Matrix(scale, 0, 0, scale, page[0] * (1 - scale) / 2, page[1] * (1 - scale) / 2))


def _margin_advice(sheets: Sequence[PaperSheet], options: PrintOptions) -> list[str]:
    """What to do if cards lie where some printers cannot reach, and the user has not chosen that."""
    plans = {id(sheet.plan): sheet.plan for sheet in sheets}
    nearest = min((plan.short_edge_margin for plan in plans.values()), default=SAFE_MARGIN)
    if options.margin is not None or nearest >= SAFE_MARGIN:
        return []
    message = _(
        "Cards come within {nearest} mm of the paper's short edges. If your printer cuts them off, "
        "give --margin {safe}, which puts fewer on a sheet."
    )
    return [message.format(nearest=decimal(f"{nearest:g}"), safe=SAFE_MARGIN)]


def _footer(title: str, number: int, sheets: int, first: bool, options: PrintOptions) -> str:
    width, height = (round(side / MM, 1) for side in card_size(options))
    how = {
        "none": "",
        "duplex": _("flip on the long edge") if options.flip == "long" else _("flip on the short edge"),
        "fold": _("fold on the dashes, glue, then cut"),
    }
    parts = (
        _("Sheet {number} of {sheets}").format(number=number, sheets=sheets),
        _("{width:g} x {height:g} mm on {paper}").format(width=width, height=height, paper=paper_name(options)),
        how[options.backs],
        _("First game") if first else "",
        title,
    )
    return " · ".join(filter(None, parts))
