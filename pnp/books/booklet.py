"""A rulebook folded in half: two pages to a side, in the order that makes them read once the sheets are nested."""

from math import ceil

from pypdf import PdfWriter

from pnp.draw.color import Color
from pnp.draw.geometry import MM, Outline, Point
from pnp.sheets.impose import new_pdf
from pnp.sheets.pdf_files import finished, opened
from pnp.text.block import label
from referee.core.text import _

_LINE_PITCH = 11 * MM


def sides(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side, from 0. Those from `pages` on fill the last sheet."""
    last = ceil(pages / 4) * 4 - 1
    return [(side, last - side) if side % 2 else (last - side, side) for side in range((last + 1) // 2)]


def booklet(book: bytes) -> bytes:
    """Rearrange a PDF's pages two to a side, to fold and staple."""
    source, folded = opened(book), PdfWriter()
    width, height = float(source.pages[0].mediabox.width), float(source.pages[0].mediabox.height)
    notes_page = opened(_notes((width, height))).pages[0]
    pages = [*source.pages, notes_page, notes_page, notes_page]  # The most that the last sheet can lack.
    half = height / 2
    scale = min(half / width, width / height)
    for pair in sides(len(source.pages)):
        sheet = folded.add_blank_page(height, width)
        for side, number in enumerate(pair):
            left, bottom = side * half + (half - scale * width) / 2, (width - scale * height) / 2
            pages[number].pop("/Annots", None)  # Links are of no use on paper.
            sheet.merge_transformed_page(pages[number], (scale, 0, 0, scale, left, bottom))
        sheet.compress_content_streams()
    return finished(folded, str(source.metadata and source.metadata.title), "short")


def _notes(size: Point) -> bytes:
    """A ruled page, to fill out the last sheet."""
    width, height = size
    margin = width / 10
    pdf = new_pdf(size, "")
    label(pdf, _("Notes and house rules"), (margin, height - margin), width / 30)
    downs = (
        height - 1.5 * margin - line * _LINE_PITCH for line in range(1, int((height - 2.3 * margin) / _LINE_PITCH))
    )
    lines = Outline.joined(Outline.line([(margin, y), (width - margin, y)]) for y in downs)
    pdf.paint(lines, stroke=Color(0.7, 0.7, 0.7), width=0.5)
    pdf.end_page()
    return pdf.finish()
