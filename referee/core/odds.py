"""Every way in which the dice can fall after a move, with its exact chance. It works on copies."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, Generic, NamedTuple

from referee.core import dice
from referee.core.engine import Event, Roll, State, Throw, Wait
from referee.core.errors import UserError
from referee.core.tactics import Plan, StateT
from referee.core.words import _

_MOST_FORKS = 300


class Outcome(NamedTuple, Generic[StateT]):
    """One way that the dice can fall."""

    state: StateT  # Afterwards.
    events: tuple[Event, ...] = ()
    chance: Fraction = Fraction(1)
    rolls: tuple[tuple[int, ...], ...] = ()  # For each roll, the sums that lead this way.


class TooManyRolls(UserError):
    """There are more outcomes than can be worked out while a person waits."""


def awaits_dice(state: State[Any]) -> bool:
    pending = state.pending()
    return bool(pending and pending.kind is Wait.CHANCE and state.refusal(Roll(7)) is None)


def outcomes_of(state: StateT, plan: Plan = ()) -> list[Outcome[StateT]]:
    """What some moves lead to, up to the next wait that is not for dice. Raises TooManyRolls."""
    start, events = state.copy(), list[Event]()
    start.events = events
    for move in plan:
        start.make(move)
    waiting, finished, forks = [Outcome(start, tuple(events))], [], 0
    while waiting:
        outcome = waiting.pop()
        if not awaits_dice(outcome.state):
            finished.append(outcome)
        elif (forks := forks + 1) > _MOST_FORKS:
            raise TooManyRolls(_("That takes too many rolls to work out its odds."))
        else:
            waiting += reversed(_after_one_roll(outcome))
    return finished


def chances_of(
    outcomes: Sequence[Outcome[StateT]], describe: Callable[[Outcome[StateT]], Iterable[str]]
) -> dict[str, Fraction]:
    """The chance of each thing that `describe` says of any outcome."""
    chances: dict[str, Fraction] = {}
    for outcome in outcomes:
        for claim in dict.fromkeys(describe(outcome)):
            chances[claim] = chances.get(claim, Fraction()) + outcome.chance
    return chances


def _after_one_roll(before: Outcome[StateT]) -> list[Outcome[StateT]]:
    # Sums that lead to the same events lead to the same state, so one stands for them all.
    forks: list[tuple[list[Event], StateT, list[int]]] = []
    for total in dice.SUMS:
        twin = before.state.copy()
        twin.events = []
        twin.apply(Roll(total))
        events = [replace(event, roll=None) if isinstance(event, Throw) else event for event in twin.events]
        if same := next((sums for other, _state, sums in forks if other == events), None):
            same.append(total)
        else:
            forks.append((events, twin, [total]))
    return [
        Outcome(
            twin,
            (*before.events, *events),
            before.chance * Fraction(dice.ways_of(sums), dice.ALL_WAYS),
            (*before.rolls, tuple(sums)),
        )
        for events, twin, sums in forks
    ]
