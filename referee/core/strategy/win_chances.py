"""Estimating who will win, for a game's tactics to build on."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp

_FURTHEST_GAME = 6


def discounted(result: float, rounds: float) -> float:
    """The worth now of a result that is some rounds away: a third as much for each, as the others will act."""
    return float(result / 3**rounds)


def win_chances(scores: Sequence[float]) -> list[float]:
    """Each player's chance of winning, from scores in which a lead of 1 is odds of e to 1."""
    top = max(scores)
    weights = [exp(score - top) for score in scores]
    total = sum(weights)
    return [weight / total for weight in weights]


@lru_cache(maxsize=4096)
def match_chance(leads: tuple[int, ...], games: int, tie_break: float = 0.5) -> float:
    """The chance of ending with the most wins, given one's lead over each other player and some even games to come."""
    if not games:
        return 0 if min(leads) < 0 else tie_break ** leads.count(0)
    games = min(games, _FURTHEST_GAME)
    outcomes = [tuple(lead + 1 for lead in leads)]
    for winner, lead in enumerate(leads):
        outcomes.append((*leads[:winner], lead - 1, *leads[winner + 1 :]))
    return sum(match_chance(each, games - 1, tie_break) for each in outcomes) / len(outcomes)
