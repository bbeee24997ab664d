"""The history of a game: one step for each accepted line, with undo and redo."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from referee.core import corrections, limits
from referee.core.corrections import Wishes
from referee.core.engine import Event, First, Move, Pass, Pending, State, Wait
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
    headlines: tuple[Event, ...] = ()  # The public events that best tell what the line itself did.
    is_followed: bool = False  # The referee or a computer has made a move since the line's own.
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
        self.is_followed |= bool(self.moves) and self._is_for_the_referee(pending)
        told = len(self.events)
        corrections.make(self.state, move)
        if not self.is_followed and (headline := next(filter(_is_headline, self.events[told:]), None)):
            self._note_headline(move, headline)
        limits.PILED_UP.check(self.state.piled_up())
        if isinstance(move, First):
            self.game_began_at = len(self.moves)
        self.moves.append(move)
        self.made += 1
        if isinstance(move, corrections.Wish):
            self.wishes[move.seat, move.name] = move.value
        elif pending and pending.kind is Wait.CHANCE:
            self.dealt[pending.what] += 1

    @property
    def public_line(self) -> str:
        """The line, or only its verb if nobody else has been told of it yet, as with the choice of attackers."""
        is_told = any(event.visible_to(None) for event in self.events)
        return self.line if is_told or not self.state.setup.types_passes else _verb_of(self.line)

    def _note_headline(self, move: Move, headline: Event) -> None:
        is_only_passes = not (self.headlines or self.state.setup.types_passes)  # As the line "fight" is.
        if isinstance(move, corrections.Set):
            self.headlines += (headline,)
        elif is_only_passes or not isinstance(move, Pass):
            self.headlines = (headline,)

    def _is_for_the_referee(self, pending: Pending | None) -> bool:
        """Whether it is a computer's to answer, or chance that the referee deals."""
        setup = self.state.setup
        if pending is None:
            return False
        return pending.seat in setup.computers or (pending.kind is Wait.CHANCE and not setup.physical)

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


def _is_headline(event: Event) -> bool:
    return event.visible_to(None) and not (event.routine or isinstance(event, corrections.Forced))


def _verb_of(line: str) -> str:
    """With the speaker's name, if the line starts with one."""
    speaker, colon, rest = line.rpartition(": ")
    return speaker + colon + rest.partition(" ")[0]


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
