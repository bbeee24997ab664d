"""Generated landscapes, in a card's own colour: a sky with rays, three ridges, and something in the air."""

from collections.abc import Callable, Iterator
from math import cos, pi, sin, tau
from random import Random
from typing import NamedTuple

from pnp.art import playgrounds, skylines
from pnp.draw.color import CREAM, WHITE, Color
from pnp.draw.geometry import Matrix, Outline, Point, Rect
from pnp.draw.icons import draw_icon, icon
from pnp.draw.pdf import Pdf
from referee.core.errors import UserError
from referee.core.spelling import advice
from referee.core.words import _

# A ridge is drawn in a window 100 high; it is given the window's width and its own height.
Ridge = Callable[[Random, float, float], list[Point]]
_DUSK = Color.of("#1a0f33")
_NIGHT = Color.of("#2814c8")
_LEVELS = ((27, 0.40, 0.10), (17, 0.27, 0.22), (8, 0.15, 0.35))  # Height, lightness and dusk, far to near.


def _peaks(chance: Random, width: float, level: float) -> list[Point]:
    points: list[Point] = []
    x = -chance.uniform(2, 12)
    while x < width + 20:
        points.append((x, level + (chance.uniform(3, 5 + level / 3) if len(points) % 2 else -chance.uniform(0, 4))))
        x += chance.uniform(7, 15)
    return points


def _hills(chance: Random, width: float, level: float) -> list[Point]:
    phase, length = chance.uniform(0, tau), chance.uniform(13, 20)
    return [(x, level + 4 * sin(x / length + phase) + sin(x / 7 + phase)) for x in range(-2, int(width) + 4, 2)]


def _waves(chance: Random, width: float, level: float) -> list[Point]:
    """Breakers: each rises slowly, curls over, and falls back under its crest."""
    points: list[Point] = []
    length = 34 - level / 2
    for start in range(-chance.randrange(20, 40), int(width), int(length)):
        points += [(start + length * n / 12, level - 4 + 9 * (1 - cos(pi * n / 12)) / 2) for n in range(13)]
        curl = [(2, 4.7), (3.8, 3.7), (5, 2), (3, 2.6), (1.2, 2.3), (-0.4, 1), (-1.2, -1), (-1, -3)]
        points += [(start + length + dx, level + dy) for dx, dy in curl]
    return points


def _pines(chance: Random, width: float, level: float) -> list[Point]:
    points: list[Point] = []
    x = -chance.uniform(0, 6)
    while x < width + 8:
        # Taller towards the sides, to frame the figure.
        tall = chance.uniform(7, 12) + 16 * abs(x / width - 0.5) ** 1.5 * 2
        half, foot = tall * 0.3, level - 5
        side = [(1, 0), (0.4, 0.33), (0.72, 0.3), (0.22, 0.64), (0.45, 0.6), (0, 1)]
        points += [(x - half * dx, foot + tall * dy) for dx, dy in side]
        points += [(x + half * dx, foot + tall * dy) for dx, dy in side[-2::-1]]
        x += half * chance.uniform(1.7, 2.3)
    return points


def _clouds(chance: Random, width: float, level: float) -> list[Point]:
    points: list[Point] = []
    x = -chance.uniform(2, 10)
    while x < width + 10:
        radius = chance.uniform(6, 12)
        points += [
            (x + radius - radius * cos(pi * n / 14), level - 3 + 0.7 * radius * sin(pi * n / 14)) for n in range(15)
        ]
        x += 2 * radius
    return points


def _floor(_chance: Random, width: float, level: float) -> list[Point]:
    return [(-2, level), (width + 2, level)]


class Scene(NamedTuple):
    light: str
    ridge: Ridge | None
    speck: str  # The icon that drifts in the air.
    props: tuple[str, ...] = ()  # Icons that stand on the middle ridge, at the sides.
    skyline: skylines.Skyline | None = None  # What stands behind the middle ridge.
    night: float = 0  # How far the sky is darkened.


SCENES = {
    "hills": Scene("#ffe08a", _hills, "circle"),
    "mountains": Scene("#ffe2b0", _peaks, "star-four-points"),
    "volcano": Scene("#ffc23d", _peaks, "mdi-fire"),
    "glacier": Scene("#d5fbff", _peaks, "mdi-snowflake"),
    "forest": Scene("#f1f58a", _pines, "mdi-leaf"),
    "sea": Scene("#ffc9f2", _waves, "mdi-lightning-bolt"),
    "clouds": Scene("#ffe6f0", _clouds, "star-four-points"),
    "dunes": Scene("#ffe9a8", _hills, "star-four-points", ("rpg-palm-tree", "triangle", "cactus")),
    "ruins": Scene("#fff6b8", _hills, "star-four-points", ("pillar", "capitol", "rpg-tower")),
    "graveyard": Scene("#c9f5d9", _hills, "star", ("dead-tree", "tombstone", "dead-tree")),
    "bamboo": Scene("#f4f7a8", _hills, "mdi-leaf", skyline=skylines.bamboo),
    "temple": Scene("#ffe2b0", _hills, "star-four-points", skyline=skylines.pagodas),
    "dojo": Scene("#ffedc2", _floor, "circle", skyline=skylines.hall),
    "blossom": Scene("#ffe6f0", _hills, "circle", skyline=skylines.cherry_trees),
    "circus": Scene("#fff0c2", _floor, "star", skyline=playgrounds.big_top),
    "bedroom": Scene("#fff0c8", _floor, "star", skyline=playgrounds.bedroom, night=0.55),
    "meadow": Scene("#fff8c8", _hills, "mdi-butterfly", skyline=playgrounds.flowers),
    "rays": Scene("#ffe9b8", None, "star-four-points"),
}


def scene_named(name: str) -> Scene:
    if name.lower() not in SCENES:
        raise UserError(_('there is no scene "{name}".').format(name=name) + advice(name, SCENES))
    return SCENES[name.lower()]


def draw_scenery(pdf: Pdf, scene: Scene, window: Rect, sun: Point, color: Color, seed: str) -> None:
    key = (scene, window, sun, color, seed)  # Cards with no art of their own share one backdrop.
    pdf.stamp(key, window, lambda: _landscape(pdf, *key))


def _landscape(pdf: Pdf, scene: Scene, window: Rect, sun: Point, color: Color, seed: str) -> None:
    chance, scale = Random(seed), window.height / 100
    width, light = window.width / scale, Color.of(scene.light)
    sun = (sun[0] - window.x) / scale, (sun[1] - window.y) / scale
    with pdf.state(Matrix(scale, 0, 0, scale, window.x, window.y)):
        _sky(pdf, width, sun, color, light, chance)
        if scene.night:
            with pdf.state(alpha=scene.night):
                pdf.paint(Outline.box(Rect(0, 0, width, 100)), color.mix(_NIGHT, 0.5).tone(0.3))
        _specks(pdf, scene.speck, width, sun, light.mix(WHITE, 0.4), chance)
        if (ridge := scene.ridge) is None:
            return
        for index, (level, lightness, dusk) in enumerate(_LEVELS):
            tone = color.tone(lightness).mix(_DUSK, dusk)
            line = ridge(chance, width, level)
            land = Outline.polygon([(line[0][0], -1), *line, (line[-1][0], -1)])
            if index == 1:
                for prop in _props(scene, line, width, chance):
                    pdf.paint(prop, tone)
                for outline, glow in scene.skyline(chance, width) if scene.skyline else ():
                    pdf.paint(outline, _lit(color, light, glow))
            pdf.fade(land, (0, level + 6), (0, level - 14), ((0, tone), (1, tone.mix(light, 0.22 - index * 0.1))))
            pdf.paint(Outline.line(line), stroke=tone.mix(light, 0.3), width=0.35)


def draw_horizon(pdf: Pdf, scene: Scene, window: Rect, color: Color, seed: str) -> None:
    """The landscape in low ink: one line."""
    if scene.ridge:
        scale = window.height / 100
        line = Outline.line(scene.ridge(Random(seed), window.width / scale, 17))
        pdf.paint(line.moved(Matrix(scale, 0, 0, scale, window.x, window.y)), stroke=color, width=0.4)


def _sky(pdf: Pdf, width: float, sun: Point, color: Color, light: Color, chance: Random) -> None:
    reach = max(width, 100) * 0.72
    stops = (
        (0, light.mix(WHITE, 0.6)),
        (0.3, light.mix(color.tone(0.6), 0.3)),
        (0.62, color.tone(0.5)),
        (1, color.tone(0.24).mix(_DUSK, 0.25)),
    )
    pdf.glow(Outline.box(Rect(0, 0, width, 100)), sun, reach, stops)
    count, turn = chance.choice((14, 16, 18, 20)), chance.uniform(0, tau)
    angles = ((turn + tau * n / count, turn + tau * (n + 0.45) / count) for n in range(count))
    rays = (
        Outline.polygon([sun, *((sun[0] + 2 * reach * cos(a), sun[1] + 2 * reach * sin(a)) for a in pair)])
        for pair in angles
    )
    with pdf.state(alpha=0.13):
        pdf.paint(Outline.joined(rays), CREAM)
    with pdf.state(alpha=0.55):
        pdf.paint(Outline.circle(*sun, 29), light.mix(WHITE, 0.5))
        pdf.paint(Outline.circle(*sun, 32.5), stroke=CREAM, width=0.45)


def _specks(pdf: Pdf, name: str, width: float, sun: Point, color: Color, chance: Random) -> None:
    for index in range(int(width / 3)):
        x, y = chance.uniform(2, width - 2), chance.uniform(26, 98)
        size = chance.uniform(2.6, 5.4) if index % 3 == 0 else chance.uniform(0.5, 1.2)
        if abs(complex(x - sun[0], y - sun[1])) < 35:
            continue
        with pdf.state(Matrix.turn(chance.uniform(-25, 25))._replace(x=x, y=y), alpha=0.7):
            draw_icon(pdf, name if index % 3 == 0 else "mdi-circle", Rect.centered(0, 0, size, size), color)


def _lit(color: Color, light: Color, glow: float) -> Color:
    """From the middle ridge's tone at 0 to the light itself at 1, by way of the card's colour and not of grey."""
    _level, lightness, dusk = _LEVELS[1]
    return color.tone(lightness + 0.6 * glow).mix(_DUSK, dusk * (1 - glow)).mix(light, glow**3)


def _props(scene: Scene, ridge: list[Point], width: float, chance: Random) -> Iterator[Outline]:
    for share, name in zip((0.09, 0.91), chance.sample(scene.props, 2) if scene.props else (), strict=False):
        outline, size = icon(name), chance.uniform(19, 26)
        x, ground = min(ridge, key=lambda point: abs(point[0] - width * share))
        scale = size / 100
        yield outline.moved(Matrix(scale, 0, 0, scale, x - size / 2, ground - 2.5 - outline.bounds.y * scale))
