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
from referee.core.faces import Picture

_TUCKED = 0.08  # How far above the stage a file's picture starts, as a share of the window's width.


class Window(NamedTuple):
    rect: Rect
    stage: Rect  # The part that nothing covers, where a figure stands.
    color: Color
    low_ink: bool


def draw_picture(pdf: Pdf, picture: Picture | None, window: Window, folder: Path) -> None:
    """With no picture, the window has only rays of light."""
    art, scene_name, seed = picture or Picture("", "rays")
    rect, stage, scene = window.rect, window.stage, scene_named(scene_name)
    with pdf.state(clip=Outline.box(rect)):
        if is_file_name(art):
            if not window.low_ink:  # It shows through a transparent picture.
                draw_scenery(pdf, scene_named(scene_name or "rays"), rect, stage.center, window.color, seed)
            # The picture starts under the title, so that the title hides no face.
            covered = max(0, rect.top - stage.top - _TUCKED * rect.width)
            draw_file(pdf, find_file(art, folder), rect.inset(covered, 0, 0, 0), window.low_ink)
            return
        if window.low_ink:
            draw_horizon(pdf, scene, rect, window.color.at_brightness(0.5), seed)
        else:
            draw_scenery(pdf, scene, rect, stage.center, window.color, seed)
        if art:
            draw_figure(pdf, figure_named(art, window.color), stage, window.low_ink)
