"""Rich text as measured words."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from pnp.draw.emoji import split_emoji
from pnp.text.fonts import Family, font, font_with
from pnp.text.fragments import EMOJI, ICON_WIDTH, SIGN_ICONS, SMALL, Fragment, Paragraph, UnbrokenWord, check_icon, word
from referee.core.errors import Report
from referee.core.text import Rich, Span

# Joiners, soft hyphens and variation selectors have no shape of their own.
_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]")
_RISES = {"<super>": 0.33, "<sub>": -0.12}
_SIGNS = "".join(SIGN_ICONS)
_TOKEN = re.compile(rf"[ \n{_SIGNS}]|[^ \n{_SIGNS}]+")
# Put as what they are not, which is far quicker to compile.
_OTHER_SCRIPTS = re.compile("[^\x00-\u058f\u1d00-\u2e7f\ufe00-\ufe6f\ufeff]")


@lru_cache(maxsize=1024)
def measure(rich: Rich, family: Family) -> tuple[Paragraph, ...]:
    """Split rich text into paragraphs of measured words.

    Raises UserError for a character or an icon that cannot be drawn.
    """
    if len(rich) == 1 and (simple := _measure_simple(rich[0], family)):
        return simple
    paragraphs: list[list[list[Fragment]]] = [[[]]]
    rich = tuple([part for span in rich for part in _with_emoji(span, family)])
    report = Report()
    is_plain = not any(_OTHER_SCRIPTS.search(span.text) for span in rich)
    for span in rich:
        tokens = _TOKEN.findall(_UNSEEN.sub("", span.text))
        if span.icon:
            tokens = ["", *tokens]  # The empty token stands for the span's icon.
        for token in tokens:
            if token == " ":
                paragraphs[-1].append([])
            elif token == "\n":
                paragraphs.append([[]])
            elif name := SIGN_ICONS.get(token, "" if token else span.icon):
                with report.catching():
                    check_icon(name)
                paragraphs[-1][-1].append(Fragment("", font(family), ICON_WIDTH, span.bold, name))
            elif is_plain and (pieces := _pieces(token, span.bold, span.italic, family)):
                paragraphs[-1][-1] += pieces
            else:
                is_plain = False
    if is_plain:
        measured = tuple(Paragraph(tuple([word(*pieces) for pieces in each if pieces])) for each in paragraphs)
    else:
        from pnp.text.scripts import measure_any_script  # Slow to import.

        with report.catching():
            measured = measure_any_script(rich, family)
    report.stop_if_failed()
    return measured


def _measure_simple(span: Span, family: Family) -> tuple[Paragraph, ...]:
    """Measure one paragraph of plain ASCII, as most texts are, from cached words. Empty for any other text."""
    if span.icon or not (span.text.isascii() and span.text.isprintable()):
        return ()
    words = tuple([_word(text, span.bold, span.italic, family) for text in span.text.split()])
    return (Paragraph(words),) if all(each.pieces for each in words) else ()


@lru_cache(maxsize=16384)
def _word(text: str, bold: bool, italic: bool, family: Family) -> UnbrokenWord:
    return word(*_pieces(text, bold, italic, family))


def letters(whole: UnbrokenWord) -> Iterator[UnbrokenWord]:
    """Split a word into a word for each letter, so that a line may break between any two."""
    space = whole.space
    for piece in whole.pieces:
        characters = (
            piece._replace(text=each, width=piece.font.width(each) * (SMALL if piece.rise else 1))
            for each in piece.text
        )
        parts = [piece] if piece.icon else characters
        for part in parts:
            yield word(part, space=space)
            space = None


def styled(rich: Rich, bold: bool, italic: bool) -> Rich:
    """Make text bold, italic or both. Inside italics, what is marked italic stands upright."""
    if not (bold or italic):
        return rich
    return tuple(Span(span.text, span.bold or bold, span.italic != italic, span.icon) for span in rich)


def _with_emoji(span: Span, family: Family) -> Iterator[Span]:
    if span.text.isascii():
        yield span
        return
    yield span._replace(text="")
    for part, is_emoji in split_emoji(span.text):
        if is_emoji and not _is_sign(part, family):
            yield span._replace(text="", icon=EMOJI + part)
        else:
            yield span._replace(text=part, icon="")


def _is_sign(emoji: str, family: Family) -> bool:
    """Whether an icon or a font has an emoji too, as with a heart. Such a one prints in the colour of the text."""
    bare = emoji.rstrip("\ufe0f")
    return len(bare) == 1 and (bare in SIGN_ICONS or font_with(bare, family, False, False) is not None)


@lru_cache(maxsize=16384)
def _pieces(text: str, bold: bool, italic: bool, family: Family) -> tuple[Fragment, ...]:
    """Split a word into fragments of one font each. Empty if a character is in none of the family's fonts or ours."""
    text = "".join("\u00a0" if character.isspace() else character for character in text)
    pieces = []
    for (used, rise), group in groupby(
        map(_placed, text), lambda each: (font_with(each[0], family, bold, italic), each[1])
    ):
        if used is None:
            return ()
        run = "".join(character for character, _rise in group)
        pieces.append(Fragment(run, used, used.width(run) * (SMALL if rise else 1), bold, rise=rise))
    return tuple(pieces)


@lru_cache(maxsize=1024)
def _placed(character: str) -> tuple[str, float]:
    """A character and how far it is raised. Fonts lack most raised letters, so those are made from plain ones."""
    kind, _space, code = unicodedata.decomposition(character).partition(" ")
    if kind in _RISES and unicodedata.category(character) == "Lm":
        return chr(int(code, 16)), _RISES[kind]
    return character, 0
