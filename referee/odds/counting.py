"""Exact chances, found by counting hands: the multivariate hypergeometric distribution.

The sorts that a condition names cut a pile into cells, each of the cards that are of just the same sorts. The cells do
not overlap though the sorts may, so the ways to draw from each can be multiplied.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import comb

from referee.core import limits
from referee.core.decks import CardPile
from referee.odds.conditions import Cards, Condition

Cell = tuple[bool, ...]  # Whether its cards are of each sort.
Tally = tuple[int, ...]  # How many of each sort have been drawn, up to the count that is enough.
Ways = Counter[int]  # The number of different hands, by how many cards they hold.

_STEPS_TO_A_TALLY = 10  # Making a tally takes about as long as so many multiplications.


def chance_of_exactly(count: int, copies: int, size: int, drawn: int) -> Fraction:
    """The chance of drawing just `count` of some `copies`, when `drawn` cards are taken from a pile of `size`."""
    if count > drawn:
        return Fraction(0)
    return Fraction(comb(copies, count) * comb(size - copies, drawn - count), comb(size, drawn))


def chance_of_at_least(count: int, copies: int, size: int, drawn: int) -> Fraction:
    """The chance of drawing `count` or more of some `copies`, when `drawn` cards are taken from a pile of `size`."""
    return Fraction(1) - sum(chance_of_exactly(fewer, copies, size, drawn) for fewer in range(count))


def chances(condition: Condition, pile: CardPile, draws: Sequence[int]) -> dict[int, Fraction]:
    """The chance that a condition is met, for each number of cards in `draws`. Raises UserError past the limit."""
    enough: dict[Cards, int] = {}
    for count in condition.counts():
        enough[count.sort.cards] = max(enough.get(count.sort.cards, 0), count.amount.enough)
    cells = _cells(pile, list(enough))
    unnamed = cells.pop((False,) * len(enough), 0)
    meeting = Ways()
    for tally, ways in _hands(cells, tuple(enough.values()), max(draws)).items():
        if condition.holds(dict(zip(enough, tally, strict=True))):
            meeting.update(ways)
    return {drawn: Fraction(_filled_up(meeting, unnamed, drawn), comb(pile.size, drawn)) for drawn in draws}


def _cells(pile: CardPile, sorts: Sequence[Cards]) -> Counter[Cell]:
    """The number of copies in each cell."""
    cells = Counter[Cell]()
    for card in pile.cards:
        cells[tuple(card in sort for sort in sorts)] += card.copies
    return cells


def _hands(cells: Mapping[Cell, int], enough: Tally, most_drawn: int) -> dict[Tally, Ways]:
    """Count the hands that can be made from some cells alone, by their tallies."""
    hands = {(0,) * len(enough): Ways({0: 1})}
    steps = 0
    for cell, copies in cells.items():
        choices = [comb(copies, taken) for taken in range(min(copies, most_drawn) + 1)]
        steps += len(choices) * sum(len(ways) + _STEPS_TO_A_TALLY for ways in hands.values())
        limits.COUNTING.check(steps)
        hands = _with_cell(hands, cell, choices, enough, most_drawn)
    return hands


def _with_cell(
    hands: Mapping[Tally, Ways], cell: Cell, choices: Sequence[int], enough: Tally, most_drawn: int
) -> dict[Tally, Ways]:
    """Add each number of a cell's cards to each hand. `choices` are the ways to take 0, 1, 2 and so on of them."""
    larger: dict[Tally, Ways] = {}
    for tally, ways in hands.items():
        room = most_drawn - min(ways)
        for taken, choice in enumerate(choices[: room + 1]):
            larger_ways = larger.setdefault(_raised(tally, cell, taken, enough), Ways())
            for held, count in ways.items():
                if held + taken <= most_drawn:
                    larger_ways[held + taken] += count * choice
    return larger


def _raised(tally: Tally, cell: Cell, taken: int, enough: Tally) -> Tally:
    sorts = zip(tally, cell, enough, strict=True)
    return tuple(min(count + taken, most) if is_of_sort else count for count, is_of_sort, most in sorts)


def _filled_up(ways: Ways, unnamed: int, drawn: int) -> int:
    """The number of hands of `drawn` cards, when those of `ways` are filled up with cards of no named sort."""
    return sum(count * comb(unnamed, drawn - held) for held, count in ways.items() if held <= drawn)
