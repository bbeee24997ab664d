"""Games that the computer plays against itself, with a record of each choice to learn from."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import exp
from random import Random
from typing import Any, NamedTuple

from referee.core.engine import PendingKind, State
from referee.core.strategy import DescribedPlan, Features, LearningTactics

_MOST_PLANS = 1200  # In a deal. One that goes on for longer is judged as it stands.
_OF_ORDERS = 0.15  # The share of the choices of mere order that are learnt from.
_RECORD_EFFORT = 0.7
_FORESEEN_TO_A_PLAN, _FEATURES_TO_A_PLAN = 2, 80  # So many take as long as a quick plan does.


class PracticeChoice(NamedTuple):
    """One choice among several plans."""

    seat: int
    lead: float
    situation: Features
    plans: Sequence[DescribedPlan]
    foreseen: dict[int, Features]  # By the plans' places.
    chances: Sequence[float]  # With which each could have been taken.
    taken: int


class Deal(NamedTuple):
    """A deal, or a whole game if it has no deals. The sequences of numbers are by seat."""

    choices: Sequence[PracticeChoice]
    first_leads: Sequence[float]
    last_leads: Sequence[float]
    wins: Sequence[bool] | None  # Of the game, if it has ended.
    number: int | None  # In its game.
    plans: int  # How many were made.
    effort_of_plans: float  # Of describing and making those. It stands in for time, and a quick plan takes 1.

    @property
    def effort(self) -> float:
        """That of the whole deal, with the learning from it."""
        foreseen = sum(len(choice.foreseen) for choice in self.choices)
        return 1 + self.effort_of_plans + _RECORD_EFFORT * len(self.choices) + foreseen / _FORESEEN_TO_A_PLAN


def practise(tactics: LearningTactics[Any, Any], looks_ahead: bool, rng: Random) -> Iterator[Deal]:
    """Play deal after deal. Each plan has some chance of being taken, so that all are tried."""
    for number in count(rng.randrange(1000)):
        game = tactics.practice_game(number)
        _settle_chance(game, rng)
        while True:
            deal = _play_deal(tactics, game, looks_ahead, rng)
            yield deal
            if not game.pending() or tactics.deal_number(game) == deal.number:
                break


def _play_deal(tactics: LearningTactics[Any, Any], game: State[Any], looks_ahead: bool, rng: Random) -> Deal:
    number, seats = tactics.deal_number(game), game.setup.seats
    first_leads = [tactics.lead(game, seat) for seat in seats]
    choices, made, effort = [], 0, 0.0
    while made < _MOST_PLANS:
        pending = game.pending()
        if pending is None or pending.seat is None or tactics.deal_number(game) != number:
            break
        plans = tactics.described(game, pending.seat)
        effort += tactics.practice_effort(game) + sum(len(each.features) for each in plans) / _FEATURES_TO_A_PLAN
        taken, choice = _choose(tactics, game, pending.seat, plans, looks_ahead, rng)
        if choice:
            choices.append(choice)
        for move in plans[taken].plan:
            game.apply_unchecked(move)
        _settle_chance(game, rng)
        made += 1
    wins = None if game.pending() else [seat in game.winners for seat in seats]
    return Deal(choices, first_leads, [tactics.lead(game, seat) for seat in seats], wins, number, made, effort)


def _choose(
    tactics: LearningTactics[Any, Any],
    game: State[Any],
    seat: int,
    plans: Sequence[DescribedPlan],
    looks_ahead: bool,
    rng: Random,
) -> tuple[int, PracticeChoice | None]:
    """The place of the plan that is taken, and the choice if it is one to learn from."""
    if len(plans) == 1:
        return 0, None
    if looks_ahead:
        worths, foreseen = tactics.worths_with_foresight(game, seat, plans)
    else:
        worths, foreseen = [each.worth(tactics.lessons.glance) for each in plans], {}
    best = worths.index(max(worths))
    if not tactics.is_real_choice(game, plans[best].plan) and rng.random() > _OF_ORDERS:
        return best, None
    chances = _chances(worths)
    (taken,) = rng.choices(range(len(plans)), chances)
    situation = tactics.situation(game, seat)
    return taken, PracticeChoice(seat, tactics.lead(game, seat), situation, plans, foreseen, chances, taken)


def _settle_chance(game: State[Any], rng: Random) -> None:
    while (pending := game.pending()) and pending.kind is PendingKind.CHANCE:
        game.apply_chance(rng.random)


def _chances(worths: Sequence[float]) -> list[float]:
    best = max(worths)
    odds = [exp(worth - best) for worth in worths]
    total = sum(odds)
    return [each / total for each in odds]
