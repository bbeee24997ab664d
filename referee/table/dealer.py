"""Seeded chance, for games that the referee deals."""

from collections import Counter
from random import Random
from typing import Any

from referee.core.engine import Move, Pending, State


def deal(state: State[Any], pending: Pending, seed: int, dealt: Counter[str]) -> Move:
    """The next chance outcome, given how many of each sort have been `dealt`.

    The nth roll depends on the seed and on n alone, so taking a move back and making another cannot change the dice.
    Python keeps `random()` the same for a seed in all its versions.
    """
    return state.sample_outcome(Random(f"{seed} {pending.what} {dealt[pending.what]}").random())
