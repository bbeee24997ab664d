"""Search over hidden information.

Each option is played out in the same imagined worlds, on the same luck, with every seat then following the rules of
thumb. The worse half is dropped after each round, so that the playouts go where the choice is close.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil, log2, sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from referee.ai.shared_luck import SharedLuck
from referee.core.engine import PendingKind, Plan, RandomSource, State
from referee.core.errors import UserError
from referee.core.strategy import RatedPlan, SearchBudget, Tactics

_MOST_MOVES = 400  # In a playout, whatever the deck.
_CHANCE = PendingKind.CHANCE  # Looking a member up is slow, and this is asked at every move.


@dataclass(slots=True)
class Candidate:
    """An option that is still being tried."""

    option: RatedPlan
    results: list[float] = field(default_factory=list)  # Its chance of winning the match, in each world.

    def merit(self, favourite: "Candidate", caution: float) -> float:
        """Its mean lead over the option that looked best, less so many standard errors of that."""
        leads = [own - other for own, other in zip(self.results, favourite.results, strict=False)]
        if len(leads) < 2:
            return 0 if caution or not leads else leads[0]
        return fmean(leads) - (caution * stdev(leads) / sqrt(len(leads)) if caution else 0)


class Playout(NamedTuple):
    """What one playout found, and what it cost."""

    win_chance: float
    effort: int


def play_out(
    tactics: Tactics[Any, Any], world: State[Any], seat: int, plan: Plan, turns: int, luck: SharedLuck
) -> Playout:
    """Play a plan in a world, go on for some turns, and judge the seat's chance of winning. The world is spent."""
    try:
        effort = _play_on(tactics, world, plan, turns, luck)
    except UserError:  # A guess can be one that play would never come to, and from which the rules find no end.
        return Playout(1 / len(world.setup.players), _MOST_MOVES)
    return Playout(tactics.win_chance(world, seat), effort)


def _play_on(tactics: Tactics[Any, Any], world: State[Any], plan: Plan, turns: int, luck: SharedLuck) -> int:
    """Make a plan and play for some turns. Returns the effort that this took."""
    end, chance, effort = (tactics.turn_number(world) or 0) + turns, luck.run(), 0
    for move in plan:
        world.apply_unchecked(move)
    for _move in range(_MOST_MOVES):
        if (pending := world.pending()) is None or pending.starts_game:
            break
        if pending.kind is _CHANCE or pending.seat is None:
            world.apply_chance(chance(pending))
        elif (now := tactics.turn_number(world)) is None or now >= end:
            break
        else:
            effort += tactics.effort(world)
            for move in tactics.playout_plan(world, pending.seat, luck.random):
                world.apply_unchecked(move)
    return effort


def best_of(
    tactics: Tactics[Any, Any],
    view: object,
    seat: int,
    options: Sequence[RatedPlan],
    budget: SearchBudget,
    random: RandomSource,
    is_late: Callable[[], bool],
) -> RatedPlan:
    """The option that does best in playouts. `options` come with the best by rule of thumb first, which wins a tie."""
    candidates = [Candidate(option) for option in options[: budget.options]]
    favourite = candidates[0]
    rounds, effort = ceil(log2(len(candidates))), 0
    for begun in range(1, rounds + 1):
        for _world in range(max(1, budget.playouts // (rounds * len(candidates)))):
            if effort >= budget.effort * begun / rounds or is_late():
                break
            world, luck = tactics.sample_world(view, random), SharedLuck(random)
            for candidate in candidates:
                playout = play_out(tactics, world.copy(), seat, candidate.option.plan, budget.turns, luck)
                candidate.results.append(playout.win_chance)
                effort += playout.effort
        candidates.sort(key=lambda candidate: -sum(candidate.results))
        if begun < rounds:
            candidates = _better_half(candidates, favourite if budget.caution else None)
    best = candidates[0]
    return best.option if not budget.caution or best.merit(favourite, budget.caution) > 0 else favourite.option


def _better_half(best_first: Sequence[Candidate], kept: Candidate | None) -> list[Candidate]:
    """The first half of some candidates. One that is `kept` takes the last place, if it has none."""
    half = list(best_first[: ceil(len(best_first) / 2)])
    return half if kept is None or any(each is kept for each in half) else [*half[:-1], kept]
