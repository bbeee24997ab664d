"""Filling a card's window with what its `art` names."""

from pathlib import Path
from typing import NamedTuple

from pnp.art.figure import draw_figure
from pnp.art.files import draw_file, find_file
from pnp.art.library import figure_named, is_file_name
from pnp.art.scenery import draw_horizon, draw_scenery, scene_named
from pnp.draw.color import Color
from pnp.draw.geometry import Outline, Rect
from pnp.draw.pdf import Pdf
from referee.core.errors import Named, located
from referee.core.faces import Picture

_TUCKED = 0.08  # How far above the stage a file's picture starts, as a share of the window's width.


class Window(NamedTuple):
    rect: Rect
    stage: Rect  # The part that nothing covers, where a figure stands.
    color: Color
    low_ink: bool


def draw_picture(pdf: Pdf, picture: Picture | None, window: Window, folder: Path) -> None:
    """With no picture, the window has only rays of light."""
    art, scene_name, seed = picture or Picture(Named(""))
    rect, stage, is_file = window.rect, window.stage, is_file_name(art.name)
    scene_name = scene_name or Named("hills" if art.name and not is_file else "rays")
    with located(scene_name.place):
        scene = scene_named(scene_name.name)
    with pdf.state(clip=Outline.box(rect)), located(art.place):
        if not window.low_ink:  # Behind a file too, where it shows through a transparent one.
            draw_scenery(pdf, scene, rect, stage.center, window.color, seed)
        elif not is_file:
            draw_horizon(pdf, scene, rect, window.color.at_brightness(0.5), seed)
        if is_file:
            # It starts under the title, so that the title hides no face.
            covered = max(0, rect.top - stage.top - _TUCKED * rect.width)
            draw_file(pdf, find_file(art.name, folder), rect.inset(covered, 0, 0, 0), window.low_ink)
        elif art.name:
            draw_figure(pdf, figure_named(art.name, window.color), stage, window.low_ink)
