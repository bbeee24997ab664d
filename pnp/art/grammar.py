"""What the files in templates/art/figures may hold."""

from pnp.art import wizards
from pnp.art.eyes import MOODS
from pnp.art.figure import USUAL_SHADE
from pnp.art.fur import COATS
from pnp.draw.shapes import LINE
from referee.core.decks import ANY, ID, Attribute, ColorValue, Flag, ListOf, Number, OneOf, Tag, Whole

_POINTS = ListOf(Whole(-1000, 1000))


def _numbers(**usual: float) -> tuple[Attribute, ...]:
    return tuple(Attribute(name.replace("_", "-"), Number(), "", value) for name, value in usual.items())


def _colors(*names: str) -> tuple[Attribute, ...]:
    return tuple(Attribute(name, ColorValue(), "") for name in names)


_NAMED = Attribute("id", ID, "", required=True)
_FLIP = Attribute("flip", Flag(), "", False)
_PAIR = Attribute("pair", Flag(), "", False)
_COAT = Attribute("coat", OneOf(tuple(COATS)), "")
_DATA = Attribute("d", ANY, "", required=True)
# A layer's middle is x across and y down.
_PLACE = (*_numbers(x=50, y=50, turn=0), _FLIP, _PAIR)
_FITTED = (
    Attribute("name", ANY, "", required=True),
    *_PLACE,
    *_numbers(size=100),
    *_colors("color", "trim"),
    Attribute("eyes", Whole(0, 2), "", 0),
)
_PAINT = (
    Attribute("color", ColorValue(), "", "#24141f"),
    Attribute("edge", Flag(), "", True),
    _COAT,
    *_numbers(alpha=1, tuft=6, depth=0),
)
_FACE = (
    *(Attribute(name, ANY, "") for name in ("kind", "hair", "beard", "eyes", "mouth", "wears")),
    *_colors("skin", "hair-color", "band"),
)
_BLOBS = {
    "path": (_DATA, Attribute("brush", ANY, ""), Attribute("open", Flag(), "", False), _PAIR, *_PAINT),
    "oval": (*_PLACE, *_numbers(width=10, height=10), *_PAINT),
}
_LINE = Tag("line", "", (_DATA, _PAIR, *_colors("color"), *_numbers(width=LINE)))
_MARKINGS = (*(Tag(tag, "", attributes) for tag, attributes in _BLOBS.items()), _LINE)
_EYES = (
    *_PLACE,
    Attribute("mood", OneOf(MOODS), "", "open"),
    Attribute("wink", Flag(), "", False),
    Attribute("color", ColorValue(), "", "#8a4a22"),
    *_numbers(size=12, apart=18, far=1, gaze_x=0, gaze_y=0),
)
_MONSTER_LIMB = (
    _DATA,
    Attribute("end", ID, "", required=True),
    Attribute("color", ColorValue(), "", required=True),
    *_colors("paws"),
    *_numbers(width=9, size=1),
    _COAT,
    _PAIR,
)
_PROPS = (
    *(Tag(tag, "", _FITTED) for tag in ("emoji", "icon", "part")),
    *(Tag(tag, "", attributes, _MARKINGS) for tag, attributes in _BLOBS.items()),
    _LINE,
    Tag("eyes", "", _EYES),
    Tag("limb", "", _MONSTER_LIMB),
    Tag("head", "", (*_PLACE, *_FACE, *_numbers(size=38, gaze=0))),
)
_LIMB = (
    Attribute("at", _POINTS, "", required=True),
    Attribute("end", ID, "", required=True),
    Attribute("front", Flag(), "", False),
    _FLIP,
    *_numbers(size=1, turn=0),
)
_FIGHTER = (
    Attribute("spine", _POINTS, "", required=True),
    *_FACE,
    *_colors("cloth", "trim", "trousers", "belt", "paws"),
    *_numbers(size=1, girth=1, head_size=1, turn=0, gaze=5),
    _FLIP,
)
_LAYERS = (
    *_PROPS,
    Tag("group", "", (*_PLACE, *_numbers(scale=1)), _PROPS),
    Tag("fighter", "", _FIGHTER, (Tag("arm", "", _LIMB), Tag("leg", "", _LIMB), *_PROPS)),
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
_WIZARD = (
    *(Attribute(name, OneOf(choices), "") for name, choices in _LOOKS.items()),
    *_colors("skin", "hair-color", "cloth", "trim"),
    Attribute("spectacles", Flag(), "", False),
    *_numbers(turn=0),
    Attribute("holds", ANY, "", required=True),
)
FIGURES = Tag(
    "figures",
    "",
    _numbers(shade=USUAL_SHADE, pen=1),
    children=(
        Tag("wizard", "", (_NAMED, *_WIZARD), id_space="card"),
        Tag("creature", "", (_NAMED, Attribute("frame", _POINTS, "")), _LAYERS, id_space="card"),
    ),
)
