"""The history of a game: one step for each accepted line, with undo and redo."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from referee.core import corrections, limits
from referee.core.corrections import Wishes
from referee.core.engine import Event, First, Move, State, Wait
from referee.core.errors import UserError
from referee.core.words import _
from referee.table.dealer import deal


@dataclass(slots=True)
class Step:
    """A line and all that followed from it. It works on its own state, so a refused line changes nothing."""

    line: str
    state: State[Any]
    dealt: Counter[str] = field(default_factory=Counter)  # Outcomes of each sort in the game so far.
    wishes: dict[tuple[int, str], int] = field(default_factory=dict)
    made: int = 0  # Moves in the game so far.
    answered_at: int | None = None  # The place among its events at which a computer took over.
    game_began_at: int = 0  # Among its moves.
    moves: list[Move] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.state.events = self.events

    def next(self, line: str) -> "Step":
        return Step(line, self.state.copy(), self.dealt.copy(), self.wishes.copy(), self.made)

    def continued(self) -> "Step":
        """A copy to add more moves to."""
        dealt, wishes = self.dealt.copy(), self.wishes.copy()
        return replace(
            self, state=self.state.copy(), dealt=dealt, wishes=wishes, moves=[*self.moves], events=[*self.events]
        )

    def apply(self, move: Move) -> None:
        pending = self.state.pending()
        if self.answered_at is None and pending and pending.seat in self.state.setup.computers:
            self.answered_at = len(self.events)
        corrections.make(self.state, move)
        limits.PILED_UP.check(self.state.piled_up())
        if isinstance(move, First):
            self.game_began_at = len(self.moves)
        self.moves.append(move)
        self.made += 1
        if isinstance(move, corrections.Wish):
            self.wishes[move.seat, move.name] = move.value
        elif pending and pending.kind is Wait.CHANCE:
            self.dealt[pending.what] += 1

    def go_on(self, seed: int, automatic: Callable[[Any, Wishes], Move | None] | None = None) -> None:
        """Deal and roll as far as the referee can without input, with a game's `automatic` moves if given."""
        setup = self.state.setup
        while pending := self.state.pending():
            limits.MOVES.check(len(self.moves) - self.game_began_at)
            if pending.kind is Wait.CHANCE and (not setup.physical or pending.seat in setup.computers):
                move: Move | None = deal(self.state, pending, seed, self.dealt)
            else:
                move = automatic(self.state, self.wishes) if automatic else None
            if move is None:
                return
            self.apply(move)


class Record:
    def __init__(self, opening: Step) -> None:
        self._done = [opening]
        self._undone: list[Step] = []

    @property
    def last(self) -> Step:
        return self._done[-1]

    def add(self, step: Step) -> None:
        self._done.append(step)
        self._undone.clear()

    def amend(self, step: Step) -> None:
        self._done[-1] = step
        self._undone.clear()

    def to_undo(self) -> Step:
        if self.is_opening:
            raise UserError(_("There is nothing to undo."))
        return self.last

    def to_redo(self) -> Step:
        if not self._undone:
            raise UserError(_("There is nothing to redo."))
        return self._undone[-1]

    def undo(self) -> None:
        self._undone.append(self.to_undo())
        self._done.pop()

    def redo(self) -> None:
        self._done.append(self.to_redo())
        self._undone.pop()

    @property
    def lines(self) -> list[str]:
        return [step.line for step in self._done[1:]]

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def is_opening(self) -> bool:
        return len(self._done) == 1

    def events_backward(self) -> Iterator[Event]:
        """From before the computers' last answer."""
        yield from reversed(self.last.events[: self.last.answered_at])
        yield from (event for step in reversed(self._done[:-1]) for event in reversed(step.events))
