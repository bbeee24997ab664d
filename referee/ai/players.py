"""The levels. Each but `random` is given its seat's view and nothing else."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import Any

from referee.ai.search import best_of
from referee.core.engine import Move, State
from referee.core.names import Names
from referee.core.tactics import Plan, Tactics
from referee.core.words import _, pgettext


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


# After so many decisions in a game, or in one answer at the table, `hard` stops searching: the game may have no end.
MOST_SEARCHES = 1000
_MOST_SLIPPED = 5  # Even a slip is among the better options.
_RANDOM = Level.RANDOM  # Looking a member up is slow, and this is asked at every move.


def _never() -> bool:
    return False


@dataclass(frozen=True, slots=True)
class Player:
    tactics: Tactics[Any, Any]
    level: Level
    limits: tuple[Callable[[Plan], bool], ...] = ()  # What a simulation holds it to.

    def after(self, decisions: int) -> "Player":
        """Who plays on after so many decisions."""
        return replace(self, level=Level.NORMAL) if decisions >= MOST_SEARCHES and self.level is Level.HARD else self

    def answer(
        self, state: State[Any], seat: int, chance: Random, moves: Sequence[Move], is_late: Callable[[], bool] = _never
    ) -> Plan:
        """The next moves of an awaited seat, given the legal ones. Once it `is_late`, a search gives what it has."""
        if not moves[1:]:
            return (moves[0],)
        if self.level is not _RANDOM:
            return self.decide(state.view(seat), seat, chance, is_late)
        if getattr(moves[-1], "seat", seat) != seat or getattr(moves[0], "seat", seat) != seat:
            moves = [move for move in moves if getattr(move, "seat", seat) == seat]  # Several seats may answer.
        if self.limits:
            moves = [move for move in moves if self._allows((move,))] or moves
        return (chance.choice(moves),)

    def decide(self, view: object, seat: int, chance: Random, is_late: Callable[[], bool] = _never) -> Plan:
        tactics = self.tactics
        world = tactics.imagine(view, chance.random)
        options = tactics.options(world, seat)
        if self.limits:
            options = [option for option in options if self._allows(option.plan)] or options
        if not options[1:]:
            return options[0].plan
        if self.level is Level.HARD and (search := tactics.search(world)).playouts:
            return best_of(tactics, view, seat, options, search, chance.random, is_late).plan
        if self.level is Level.EASY and chance.random() < tactics.slips:
            return chance.choice(options[1:_MOST_SLIPPED]).plan
        return chance.choice([option for option in options if option.worth == options[0].worth]).plan

    def _allows(self, plan: Plan) -> bool:
        return all(allows(plan) for allows in self.limits)


def level_name(level: Level) -> str:
    return {
        Level.RANDOM: pgettext("level", "random"),
        Level.EASY: pgettext("level", "easy"),
        Level.NORMAL: pgettext("level", "normal"),
        Level.HARD: pgettext("level", "hard"),
    }[level]


def levels_to_play() -> dict[str, str]:
    """The names of those that are offered to people."""
    return {level.value: level_name(level) for level in Level if level is not _RANDOM}


def level_named(word: str) -> Level:
    spellings = [(spelling, level) for level in Level for spelling in (level.value, level_name(level))]
    return Names(_('"{name}" is not a level of computer player.'), spellings).one([word])
