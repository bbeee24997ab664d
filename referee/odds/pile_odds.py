"""The answer to a question for one pile."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from referee.core.decks import CardPile
from referee.core.text import _
from referee.odds.conditions import CardSort, Condition, sorts_in
from referee.odds.counting import chance_of_exactly, chances
from referee.odds.makeup import HandOdds, hand_odds, mix_of, mix_of_names

_TABLE_OF_DRAWS = (*range(1, 11), 15, 20, 30)


class SortInPile(NamedTuple):
    """The cards of a sort that one pile holds."""

    words: str  # As they were typed.
    meaning: str
    cards: dict[str, int]  # The copies of each name.
    by_count: list[Fraction]  # The chance of drawing exactly 0, 1, 2 and so on. Empty with no number of cards.

    @property
    def copies(self) -> int:
        return sum(self.cards.values())


class PileOdds(NamedTuple):
    """The chances in one pile."""

    pile: CardPile
    drawn: int | None  # None if the question gives no number of cards.
    by_drawn: dict[int, Fraction]  # The chance for that number, or else for each of several.
    sorts: list[SortInPile]
    notes: list[str]

    @property
    def chance(self) -> Fraction | None:
        return None if self.drawn is None else self.by_drawn[self.drawn]


class PileSummary(NamedTuple):
    """What a hand from one pile is likely to hold."""

    pile: CardPile
    drawn: int
    column: str  # That by which its cards are grouped.
    groups: list[HandOdds]


def pile_odds(condition: Condition, pile: CardPile, drawn: int | None) -> PileOdds:
    """Work out a condition's chance in `drawn` cards from a pile, or with None in each of several numbers."""
    sorts = sorts_in(condition)
    draws = _usual_draws(pile) if drawn is None else [drawn]
    counted = [_sort_in_pile(sort, pile, drawn) for sort in sorts]
    return PileOdds(pile, drawn, chances(condition, pile, draws), counted, list(_overlaps(sorts, pile)))


def pile_summary(pile: CardPile, drawn: int) -> PileSummary:
    """Work out the odds of each of a pile's types in `drawn` cards."""
    mix = mix_of(pile) or mix_of_names(pile)
    return PileSummary(pile, drawn, str(mix.column), [hand_odds(group, pile, drawn) for group in mix.groups])


def _usual_draws(pile: CardPile) -> list[int]:
    draws = {*_TABLE_OF_DRAWS, pile.hand or 1}
    return sorted(drawn for drawn in draws if drawn <= pile.size)


def _sort_in_pile(sort: CardSort, pile: CardPile, drawn: int | None) -> SortInPile:
    cards = Counter[str]()
    for card in pile.cards:
        if card in sort.cards and card.copies:
            cards[str(card.name)] += card.copies
    copies = cards.total()
    by_count = []
    if drawn is not None:
        by_count = [chance_of_exactly(count, copies, pile.size, drawn) for count in range(min(copies, drawn) + 1)]
    return SortInPile(sort.typed, sort.meaning, dict(cards), by_count)


def _overlaps(sorts: list[CardSort], pile: CardPile) -> Iterator[str]:
    held = {card for card in pile.cards if card.copies}
    if any(first.cards & second.cards & held for first, second in combinations(sorts, 2)):
        yield _("A card that is of two of these sorts counts for both.")
