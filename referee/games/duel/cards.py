"""Happy Dueling's schools, cards and house rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from referee.core.deck import Card, Deck
from referee.core.errors import Named
from referee.core.text import Text
from referee.core.words import _


class Power(StrEnum):
    """The types of ability (D14)."""

    REGENERATE = "regenerate"
    WARD = "ward"
    BOOST = "boost"
    CRITICAL = "critical"
    DRAIN = "drain"
    REROLL = "reroll"


@dataclass(frozen=True, slots=True)
class Ability:
    type: Power
    value: int
    stacks: bool
    lowest_roll: int  # Of a critical.


@dataclass(frozen=True, slots=True)
class School:
    id: str
    name: Text
    accuracy: int
    wild: bool
    ability: Ability | None
    wizard_rank: str | None
    monster_rank: str | None
    color: str
    icon: Named
    scene: Named | None

    def __str__(self) -> str:
        return str(self.name)

    @property
    def stand_in(self) -> str:
        """The id of a card of which only the school is known (D2). No real id has a colon."""
        return f"any:{self.id}"


@dataclass(frozen=True, kw_only=True, slots=True)
class SchoolCard(Card):
    school: School
    guessed: bool = False  # A stand-in for cards whose numbers differ.

    @property
    def is_stand_in(self) -> bool:
        return self.id == self.school.stand_in


@dataclass(frozen=True, kw_only=True, slots=True)
class Wizard(SchoolCard):
    health: int

    def __str__(self) -> str:
        return _("{school} wizard").format(school=self.name) if self.is_stand_in else str(self.name)


@dataclass(frozen=True, kw_only=True, slots=True)
class Monster(SchoolCard):
    accuracy: int

    def __str__(self) -> str:
        return _("{school} monster").format(school=self.name) if self.is_stand_in else str(self.name)


@dataclass(frozen=True, slots=True)
class HouseRules:
    advanced: bool
    rounds: int
    health: int
    team: int
    damage: tuple[int, ...]
    zero_loses: bool
    own_monsters: bool
    hand: int
    life_bonus_once: bool

    @property
    def wins_needed(self) -> int:
        return self.rounds // 2 + 1

    @property
    def ladder(self) -> tuple[int, ...]:
        """The damage for 0, 1, 2 and so on wizards, as far as a team can reach."""
        return self.damage[: self.team + 1]

    def damage_for(self, wizards: int) -> int:
        """Past the end of the list, its last value holds (D6)."""
        return self.damage[min(wizards, len(self.damage) - 1)]

    def lethal(self, health: int) -> int:
        """The least damage that beats a side on this health (D7)."""
        return health if self.zero_loses else health + 1


@dataclass(frozen=True, kw_only=True)
class DuelDeck(Deck):
    rules: HouseRules
    schools: Mapping[str, School]
    # By id. Before the designs come the stand-ins, which have no copies of their own.
    wizards: Mapping[str, Wizard]
    monsters: Mapping[str, Monster]

    @cached_property
    def declarable(self) -> tuple[School, ...]:
        return tuple(school for school in self.schools.values() if not school.wild)
