"""Drawing faces. Each is measured once, drawn once, and then placed as often as it is needed."""

from collections.abc import Hashable, Iterator
from contextlib import nullcontext
from functools import partial

from pnp.art.files import draw_file
from pnp.art.library import is_file_name
from pnp.art.picture import Window, draw_image, draw_picture
from pnp.art.whole_cards import FinishedSide, draw_finished, stated_bleed
from pnp.draw.color import BLACK, Color
from pnp.draw.geometry import MM, Matrix, Point, Rect
from pnp.draw.icons import draw_icon
from pnp.draw.pdf import Pdf, Recording
from pnp.layouts.arrange import Arranger, Placed, TooFull, arranger_for, scale_of, share_above
from pnp.layouts.binding import Bound, FieldBinder, fill_in, named, resolve_color
from pnp.layouts.fitting import tighter
from pnp.layouts.layout import Layout, layout_of
from pnp.layouts.pictures import deck_folder, picture_in, source_of
from pnp.layouts.proof import draw_proof
from pnp.layouts.shapes import shape
from pnp.text.block import draw_block
from pnp.text.measuring import measure
from referee.core.errors import Place, Report, UserError, located
from referee.core.printing import Face, Fields
from referee.core.text import _
from referee.pictures import find_picture

_NOTHING = nullcontext()
_LEAST_ROOM = 0.1  # For a picture.
_LEEWAY = 0.5 * MM
_TINY = 19.9 * MM


class Painter:
    """Paints faces of one size into a PDF. Their faults go to `report`, so that one run finds them all."""

    def __init__(
        self, pdf: Pdf, size: Point, report: Report, *, low_ink: bool, bleed: float = 0, proof: bool = False
    ) -> None:
        self._pdf, self._report, self._low_ink, self._proof = pdf, report, low_ink, proof
        self._trim, self._bleed = Rect(0, 0, *size), bleed
        self._layouts: dict[Hashable, Layout] = {}
        self._workers: dict[Hashable, tuple[FieldBinder, Arranger]] = {}
        self._drawn: dict[Hashable, Recording] = {}  # What faces share, such as a border or a cost of 3.

    def paint(self, face: Face, at: Rect, upside_down: bool = False) -> None:
        matrix = Matrix(-1, 0, 0, -1, at.right, at.top) if upside_down else Matrix(x=at.x, y=at.y)
        bounds = self._trim.grown(self._bleed)
        with self._pdf.state(matrix):
            self._pdf.stamp((face, bounds), bounds, lambda: self._draw_face(face))

    def _draw_face(self, face: Face) -> None:
        with self._report.catching(face.place):
            try:
                self._draw_arrangement(face)
            except TooFull:
                if face.fallbacks is None:
                    raise
                self._draw_arrangement(tighter(face.fallbacks, self._trim.size, face.place))

    def _draw_arrangement(self, face: Face) -> None:
        """Draw one arrangement of a face.

        Raises TooFull, before anything is drawn, if a face that has fallbacks lacks room.
        """
        key = (face.layout, face.own, face.own and face.own.place and face.own.place.file)
        layout = self._layouts[key] = self._layouts.get(key) or layout_of(face)
        trim = self._trim
        fields = {**face.fields, "low-ink": self._low_ink, "is-tiny": min(trim.size) < _TINY}
        # A user's landscape design lies on its side on an upright card, and the reverse.
        is_turned = face.own and (layout.width - layout.height) * (trim.width - trim.height) < 0
        with self._pdf.state(Matrix.turn(90)._replace(x=trim.width)) if is_turned else _NOTHING:
            self._draw_layout(face, layout, fields, Rect(0, 0, trim.height, trim.width) if is_turned else trim)

    def _draw_layout(self, face: Face, layout: Layout, fields: Fields, trim: Rect) -> None:
        parts = self._arranged(face, layout, fields, trim)
        self._pdf.paint(
            shape("rect", trim.grown(self._bleed + 1), 0), resolve_color(layout.fill, layout, fields, self._low_ink)
        )
        if face.own:
            for part in parts:
                for place in _texts_outside(part, trim.grown(_LEEWAY)):
                    message = _("the text at {place} runs off the card. Move it, or make its box smaller.")
                    self._report.error(face.place, message.format(place=place))
        mm = scale_of(layout, trim) * MM
        for part in parts:
            may_bleed = face.own or part.bound.element.tag == "image"
            self._draw(self._bled(part, trim) if may_bleed else part, face, layout, mm)
        if self._proof:
            draw_proof(self._pdf, trim, self._bleed, parts)

    def _arranged(self, face: Face, layout: Layout, fields: Fields, trim: Rect) -> list[Placed]:
        key = (layout, face.fallbacks is None)
        parts: list[Placed] = []
        if key not in self._workers:
            self._workers[key] = FieldBinder(layout), arranger_for(face, layout, trim)
        binder, arranger = self._workers[key]
        for bound in binder.bind(fields):
            try:
                parts.append(arranger.place_freely(bound, trim))
            except UserError as error:
                if isinstance(error, TooFull) and face.fallbacks:
                    raise
                self._report.take(error, face.place)
                parts += self._unplaced(bound, face, trim)
        return parts

    def _unplaced(self, top: Bound, face: Face, trim: Rect) -> Iterator[Placed]:
        """Try each text and picture of what could not be arranged, so that their faults are reported too."""
        for bound in _walk(top):
            with self._report.catching(face.place):
                measure(bound.text, bound.element.values.get("font", "body"))
            if bound.element.tag in ("picture", "image", "icon"):
                yield Placed(bound, trim, trim, None, ())

    def _bled(self, placed: Placed, trim: Rect) -> Placed:
        """Extend into the bleed whatever touches the card's edge."""
        rect, element = placed.rect, placed.bound.element
        if (
            not self._bleed
            or element["rotate"]
            or element.values.get("shape", "rect") != "rect"
            or element.values.get("fit") == "contain"
        ):
            return placed
        gaps = (trim.top - rect.top, trim.right - rect.right, rect.y - trim.y, rect.x - trim.x)
        grown = rect.inset(*(-self._bleed if abs(gap) < 0.01 else 0 for gap in gaps))
        return placed._replace(rect=grown, children=tuple(self._bled(child, trim) for child in placed.children))

    def _draw(self, placed: Placed, face: Face, layout: Layout, mm: float) -> None:
        """Draw an element. One that faces share is worked out once for each place that it has."""
        if not placed.bound.is_shared:
            self._draw_afresh(placed, face, layout, mm)
            return
        key = (placed.bound, placed.rect, placed.squeeze)
        if recording := self._drawn.get(key):
            self._pdf.replay(recording)
        else:
            problems = len(self._report.found)
            recording = self._pdf.record(lambda: self._draw_afresh(placed, face, layout, mm))
            if recording and len(self._report.found) == problems:  # A fault must be reported for each face.
                self._drawn[key] = recording

    def _draw_afresh(self, placed: Placed, face: Face, layout: Layout, mm: float) -> None:
        element = placed.bound.element
        is_plain = not element["rotate"] and element["opacity"] == 100
        with _NOTHING if is_plain else self._pdf.state(placed.turn, alpha=element["opacity"] / 100):
            if element.tag == "box":
                self._draw_box(placed, face, layout, mm)
            else:
                with self._report.catching(face.place):
                    self._draw_leaf(placed, face, layout)

    def _draw_box(self, placed: Placed, face: Face, layout: Layout, mm: float) -> None:
        pdf, given, fields = self._pdf, placed.bound.element.values, placed.bound.fields
        if not (given["fill"] or given["stroke"] or given["clip"]):
            for child in placed.children:
                self._draw(child, face, layout, mm)
            return
        fill, fill_to, stroke = (
            resolve_color(given[name], layout, fields, self._low_ink) for name in ("fill", "fill-to", "stroke")
        )
        outline = shape(fill_in(given["shape"], fields), placed.rect, given["corner"] * mm)
        if fill and fill_to and fill != fill_to:
            pdf.fade(outline, (0, placed.rect.top), (0, placed.rect.y), ((0, fill), (1, fill_to)))
        else:
            pdf.paint(outline, fill)
        border = partial(pdf.paint, outline, None, stroke, given["stroke-width"] * mm)
        # A border goes over what it clips, and under what may overhang it.
        if not given["clip"]:
            border()
        with pdf.state(clip=outline) if given["clip"] else _NOTHING:
            for child in placed.children:
                self._draw(child, face, layout, mm)
        if given["clip"]:
            border()

    def _draw_leaf(self, placed: Placed, face: Face, layout: Layout) -> None:
        pdf, element, fields, room = self._pdf, placed.bound.element, placed.bound.fields, placed.inner

        def color(name: str) -> Color | None:
            return resolve_color(element[name], layout, fields, self._low_ink)

        ink = color("color") or BLACK
        if block := placed.block:
            share = share_above(element)
            if share != 0.5:
                room = room._replace(
                    y=room.top - block.height - (room.height - block.height) * share,
                    height=block.height,
                )
            draw_block(
                pdf, block, room, element["align"], ink, color("bold-color") or ink, partial(self._draw_inline, face)
            )
        elif element.tag == "icon" and (icon := named(element["name"], fields)).name:
            with located(icon.place or (element.place if face.own and "{" not in element["name"] else None)):
                draw_icon(pdf, icon.name, room, ink)
        elif min(room.size) < _LEAST_ROOM:
            return
        elif element.tag == "picture":
            window = Window(placed.rect, room, ink, self._low_ink)
            draw_picture(pdf, picture_in(placed.bound), window, deck_folder(face), self._report)
        elif element.tag == "image" and (source := source_of(placed.bound, face)):
            window = Window(placed.rect, room, ink, self._low_ink)
            with located(source.art.place):
                if element["fit"] == "card" and is_file_name(source.art.name):
                    card = FinishedSide(placed.inner, placed.rect, stated_bleed(fields), may_crop="front" not in fields)
                    file = find_picture(source.art.name, source.folder, source.root)
                    draw_finished(pdf, file, card, self._report, source.art.place)
                else:
                    draw_image(pdf, *source, window, element["fit"] == "contain", self._report)

    def _draw_inline(self, face: Face, name: str, square: Rect) -> None:
        """Draw an icon of the user's own among a face's words."""
        draw_file(self._pdf, find_picture(name, deck_folder(face)), square, False, self._report, face.place, whole=True)


def _texts_outside(placed: Placed, card: Rect) -> Iterator[Place]:
    """Yield the place of each text that runs off the card. A slanting one, such as a ribbon across a corner, may."""
    element = placed.bound.element
    box = Rect.around(map(placed.turn.of, placed.inner.corners))
    if (
        placed.block
        and not element["rotate"] % 90
        and Rect.around((*box.corners, *card.corners)) != Rect.around(card.corners)
    ):
        yield element.place
    if not element["rotate"]:
        for child in placed.children:
            yield from _texts_outside(child, card)


def _walk(bound: Bound) -> Iterator[Bound]:
    yield bound
    for child in bound.children:
        yield from _walk(child)
