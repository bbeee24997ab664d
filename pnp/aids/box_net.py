"""The flat shape of a tuck box, and where boxes go on the paper. Nothing is drawn here."""

from collections.abc import Sequence
from math import cos, pi, sin
from typing import NamedTuple

from pnp.draw.geometry import MM, Point, Rect

CLEARANCE = 1.5 * MM  # Added to the cards' width, height and depth.
_SHALLOWEST = 8 * MM  # Thinner walls are too hard to fold.
_GLUE_TAB = 10 * MM
_TUCK = 12 * MM
_NOTCH = 8 * MM
_TAPER = 2 * MM
_BETWEEN = 2 * MM
_CUT_LINE = 0.3 * MM
_BESIDE, _BELOW = 30 * MM, 12 * MM  # The least that the instructions take, in either place.


class Net(NamedTuple):
    """A tuck box laid flat, with its lower left corner at the origin. The lid tucks in, and the floor is glued."""

    size: Point
    cut: list[Point]  # The whole outline.
    folds: list[tuple[Point, Point]]
    back: Rect
    front: Rect
    sides: tuple[Rect, Rect]
    lid: Rect
    floor: Rect
    glued: tuple[Rect, Rect]  # The tab, and the flap under the floor.


class PageArea(NamedTuple):
    """One way to divide a page between nets and their instructions."""

    page: Point
    inside: Rect  # The margins.
    nets: Rect
    beside: bool  # Where the instructions go: to the right of the nets, or else under them.


def net(card: Point, stack: float) -> Net:
    """Lay out the box for a stack of cards so thick. From the left: glue tab, back, side, front, side."""
    width, height, depth = card[0] + CLEARANCE, card[1] + CLEARANCE, max(_SHALLOWEST, stack + CLEARANCE)
    tab, tuck, dust = min(_GLUE_TAB, depth - MM), min(_TUCK, height / 3), min(depth, width / 2 - MM)
    back = Rect(tab, depth, width, height)
    left = Rect(back.right, depth, depth, height)
    front = back._replace(x=left.right)
    right = left._replace(x=front.right)
    lid, floor = Rect(back.x, back.top, width, depth), Rect(front.x, 0, width, depth)
    under = Rect(back.x, MM, width, depth - MM)
    low, high = back.y, back.top
    notch = min(_NOTCH, width / 5)
    cut = [
        *((0, low + 2 * _TAPER), (0, high - 2 * _TAPER), (back.x, high)),
        *_arc(back.x + tuck, lid.top, tuck, pi, pi / 2),
        *_arc(back.right - tuck, lid.top, tuck, pi / 2, 0),
        *_flap(left.x, left.right, high, dust),
        *_arc(front.center[0], high, notch, pi, 2 * pi),
        *_flap(right.x, right.right, high, dust),
        *reversed(_flap(right.x, right.right, low, -dust)),
        *((floor.right, 0), (floor.x, 0)),
        *reversed(_flap(left.x, left.right, low, -dust)),
        *((under.right - MM, under.y), (under.x + MM, under.y), (back.x, low)),
    ]
    folds = [
        *(((panel.x, low), (panel.x, high)) for panel in (back, left, front, right)),
        ((back.x, low), (right.right, low)),
        ((back.x, high), (left.right, high)),
        ((right.x, high), (right.right, high)),
        ((lid.x, lid.top), (lid.right, lid.top)),
    ]
    glued = (Rect(0, low, tab, height), under)
    return Net((right.right, lid.top + tuck), cut, folds, back, front, (left, right), lid, floor, glued)


def page_areas(paper: Point, margin: float) -> list[PageArea]:
    """List each way of turning the paper and of leaving room for the instructions."""
    found = []
    for page in (paper, (paper[1], paper[0])):
        inside = Rect(0, 0, *page).grown(-margin - _CUT_LINE)
        found.append(PageArea(page, inside, inside.inset(0, 0, _BELOW, 0), beside=False))
        found.append(PageArea(page, inside, inside.inset(0, _BESIDE, 0, 0), beside=True))
    return found


def capacity(area: PageArea, card: Point, thickness: float) -> int:
    """The most cards whose box fits."""
    low, high = 0, int(max(area.page) / thickness)
    while low < high:
        middle = (low + high + 1) // 2
        width, height = net(card, middle * thickness).size
        if width <= area.nets.width and height <= area.nets.height:
            low = middle
        else:
            high = middle - 1
    return low


def stacked(area: PageArea, nets: Sequence[Net]) -> list[list[Rect]]:
    """Place the nets one under another, and return their rectangles page by page."""
    pages: list[list[Rect]] = []
    for width, height in (each.size for each in nets):
        top = pages[-1][-1].y - _BETWEEN if pages else 0
        if top - height < area.nets.y:
            pages.append([])
            top = area.nets.top
        x = area.nets.x if area.beside else area.nets.center[0] - width / 2
        pages[-1].append(Rect(x, top - height, width, height))
    return pages


def left_over(area: PageArea, places: Sequence[Rect]) -> Rect:
    """The larger of the strips that are free beside and under a page's nets."""
    inside = area.inside
    used = Rect.union(places).grown(_BETWEEN)
    beside, below = inside.inset(0, 0, 0, used.right - inside.x), inside.inset(inside.top - used.y, 0, 0, 0)
    return max(beside, below, key=lambda strip: strip.width * strip.height)


def _flap(left: float, right: float, hinge: float, length: float) -> list[Point]:
    """The outline of a dust flap. It tapers, so that it clears its neighbours as they fold."""
    return [(left, hinge), (left + _TAPER, hinge + length), (right - _TAPER, hinge + length), (right, hinge)]


def _arc(x: float, y: float, radius: float, start: float, end: float, steps: int = 16) -> list[Point]:
    angles = (start + (end - start) * step / steps for step in range(steps + 1))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]
