"""Glyphs as outlines, and as Type 3 fonts.

ReportLab embeds only plain TrueType, a glyph for each character. This takes any font that HarfBuzz reads, and any
shaping, and the text can still be searched and copied.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfdoc import BasicFonts, PDFArray, PDFDictionary, PDFName, PDFStream

from pnp.draw.geometry import Outline, Point, Rect

_CODES = 256
_SLACK = 20  # Round a glyph, so that no viewer clips it.
_CHARACTERS = (
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Glyphs def /CMapType 2 def\n"
    "1 begincodespacerange\n<00> <ff>\nendcodespacerange\n"
    "{}endcmap CMapName currentdict /CMap defineresource pop end end"
)


class Glyph(NamedTuple):
    """One shaped glyph. Its lengths are in thousandths of an em."""

    id: int
    text: str  # The characters that it stands for.
    width: int  # Its own.
    advance: int  # In this place.
    x: int
    y: int


class GlyphFonts:
    """The Type 3 fonts of one PDF, which grow as glyphs are used."""

    def __init__(self) -> None:
        self._codes: dict[tuple[Hashable, int, str], tuple[str, int]] = {}
        self._fonts: dict[str, list[tuple[Glyph, Outline]]] = {}
        self._open: dict[Hashable, str] = {}

    def operators(self, font: Hashable, glyphs: Sequence[Glyph], size: float, outline: Callable[[int], Outline]) -> str:
        """The PDF operators that show some glyphs."""
        parts = []
        last = None  # The font and the rise of the TJ array that is open.
        for glyph in glyphs:
            name, code = self._code(font, glyph, outline)
            if (name, glyph.y) != last:
                if last:
                    parts.append("] TJ ")
                parts.append(f"/{name} {size:g} Tf {glyph.y * size / 1000:.2f} Ts [")
                last = (name, glyph.y)
            before, after = -glyph.x, glyph.x + glyph.width - glyph.advance
            parts.append(f"{before or ''}<{code:02x}>{after or ''} ")
        if glyphs:
            parts.append("] TJ 0 Ts")
        return "".join(parts)

    def embed(self, document: Any) -> None:
        """Add the fonts to a ReportLab document, once all its text is set."""
        for name, glyphs in self._fonts.items():
            document.idToObject[BasicFonts].dict[name] = document.Reference(_font(glyphs, document))
        self._fonts = {}

    def _code(self, font: Hashable, glyph: Glyph, outline: Callable[[int], Outline]) -> tuple[str, int]:
        """The name of the Type 3 font that has a glyph, and its code there. A new glyph is added."""
        key = (font, glyph.id, glyph.text)
        if key not in self._codes:
            if font not in self._open or len(self._fonts[self._open[font]]) == _CODES:
                self._open[font] = f"G{len(self._fonts)}"
            glyphs = self._fonts.setdefault(self._open[font], [])
            self._codes[key] = (self._open[font], len(glyphs))
            glyphs.append((glyph, outline(glyph.id)))
        return self._codes[key]


def outline_of(font: Any, glyph: int) -> Outline:
    """Read a glyph's outline from a HarfBuzz font."""
    pen = _Pen()
    font.draw_glyph_with_pen(glyph, pen)
    return Outline(pen.verbs, tuple(pen.points))


def _font(glyphs: Sequence[tuple[Glyph, Outline]], document: Any) -> PDFDictionary:
    def drawing(glyph: Glyph, outline: Outline) -> Any:
        box = outline.bounds.grown(_SLACK) if outline.points else None
        corners = f"{box.x:.0f} {box.y:.0f} {box.right:.0f} {box.top:.0f} d1 {outline.code} f" if box else "0 0 0 0 d1"
        return document.Reference(PDFStream(content=f"{glyph.width} 0 {corners}"))

    every = Rect.around([(0, 0), *(point for _glyph, outline in glyphs for point in outline.points)]).grown(2 * _SLACK)
    texts = (glyph.text.encode("utf-16-be").hex() for glyph, _outline in glyphs)
    characters = _CHARACTERS.format(
        "".join(f"1 beginbfchar\n<{code:02x}> <{text}>\nendbfchar\n" for code, text in enumerate(texts))
    )
    return PDFDictionary(
        {
            "Type": PDFName("Font"),
            "Subtype": PDFName("Type3"),
            "FontBBox": PDFArray([round(side) for side in (every.x, every.y, every.right, every.top)]),
            "FontMatrix": PDFArray([0.001, 0, 0, 0.001, 0, 0]),
            "FirstChar": 0,
            "LastChar": len(glyphs) - 1,
            "Widths": PDFArray([glyph.width for glyph, _outline in glyphs]),
            "Encoding": PDFDictionary(
                {"Differences": PDFArray([0, *(PDFName(f"g{code}") for code in range(len(glyphs)))])}
            ),
            "CharProcs": PDFDictionary({f"g{code}": drawing(*pair) for code, pair in enumerate(glyphs)}),
            "ToUnicode": document.Reference(PDFStream(content=characters)),
        }
    )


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
