"""Reading a user's SVG picture, which stays vector."""

import logging
import re
from io import BytesIO
from typing import Any

from svglib.fonts import FontMap
from svglib.svglib import svg2rlg

from pnp.text.fonts import our_font
from pnp.text.words import measure
from referee.core.errors import UserError
from referee.core.text import Span
from referee.core.words import _

_LINK = re.compile(rb"""<(?:\w+:)?(?:image|use)\b[^>]*?href\s*=\s*["'](?!#|data:)([^"']+)""")
logging.getLogger("svglib").addHandler(logging.NullHandler())


class _OurFonts(FontMap):
    """Gives an SVG's text our embedded font, whatever it asks for."""

    def find_font(self, font_name: str, weight: str = "normal", style: str = "normal") -> tuple[str, bool]:
        return our_font("body", weight == "bold", style != "normal").embedded.fontName, True


def read_svg(content: bytes, name: str) -> Any:
    if link := _LINK.search(content):
        message = _('the picture "{name}" links to "{link}". Embed that in the SVG, or save it as a PNG.')
        raise UserError(message.format(name=name, link=link[1].decode(errors="replace")[:80]))
    unreadable = _('the picture "{name}" cannot be read as SVG. Save it again, or as a PNG.').format(name=name)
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


def _check_text(node: Any) -> None:
    if isinstance(getattr(node, "text", None), str):
        measure((Span(node.text),), "body")
    for child in getattr(node, "contents", ()):
        _check_text(child)
