"""Chance that stays the same when choices differ, so that two ways to play can be compared on equal luck."""

from collections.abc import Callable
from typing import Any

from referee.core.engine import Move, Pending, State
from referee.core.piles import Lot

Sort = tuple[str, int | None]  # What is drawn or rolled, and for whom.


class Fate:
    """A seat's nth roll or draw has the same lot in every `run`."""

    def __init__(self, lot: Lot) -> None:
        self._lot = lot
        self._lots: dict[Sort, list[float]] = {}

    def run(self) -> Callable[[State[Any], Pending], Move]:
        used: dict[Sort, int] = {}

        def outcome(state: State[Any], pending: Pending) -> Move:
            sort = (pending.what, pending.seat)
            lots, place = self._lots.setdefault(sort, []), used.get(sort, 0)
            if place == len(lots):
                lots.append(self._lot())
            used[sort] = place + 1
            return state.outcome(lots[place])

        return outcome
