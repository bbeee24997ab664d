"""Where the numbers go that label the parts of a card. Nothing is drawn here."""

from collections.abc import Iterable
from typing import NamedTuple

from pnp.draw.geometry import MM, Point, Rect
from pnp.layouts.arrange import Placed
from pnp.layouts.fitting import arranged
from pnp.text.block import ALIGNMENTS
from referee.core.printing import Face

CARD = Rect(0, 0, 63 * MM, 88 * MM)
_OUTSIDE = 5.5 * MM
_APART = 7.4 * MM
_CLEAR = 1.3 * MM  # Any nearer, and a line reads as a minus sign.
_RIM = 10 * MM


class Callout(NamedTuple):
    """A pointer from a label to one field of a card."""

    field: str
    tip: Point  # At the edge of what it labels.
    number_at: Point


def callouts(face: Face, fields: Iterable[str]) -> list[Callout]:
    """Place a callout for each of the fields that the face shows, from the top down."""
    parts = arranged(face, CARD.size)
    boxes = {field: box for field in fields if (box := _box(field, parts))}
    taken: dict[bool, list[float]] = {False: [], True: []}
    found = []
    # What is off centre has only one good side, so it chooses first.
    for field, box in sorted(boxes.items(), key=lambda item: -abs(item[1].center[0] - CARD.center[0])):
        x, y = box.center
        lean = x - CARD.center[0]
        if not _RIM < y < CARD.top - _RIM and box.x > _RIM and box.right < CARD.right - _RIM:
            # Its neighbours along the top or the foot are in the way.
            ends = (box.y, -_OUTSIDE) if y <= _RIM else (box.top, CARD.top + _OUTSIDE)
            found.append(Callout(field, (x, ends[0]), (x, ends[1])))
            continue
        sides = [lean > 0] if abs(lean) > 8 * MM else [False, True]
        heights = (y + way * step * MM for step in range(40) for way in (1, -1))
        heights = (height for height in heights if _APART / 2 <= height <= CARD.top - _APART / 2)
        free = ((h, side) for h in heights for side in sides if all(abs(h - other) >= _APART for other in taken[side]))
        height, right = next(free)
        taken[right].append(height)
        tip = (box.right + _CLEAR, y) if right else (box.x - _CLEAR, y)
        found.append(Callout(field, tip, (CARD.right + _OUTSIDE if right else -_OUTSIDE, height)))
    return sorted(found, key=lambda callout: (-round(callout.number_at[1] / MM / 3), callout.number_at[0]))


def _box(field: str, parts: list[Placed]) -> Rect | None:
    if repeated := [_inked(part) for part in parts if part.bound.element["each"] == field]:
        return Rect.union(repeated)
    showing = (_inked(part) for part in parts if part.bound.fields.get(field) and f"{{{field}}}" in _written(part))
    return max(showing, key=lambda rect: rect.width * rect.height, default=None)


def _written(part: Placed) -> str:
    """An element's name and text as the layout has them, with their fields still in braces."""
    element = part.bound.element
    return "".join((element.values.get("name") or "", *(span.text for span in element.content)))


def _inked(part: Placed) -> Rect:
    """The rectangle that an element really covers. A text is seldom as wide as its box."""
    if part.block is None:
        is_icon, side = part.bound.element.tag == "icon", min(part.inner.width, part.inner.height)
        return Rect.centered(*part.inner.center, side, side) if is_icon else part.inner
    spare = part.inner.width - part.block.width
    before = spare * ALIGNMENTS[part.bound.element["align"]]
    return part.inner.inset(0, spare - before, 0, before)
