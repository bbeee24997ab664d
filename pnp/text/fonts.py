"""The embedded fonts, with their widths, kerning and coverage."""

from functools import cache
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import Any

import fontpkg
import uharfbuzz
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

# A family's name, and its plain and bold weights.
FAMILIES = {"body": ("Fira Sans", 400, 700), "title": ("Vollkorn", 700, 700)}
_FEATURES = {"liga": False, "clig": False, "calt": False, "lnum": True}  # One glyph for each character.
_TIGHTEST = 90  # Thousandths of an em. Some PDF readers take a larger kern for a gap between words.


class Font:
    def __init__(self, name: str, content: bytes) -> None:
        self.content = content
        self.embedded = TTFont(name, BytesIO(content))
        pdfmetrics.registerFont(self.embedded)
        self._shaper = uharfbuzz.Font(uharfbuzz.Face(content))
        self._shaper.scale = (1000, 1000)
        face: Any = self.embedded.face
        self._widths: dict[int, float] = face.charWidths
        for digit in "0123456789":  # Vollkorn's usual 1 looks like an I.
            glyph, self._widths[ord(digit)] = self._shape(digit)[0]
            face.charToGlyph[ord(digit)] = glyph
        self._kerns: dict[tuple[str, str], int] = {}
        self.cap_height: float = face.capHeight / 1000

    def has(self, character: str) -> bool:
        return bool(self._shaper.get_nominal_glyph(ord(character)))

    def kerns(self, text: str) -> list[int]:
        """The thousandths of an em to add after each character."""
        return [*map(self._kern, pairwise(text)), 0]

    def width(self, text: str) -> float:
        """In ems."""
        return (sum(self._widths[ord(character)] for character in text) + sum(self.kerns(text))) / 1000

    def _shape(self, text: str) -> list[tuple[int, int]]:
        """Each glyph and its advance."""
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._shaper, buffer, _FEATURES)
        glyphs = zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
        return [(glyph.codepoint, position.x_advance) for glyph, position in glyphs]

    def _kern(self, pair: tuple[str, str]) -> int:
        if pair not in self._kerns:
            shaped = sum(advance for _glyph, advance in self._shape("".join(pair)))
            kern = shaped - sum(self._widths[ord(character)] for character in pair)
            self._kerns[pair] = 0 if " " in pair or abs(kern) < 3 else max(-_TIGHTEST, min(_TIGHTEST, round(kern)))
        return self._kerns[pair]


def font(family: str = "body", bold: bool = False, italic: bool = False) -> Font:
    name, plain_weight, bold_weight = FAMILIES[family]
    return _load(name, bold_weight if bold else plain_weight, "italic" if italic else "normal")


@cache
def _load(family: str, weight: int, style: str) -> Font:
    content = Path(fontpkg.path(family, weight, style)).read_bytes()
    face = uharfbuzz.Face(content)
    if face.has_var_data:  # ReportLab would embed only the default weight.
        request = uharfbuzz.SubsetInput()
        request.keep_everything()
        request.pin_axis_location(face, "wght", weight)
        content = uharfbuzz.subset(face, request).blob.data
    return Font(f"{family} {weight} {style}", content)
