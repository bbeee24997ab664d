"""A player's side, what its wizards give it, and what its attacks deal (D12, D14)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from referee.core.engine import Hand, field_values
from referee.games.duel.deck.cards import AbilityType, Monster, School, SchoolAbility, Wizard
from referee.games.duel.deck.house_rules import HouseRules


class Member(NamedTuple):
    """A wizard in a team."""

    card: Wizard
    school: School  # For a wild wizard, the one declared, once it has been.
    wounds: int = 0

    @property
    def standing(self) -> bool:
        return self.wounds < self.card.health

    @property
    def health_left(self) -> int:
        return self.card.health - self.wounds


class ActiveAbility(NamedTuple):
    """An ability that a team has now, and the school that gives it."""

    school: School
    ability: SchoolAbility


@dataclass(slots=True)
class SideFacts:
    """What everyone knows of one player's side."""

    health: int
    limit: int  # Healing stops here.
    wins: int = 0
    team: tuple[Member, ...] = ()
    # These follow from the team. They are asked for on every turn, and change only when it does.
    standing: tuple[int, ...] = ()  # By place.
    abilities: Mapping[AbilityType, tuple[ActiveAbility, ...]] = field(default_factory=dict)

    def undeclared(self) -> int | None:
        """The place of the next wild wizard that needs a school."""
        return next((place for place, member in enumerate(self.team) if member.school.wild), None)


@dataclass(slots=True)
class Side(SideFacts):
    """One player's side, with their hand."""

    hand: Hand = field(default=(), kw_only=True)

    def copy(self) -> "Side":
        return Side(*field_values(SideFacts, self), hand=self.hand)

    def put(self, place: int, member: Member) -> None:
        """Put a wizard in the place of another, or at the end of the team."""
        self.set_team((*self.team[:place], member, *self.team[place + 1 :]))

    def set_team(self, team: tuple[Member, ...]) -> None:
        """Take a new team, and work out who is standing and which abilities count."""
        standing = []
        abilities: dict[AbilityType, tuple[ActiveAbility, ...]] = {}
        for place, (card, school, wounds) in enumerate(team):
            if wounds < card.health:
                standing.append(place)
                if ability := school.ability:
                    given = abilities.get(ability.type, ())
                    if ability.stacks or not given or all(active.school is not school for active in given):
                        abilities[ability.type] = (*given, ActiveAbility(school, ability))
        self.team, self.standing, self.abilities = team, tuple(standing), abilities


def total(abilities: Sequence[ActiveAbility]) -> int:
    """The sum of some abilities' values."""
    return sum([active.ability.value for active in abilities]) if abilities else 0


class Damage(NamedTuple):
    """An attack's arithmetic, with every term that `why` shows."""

    wizards: int  # Those standing that share the monster's school.
    base: int
    boosts: tuple[ActiveAbility, ...] = ()
    criticals: tuple[ActiveAbility, ...] = ()
    wards: tuple[ActiveAbility, ...] = ()

    @property
    def abilities(self) -> tuple[ActiveAbility, ...]:
        return self.boosts + self.criticals + self.wards

    @property
    def exact(self) -> Fraction:
        return Fraction(*self._ratio())

    @property
    def amount(self) -> int:
        numerator, denominator = self._ratio()
        return numerator // denominator

    def _ratio(self) -> tuple[int, int]:
        numerator, denominator = self.base + total(self.boosts), 1
        for active in self.criticals + self.wards:
            numerator, denominator = numerator * active.ability.value, denominator * 100
        return numerator, denominator


def damage_of(monster: Monster, roll: int | None, attacker: Side, defender: Side, rules: HouseRules) -> Damage:
    """The damage that a monster deals if it hits. Without a `roll` there is no critical."""
    team, abilities = attacker.team, attacker.abilities
    wizards = len([place for place in attacker.standing if team[place].school is monster.school])
    if not rules.advanced:
        return Damage(wizards, rules.damage_for(wizards))
    criticals = abilities.get(AbilityType.CRITICAL, ())
    if criticals:
        criticals = tuple(active for active in criticals if roll is not None and roll >= active.ability.lowest_roll)
    boosts, wards = abilities.get(AbilityType.BOOST, ()), defender.abilities.get(AbilityType.WARD, ())
    return Damage(wizards, rules.damage_for(wizards), boosts, criticals, wards)
