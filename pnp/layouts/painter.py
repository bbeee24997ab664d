"""Drawing faces. Each is measured once, drawn once, and then placed as often as it is needed."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from pnp.art.picture import Window, draw_picture
from pnp.draw.color import BLACK, Color
from pnp.draw.geometry import MM, Matrix, Outline, Point, Rect
from pnp.draw.icons import draw_icon
from pnp.draw.pdf import Pdf
from pnp.layouts.arrange import Arranger, Placed, TooFull
from pnp.layouts.binding import Bound, bind, fill_in, named, resolve_color
from pnp.layouts.layout import Layout, load_layout
from pnp.layouts.shapes import SHAPES
from pnp.text.block import draw_block
from pnp.text.words import measure
from referee.core.errors import Report, UserError, located
from referee.core.faces import Face, Picture

T = TypeVar("T")


class Painter:
    """Paints faces of one size into a PDF. Their faults go to `report`, so that one run finds them all."""

    def __init__(self, pdf: Pdf, size: Point, report: Report, *, low_ink: bool, bleed: float = 0) -> None:
        self._pdf, self._report, self._low_ink = pdf, report, low_ink
        self._trim = Rect(0, 0, *size)
        self._bleed = self._trim.grown(bleed)

    def paint(self, face: Face, at: Rect, upside_down: bool = False) -> None:
        matrix = Matrix(-1, 0, 0, -1, at.right, at.top) if upside_down else Matrix(x=at.x, y=at.y)
        with self._pdf.state(matrix):
            self._pdf.stamp((face, self._bleed), self._bleed, lambda: self._draw_face(face))

    def _draw_face(self, face: Face) -> None:
        layout = load_layout(face.layout)
        scale = _scale(layout, self._trim)
        fields = {**face.fields, "low-ink": self._low_ink}
        self._pdf.paint(Outline.box(self._bleed.grown(1)), resolve_color(layout.fill, layout, fields, self._low_ink))
        for top in bind(layout.elements, fields):
            placed = None
            with self._report.catching(face.place):
                placed = Arranger(scale).place_freely(top, self._trim)
            for part in [placed] if placed else self._unplaced(top, face):
                self._draw(part, face, layout, scale * MM)

    def _unplaced(self, top: Bound, face: Face) -> Iterator[Placed]:
        """Try each text and picture of what could not be arranged, so that their faults are reported too."""
        for bound in _walk(top):
            with self._report.catching(face.place):
                measure(bound.text, bound.element.values.get("font", "body"))
            if bound.element.tag in ("picture", "icon"):
                yield Placed(bound, self._trim, self._trim, None, ())

    def _draw(self, placed: Placed, face: Face, layout: Layout, mm: float) -> None:
        pdf, element, fields = self._pdf, placed.bound.element, placed.bound.fields

        def color(name: str) -> Color | None:
            return resolve_color(element[name], layout, fields, self._low_ink)

        if element.tag == "box":
            outline = SHAPES[fill_in(element["shape"], fields)](placed.rect, element["corner"] * mm)
            _fill(pdf, outline, placed.rect, color("fill"), color("fill-to"))
            border = partial(pdf.paint, outline, None, color("stroke"), element["stroke-width"] * mm)
            # A border goes over what it clips, and under what may overhang it.
            if not element["clip"]:
                border()
            with pdf.state(clip=outline if element["clip"] else None):
                for child in placed.children:
                    self._draw(child, face, layout, mm)
            if element["clip"]:
                border()
            return
        ink = color("color") or BLACK
        with self._report.catching(face.place):
            if placed.block:
                draw_block(pdf, placed.block, placed.inner, element["align"], ink, color("bold-color") or ink)
            elif element.tag == "icon" and (icon := named(element["name"], fields)).name:
                with located(icon.place):
                    draw_icon(pdf, icon.name, placed.inner, ink)
            elif element.tag == "picture":
                picture = fields.get(element["of"])
                window = Window(placed.rect, placed.inner, ink, self._low_ink)
                folder = Path(face.place.file).parent if face.place else Path()
                draw_picture(pdf, picture if isinstance(picture, Picture) else None, window, folder, self._report)


def fits(face: Face, size: Point) -> bool:
    """Whether a face's words fit on a card or page of this size."""
    try:
        arranged(face, size)
    except UserError:
        return False
    return True


def overflows(face: Face, size: Point) -> bool:
    """Whether a face lacks room. Its other faults are left for painting to report."""
    try:
        arranged(face, size)
    except UserError as error:
        return isinstance(error, TooFull)
    return False


def shared_out(items: Sequence[T], make: Callable[[Sequence[T]], Face], size: Point) -> list[Face]:
    """One face if the items fit on one, else as few as hold them in even shares. Empty if no share fits."""
    each = len(items)
    while each:
        faces = [make(items[start : start + each]) for start in range(0, len(items), each)]
        if not any(overflows(face, size) for face in faces):
            return faces
        each = min(each - 1, -(-len(items) // (len(faces) + 1)))
    return []


def slot_room(face: Face, size: Point, slot: str) -> Rect | None:
    """Where one of a layout's slots ends up, for a caller that fills it itself. None if the face has a fault."""
    try:
        parts = arranged(face, size)
    except UserError:
        return None
    return next(part.inner for part in parts if part.bound.element.values.get("slot") == slot)


def arranged(face: Face, size: Point) -> list[Placed]:
    """Every element of a face, in its place."""
    layout, trim = load_layout(face.layout), Rect(0, 0, *size)
    tops = (Arranger(_scale(layout, trim)).place_freely(bound, trim) for bound in bind(layout.elements, face.fields))
    return [part for top in tops for part in top.walk()]


def _scale(layout: Layout, trim: Rect) -> float:
    """A layout scales evenly until one way fits, and its boxes stretch the other way."""
    return min(trim.width / layout.width, trim.height / layout.height) / MM


def _walk(bound: Bound) -> Iterator[Bound]:
    yield bound
    for child in bound.children:
        yield from _walk(child)


def _fill(pdf: Pdf, outline: Outline, rect: Rect, top: Color | None, bottom: Color | None) -> None:
    if top and bottom and top != bottom:
        pdf.fade(outline, (0, rect.top), (0, rect.y), ((0, top), (1, bottom)))
    else:
        pdf.paint(outline, top)
