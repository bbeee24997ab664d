"""Generated landscapes, in a card's own colour: a sky with rays, three ridges, and something in the air."""

from collections.abc import Iterator
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from pnp.art import playgrounds, ridges, skylines
from pnp.draw.color import CREAM, WHITE, Color
from pnp.draw.geometry import Matrix, Outline, Point, Rect
from pnp.draw.icons import draw_icon, icon
from pnp.draw.pdf import Pdf
from referee.core.errors import UserError
from referee.core.text import _, expected_words

_DUSK = Color.of("#1a0f33")
_NIGHT = Color.of("#2814c8")
_LEVELS = ((27, 0.40, 0.10), (17, 0.27, 0.22), (8, 0.15, 0.35))  # Height, lightness and dusk, far to near.


class Landscape(NamedTuple):
    """What a named scene is made of."""

    light: str
    ridge: ridges.Ridge | None
    speck: str  # The icon that drifts in the air.
    props: tuple[str, ...] = ()  # Icons that stand on the middle ridge, at the sides.
    skyline: skylines.Skyline | None = None  # What stands behind the middle ridge.
    night: float = 0  # How far the sky is darkened.


SCENES = {
    "hills": Landscape("#ffe08a", ridges.hills, "circle"),
    "mountains": Landscape("#ffe2b0", ridges.peaks, "star-four-points"),
    "volcano": Landscape("#ffc23d", ridges.peaks, "mdi-fire"),
    "glacier": Landscape("#d5fbff", ridges.peaks, "mdi-snowflake"),
    "forest": Landscape("#f1f58a", ridges.pines, "mdi-leaf"),
    "sea": Landscape("#ffc9f2", ridges.waves, "mdi-lightning-bolt"),
    "clouds": Landscape("#ffe6f0", ridges.clouds, "star-four-points"),
    "dunes": Landscape("#ffe9a8", ridges.hills, "star-four-points", ("rpg-palm-tree", "triangle", "cactus")),
    "ruins": Landscape("#fff6b8", ridges.hills, "star-four-points", ("pillar", "capitol", "rpg-tower")),
    "graveyard": Landscape("#c9f5d9", ridges.hills, "star", ("dead-tree", "tombstone", "dead-tree")),
    "bamboo": Landscape("#f4f7a8", ridges.hills, "mdi-leaf", skyline=skylines.bamboo),
    "temple": Landscape("#ffe2b0", ridges.hills, "star-four-points", skyline=skylines.pagodas),
    "dojo": Landscape("#ffedc2", ridges.floor, "circle", skyline=skylines.hall),
    "blossom": Landscape("#ffe6f0", ridges.hills, "circle", skyline=skylines.cherry_trees),
    "circus": Landscape("#fff0c2", ridges.floor, "star", skyline=playgrounds.big_top),
    "bedroom": Landscape("#fff0c8", ridges.floor, "star", skyline=playgrounds.bedroom, night=0.55),
    "meadow": Landscape("#fff8c8", ridges.hills, "mdi-butterfly", skyline=playgrounds.flowers),
    "rays": Landscape("#ffe9b8", None, "star-four-points"),
}


def scene_named(name: str) -> Landscape:
    if name.lower() not in SCENES:
        raise UserError(_('there is no scene "{name}".').format(name=name) + expected_words(name, SCENES))
    return SCENES[name.lower()]


def draw_scenery(pdf: Pdf, scene: Landscape, window: Rect, sun: Point, color: Color, seed: str) -> None:
    """Fill a window with a landscape, which is always the same for the same seed."""
    key = (scene, window, sun, color, seed)  # Cards with no art of their own share one backdrop.
    pdf.stamp(key, window, lambda: _landscape(pdf, *key))


def _landscape(pdf: Pdf, scene: Landscape, window: Rect, sun: Point, color: Color, seed: str) -> None:
    rng = Random(seed)
    scale = window.height / 100
    width = window.width / scale
    light = Color.of(scene.light)
    sun = (sun[0] - window.x) / scale, (sun[1] - window.y) / scale
    with pdf.state(Matrix(scale, 0, 0, scale, window.x, window.y)):
        _sky(pdf, width, sun, color, light, rng)
        if scene.night:
            with pdf.state(alpha=scene.night):
                pdf.paint(Outline.box(Rect(0, 0, width, 100)), color.mix(_NIGHT, 0.5).tone(0.3))
        _specks(pdf, scene.speck, width, sun, light.mix(WHITE, 0.4), rng)
        ridge = scene.ridge
        if ridge is None:
            return
        for index, (level, lightness, dusk) in enumerate(_LEVELS):
            tone = color.tone(lightness).mix(_DUSK, dusk)
            line = ridge(rng, width, level)
            land = Outline.polygon([(line[0][0], -1), *line, (line[-1][0], -1)])
            if index == 1:
                for prop in _props(scene, line, width, rng):
                    pdf.paint(prop, tone)
                if scene.skyline:
                    for outline, glow in scene.skyline(rng, width):
                        pdf.paint(outline, _lit(color, light, glow))
            pdf.fade(land, (0, level + 6), (0, level - 14), ((0, tone), (1, tone.mix(light, 0.22 - index * 0.1))))
            pdf.paint(Outline.line(line), stroke=tone.mix(light, 0.3), width=0.35)


def draw_horizon(pdf: Pdf, scene: Landscape, window: Rect, color: Color, seed: str) -> None:
    """Draw the landscape in low ink: one line."""
    if scene.ridge:
        scale = window.height / 100
        line = Outline.line(scene.ridge(Random(seed), window.width / scale, 17))
        pdf.paint(line.moved(Matrix(scale, 0, 0, scale, window.x, window.y)), stroke=color, width=0.4)


def _sky(pdf: Pdf, width: float, sun: Point, color: Color, light: Color, rng: Random) -> None:
    reach = max(width, 100) * 0.72
    stops = (
        (0, light.mix(WHITE, 0.6)),
        (0.3, light.mix(color.tone(0.6), 0.3)),
        (0.62, color.tone(0.5)),
        (1, color.tone(0.24).mix(_DUSK, 0.25)),
    )
    pdf.glow(Outline.box(Rect(0, 0, width, 100)), sun, reach, stops)
    count, turn = rng.choice((14, 16, 18, 20)), rng.uniform(0, tau)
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


def _specks(pdf: Pdf, name: str, width: float, sun: Point, color: Color, rng: Random) -> None:
    for index in range(int(width / 3)):
        x, y = rng.uniform(2, width - 2), rng.uniform(26, 98)
        size = rng.uniform(2.6, 5.4) if index % 3 == 0 else rng.uniform(0.5, 1.2)
        if abs(complex(x - sun[0], y - sun[1])) < 35:
            continue
        with pdf.state(Matrix.turn(rng.uniform(-25, 25))._replace(x=x, y=y), alpha=0.7):
            draw_icon(pdf, name if index % 3 == 0 else "mdi-circle", Rect.centered(0, 0, size, size), color)


def _lit(color: Color, light: Color, glow: float) -> Color:
    """Shade a silhouette, from the middle ridge's tone at 0 to the light itself at 1.

    It goes by way of the card's colour, and not of grey.
    """
    _level, lightness, dusk = _LEVELS[1]
    return color.tone(lightness + 0.6 * glow).mix(_DUSK, dusk * (1 - glow)).mix(light, glow**3)


def _props(scene: Landscape, ridge: list[Point], width: float, rng: Random) -> Iterator[Outline]:
    if not scene.props:
        return
    for share, name in zip((0.09, 0.91), rng.sample(scene.props, 2), strict=True):
        outline, size = icon(name), rng.uniform(19, 26)
        x, ground = min(ridge, key=lambda point: abs(point[0] - width * share))
        scale = size / 100
        yield outline.moved(Matrix(scale, 0, 0, scale, x - size / 2, ground - 2.5 - outline.bounds.y * scale))
