"""The layers that a named figure is composed of."""

from pnp.art.emoji import emoji
from pnp.art.fighters import fighter
from pnp.art.heads import HEAD_WIDTH, head
from pnp.art.parts import colors_of, part
from pnp.art.shapes import LINE, Shape, Shapes, bounds, edged, moved, placing, tinted, with_bright_eyes
from pnp.art.strokes import brushed, svg_path
from pnp.draw.color import INK, Color
from pnp.draw.geometry import Matrix, Outline, Rect
from pnp.draw.icons import icon
from referee.core.grammar import Element

_EDGE = 1.1  # Sets a layer off from those behind it.


def composed(parent: Element) -> Shapes:
    shapes: Shapes = ()
    for layer in parent.children:
        if layer.tag in ("emoji", "icon", "part"):
            shapes += edged(_fitted(layer), _EDGE) if shapes or parent.tag == "fighter" else _fitted(layer)
        elif layer.tag in ("path", "oval"):
            shapes += (_painted(layer),)
        elif layer.tag == "head":
            shapes += moved(head(layer.values), _place(layer, layer["size"] / HEAD_WIDTH))
        elif layer.tag == "fighter":
            shapes += fighter(layer, composed(layer))
    return shapes


def _fitted(layer: Element) -> Shapes:
    color = Color.of(layer["color"]) if layer["color"] else None
    if layer.tag == "emoji":
        shapes = tinted(emoji(layer["name"]), color) if color else emoji(layer["name"])
        shapes = with_bright_eyes(shapes, layer["eyes"])
    elif layer.tag == "icon":
        shapes = (Shape(icon(layer["name"]), color),)
    else:
        shapes = part(layer["name"], colors_of(cloth=layer["color"], skin=layer["color"], trim=layer["trim"]))
    return moved(shapes, bounds(shapes).into(Rect.centered(0, 0, layer["size"], layer["size"])).then(_place(layer)))


def _painted(layer: Element) -> Shape:
    if layer.tag == "oval":
        outline = Outline.oval(Rect.centered(0, 0, layer["width"], layer["height"])).moved(_place(layer))
    elif layer["brush"]:
        outline = brushed(svg_path(layer["d"]), [float(width) for width in layer["brush"].split()])
    else:
        outline = svg_path(layer["d"])
    return Shape(outline, Color.of(layer["color"]), INK if layer["edge"] else None, LINE, layer["alpha"])


def _place(layer: Element, scale: float = 1) -> Matrix:
    return placing(layer["x"], layer["y"], layer["turn"], layer["flip"], scale)
