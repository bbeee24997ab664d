"""The chance of winning a match of CardFu, by the look of things."""

from math import sqrt

from referee.core.tactics import chances, match_chance
from referee.games.cardfu.changes import Effect, EffectType, Modifier, ValueType
from referee.games.cardfu.state import Bout
from referee.games.cardfu.tactics import worth
from referee.games.cardfu.tactics.choices import Chooser
from referee.games.cardfu.tactics.outlook import Outlook
from referee.games.cardfu.view import Step

_SPREAD = 0.55  # A lead of this many turns' worth, times the root of the turns left, is odds of e to 1.
_HAND = (0.5, 0.35, 0.2)  # The best cards in hand count for so much, since others would take their turns.
_OUT = -1e3


def prospects(chooser: Chooser, world: Bout, seat: int) -> float:
    if world.step is Step.OVER:
        return float(world.winner == seat) if world.winner is not None else 1 / len(world.ring.fighters)
    wins, games = [fighter.wins for fighter in world.ring.fighters], world.deck.rules.games - world.game
    if not world.step.in_game:
        return _from_shop(chooser, world, seat, wins, games)
    now = chances(_scores(chooser, world, seat))
    return sum(
        chance * _from_shop(chooser, world, seat, [won + (s == winner) for s, won in enumerate(wins)], games, winner)
        for winner, chance in enumerate(now)
    )


def _scores(chooser: Chooser, world: Bout, seat: int) -> list[float]:
    ring, habits = world.ring, chooser.habits
    outlook = Outlook(habits, ring, seat)
    scores, lasting = [], habits.rate * habits.hits * outlook.turns
    for holder, stance in enumerate(outlook.stances):
        fighter = stance.fighter
        score = stance.lives + 0.5 * habits.turn * (holder == world.seat)
        settled = [entry for entry in fighter.entries if entry.age not in ring.actives]
        score += lasting * sum([entry.value for entry in settled if entry.value_type is ValueType.RELATIVE])
        score += sum([chooser.wares[held] for held in fighter.power_ups])
        best = sorted([chooser.usual[card] for card in fighter.hand if card], reverse=True)
        scores.append(score + sum(map(float.__mul__, _HAND, map(float, best))))
    for active in ring.actives.values():
        change = active.change
        if isinstance(change, Modifier) or (isinstance(change, Effect) and change.type is not EffectType.REINCARNATE):
            scores[active.holder] += worth.of_active(outlook, active)
    spread = _SPREAD * habits.turn * sqrt(outlook.turns + 1)
    return [score / spread if fighter.health else _OUT for score, fighter in zip(scores, ring.fighters, strict=True)]


def _from_shop(chooser: Chooser, world: Bout, seat: int, wins: list[int], games: int, winner: int = -1) -> float:
    """With these wins and so many games to come, for the first of which points buy power-ups."""
    fighters, rules, habits = world.ring.fighters, world.deck.rules, chooser.habits
    leads = tuple([wins[seat] - won for other, won in enumerate(wins) if other != seat])
    most_earned = chances([fighter.earned / rules.health for fighter in fighters])[seat]
    if not games:
        return match_chance(leads, 0, round(most_earned, 1))
    # The winner of a game in progress has yet to earn most of the health that the others have left.
    to_come = sum([fighter.health for other, fighter in enumerate(fighters) if other != winner]) * 0.7
    bought = [
        chooser.bargain * (fighter.points + (to_come + rules.knockout_points if holder == winner else 0))
        + sum([chooser.wares[held] for held in fighter.power_ups if winner < 0])
        for holder, fighter in enumerate(fighters)
    ]
    spread = _SPREAD * habits.turn * sqrt(rules.health / habits.turn + 2) * 1.5
    return sum(
        chance * match_chance(_after(leads, seat, next_winner), games - 1)
        for next_winner, chance in enumerate(chances([each / spread for each in bought]))
    )


def _after(leads: tuple[int, ...], seat: int, winner: int) -> tuple[int, ...]:
    place = winner - (winner > seat)
    return tuple([lead + 1 if winner == seat else lead - (at == place) for at, lead in enumerate(leads)])
