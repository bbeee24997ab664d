"""The rules of thumb: which school to declare, and which monster to aim where."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement, islice
from math import log

from referee.core.engine import interned
from referee.core.strategy import RatedPlan, ranked
from referee.games.duel.deck.cards import School
from referee.games.duel.engine.moves import Declare, Play
from referee.games.duel.engine.state import DuelState
from referee.games.duel.tactics.race import Race, health_left, mean, turns_needed

_WIN = 3.0
_WOUND = 0.8  # A wound counts for this much of its share of a knock-out, since it does nothing by itself.
_THRIFT = 0.15  # A monster's damage counts a little against it, so that a strong one is not wasted.
_ROUND_TURNS = 12
_MOST_TEAMS = 500
_play = interned(Play)


def plays(race: Race, world: DuelState, seat: int) -> list[RatedPlan]:
    """Rate each monster in the hand at each target, by what it adds to the lead in `turns_needed`."""
    own, other = world.sides[seat], world.sides[1 - seat]
    schools = [other.team[place].school for place in other.standing]
    mine, theirs = race.strength_of(own), race.strength(schools)
    own_wizards, wizards = health_left(own), health_left(other)
    i_need = turns_needed(mine, theirs, other.health, wizards)
    they_need = turns_needed(theirs, mine, own.health, own_wizards)
    knockouts = [_WIN]  # The worth of each standing wizard's fall. That of the last one wins the round.
    if len(schools) > 1:
        knockouts = []
        for n in range(len(schools)):
            weakened = race.strength(schools[:n] + schools[n + 1 :])
            sooner = i_need / turns_needed(mine, weakened, other.health, wizards[:n] + wizards[n + 1 :])
            knockouts.append(log(sooner * turns_needed(weakened, mine, own.health, own_wizards) / they_need))
    lethal = world.deck.rules.lethal(other.health)
    options, tried = [], []
    for monster in own.hand:
        if not monster or (unwarded := mine.damages[monster]) in tried:
            continue
        tried.append(unwarded)
        warded = [(chance, int(damage * theirs.ward)) for chance, damage in unwarded]
        cost = _THRIFT * mean(unwarded) / (mine.per_turn * i_need or 1)
        worth = 0.0
        for chance, damage in warded:
            after = turns_needed(mine, theirs, other.health - damage, wizards)
            worth += chance * (_WIN if damage >= lethal else log(i_need / after))
        options.append(RatedPlan(worth - cost, (_play(monster, None),), monster))
        for place, left, knockout in zip(other.standing, wizards, knockouts, strict=True):
            worth = 0.0
            for chance, damage in warded:
                worth += chance * (knockout if damage >= left else min(_WIN / 2, knockout) * _WOUND * damage / left)
            options.append(RatedPlan(worth - cost, (_play(monster, place),), monster))
    return ranked(options)


def declarations(race: Race, world: DuelState, seat: int) -> list[RatedPlan]:
    """Rate each school for a wild wizard, by the best team that can be declared with it."""
    schools = [member.school for member in world.sides[seat].team]
    settled = [school for school in schools if not school.wild]
    worths: dict[str, float] = {}
    left = monsters_left(world)
    ways = combinations_with_replacement(world.deck.declarable, len(schools) - len(settled))
    for declared in islice(ways, _MOST_TEAMS):
        team = [*settled, *declared]
        worth = _lead(race, world, seat, team) if world.deck.rules.advanced else _usual_damage(world, team, left)
        for school in declared:
            worths[school.id] = max(worth, worths.get(school.id, worth))
    return ranked([RatedPlan(worth, (Declare(seat, school),)) for school, worth in worths.items()])


def monsters_left(world: DuelState) -> Mapping[str, float]:
    """By school, the chance that a monster of this round is of it. The used ones come back if the pile runs out."""
    monsters, piles, pile = world.deck.monsters, world.monsters[world.seat], world.pile
    used = Counter(monsters[card].school.id for card in piles.aside[pile] if card)
    left = Counter[str]()
    for monster in monsters.values():
        left[monster.school.id] += piles.left(pile, monster.id)
    fresh = min(1, piles.sizes[pile] / _ROUND_TURNS) if used else 1
    return {
        school: fresh * left[school] / (left.total() or 1) + (1 - fresh) * used[school] / (used.total() or 1)
        for school in world.deck.schools
    }


def _usual_damage(world: DuelState, team: Sequence[School], left: Mapping[str, float]) -> float:
    """A team's mean damage in a turn of the basic game, counting no more than would win the round."""
    rules, ids = world.deck.rules, [school.id for school in team]
    return sum(share * min(rules.damage_for(ids.count(school)), rules.health + 1) for school, share in left.items())


def _lead(race: Race, world: DuelState, seat: int, team: Sequence[School]) -> float:
    own, other = world.sides[seat], world.sides[1 - seat]
    mine, theirs = race.strength(team), race.strength_of(other)
    i_need = turns_needed(mine, theirs, other.health, health_left(other))
    return log(turns_needed(theirs, mine, own.health, health_left(own)) / i_need)
