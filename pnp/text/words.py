"""Rich text as measured words. All widths are in ems, so that one measuring serves every size."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pnp.draw.icons import icon
from pnp.text.fonts import Font, font
from referee.core.errors import UserError
from referee.core.text import Rich, Span
from referee.core.words import _

ICON_WIDTH = 1.1
# Joiners, soft hyphens and variation selectors have no shape of their own.
_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]")


class Piece(NamedTuple):
    """Characters in one font, or one icon."""

    text: str
    font: Font
    width: float
    bold: bool
    icon: str = ""


class Word(NamedTuple):
    pieces: tuple[Piece, ...]
    width: float


Paragraph = tuple[Word, ...]


@lru_cache(maxsize=4096)
def measure(rich: Rich, family: str) -> tuple[Paragraph, ...]:
    """Raises UserError for a character or an icon that cannot be drawn."""
    paragraphs: list[list[list[Piece]]] = [[[]]]
    for span in rich:
        if span.icon:
            icon(span.icon)
            paragraphs[-1][-1].append(Piece("", font(family), ICON_WIDTH, span.bold, span.icon))
        for token in re.findall(r"[ \n]|[^ \n]+", _UNSEEN.sub("", span.text)):
            if token == "\n":
                paragraphs.append([[]])
            elif token == " ":
                paragraphs[-1].append([])
            else:
                paragraphs[-1][-1] += _pieces(token, span.bold, span.italic, family)
    return tuple(tuple(word(*pieces) for pieces in paragraph if pieces) for paragraph in paragraphs)


def word(*pieces: Piece) -> Word:
    return Word(pieces, sum(piece.width for piece in pieces))


def letters(whole: Word) -> Iterator[Word]:
    for piece in whole.pieces:
        if piece.icon:
            yield word(piece)
        yield from (word(piece._replace(text=letter, width=piece.font.width(letter))) for letter in piece.text)


def styled(rich: Rich, bold: bool, italic: bool) -> Rich:
    """Inside italics, what is marked italic stands upright."""
    return tuple(Span(span.text, span.bold or bold, span.italic != italic, span.icon) for span in rich)


@lru_cache(maxsize=16384)
def _pieces(text: str, bold: bool, italic: bool, family: str) -> tuple[Piece, ...]:
    text = "".join("\u00a0" if character.isspace() else character for character in text)
    wanted = font(family, bold, italic)

    def font_for(character: str) -> Font:
        if wanted.has(character):
            return wanted
        for other in (font("body", bold or family == "title", italic), font("title", bold, italic)):
            if other.has(character):
                return other
        message = _(
            'no font here has the character "{character}" (U+{code:04X}, {name}). '
            'Use Latin, Greek or Cyrillic letters, or an icon such as <icon name="star"/>.'
        )
        name = unicodedata.name(character, "?").lower()
        raise UserError(message.format(character=character, code=ord(character), name=name))

    runs = ((used, "".join(characters)) for used, characters in groupby(text, font_for))
    return tuple(Piece(run, used, used.width(run), bold) for used, run in runs)
