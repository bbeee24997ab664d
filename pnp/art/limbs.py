"""A monster's arms and legs: a brush stroke with a paw at its end."""

from cmath import phase
from math import degrees

from pnp.art.fur import tufted
from pnp.art.parts import colors_of, part
from pnp.art.strokes import brushed, sides, svg_path
from pnp.draw.color import INK, Color
from pnp.draw.geometry import Matrix
from pnp.draw.shapes import LINE, Shape, Shapes, moved, placing
from referee.core.decks import Element

_WRIST = 24  # As the paws are drawn.


def limb(layer: Element) -> Shapes:
    """Draw a limb. Its root has no ink line, so that it grows out of the body."""
    spine, width = svg_path(layer["d"]), layer["width"]
    outline = sides(brushed(spine, (width * 1.1, width * 0.9)))
    if layer["coat"]:
        outline = tufted(outline, layer["coat"], width * 0.62)
    before, end = (complex(*point) for point in spine.points[-2:])
    heading = end - before
    # Thumbs point up, and a foot stays flat on the ground.
    mirror = -1 if heading.real < 0 else 1
    pose = Matrix(a=mirror) if layer["end"] == "foot" else Matrix(d=mirror).then(Matrix.turn(degrees(phase(heading))))
    paw = part(f"paw-{layer['end']}", colors_of(skin=layer["paws"] or layer["color"]))
    return (
        Shape(outline, Color.of(layer["color"]), INK, LINE),
        *moved(paw, pose.then(placing(end.real, -end.imag, scale=layer["size"] * width / _WRIST))),
    )
