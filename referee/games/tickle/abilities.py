"""What tricks and abilities do (T20 to T22)."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from referee.games.tickle.laughter import Laughter


class When(StrEnum):
    PLAY = "play"
    DAWN = "dawn"
    ATTACK = "attack"
    ACTIVATE = "activate"
    ALWAYS = "always"


class Deed(StrEnum):
    """The types of action."""

    WOUND = "wound"
    TICKLE = "tickle"
    HEAL = "heal"
    BREATHE = "breathe"
    DRAW = "draw"
    LAUGH = "laugh"
    BOOST = "boost"
    FAINT = "faint"
    WAKE = "wake"
    DESTROY = "destroy"
    READY = "ready"


class Target(StrEnum):
    YOU = "you"
    THIS = "this"
    OPPONENTS = "opponents"
    YOUR_CHARACTERS = "your-characters"
    ENEMY_CHARACTERS = "enemy-characters"
    ALL_CHARACTERS = "all-characters"
    YOUR_GIGGLER = "your-giggler"
    OPPONENT = "opponent"
    CHARACTER = "character"
    STATE = "state"
    INSTRUMENT = "instrument"


CHOSEN = (Target.OPPONENT, Target.CHARACTER, Target.STATE, Target.INSTRUMENT)
PLAYERS = (Target.YOU, Target.OPPONENTS, Target.OPPONENT)
CROWDS = (Target.YOUR_CHARACTERS, Target.ENEMY_CHARACTERS, Target.ALL_CHARACTERS)
VALUED = (Deed.WOUND, Deed.TICKLE, Deed.HEAL, Deed.BREATHE, Deed.DRAW, Deed.LAUGH)


class Stats(NamedTuple):
    """A character's four numbers, or what a boost adds to them."""

    power: int = 0
    toughness: int = 0
    tickle: int = 0
    tickle_toughness: int = 0

    def plus(self, other: "Stats") -> "Stats":
        return Stats(*map(int.__add__, self, other))


@dataclass(frozen=True, slots=True)
class Action:
    deed: Deed
    target: Target
    value: int
    boost: Stats
    if_tangled: bool


@dataclass(frozen=True, slots=True)
class Ability:
    """A trick's actions are its `play` ability."""

    when: When
    cost: Laughter
    actions: tuple[Action, ...]
    choice: Action | None  # The first with a chosen target, which decides what can be chosen.
