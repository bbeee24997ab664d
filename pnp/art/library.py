"""Art by name. The named figures are data, in templates/art/figures."""

import re
from dataclasses import replace
from functools import cache

from pnp.art import wizards
from pnp.art.figure import Figure
from pnp.art.grammar import FIGURES
from pnp.art.layers import composed
from pnp.draw.color import Color
from pnp.draw.emoji import emoji, emoji_names
from pnp.draw.geometry import Rect
from pnp.draw.icons import icon, icon_names
from pnp.draw.shapes import Shape, Shapes, bounds
from referee.cdl.loader import read_checked
from referee.core.decks import Element
from referee.core.errors import UserError
from referee.core.text import _, did_you_mean
from referee.files import TEMPLATES


def is_file_name(art: str) -> bool:
    """Whether a card's `art` names a file, and not a figure, an icon or an emoji."""
    return not art.startswith(("icon:", "emoji:", "wizard:")) and bool(re.search(r"[./\\]", art))


def figure_names() -> list[str]:
    return list(_figures())


def art_names() -> list[str]:
    return [*_figures(), *(f"emoji:{name}" for name in emoji_names()), *(f"icon:{name}" for name in icon_names())]


def figure_named(art: str, color: Color) -> Figure:
    """Find a figure by name, or raise UserError.

    `color` is the card's: it dresses a seeded wizard and fills an icon.
    """
    kind, _colon, name = art.partition(":")
    if kind == "wizard" and name:
        return wizards.wizard(wizards.look_from_seed(name), color)
    if kind == "icon" and name:
        shapes: Shapes = (Shape(icon(name.strip()), color.tone(0.2)),)
    elif kind == "emoji" and name:
        shapes = emoji(name.strip())
    elif not any(map(str.isalpha, art)) and not art.isascii():
        shapes = emoji(art)
    elif (element := _figures().get(art.lower())) is None:
        near = next((f"{kind}:{art}" for kind in ("emoji", "icon") if f"{kind}:{art}" in art_names()), art)
        message = _('there is no art "{name}".').format(name=art) + did_you_mean(near, art_names())
        raise UserError(message + " " + _("`pnp art WORD` searches the names, and a file's name needs its ending."))
    elif element.tag == "wizard":
        return wizards.wizard(element.values, color)
    else:
        return _creature(element["id"])
    return Figure(shapes, bounds(shapes))


@cache
def _creature(name: str) -> Figure:
    element = _figures()[name]
    shapes = tuple(shape._replace(width=shape.width * element["pen"]) for shape in composed(element))
    if not element["frame"]:
        return Figure(shapes, bounds(shapes), element["shade"])
    left, top, right, bottom = element["frame"]
    return Figure(shapes, Rect.around([(left, -top), (right, -bottom)]), element["shade"])


@cache
def _figures() -> dict[str, Element]:
    """Read the named figures by id, each with its file's settings."""
    sheets = (read_checked(file, FIGURES) for file in sorted((TEMPLATES / "art" / "figures").glob("*.xml")))
    return {
        figure["id"]: replace(figure, values={**sheet.values, **figure.values})
        for sheet in sheets
        for figure in sheet.children
    }
