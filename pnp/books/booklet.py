"""A rulebook folded in half: two pages to a side, in the order that makes them read once the sheets are nested."""

from math import ceil

import pikepdf

from pnp.draw.color import Color
from pnp.draw.geometry import MM, Outline, Point
from pnp.sheets.impose import new_pdf
from pnp.sheets.joining import finished, opened
from pnp.text.block import label
from referee.core.words import _

_LINE_PITCH = 11 * MM


def sides(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side, from 0. Those from `pages` on fill the last sheet."""
    last = ceil(pages / 4) * 4 - 1
    return [(side, last - side) if side % 2 else (last - side, side) for side in range((last + 1) // 2)]


def booklet(book: bytes) -> bytes:
    source, folded = opened(book), pikepdf.new()
    page, count = pikepdf.Rectangle(source.pages[0].mediabox), len(source.pages)
    notes, half = opened(_notes((page.width, page.height))), page.height / 2
    for pair in sides(count):
        sheet = folded.add_blank_page(page_size=(page.height, page.width))
        for side, number in enumerate(pair):
            form = folded.copy_foreign((source.pages[number] if number < count else notes.pages[0]).as_form_xobject())
            name = sheet.add_resource(form, pikepdf.Name.XObject, pikepdf.Name(f"/Side{side}"))
            room = pikepdf.Rectangle(side * half, 0, (side + 1) * half, page.width)
            placement = sheet.calc_form_xobject_placement(
                form, name, room, invert_transformations=True, allow_shrink=True, allow_expand=False
            )
            sheet.contents_add(placement)
    return finished(folded, str(source.docinfo.Title), "short")


def _notes(size: Point) -> bytes:
    """A ruled page, to fill out the last sheet."""
    (width, height), pdf, margin = size, new_pdf(size, ""), size[0] / 10
    label(pdf, _("Notes and house rules"), (margin, height - margin), width / 30)
    downs = (
        height - 1.5 * margin - line * _LINE_PITCH for line in range(1, int((height - 2.3 * margin) / _LINE_PITCH))
    )
    lines = Outline.joined(Outline.line([(margin, y), (width - margin, y)]) for y in downs)
    pdf.paint(lines, stroke=Color(0.7, 0.7, 0.7), width=0.5)
    pdf.end_page()
    return pdf.finish()
