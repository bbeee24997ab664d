"""What can happen in Happy Dueling."""

from dataclasses import dataclass
from typing import ClassVar

from referee.core.engine import Event, Opening, Sequel, Throw
from referee.games.duel.cards import Monster, Power, School, Wizard
from referee.games.duel.team import Damage, Gift, Member


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    number: int
    first: int


@dataclass(frozen=True, slots=True)
class WizardsShuffled(Event):
    left: int  # Real wizards to be drawn before the shuffle.


@dataclass(frozen=True, slots=True)
class MonstersHalved(Event):
    pass


@dataclass(frozen=True, slots=True)
class HandsDrawn(Event):
    pass


@dataclass(frozen=True, slots=True)
class MonstersShuffled(Event):
    owner: int | None


@dataclass(frozen=True, slots=True)
class TeamDown(Event):
    seat: int
    wizards: tuple[Wizard, ...]


@dataclass(frozen=True, slots=True)
class Declared(Event):
    seat: int
    wizard: Wizard
    place: int
    school: School


@dataclass(frozen=True, slots=True)
class Drew(Event):
    routine: ClassVar[bool] = True

    seat: int
    monster: Monster


@dataclass(frozen=True, slots=True)
class Played(Opening):
    seat: int
    monster: Monster
    at: int | None
    target: Wizard | None


@dataclass(frozen=True, slots=True)
class Tried(Throw):
    again: bool


@dataclass(frozen=True, slots=True)
class Hit(Sequel):
    attacker: int
    monster: Monster
    damage: Damage
    health: int  # The defender's, afterwards.


@dataclass(frozen=True, slots=True)
class Wounded(Sequel):
    attacker: int
    monster: Monster
    damage: Damage
    before: Member
    after: Member


@dataclass(frozen=True, slots=True)
class Healed(Event):
    seat: int
    power: Power
    gifts: tuple[Gift, ...]
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class Fortified(Event):
    """Regenerate, given once for the round (D15)."""

    seat: int
    gifts: tuple[Gift, ...]
    health: int


@dataclass(frozen=True, slots=True)
class RoundWon(Event):
    seat: int
    number: int
    loser_health: int
    wiped_out: bool


@dataclass(frozen=True, slots=True)
class MatchWon(Event):
    seat: int
    wins: int
    losses: int
