"""The columns of a whole deck's tables, which follow from its game's grammar. See docs/spreadsheets.md."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from referee.core.decks import Attribute, ListOf, Tag
from referee.core.text import fold

ENTRY, SETTING, VALUE, DOES, NOTES = "entry", "setting", "value", "does", "notes"
AGAIN = "again"  # Numbers the rows of a card that would otherwise be the same, and so be taken for a slip.
WORDS = "colors"  # Heads the words of a value that has numbers too, as a cost has.
Path = tuple[Tag, ...]  # From inside an entry down to one of its parts.
_SPELLINGS = {
    "colour": "color",
    "colours": "colors",
    "flavour": "flavor",
    "quantity": "count",
    "qty": "count",
    "copies": "count",
}


class Heading(NamedTuple):
    text: str  # As it was typed.
    key: str
    language: str

    @classmethod
    def read(cls, text: str) -> "Heading":
        found = re.fullmatch(r"(.*?)\s*\(([a-zA-Z]{2,3}(?:-\w+)*)\)", text)
        name, language = (found[1], found[2].lower()) if found else (text, "")
        return cls(name, "-".join(_SPELLINGS.get(word, word) for word in re.split(r"[\s_-]+", fold(name))), language)

    def attribute_in(self, tag: Tag) -> Attribute | None:
        """As in "cost", "ability cost", "sums 2" or "cost colors"."""
        for attribute in tag.attributes if not self.language else ():
            more = rf"(-\d+|-{WORDS})?" if isinstance(attribute.kind, ListOf) else ""
            if re.fullmatch(f"({tag.name}-)?{attribute.name}{more}", self.key):
                return attribute
        return None

    def text_in(self, tag: Tag) -> Tag | None:
        """As in "name", "name (fr)" or "field Weight"."""
        for child in (child for child in tag.children if child.holds_text):
            if self.key.startswith(f"{child.name}-") if child.attributes else self.key == child.name:
                return child
        return None


def entries(grammar: Tag) -> dict[str, Tag]:
    """What a deck may have many of."""
    return {tag.name: tag for tag in grammar.children if not (tag.holds_text or tag.once)}


def settings(grammar: Tag) -> list[Tag]:
    """What it has one of, as its rules."""
    return [tag for tag in grammar.children if tag.once and not tag.holds_text]


def paths(tag: Tag) -> Iterator[Path]:
    for child in (child for child in tag.children if not child.holds_text):
        yield (child,)
        yield from ((child, *below) for below in paths(child))
