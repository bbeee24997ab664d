"""The shapes that a box can have."""

from collections.abc import Callable

from pnp.draw.geometry import Outline, Rect


def _rect(box: Rect, corner: float) -> Outline:
    return Outline.box(box, min(corner, box.width / 2, box.height / 2))


def _chamfer(box: Rect, corner: float) -> Outline:
    x, y, right, top, cut = box.x, box.y, box.right, box.top, corner
    lower = [(x, y + cut), (x + cut, y), (right - cut, y), (right, y + cut)]
    return Outline.polygon([*lower, (right, top - cut), (right - cut, top), (x + cut, top), (x, top - cut)])


def _banner(box: Rect, point: float) -> Outline:
    x, y, right, top, middle = box.x, box.y, box.right, box.top, box.center[1]
    lower = [(x, middle), (x + point, y), (right - point, y)]
    return Outline.polygon([*lower, (right, middle), (right - point, top), (x + point, top)])


def _hexagon(box: Rect, corner: float) -> Outline:
    x, y, right, top, middle, rise = box.x, box.y, box.right, box.top, box.center[0], box.height / 4
    lower = [(x, y + rise), (middle, y), (right, y + rise)]
    return Outline.polygon([*lower, (right, top - rise), (middle, top), (x, top - rise)])


def _circle(box: Rect, corner: float) -> Outline:
    return Outline.circle(*box.center, min(box.width, box.height) / 2)


def _diamond(box: Rect, corner: float) -> Outline:
    return _banner(box, box.width / 2)


SHAPES: dict[str, Callable[[Rect, float], Outline]] = {
    "rect": _rect,
    "chamfer": _chamfer,
    "banner": _banner,
    "hexagon": _hexagon,
    "circle": _circle,
    "diamond": _diamond,
}
