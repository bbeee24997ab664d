"""Worked examples for a rulebook. The engine plays them, so they cannot be wrong."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import accumulate
from typing import Any, Generic, NamedTuple, TypeVar

from referee.core.engine import Event, Move, Setup, State, Wait
from referee.core.narrator import Narrator
from referee.core.rules import Voice
from referee.core.words import _

StateT = TypeVar("StateT", bound=State[Any])


class Beat(NamedTuple):
    """A stretch of an example, such as a turn."""

    events: Sequence[Event]
    view: Any  # The game's own, as an onlooker has it afterwards.
    narrator: Narrator

    @property
    def told(self) -> Sequence[str]:
        return self.narrator.news(self.events)

    @property
    def working(self) -> Sequence[str]:
        """The arithmetic, without the steps that only tell again what happened."""
        told = " ".join(self.told)
        return [line for line in self.narrator.working(self.events) if line.rpartition("(")[0].strip() not in told]

    def first(self, kind: str) -> Event | None:
        """By the name of its class, which is all that a template has."""
        return next((event for event in self.events if type(event).__name__ == kind), None)


@dataclass(frozen=True)
class Example:
    players: Sequence[str]
    opening: Beat
    beats: Sequence[Beat]
    traditional: bool = False  # It is, card for card, the one that the game was first taught with.


def example_setup() -> Setup:
    return Setup((_("Ann"), _("Bob")), physical=False)


class Demonstration(Generic[StateT]):
    """Plays a dealt game for show. Its chance comes from a hash, so a book is the same on every machine."""

    def __init__(self, state: StateT, voice: Voice[Any], seed: int) -> None:
        self.state, self._narrator = state, Narrator(voice, state.setup.players)
        self._seed, self._draws = seed, 0
        self.events: list[Event] = []
        self._beats: list[Beat] = []
        state.events = self.events

    def pick(self, moves: Sequence[Move]) -> Move:
        """By their odds, if they are outcomes of chance."""
        self._draws += 1
        totals = list(accumulate(map(self.state.ways, moves)))
        number = int.from_bytes(sha256(f"{self._seed} {self._draws}".encode()).digest())
        return moves[bisect(totals, number % totals[-1])]

    def make(self, move: Move) -> None:
        """Then deal and roll, up to the next choice."""
        self.state.apply(move)
        while (pending := self.state.pending()) and pending.kind is Wait.CHANCE and pending.seat is not None:
            self.state.apply(self.pick(self.state.moves()))

    def end_beat(self, keep: int = 0, view: object = None) -> None:
        """`keep` of the last events belong to the next beat. `view` is then the one from before them."""
        told = len(self.events) - keep
        self._beats.append(Beat(self.events[:told], view or self.state.view(None), self._narrator))
        del self.events[:told]

    def example(self, traditional: bool = False) -> Example:
        return Example(self.state.setup.players, self._beats[0], self._beats[1:], traditional)
