"""The cards' fonts, cut down to a book's own letters so that they can travel inside its one file."""

from base64 import b64encode
from string import printable
from typing import Any

import uharfbuzz

from pnp.text.fallback import fonts_for
from pnp.text.fonts import font_with, our_font
from pnp.text.shaped import face_of

_FACES = (
    ("body", False, False),
    ("body", True, False),
    ("body", False, True),
    ("body", True, True),
    ("title", True, False),
)
_LINING_FIGURES = int.from_bytes(b"lnum")


def font_faces(text: str) -> str:
    """CSS that gives the families "book body" and "book title", and "book more" for the letters that those lack."""
    letters = {ord(letter) for letter in {*text, *text.upper(), *printable, *"†·"}}
    rules = [
        _rule(family, bold, italic, uharfbuzz.Face(our_font(family, bold, italic).content), letters)
        for family, bold, italic in _FACES
    ]
    lacking = "".join(
        chr(letter) for letter in sorted(letters) if letter > 0xFF and not font_with(chr(letter), "body", False, False)
    )
    others = fonts_for(lacking, bold=False) if lacking else {}
    for other in dict.fromkeys(others.values()):
        own = {ord(letter) for letter, each in others.items() if each is other}
        rules.append(_rule("more", False, False, face_of(other.file), own, is_partial=True))
    return "\n".join(rules)


def _rule(family: str, bold: bool, italic: bool, face: Any, letters: set[int], is_partial: bool = False) -> str:
    """An @font-face rule with a font cut down to some letters.

    A partial font shares its family with others, and so says which letters are its own.
    """
    request = uharfbuzz.SubsetInput()
    request.unicode_set.update(letters)
    request.layout_feature_tag_set.add(_LINING_FIGURES)
    request.flags |= uharfbuzz.SubsetFlags.NO_HINTING
    if face.has_var_data:
        request.pin_all_axes_to_default(face)
        request.pin_axis_location(face, "wght", 400)
    content = uharfbuzz.subset(face, request).blob.data
    codes = ",".join(f"U+{letter:X}" for letter in sorted(letters))
    span = f" unicode-range: {codes};" if is_partial else ""
    return (
        f'@font-face {{{span} font-family: "book {family}"; font-weight: {700 if bold else 400}; '
        f"font-style: {'italic' if italic else 'normal'}; "
        f"src: url(data:font/ttf;base64,{b64encode(content).decode()}); }}"
    )
