"""What a game tells the computer players, which are the same for every game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf
from typing import Any, ClassVar, Generic, NamedTuple

from referee.core.decks import Card
from referee.core.engine import Event, Plan, RandomSource, Setup, StateT, ViewT
from referee.core.names import Words


class RatedPlan(NamedTuple):
    """One way to answer a decision, and how good it looks."""

    worth: float  # By rule of thumb, in a unit of the game's own.
    plan: Plan
    card: str = ""  # The one that it takes from the hand.


class SearchBudget(NamedTuple):
    """How `hard` spends its time on a decision."""

    playouts: int
    options: int  # How many of the best plans it tries.
    turns: int  # How far a playout goes before the position is judged.
    effort: float = inf  # It makes fewer playouts if their `Tactics.effort` would add up to more than this.
    caution: float = 0  # By how many standard errors another plan must beat the one that looks best.


class Handicap(NamedTuple):
    """A limit or a gift for one player in a simulation, to see what difference it makes."""

    allows: Callable[[Plan], bool] | None = None
    gives: Callable[[Any, int], None] | None = None  # Given the state and the seat, as each game starts.


class Tactics(ABC, Generic[StateT, ViewT]):
    """A game's rules of thumb. They work on a *world*: a dealt state whose secrets have been guessed from a view.

    In playouts they play every seat of one world, so they must read only what that seat could see.
    """

    has_rules_of_thumb: ClassVar[bool] = True  # Without them, every level searches, each with its own budget.
    mistake_rate: ClassVar[float] = 0.3  # How often `easy` takes any sensible plan, and not the best.

    def __init__(self, deck: Any, setup: Setup) -> None:
        self.deck, self.setup = deck, setup
        self.dealt_setup = replace(setup, physical=False)  # That of every world.

    @abstractmethod
    def sample_world(self, view: ViewT, random: RandomSource, held: Sequence[str] = ()) -> StateT:
        """Guess at a state that gives this view. `held` are cards that a real hand is said to have."""

    @abstractmethod
    def options(self, world: StateT, seat: int) -> list[RatedPlan]:
        """The sensible ways to answer, the best first. There is always one."""

    @abstractmethod
    def win_chance(self, world: StateT, seat: int) -> float:
        """A seat's chance of winning the match, judged by the look of things."""

    @abstractmethod
    def budget(self, world: StateT) -> SearchBudget:
        """How much to search. With no playouts, the rule of thumb is as good as a search would be."""

    @abstractmethod
    def turn_number(self, world: StateT) -> int | None:
        """A number that rises by one a turn. It is None between games, where a playout stops."""

    @abstractmethod
    def reason(self, world: StateT, seat: int, plan: Plan) -> str:
        """Why a plan is good, for a hint."""

    def world_to_rate(self, view: ViewT, random: RandomSource) -> StateT:
        """The world in which `options` are found. Where they read no secret, a game need not guess at any."""
        return self.sample_world(view, random)

    def is_real_choice(self, world: StateT, plan: Plan) -> bool:
        """Whether to make a plan is to give up others. It is not, where only the order of free actions is chosen."""
        return True

    def mixing_odds(self, world: StateT, options: Sequence[RatedPlan]) -> list[float]:
        """The odds of each option, where always to take the best would be outguessed. Otherwise there are none."""
        return []

    def whole_plan(self, world: StateT, seat: int, plan: Plan) -> Plan:
        """A plan with the moves that finish its line, where a set is picked one at a time."""
        return plan

    def options_to_show(self, world: StateT, seat: int, most: int) -> list[RatedPlan]:
        """The best few whole plans, for a hint."""
        return [
            each._replace(plan=self.whole_plan(world, seat, each.plan)) for each in self.options(world, seat)[:most]
        ]

    def playout_plan(self, world: StateT, seat: int, random: RandomSource) -> Plan:
        """What a seat does in a playout. A game may find its best option without ranking them all."""
        return self.options(world, seat)[0].plan

    def effort(self, world: StateT) -> int:
        """What `playout_plan` costs here, in the game's own unit. It stands in for time, which no two runs share."""
        return 1

    def cards_named(self, words: Words) -> list[str]:
        """The ids of the cards that someone at a real table says they hold."""
        return []

    def holdable(self, view: ViewT, seat: int) -> Sequence[Card]:
        """The cards that a real hand might hold, for a player to tick. Each copy may be there."""
        return ()

    def obstacle_to_hints(self, view: ViewT, held: Sequence[str]) -> str:
        """Why a real hand cannot be advised on with only these cards named. Empty if it can."""
        return ""

    def could_hold(self, view: ViewT, seat: int, card: str) -> bool:
        """Whether a card can be in a seat's hand at all. It can, unless players have decks of their own."""
        return True

    def hand_after(self, hand: Sequence[str], seat: int, event: Event) -> Sequence[str]:
        """What is still known of a seat's real hand after an event: less a card that was played, or none at all."""
        return hand


def ranked(options: list[RatedPlan]) -> list[RatedPlan]:
    """Sort some plans in place, with the best first."""
    options.sort(key=lambda option: -option.worth)
    return options
