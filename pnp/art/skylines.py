"""Silhouettes that frame a figure from both sides of a window 100 high."""

from collections.abc import Callable, Iterator
from random import Random

from pnp.art.strokes import brushed
from pnp.draw.geometry import Matrix, Outline, Rect

# Outlines, back to front, each with how much of the scene's light it catches.
Silhouettes = Iterator[tuple[Outline, float]]
Skyline = Callable[[Random, float], Silhouettes]
_LEAF = Outline("mcch", ((0, 0), (3, 2), (7, 1.6), (12, 0), (7, -1.6), (3, -2), (0, 0)))
_BLOSSOM = Outline.joined(Outline.circle(0, 1.4, 1).moved(Matrix.turn(72 * petal)) for petal in range(5))


def bamboo(rng: Random, width: float) -> Silhouettes:
    for side in both_sides(width):
        for x, thick, glow in ((19, 2.2, 0.42), (11, 3, 0.22), (3.5, 4.2, 0.04)):
            lean = Matrix.turn(rng.uniform(-3, 4))._replace(x=x).then(side)
            length = rng.uniform(13, 17)
            for joint in range(8):
                y = joint * length
                yield Outline.box(Rect(-thick / 2, y, thick, length - 0.7), 0.8).moved(lean), glow
                if rng.random() < 0.4:
                    for turn in (-35, 5, 40):
                        leaf = Matrix.turn(turn + rng.uniform(-12, 12))._replace(y=y)
                        yield _LEAF.moved(leaf.then(lean)), glow


def pagodas(rng: Random, width: float) -> Silhouettes:
    for side, storeys in zip(both_sides(width), rng.sample((3, 4), 2), strict=True):
        place = Matrix(x=11, y=14).then(side)
        for storey in range(storeys):
            half, y = 13 - 2 * storey, 12 * storey
            yield Outline.box(Rect(-half * 0.55, y, half * 1.1, 12)).moved(place), 0.06
            yield Outline.box(Rect(-1.3, y + 3, 2.6, 4.4), 1).moved(place), 0.8
            eave = [(half * 0.3, y + 14), (half * 0.65, y + 11), (half, y + 11.6), (half * 0.8, y + 8.6)]
            yield Outline.polygon([*eave, *((-x, y) for x, y in eave[::-1])]).moved(place), 0
        spire = [(-4, y + 13.5), (-0.7, y + 16), (0, y + 25), (0.7, y + 16), (4, y + 13.5)]
        yield Outline.polygon(spire).moved(place), 0


def hall(_rng: Random, width: float) -> Silhouettes:
    """Paper screens slid open, under a beam with lanterns."""
    for side in both_sides(width):
        yield Outline.box(Rect(-1, 10, 19, 90)).moved(side), 0
        panes = (Outline.box(Rect(x, y, 5, 8.6)) for x in (-1, 5, 11) for y in range(27, 90, 10))
        yield Outline.joined(panes).moved(side), 0.42
        yield Outline.box(Rect(24.7, 76, 0.6, 20)).moved(side), 0
        yield Outline.box(Rect(23, 67.5, 4, 11)).moved(side), 0
        yield Outline.oval(Rect.centered(25, 73, 9, 8.6)).moved(side), 0.85
    yield Outline.box(Rect(-1, 88, width + 2, 13)), 0


def cherry_trees(rng: Random, width: float) -> Silhouettes:
    trunk = Outline("mc", ((5, 10), (13, 35), (-4, 50), (9, 80)))
    boughs = Outline("mcmc", ((5, 52), (8, 64), (18, 64), (27, 75), (6, 36), (10, 44), (14, 44), (18, 52)))
    for side in both_sides(width):
        for _ in range(12):
            x = rng.uniform(-2, 26)
            yield Outline.circle(x, rng.uniform(58 + x * 0.7, 92), rng.uniform(5, 8)).moved(side), 0.42
        yield brushed(trunk, (7, 2)).moved(side), 0
        yield brushed(boughs, (3, 0.8)).moved(side), 0
        for x, y in ((18, 52), (27, 75), (9, 78), (16, 67), (2, 66), (19, 81), (9, 57)):
            size = rng.uniform(1, 1.5)
            yield _BLOSSOM.moved(Matrix(size, 0, 0, size, x, y).then(side)), 0.88


def both_sides(width: float) -> tuple[Matrix, Matrix]:
    """The matrices that put a drawing at the left edge, and mirrored at the right."""
    return Matrix(), Matrix(a=-1, x=width)
