"""Rectangles and outlines. As in PDF, y grows upward."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from math import cos, radians, sin
from typing import NamedTuple

MM = 72 / 25.4
Point = tuple[float, float]
_ARC = 0.5523  # How far out a cubic's handles go to draw a quarter circle.
_POINTS_OF = {"m": 1, "l": 1, "c": 3, "h": 0}
_CODE_OF = {verb: "%.2f %.2f " * count + verb for verb, count in _POINTS_OF.items()}


class Matrix(NamedTuple):
    """An affine transformation, in PDF's order. The default changes nothing."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    x: float = 0
    y: float = 0

    @classmethod
    def turn(cls, degrees: float) -> "Matrix":
        """An anticlockwise rotation about the origin."""
        c, s = round(cos(radians(degrees)), 12), round(sin(radians(degrees)), 12)
        return cls(c, s, -s, c)

    def then(self, after: "Matrix") -> "Matrix":
        """This transformation followed by another."""
        linear = after._replace(x=0, y=0)
        return Matrix(*linear.of(self[0:2]), *linear.of(self[2:4]), *after.of(self[4:6]))

    def of(self, point: Sequence[float]) -> Point:
        """Transform a point."""
        x, y = point
        return self.a * x + self.c * y + self.x, self.b * x + self.d * y + self.y

    @property
    def scale(self) -> float:
        return float(abs(self.a * self.d - self.b * self.c) ** 0.5)


class Rect(NamedTuple):
    """A rectangle, by its lower left corner and its size."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Rect":
        """The smallest rectangle that holds some points."""
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @classmethod
    def union(cls, rects: Iterable["Rect"]) -> "Rect":
        return cls.around(corner for rect in rects for corner in rect.corners)

    @classmethod
    def centered(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def size(self) -> Point:
        return self.width, self.height

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.top), (self.x, self.top)

    def inset(self, top: float, right: float, bottom: float, left: float) -> "Rect":
        return Rect(self.x + left, self.y + bottom, self.width - left - right, self.height - top - bottom)

    def grown(self, margin: float) -> "Rect":
        return self.inset(-margin, -margin, -margin, -margin)

    def into(self, box: "Rect") -> Matrix:
        """The matrix that makes this rectangle as large as fits in the middle of `box`, without stretching it."""
        scale = min(box.width / self.width, box.height / self.height)
        (x, y), (to_x, to_y) = self.center, box.center
        return Matrix(scale, 0, 0, scale, to_x - x * scale, to_y - y * scale)


@dataclass(frozen=True)
class Outline:
    """A path of lines and cubic curves."""

    verbs: str  # PDF's path operators, one letter each.
    points: tuple[Point, ...]

    @classmethod
    def line(cls, points: Sequence[Point]) -> "Outline":
        return cls("m" + "l" * (len(points) - 1), tuple(points))

    @classmethod
    def polygon(cls, points: Sequence[Point]) -> "Outline":
        return cls("m" + "l" * (len(points) - 1) + "h", tuple(points))

    @classmethod
    def box(cls, rect: Rect, rx: float = 0, ry: float | None = None) -> "Outline":
        """A rectangle whose corners may be round."""
        if not rx:
            return cls.polygon(rect.corners)
        ry = rx if ry is None else ry
        x, y, right, top = rect.x, rect.y, rect.right, rect.top
        kx, ky = rx * (1 - _ARC), ry * (1 - _ARC)
        return cls(
            "mclclclch",
            (
                *((right - rx, y), (right - kx, y), (right, y + ky), (right, y + ry)),
                *((right, top - ry), (right, top - ky), (right - kx, top), (right - rx, top)),
                *((x + rx, top), (x + kx, top), (x, top - ky), (x, top - ry)),
                *((x, y + ry), (x, y + ky), (x + kx, y), (x + rx, y)),
            ),
        )

    @classmethod
    def oval(cls, rect: Rect) -> "Outline":
        return cls.box(rect, rect.width / 2, rect.height / 2)

    @classmethod
    def circle(cls, x: float, y: float, radius: float) -> "Outline":
        return cls.oval(Rect.centered(x, y, 2 * radius, 2 * radius))

    @classmethod
    def joined(cls, parts: Iterable["Outline"]) -> "Outline":
        outlines = list(parts)
        return cls("".join(o.verbs for o in outlines), tuple(point for o in outlines for point in o.points))

    def split(self) -> Iterator["Outline"]:
        """Yield each unbroken stroke of the pen."""
        start = 0
        for verbs in re.findall("m[^m]*", self.verbs):
            end = start + sum(_POINTS_OF[verb] for verb in verbs)
            yield Outline(verbs, self.points[start:end])
            start = end

    def moved(self, matrix: Matrix) -> "Outline":
        a, b, c, d, right, up = matrix
        return Outline(self.verbs, tuple([(a * x + c * y + right, b * x + d * y + up) for x, y in self.points]))

    @cached_property
    def bounds(self) -> Rect:
        return Rect.around(self._samples())

    @cached_property
    def code(self) -> str:
        """The path as PDF operators."""
        return " ".join(map(_CODE_OF.__getitem__, self.verbs)) % tuple(chain.from_iterable(self.points))

    @property
    def svg(self) -> str:
        """The path as SVG path data."""
        segments = (verb + " ".join(f"{x:.1f} {y:.1f}" for x, y in points) for verb, points in self._segments())
        return "".join(segments).upper().replace("H", "Z")

    def _segments(self) -> Iterator[tuple[str, tuple[Point, ...]]]:
        start = 0
        for verb in self.verbs:
            end = start + _POINTS_OF[verb]
            yield verb, self.points[start:end]
            start = end

    def _samples(self) -> Iterator[Point]:
        """Points on the outline itself, as a curve's handles may lie far outside it."""
        last = (0.0, 0.0)
        for verb, points in self._segments():
            if verb == "c":
                (ax, ay), (bx, by), (cx, cy), (dx, dy) = last, *points
                yield (ax + 3 * (bx + cx) + dx) / 8, (ay + 3 * (by + cy) + dy) / 8
            if points:
                last = points[-1]
                yield last
