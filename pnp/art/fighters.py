"""Fighters: a head on a body in a gi, posed by the places of its joints."""

from cmath import phase
from math import degrees

from pnp.art.heads import head
from pnp.art.parts import colors_of, part
from pnp.art.strokes import brushed, sides
from pnp.draw.color import INK, Color
from pnp.draw.geometry import Matrix, Outline
from pnp.draw.shapes import LINE, Shape, Shapes, moved, placing
from referee.core.decks import Element

_SCALE = 0.38  # From the parts' units to the figure's.
# In the parts' units, with the neck at the origin.
_BELT, _HEAD = 63, 40
_ROOTS = {"arm": (20, -15), "leg": (14, -68)}
_WIDTHS = {"arm": (25, 24, 25), "leg": (33, 31, 29)}
_CUFF = 12


def fighter(pose: Element, held: Shapes) -> Shapes:
    """Draw a fighter in a pose. `held` goes over the body and under the arms that are in `front`."""
    scale = _SCALE * pose["size"]
    neck, hip = _joints(pose["spine"])
    up = (neck - hip) / abs(neck - hip)
    trunk = Matrix(a=scale * pose["girth"], d=abs(neck - hip) / _BELT).then(_along(neck, up / 1j))
    behind: Shapes = ()
    over: Shapes = ()
    front: Shapes = ()
    for tag in ("leg", "arm"):
        for side, limb in zip((-1, 1), pose.all(tag), strict=False):
            x, y = _ROOTS[tag]
            shapes = _limb(pose, limb, complex(*trunk.of((side * x, y))), side)
            if limb["front"]:
                front += shapes
            elif tag == "arm":
                over += shapes
            else:
                behind += shapes
    gi_colors = colors_of(cloth=pose["cloth"], trim=pose["trim"], skin=pose["skin"])
    gi = part("gi", gi_colors) if pose["trim"] else ()
    belt = part("belt", colors_of(cloth=pose["belt"])) if pose["belt"] else ()
    on_neck = placing(neck.real, -neck.imag, pose["turn"], pose["flip"], scale * pose["head-size"])
    face = moved(head(pose.values), Matrix(y=_HEAD).then(on_neck))
    return (*behind, *moved(gi + belt, trunk), *over, *face, *held, *front)


def _limb(pose: Element, limb: Element, root: complex, side: int) -> Shapes:
    scale = _SCALE * pose["size"]
    is_leg = limb.tag == "leg"
    joint, end = _joints(limb["at"])
    heading = (end - joint) / abs(end - joint)
    cloth = pose["trousers"] if is_leg and pose["trousers"] else pose["cloth"]
    colors = colors_of(cloth=cloth, trim=pose["trim"], skin=pose["paws"] or pose["skin"])
    swell = 1 + (limb["size"] - 1) / 2  # A limb widens towards a hand that reaches for the viewer.
    *widths, last = (width * scale * pose["girth"] ** 0.4 for width in _WIDTHS[limb.tag])
    sleeve = brushed(_bent(root, joint, end - heading * _CUFF * scale * swell), (*widths, last * swell))
    # Thumbs and kicking toes point up, and standing toes point outward.
    is_flat = limb["end"] == "stand"
    points_left = side < 0 if is_flat else heading.real < 0
    mirrored = points_left != limb["flip"]
    extremity = "foot" if is_leg else "hand"
    tip_name = "foot-kick" if is_flat else f"{extremity}-{limb['end']}"
    tip = Matrix(d=-1 if mirrored else 1).then(Matrix.turn(-limb["turn"]))
    tip = tip.then(_along(end, -1j if is_flat else heading, scale * limb["size"]))
    cuff = part("cuff", colors) if pose["trim"] else ()
    return (
        Shape(sleeve, Color.of(cloth)),
        Shape(sides(sleeve), None, INK, LINE),
        *moved(part(tip_name, colors), tip),
        *moved(cuff, _along(end, heading, last * swell / _WIDTHS["arm"][-1])),
    )


def _bent(start: complex, joint: complex, end: complex) -> Outline:
    points = (start, joint + (start - joint) * 0.35, joint, joint, joint + (end - joint) * 0.35, end)
    return Outline("mlcl", tuple((point.real, point.imag) for point in points))


def _along(origin: complex, heading: complex, scale: float = 1) -> Matrix:
    return placing(origin.real, -origin.imag, -degrees(phase(heading)), scale=scale)


def _joints(numbers: tuple[int, ...]) -> list[complex]:
    return [complex(x, -y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
