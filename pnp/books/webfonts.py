"""The cards' fonts, cut down to a book's own letters so that they can travel inside its one file."""

from base64 import b64encode
from string import printable

import uharfbuzz

from pnp.text.fonts import font

_FACES = (("body", False, False), ("body", True, False), ("body", False, True), ("title", True, False))
_LINING_FIGURES = int.from_bytes(b"lnum")


def font_faces(text: str) -> str:
    """CSS that gives the families "book body" and "book title"."""
    letters = {ord(letter) for letter in {*text, *text.upper(), *printable, *"†·"}}
    rules = []
    for family, bold, italic in _FACES:
        request = uharfbuzz.SubsetInput()
        request.unicode_set.update(letters)
        request.layout_feature_tag_set.add(_LINING_FIGURES)
        request.flags |= uharfbuzz.SubsetFlags.NO_HINTING
        content = uharfbuzz.subset(uharfbuzz.Face(font(family, bold, italic).content), request).blob.data
        rules.append(
            f'@font-face {{ font-family: "book {family}"; font-weight: {700 if bold else 400}; '
            f"font-style: {'italic' if italic else 'normal'}; "
            f"src: url(data:font/ttf;base64,{b64encode(content).decode()}); }}"
        )
    return "\n".join(rules)
