"""Faces a page each: as a PDF with trim and bleed boxes, or as pixels."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from pnp.draw.color import WHITE
from pnp.draw.geometry import MM, Outline, Point, Rect
from pnp.draw.pdf import Pdf
from pnp.layouts.painter import Painter
from pnp.sheets.impose import new_pdf
from pnp.sheets.options import PrintOptions, card_size
from pnp.sheets.sizes import by_size
from referee.core.errors import Report
from referee.core.printing import Design, Face

if TYPE_CHECKING:
    from PIL.Image import Image


class SizedFace(NamedTuple):
    """A face at the size that it prints at. One back may serve cards of several sizes."""

    face: Face
    size: Point


class SizedCard(NamedTuple):
    """A design at the size that it prints at."""

    design: Design
    size: Point

    @property
    def front(self) -> SizedFace:
        return SizedFace(self.design.front, self.size)

    @property
    def back(self) -> SizedFace:
        return SizedFace(self.design.back, self.size)


def sized_cards(designs: Sequence[Design], options: PrintOptions) -> list[SizedCard]:
    """Each design with the size that it prints at, in their order."""
    sizes = {id(design): card_size(sized) for sized, group in by_size(designs, options).items() for design in group}
    return [SizedCard(design, sizes[id(design)]) for design in designs]


def one_a_page(sides: Sequence[SizedFace], title: str, options: PrintOptions, report: Report, dpi: int = 0) -> Pdf:
    """Draw each face on a page of its own size, with trim and bleed boxes."""
    bleed = options.bleed * MM
    painters: dict[Point, Painter] = {}
    pdf = new_pdf(card_size(options), title)
    pdf.dpi = max(pdf.dpi, dpi)
    for face, size in sides:
        if size not in painters:
            painters[size] = Painter(pdf, size, report, low_ink=options.low_ink, bleed=bleed, proof=options.proof)
        trim = Rect(bleed, bleed, *size)
        page = trim.grown(bleed)
        pdf.canvas.setPageSize(page.size)
        pdf.canvas.setTrimBox((trim.x, trim.y, trim.right, trim.top))
        pdf.canvas.setBleedBox((0, 0, page.right, page.top))
        pdf.paint(Outline.box(page.grown(1)), WHITE)
        painters[size].paint(face, trim)
        pdf.end_page()
    return pdf


@contextmanager
def rendering(pdf: Pdf) -> Iterator[Callable[[int, float], "Image"]]:
    """Give a function that turns a page, by its number from 0, into pixels at some dots an inch."""
    import pypdfium2

    def render(number: int, dpi: float) -> "Image":
        with closing(pages[number]) as page:  # An open page keeps its pictures unpacked.
            width, height = (round(side / 72 * dpi) for side in page.get_size())
            # PDFium rounds a size up, and a sliver of a pixel would leave a pale line at the edge.
            scale = min(width / page.get_width(), height / page.get_height()) * (1 - 1e-6)
            with closing(page.render(scale=scale)) as bitmap:
                image: Image = bitmap.to_pil().convert("RGB")
        return image if image.size == (width, height) else image.resize((width, height))

    with pypdfium2.PdfDocument(pdf.finish()) as pages:
        yield render


def webp(face: Face, options: PrintOptions, report: Report, across: int) -> bytes:
    """Render a face as a WebP picture for a browser, so many pixels `across`."""
    size = card_size(options)
    with rendering(one_a_page([SizedFace(face, size)], "", options, report)) as render:
        image = render(0, across * 72 / (size[0] + 2 * options.bleed * MM))
    content = BytesIO()
    image.save(content, "WEBP", quality=82, method=2)
    return content.getvalue()
