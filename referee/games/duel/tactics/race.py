"""A round as a race: how many turns each side needs to beat the other."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import log, prod
from typing import NamedTuple

from referee.core.chance import TWO_DICE
from referee.games.duel.deck.cards import AbilityType, DuelDeck, Monster, School
from referee.games.duel.engine.team import Member, Side, damage_of, total

DamageOdds = tuple[tuple[float, int], ...]  # The chance of each damage that a monster can do, before any ward.
_USUAL_TURNS = 7  # Each side's in a round. All but the worst of the cards that it draws get played.
_OVERKILL = 0.5  # The share of a hit that is lost, on average, in knocking a wizard out.
_NEVER = 1e6


class TeamStrength(NamedTuple):
    """What some standing wizards give their side."""

    damages: Mapping[str, DamageOdds]  # By monster.
    per_turn: float  # The damage of a usual turn.
    ward: float  # The share of damage that gets through.
    healing: float  # In a usual turn.


class Race:
    """Works out the strength of a deck's teams, and caches it."""

    def __init__(self, deck: DuelDeck) -> None:
        self.deck = deck
        self._strength = lru_cache(maxsize=4096)(self._work_out)

    def strength(self, schools: Sequence[School]) -> TeamStrength:
        return self._strength(tuple(sorted([school.id for school in schools])))

    def strength_of(self, side: Side) -> TeamStrength:
        return self.strength([side.team[place].school for place in side.standing])

    def lead(self, own: Side, other: Side, on_turn: bool) -> float:
        """The log of how many times longer the other side needs to win. Being on turn is worth half a turn."""
        mine, theirs = self.strength_of(own), self.strength_of(other)
        i_need = turns_needed(mine, theirs, other.health, health_left(other))
        they_need = turns_needed(theirs, mine, own.health, health_left(own))
        return log((they_need + 0.5) / i_need if on_turn else they_need / (i_need + 0.5))

    def _work_out(self, school_ids: tuple[str, ...]) -> TeamStrength:
        deck, side = self.deck, Side(0, 0)
        anyone = max(deck.wizards.values(), key=lambda wizard: wizard.health)
        side.set_team(tuple(Member(anyone, deck.schools[school]) for school in school_ids))
        kinds = {(monster.school.id, monster.accuracy): monster for monster in deck.monsters.values()}
        by_kind = {kind: self._damage_odds(monster, side) for kind, monster in kinds.items()}
        damages = {monster.id: by_kind[monster.school.id, monster.accuracy] for monster in deck.monsters.values()}
        pile = [damages[monster.id] for monster in deck.monsters.values() for _copy in range(monster.count)]
        if not deck.rules.advanced:
            return TeamStrength(damages, sum(map(mean, pile)) / len(pile), 1, 0)
        unplayed = len(pile) * (deck.rules.hand - 1) // (_USUAL_TURNS + deck.rules.hand)
        played = sorted(pile, key=mean)[unplayed:]
        hits = sum(chance for each in played for chance, _damage in each) / len(played)
        healing = hits * total(side.abilities.get(AbilityType.DRAIN, ()))
        if not deck.rules.life_bonus_once:
            healing += total(side.abilities.get(AbilityType.REGENERATE, ()))
        ward = prod(active.ability.value / 100 for active in side.abilities.get(AbilityType.WARD, ()))
        return TeamStrength(damages, sum(map(mean, played)) / len(played), ward, healing)

    def _damage_odds(self, monster: Monster, side: Side) -> DamageOdds:
        rules, fizzle = self.deck.rules, self.deck.fizzle(monster.accuracy)
        unwarded = Side(0, 0)
        if not rules.advanced or fizzle.accuracy == 100:
            return ((1, damage_of(monster, None, side, unwarded, rules).amount),)
        ways: Counter[int] = Counter()
        for roll in fizzle.hit_sums:
            ways[damage_of(monster, roll, side, unwarded, rules).amount] += TWO_DICE.ways[roll]
        hits = 1 - (fizzle.ways / TWO_DICE.all_ways) ** (1 + total(side.abilities.get(AbilityType.REROLL, ())))
        return tuple((hits * count / ways.total(), damage) for damage, count in ways.items())


def mean(damages: DamageOdds) -> float:
    return sum([chance * damage for chance, damage in damages])


def health_left(side: Side) -> list[int]:
    """The health left to each standing wizard."""
    return [side.team[place].card.health - side.team[place].wounds for place in side.standing]


def turns_needed(attacker: TeamStrength, defender: TeamStrength, health: int, wizards: Sequence[int]) -> float:
    """The turns to wear a team down or knock its wizards out: near the quicker, and less if both are quick."""
    hit = attacker.per_turn * defender.ward
    if not hit:
        return _NEVER
    by_team = max(0, hit - defender.healing) / (max(0, health) + _OVERKILL * hit)
    by_wizards = hit / (sum(wizards) + _OVERKILL * hit * len(wizards)) if wizards else 0
    return float((by_team**3 + by_wizards**3 + _NEVER**-3) ** (-1 / 3))
