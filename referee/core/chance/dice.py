"""Dice of any number and size, and their odds."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, product


@dataclass(frozen=True)
class Dice:
    """Some like dice that are rolled together and added up. `Dice(3, 6)` is 3d6."""

    count: int
    sides: int

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}"

    @cached_property
    def totals(self) -> range:
        return range(self.count, self.count * self.sides + 1)

    @cached_property
    def ways(self) -> Mapping[int, int]:
        """In how many ways the dice can fall for each total, the lowest first."""
        ways = Counter({0: 1})
        for _die in range(self.count):
            before, ways = ways, Counter()
            for total, face in product(before, range(1, self.sides + 1)):
                ways[total + face] += before[total]
        return dict(ways)

    @cached_property
    def all_ways(self) -> int:
        return sum(self.ways.values())

    def ways_of(self, totals: Iterable[int]) -> int:
        """In how many ways the dice can show any of these totals."""
        return sum(self.ways[total] for total in totals)


TWO_DICE = Dice(2, 6)


def weighted_index(weights: Iterable[int], random_number: float) -> int:
    """Pick one of some weights, in proportion to its size, with a random number from 0 up to 1."""
    running_totals = list(accumulate(weights))
    return bisect(running_totals, random_number * running_totals[-1])


def listed_sums(sums: Sequence[int]) -> str:
    """Write rising sums as in "2–4, 6, 7". Three or more in a row become a range."""
    runs: list[list[int]] = []
    for total in sums:
        if runs and total == runs[-1][-1] + 1:
            runs[-1].append(total)
        else:
            runs.append([total])
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)
