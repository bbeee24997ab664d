"""What `referee serve` needs of the printer. It finds this module by an entry point: see `referee.web.renderer`."""

from pnp.books.page import rulebook_html
from pnp.draw.icons import icon_as_svg
from pnp.exports.pages import webp
from pnp.kit.folder import make_kit
from pnp.layouts.layout import layout_of
from pnp.print_history import PrintHistory, note_print, print_of
from pnp.sheets.options import PrintOptions, local_paper
from pnp.text import fonts
from referee.core.decks import Deck
from referee.core.errors import Report
from referee.core.printing import Face
from referee.games import game_of

_PIXELS = 540  # Across. Enough for a card that fills half a phone's width.


def picture(face: Face) -> bytes:
    """Render a face as WebP. One with a fault is drawn as far as it can be, as the game can go on without its art."""
    size = None
    if not face.own:  # On the table every card is upright.
        layout = layout_of(face)
        size = f"{layout.width:g}x{layout.height:g}mm"
    return webp(face, PrintOptions(card_size=size), Report(), _PIXELS)


def icon(name: str) -> str:
    """An icon as SVG path data."""
    return icon_as_svg(name)


def font(family: str, bold: bool) -> bytes:
    """One of our fonts, as the bytes of its file."""
    return fonts.content_of(family, bold)


def rulebook(deck: Deck) -> str:
    """A deck's rulebook as a web page. A designer's is set as far as it can be, since the game can go on."""
    report = Report()
    html = rulebook_html(deck, PrintOptions(), report)
    if game_of(deck).own_book is None:
        report.stop_if_failed()
    return html


def kit(deck: Deck, paper: str, low_ink: bool) -> bytes:
    """The deck's all-in-one.pdf, to download."""
    made = make_kit(deck, PrintOptions(paper=paper, ink="low" if low_ink else "full"))
    note_print(deck, PrintHistory(print_of(made.copies)))
    return made.files[0].content


def usual_paper() -> str:
    return local_paper()
