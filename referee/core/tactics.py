"""What a game tells the computer players, which are the same for every game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import exp, inf
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from referee.core.engine import Move, State, ViewT
from referee.core.names import Words
from referee.core.piles import Lot

StateT = TypeVar("StateT", bound=State[Any])
Plan = tuple[Move, ...]  # One player's moves, between which nobody else acts and nothing is learnt.
_FURTHEST_GAME = 6


class Option(NamedTuple):
    worth: float  # By rule of thumb, in a unit of the game's own.
    plan: Plan
    card: str = ""  # The one that it takes from the hand.


class Search(NamedTuple):
    """How `hard` spends its time on a decision."""

    playouts: int
    options: int  # How many of the best it tries.
    turns: int  # How far a playout goes before the position is judged.
    effort: float = inf  # It makes fewer playouts if their `Tactics.effort` would add up to more than this.


class Advice(NamedTuple):
    lines: tuple[str, ...]  # To type.
    reason: str


class Twist(NamedTuple):
    """A handicap or a gift for one player in a simulation, to see what difference it makes."""

    allows: Callable[[Plan], bool] | None = None
    gives: Callable[[Any, int], None] | None = None  # Given the state and the seat, as each game starts.


class Tactics(ABC, Generic[StateT, ViewT]):
    """A game's rules of thumb. They work on a *world*: a dealt state whose secrets have been made up from a view.

    In playouts they play every seat of one world, so `options` must read only what its seat could see.
    """

    slips: ClassVar[float]  # How often `easy` takes any sensible option, and not the best.

    @abstractmethod
    def imagine(self, view: ViewT, lot: Lot, held: Sequence[str] = ()) -> StateT:
        """A world that waits for the same decision. `held` are cards that a real hand is said to have."""

    @abstractmethod
    def options(self, world: StateT, seat: int) -> list[Option]:
        """The sensible ways to answer, the best first. There is always one."""

    @abstractmethod
    def prospects(self, world: StateT, seat: int) -> float:
        """A seat's chance of winning the match, judged by the look of things."""

    @abstractmethod
    def search(self, world: StateT) -> Search:
        """With no playouts, the rule of thumb is as good as a search would be."""

    @abstractmethod
    def clock(self, world: StateT) -> int | None:
        """A number that rises by one a turn. None between games, where a playout stops."""

    @abstractmethod
    def advise(self, world: StateT, seat: int, plan: Plan) -> Advice: ...

    @abstractmethod
    def named(self, words: Words) -> list[str]:
        """The cards that someone says they hold."""

    def could_hold(self, view: ViewT, seat: int, card: str) -> bool:
        """Whether a card can be in a seat's hand at all. It can, unless players have decks of their own."""
        return True

    def choice(self, world: StateT, seat: int) -> Plan:
        """For playouts. A game may find the best option without ranking them all."""
        return self.options(world, seat)[0].plan

    def effort(self, world: StateT) -> int:
        """What a `choice` costs here, in a unit of the game's own. It stands in for time, which no two runs share."""
        return 1


def ranked(options: list[Option]) -> list[Option]:
    options.sort(key=lambda option: -option.worth)
    return options


def discounted(result: float, rounds: float) -> float:
    """A result that is some rounds away. It counts a third as much for each, as the others will not sit still."""
    return float(result / 3**rounds)


def chances(scores: Sequence[float]) -> list[float]:
    """Each player's chance, when a lead of 1 is odds of e to 1."""
    top = max(scores)
    weights = [exp(score - top) for score in scores]
    total = sum(weights)
    return [weight / total for weight in weights]


@lru_cache(maxsize=4096)
def match_chance(leads: tuple[int, ...], games: int, tie_break: float = 0.5) -> float:
    """The chance of most wins, with these leads over the others and some even games to come."""
    if not games:
        return 0 if min(leads) < 0 else tie_break ** leads.count(0)
    games = min(games, _FURTHEST_GAME)
    lost = [tuple(lead - (place == winner) for place, lead in enumerate(leads)) for winner in range(len(leads))]
    outcomes = [tuple(lead + 1 for lead in leads), *lost]
    return sum(match_chance(each, games - 1, tie_break) for each in outcomes) / len(outcomes)
