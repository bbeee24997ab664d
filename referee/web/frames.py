"""Where the referee deals, one tap can settle many turns. They are shown one at a time."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from referee.core import corrections
from referee.core.engine import Event, First, Move, State, Wait
from referee.core.menus import Answer

NEXT_FRAME = Answer("next", ())


class Frame(NamedTuple):
    state: State[Any]
    told: int  # How many of the step's events have happened by then.
    turner: int | None = None  # A person whose card chance plays next. It waits for them to turn it.


def frames(before: State[Any], moves: Iterable[Move]) -> Iterator[Frame]:
    """The table just before each card that chance plays and each new game, if there is news of what went before."""
    state, events, cut = before.copy(), list[Event](), 0
    state.events = events
    for move in moves:
        pending, earlier, told = state.pending(), state.copy(), len(events)
        corrections.make(state, move)
        opens = isinstance(move, First) or any(event.opens_result for event in events[told:])
        if pending and pending.kind is Wait.CHANCE and opens and any(map(is_news, events[cut:told])):
            cut = told
            yield Frame(earlier, told, None if pending.seat in state.setup.computers else pending.seat)


def is_news(event: Event) -> bool:
    return event.visible_to(None) and not event.routine
