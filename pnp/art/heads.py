"""Cartoon heads. People, animals and things all share one set of eyes and mouths."""

from collections.abc import Mapping
from typing import Any

from pnp.art.parts import colors_of, part
from pnp.draw.color import INK
from pnp.draw.geometry import Matrix
from pnp.draw.shapes import Shapes, moved

HEAD_WIDTH = 100  # As drawn, around the origin.


def head(look: Mapping[str, Any]) -> Shapes:
    """Draw a head. With no `kind` it is only the features, to go on a teapot or a dumpling."""
    colors = colors_of(skin=look["skin"], cloth=look["hair-color"], trim=look["band"])

    def drawn(*features: str) -> Shapes:
        return tuple(shape for name in features if look[name] for shape in part(f"{name}-{look[name]}", colors))

    gaze = Matrix(x=look["gaze"])
    # Large pupils and brows would fade to grey in low ink, and the expression with them.
    expression = tuple(shape._replace(bold=shape.fill in (INK, None)) for shape in drawn("mouth", "eyes"))
    worn = tuple(shape for name in (look["wears"] or "").split() for shape in part(name, colors))
    return (
        *(part("headband-back", colors) if look["band"] else ()),
        *part(f"hair-{look['hair']}-back", colors, optional=True),
        *(part(f"head-{look['kind']}", colors) if look["kind"] else ()),
        *moved(part(f"snout-{look['kind']}", colors, optional=True) + drawn("beard"), gaze),
        *drawn("hair"),
        *(part("headband", colors) if look["band"] else ()),
        *moved(expression + worn, gaze),
    )
