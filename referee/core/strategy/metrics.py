"""What a game tells a simulation: how one game or round went, and what there is to count."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from types import UnionType
from typing import Any, NamedTuple

from referee.core.engine import Move, Plan
from referee.core.strategy.tactics import Handicap

MovesMade = Sequence[tuple[int | None, Move]]  # Each move, with the seat that was awaited.


class Holding(NamedTuple):
    """What one seat had from one pile."""

    seat: int
    pile: str
    drawn: Sequence[str]
    played: Sequence[str]


class GameRecord(NamedTuple):
    """How one game or round of a match went."""

    winners: Sequence[int]
    first: int  # The seat that moved first.
    length: int
    ending: str
    holdings: Sequence[Holding]
    picks: Sequence[str] = ()  # What was declared or bought.
    used: Collection[str] = ()  # Which of `Metrics.parts` came into play.


class MeasuredPile(NamedTuple):
    """A pile whose cards a simulation measures."""

    name: str
    cards: Mapping[str, str]  # Their names, by id.


class Market(NamedTuple):
    """The cards that players buy or pick. Good players pick good cards, so these are measured by an experiment."""

    cards: Mapping[str, str]  # Their names, by id.
    # Given the state, a seat and its plan: each card that it could pick in its place, if that plan picks one.
    alternatives: Callable[[Any, int, Plan], Mapping[str, Plan]]
    price_name: str = ""  # Of the column that is paid, if one is.
    prices: Mapping[str, int] | None = None


class GamePart(NamedTuple):
    """A rule or a card that may never come into play."""

    name: str
    card: str = ""  # Its id, if it is a card or a sentence of one.
    is_sentence: bool = False


class StartingChoice(NamedTuple):
    """Something that a player brings to a match, such as a list."""

    name: str
    move: Callable[[int], Move]  # Given the seat.


@dataclass(frozen=True, kw_only=True)
class Metrics:
    """What a simulation counts in a game. Each mapping is by id, and its names are in the reader's language."""

    record: Callable[[Any, MovesMade], GameRecord]  # Given the state as the game ended.
    in_rounds: bool = False  # The parts of a match are called rounds, and not games.
    unit: str  # Of a length, in the plural.
    endings: Mapping[str, str]
    piles: Mapping[str, MeasuredPile]
    market: Market | None = None
    parts: Mapping[str, GamePart] = field(default_factory=dict)
    by_hand: Collection[str] = ()  # The cards whose texts a simulation skips.
    is_cooperative: bool = False
    standing: Callable[[Any, int], float] | None = None  # A seat's score in a state, by which it is ahead or behind.
    watch: Callable[[Any], None] = lambda state: None  # Has a new match keep what `record` needs.
    picks_title: str = ""
    if_endless: str = ""  # What to look at when matches do not end, if that is not damage and health.
    picks: Mapping[str, str] = field(default_factory=dict)
    starting_choices: Mapping[str, StartingChoice] = field(default_factory=dict)
    handicaps: Mapping[str, Handicap] = field(default_factory=dict)


def cards_moved(made: MovesMade, kind: type | UnionType, seat: int, field: str = "card") -> list[str]:
    """The cards that a seat's moves of some kind named, in order. A move that names no seat is the awaited one's."""
    own = (move for awaited, move in made if isinstance(move, kind) and getattr(move, "seat", awaited) == seat)
    return [getattr(move, field) for move in own]
