"""Trying moves on a copy of a state."""

from collections.abc import Iterable
from typing import Generic

from referee.core.engine.corrections import apply_move
from referee.core.engine.events import Event
from referee.core.engine.moves import Move
from referee.core.engine.state import StateT


class Trial(Generic[StateT]):
    """A copy of a state, with the moves that have been made on it and their events."""

    def __init__(self, state: StateT, plan: Iterable[Move] = ()) -> None:
        """The moves of `plan` are known to be legal, and are made at once."""
        self.state = state.copy()
        self.moves = list(plan)
        self.events: list[Event] = []
        self.state.events = self.events
        for move in self.moves:
            self.state.apply_unchecked(move)

    def apply(self, move: Move) -> None:
        """Check and make one more move. Raises UserError if it is refused."""
        apply_move(self.state, move)
        self.moves.append(move)
