"""Putting faces on sheets: cards many to a sheet, and pages one."""

from collections.abc import Sequence

from pnp.draw.geometry import MM, Point, Rect
from pnp.draw.pdf import Pdf
from pnp.layouts.painter import Painter
from pnp.sheets import marks
from pnp.sheets.options import PrintOptions, card_size, paper_name
from pnp.sheets.plan import plan_sheet
from pnp.text.fonts import our_font
from referee.core.errors import Report
from referee.core.faces import Design, Face
from referee.core.words import _


def new_pdf(page: Point, title: str) -> Pdf:
    return Pdf(page, title, our_font().embedded)


def ask_for_duplex(pdf: Pdf, options: PrintOptions) -> None:
    pdf.duplex = True
    pdf.canvas.setViewerPreference("Duplex", f"DuplexFlip{options.flip.title()}Edge")


def impose(designs: Sequence[Design], title: str, options: PrintOptions, report: Report) -> Pdf:
    """Every copy of every design, with backs as the options say."""
    plan = plan_sheet(options)
    pdf, size, each = new_pdf(plan.page, title), card_size(options), len(plan.slots)
    painter = Painter(pdf, size, report, low_ink=options.low_ink, bleed=plan.bleed, proof=options.proof)
    cards = [design for design in designs for _copy in range(design.count)]
    sheets = [list(zip(cards[start : start + each], plan.slots, strict=False)) for start in range(0, len(cards), each)]
    if options.backs == "duplex":
        ask_for_duplex(pdf, options)
    for number, sheet in enumerate(sheets, 1):
        for design, slot in sheet:
            painter.paint(design.front, slot.front)
            if plan.folded:
                painter.paint(design.back, slot.back, plan.backs_upside_down)
        if plan.folded:
            marks.draw_fold_line(pdf, plan)
        marks.draw_cut_marks(pdf, plan, [rect for _design, slot in sheet for rect in slot[: 1 + plan.folded]])
        with report.catching(designs[0].back.place):  # The deck's name may have a character that no font has.
            first = any(design.first for design, _slot in sheet)
            marks.draw_strip(pdf, plan, _footer(title, number, len(sheets), first, options))
        pdf.end_page()
        if options.backs == "duplex":
            for design, slot in sheet:
                painter.paint(design.back, slot.back, plan.backs_upside_down)
            marks.draw_strip(pdf, plan, _("Back of sheet {number}").format(number=number))
            pdf.end_page()
    return pdf


def whole_pages(faces: Sequence[Face], page: Point, title: str, options: PrintOptions, report: Report) -> Pdf:
    """Each face fills a page."""
    pdf = new_pdf(page, title)
    painter = Painter(pdf, page, report, low_ink=options.low_ink)
    for face in faces:
        painter.paint(face, Rect(0, 0, *page))
        pdf.end_page()
    return pdf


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
