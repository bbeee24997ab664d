"""Eyes like the wizards': a coloured iris that can look about, under a lid and a brow that set the mood."""

from pnp.art.parts import colors_of, part
from pnp.draw.geometry import Matrix
from pnp.draw.shapes import Shapes, moved, placing
from referee.core.decks import Element

MOODS = ("open", "glad", "keen", "sly", "worried", "shut")
EYE_HEIGHT = 20  # As drawn, around the origin.


def eyes(layer: Element) -> Shapes:
    """Draw two eyes about the origin. The left one is narrower by `far`, for a head that is turned."""
    offset = layer["apart"] / 2 * EYE_HEIGHT / layer["size"]
    left = _eye(layer, layer["mood"], is_left=True)
    right = _eye(layer, "shut" if layer["wink"] else layer["mood"], is_left=False)
    return moved(left, Matrix(a=layer["far"], x=-offset)) + moved(right, Matrix(x=offset))


def _eye(layer: Element, mood: str, is_left: bool) -> Shapes:
    """Draw one eye. Only its white and lid are mirrored, so that both eyes look one way and catch one light."""
    side = placing(0, 0, flip=is_left)
    shapes = moved(part(f"white-{mood}", {}, optional=True), side)
    if shapes:
        iris = moved(part("iris", colors_of(cloth=layer["color"])), placing(layer["gaze-x"], layer["gaze-y"]))
        shapes += tuple(shape._replace(clip=shapes[0].outline) for shape in iris)
    shapes += moved(part(f"lid-{mood}", {}), side)
    # Eyes keep their colours in low ink, where outlines alone would be staring rings.
    return tuple(shape._replace(bold=shape.alpha == 1) for shape in shapes)
