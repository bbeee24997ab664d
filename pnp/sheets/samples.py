"""Cards and pieces that are drawn small, to be looked at and not cut out."""

from collections.abc import Sequence

from pnp.draw.color import WHITE, Color
from pnp.draw.geometry import Matrix, Point, Rect
from pnp.layouts.cuts import Cut
from pnp.sheets.options import PrintOptions
from pnp.sheets.press import Press
from pnp.sheets.sizes import cut_of, sized_for
from referee.core.printing import Face

_EDGE = Color(0.45, 0.45, 0.45)
_SPREAD = 1.02  # From a fan's first card to its last, in card widths. Of two, neither hides the other's numbers.


def fan_size(faces: Sequence[Face], options: PrintOptions, sideways: bool) -> Point:
    """The room that faces take at their own size, in a fan."""
    width, height = Rect.union(box for _cut, box in _fanned(faces, options)).size
    return (height, width) if sideways else (width, height)


def draw_fan(press: Press, faces: Sequence[Face], room: Rect, sideways: bool = False) -> None:
    """Draw a fan of faces from left to right, as large as fits, but no larger than they are."""
    fanned = _fanned(faces, press.options)
    turn = Matrix.turn(-90 if sideways else 0)
    whole = Rect.around(turn.of(corner) for _cut, box in fanned for corner in box.corners)
    fitted = whole.into(Rect.centered(*room.center, min(room.width, whole.width), min(room.height, whole.height)))
    for face, (cut, box) in zip(faces, fanned, strict=True):
        with press.pdf.state(Matrix(x=box.x).then(turn).then(fitted)):
            press.pdf.paint(cut.outline(), WHITE)
            press.painter(cut, 0).paint(face, Rect(0, 0, *cut.size))
            press.pdf.paint(cut.outline(), stroke=_EDGE, width=0.4 / fitted.scale)


def _fanned(faces: Sequence[Face], options: PrintOptions) -> list[tuple[Cut, Rect]]:
    """The shape of each face, and its place in an upright fan."""
    cuts = [cut_of(face, sized_for(face, options)) for face in faces]
    step = _SPREAD * cuts[0].size[0] / max(1, len(cuts) - 1)
    return [(cut, Rect(index * step, 0, *cut.size)) for index, cut in enumerate(cuts)]
