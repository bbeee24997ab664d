"""Where the referee deals, one tap can settle many turns. They are shown one at a time."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from referee.core.decisions import MoveLine
from referee.core.engine import Move, PendingKind, State, Trial

NEXT_FRAME = MoveLine("next", ())


class PlaybackFrame(NamedTuple):
    state: State[Any]
    told: int  # How many of the step's events have happened by then.
    turned_by: int | None = None  # A person whose card chance plays next. It waits for them to turn it.


def frames(before: State[Any], moves: Iterable[Move]) -> Iterator[PlaybackFrame]:
    """The table just before each card that chance plays and each new game, if there is news of what went before."""
    trial, shown = Trial(before), 0
    for move in moves:
        pending, earlier, told = trial.state.pending(), trial.state.copy(), len(trial.events)
        trial.apply(move)
        if pending is None or pending.kind is not PendingKind.CHANCE:
            continue
        opens = pending.starts_game or any(event.opens_result for event in trial.events[told:])
        if opens and any(event.is_news for event in trial.events[shown:told]):
            shown = told
            yield PlaybackFrame(earlier, told, None if pending.seat in earlier.setup.computers else pending.seat)
