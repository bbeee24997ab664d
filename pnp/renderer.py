"""What `referee serve` needs of the printer. It finds this module by an entry point: see `referee.web.renderer`."""

from contextlib import suppress
from pathlib import Path

from pnp.art.whole_cards import size_for_picture, stated_bleed
from pnp.books.page import rulebook_html
from pnp.draw.geometry import MM
from pnp.draw.icons import icon_as_svg
from pnp.exports.pixels import webp
from pnp.layouts.pictures import finished_picture
from pnp.layouts.reading import layout_of
from pnp.sheets.options import SMALLEST_CARD, PrintOptions, card_size, local_paper
from pnp.sheets.sizes import sized_for
from pnp.text import fonts
from pnp.workshop import Workshop
from pnp.workshop.downloads import whole_kit
from pnp.workshop.preview import Preview
from referee.core.decks import Deck
from referee.core.errors import Problem, Report, UserError
from referee.core.printing import CARD_SIZES, Face, Size, shape_of
from referee.games import game_of

_PIXELS = 540  # Across. Enough for a card that fills half a phone's width.


def picture(face: Face) -> bytes:
    """Render a face as WebP. One with a fault is drawn as far as it can be, as the game can go on without its art."""
    width, height = _size_as_read(face)
    return webp(face, PrintOptions(card_size=f"{width:g}x{height:g}mm"), Report(), _PIXELS)


def _size_as_read(face: Face) -> Size:
    """A face's size in mm, the way up that people read it. On a sheet, a wide one lies on its side."""
    if face.is_piece:
        with suppress(UserError):
            width, height = card_size(sized_for(face, PrintOptions()))
            return width / MM, height / MM
    front = finished_picture(face, "front")
    finished = front or finished_picture(face, "back")
    proportions = finished.proportions() if finished else None
    if proportions:
        width, height = size_for_picture(proportions, stated_bleed(face.fields))
        if front or shape_of(proportions, (width, height)):  # Any other back is a photo, which is cropped.
            return (height, width) if proportions > 1 else (width, height)
    with suppress(UserError):  # A user's layout may have a fault.
        layout = layout_of(face)
        if min(layout.width, layout.height) >= SMALLEST_CARD:
            return layout.width, layout.height
    return CARD_SIZES["poker"]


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
    return whole_kit(deck, PrintOptions(paper=paper, ink="low" if low_ink else "full"))


def usual_paper() -> str:
    return local_paper()


def picture_faults(deck: Deck) -> list[Problem]:
    """Why any of a deck's own pictures and layouts cannot be drawn."""
    preview = Preview(Path(deck.origin.file), lambda report: deck, PrintOptions())
    preview.refresh()
    return [problem for problem in preview.all_problems if not problem.warning]


def workshop() -> Workshop:
    return Workshop()
