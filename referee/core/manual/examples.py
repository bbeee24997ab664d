"""Worked examples for a rulebook. The engine plays them, so they cannot be wrong."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import accumulate
from typing import Any, Generic, NamedTuple

from referee.core.display import Narration, Narrator
from referee.core.engine import Event, Move, PendingKind, Setup, StateT
from referee.core.text import _


class ExampleStep(NamedTuple):
    """A stretch of an example, such as a turn."""

    events: Sequence[Event]
    view: Any  # The game's own, as an onlooker has it afterwards.
    narrator: Narrator

    @property
    def told(self) -> Sequence[str]:
        return self.narrator.news(self.events)

    @property
    def working(self) -> Sequence[str]:
        """The step's arithmetic, without the lines that only tell again what happened."""
        told = " ".join(self.told)
        return [line for line in self.narrator.explain(self.events) if line.rpartition("(")[0].strip() not in told]

    def first(self, kind: str) -> Event | None:
        """The step's first event of a kind, named by its class, which is all that a template has."""
        return next((event for event in self.events if type(event).__name__ == kind), None)


@dataclass(frozen=True)
class Example:
    """A short game, told in steps."""

    players: Sequence[str]
    opening: ExampleStep
    steps: Sequence[ExampleStep]
    traditional: bool = False  # It is, card for card, the one that the game was first taught with.


def example_setup() -> Setup:
    return Setup((_("Ann"), _("Bob")), physical=False)


class ExampleGame(Generic[StateT]):
    """Plays a dealt game for show. Its chance comes from a hash, so a book is the same on every machine."""

    def __init__(self, state: StateT, narration: Narration, seed: int) -> None:
        self.state, self._narrator = state, Narrator(narration, state.deck, state.setup)
        self._seed, self._draws = seed, 0
        self.events: list[Event] = []
        self._steps: list[ExampleStep] = []
        state.events = self.events

    def pick(self, moves: Sequence[Move]) -> Move:
        """Pick one of some moves at random, by their weights if they are outcomes of chance."""
        self._draws += 1
        totals = list(accumulate(map(self.state.weight, moves)))
        number = int.from_bytes(sha256(f"{self._seed} {self._draws}".encode()).digest())
        return moves[bisect(totals, number % totals[-1])]

    def play(self, move: Move) -> None:
        """Make a move, and then deal and roll up to the next decision."""
        self.state.apply(move)
        while (pending := self.state.pending()) and pending.kind is PendingKind.CHANCE and not pending.starts_game:
            self.state.apply(self.pick(self.state.legal_moves()))

    def end_step(self, keep: int = 0, view: object = None) -> None:
        """Close the step that is being played.

        The last `keep` events belong to the next step, and `view` is then the one from before them.
        """
        told = len(self.events) - keep
        self._steps.append(ExampleStep(self.events[:told], view or self.state.view(None), self._narrator))
        del self.events[:told]

    def example(self, traditional: bool = False) -> Example:
        return Example(self.state.setup.players, self._steps[0], self._steps[1:], traditional)
