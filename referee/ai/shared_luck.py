"""Chance that stays the same when choices differ, so that two ways to play can be compared on equal luck."""

from collections.abc import Callable
from typing import Any

from referee.core.engine import Move, Pending, RandomSource, State

Sort = tuple[str, int | None]  # What is drawn or rolled, and for whom.


class SharedLuck:
    """Common random numbers: a seat's nth roll or draw uses the same one in every `run`."""

    def __init__(self, random: RandomSource) -> None:
        self.random = random
        self._numbers: dict[Sort, list[float]] = {}

    def run(self) -> Callable[[State[Any], Pending], Move]:
        """Start one game on this luck. Returns the function that gives each of its chance outcomes."""
        used: dict[Sort, int] = {}

        def outcome(state: State[Any], pending: Pending) -> Move:
            sort = (pending.what, pending.seat)
            numbers, place = self._numbers.setdefault(sort, []), used.get(sort, 0)
            if place == len(numbers):
                numbers.append(self.random())
            used[sort] = place + 1
            return state.sample_outcome(numbers[place])

        return outcome
