"""A book's pictures. The layouts that print the cards draw them, so they show the very cards that are played."""

import re
from base64 import b64encode
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import BytesIO
from string import ascii_uppercase
from typing import Any, NamedTuple

import pypdfium2

from pnp.art.picture import Window, draw_picture
from pnp.books.callouts import CARD, callouts
from pnp.draw.color import BLACK, WHITE, Color
from pnp.draw.geometry import MM, Matrix, Outline, Point, Rect
from pnp.draw.icons import draw_icon
from pnp.layouts.pictures import fingerprint
from pnp.sheets.impose import new_pdf
from pnp.sheets.options import PrintOptions, card_size
from pnp.sheets.press import Press
from pnp.sheets.samples import draw_fan, fan_size
from pnp.sheets.sizes import cut_of, sized_for, with_size
from pnp.text.block import draw_block, wrap
from referee.core.errors import Report
from referee.core.printing import Face
from referee.core.text import Span
from referee.files import TEMPLATES

KeptPictures = dict[Hashable, str]  # Each is a data address.
_BOOK = "mdi-book-open-page-variant"
_CORNER = 3 * MM
_DISC = 3.3 * MM
_DASH = round(4 * MM, 1)
_FAN_PIXELS = 300  # From top to bottom. A fan is printed about 3 cm high.
_MARGIN = 10 * MM  # Beside a labelled card, for its letters.


class LabelledCard(NamedTuple):
    """A card's picture, and the labels that its letters stand for."""

    src: str
    legend: Sequence[Any]


class Illustrator:
    """Draws the pictures that a rulebook's template asks for.

    Each method returns a stand-in for a picture's address. `with_pictures` renders them together, for speed.
    Pictures of cards that are in `kept` from an earlier book are not drawn again, and new ones are added to it.
    """

    def __init__(self, color: Color, low_ink: bool, report: Report, kept: KeptPictures | None = None) -> None:
        self._pdf = new_pdf((1, 1), "")
        self._color, self._low_ink, self._report = color, low_ink, report
        self._press = Press(self._pdf, PrintOptions(ink="low" if low_ink else "full"), report)
        self._cards: dict[tuple[Face, int], str] = {}
        self._fans: dict[tuple[tuple[Face, ...], bool], str] = {}
        self._pixels: list[int] = []
        self._kept = kept
        self._to_keep: dict[int, Hashable] = {}  # By the picture's number.

    def cover(self, faces: Sequence[Face]) -> str:
        """A fan of cards, or an open book if there are none."""
        if src := self._drawn_before(faces, "cover"):
            return src
        page = Rect(0, 0, 190 * MM, 160 * MM)
        with self._picture(page, 1100) as src:
            draw_picture(self._pdf, None, Window(page, page, self._color, self._low_ink), TEMPLATES, self._report)
            if not faces:
                draw_icon(self._pdf, _BOOK, Rect.centered(*page.center, 58 * MM, 58 * MM), self._dark)
            for index in sorted(range(len(faces)), key=lambda index: -abs(index - (len(faces) - 1) / 2)):
                lean = Matrix(y=155 * MM).then(Matrix.turn(8.6 * ((len(faces) - 1) / 2 - index)))
                scale = CARD.height / max(self._box_of(faces[index]).size)
                self._card(
                    faces[index], Matrix(scale, 0, 0, scale).then(lean).then(Matrix(x=page.center[0], y=-70 * MM))
                )
        return src

    def card(self, face: Face, pixels: int = 270) -> str:
        if (face, pixels) not in self._cards:
            if src := self._drawn_before([face], pixels):
                return src
            box = self._box_of(face)
            with self._picture(box, pixels) as src:
                self._card(face, Matrix(x=box.center[0], y=box.center[1]))
            self._cards[face, pixels] = src
        return self._cards[face, pixels]

    def fan(self, faces: Sequence[Face], sideways: bool) -> str:
        """A few cards side by side, which overlap if there are more than two."""
        key = (tuple(faces), sideways)
        if key not in self._fans:
            if src := self._drawn_before(faces, "fan", sideways):
                return src
            box = Rect(0, 0, *fan_size(faces, self._press.options, sideways))
            with self._picture(box, round(_FAN_PIXELS * box.width / box.height)) as src:
                draw_fan(self._press, faces, box, sideways)
            self._fans[key] = src
        return self._fans[key]

    def labelled(self, face: Face, labels: Mapping[str, Any]) -> LabelledCard:
        """A card with a letter at each of these fields that it shows, and their labels in that order."""
        marks = []
        with self._report.catching(face.place):
            marks = callouts(face, labels)
        discs = (Rect(*mark.number_at, 0, 0).grown(_DISC + MM) for mark in marks)
        box = Rect.union((CARD.inset(0, -_MARGIN, 0, -_MARGIN), *discs))
        with self._picture(box, 700) as src:
            self._card(face, Matrix(x=CARD.center[0], y=CARD.center[1]))
            for number, mark in enumerate(marks, 1):
                line = Outline.line([mark.number_at, mark.tip])
                self._pdf.paint(line, stroke=WHITE, width=0.8 * MM)
                self._pdf.paint(line, stroke=BLACK, width=0.3 * MM)
                self._letter(number, mark.number_at, _DISC)
        return LabelledCard(src, [labels[mark.field] for mark in marks])

    def table(self, width: float, height: float, things: Sequence[Mapping[str, Any]]) -> str:
        """A table from above, in real millimetres from its top left. See docs/adding-a-game.md for the things on it."""
        page = Rect(0, 0, width * MM, height * MM)
        with self._picture(page, 1200) as src:
            felt = None if self._low_ink else self._color.at_brightness(0.93)
            edge = self._color.at_brightness(0.6)
            self._pdf.paint(Outline.box(page.grown(-2 * MM), 14 * MM), felt, edge, 1.2 * MM)
            for thing in things:
                x, y = thing["x"] * MM, page.top - thing["y"] * MM
                if "zone" in thing:
                    with self._pdf.dashed(_DASH):
                        zone = Rect.centered(x, y, *(side * MM for side in thing["zone"]))
                        self._pdf.paint(Outline.box(zone, 5 * MM), None, edge, MM)
                if thing.get("card"):
                    for below in reversed(range(thing.get("pile", 1))):
                        at = Matrix(x=x + below * 1.5 * MM, y=y - below * 1.5 * MM)
                        self._card(thing["card"], Matrix.turn(thing.get("turn", 0)).then(at))
                if "icon" in thing:
                    draw_icon(self._pdf, thing["icon"], Rect.centered(x, y, 40 * MM, 40 * MM), self._dark)
                if "number" in thing:
                    self._letter(thing["number"], (x, y), page.width / 48)
        return src

    def with_pictures(self, html: str) -> str:
        """The page with each stand-in replaced by its picture. Text cannot pass for one, as its quotes are escaped."""
        if not self._pixels:
            return html
        pages = pypdfium2.PdfDocument(self._pdf.finish())
        sources = []
        for page, pixels in zip(pages, self._pixels, strict=True):
            jpeg = BytesIO()
            page.render(scale=pixels / page.get_width()).to_pil().save(jpeg, "JPEG", quality=75, optimize=True)
            sources.append(f"data:image/jpeg;base64,{b64encode(jpeg.getvalue()).decode()}")
        if self._kept is not None:
            self._kept.update((key, sources[number]) for number, key in self._to_keep.items())
        return re.sub(r'src="picture:(\d+)"', lambda match: f'src="{sources[int(match[1])]}"', html)

    def _drawn_before(self, faces: Sequence[Face], *manner: Hashable) -> str | None:
        """The kept picture of some faces. If there is none, the next one that is drawn will be kept as that."""
        if self._kept is None:
            return None
        key = (*(fingerprint(face, {}) for face in faces), *manner, self._color, self._low_ink)
        if key not in self._kept:
            self._to_keep[len(self._pixels)] = key
        return self._kept.get(key)

    @property
    def _dark(self) -> Color:
        return self._color.at_brightness(0.24)

    @contextmanager
    def _picture(self, box: Rect, pixels: int) -> Iterator[str]:
        self._pdf.canvas.setPageSize(box.size)
        with self._pdf.state(Matrix(x=-box.x, y=-box.y)):
            yield f"picture:{len(self._pixels)}"
        self._pixels.append(pixels)
        self._pdf.end_page()

    def _box_of(self, face: Face) -> Rect:
        """A card at the size of its own layout or picture, or else a poker card."""
        with self._report.catching(face.place):
            return Rect(0, 0, *card_size(sized_for(face, PrintOptions())))
        return CARD

    def _card(self, face: Face, center: Matrix) -> None:
        box = self._box_of(face)
        cut = cut_of(face, with_size(PrintOptions(), box.size))
        is_card = cut.is_plain and not face.is_piece
        outline = Outline.box(box.grown(-0.2 * MM), _CORNER) if is_card else cut.outline(-0.2 * MM)
        with self._pdf.state(Matrix(x=-box.center[0], y=-box.center[1]).then(center)):
            with self._pdf.state(clip=outline):
                self._pdf.paint(outline, WHITE)
                self._press.painter(cut, 0).paint(face, box)
            self._pdf.paint(outline, None, Color(0.55, 0.52, 0.5), 0.35 * MM)

    def _letter(self, number: int, at: Point, radius: float) -> None:
        """Draw a number as a letter in a disc: A for 1, so that nobody takes it for one of the numbered steps."""
        paper, ink = (WHITE, BLACK) if self._low_ink else (self._dark, WHITE)
        self._pdf.paint(Outline.circle(*at, radius), paper, ink, radius / 9)
        block = wrap((Span(ascii_uppercase[number - 1], bold=True),), "body", 1.3 * radius, 10 * radius)
        draw_block(self._pdf, block, Rect(*at, 0, 0), "center", ink, ink)
