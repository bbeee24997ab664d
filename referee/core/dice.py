"""Fizzle dice: a chance as a set of sums of two dice (F1 to F4)."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations

SUMS = range(2, 13)
PAIRS = {total: tuple((a, total - a) for a in range(1, 7) if 1 <= total - a <= 6) for total in SUMS}
WAYS = {total: len(pairs) for total, pairs in PAIRS.items()}
ALL_WAYS = 36


def ways_of(sums: Iterable[int]) -> int:
    return sum(WAYS[total] for total in sums)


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
