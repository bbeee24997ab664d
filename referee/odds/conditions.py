"""What a question asks of the cards that are drawn."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum
from typing import NamedTuple, TypeAlias

from referee.core.decks import PileCard
from referee.core.text import N_, _, decimal, one_of


class Relation(Enum):
    """How an amount is bounded. Each value is its wording."""

    EXACTLY = N_("exactly {number}")
    AT_LEAST = N_("at least {number}")
    AT_MOST = N_("at most {number}")
    MORE_THAN = N_("more than {number}")
    LESS_THAN = N_("less than {number}")
    BETWEEN = N_("{fewest} to {most}")


class Amount(NamedTuple):
    """The numbers that will do, as a count of cards or as a value in a column."""

    relation: Relation
    numbers: tuple[Decimal, ...]  # Sorted. EXACTLY has one for each choice, and BETWEEN its two ends.

    def allows(self, value: Decimal | int) -> bool:
        low, high = self.numbers[0], self.numbers[-1]
        match self.relation:
            case Relation.EXACTLY:
                return value in self.numbers
            case Relation.AT_LEAST:
                return value >= low
            case Relation.AT_MOST:
                return value <= low
            case Relation.MORE_THAN:
                return value > low
            case Relation.LESS_THAN:
                return value < low
            case Relation.BETWEEN:
                return low <= value <= high

    @property
    def enough(self) -> int:
        """The count from which one more card makes no difference."""
        highest = int(self.numbers[-1])
        return highest if self.relation in (Relation.AT_LEAST, Relation.LESS_THAN) else highest + 1

    def __str__(self) -> str:
        numbers = [decimal(str(each)) for each in self.numbers]
        return _(self.relation.value).format(number=one_of(numbers), fewest=numbers[0], most=numbers[-1])


NONE = Amount(Relation.EXACTLY, (Decimal(0),))
SOME = Amount(Relation.AT_LEAST, (Decimal(1),))
Cards: TypeAlias = frozenset[PileCard]


class CardSort(NamedTuple):
    """The cards that some words name, in all of a deck's piles."""

    cards: Cards
    meaning: str  # What the words were taken to mean, as in "type Ship".
    notes: tuple[str, ...] = ()
    typed: str = ""
    doubt: str = ""  # The error to raise, if one of its words could mean other cards too.
    is_choice: bool = False  # Its meaning has an "or", and so needs brackets inside another.


@dataclass(frozen=True, slots=True)
class CountOfSort:
    """The condition that so many of the drawn cards are of a sort."""

    amount: Amount
    sort: CardSort
    ruling: str = ""  # How words that could be meant in two ways were taken.

    def holds(self, drawn: Mapping[Cards, int]) -> bool:
        """Whether it is met, given how many cards of each sort were drawn."""
        return self.amount.allows(drawn[self.sort.cards])

    def counts(self) -> Iterator["CountOfSort"]:
        yield self

    def __str__(self) -> str:
        message = _("no {cards}") if self.amount == NONE else _("{amount} {cards}")
        cards = self.sort.typed
        if cards[:1].isdigit():  # Or it would run into the amount, as in "at least 1 7".
            cards = f'"{cards}"'
        return message.format(amount=self.amount, cards=cards)


@dataclass(frozen=True, slots=True)
class Joined:
    """Conditions that are joined by "and", or else by "or"."""

    parts: tuple["Condition", ...]
    needs_all: bool

    def holds(self, drawn: Mapping[Cards, int]) -> bool:
        """Whether it is met, given how many cards of each sort were drawn."""
        met = (part.holds(drawn) for part in self.parts)
        return all(met) if self.needs_all else any(met)

    def counts(self) -> Iterator[CountOfSort]:
        for part in self.parts:
            yield from part.counts()

    def __str__(self) -> str:
        pattern = _("{first} and {last}") if self.needs_all else _("{first} or {last}")
        said, *others = (f"({part})" if isinstance(part, Joined) else str(part) for part in self.parts)
        for other in others:
            said = pattern.format(first=said, last=other)
        return said


Condition: TypeAlias = CountOfSort | Joined


def sorts_in(condition: Condition) -> list[CardSort]:
    """The different sorts of card that a condition counts, in the order that it names them."""
    by_cards: dict[tuple[Cards, str], CardSort] = {}
    for count in condition.counts():
        by_cards.setdefault((count.sort.cards, count.sort.meaning), count.sort)
    return list(by_cards.values())
