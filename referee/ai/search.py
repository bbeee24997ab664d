"""Search over hidden information.

Each option is played out in the same imagined worlds, on the same luck, with every seat then following the rules of
thumb. The worse half is dropped after each round, so that the playouts go where the choice is close.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, log2
from typing import Any, NamedTuple

from referee.ai.fate import Fate
from referee.core.engine import State, Wait
from referee.core.piles import Lot
from referee.core.tactics import Option, Plan, Search, Tactics

_MOST_MOVES = 400  # In a playout, whatever the deck.
_CHANCE = Wait.CHANCE  # Looking a member up is slow, and this is asked at every move.


@dataclass(slots=True)
class Trial:
    option: Option
    total: float = 0  # Of its chances of winning the match.


class Playout(NamedTuple):
    prospects: float
    effort: int


def play_out(tactics: Tactics[Any, Any], world: State[Any], seat: int, plan: Plan, turns: int, fate: Fate) -> Playout:
    """A seat's prospects some turns after a plan. The world is spent."""
    end, outcome, effort = (tactics.clock(world) or 0) + turns, fate.run(), 0
    for move in plan:
        world.make(move)
    for _move in range(_MOST_MOVES):
        if (pending := world.pending()) is None or pending.seat is None:
            break
        if pending.kind is _CHANCE:
            world.make(outcome(world, pending))
        elif (now := tactics.clock(world)) is None or now >= end:
            break
        else:
            effort += tactics.effort(world)
            for move in tactics.choice(world, pending.seat):
                world.make(move)
    return Playout(tactics.prospects(world, seat), effort)


def best_of(
    tactics: Tactics[Any, Any],
    view: object,
    seat: int,
    options: Sequence[Option],
    search: Search,
    lot: Lot,
    is_late: Callable[[], bool],
) -> Option:
    """`options` come with the best by rule of thumb first, which wins a tie."""
    trials = [Trial(option) for option in options[: search.options]]
    rounds, effort = ceil(log2(len(trials))), 0
    for begun in range(1, rounds + 1):
        for _world in range(max(1, search.playouts // (rounds * len(trials)))):
            if effort >= search.effort * begun / rounds or is_late():
                break
            world, fate = tactics.imagine(view, lot), Fate(lot)
            for trial in trials:
                playout = play_out(tactics, world.copy(), seat, trial.option.plan, search.turns, fate)
                trial.total += playout.prospects
                effort += playout.effort
        trials.sort(key=lambda trial: -trial.total)
        del trials[ceil(len(trials) / 2) :]
    return trials[0].option
