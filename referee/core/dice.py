"""Fizzle dice: a chance as a set of sums of two dice (F1 to F4)."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import accumulate, combinations, groupby

SUMS = range(2, 13)
PAIRS = {total: tuple((a, total - a) for a in range(1, 7) if 1 <= total - a <= 6) for total in SUMS}
WAYS = {total: len(pairs) for total, pairs in PAIRS.items()}
ALL_WAYS = 36


def ways_of(sums: Iterable[int]) -> int:
    return sum(WAYS[total] for total in sums)


def drawn(weights: Iterable[int], lot: float) -> int:
    """The place among some weights on which a lot from 0 up to 1 falls."""
    totals = list(accumulate(weights))
    return bisect(totals, lot * totals[-1])


def listed(sums: Sequence[int]) -> str:
    """As in "2–4, 6, 7": three or more in a row become a range."""
    runs = ([total for _index, total in run] for _gap, run in groupby(enumerate(sums), lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


@dataclass(frozen=True, slots=True)
class Fizzle:
    """The sums on which an attempt of one accuracy fails."""

    accuracy: int
    sums: tuple[int, ...]

    @property
    def hit_sums(self) -> tuple[int, ...]:
        return tuple(total for total in SUMS if total not in self.sums)

    @property
    def ways(self) -> int:
        return ways_of(self.sums)

    @property
    def needs_roll(self) -> bool:
        return 0 < self.accuracy < 100

    @property
    def error(self) -> Fraction:
        """How far the real chance is from the wanted one."""
        return abs(Fraction(self.ways, ALL_WAYS) - Fraction(100 - self.accuracy, 100))


@cache
def computed(accuracy: int) -> Fizzle:
    """The fizzle sums that come closest to an accuracy (F3)."""
    if accuracy in (0, 100):
        return Fizzle(accuracy, () if accuracy else tuple(SUMS))
    wanted = Fraction(ALL_WAYS * (100 - accuracy), 100)
    ways = min(range(1, ALL_WAYS), key=lambda count: abs(count - wanted))
    # This yields the sets with the fewest sums first, and those in dictionary order.
    sets = (sums for size in range(1, len(SUMS)) for sums in combinations(SUMS, size))
    return Fizzle(accuracy, next(sums for sums in sets if ways_of(sums) == ways))
