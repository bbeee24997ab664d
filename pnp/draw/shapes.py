"""Drawings as plain lists of shapes, which can be moved, recoloured and outlined."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO
from typing import Any, NamedTuple

from pnp.draw.color import INK, WHITE, Color
from pnp.draw.geometry import Matrix, Outline, Rect


class Shape(NamedTuple):
    """An outline, and how it is painted."""

    outline: Outline
    fill: Color | None
    stroke: Color | None = None
    width: float = 0
    alpha: float = 1
    even_odd: bool = False
    clip: Outline | None = None
    bold: bool = False  # Low ink prints it as it is.


Shapes = tuple[Shape, ...]
LINE = 0.95  # The width of an ink line in a figure that is 100 high.


def bounds(shapes: Iterable[Shape]) -> Rect:
    """The rectangle round some shapes, leaving out those that are clipped."""
    return Rect.union(shape.outline.bounds for shape in shapes if not shape.clip)


def moved(shapes: Iterable[Shape], matrix: Matrix) -> Shapes:
    return tuple(
        shape._replace(
            outline=shape.outline.moved(matrix),
            width=shape.width * matrix.scale,
            clip=shape.clip and shape.clip.moved(matrix),
        )
        for shape in shapes
    )


def placing(x: float, y: float, turn: float = 0, flip: bool = False, scale: float = 1) -> Matrix:
    """The matrix from the origin to x across and y down, turned clockwise."""
    return Matrix(a=-scale if flip else scale, d=scale).then(Matrix.turn(-turn)).then(Matrix(x=x, y=-y))


def edged(shapes: Shapes, width: float) -> Shapes:
    """Put an ink line behind a drawing's solid shapes."""
    solid = (shape for shape in shapes if shape.fill and shape.alpha == 1)
    return (*(Shape(shape.outline, None, INK, width) for shape in solid), *shapes)


def recolored(shapes: Iterable[Shape], colors: Mapping[Color, Color]) -> Shapes:
    return tuple(
        shape._replace(
            fill=shape.fill and colors.get(shape.fill, shape.fill),
            stroke=shape.stroke and colors.get(shape.stroke, shape.stroke),
        )
        for shape in shapes
    )


def tinted(shapes: Shapes, tint: Color) -> Shapes:
    """Change a drawing's main colour, with its lights and shadows, and leave eyes and teeth alone."""
    areas: Counter[Color] = Counter()
    for shape in shapes:
        if shape.fill:
            areas[shape.fill] += int(1000 * shape.outline.bounds.width * shape.outline.bounds.height)
    main_hue, main_lightness, main_saturation = areas.most_common(1)[0][0].hls
    hue, lightness, saturation = tint.hls
    colors = {}
    for color in areas:
        own_hue, own_lightness, own_saturation = color.hls
        alike = abs((own_hue - main_hue + 0.5) % 1 - 0.5) < 0.05 and abs(own_saturation - main_saturation) < 0.4
        if alike and 0.2 < own_lightness < 0.95:
            colors[color] = Color.from_hls(hue, min(0.93, lightness + own_lightness - main_lightness), saturation)
    return recolored(shapes, colors)


def with_bright_eyes(shapes: Shapes, count: int) -> Shapes:
    """Give whites and a glint to the highest `count` dark dots, which on an animal are its eyes."""
    whole = bounds(shapes)
    size = whole.height
    face = whole.grown(-whole.width / 10)
    dark = (shape.outline for shape in shapes if shape.fill and shape.fill.brightness < 0.3)
    parts = (part.bounds for outline in dark for part in outline.split())
    dots = [
        dot
        for dot in parts
        if size * 0.035 < min(dot.width, dot.height) <= max(dot.width, dot.height) < size * 0.2
        if face.x < dot.center[0] < face.right
    ]
    eyes = sorted(dots, key=lambda dot: -dot.center[1])[:count]
    middle = sum(eye.center[0] for eye in eyes) / count if count > 1 else float("-inf")
    for eye in eyes:
        x, y = eye.center
        radius = max(eye.height * 0.66, size * 0.05)
        x_pupil = x + radius * (0.14 if x < middle else -0.14)
        shapes += (
            Shape(Outline.oval(Rect.centered(x, y, 1.8 * radius, 2.1 * radius)), WHITE, INK, radius / 7),
            Shape(Outline.oval(Rect.centered(x_pupil, y - radius / 9, 1.15 * radius, 1.4 * radius)), INK),
            Shape(Outline.circle(x_pupil - radius / 5, y + radius / 5, radius / 4.5), WHITE),
        )
    return shapes


def from_svg(svg: bytes) -> Shapes:
    """Read flat-coloured SVG of ours or of a dependency, in its own units but with y growing upward."""
    from svglib.svglib import svg2rlg  # Slow to import, and a deck without figures does not need it.

    drawing: Any = svg2rlg(BytesIO(svg))
    top = drawing.contents[0]
    return tuple(shape for node in top.contents for shape in _flatten(node, Matrix(d=-1)))


def _flatten(node: Any, matrix: Matrix) -> Iterator[Shape]:
    if hasattr(node, "contents"):
        for child in node.contents:
            yield from _flatten(child, Matrix(*node.transform).then(matrix))
        return
    outline = _outline(node)
    fill, stroke = getattr(node, "fillColor", None), getattr(node, "strokeColor", None)
    paint = fill or stroke
    if outline and outline.points and paint and type(node).__name__ != "ClippingPath":
        yield Shape(
            outline.moved(matrix),
            fill and _color(fill),
            stroke and _color(stroke),
            (node.strokeWidth or 0) * matrix.scale if stroke else 0,
            paint.alpha,
            getattr(node, "fillMode", None) == 0,
        )


def _color(color: Any) -> Color:
    return Color.of(f"#{color.int_rgb():06x}")


def _outline(node: Any) -> Outline | None:
    if hasattr(node, "operators"):
        points = tuple(zip(node.points[::2], node.points[1::2], strict=True))
        return Outline("".join("mlch"[operator] for operator in node.operators), points)
    if hasattr(node, "r"):
        return Outline.circle(node.cx, node.cy, node.r)
    if hasattr(node, "cx"):
        return Outline.oval(Rect.centered(node.cx, node.cy, 2 * node.rx, 2 * node.ry))
    if hasattr(node, "width"):
        return Outline.box(Rect(node.x, node.y, node.width, node.height), node.rx or 0)
    return None
