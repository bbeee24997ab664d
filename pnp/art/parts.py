"""Our own drawings, such as hats, robes and wings, from templates/art/parts.svg."""

from collections.abc import Mapping
from functools import cache

from lxml import etree

from pnp.art.shapes import Shapes, from_svg, recolored
from pnp.draw.color import Color
from referee.files import TEMPLATES

# The drawings use these colours as placeholders.
_PLACEHOLDERS = {"cloth": Color.of("#0000ff"), "trim": Color.of("#ffff00"), "skin": Color.of("#ff00ff")}


def part(name: str, colors: Mapping[str, Color], optional: bool = False) -> Shapes:
    if optional and name not in _groups():
        return ()
    return recolored(_shapes(name), {_PLACEHOLDERS[role]: color for role, color in colors.items()})


@cache
def _shapes(name: str) -> Shapes:
    group = _groups()[name]
    sheet = group.getroottree().getroot()
    return from_svg(b"<svg %s>%s</svg>" % (_attributes(sheet), etree.tostring(group)))


def _attributes(sheet: etree._Element) -> bytes:
    pairs = [("xmlns", sheet.nsmap[None]), *sheet.attrib.items()]
    return " ".join(f'{name}="{value}"' for name, value in pairs).encode()


@cache
def _groups() -> dict[str, etree._Element]:
    sheet = etree.fromstring((TEMPLATES / "art" / "parts.svg").read_bytes())
    return {name: group for group in sheet.iterchildren("{*}g") if (name := group.get("id"))}
