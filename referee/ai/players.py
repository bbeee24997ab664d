"""The computer players. Each level but `random` is given its seat's view and nothing else."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import Any

from referee.ai.search import best_of
from referee.core.engine import Move, Plan, State
from referee.core.names import Names
from referee.core.strategy import Tactics
from referee.core.text import _, pgettext


class Skill(StrEnum):
    """A computer player's level."""

    RANDOM = "random"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


# After so many decisions in a game, or in one answer at the table, `hard` stops searching: the game may have no end.
MOST_SEARCHES = 1000
_MOST_MISTAKEN = 5  # Even a mistake is among the better options.
_THRIFT = {Skill.HARD: 1, Skill.NORMAL: 8, Skill.EASY: 40}  # How many times fewer playouts a level makes, if any.
_RANDOM = Skill.RANDOM  # Looking a member up is slow, and this is asked at every move.


def _never() -> bool:
    return False


@dataclass(frozen=True, slots=True)
class ComputerPlayer:
    """One level of play, with a game's tactics."""

    tactics: Tactics[Any, Any]
    level: Skill
    limits: tuple[Callable[[Plan], bool], ...] = ()  # What a simulation holds it to.

    def after(self, decisions: int) -> "ComputerPlayer":
        """The player who goes on after so many decisions: see `MOST_SEARCHES`."""
        return self.without_search() if decisions >= MOST_SEARCHES else self

    def without_search(self) -> "ComputerPlayer":
        return replace(self, level=Skill.NORMAL) if self.level is Skill.HARD else self

    def answer(
        self, state: State[Any], seat: int, chance: Random, moves: Sequence[Move], is_late: Callable[[], bool] = _never
    ) -> Plan:
        """The next moves of an awaited seat, given the legal ones. Once it `is_late`, a search gives what it has."""
        if len(moves) == 1:
            return (moves[0],)
        if self.level is not _RANDOM:
            return self.decide(state.knowledge(seat), seat, chance, is_late)
        if not (moves[0].is_open_to(seat) and moves[-1].is_open_to(seat)):
            moves = [move for move in moves if move.is_open_to(seat)]  # Several seats may answer.
        if self.limits:
            moves = [move for move in moves if self._allows((move,))] or moves
        return (chance.choice(moves),)

    def decide(self, view: object, seat: int, chance: Random, is_late: Callable[[], bool] = _never) -> Plan:
        """Choose a plan from a seat's view."""
        tactics = self.tactics
        world = tactics.world_to_rate(view, chance.random)
        options = tactics.options(world, seat)
        if self.limits:
            options = [option for option in options if self._allows(option.plan)] or options
        if len(options) == 1:
            return options[0].plan
        searches = self.level is Skill.HARD or not tactics.has_rules_of_thumb
        if searches and tactics.is_real_choice(world, options[0].plan) and (budget := tactics.budget(world)).playouts:
            thrift = _THRIFT[self.level]
            budget = budget._replace(playouts=budget.playouts // thrift, effort=budget.effort / thrift)
            return best_of(tactics, view, seat, options, budget, chance.random, is_late).plan
        if self.level is Skill.EASY and chance.random() < tactics.mistake_rate:
            return chance.choice(options[1:_MOST_MISTAKEN]).plan
        if odds := tactics.mixing_odds(world, options):
            return chance.choices(options, odds)[0].plan
        return chance.choice([option for option in options if option.worth == options[0].worth]).plan

    def _allows(self, plan: Plan) -> bool:
        return all(allows(plan) for allows in self.limits)


def level_name(level: Skill) -> str:
    return {
        Skill.RANDOM: pgettext("level", "random"),
        Skill.EASY: pgettext("level", "easy"),
        Skill.NORMAL: pgettext("level", "normal"),
        Skill.HARD: pgettext("level", "hard"),
    }[level]


def levels_to_play() -> dict[str, str]:
    """The names of the levels that are offered to people, by their ids."""
    return {level.value: level_name(level) for level in Skill if level is not _RANDOM}


def level_named(word: str) -> Skill:
    """The level that a word names, in English or the reader's language. Raises UserError."""
    spellings = [(spelling, level) for level in Skill for spelling in (level.value, level_name(level))]
    return Names(_('"{name}" is not a level of computer player.'), spellings).one([word])
