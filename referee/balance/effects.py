"""What drawing a card does to the chance of winning: a least-squares fit, kept as sums of products."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import sqrt

from referee.balance.estimates import FEWEST, Estimate, around
from referee.core.strategy import Holding

Groups = Mapping[str, Mapping[str, int]]  # A tally's sums, under all but the last word of their keys.
_Mix = list[Fraction]  # A linear combination of the measures: a coefficient for each.
_MEASURES = ("hands", "drawn", "won", "copies")


def count_cards(tally: defaultdict[str, int], holdings: Sequence[Holding], winners: Sequence[int]) -> None:
    """Add one game's sums of products to a tally: for each hand, and for all the hands from one pile together."""
    for holding in holdings:
        _count(tally, "hand", [holding], winners)
        for card in holding.played:
            tally[f"hand {holding.pile} {card} played"] += 1
    for pile in {holding.pile for holding in holdings}:
        _count(tally, "table", [holding for holding in holdings if holding.pile == pile], winners)


def _count(tally: defaultdict[str, int], scope: str, holdings: Sequence[Holding], winners: Sequence[int]) -> None:
    key = f"{scope} {holdings[0].pile}"
    cards = Counter(card for holding in holdings for card in holding.drawn)
    hands = len(holdings)
    drawn = cards.total()
    won = sum(holding.seat in winners for holding in holdings)
    amounts = (hands, drawn, won)
    for row, amount in enumerate(amounts):
        for column in range(row + 1):
            tally[f"{key} {_MEASURES[row]}-{_MEASURES[column]}"] += amount * amounts[column]
    for card, copies in cards.items():
        tally[f"{key} {card} copies-hands"] += copies * hands
        tally[f"{key} {card} copies-drawn"] += copies * drawn
        tally[f"{key} {card} copies-won"] += copies * won
        tally[f"{key} {card} copies-copies"] += copies * copies


class _Products:
    """The sums of products of the measures for one card, which give the inner product of any two mixes."""

    def __init__(self, groups: Groups, scope: str, pile: str, card: str) -> None:
        sums = {**groups.get(f"{scope} {pile}", {}), **groups.get(f"{scope} {pile} {card}", {})}
        self._sums = [
            (row, column, sums.get(f"{_MEASURES[max(row, column)]}-{_MEASURES[min(row, column)]}", 0))
            for row in range(len(_MEASURES))
            for column in range(len(_MEASURES))
        ]

    def of(self, one: _Mix, other: _Mix) -> Fraction:
        """The inner product of two mixes, over all the cases."""
        return sum((one[row] * other[column] * total for row, column, total in self._sums), Fraction())

    def unexplained(self, mix: _Mix, *predictors: _Mix) -> _Mix:
        """The residual of a mix after a fit to some predictors, which must be orthogonal to each other."""
        for predictor in predictors:
            if size := self.of(predictor, predictor):
                slope = self.of(mix, predictor) / size
                mix = [own - slope * part for own, part in zip(mix, predictor, strict=True)]
        return mix


def card_effect(groups: Groups, pile: str, card: str) -> Estimate | None:
    """What drawing one more copy of a card, in place of another card, adds to the chance of winning.

    Returns None if the cases cannot tell. The fit also has the number of cards drawn, since any card is seen more often
    in long games.
    """
    hand, table = (_Products(groups, scope, pile, card) for scope in ("hand", "table"))
    one, drawn, won, copies = map(_only, _MEASURES)
    drawn = hand.unexplained(drawn, one)
    copies = hand.unexplained(copies, one, drawn)
    hands = hand.of(one, one)
    spread = hand.of(copies, copies)
    if hands < FEWEST or spread < 1:
        return None
    residual = hand.unexplained(won, one, drawn, copies)
    variance = spread * hand.of(residual, residual) / (hands - 3)
    # Hands from one pile are not separate cases: what one draws the others cannot, and only one wins (Moulton).
    pairs, shared_copies, shared_residual = (table.of(mix, mix) - hand.of(mix, mix) for mix in (one, copies, residual))
    if pairs:
        variance += max(Fraction(), shared_copies * shared_residual / pairs)
    slope = hand.of(copies, won) / spread
    cases = groups[f"hand {pile} {card}"]["copies-hands"]
    return around(float(slope), sqrt(variance) / spread, cases)


def _only(measure: str) -> _Mix:
    """The mix that is one measure alone."""
    return [Fraction(1 if each == measure else 0) for each in _MEASURES]
