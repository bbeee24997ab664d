"""A player's side, what its wizards give it, and what its attacks deal (D12, D14)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from referee.games.duel.cards import Ability, HouseRules, Monster, Power, School, Wizard


class Member(NamedTuple):
    card: Wizard
    school: School  # For a wild wizard, the one declared, once it has been.
    wounds: int = 0

    @property
    def standing(self) -> bool:
        return self.wounds < self.card.health

    @property
    def health_left(self) -> int:
        return self.card.health - self.wounds


class Gift(NamedTuple):
    """An ability as it counts, and the school that gives it."""

    school: School
    ability: Ability


@dataclass(slots=True)
class Side:
    health: int
    limit: int  # Healing stops here.
    wins: int = 0
    team: tuple[Member, ...] = ()
    hand: list[str | None] = field(default_factory=list)  # None is a real card that has not been shown.
    # These follow from the team. They are asked for on every turn, and change only when it does.
    standing: tuple[int, ...] = ()  # By place.
    gifts: Mapping[Power, tuple[Gift, ...]] = field(default_factory=dict)  # One for each time that an ability counts.

    def copy(self) -> "Side":
        return Side(self.health, self.limit, self.wins, self.team, self.hand.copy(), self.standing, self.gifts)

    def undeclared(self) -> int | None:
        """The place of the next wild wizard that needs a school."""
        return next((place for place, member in enumerate(self.team) if member.school.wild), None)

    def put(self, place: int, member: Member) -> None:
        """In place of another, or at the end."""
        self.set_team((*self.team[:place], member, *self.team[place + 1 :]))

    def set_team(self, team: tuple[Member, ...]) -> None:
        standing = []
        gifts: dict[Power, tuple[Gift, ...]] = {}
        for at, (card, school, wounds) in enumerate(team):
            if wounds < card.health:
                standing.append(at)
                if ability := school.ability:
                    given = gifts.get(ability.type, ())
                    if ability.stacks or not given or all(gift.school is not school for gift in given):
                        gifts[ability.type] = (*given, Gift(school, ability))
        self.team, self.standing, self.gifts = team, tuple(standing), gifts


def total(gifts: Sequence[Gift]) -> int:
    return sum([gift.ability.value for gift in gifts]) if gifts else 0


class Damage(NamedTuple):
    """An attack's arithmetic, kept whole so that `why` can show it."""

    wizards: int  # Those standing that share the monster's school.
    base: int
    boosts: tuple[Gift, ...] = ()
    criticals: tuple[Gift, ...] = ()
    wards: tuple[Gift, ...] = ()

    @property
    def exact(self) -> Fraction:
        return Fraction(*self._ratio())

    @property
    def amount(self) -> int:
        above, below = self._ratio()
        return above // below

    def _ratio(self) -> tuple[int, int]:
        above, below = self.base + total(self.boosts), 1
        for gift in self.criticals + self.wards:
            above, below = above * gift.ability.value, below * 100
        return above, below


def damage_of(monster: Monster, roll: int | None, attacker: Side, defender: Side, rules: HouseRules) -> Damage:
    team, gifts = attacker.team, attacker.gifts
    wizards = len([place for place in attacker.standing if team[place].school is monster.school])
    if not rules.advanced:
        return Damage(wizards, rules.damage_for(wizards))
    criticals = gifts.get(Power.CRITICAL, ())
    return Damage(
        wizards,
        rules.damage_for(wizards),
        gifts.get(Power.BOOST, ()),
        criticals and tuple(gift for gift in criticals if roll is not None and roll >= gift.ability.lowest_roll),
        defender.gifts.get(Power.WARD, ()),
    )
