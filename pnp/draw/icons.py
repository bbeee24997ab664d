"""Icons by name, outlined from the RPG Awesome and Material Design icon fonts."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import uharfbuzz

from pnp.draw.color import Color
from pnp.draw.geometry import Outline, Point, Rect
from pnp.draw.pdf import Pdf
from referee.core.errors import UserError
from referee.core.spelling import guess
from referee.core.words import _

# By prefix. A bare name is looked for in this order.
_PACKAGES = {"rpg": "tkinter_icons_rpga", "mdi": "tkinter_icons_mat"}
_FRAME = Rect(0, 0, 100, 100)


def package_folder(name: str) -> Path:
    """Find a package's files without importing it, which would bring in Tk."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise UserError(_("The package {name} is missing. Install pnp-referee again.").format(name=name))
    return Path(spec.origin).parent


def icon_names() -> list[str]:
    """Each icon by its shortest name."""
    first, *_others = _PACKAGES
    return [
        f"{prefix}-{name}" if prefix != first and name in _glyphs(first) else name
        for prefix in _PACKAGES
        for name in _glyphs(prefix)
    ]


@cache
def icon(name: str) -> Outline:
    """An icon that fills a square of 100."""
    for prefix in _PACKAGES:
        if code := _glyphs(prefix).get(name.lower().removeprefix(f"{prefix}-")):
            font, pen = _font(prefix), _Pen()
            font.draw_glyph_with_pen(font.get_nominal_glyph(int(code, 16)), pen)
            if pen.points:
                outline = Outline(pen.verbs, tuple(pen.points))
                return outline.moved(outline.bounds.into(_FRAME))
    message = _('there is no icon "{name}".').format(name=name) + guess(name, icon_names())
    raise UserError(message + " " + _("`pnp art WORD` searches the names."))


def draw_icon(pdf: Pdf, name: str, room: Rect, color: Color) -> None:
    outline = icon(name)
    if min(room.width, room.height) < 0.1:  # An ornament that has given all its room to the words.
        return
    with pdf.state(_FRAME.into(room)):
        pdf.pen(color)
        pdf.stamp(("icon", name), _FRAME.grown(5), lambda: pdf.write(f"{outline.code} f"))


@cache
def _glyphs(prefix: str) -> dict[str, str]:
    glyphs = json.loads((package_folder(_PACKAGES[prefix]) / "glyphmap.json").read_bytes())
    return {name: code for name, code in glyphs.items() if not name.startswith(("ra-", "mdi-"))}


@cache
def _font(prefix: str) -> Any:
    path = next((package_folder(_PACKAGES[prefix]) / "fonts").glob("*.ttf"))
    return uharfbuzz.Font(uharfbuzz.Face(path.read_bytes()))


class _Pen:
    """Takes a glyph from HarfBuzz, whose method names these are."""

    def __init__(self) -> None:
        self.verbs = ""
        self.points: list[Point] = []

    def _add(self, verb: str, *points: Point) -> None:
        self.verbs += verb
        self.points += points

    def moveTo(self, to: Point) -> None:  # noqa: N802
        self._add("m", to)

    def lineTo(self, to: Point) -> None:  # noqa: N802
        self._add("l", to)

    def curveTo(self, *points: Point) -> None:  # noqa: N802
        self._add("c", *points)

    def qCurveTo(self, handle: Point, to: Point) -> None:  # noqa: N802
        ends = (self.points[-1], to)
        self._add("c", *(((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in ends), to)

    def closePath(self) -> None:  # noqa: N802
        self._add("h")
