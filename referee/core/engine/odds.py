"""Every way in which the dice can fall after a move, with its exact chance. It works on copies."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, Generic, NamedTuple

from referee.core.chance import Dice
from referee.core.engine.events import AccuracyRoll, Event
from referee.core.engine.moves import Plan, Roll
from referee.core.engine.state import State, StateT
from referee.core.engine.trial import Trial
from referee.core.errors import UserError
from referee.core.text import _

_MOST_FORKS = 300


class Outcome(NamedTuple, Generic[StateT]):
    """One way that the dice can fall."""

    state: StateT  # Afterwards.
    events: tuple[Event, ...] = ()
    chance: Fraction = Fraction(1)
    rolls: tuple[tuple[int, ...], ...] = ()  # For each roll, the sums that lead this way.


class TooManyRolls(UserError):
    """There are more outcomes than can be worked out while a person waits."""


def awaited_dice(state: State[Any]) -> Dice | None:
    """The dice that must be rolled next, if any."""
    pending = state.pending()
    return pending.dice if pending else None


def outcomes_of(state: StateT, plan: Plan = ()) -> list[Outcome[StateT]]:
    """What some moves lead to, up to the next wait that is not for dice. Raises TooManyRolls."""
    start = Trial(state, plan)
    waiting = [Outcome(start.state, tuple(start.events))]
    finished, forks = [], 0
    while waiting:
        outcome = waiting.pop()
        if dice := awaited_dice(outcome.state):
            forks += 1
            if forks > _MOST_FORKS:
                raise TooManyRolls(_("That takes too many rolls to work out its odds."))
            waiting += reversed(_after_one_roll(outcome, dice))
        else:
            finished.append(outcome)
    return finished


def chances_of(
    outcomes: Sequence[Outcome[StateT]], describe: Callable[[Outcome[StateT]], Iterable[str]]
) -> dict[str, Fraction]:
    """The chance of each claim that `describe` makes of any of the outcomes."""
    chances: dict[str, Fraction] = {}
    for outcome in outcomes:
        for claim in dict.fromkeys(describe(outcome)):
            chances[claim] = chances.get(claim, Fraction()) + outcome.chance
    return chances


def _after_one_roll(before: Outcome[StateT], dice: Dice) -> list[Outcome[StateT]]:
    """The different things that one roll can lead to. Totals with the same events count as one."""
    forks: list[tuple[list[Event], StateT, list[int]]] = []
    for total in dice.totals:
        trial = Trial(before.state, [Roll(total)])
        events = [replace(event, roll=None) if isinstance(event, AccuracyRoll) else event for event in trial.events]
        if alike := next((totals for other, _state, totals in forks if other == events), None):
            alike.append(total)
        else:
            forks.append((events, trial.state, [total]))
    return [
        Outcome(
            after,
            (*before.events, *events),
            before.chance * Fraction(dice.ways_of(totals), dice.all_ways),
            (*before.rolls, tuple(totals)),
        )
        for events, after, totals in forks
    ]
