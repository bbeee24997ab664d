"""What a pile is made of: its mix of types, its cost curve, and what a hand from it is likely to hold."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from referee.core.decks import CardPile, PileCard, bilingual, cost_column, type_column
from referee.core.text import Text, _, fold, pgettext
from referee.odds.columns import number_in
from referee.odds.counting import chance_of_at_least

USUAL_HAND = 5  # For a pile whose rules do not say.
_MOST_GROUPS = 12
_LONGEST_GROUP_NAME = 30


class Group(NamedTuple):
    """The cards of a pile that share a value."""

    name: str
    copies: int


class Mix(NamedTuple):
    """How a pile divides by one column, with the largest group first."""

    column: Text
    groups: list[Group]


class HandOdds(NamedTuple):
    """What a hand is likely to hold of one group."""

    name: str
    copies: int
    one_or_more: Fraction
    two_or_more: Fraction
    average: Fraction


class CostCurve(NamedTuple):
    """How many of a pile's cards have each cost."""

    copies: dict[Decimal, int]  # From the lowest cost to the highest.
    others: int  # The copies whose cost is missing, or is no number.

    @property
    def average(self) -> Fraction:
        """The mean cost of the copies that have one."""
        total = sum(Fraction(cost) * copies for cost, copies in self.copies.items())
        return Fraction(total, sum(self.copies.values()))


def every_card(piles: Sequence[CardPile]) -> CardPile:
    """All of a deck's printed cards as one pile."""
    return CardPile(bilingual(lambda: _("All the cards")), tuple(card for pile in piles for card in pile.cards))


def hand_size(pile: CardPile) -> int:
    """How many of a pile's cards make an opening hand."""
    return min(pile.hand or USUAL_HAND, pile.size)


def mix_of(pile: CardPile) -> Mix | None:
    """A pile's mix of types. If it has only one, its mix by the first column of a few words, such as suit or school."""
    if mix := mix_of_types(pile):
        return mix
    cards = [card for card in pile.cards if card.copies]
    for column in dict.fromkeys(column for card in cards for column in card.values):
        values = [card.values[column][0] for card in cards if card.values.get(column)]
        different = set(map(str, values))
        are_words = all(number_in(value) is None and len(str(value)) <= _LONGEST_GROUP_NAME for value in values)
        are_few = 1 < len(different) <= min(_MOST_GROUPS, len(values) - 1)
        if are_words and are_few and 2 * len(values) > len(cards):
            return _mix(pile, column)
    return None


def mix_of_types(pile: CardPile) -> Mix | None:
    """A pile's mix of types. None unless it has several."""
    mix = _mix(pile, type_column())
    return mix if len(mix.groups) > 1 else None


def mix_of_names(pile: CardPile) -> Mix:
    """A pile's commonest cards, for one that has no other mix."""
    names = [(str(card.name), card.copies) for card in pile.cards]
    return Mix(bilingual(lambda: pgettext("a column", "name")), _groups(names))


def cost_curve(pile: CardPile) -> CostCurve | None:
    """A pile's cost curve. None unless its cards have several costs."""
    copies = Counter[Decimal]()
    for card in pile.cards:
        costs = card.values.get(cost_column())
        cost = number_in(costs[0]) if costs else None
        if cost is not None and card.copies:
            copies[cost] += card.copies
    return CostCurve(dict(sorted(copies.items())), pile.size - copies.total()) if len(copies) > 1 else None


def hand_odds(group: Group, pile: CardPile, drawn: int) -> HandOdds:
    """The odds of a group in `drawn` cards from its pile."""
    one, two = (chance_of_at_least(count, group.copies, pile.size, drawn) for count in (1, 2))
    return HandOdds(group.name, group.copies, one, two, Fraction(group.copies * drawn, pile.size))


def _mix(pile: CardPile, column: Text) -> Mix:
    return Mix(column, _groups([(_value_name(card, column), card.copies) for card in pile.cards]))


def _value_name(card: PileCard, column: Text) -> str:
    values = card.values.get(column)
    return (str(values[0]) if values else "") or pgettext("no value in a column", "(none)")


def _groups(named_copies: list[tuple[str, int]]) -> list[Group]:
    """Add up the copies of each name, whatever its case. If there are many, the smallest groups make one."""
    spellings: dict[str, str] = {}
    copies = Counter[str]()
    for name, count in named_copies:
        copies[spellings.setdefault(fold(name), name)] += count
    groups = [Group(name, count) for name, count in copies.most_common() if count]
    if len(groups) <= _MOST_GROUPS:
        return groups
    shown, rest = groups[: _MOST_GROUPS - 1], groups[_MOST_GROUPS - 1 :]
    others = _("(the other {count})").format(count=len(rest))
    return [*shown, Group(others, sum(group.copies for group in rest))]
