"""Coats: any outline, redrawn as a ring of tufts."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from random import Random

from pnp.art.strokes import distances_along, flattened
from pnp.draw.color import INK, SHADOW, Color
from pnp.draw.geometry import Matrix, Outline
from pnp.draw.shapes import LINE, Shape, Shapes

# A tuft is curves from 0 to 1, with 1j pointing out of the body. It is told how much of the way that is downhill.
Tuft = Callable[[Random, float], Sequence[complex]]
_NARROWEST_TEXTURED = 26  # A coat narrower than this has no room for strands and a shadow.


def _lock(tip: complex, bend: float) -> Sequence[complex]:
    """Two curves that meet in a point, both bowed the same way."""
    rise, fall = tip * (0.5 + 1j * bend), (tip + 1) / 2 + (tip - 1) * 1j * bend
    return rise * 2 / 3, (tip + 2 * rise) / 3, tip, (tip + 2 * fall) / 3, (1 + 2 * fall) / 3, 1


def _shag(rng: Random, downhill: float) -> Sequence[complex]:
    lean = max(-1, min(1, 2 * downhill + rng.uniform(-0.5, 0.5)))
    return _lock(complex(0.5 + 0.5 * lean, rng.uniform(0.34, 0.7)), 0.24 * lean)


def _spikes(rng: Random, _downhill: float) -> Sequence[complex]:
    return _lock(complex(rng.uniform(0.2, 0.8), rng.uniform(0.7, 1.4)), rng.uniform(-0.14, 0.14))


def _wool(rng: Random, _downhill: float) -> Sequence[complex]:
    height = rng.uniform(0.5, 0.68)
    return complex(-0.02, height), complex(1.02, height), 1


COATS: dict[str, Tuft] = {"shag": _shag, "spikes": _spikes, "wool": _wool}


def tufted(outline: Outline, coat: str, tuft: float) -> Outline:
    """Redraw an outline as tufts of a coat, each `tuft` wide."""
    rng = Random(len(outline.points))
    ring = []
    for stroke in outline.split():
        roots = _roots(stroke, tuft, rng)
        points = [roots[0]]
        for start, end in pairwise(roots):
            span = end - start
            points += [start + span * point for point in COATS[coat](rng, -span.imag / (abs(span) or 1))]
        ring.append(_curves(points, closed=stroke.verbs.endswith("h")))
    return Outline.joined(ring)


def texture(bare: Outline, coated: Outline, coat: str, tuft: float, color: Color) -> Shapes:
    """A tufted shadow along the lower edge, and loose strands inside the rim, where they miss the face."""
    box = bare.bounds
    size = min(box.width, box.height)
    if size < _NARROWEST_TEXTURED:
        return ()
    shadow = Outline.joined((Outline.box(box.grown(2 * tuft)), coated.moved(Matrix(x=-size / 22, y=size / 11))))
    strands = Outline.joined(_strands(bare, coat, min(tuft, 6), size))
    return (
        Shape(shadow, color.tone(0.3).mix(SHADOW, 0.4), alpha=0.2, even_odd=True, clip=coated),
        Shape(strands, None, color.tone(color.hls[1] * 0.72).mix(INK, 0.1), LINE * 0.7, clip=coated),
    )


def _strands(bare: Outline, coat: str, length: float, size: float) -> Iterator[Outline]:
    rng = Random(len(bare.points))
    for stroke in bare.split():
        for start, end in pairwise(_roots(stroke, 2.2 * length, rng)):
            outward = 1j * (end - start) / (abs(end - start) or 1)
            at = start - outward * rng.uniform(size / 14, size / 7)
            along = 1j * length * (outward if coat == "spikes" else outward / 3 - 0.7j) * 0.6
            curl = COATS[coat](rng, 0)
            yield _curves([at + along * (point.conjugate() - 0.5) for point in (0j, *curl)], closed=False)


def _roots(stroke: Outline, tuft: float, rng: Random) -> list[complex]:
    """The points where tufts start: unevenly spaced, and clockwise whichever way the stroke was drawn."""
    points = list(flattened(stroke))
    if stroke.verbs.endswith("h"):
        points.append(points[0])
    if sum((a.conjugate() * b).imag for a, b in pairwise((*points, points[0]))) > 0:
        points.reverse()
    distances = distances_along(points)
    count = max(3, round(distances[-1] / tuft))
    roots = [points[0]]
    for step in range(1, count):
        distance = distances[-1] * (step + rng.uniform(-0.2, 0.2)) / count
        index = bisect_right(distances, distance) - 1
        share = (distance - distances[index]) / (distances[index + 1] - distances[index])
        roots.append(points[index] + (points[index + 1] - points[index]) * share)
    return [*roots, points[-1]]


def _curves(points: list[complex], closed: bool) -> Outline:
    verbs = "m" + "c" * (len(points) // 3) + ("h" if closed else "")
    return Outline(verbs, tuple((p.real, p.imag) for p in points))
