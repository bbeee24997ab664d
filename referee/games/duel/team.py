"""A player's side, what its wizards give it, and what its attacks deal (D12, D14)."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import prod
from typing import NamedTuple

from referee.games.duel.cards import Ability, HouseRules, Monster, Power, School, Wizard


class Member(NamedTuple):
    card: Wizard
    school: School  # For a wild wizard, the one declared, once it has been.
    wounds: int = 0

    @property
    def standing(self) -> bool:
        return self.wounds < self.card.health


class Gift(NamedTuple):
    """An ability as it counts, and the school that gives it."""

    school: School
    ability: Ability


@dataclass(slots=True)
class Side:
    health: int
    limit: int  # Healing stops here.
    wins: int = 0
    team: list[Member] = field(default_factory=list)
    hand: list[str | None] = field(default_factory=list)  # None is a real card that has not been shown.

    def copy(self) -> "Side":
        return Side(self.health, self.limit, self.wins, self.team.copy(), self.hand.copy())

    def undeclared(self) -> int | None:
        """The place of the next wild wizard that needs a school."""
        return next((place for place, member in enumerate(self.team) if member.school.wild), None)

    def gifts(self, power: Power) -> tuple[Gift, ...]:
        """One for each time that an ability of this type counts."""
        found: list[Gift] = []
        for member in self.team:
            school, ability = member.school, member.school.ability
            if ability is None or ability.type is not power or not member.standing:
                continue
            if ability.stacks or all(gift.school is not school for gift in found):
                found.append(Gift(school, ability))
        return tuple(found)


def total(gifts: Sequence[Gift]) -> int:
    return sum(gift.ability.value for gift in gifts)


class Damage(NamedTuple):
    """An attack's arithmetic, kept whole so that `why` can show it."""

    wizards: int  # Those standing that share the monster's school.
    base: int
    boosts: tuple[Gift, ...] = ()
    criticals: tuple[Gift, ...] = ()
    wards: tuple[Gift, ...] = ()

    @property
    def exact(self) -> Fraction:
        percentages = [gift.ability.value for gift in self.criticals + self.wards]
        return Fraction((self.base + total(self.boosts)) * prod(percentages), 100 ** len(percentages))

    @property
    def amount(self) -> int:
        return int(self.exact)


def damage_of(monster: Monster, roll: int | None, attacker: Side, defender: Side, rules: HouseRules) -> Damage:
    wizards = sum(member.school is monster.school and member.standing for member in attacker.team)
    if not rules.advanced:
        return Damage(wizards, rules.damage_for(wizards))
    criticals = () if roll is None else attacker.gifts(Power.CRITICAL)
    return Damage(
        wizards,
        rules.damage_for(wizards),
        attacker.gifts(Power.BOOST),
        tuple(gift for gift in criticals if (roll or 0) >= gift.ability.lowest_roll),
        defender.gifts(Power.WARD),
    )
