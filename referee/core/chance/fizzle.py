"""Fizzles: an accuracy as the sums of two dice on which it fails (F1 to F4)."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations

from referee.core.chance.dice import TWO_DICE


@dataclass(frozen=True, slots=True)
class Fizzle:
    """The sums on which an attempt of one accuracy fails."""

    accuracy: int
    sums: tuple[int, ...]

    @property
    def hit_sums(self) -> tuple[int, ...]:
        return tuple(total for total in TWO_DICE.totals if total not in self.sums)

    @property
    def ways(self) -> int:
        return TWO_DICE.ways_of(self.sums)

    @property
    def needs_roll(self) -> bool:
        return 0 < self.accuracy < 100

    @property
    def error(self) -> Fraction:
        """How far the real chance is from the wanted one."""
        return abs(Fraction(self.ways, TWO_DICE.all_ways) - Fraction(100 - self.accuracy, 100))


@cache
def closest_fizzle(accuracy: int) -> Fizzle:
    """The fizzle sums that come closest to an accuracy (F3)."""
    if accuracy in (0, 100):
        return Fizzle(accuracy, () if accuracy else tuple(TWO_DICE.totals))
    wanted = Fraction(TWO_DICE.all_ways * (100 - accuracy), 100)
    ways = min(range(1, TWO_DICE.all_ways), key=lambda count: abs(count - wanted))
    # This yields the sets with the fewest sums first, and those in dictionary order.
    sets = (sums for size in range(1, len(TWO_DICE.totals)) for sums in combinations(TWO_DICE.totals, size))
    return Fizzle(accuracy, next(sums for sums in sets if TWO_DICE.ways_of(sums) == ways))
