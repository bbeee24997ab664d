"""A designer's own rules as data: blocks of styled words, each with its line in the file."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from referee.core.decks import Card
from referee.core.manual.numbered_rules import IndexEntry
from referee.core.text import fold

BlockKind = Literal["heading", "paragraph", "list", "item", "quote", "code", "table", "row", "cell", "divider"]
InlineKind = Literal["words", "code", "break", "icon", "card", "picture"]


class Inline(NamedTuple):
    """A run of words in one style, or one thing that stands among them."""

    kind: InlineKind
    line: int
    text: str = ""  # Of a picture, its caption.
    name: str = ""  # Of an icon, a card or a picture's file, as it was typed.
    styles: tuple[str, ...] = ()  # Any of "bold", "italic" and "struck".
    link: str = ""

    @property
    def is_shown(self) -> bool:
        """Whether it is a card or a picture."""
        return self.kind in ("card", "picture")


@dataclass(frozen=True, slots=True)
class ProseBlock:
    """A heading, a paragraph, or something that holds those, such as a list."""

    kind: BlockKind
    line: int
    content: tuple[Inline, ...] = ()
    children: tuple["ProseBlock", ...] = ()  # A table's first row is its header.
    level: int = 0  # Of a heading: the number of its #.
    start: int | None = None  # Of a numbered list.
    align: str = ""  # Of a cell.

    @property
    def words(self) -> str:
        """Its own words with no styles. An icon or a card is given by its name, and a picture by its caption."""
        return " ".join("".join(map(_words_of, self.content)).split())

    @property
    def is_figure(self) -> bool:
        """Whether it holds cards and pictures, and no words."""
        filled = [each for each in self.content if each.name or each.is_shown or each.text.strip()]
        return bool(filled) and all(each.is_shown for each in filled)

    def walk(self) -> Iterator["ProseBlock"]:
        """Yield this block, and then all that it holds, in the order of the file."""
        yield self
        for child in self.children:
            yield from child.walk()


class ProseSection(NamedTuple):
    """A heading, and the blocks between it and the next."""

    id: str  # What a link calls it, as in #setting-up.
    heading: ProseBlock | None  # None for what comes before the first.
    parents: tuple[str, ...]  # The titles of the sections that it is in, the outermost first.
    blocks: Sequence[ProseBlock]

    @property
    def title(self) -> str:
        return self.heading.words if self.heading else ""


@dataclass(frozen=True)
class Prose:
    """A whole rules file."""

    title: str  # Empty if it has none.
    sections: Sequence[ProseSection]  # The first has no heading, and may be empty.
    front_matter: Mapping[str, str] = field(default_factory=dict)

    def walk(self) -> Iterator[ProseBlock]:
        """Yield every block, in the order of the file."""
        for section in self.sections:
            if section.heading:
                yield section.heading
            for block in section.blocks:
                yield from block.walk()

    @property
    def words(self) -> str:
        return "\n".join(block.words for block in self.walk() if block.content)

    @property
    def pictures(self) -> list[Inline]:
        """The pictures and the icons that it shows."""
        return [each for block in self.walk() for each in block.content if each.kind in ("picture", "icon")]


class OwnBook(NamedTuple):
    """What the rulebook and `ask` are made from, for a game that only its designer has put into words."""

    prose: Prose | None  # None if the deck has no rules file.
    cards: Sequence[IndexEntry]

    @property
    def all_cards(self) -> list[Card]:
        return [entry.card for entry in self.cards]


def anchor(title: str) -> str:
    """What a link calls a heading. Its case, accents and punctuation make no difference."""
    return "-".join(re.findall(r"[^\W_]+", fold(title).replace("'", "")))


def icon_word(name: str) -> str:
    """What stands for an icon in plain text, as [heart] does for mdi-heart and for icons/heart.png."""
    stem = re.sub(r"^(.*[/\\]|mdi-|rpg-|emoji:)|\.\w+$", "", name)
    return f"[{stem}]"


def _words_of(inline: Inline) -> str:
    if inline.kind == "icon":
        return icon_word(inline.name)
    if inline.kind == "card":
        return inline.text or inline.name
    return " " if inline.kind == "break" else inline.text
