"""The look that rulebooks and reports share: what templates/books/head.html needs."""

import re
from base64 import b64encode
from itertools import starmap

from markupsafe import Markup

from pnp.books.webfonts import font_faces
from pnp.draw.color import Color
from pnp.draw.emoji import emoji_file, split_emoji
from pnp.sheets.options import PrintOptions, paper_size
from referee.core.text import current_language

PAGE_WIDTH = 210  # In millimetres. A page is set this wide, and scaled to the paper.
_TEXT_BEYOND_ASCII = re.compile(r"(?<=>)[^<>\u231a-\U0001faff]*+[^<>]+(?=<)")
_FONTS = "/*<fonts>*/"


def style_variables(color: Color, options: PrintOptions) -> dict[str, object]:
    """The template variables for a book's page size, fonts and colours."""

    def shade(percent: int) -> str:
        return "#{:02x}{:02x}{:02x}".format(*(round(255 * c) for c in color.at_brightness(percent / 100)))

    width, height = paper_size(options)
    low_ink = options.low_ink
    strong = shade(26)
    return {
        "language": current_language(),
        "page": (PAGE_WIDTH, round(PAGE_WIDTH * height / width, 2)),
        "fonts": Markup(_FONTS),
        "low_ink": low_ink,
        "shade": shade,
        "strong": strong,
        "ink": "#1c1418",
        "quiet": "#5a4a48",
        "wash": "transparent" if low_ink else shade(94),
        "solid": "white" if low_ink else strong,
        "on_solid": strong if low_ink else "white",
    }


def with_fonts(html: str, letters: str) -> str:
    """Embed the fonts and the emoji. They go in last, since only the finished page says which letters it needs."""
    head, mark, body = html.replace(_FONTS, font_faces(letters), 1).partition("</head>")
    body = _TEXT_BEYOND_ASCII.sub(lambda text: "".join(starmap(_shown, split_emoji(text[0]))), body)
    return head + mark + body


def _shown(part: str, is_emoji: bool) -> str:
    """Turn an emoji into an image, as no font of ours has any. Other text stays as it is."""
    if not (is_emoji and (file := emoji_file(part))):
        return part
    source = f"data:image/svg+xml;base64,{b64encode(file.read_bytes()).decode()}"
    return f'<img alt="{part}" src="{source}" style="display:inline;height:1em;width:1em;vertical-align:-0.12em">'
