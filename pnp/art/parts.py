"""Our own drawings, such as hats, robes and wings, from templates/art/parts."""

from collections.abc import Mapping
from copy import deepcopy
from functools import cache

from lxml import etree

from pnp.draw.color import Color
from pnp.draw.shapes import Shapes, from_svg, recolored
from referee.files import TEMPLATES

# The drawings use these colours as placeholders.
_PLACEHOLDERS = {"cloth": Color.of("#0000ff"), "trim": Color.of("#ffff00"), "skin": Color.of("#ff00ff")}


def part(name: str, colors: Mapping[str, Color], optional: bool = False) -> Shapes:
    """A drawing by name, with its placeholder colours replaced. An `optional` one that is missing is empty."""
    if optional and name not in _groups():
        return ()
    return recolored(_shapes(name), {_PLACEHOLDERS[role]: color for role, color in colors.items()})


def colors_of(**codes: str | None) -> dict[str, Color]:
    """Turn colour codes into colours by role, leaving out those that are not given."""
    return {role: Color.of(code) for role, code in codes.items() if code}


@cache
def _shapes(name: str) -> Shapes:
    group = _groups()[name]
    sheet = group.getroottree().getroot()
    return from_svg(b"<svg %s>%s</svg>" % (_attributes(sheet), etree.tostring(_paired(group))))


def _paired(group: etree._Element) -> etree._Element:
    """Copy a group, with each element of class "pair" drawn again, mirrored about x = 0."""
    group = deepcopy(group)
    for element in group.findall(".//*[@class='pair']"):
        twin = deepcopy(element)
        element.addnext(twin)
        twin.set("transform", "scale(-1 1)")
    return group


def _attributes(sheet: etree._Element) -> bytes:
    pairs = [("xmlns", sheet.nsmap[None]), *sheet.attrib.items()]
    return " ".join(f'{name}="{value}"' for name, value in pairs).encode()


@cache
def _groups() -> dict[str, etree._Element]:
    sheets = (etree.fromstring(file.read_bytes()) for file in (TEMPLATES / "art" / "parts").glob("*.svg"))
    return {name: group for sheet in sheets for group in sheet.iterchildren("{*}g") if (name := group.get("id"))}
