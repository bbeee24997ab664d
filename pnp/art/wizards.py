"""Wizards: a DiceBear face under a hat and robe of our own, holding up something magic."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from pnp.art.figure import Figure
from pnp.art.parts import part
from pnp.draw.color import Color
from pnp.draw.emoji import emoji
from pnp.draw.geometry import Matrix, Outline, Rect
from pnp.draw.shapes import Shapes, bounds, from_svg, moved, recolored

HATS = ("pointed", "crooked", "wide", "hood", "crown", "turban", "horns", "top", "fur")
HAIR = ("bun", "sideComed", "spiky", "undercut")
LOCKS = ("longStraight", "longWavy", "neckHigh", "shoulderHigh")
BEARDS = ("chin", "chinMoustache", "fullBeard", "longBeard", "moustacheTwirl")
EYES = ("bow", "happy", "humble", "wide", "wink")
BROWS = ("angry", "happy", "neutral", "raised", "sad")
MOUTHS = ("agape", "angry", "laugh", "sad", "smile")
ROBES = ("collar", "mantle", "scarf")

_SKINS = ("#f6d0b1", "#eab98f", "#c98f63", "#a86f48", "#8a5738")
_HAIR_COLORS = ("#2c1b18", "#724133", "#d6b370", "#b5501f", "#e8e6ee")
_CHARMS = ("orb", "star2", "sparkles", "gem", "crescent-moon", "scroll")
_GOLD = Color.of("#f2c14e")
_SKIN, _HAIR = "#ff00ff", "#0000ff"
# All in the face's own units, a square of 768 that hangs below the origin.
_FRAME = Rect(-10, -790, 980, 940)
_HELD = Rect.centered(815, -395, 310, 310)
_UNDER_THE_HAT = Outline.box(Rect(-200, -1200, 1200, 975))


def wizard(look: Mapping[str, Any], school_color: Color) -> Figure:
    cloth = Color.of(look["cloth"]) if look["cloth"] else school_color.tone(0.36)
    colors = {"cloth": cloth, "trim": Color.of(look["trim"]) if look["trim"] else _GOLD, "skin": Color.of(look["skin"])}
    hat = look["hat"]
    charm = part(look["holds"], colors, optional=True) or emoji(look["holds"])
    held = moved(charm, Matrix.turn(-look["turn"]))
    hair = _face(look, "hair")
    if hat != "crown":
        hair = tuple(shape._replace(clip=_UNDER_THE_HAT) for shape in hair)
    shapes = (
        *part(f"hat-{hat}-back", colors, optional=True),
        *part(f"robe-{look['robe']}-back", colors, optional=True),
        *_face(look, "rearHair"),
        *part("neck", colors),
        *part("robe", colors),
        *part(f"robe-{look['robe']}", colors),
        *_face(look, "head", "beard", "eyes", "eyebrows"),
        *_face(look, "mouth"),  # Over the beard, which would turn a smile down.
        *hair,
        *(part("spectacles", colors) if look["spectacles"] else ()),
        *part(f"hat-{hat}", colors),
        *part("arm", colors),
        *moved(held, bounds(held).into(_HELD)),
    )
    return Figure(shapes, _FRAME)


def look_from_seed(seed: str) -> dict[str, Any]:
    """A friendly wizard that is always the same for the same words."""
    rng = Random(seed)
    locks = rng.choice((*LOCKS, None, None, None, None))
    return {
        "hat": rng.choice(HATS),
        "robe": rng.choice(ROBES),
        "skin": rng.choice(_SKINS),
        "hair": rng.choice(HAIR),
        "hair-color": rng.choice(_HAIR_COLORS),
        "locks": locks,
        "beard": None if locks else rng.choice((*BEARDS, None, None, None, None, None)),
        "eyes": rng.choice(("happy", "wide", "wink")),
        "brows": rng.choice(("happy", "neutral", "raised")),
        "mouth": rng.choice(("laugh", "smile")),
        "spectacles": rng.random() < 0.2,
        "holds": rng.choice(_CHARMS),
        "turn": 0,
        "cloth": None,
        "trim": None,
    }


def _face(look: Mapping[str, Any], *wanted: str) -> Shapes:
    """Some of a face's components, so that our own layers can go between them."""
    variants = {
        "rearHair": look["locks"],
        "head": "head",
        "mouth": look["mouth"],
        "beard": look["beard"],
        "eyes": look["eyes"],
        "eyebrows": look["brows"],
        "hair": look["hair"],
        "body": None,
        "clothes": None,
    }
    shapes = _components(tuple((name, variant if name in wanted else None) for name, variant in variants.items()))
    return recolored(shapes, {Color.of(_SKIN): Color.of(look["skin"]), Color.of(_HAIR): Color.of(look["hair-color"])})


@cache
def _components(variants: tuple[tuple[str, str | None], ...]) -> Shapes:
    """Draw parts of a face in placeholder colours, as DiceBear is slow and many wizards share a mouth or a haircut."""
    from dicebear import Avatar

    options: dict[str, Any] = {"skinColor": [_SKIN], "hairColor": [_HAIR]}
    for component, variant in variants:
        options[f"{component}Probability"] = 100 if variant else 0
        if variant:
            options[f"{component}Variant"] = [variant]
    shapes = from_svg(Avatar(_style(), options).to_string().encode())
    return tuple(shape._replace(width=3 * shape.width) for shape in shapes)  # Its hairlines vanish at card size.


@cache
def _style() -> Any:
    from dicebear import Style

    return Style(json.loads(files("dicebear_styles").joinpath("toon-head.json").read_bytes()))
