"""What a game tells a simulation: how one game or round went, and what there is to count."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from referee.core.engine import Move
from referee.core.tactics import Twist

Made = Sequence[tuple[int | None, Move]]  # Each move, with the seat that was awaited.


class Holding(NamedTuple):
    """What one seat had from one pile."""

    seat: int
    pile: str
    drawn: Sequence[str]
    played: Sequence[str]


class Recap(NamedTuple):
    """One game or round."""

    winner: int | None
    length: int
    ending: str
    holdings: Sequence[Holding]
    picks: Sequence[str] = ()  # What was declared or bought.


class Pile(NamedTuple):
    name: str
    cards: Mapping[str, str]  # Their names, by id.


class Lineup(NamedTuple):
    """Something that a player brings to a match, such as a list."""

    name: str
    move: Callable[[int], Move]  # Given the seat.


@dataclass(frozen=True, kw_only=True)
class Ledger:
    """All is by id, and worded in the reader's language."""

    recap: Callable[[Any, Made], Recap]  # Given the state as the game ended.
    in_rounds: bool = False  # The parts of a match are called rounds, and not games.
    unit: str  # Of a length, in the plural.
    endings: Mapping[str, str]
    piles: Mapping[str, Pile]
    picks_title: str = ""
    picks: Mapping[str, str] = field(default_factory=dict)
    lineups: Mapping[str, Lineup] = field(default_factory=dict)
    twists: Mapping[str, Twist] = field(default_factory=dict)
