"""Skylines to play in: a circus, a bedroom and a meadow."""

from itertools import pairwise
from random import Random

from pnp.art.skylines import Silhouettes, both_sides
from pnp.art.strokes import brushed
from pnp.draw.geometry import Matrix, Outline, Rect

_PETALS = Outline.joined(Outline.oval(Rect(0.6, -0.9, 3.2, 1.8)).moved(Matrix.turn(45 * n)) for n in range(8))
_CAP = Outline("mcch", ((-9, 0), (-9, 12), (9, 12), (9, 0), (5, -2), (-5, -2), (-9, 0)))
_SPOTS = Outline.joined(Outline.circle(*spot) for spot in ((-5, 2.5, 1.5), (0, 6, 1.7), (4.6, 2, 1.8)))
_CRESCENT = Outline("mcch", ((1, 5), (-7, 4), (-6, -7), (4, -4), (-2, -3), (-3, 2), (1, 5)))


def big_top(_rng: Random, width: float) -> Silhouettes:
    """Striped flaps tied back, under bunting."""
    for side in both_sides(width):
        for stripe in range(6, 0, -1):
            top, waist, foot = 7 * stripe, 1.3 * stripe, 2.6 * stripe
            edge = ((top, 101), (top * 0.8, 72), (top * 0.5, 56), (waist, 42), (foot * 0.8, 34), (foot, 24), (foot, 10))
            yield Outline("mccllh", (*edge, (-1, 10), (-1, 101))).moved(side), 0.16 if stripe % 2 else 0.56
        yield Outline.box(Rect(-1, 40.5, 10, 3), 1.4).moved(side), 0
        string = [(x * width / 14, 72 + (x - 3) ** 2 * 0.62) for x in range(8)]
        for index, ((x, y), (to_x, to_y)) in enumerate(pairwise(string)):
            tip = (x + to_x) / 2 + (to_y - y) / 2, (y + to_y) / 2 - 7.5
            yield Outline.polygon([(x, y), (to_x, to_y), tip]).moved(side), 0.5 if index % 2 else 0
        yield brushed(Outline.line(string), (0.6,)).moved(side), 0


def bedroom(_rng: Random, width: float) -> Silhouettes:
    """The moon in a curtained window, and a lamp on a chest of drawers."""
    left, right = both_sides(width)
    yield Outline.box(Rect(2, 42, 25, 36), 1).moved(left), 0
    yield Outline.joined(Outline.box(Rect(x, y, 10, 15)) for x in (4, 15) for y in (44.5, 61)), 0.4
    yield _CRESCENT.moved(Matrix(x=12, y=69)), 1
    yield Outline("mcllh", ((9, 80), (8, 66), (1, 60), (4, 36), (-1, 36), (-1, 80))), 0.16
    yield Outline.box(Rect(-1, 78, 31, 2), 1), 0
    yield Outline.box(Rect(-1, 12, 21, 31), 1).moved(right), 0
    for y in (27, 34.5):
        yield Outline.box(Rect(1, y, 17, 6), 1).moved(right), 0.16
        yield Outline.circle(9.5, y + 3, 1).moved(right), 0.7
    yield Outline.polygon([(6, 43), (13, 43), (10.2, 46), (10.2, 56), (8.8, 56), (8.8, 46)]).moved(right), 0
    yield Outline.polygon([(2, 54), (17, 54), (13.5, 65), (5.5, 65)]).moved(right), 0.88
    yield Outline.box(Rect(8, 69, 12, 10)).moved(right), 0
    yield Outline.box(Rect(9.5, 70.5, 9, 7)).moved(right), 0.35


def flowers(rng: Random, width: float) -> Silhouettes:
    """Tall daisies, with a toadstool at their feet."""
    for side in both_sides(width):
        for x, tall, size in ((16, 70, 1.5), (5, 60, 2), (13, 46, 1.2)):
            y = tall + rng.uniform(-4, 4)
            yield brushed(Outline("mc", ((x - 4, 10), (x - 7, 30), (x - 4, y - 12), (x, y))), (1.4, 0.8)).moved(side), 0
            leaf = Outline("mc", ((x - 4, y - 20), (x - 2, y - 14), (x + 1, y - 12), (x + 5, y - 12)))
            yield brushed(leaf, (0.4, 3, 0.2)).moved(side), 0
            yield _PETALS.moved(Matrix(size, 0, 0, size, x, y).then(side)), 0.92
            yield Outline.circle(x, y, size * 1.2).moved(side), 0.3
        place = Matrix.turn(rng.uniform(-14, 4))._replace(x=8, y=rng.uniform(26, 30)).then(side)
        yield Outline.box(Rect(-2.5, -18, 5, 19), 2).moved(place), 0.75
        yield _CAP.moved(place), 0.06
        yield _SPOTS.moved(place), 0.9
