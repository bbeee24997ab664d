"""Faces a page each: as a PDF with trim and bleed boxes, or as pixels."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import TYPE_CHECKING

from pnp.draw.color import WHITE
from pnp.draw.geometry import MM, Outline, Rect
from pnp.draw.pdf import Pdf
from pnp.layouts.painter import Painter
from pnp.sheets.impose import new_pdf
from pnp.sheets.options import PrintOptions, card_size
from referee.core.errors import Report
from referee.core.faces import Face

if TYPE_CHECKING:
    from PIL.Image import Image


def one_a_page(faces: Sequence[Face], title: str, options: PrintOptions, report: Report, dpi: int = 0) -> Pdf:
    size, bleed = card_size(options), options.bleed * MM
    trim = Rect(bleed, bleed, *size)
    page = trim.grown(bleed)
    pdf = new_pdf(page.size, title)
    pdf.dpi = max(pdf.dpi, dpi)
    painter = Painter(pdf, size, report, low_ink=options.low_ink, bleed=bleed, proof=options.proof)
    for face in faces:
        pdf.canvas.setTrimBox((trim.x, trim.y, trim.right, trim.top))
        pdf.canvas.setBleedBox((0, 0, page.right, page.top))
        pdf.paint(Outline.box(page.grown(1)), WHITE)
        painter.paint(face, trim)
        pdf.end_page()
    return pdf


def pixels(pdf: Pdf, dpi: float) -> Iterator["Image"]:
    """Each page, in exactly as many as its size makes."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf.finish()) as pages:
        for page in pages:
            width, height = (round(side / 72 * dpi) for side in page.get_size())
            # PDFium rounds a size up, and a sliver of a pixel would leave a pale line at the edge.
            scale = min(width / page.get_width(), height / page.get_height()) * (1 - 1e-6)
            image = page.render(scale=scale).to_pil()
            yield image if image.size == (width, height) else image.resize((width, height))


def webp(face: Face, options: PrintOptions, report: Report, across: int) -> bytes:
    """For a page in a browser, so many pixels `across`."""
    width = card_size(options)[0] + 2 * options.bleed * MM
    (image,) = pixels(one_a_page([face], "", options, report), dpi=across * 72 / width)
    image.save(content := BytesIO(), "WEBP", quality=82, method=2)
    return content.getvalue()
