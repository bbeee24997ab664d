"""The layers that a named figure is composed of."""

from pnp.art.eyes import EYE_HEIGHT, eyes
from pnp.art.fighters import fighter
from pnp.art.fur import texture, tufted
from pnp.art.heads import HEAD_WIDTH, head
from pnp.art.limbs import limb
from pnp.art.parts import colors_of, part
from pnp.art.strokes import brushed, svg_path
from pnp.draw.color import INK, SHADOW, Color
from pnp.draw.emoji import emoji
from pnp.draw.geometry import Matrix, Outline, Rect
from pnp.draw.icons import icon
from pnp.draw.shapes import LINE, Shape, Shapes, bounds, edged, moved, placing, tinted, with_bright_eyes
from referee.core.decks import Element

_EDGE = 1.1  # Sets a layer off from those behind it.


def composed(parent: Element) -> Shapes:
    """Draw an element's layers from back to front."""
    shapes: Shapes = ()
    for layer in parent.children:
        drawn = _layer(layer, is_backmost=not shapes and parent.tag == "creature")
        shapes += drawn
        if layer.values.get("pair"):
            shapes += moved(drawn, Matrix(a=-1))
    return shapes


def _layer(layer: Element, is_backmost: bool) -> Shapes:
    if layer.tag in ("emoji", "icon", "part"):
        return _fitted(layer) if is_backmost else edged(_fitted(layer), _EDGE)
    if layer.tag in ("path", "oval"):
        return _painted(layer)
    if layer.tag == "line":
        return (_line(layer),)
    if layer.tag == "eyes":
        return moved(eyes(layer), _place(layer, layer["size"] / EYE_HEIGHT))
    if layer.tag == "head":
        return moved(head(layer.values), _place(layer, layer["size"] / HEAD_WIDTH))
    if layer.tag == "group":
        return moved(composed(layer), _place(layer, layer["scale"]))
    if layer.tag == "fighter":
        return fighter(layer, composed(layer))
    return limb(layer) if layer.tag == "limb" else ()


def _fitted(layer: Element) -> Shapes:
    """Draw an emoji, an icon or a part at the layer's size."""
    color = Color.of(layer["color"]) if layer["color"] else None
    if layer.tag == "emoji":
        shapes = tinted(emoji(layer["name"]), color) if color else emoji(layer["name"])
        shapes = with_bright_eyes(shapes, layer["eyes"])
    elif layer.tag == "icon":
        shapes = (Shape(icon(layer["name"]), color),)
    else:
        shapes = part(layer["name"], colors_of(cloth=layer["color"], skin=layer["color"], trim=layer["trim"]))
    box = Rect.centered(0, 0, layer["size"], layer["size"])
    return moved(shapes, bounds(shapes).into(box).then(_place(layer)))


def _painted(layer: Element) -> Shapes:
    """Draw a path or an oval, with its coat, its markings and its shadow."""
    if layer.tag == "oval":
        outline = Outline.oval(Rect.centered(0, 0, layer["width"], layer["height"])).moved(_place(layer))
    elif layer["brush"]:
        outline = brushed(svg_path(layer["d"]), [float(width) for width in layer["brush"].split()])
    else:
        outline = svg_path(layer["d"], layer["open"])
    color, coat = Color.of(layer["color"]), layer["coat"]
    coated = tufted(outline, coat, layer["tuft"]) if coat else outline
    body = Shape(coated, color, INK if layer["edge"] else None, LINE, layer["alpha"])
    inside = tuple(marking._replace(clip=coated) for marking in composed(layer))
    if layer["depth"]:
        inside += (_shadow(coated, layer["depth"], color),)
    if coat and layer["edge"]:
        inside += texture(outline, coated, coat, layer["tuft"], color)
    # The ink line goes on last, or what is inside would cover half of it.
    return (body._replace(stroke=None), *inside, body._replace(fill=None)) if inside else (body,)


def _shadow(outline: Outline, depth: float, color: Color) -> Shape:
    """A crescent of shade inside an outline, on the side away from a light at the top left."""
    lit = outline.moved(Matrix(x=-0.7 * depth, y=depth))
    unlit = Outline.joined((Outline.box(outline.bounds.grown(2 * depth)), lit))
    return Shape(unlit, color.tone(0.35).mix(SHADOW, 0.5), alpha=0.28, even_odd=True, clip=outline)


def _line(layer: Element) -> Shape:
    """Draw a pen line. One in ink, such as a smile, keeps its weight in low ink."""
    color = Color.of(layer["color"]) if layer["color"] else INK
    return Shape(svg_path(layer["d"], is_open=True), None, color, layer["width"], bold=color == INK)


def _place(layer: Element, scale: float = 1) -> Matrix:
    return placing(layer["x"], layer["y"], layer["turn"], layer["flip"], scale)
