"""A designer's rules, cut into the excerpts that an answer can quote."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.core.manual import IndexEntry, Prose, ProseBlock, ProseSection
from referee.core.text import Rich, icon_word

# A sentence ends before a capital or a digit, so that "e.g. this" stays whole.
_SENTENCE_END = re.compile(r"(?<=[.!?。])\s+(?=[^\sa-zà-ÿ])")
_LONGEST_LABEL = 2  # Words. A sentence as short as "Climb." is the name of the next.


class Excerpt(NamedTuple):
    """A paragraph, an item of a list, a row of a table or a card's text."""

    source: ProseSection | IndexEntry
    sentences: Sequence[str]
    sequel: Sequence[str] = ()  # The list or the table that it leads up to.
    item: ProseBlock | None = None  # The numbered rule that it is a part of.


def excerpts_of(prose: Prose) -> Iterator[Excerpt]:
    for section in prose.sections:
        yield from _excerpts(section, section.blocks)


def card_excerpt(entry: IndexEntry) -> Excerpt:
    return Excerpt(entry, _sentences(spoken(entry.text)) or [""])


def spoken(text: Rich) -> str:
    """A card's text on one line, with each icon as its name."""
    return " ".join("".join(icon_word(span.icon) if span.icon else span.text for span in text).split())


def lines_of(blocks: Sequence[ProseBlock]) -> Iterator[str]:
    """Yield some blocks as plain lines: one for each paragraph, item or row."""
    for block in blocks:
        if block.kind == "table":
            yield from (row for _first, row in block.rows_as_sentences())
        elif block.kind == "list":
            for index, item in enumerate(block.children):
                mark = "-" if block.start is None else f"{block.start + index}."
                lines = list(lines_of(item.children))
                if lines:
                    lines[0] = f"{mark} {with_number(lines[0], item)}"
                yield from lines
        elif block.words and not block.is_figure:
            yield block.words
        else:
            yield from lines_of(block.children)


def with_number(words: str, item: ProseBlock) -> str:
    """An item's words, and then its number if it is a rule."""
    return f"{words} ({item.rule.id})" if item.rule else words


def _excerpts(section: ProseSection, blocks: Sequence[ProseBlock], item: ProseBlock | None = None) -> Iterator[Excerpt]:
    for index, block in enumerate(blocks):
        if block.kind == "table":
            yield from (Excerpt(section, [row]) for _first, row in block.rows_as_sentences())
        elif block.words and not block.is_figure:
            following = [each for each in blocks[index + 1 : index + 2] if each.kind in ("list", "table")]
            yield Excerpt(section, _sentences(block.words), list(lines_of(following)), item)
        else:
            yield from _excerpts(section, block.children, block if block.rule else item)


def _sentences(text: str) -> list[str]:
    sentences: list[str] = []
    for sentence in filter(None, _SENTENCE_END.split(text)):
        if len(sentences) == 1 and len(sentences[0].split()) <= _LONGEST_LABEL:
            sentences[0] += f" {sentence}"
        else:
            sentences.append(sentence)
    return sentences
