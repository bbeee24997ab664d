"""Whether a face's words fit, and where its parts end up, without drawing it."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pnp.draw.geometry import Point, Rect
from pnp.layouts.arrange import Arranger, Placed, TooFull, scale_of
from pnp.layouts.binding import bind
from pnp.layouts.layout import layout_of
from referee.core.errors import UserError
from referee.core.faces import Face

T = TypeVar("T")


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
    layout, trim = layout_of(face), Rect(0, 0, *size)
    tops = (Arranger(scale_of(layout, trim)).place_freely(bound, trim) for bound in bind(layout.elements, face.fields))
    return [part for top in tops for part in top.walk()]
