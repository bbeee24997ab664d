"""Figures with their 95% intervals."""

from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate
from math import ceil, floor, sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
FEWEST = 20  # With fewer cases than this, the normal curve says too little.


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    cases: int  # That it rests on.

    def differs_from(self, usual: float, among: int = 1) -> bool:
        """Beyond what chance would show, one time in twenty, in any of so many figures (Bonferroni)."""
        reach = self.value - self.low if self.value > usual else self.high - self.value
        stretch = NormalDist().inv_cdf(1 - 0.025 / max(1, among)) / _Z
        return self.cases >= FEWEST and abs(self.value - usual) > reach * stretch


def share(part: int, whole: int) -> Estimate:
    """Wilson's interval, which holds near 0 and 1 too."""
    if not whole:
        return Estimate(0, 0, 1, 0)
    value, weight = part / whole, _Z**2 / whole
    middle = (value + weight / 2) / (1 + weight)
    reach = sqrt(weight * value * (1 - value) + weight**2 / 4) / (1 + weight)
    return Estimate(value, max(0, middle - reach), min(1, middle + reach), whole)


def median(counts: Mapping[int, int]) -> Estimate:
    """Of whole numbers, given how often each came up. The interval is by rank."""
    values = sorted(counts)
    if not values:
        return Estimate(0, 0, 0, 0)
    ranks = list(accumulate(counts[value] for value in values))
    count, reach = ranks[-1], _Z * sqrt(ranks[-1]) / 2

    def at(rank: int) -> int:
        return values[bisect_left(ranks, min(count, max(1, rank)))]

    middle = (at((count + 1) // 2) + at(count // 2 + 1)) / 2
    return Estimate(middle, at(floor(count / 2 - reach)), at(ceil(count / 2 + 1 + reach)), count)


def mean(count: int, total: float, squares: float) -> Estimate:
    value = total / count
    reach = _Z * sqrt(max(0, squares - total * value) / max(1, count - 1) / count)
    return Estimate(value, value - reach, value + reach, count)


def card_effect(pile: Mapping[str, int], card: Mapping[str, int]) -> Estimate | None:
    """What one more copy, in place of another card, does to the chance of winning. None if the cases cannot tell.

    It is the slope of a least-squares fit that also has the number of cards drawn, since any card is seen more often
    in long games.
    """
    if (hands := pile["hands"]) < FEWEST:
        return None

    def spread(product: int, one: int, other: int) -> float:
        return (product * hands - one * other) / hands

    drawn, won, copies = pile["drawn"], pile["won"], card["copies"]
    of_copies, of_wins = spread(card["copies2"], copies, copies), spread(won, won, won)
    together = spread(card["copies-won"], copies, won)
    if of_length := spread(pile["drawn2"], drawn, drawn):
        copies_by_length, wins_by_length = (
            spread(card["copies-drawn"], copies, drawn),
            spread(pile["drawn-won"], drawn, won),
        )
        of_copies -= copies_by_length**2 / of_length
        of_wins -= wins_by_length**2 / of_length
        together -= copies_by_length * wins_by_length / of_length
    if of_copies < 1:
        return None
    slope = together / of_copies
    reach = _Z * sqrt(max(0, of_wins - slope * together) / (hands - 3) / of_copies)
    return Estimate(slope, slope - reach, slope + reach, copies)
