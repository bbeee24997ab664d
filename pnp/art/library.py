"""Art by name. The named figures are data, in templates/art/figures.xml."""

import re
from functools import cache

from pnp.art import wizards
from pnp.art.emoji import emoji, emoji_names
from pnp.art.figure import Figure
from pnp.art.parts import part
from pnp.art.shapes import Shape, Shapes, bounds, edged, moved, tinted, with_bright_eyes
from pnp.draw.color import Color
from pnp.draw.geometry import Matrix, Rect
from pnp.draw.icons import icon, icon_names
from referee.cdl.loader import read_checked
from referee.core import values
from referee.core.errors import UserError
from referee.core.grammar import Attribute, Element, Tag
from referee.core.spelling import guess
from referee.core.values import ANY, ID, Choice, Flag, Number, Whole
from referee.core.words import _
from referee.files import TEMPLATES

_EDGE = 1.1  # Sets a layer off from those behind it.
_COLOR = values.Color()
# A layer's middle is x across and y down a square of 100.
_LAYER = (
    Attribute("name", ANY, "", required=True),
    *(Attribute(name, Number(), "", usual) for name, usual in (("x", 50), ("y", 50), ("size", 100), ("turn", 0))),
    Attribute("flip", Flag(), "", False),
    Attribute("color", _COLOR, ""),
    Attribute("eyes", Whole(0, 2), "", 0),
)
_LOOKS = {
    "hat": wizards.HATS,
    "robe": wizards.ROBES,
    "hair": wizards.HAIR,
    "locks": wizards.LOCKS,
    "beard": wizards.BEARDS,
    "eyes": wizards.EYES,
    "brows": wizards.BROWS,
    "mouth": wizards.MOUTHS,
}
_NAMED = Attribute("id", ID, "", required=True)
_WIZARD = (
    *(Attribute(name, Choice(choices), "") for name, choices in _LOOKS.items()),
    *(Attribute(name, _COLOR, "") for name in ("skin", "hair-color", "cloth", "trim")),
    Attribute("spectacles", Flag(), "", False),
    Attribute("turn", Number(), "", 0),
    Attribute("holds", ANY, "", required=True),
)
_GRAMMAR = Tag(
    "figures",
    "",
    children=(
        Tag("wizard", "", (_NAMED, *_WIZARD), id_space="card"),
        Tag("creature", "", (_NAMED,), [Tag(tag, "", _LAYER) for tag in ("emoji", "icon", "part")], id_space="card"),
    ),
)


def is_file_name(art: str) -> bool:
    return not art.startswith(("icon:", "emoji:", "wizard:")) and bool(re.search(r"[./\\]", art))


def figure_names() -> list[str]:
    return list(_figures())


def art_names() -> list[str]:
    return [*_figures(), *(f"emoji:{name}" for name in emoji_names()), *(f"icon:{name}" for name in icon_names())]


def figure_named(art: str, color: Color) -> Figure:
    """`color` is the card's: it dresses a seeded wizard and fills an icon."""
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
        message = _('there is no art "{name}".').format(name=art) + guess(near, art_names())
        raise UserError(message + " " + _("`pnp art WORD` searches the names, and a file's name needs its ending."))
    elif element.tag == "wizard":
        return wizards.wizard(element.values, color)
    else:
        back, *others = map(_layer, element.children)
        shapes = back + tuple(shape for layer in others for shape in edged(layer, _EDGE))
    return Figure(shapes, bounds(shapes))


def _layer(layer: Element) -> Shapes:
    color = Color.of(layer["color"]) if layer["color"] else None
    if layer.tag == "emoji":
        shapes = tinted(emoji(layer["name"]), color) if color else emoji(layer["name"])
        shapes = with_bright_eyes(shapes, layer["eyes"])
    elif layer.tag == "icon":
        shapes = (Shape(icon(layer["name"]), color),)
    else:
        shapes = part(layer["name"], {"cloth": color} if color else {})
    matrix = bounds(shapes).into(Rect.centered(0, 0, layer["size"], layer["size"]))
    matrix = matrix.then(Matrix(a=-1 if layer["flip"] else 1)).then(Matrix.turn(-layer["turn"]))
    return moved(shapes, matrix.then(Matrix(x=layer["x"], y=-layer["y"])))


@cache
def _figures() -> dict[str, Element]:
    return {figure["id"]: figure for figure in read_checked(TEMPLATES / "art" / "figures.xml", _GRAMMAR).children}
