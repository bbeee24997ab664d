"""What `referee serve` needs of the printer. It finds this module by an entry point: see `referee.web.press`."""

from io import BytesIO
from tempfile import TemporaryDirectory

import pypdfium2

from pnp.books.page import rulebook_html
from pnp.draw.color import WHITE
from pnp.draw.geometry import MM, Matrix, Outline, Rect
from pnp.draw.icons import icon as icon_named
from pnp.kit.folder import write_kit
from pnp.layouts.layout import load_layout
from pnp.layouts.painter import Painter
from pnp.sheets.impose import new_pdf
from pnp.sheets.options import PrintOptions, local_paper
from pnp.text import fonts
from referee.core.deck import Deck
from referee.core.errors import Report
from referee.core.faces import Face

_PIXELS = 540  # Across. Enough for a card that fills half a phone's width.


def picture(face: Face) -> bytes:
    """A face with a fault is drawn as far as it can be, as the game can go on without its art."""
    layout = load_layout(face.layout)
    card = Rect(0, 0, layout.width * MM, layout.height * MM)
    pdf, size, content = new_pdf((card.width, card.height), ""), (card.width, card.height), BytesIO()
    pdf.paint(Outline.box(card), WHITE)
    Painter(pdf, size, Report(), low_ink=False).paint(face, card)
    pdf.end_page()
    with pypdfium2.PdfDocument(pdf.finish()) as pages:
        pages[0].render(scale=_PIXELS / card.width).to_pil().save(content, "WEBP", quality=82, method=2)
    return content.getvalue()


def icon(name: str) -> str:
    return icon_named(name).moved(Matrix(d=-1, y=100)).svg


def font(family: str, bold: bool) -> bytes:
    return fonts.font(family, bold).content


def rulebook(deck: Deck) -> str:
    html = rulebook_html(deck, PrintOptions(), report := Report())
    report.stop_if_failed()
    return html


def kit(deck: Deck, paper: str, low_ink: bool) -> bytes:
    with TemporaryDirectory() as folder:
        return write_kit(deck, folder, PrintOptions(paper=paper, ink="low" if low_ink else "full"))[0].path.read_bytes()


def usual_paper() -> str:
    return local_paper()
