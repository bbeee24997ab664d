"""Breaking words into lines, and setting them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from pnp.draw.color import BLACK, Color
from pnp.draw.geometry import Point, Rect
from pnp.draw.icons import draw_icon
from pnp.draw.pdf import Pdf
from pnp.text.fonts import font
from pnp.text.words import ICON_WIDTH, Paragraph, Piece, Word, letters, measure
from referee.core.text import Rich, Span

SMALLEST = 6.0  # Points. Text never prints smaller, on any size of card.
_LEADING = 1.16
ALIGNMENTS = {"left": 0.0, "center": 0.5, "right": 1.0}


class Line(NamedTuple):
    pieces: tuple[Piece, ...]
    width: float


class Block(NamedTuple):
    lines: tuple[Line, ...]
    size: float
    family: str

    @property
    def height(self) -> float:
        return self.size * (1 + _LEADING * (len(self.lines) - 1))

    @property
    def width(self) -> float:
        return self.size * max(line.width for line in self.lines)


@lru_cache(maxsize=4096)
def wrap(rich: Rich, family: str, size: float, width: float, balanced: bool = False) -> Block:
    """Lay text out within a width. It shrinks so as not to break a word, and breaks one only at the smallest size."""
    paragraphs = measure(rich, family)
    widest = max((word.width for paragraph in paragraphs for word in paragraph), default=0)
    size = max(SMALLEST, int(4 * min(size, width / widest if widest else size)) / 4)
    space = Piece(" ", font(family), font(family).width(" "), False)
    lines = _balanced if balanced else _lines
    return Block(tuple(line for words in paragraphs for line in lines(words, width / size, space)), size, family)


def draw_block(pdf: Pdf, block: Block, room: Rect, align: str, color: Color, bold_color: Color) -> None:
    """Set a block in the middle of `room`'s height, judged by its capitals."""
    size, cap = block.size, font(block.family).cap_height * block.size
    y = room.center[1] + (block.height - size - cap) / 2
    for line in block.lines:
        x = room.x + (room.width - line.width * size) * ALIGNMENTS[align]
        for piece in line.pieces:
            ink = bold_color if piece.bold else color
            if piece.icon:
                draw_icon(pdf, piece.icon, Rect.centered(x + ICON_WIDTH * size / 2, y + cap / 2, size, size), ink)
            else:
                pdf.pen(ink)
                pdf.text((x, y), piece.text, piece.font.embedded, size, piece.font.kerns(piece.text))
            x += piece.width * size
        y -= _LEADING * size


def label(pdf: Pdf, text: str, at: Point, size: float, align: str = "left", color: Color = BLACK) -> None:
    """One short line of our own, whose capitals are centred on `at`'s height."""
    block = wrap((Span(text),), "body", size, 10_000)
    draw_block(pdf, block, Rect(*at, 0, 0), align, color, color)


def _balanced(words: Paragraph, width: float, space: Piece) -> list[Line]:
    """As many lines as plain breaking gives, but of like length, which looks better when centred."""
    lines = _lines(words, width, space)
    if len(lines) > 1:
        least = max(sum(line.width for line in lines) / len(lines), *(word.width for word in words))
        for share in (0.1, 0.3, 0.6) if least < width else ():
            if len(even := _lines(words, least + (width - least) * share, space)) == len(lines):
                return even
    return lines


def _lines(words: Paragraph, width: float, space: Piece) -> list[Line]:
    rows: list[list[Piece]] = [[]]
    used = 0.0
    for word, spaced in _parts(words, width):
        gap = space.width if spaced and rows[-1] else 0
        if rows[-1] and used + gap + word.width > width + 1e-6:
            rows.append([])
            used = gap = 0
        rows[-1] += (space, *word.pieces) if gap else word.pieces
        used += gap + word.width
    return [Line(tuple(_merged(row)), sum(piece.width for piece in row)) for row in rows]


def _parts(words: Paragraph, width: float) -> Iterator[tuple[Word, bool]]:
    """Each word, or the letters of one that is too wide, and whether a space comes before it."""
    for word in words:
        for index, part in enumerate(letters(word) if word.width > width + 1e-6 else (word,)):
            yield part, index == 0


def _merged(pieces: Iterable[Piece]) -> list[Piece]:
    """Join what one font sets, so that a reader of the PDF finds whole phrases."""
    runs: list[Piece] = []
    for piece in pieces:
        last = runs[-1] if runs else None
        if last and not (last.icon or piece.icon) and (last.font, last.bold) == (piece.font, piece.bold):
            runs[-1] = last._replace(text=last.text + piece.text, width=last.width + piece.width)
        else:
            runs.append(piece)
    return runs
