"""What drawing a card does to the chance of winning: a least-squares fit, kept as sums of products."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import sqrt

from referee.balance.estimates import FEWEST, Estimate, around
from referee.core.strategy import Holding

Groups = Mapping[str, Mapping[str, int]]  # A tally's sums, under all but the last word of their keys.
_Mix = list[Fraction]  # So much of each of the measures.
_MEASURES = ("hands", "drawn", "won", "copies")


def count_cards(tally: defaultdict[str, int], holdings: Sequence[Holding], winners: Sequence[int]) -> None:
    """Of one game: for each hand, and for all the hands that came from one pile taken together."""
    for holding in holdings:
        _count(tally, "hand", [holding], winners)
        for card in holding.played:
            tally[f"hand {holding.pile} {card} played"] += 1
    for pile in {holding.pile for holding in holdings}:
        _count(tally, "table", [holding for holding in holdings if holding.pile == pile], winners)


def _count(tally: defaultdict[str, int], scope: str, holdings: Sequence[Holding], winners: Sequence[int]) -> None:
    key, cards = f"{scope} {holdings[0].pile}", Counter(card for holding in holdings for card in holding.drawn)
    hands, drawn, won = amounts = len(holdings), cards.total(), sum(holding.seat in winners for holding in holdings)
    for row, amount in enumerate(amounts):
        for column in range(row + 1):
            tally[f"{key} {_MEASURES[row]}-{_MEASURES[column]}"] += amount * amounts[column]
    for card, copies in cards.items():
        tally[f"{key} {card} copies-hands"] += copies * hands
        tally[f"{key} {card} copies-drawn"] += copies * drawn
        tally[f"{key} {card} copies-won"] += copies * won
        tally[f"{key} {card} copies-copies"] += copies * copies


class _Products:
    def __init__(self, groups: Groups, scope: str, pile: str, card: str) -> None:
        sums = {**groups.get(f"{scope} {pile}", {}), **groups.get(f"{scope} {pile} {card}", {})}
        self._sums = [
            (row, column, sums.get(f"{_MEASURES[max(row, column)]}-{_MEASURES[min(row, column)]}", 0))
            for row in range(len(_MEASURES))
            for column in range(len(_MEASURES))
        ]

    def of(self, one: _Mix, other: _Mix) -> Fraction:
        return sum((one[row] * other[column] * total for row, column, total in self._sums), Fraction())

    def unexplained(self, mix: _Mix, *causes: _Mix) -> _Mix:
        """What is left of a mix after a fit to some others, which must be at right angles to each other."""
        for cause in causes:
            if size := self.of(cause, cause):
                slope = self.of(mix, cause) / size
                mix = [own - slope * part for own, part in zip(mix, cause, strict=True)]
        return mix


def card_effect(groups: Groups, pile: str, card: str) -> Estimate | None:
    """Of one more copy, in place of another card. None if the cases cannot tell.

    The fit also has the number of cards drawn, since any card is seen more often in long games.
    """
    hand, table = (_Products(groups, scope, pile, card) for scope in ("hand", "table"))
    one, drawn, won, copies = ([Fraction(each == name) for each in _MEASURES] for name in _MEASURES)
    drawn = hand.unexplained(drawn, one)
    copies = hand.unexplained(copies, one, drawn)
    hands, spread = hand.of(one, one), hand.of(copies, copies)
    if hands < FEWEST or spread < 1:
        return None
    miss = hand.unexplained(won, one, drawn, copies)
    own = spread * hand.of(miss, miss) / (hands - 3)
    # Hands from one pile are not separate cases: what one draws the others cannot, and only one wins (Moulton).
    pairs, *shared = (table.of(mix, mix) - hand.of(mix, mix) for mix in (one, copies, miss))
    variance = own + (max(Fraction(), shared[0] * shared[1] / pairs) if pairs else 0)
    return around(
        float(hand.of(copies, won) / spread), sqrt(variance) / spread, groups[f"hand {pile} {card}"]["copies-hands"]
    )
