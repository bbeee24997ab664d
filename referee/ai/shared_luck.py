"""Chance that stays the same when choices differ, so that two ways to play can be compared on equal luck."""

from collections.abc import Callable, Iterator
from itertools import count

from referee.core.engine import Pending, RandomSource

Sort = tuple[str, int | None]  # What is drawn or rolled, and for whom.


class SharedLuck:
    """Common random numbers: a seat's nth roll or draw uses the same one in every `run`."""

    def __init__(self, random: RandomSource) -> None:
        self.random = random
        self._numbers: dict[Sort, list[float]] = {}

    def run(self) -> Callable[[Pending], RandomSource]:
        """Start one game on this luck. Returns the function that gives the source for each chance that it awaits."""
        sources: dict[Sort, RandomSource] = {}

        def source_for(pending: Pending) -> RandomSource:
            sort = (pending.what, pending.seat)
            if sort not in sources:
                sources[sort] = self._numbers_for(sort).__next__
            return sources[sort]

        return source_for

    def _numbers_for(self, sort: Sort) -> Iterator[float]:
        numbers = self._numbers.setdefault(sort, [])
        for place in count():
            if place == len(numbers):
                numbers.append(self.random())
            yield numbers[place]
