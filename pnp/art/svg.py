"""Reading a user's SVG picture, which stays vector."""

import logging
import warnings
from base64 import b64decode
from contextlib import suppress
from io import BytesIO
from typing import Any

from lxml import etree
from PIL import Image
from svglib.fonts import FontMap
from svglib.svglib import svg2rlg

from pnp.art.photos import check_pixels, too_much
from pnp.text.fonts import our_font
from pnp.text.measuring import measure
from referee.core import limits
from referee.core.errors import UserError
from referee.core.text import Span, _
from referee.pictures import FORMATS

logging.getLogger("svglib").addHandler(logging.NullHandler())


class _OurFonts(FontMap):
    """Gives an SVG's text our embedded font, whatever it asks for."""

    def find_font(self, font_name: str, weight: str = "normal", style: str = "normal") -> tuple[str, bool]:
        return our_font("body", weight == "bold", style != "normal").embedded.fontName, True


def read_svg(content: bytes, name: str) -> Any:
    """Read an SVG as a ReportLab drawing. Raises UserError if it is damaged, too large, or links to other files."""
    unreadable = _('the picture "{name}" cannot be read as SVG. Save it again, or as a PNG.').format(name=name)
    if content.count(b"<") > 2 * limits.SHAPES.most:
        raise too_much(name, limits.SHAPES)
    try:
        root = etree.fromstring(
            content, etree.XMLParser(resolve_entities=False, no_network=True, recover=True, huge_tree=True)
        )
        if root is None:
            raise UserError(unreadable)
        _check_links(root, name)
        if _ShapeCounter(root).count(root) > limits.SHAPES.most:
            raise too_much(name, limits.SHAPES)
    except (etree.XMLSyntaxError, RecursionError, ValueError) as error:  # A shape that is made of itself recurs.
        raise UserError(unreadable) from error
    try:
        # Given a stream and no path, svglib opens no other file.
        drawing: Any = svg2rlg(BytesIO(content), font_map=_OurFonts())
    except Exception as error:  # It raises whatever the damage leads to.
        raise UserError(unreadable) from error
    if drawing is None or not (drawing.width > 0 and drawing.height > 0):
        raise UserError(unreadable)
    drawing.initialFontName = our_font().embedded.fontName
    try:
        _check_text(drawing)
    except UserError as error:
        message = _('the picture "{name}" has text that no font here can set. Convert its text to paths.')
        raise UserError(message.format(name=name)) from error
    return drawing


def _link(element: etree._Element) -> str:
    return element.get("{http://www.w3.org/1999/xlink}href") or element.get("href") or ""


def _check_links(root: etree._Element, name: str) -> None:
    for link in map(_link, root.iter("{*}image", "{*}use")):
        if link.startswith("data:"):
            with suppress(OSError), warnings.catch_warnings(action="ignore"):
                try:
                    check_pixels(Image.open(BytesIO(b64decode(link.partition(",")[2])), formats=FORMATS), name)
                except Image.DecompressionBombError as error:
                    raise too_much(name, limits.PIXELS) from error
        elif link and not link.startswith("#"):
            message = _('the picture "{name}" links to "{link}". Embed that in the SVG, or save it as a PNG.')
            raise UserError(message.format(name=name, link=link[:80]))


class _ShapeCounter:
    """Counts an SVG's shapes, each as often as it is used, so that ten uses of ten uses cannot make millions."""

    def __init__(self, root: etree._Element) -> None:
        self._by_link = {f"#{each.get('id')}": each for each in root.iter("*") if each.get("id")}
        self._counts: dict[etree._Element, int] = {}

    def count(self, element: etree._Element) -> int:
        if element not in self._counts:
            used = self._by_link.get(_link(element))
            parts = list(element.iterchildren("*"))
            if used is not None:
                parts.append(used)
            self._counts[element] = 1 + sum(map(self.count, parts))
        return self._counts[element]


def _check_text(node: Any) -> None:
    if isinstance(getattr(node, "text", None), str):
        measure((Span(node.text),), "body")
    for child in getattr(node, "contents", ()):
        _check_text(child)
