"""Rich text as measured words. All widths are in ems, so that one measuring serves every size."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pnp.draw.icons import icon
from pnp.text.fonts import Font, font
from referee.core.errors import Report
from referee.core.text import Rich, Span
from referee.core.words import _, one_of

ICON_WIDTH = 1.1
# Joiners, soft hyphens and variation selectors have no shape of their own.
_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]")
# Signs that cards often have and the fonts lack. They print as icons.
_SIGN_ICONS = {
    "♥": "cards-heart",
    "♠": "cards-spade",
    "♦": "cards-diamond",
    "♣": "cards-club",
    "❤": "mdi-heart",
    "★": "star",
    "☆": "star-outline",
    "⭐": "star",
    "✓": "check-bold",
    "✔": "check-bold",
    "⚡": "mdi-lightning-bolt",
    **{face: f"dice-{pips}-outline" for pips, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)},
}
_SIGNS = "".join(_SIGN_ICONS)
_MOST_NAMED = 12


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
    report = Report()
    for span in rich:
        tokens = re.findall(rf"[ \n{_SIGNS}]|[^ \n{_SIGNS}]+", _UNSEEN.sub("", span.text))
        for token in [""] * bool(span.icon) + tokens:
            if token == "\n":
                paragraphs.append([[]])
            elif token == " ":
                paragraphs[-1].append([])
            elif name := _SIGN_ICONS.get(token, "" if token else span.icon):
                with report.catching():
                    icon(name)
                paragraphs[-1][-1].append(Piece("", font(family), ICON_WIDTH, span.bold, name))
            elif pieces := _pieces(token, span.bold, span.italic, family):
                paragraphs[-1][-1] += pieces
            else:
                report.error(None, _lacking(rich, family))
    report.stop_if_failed()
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
    """Nothing, if a character is in no font."""
    text = "".join("\u00a0" if character.isspace() else character for character in text)
    pieces = []
    for used, characters in groupby(text, lambda character: _font_for(character, bold, italic, family)):
        if used is None:
            return ()
        pieces.append(Piece(run := "".join(characters), used, used.width(run), bold))
    return tuple(pieces)


def _font_for(character: str, bold: bool, italic: bool, family: str) -> Font | None:
    choices = ((family, bold), ("body", bold or family == "title"), ("title", bold))
    return next((used for choice in choices if (used := font(*choice, italic)).has(character)), None)


def _lacking(rich: Rich, family: str) -> str:
    lacking = dict.fromkeys(
        f'"{character}" (U+{ord(character):04X})'
        for span in rich
        for character in _UNSEEN.sub("", span.text)
        if not (character.isspace() or character in _SIGNS or _font_for(character, span.bold, span.italic, family))
    )
    message = _('no font here has {characters}. Use Latin, Greek or Cyrillic letters, or an <icon name="..."/>.')
    return message.format(characters=one_of([*lacking][:_MOST_NAMED]))
