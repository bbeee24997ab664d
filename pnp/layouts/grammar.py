"""The layout format, described in docs/layouts.md. Lengths are in millimetres and type sizes in points."""

import re
from dataclasses import dataclass

from pnp.layouts.shapes import SHAPES
from referee.core.decks import ANY, Attribute, Either, Flag, Number, OneOf, Pattern, Tag, ValueKind
from referee.core.text import N_, _

FIELD = re.compile(r"\{([\w-]+)\}")
TEST = re.compile(r"([\w-]+)\s*(?:(!=|<=|>=|==|=|<|>)\s*([^=<>]*))?")
TESTS = ("if", "unless")
INKS = ("color", "bold-color", "fill", "fill-to", "stroke", "full", "low")
_UNITS = {"": 1, "mm": 1, "cm": 10, "in": 25.4, "pt": 25.4 / 72}


@dataclass(frozen=True)
class _Length(Number):
    """A length with an optional unit, read as millimetres."""

    def read(self, text: str) -> float:
        found = re.fullmatch(r"(.*?)(mm|cm|in|pt|)", text)
        if not found:
            raise ValueError(text)
        length = float(found[1]) * _UNITS[found[2]]
        if not self.least <= length <= self.most:
            raise ValueError(text)
        return length

    def expected(self) -> str:
        return _("a length from {least:g} to {most:g} mm, such as 4, 0.25in or 6pt").format(
            least=self.least, most=self.most
        )


_LENGTH = _Length(0, 2000)
_OFFSET = _Length(-2000, 2000)
_TEST = Pattern(
    TEST.pattern, N_("a field, or one test such as type=Spell or cost>3. For two, put one box inside another")
)
_ALIGN = Attribute("align", OneOf(("left", "center", "right")), "", "center")
_VALIGN = Attribute("valign", OneOf(("top", "middle", "bottom")), "")
_FIELD = Pattern(r"\{[\w\-]+\}", N_("the name of a field, in braces"))
_INK = Pattern(r"(\{[\w\-]+\}|#?[\w\-]+)( [0-9]{1,3})?", N_("a colour, or a colour and a brightness from 0 to 100"))


@dataclass(frozen=True)
class _Sides(ValueKind):
    """One, two or four lengths, in the order of CSS."""

    def read(self, text: str) -> tuple[float, ...]:
        lengths = tuple(_LENGTH.read(word) for word in text.split())
        if len(lengths) not in (1, 2, 4):
            raise ValueError(text)
        return lengths * (4 // len(lengths))

    def expected(self) -> str:
        return _("one, two or four lengths")


def _attributes(kind: ValueKind, default: object, *names: str) -> list[Attribute]:
    return [Attribute(name, kind, "", default) for name in names]


_PLACED = [
    *_attributes(_OFFSET, None, "left", "right", "top", "bottom"),
    *_attributes(_LENGTH, None, "width", "height", "max-height", "grow"),
    *_attributes(_Sides(), (0, 0, 0, 0), "pad"),
    *_attributes(_TEST, None, *TESTS),
    Attribute("each", ANY, ""),
    Attribute("repeat", Pattern(r"[0-9]{1,3}|\{[\w\-]+\}", N_("a number, or the name of a field in braces")), ""),
    Attribute("rotate", Number(-360, 360), "", 0),
    Attribute("opacity", Number(0, 100), "", 100),
]
_TEXT = Tag(
    "text",
    "",
    [
        *_PLACED,
        Attribute("font", ANY, "", "body"),
        _VALIGN,
        Attribute("size", Number(1, 500), "", 8),
        _ALIGN,
        Attribute("color", _INK, "", "black"),
        Attribute("bold-color", _INK, ""),
        *_attributes(Flag(), False, "bold", "italic", "upper"),
    ],
    holds_text=True,
)
_ICON = Tag("icon", "", [*_PLACED, Attribute("name", ANY, "", required=True), Attribute("color", _INK, "", "black")])
_PICTURE = Tag("picture", "", [*_PLACED, Attribute("of", ANY, ""), Attribute("color", _INK, "", "grey")])
_IMAGE = Tag(
    "image",
    "",
    [
        *_PLACED,
        Attribute("src", ANY, "", required=True),
        Attribute("fit", OneOf(("cover", "contain", "card")), "", "cover"),
        Attribute("color", _INK, "", "grey"),
    ],
)
_FONT = Tag(
    "font",
    "",
    [
        *(Attribute(name, ANY, "", required=True) for name in ("name", "file")),
        *_attributes(ANY, None, "bold", "italic", "bold-italic"),
    ],
)
_CONTENT = [_TEXT, _ICON, _PICTURE, _IMAGE]
_CONTENT.append(
    Tag(
        "box",
        "",
        [
            *_PLACED,
            Attribute("slot", ANY, ""),
            Attribute("flow", OneOf(("down", "across")), "", "down"),
            _ALIGN,
            _VALIGN,
            Attribute("shape", Either(OneOf(tuple(SHAPES)), _FIELD), "", "rect"),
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
        Attribute("version", OneOf(("1",)), "", required=True),
        Attribute("extends", ANY, ""),
        Attribute("fill", _INK, ""),
        *_attributes(_Length(1, 2000), None, "width", "height"),
    ],
    [_COLOR, _FONT, _INTO, *_CONTENT],
)
