"""Where the referee deals, one tap can settle many turns. They are shown one at a time."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from referee.core.decisions import MoveLine
from referee.core.engine import Move, PendingKind, State, Trial

NEXT_FRAME = MoveLine("next", ())


class PlaybackFrame(NamedTuple):
    """A moment in the middle of a step, at which the table is shown for a while."""

    state: State[Any]
    events_shown: int  # How many of the step's events have happened by then.
    turned_by: int | None = None  # A person whose card chance plays next. It waits for them to turn it.


def frames(before: State[Any], moves: Iterable[Move]) -> Iterator[PlaybackFrame]:
    """The table just before each card that chance plays and each new game, if there is news of what went before."""
    trial = Trial(before)
    shown = 0  # Events, as of the last frame.
    for move in moves:
        pending = trial.state.pending()
        earlier = trial.state.copy()
        happened = len(trial.events)
        trial.apply(move)
        if pending is None or pending.kind is not PendingKind.CHANCE:
            continue
        opens = pending.starts_game or any(event.opens_result for event in trial.events[happened:])
        if opens and any(event.is_news for event in trial.events[shown:happened]):
            shown = happened
            turned_by = None if pending.seat in earlier.setup.computers else pending.seat
            yield PlaybackFrame(earlier, happened, turned_by)
