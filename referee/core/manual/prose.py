"""A designer's own rules as data: blocks of styled words, each with its line in the file."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from referee.core.decks import Card
from referee.core.errors import Problem
from referee.core.manual.numbered_rules import IndexEntry
from referee.core.names import card_names
from referee.core.text import _, fold, icon_word, labelled

BlockKind = Literal["heading", "paragraph", "list", "item", "quote", "code", "table", "row", "cell", "divider"]
InlineKind = Literal["words", "code", "break", "icon", "card", "picture"]
_LONGEST_PITCH = 260  # Characters.


class RuleMark(NamedTuple):
    """What makes a list item a numbered rule."""

    id: str  # As in R12.
    is_house_rule: bool  # It no longer says what its author wrote.
    settings: tuple[str, ...]  # The rules that give the numbers and the options which it names.
    is_ending: bool  # It says when the game ends, or who wins.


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
    rule: RuleMark | None = None  # Of an item that the referee reads.

    @property
    def words(self) -> str:
        """Its own words with no styles. An icon or a card is given by its name, and a picture by its caption."""
        return " ".join("".join(map(_words_of, self.content)).split())

    @property
    def is_figure(self) -> bool:
        """Whether it holds cards and pictures, and no words."""
        filled = [each for each in self.content if each.name or each.is_shown or each.text.strip()]
        return bool(filled) and all(each.is_shown for each in filled)

    @property
    def own_text(self) -> str:
        """The words of a list item, without what is nested under it."""
        return " ".join(child.words for child in self.children if child.kind == "paragraph" and not child.is_figure)

    def rows_as_sentences(self) -> Iterator[tuple[str, str]]:
        """Yield each row of a table by its first cell, as a sentence with each cell under its heading."""
        header, *rows = self.children
        for row in rows:
            cells = ((head.words, cell.words) for head, cell in zip(header.children, row.children, strict=True))
            if parts := [labelled(head, cell) if head else cell for head, cell in cells if cell]:
                yield row.children[0].words, _("; ").join(parts).removesuffix(".") + "."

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
    def rules(self) -> dict[str, ProseBlock]:
        """The items that are numbered rules, by their numbers."""
        return {block.rule.id: block for block in self.walk() if block.rule}

    @property
    def cover(self) -> ProseBlock | None:
        """The picture that stands alone under the title, if one does."""
        firsts = self.sections[0].blocks[:1]
        return next((block for block in firsts if [each.kind for each in block.content] == ["picture"]), None)

    @property
    def pitch(self) -> ProseBlock | None:
        """The first paragraph, if it can go on the cover. With no chapters after it, it is a part of the rules."""
        block = next((block for block in self.sections[0].blocks if block is not self.cover), None)
        if block is None or block.kind != "paragraph" or block.is_figure or len(self.sections) == 1:
            return None
        return block if len(block.words) <= _LONGEST_PITCH and not block.words.endswith(":") else None

    @property
    def pictures(self) -> list[Inline]:
        """The pictures and the icons that it shows."""
        return [each for block in self.walk() for each in block.content if each.kind in ("picture", "icon")]


class OwnBook(NamedTuple):
    """What the rulebook and `ask` are made from, for a game that only its designer has put into words."""

    prose: Prose | None  # None if the deck has no rules file.
    cards: Sequence[IndexEntry]
    # The rest is known only of rules that the referee reads.
    language: str = ""  # Of the translation that `prose` is, if it is one.
    faults: Sequence[Problem] = ()  # Why the translation that was wanted is not shown.
    seats: range | None = None
    front_matter: Mapping[str, str] = {}
    lists_cards: bool = True  # Everyone knows the playing cards, so they need no index.
    house_rules: Callable[[], Mapping[str, str]] | None = None  # Those worth offering, each with its label.

    @property
    def all_cards(self) -> list[Card]:
        return [entry.card for entry in self.cards]

    @property
    def pictured_cards(self) -> list[Card]:
        """The cards that the rules show as pictures, in order and each once."""
        figures = [block for block in self.prose.walk() if block.is_figure] if self.prose else []
        shown = (each.name for block in figures for each in block.content if each.kind == "card")
        names = card_names("", self.all_cards)
        cards = (names.matches([name])[0] for name in shown if names.knows([name]))
        return list({card.id: card for card in cards}.values())


def anchor(title: str) -> str:
    """What a link calls a heading. Its case, accents and punctuation make no difference."""
    return "-".join(re.findall(r"[^\W_]+", fold(title).replace("'", "")))


def _words_of(inline: Inline) -> str:
    if inline.kind == "icon":
        return icon_word(inline.name)
    if inline.kind == "card":
        return inline.text or inline.name
    return " " if inline.kind == "break" else inline.text
