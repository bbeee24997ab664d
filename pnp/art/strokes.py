"""Brush strokes as filled outlines, which can taper and take an edge as any other shape does."""

from cmath import rect
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise
from math import pi

from pnp.draw.geometry import Outline
from pnp.draw.shapes import from_svg

_CURVE_STEPS, _LINE_STEPS, _CAP_STEPS = 14, 4, 8
_FOLD_STEPS = 24  # Enough to span a bent limb.


@cache
def svg_path(data: str, is_open: bool = False) -> Outline:
    """Read SVG path data. Each stroke is closed, unless the path `is_open`."""
    paint = 'fill="none" stroke="black"' if is_open else ""
    return from_svg(f'<svg xmlns="http://www.w3.org/2000/svg"><path d="{data}" {paint}/></svg>'.encode())[0].outline


def brushed(path: Outline, widths: Sequence[float]) -> Outline:
    """Outline each stroke of a path, with `widths` spread evenly along it."""
    strokes = (list(flattened(stroke)) for stroke in path.split())
    return Outline.joined(_around(spine, _radii(spine, widths)) for spine in strokes)


def sides(stroke: Outline) -> Outline:
    """The edge of one brushed stroke, left open where the stroke starts."""
    return Outline.line(stroke.points[: 1 - _CAP_STEPS])


def flattened(stroke: Outline) -> Iterator[complex]:
    """Points along one stroke."""
    points = (complex(*point) for point in stroke.points)
    last = next(points)
    yield last
    for verb in stroke.verbs[1:].rstrip("h"):
        steps = _CURVE_STEPS if verb == "c" else _LINE_STEPS
        controls = [last, *(next(points) for _ in range(3 if verb == "c" else 1))]
        for step in range(1, steps + 1):
            between = controls
            while len(between) > 1:
                between = [a + (b - a) * step / steps for a, b in pairwise(between)]
            if abs(between[0] - last) > 1e-6:
                last = between[0]
                yield last


def distances_along(points: Sequence[complex]) -> list[float]:
    return [0, *accumulate(abs(b - a) for a, b in pairwise(points))]


def _radii(spine: list[complex], widths: Sequence[float]) -> list[float]:
    distances = distances_along(spine)
    padded = (*widths, widths[-1])
    places = (divmod(distance / distances[-1] * (len(widths) - 1), 1) for distance in distances)
    return [(padded[int(index)] * (1 - share) + padded[int(index) + 1] * share) / 2 for index, share in places]


def _around(spine: list[complex], radii: list[float]) -> Outline:
    headings = (b - a for a, b in zip([spine[0], *spine[:-1]], [*spine[1:], spine[-1]], strict=True))
    offsets = [1j * radius * heading / abs(heading) for heading, radius in zip(headings, radii, strict=True)]
    discs = list(zip(spine, radii, strict=True))

    def near(index: int) -> list[tuple[complex, float]]:
        return discs[max(0, index - _FOLD_STEPS) : index + _FOLD_STEPS]

    def side(sign: int) -> list[complex]:
        """One edge of the stroke, without the points that a tight bend folds into it."""
        edge = [point + sign * offset for point, offset in zip(spine, offsets, strict=True)]
        return [
            point
            for index, point in enumerate(edge)
            if all(abs(point - middle) >= 0.9 * radius for middle, radius in near(index))
        ]

    def cap(middle: complex, offset: complex) -> list[complex]:
        return [middle + offset * rect(1, -pi * step / _CAP_STEPS) for step in range(1, _CAP_STEPS)]

    points = (*side(1), *cap(spine[-1], offsets[-1]), *side(-1)[::-1], *cap(spine[0], -offsets[0]))
    return Outline.polygon([(point.real, point.imag) for point in points])
