"""All that a game supplies in order to be played."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from referee.core.corrections import Wishes
from referee.core.deck import Deck
from referee.core.engine import Event, Move, Setup, State, ViewT
from referee.core.language import Command, Offer
from referee.core.manual import Manual
from referee.core.recap import Ledger
from referee.core.screen import Screen
from referee.core.tactics import Tactics

if TYPE_CHECKING:
    from referee.core.example import Example

DeckT = TypeVar("DeckT", bound=Deck)


class Reason(NamedTuple):
    """One step in the working of a result."""

    text: str
    rule: str


class Score(NamedTuple):
    """A player's part of the scoreboard."""

    headline: str
    details: Sequence[str]  # A line each for what is active.
    gauge: float  # The share of their health that is left.
    face: str = ""
    brief: str = ""  # The details in one line, for a small screen.


class Board(NamedTuple):
    title: str
    scores: Sequence[Score]  # In seat order.


class Hand(NamedTuple):
    """Cards to be laid before a player: a hand, or what they may choose from."""

    title: str
    cards: Sequence[tuple[str, str]]  # Each one's name, and what it does.


class Question(NamedTuple):
    """A house rule that is worth asking about before a match."""

    rule: str
    text: str
    usual: str


class Voice(ABC, Generic[ViewT]):
    """Words a match. It is given events and views, never the state, so it can tell no secret."""

    @abstractmethod
    def tell(self, event: Event) -> str: ...

    @abstractmethod
    def explain(self, event: Event) -> Sequence[Reason]: ...

    @abstractmethod
    def board(self, view: ViewT) -> Board: ...

    @abstractmethod
    def ask(self, view: ViewT) -> str:
        """What an unfinished match waits for, and how to type it."""

    @abstractmethod
    def hands(self, view: ViewT) -> Sequence[Hand]:
        """The cards that the viewer can see and needs to, their own hand last."""

    def caution(self, told: Sequence[Event]) -> str:
        """What a player should agree to before a line with these events is taken. Most lines have nothing."""
        return ""


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[DeckT, ViewT]):
    seats: range
    moves: tuple[type[Move], ...]
    commands: Sequence[Command]
    offers: Callable[[Any, int | None], Iterable[Offer]]  # A state's legal moves, as a speaker would type them.
    start: Callable[[DeckT, Setup], State[ViewT]]
    voice: Callable[[DeckT, Setup], Voice[ViewT]]
    screen: Callable[[DeckT, Setup], Screen[Any, ViewT]]
    summary: Callable[[ViewT, DeckT, Setup], Sequence[dict[str, Any]]]  # Each player's keys in --json.
    manual: Callable[[DeckT], Manual]
    tactics: Callable[[DeckT, Setup], Tactics[Any, ViewT]]
    ledger: Callable[[DeckT], Ledger]
    questions: Callable[[DeckT], Sequence[Question]] = lambda deck: ()
    obstacles: Callable[[DeckT, int], Sequence[str]] = lambda deck, players: ()  # Why so many cannot play this deck.
    examples: Callable[[DeckT], Mapping[str, "Example"]] = lambda deck: {}  # By their names in its rulebook.
    automatic: Callable[[Any, Wishes], Move | None] = lambda state, wishes: None  # A move that nobody is asked for.
