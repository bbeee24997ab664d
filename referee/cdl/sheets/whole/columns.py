"""The columns of a whole deck's tables, which follow from its game's grammar. See docs/spreadsheets.md."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from referee.core.decks import Attribute, ListOf, Tag
from referee.core.text import fold

ENTRY, SETTING, VALUE, DOES, NOTES = "entry", "setting", "value", "does", "notes"
AGAIN = "again"  # Numbers the rows of a card that would otherwise be the same, and so be taken for a mistake.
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
    """A column's heading, with a normalised key and any language, as in "Name (fr)"."""

    text: str  # As it was typed.
    key: str
    language: str

    @classmethod
    def read(cls, text: str) -> "Heading":
        found = re.fullmatch(r"(.*?)\s*\(([a-zA-Z]{2,3}(?:-\w+)*)\)", text)
        name, language = (found[1], found[2].lower()) if found else (text, "")
        words = re.split(r"[\s_-]+", fold(name))
        key = "-".join(_SPELLINGS.get(word, word) for word in words)
        return cls(name, key, language)

    def attribute_in(self, tag: Tag) -> Attribute | None:
        """The attribute of a tag that this heading names, as "cost", "ability cost" or "sums 2" do."""
        if self.language:
            return None
        for attribute in tag.attributes:
            more = rf"(-\d+|-{WORDS})?" if isinstance(attribute.kind, ListOf) else ""
            if re.fullmatch(f"({tag.name}-)?{attribute.name}{more}", self.key):
                return attribute
        return None

    def text_in(self, tag: Tag) -> Tag | None:
        """The text element of a tag that this heading names, as "name", "name (fr)" or "field Weight" do."""
        for child in (child for child in tag.children if child.holds_text):
            matches = self.key.startswith(f"{child.name}-") if child.attributes else self.key == child.name
            if matches:
                return child
        return None

    def label_for(self, text: Tag) -> str:
        """What follows the name of a text element in this heading, as "Weight" does in "field Weight"."""
        return self.text[len(text.name) :].strip(" _-")


def entries(grammar: Tag) -> dict[str, Tag]:
    """The tags that a deck may have many of, such as cards, by name."""
    return {tag.name: tag for tag in grammar.children if not (tag.holds_text or tag.once)}


def settings(grammar: Tag) -> list[Tag]:
    """The tags that a deck has at most one of, such as its rules."""
    return [tag for tag in grammar.children if tag.once and not tag.holds_text]


def paths(tag: Tag) -> Iterator[Path]:
    """The path to every part inside a tag, at any depth, except its texts."""
    for child in (child for child in tag.children if not child.holds_text):
        yield (child,)
        yield from ((child, *below) for below in paths(child))
