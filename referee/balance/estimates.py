"""Figures with their 95% intervals."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import ceil, floor, hypot, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
FEWEST = 20  # With fewer cases than this, the normal curve says too little.


class Estimate(NamedTuple):
    """A figure, and the ends of its 95% interval."""

    value: float
    low: float
    high: float
    cases: int  # How many observations it rests on.

    @property
    def margin(self) -> float:
        """Half the width of the interval."""
        return (self.high - self.low) / 2

    def differs_from(self, usual: float, among: int = 1) -> bool:
        """Whether the figure differs from `usual` by more than chance would show one time in twenty.

        `among` is how many figures are tested together, for Bonferroni's correction.
        """
        margin = self.value - self.low if self.value > usual else self.high - self.value
        stretch = NormalDist().inv_cdf(1 - 0.025 / max(1, among)) / _Z
        return self.cases >= FEWEST and abs(self.value - usual) > margin * stretch

    def is_outside(self, low: float, high: float, among: int = 1) -> bool:
        """Whether the figure is outside a range, and by `differs_from` is at least in the outer half of it."""
        middle = (low + high) / 2
        nearer_end = low if self.value < middle else high
        return not low <= self.value <= high and self.differs_from((middle + nearer_end) / 2, among)


def share(part: int, whole: int) -> Estimate:
    """Estimate a proportion, with Wilson's interval, which holds near 0 and 1 too."""
    if not whole:
        return Estimate(0, 0, 1, 0)
    value = part / whole
    weight = _Z**2 / whole
    middle = (value + weight / 2) / (1 + weight)
    margin = sqrt(weight * value * (1 - value) + weight**2 / 4) / (1 + weight)
    return Estimate(value, max(0, middle - margin), min(1, middle + margin), whole)


def median(counts: Mapping[int, int]) -> Estimate:
    """Estimate the median of whole numbers, given how often each came up. The interval is by rank."""
    values = sorted(counts)
    if not values:
        return Estimate(0, 0, 0, 0)
    ranks = list(accumulate(counts[value] for value in values))
    count = ranks[-1]
    margin = _Z * sqrt(count) / 2

    def at(rank: int) -> int:
        return values[bisect_left(ranks, min(count, max(1, rank)))]

    middle = (at((count + 1) // 2) + at(count // 2 + 1)) / 2
    return Estimate(middle, at(floor(count / 2 - margin)), at(ceil(count / 2 + 1 + margin)), count)


def mean(count: int, total: float, squares: float) -> Estimate:
    """Estimate a mean, from the number of values, their sum, and the sum of their squares."""
    value = total / max(1, count)
    variance = max(0, squares - total * value) / max(1, count - 1)
    return around(value, sqrt(variance / max(1, count)), count)


def around(value: float, standard_error: float, cases: int) -> Estimate:
    """A value with the normal interval for its standard error."""
    return Estimate(value, value - _Z * standard_error, value + _Z * standard_error, cases)


def pooled(estimates: Sequence[Estimate]) -> Estimate:
    """One estimate from independent ones of the same figure. Each counts by how narrow its interval is."""
    weights = [(_Z / max(each.margin, 5e-10)) ** 2 for each in estimates]
    value = fmean([each.value for each in estimates], weights)
    return around(value, 1 / sqrt(sum(weights)), sum(each.cases for each in estimates))


def difference(after: Estimate, before: Estimate) -> Estimate:
    """Estimate the change between two figures, as if they were independent.

    Figures from the same deals go together, which leaves this interval a little wide.
    """
    error = hypot(after.high - after.value, before.high - before.value) / _Z
    return around(after.value - before.value, error, min(after.cases, before.cases))
