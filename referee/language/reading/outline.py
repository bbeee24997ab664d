"""A rules file as the language sees it: headings, each with its numbered rules and its tables."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import count
from typing import NamedTuple

from referee.core import limits
from referee.core.errors import Place
from referee.core.manual.prose import Prose, ProseBlock, ProseSection
from referee.core.text import fold
from referee.language.tree.components import Source

_QUOTED = re.compile(r"""["“„«]([^"“”«»]{1,80})["”“»]""")
_LABEL = re.compile(r"([^\W\d_][\w'’ -]{0,39}?)\s*[.:]\s*")
_LONGEST_LABEL = 4  # Words.


class Purpose(Enum):
    """What the rules under a heading are for. Each value is the pattern of the headings that mean it."""

    COMPONENTS = r"(game )?(components|contents)|what you need"
    SETUP = r"(game )?set ?-?up|setting up|preparation"
    ROUND = r"(each|every|a|the|one|playing a) (round|deal)|rounds"
    TURN = r"(on )?(your|each|a|every) turn|(taking|playing) (a|your) turn|taking turns|turns"
    SPECIAL = r"(special|other|general) rules|definitions"
    END = r"(the )?end( of the game)?|ending( the game)?|game end|winning( the game)?|how to win"
    PROCEDURE = ""


class Item(NamedTuple):
    """A list item, which is one rule."""

    source: Source  # With all its words.
    label: str  # In bold at its start, as the name of an action is.
    text: str  # After the label.
    items: Sequence["Item"]


class RuleSection(NamedTuple):
    """A heading whose list items are rules, with the headings under it."""

    part: Purpose
    title: str
    place: Place
    pieces: Sequence[tuple[str, Sequence[Item]]]  # Each lower heading with its items. The first has no title.

    @property
    def items(self) -> list[Item]:
        return [item for _title, items in self.pieces for item in items]


class RulebookOutline(NamedTuple):
    sections: Sequence[RuleSection]
    tables: dict[str, ProseBlock]  # The first under each heading, by its folded title.
    ids: dict[int, str]  # Each rule's number, by the `id` of its block.
    headings: Sequence[str]

    def of(self, part: Purpose) -> list[RuleSection]:
        return [section for section in self.sections if section.part is part]

    def walk(self) -> Iterator[Item]:
        """Yield every rule in the order of the file."""
        waiting = [item for section in reversed(self.sections) for item in reversed(section.items)]
        while waiting:
            yield (item := waiting.pop())
            waiting += reversed(item.items)


def outline_of(prose: Prose, file: str, card_texts: Sequence[str]) -> RulebookOutline:
    """Find the rules of a file. Those of a heading that a rule or a card names in quotes are a procedure."""
    parts = _parts(prose.sections, card_texts)
    numbers, ids = count(1), dict[int, str]()
    sections: dict[str, RuleSection] = {}
    for section in prose.sections:
        owners = [fold(title) for title in (section.title, *reversed(section.parents)) if fold(title) in parts]
        if not owners or section.heading is None:
            continue
        items = _items(section.blocks, file, numbers, ids, 1)
        is_own = owners[0] == fold(section.title)
        place = Place(file, section.heading.line)
        known = sections.setdefault(owners[0], RuleSection(parts[owners[0]], section.title, place, ()))
        sections[owners[0]] = known._replace(pieces=(*known.pieces, ("" if is_own else section.title, items)))
    tables = {
        fold(section.title): block
        for section in prose.sections
        for block in reversed(section.blocks)
        if block.kind == "table"
    }
    return RulebookOutline(
        list(sections.values()), tables, ids, [section.title for section in prose.sections if section.title]
    )


def purpose_of(heading: str) -> Purpose | None:
    """What the rules under a heading are for, if it is one that the language knows."""
    title = fold(heading).lstrip("0123456789. ").rstrip(":")
    return next((part for part in Purpose if title and re.fullmatch(part.value, title)), None)


def _parts(sections: Sequence[ProseSection], card_texts: Sequence[str]) -> dict[str, Purpose]:
    """The part of each heading that has rules, by its folded title."""
    parts = {}
    for section in sections:
        if part := purpose_of(section.title):
            parts[fold(section.title)] = part
    texts, read = list(card_texts), set[str]()
    while True:
        for section in sections:
            if section.id not in read and any(fold(title) in parts for title in (section.title, *section.parents)):
                read.add(section.id)
                texts += (each.words for item in _list_items(section.blocks) for each in item.walk())
        named = {fold(name.strip(" .,")) for text in texts for name in _QUOTED.findall(text)}
        new = {fold(each.title) for each in sections if fold(each.title) in named and any(_list_items(each.blocks))}
        if new <= parts.keys():
            return parts
        parts = dict.fromkeys(new, Purpose.PROCEDURE) | parts


def _list_items(blocks: Sequence[ProseBlock]) -> Iterator[ProseBlock]:
    return (item for block in blocks if block.kind == "list" for item in block.children)


def _items(
    blocks: Sequence[ProseBlock], file: str, numbers: Iterator[int], ids: dict[int, str], depth: int
) -> list[Item]:
    """The rules of some lists. One after a colon belongs to it, even if Markdown wants more indent."""
    items: list[Item] = []
    for block in (block for block in blocks if block.kind == "list"):
        own = [_item(child, file, numbers, ids, depth) for child in block.children]
        if items and items[-1].text.endswith(":") and not items[-1].items:
            items[-1] = items[-1]._replace(items=own)
        else:
            items += own
    return items


def _item(block: ProseBlock, file: str, numbers: Iterator[int], ids: dict[int, str], depth: int) -> Item:
    place = Place(file, block.line)
    limits.NESTING.check(depth, place)
    ids[id(block)] = rule = f"R{next(numbers)}"
    paragraphs = [child for child in block.children if child.kind == "paragraph" and not child.is_figure]
    words = " ".join(paragraph.words for paragraph in paragraphs)
    inner = _items(block.children, file, numbers, ids, depth + 1)
    label, text = _labelled(paragraphs[0], words) if paragraphs else ("", "")
    return Item(Source(rule, words, place), label, text, inner)


def _labelled(paragraph: ProseBlock, words: str) -> tuple[str, str]:
    """Split off a name in bold that a full stop or a colon ends."""
    first = next((each for each in paragraph.content if each.text.strip() or each.name), None)
    label, text = split_label(words)
    is_bold = first is not None and "bold" in first.styles and first.text.strip(" .:") == label
    return (label, text) if is_bold else ("", words)


def split_label(words: str) -> tuple[str, str]:
    """The few words before a text's first full stop or colon, and the rest. The first is empty if there are none."""
    found = _LABEL.match(words)
    if found is None or len(found[1].split()) > _LONGEST_LABEL:
        return "", words
    return found[1], words[found.end() :]
