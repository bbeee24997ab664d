"""Happy Dueling's schools and cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from referee.core.decks import Card, Deck
from referee.core.errors import Named
from referee.core.text import Text, _
from referee.games.duel.deck.house_rules import HouseRules


class AbilityType(StrEnum):
    """The types of ability (D14)."""

    REGENERATE = "regenerate"
    WARD = "ward"
    BOOST = "boost"
    CRITICAL = "critical"
    DRAIN = "drain"
    REROLL = "reroll"


@dataclass(frozen=True, slots=True)
class SchoolAbility:
    """What a school's standing wizards give their team in the advanced game (D14)."""

    type: AbilityType
    value: int
    stacks: bool
    lowest_roll: int  # Of a critical.


@dataclass(frozen=True, slots=True)
class School:
    """A school of magic, which every card belongs to."""

    id: str
    name: Text
    accuracy: int
    wild: bool
    ability: SchoolAbility | None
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
    """A wizard or a monster. It may be a stand-in for any card of its school."""

    school: School
    guessed: bool = False  # A stand-in for cards whose numbers differ.

    @property
    def is_stand_in(self) -> bool:
        return self.id == self.school.stand_in


@dataclass(frozen=True, kw_only=True, slots=True)
class Wizard(SchoolCard):
    """A card that joins a team."""

    health: int

    def __str__(self) -> str:
        return _("{school} wizard").format(school=self.name) if self.is_stand_in else str(self.name)


@dataclass(frozen=True, kw_only=True, slots=True)
class Monster(SchoolCard):
    """A card that is played to attack."""

    accuracy: int

    def __str__(self) -> str:
        return _("{school} monster").format(school=self.name) if self.is_stand_in else str(self.name)


@dataclass(frozen=True, kw_only=True)
class DuelDeck(Deck):
    """A deck of Happy Dueling, with its house rules applied."""

    rules: HouseRules
    schools: Mapping[str, School]
    # By id. Before the designs come the stand-ins, which have no copies of their own.
    wizards: Mapping[str, Wizard]
    monsters: Mapping[str, Monster]

    @cached_property
    def declarable(self) -> tuple[School, ...]:
        """The schools that a wild wizard can be declared as (D5)."""
        return tuple(school for school in self.schools.values() if not school.wild)

    @property
    def wild_schools(self) -> list[School]:
        return [school for school in self.schools.values() if school.wild]
