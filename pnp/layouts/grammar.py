"""The layout format, described in docs/layouts.md. Lengths are in millimetres and type sizes in points."""

from dataclasses import dataclass

from pnp.layouts.shapes import SHAPES
from pnp.text.fonts import FAMILIES
from referee.core.grammar import Attribute, Tag
from referee.core.values import ANY, Choice, Either, Flag, Kind, Number, Pattern
from referee.core.words import N_, _

_LENGTH = Number(0, 2000)
_OFFSET = Number(-2000, 2000)
_FIELD = Pattern(r"\{[\w\-]+\}", N_("the name of a field, in braces"))
_INK = Pattern(r"(\{[\w\-]+\}|#?[\w\-]+)( [0-9]{1,3})?", N_("a colour, or a colour and a brightness from 0 to 100"))


@dataclass(frozen=True)
class _Sides(Kind):
    """One, two or four lengths, in the order of CSS."""

    def read(self, text: str) -> tuple[float, ...]:
        lengths = tuple(_LENGTH.read(word) for word in text.split())
        if len(lengths) not in (1, 2, 4):
            raise ValueError(text)
        return lengths * (4 // len(lengths))

    def expected(self) -> str:
        return _("one, two or four lengths")


def _attributes(kind: Kind, default: object, *names: str) -> list[Attribute]:
    return [Attribute(name, kind, "", default) for name in names]


_PLACED = [
    *_attributes(_OFFSET, None, "left", "right", "top", "bottom"),
    *_attributes(_LENGTH, None, "width", "height", "max-height", "grow"),
    *_attributes(_Sides(), (0, 0, 0, 0), "pad"),
    *_attributes(ANY, None, "if", "unless", "each"),
]
_TEXT = Tag(
    "text",
    "",
    [
        *_PLACED,
        Attribute("font", Choice(tuple(FAMILIES)), "", "body"),
        Attribute("size", Number(1, 500), "", 8),
        Attribute("align", Choice(("left", "center", "right")), "", "center"),
        Attribute("color", _INK, "", "black"),
        Attribute("bold-color", _INK, ""),
        *_attributes(Flag(), False, "bold", "italic", "upper"),
    ],
    holds_text=True,
)
_ICON = Tag("icon", "", [*_PLACED, Attribute("name", ANY, "", required=True), Attribute("color", _INK, "", "black")])
_PICTURE = Tag("picture", "", [*_PLACED, Attribute("of", ANY, ""), Attribute("color", _INK, "", "grey")])
_CONTENT = [_TEXT, _ICON, _PICTURE]
_CONTENT.append(
    Tag(
        "box",
        "",
        [
            *_PLACED,
            Attribute("slot", ANY, ""),
            Attribute("flow", Choice(("down", "across")), "", "down"),
            Attribute("valign", Choice(("top", "middle", "bottom")), "", "middle"),
            Attribute("shape", Either(Choice(tuple(SHAPES)), _FIELD), "", "rect"),
            Attribute("stroke-width", _LENGTH, "", 0.3),
            Attribute("clip", Flag(), "", False),
            *_attributes(_LENGTH, 0, "gap", "corner"),
            *_attributes(_INK, None, "fill", "fill-to", "stroke"),
        ],
        _CONTENT,
    )
)
_COLOR = Tag(
    "color",
    "",
    [Attribute("name", ANY, "", required=True), Attribute("full", _INK, "", required=True), Attribute("low", _INK, "")],
)
_INTO = Tag("into", "", [Attribute("slot", ANY, "", required=True)], _CONTENT)
GRAMMAR = Tag(
    "layout",
    "",
    [
        Attribute("version", Choice(("1",)), "", required=True),
        Attribute("extends", ANY, ""),
        Attribute("fill", _INK, ""),
        *_attributes(_LENGTH, None, "width", "height"),
    ],
    [_COLOR, _INTO, *_CONTENT],
)
