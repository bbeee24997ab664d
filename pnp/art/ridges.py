"""The lines that a landscape's ridges follow, across a window 100 high."""

from collections.abc import Callable
from math import cos, pi, sin, tau
from random import Random

from pnp.draw.geometry import Point

# A ridge is given a random source, the window's width and its own height.
Ridge = Callable[[Random, float, float], list[Point]]


def peaks(rng: Random, width: float, level: float) -> list[Point]:
    points: list[Point] = []
    x = -rng.uniform(2, 12)
    while x < width + 20:
        points.append((x, level + (rng.uniform(3, 5 + level / 3) if len(points) % 2 else -rng.uniform(0, 4))))
        x += rng.uniform(7, 15)
    return points


def hills(rng: Random, width: float, level: float) -> list[Point]:
    phase, length = rng.uniform(0, tau), rng.uniform(13, 20)
    return [(x, level + 4 * sin(x / length + phase) + sin(x / 7 + phase)) for x in range(-2, int(width) + 4, 2)]


def waves(rng: Random, width: float, level: float) -> list[Point]:
    """Breakers: each rises slowly, curls over, and falls back under its crest."""
    points: list[Point] = []
    length = 34 - level / 2
    for start in range(-rng.randrange(20, 40), int(width), int(length)):
        points += [(start + length * n / 12, level - 4 + 9 * (1 - cos(pi * n / 12)) / 2) for n in range(13)]
        curl = [(2, 4.7), (3.8, 3.7), (5, 2), (3, 2.6), (1.2, 2.3), (-0.4, 1), (-1.2, -1), (-1, -3)]
        points += [(start + length + dx, level + dy) for dx, dy in curl]
    return points


def pines(rng: Random, width: float, level: float) -> list[Point]:
    points: list[Point] = []
    x = -rng.uniform(0, 6)
    while x < width + 8:
        # Taller towards the sides, to frame the figure.
        tall = rng.uniform(7, 12) + 16 * abs(x / width - 0.5) ** 1.5 * 2
        half, foot = tall * 0.3, level - 5
        side = [(1, 0), (0.4, 0.33), (0.72, 0.3), (0.22, 0.64), (0.45, 0.6), (0, 1)]
        points += [(x - half * dx, foot + tall * dy) for dx, dy in side]
        points += [(x + half * dx, foot + tall * dy) for dx, dy in side[-2::-1]]
        x += half * rng.uniform(1.7, 2.3)
    return points


def clouds(rng: Random, width: float, level: float) -> list[Point]:
    points: list[Point] = []
    x = -rng.uniform(2, 10)
    while x < width + 10:
        radius = rng.uniform(6, 12)
        points += [
            (x + radius - radius * cos(pi * n / 14), level - 3 + 0.7 * radius * sin(pi * n / 14)) for n in range(15)
        ]
        x += 2 * radius
    return points


def floor(_rng: Random, width: float, level: float) -> list[Point]:
    return [(-2, level), (width + 2, level)]
