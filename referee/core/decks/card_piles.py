"""A deck's cards in the one form that every game can give: piles of named cards, with a value in each column."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from referee.core.text import Span, Text, current_language, in_english, pgettext

# By column. A card may have several values in one, as a quick trick is also a trick. The first is the one to chart.
Values: TypeAlias = Mapping[Text, tuple[Text, ...]]


@dataclass(frozen=True, slots=True, eq=False)
class PileCard:
    """The copies of one design that are in one pile."""

    id: str
    name: Text
    copies: int
    values: Values = field(default_factory=dict)
    unprinted: Values = field(default_factory=dict)  # These can be asked about, but are never charted.
    if_absent: str = ""  # How to get some, if it has no copies.


@dataclass(frozen=True, slots=True, eq=False)
class CardPile:
    """Cards that are kept together. Each printed copy is in exactly one of a deck's piles."""

    name: Text
    cards: tuple[PileCard, ...]
    hand: int | None = None  # How many of them a player starts with, if the rules say.
    is_shuffled: bool = True  # Otherwise nobody draws from it, as with the cards of a shop.
    note: str = ""  # A sentence that anyone who is given its odds should read.

    @property
    def size(self) -> int:
        """How many cards it holds, counting copies."""
        return sum(card.copies for card in self.cards)


def bilingual(words: Callable[[], str]) -> Text:
    """Our own words in the reader's language, and also in English, in which questions are typed."""
    with in_english():
        english = words()
    return Text((("", (Span(english),)), (current_language(), (Span(words()),))))


def numeral(value: int) -> tuple[Text]:
    """A number as a card's only value in a column."""
    return (Text.of(str(value)),)


def type_column() -> Text:
    """The column that holds a card's type."""
    return bilingual(lambda: pgettext("a column", "type"))


def cost_column() -> Text:
    """The column that holds a card's cost."""
    return bilingual(lambda: pgettext("a column", "cost"))


def color_column() -> Text:
    """The column that holds a card's colour."""
    return bilingual(lambda: pgettext("a column", "colour"))
