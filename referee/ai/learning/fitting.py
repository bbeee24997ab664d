"""Turning a round of practice into better weights.

The forecast is fitted to how deals went on (TD(λ)). A choice's *advantage* is how much better things then went than was
forecast. Each policy moves a small step towards the features that go with advantage (a natural policy gradient).
"""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean

import numpy as np

from referee.ai.learning.least_squares import SparseRows, Vector, solve
from referee.ai.learning.practice import Deal, PracticeChoice
from referee.core.strategy import DETAIL, Feature, Forecast, Lessons, Policy

_WIN = 0.5  # What a win adds to a result, and a loss takes from it, in a game that has no deals.
# λ: how much of what really came next is believed, in place of the next forecast. A choice is judged with less, since
# noise harms there more than a wrong forecast does.
_FORECAST_TRACE, _ADVANTAGE_TRACE = 0.85, 0.6
_SWEEPS = 2
_FORECAST_RATE = 0.25  # The share of the way that the forecast moves to each round's own fit.
# The old forecast counts as so many choices, and a feature's having no effect on advantage as so many.
_FORECAST_PRIOR, _POLICY_PRIOR = 100, 30
_DOUBT_OF_DETAILS = 10
_DECIMALS = 4


def improved(lessons: Lessons, deals: Sequence[Deal], step: float, looks_ahead: bool) -> Lessons:
    """The lessons after a round. `step` is how far the policy moves, as a divergence (KL) for each choice."""
    choices = [choice for deal in deals for choice in deal.choices]
    if not choices:
        return lessons._replace(rounds=lessons.rounds + 1)
    plan_effort = round(sum(deal.effort_of_plans for deal in deals) / sum(deal.plans for deal in deals), 1)
    forecast, advantages = _forecast(lessons.forecast, deals, choices)
    if looks_ahead:
        rows = [
            [((plan.topic, feature), value) for feature, value in choice.foreseen.get(place, ())]
            for choice in choices
            for place, plan in enumerate(choice.plans)
        ]
        lessons = lessons._replace(foresight=_stepped(lessons.foresight, SparseRows(rows), choices, advantages, step))
    else:
        rows = [
            [((plan.topic, feature), value) for feature, value in plan.features]
            for choice in choices
            for plan in choice.plans
        ]
        lessons = lessons._replace(glance=_stepped(lessons.glance, SparseRows(rows), choices, advantages, step))
    return lessons._replace(forecast=forecast, rounds=lessons.rounds + 1, plan_effort=plan_effort)


def _forecast(old: Forecast, deals: Sequence[Deal], choices: Sequence[PracticeChoice]) -> tuple[Forecast, Vector]:
    """A better forecast, and each choice's advantage."""
    gains = [last - first for deal in deals for first, last in zip(deal.first_leads, deal.last_leads, strict=True)]
    unit = old.unit or sqrt(fmean(gain * gain for gain in gains))
    rewards, following = _rewards(deals, unit or 1)
    rows = SparseRows([choice.situation for choice in choices])
    prior = _FORECAST_PRIOR * rows.usual_squares() * _doubts(rows.features)
    diagonal = rows.squares(np.ones(len(choices))) + prior
    before = weights = np.array([old.weights.get(feature, 0) for feature in rows.features], dtype=np.float64)
    for _sweep in range(_SWEEPS):
        errors = _returns(rewards, following, rows.times(weights), _FORECAST_TRACE) - rows.times(before)
        weights = before + solve(
            lambda x: rows.transposed_times(rows.times(x)) + prior * x, rows.transposed_times(errors), diagonal
        )
    weights = before + (_FORECAST_RATE if old.weights else 1) * (weights - before)
    values = rows.times(weights)
    advantages = _returns(rewards, following, values, _ADVANTAGE_TRACE) - values
    to_come = _returns(rewards, following, values, trace=1)
    results = to_come + np.array([choice.lead for choice in choices]) / (unit or 1)
    ended = [deal for deal in deals if deal.wins]
    wins = [has_won for deal in ended for has_won in deal.wins or ()]
    forecast = Forecast(
        {**old.weights, **{feature: round(weight, _DECIMALS) for feature, weight in rows.named(weights)}},
        unit,
        mean=0 if deals[0].number else round(float(np.mean(results)), _DECIMALS),
        error=round(max(float(np.std(to_come - rows.times(before))), 0.05), _DECIMALS),
        win_rate=round((sum(wins) + old.win_rate) / (len(wins) + 1), _DECIMALS) if wins else old.win_rate,
        deals=round(fmean(deal.number or 1 for deal in ended), 1) if ended else old.deals,
    )
    return forecast._replace(win_rate=min(max(forecast.win_rate, 0.02), 0.98)), advantages


def _doubts(features: Sequence[Feature]) -> Vector:
    return np.array([_DOUBT_OF_DETAILS if feature[0] == DETAIL else 1.0 for feature in features])


def _rewards(deals: Sequence[Deal], unit: float) -> tuple[list[float], list[int]]:
    """For each choice, what its seat gained before its next choice in that deal, and that one's place or else -1."""
    rewards: list[float] = []
    following: list[int] = []
    for deal in deals:
        bonuses = [_WIN if has_won else -_WIN for has_won in deal.wins] if deal.wins and not deal.number else None
        results = [lead / unit + (bonuses[seat] if bonuses else 0) for seat, lead in enumerate(deal.last_leads)]
        latest: dict[int, int] = {}
        for choice in deal.choices:
            if (earlier := latest.get(choice.seat)) is not None:
                rewards[earlier] += choice.lead / unit - results[choice.seat]
                following[earlier] = len(rewards)
            latest[choice.seat] = len(rewards)
            rewards.append(results[choice.seat] - choice.lead / unit)
            following.append(-1)
    return rewards, following


def _returns(rewards: Sequence[float], following: Sequence[int], values: Vector, trace: float) -> Vector:
    """What followed each choice, in which what came later gives way by degrees to what was forecast."""
    returns, forecasts = list(rewards), values.tolist()
    for place in reversed(range(len(returns))):
        if (after := following[place]) >= 0:
            returns[place] += trace * returns[after] + (1 - trace) * forecasts[after]
    return np.array(returns)


def _stepped(
    old: Policy,
    rows: SparseRows[tuple[str, Feature]],
    choices: Sequence[PracticeChoice],
    advantages: Vector,
    step: float,
) -> Policy:
    """A policy after one step. There is a row for each plan of each choice."""
    sizes = [len(choice.plans) for choice in choices]
    owner = np.repeat(np.arange(len(choices)), sizes)
    chances = np.array([chance for choice in choices for chance in choice.chances])
    surprise = -chances
    surprise[np.cumsum(sizes) - sizes + [choice.taken for choice in choices]] += 1
    prior = _POLICY_PRIOR * rows.usual_squares() * _doubts([feature for _topic, feature in rows.features])

    def fisher(weights: Vector) -> Vector:
        worths = rows.times(weights)
        return rows.transposed_times(chances * (worths - np.bincount(owner, chances * worths)[owner]))

    gradient = rows.transposed_times(surprise * advantages[owner])
    direction = solve(lambda x: fisher(x) + prior * x, gradient, rows.squares(chances * (1 - chances)) + prior)
    divergence = float(np.sum(direction * (fisher(direction) + prior * direction))) / len(choices) / 2
    if divergence <= 0:
        return old
    new = {topic: dict(weights) for topic, weights in old.items()}
    for (topic, feature), change in rows.named(direction * sqrt(step / divergence)):
        weights = new.setdefault(topic, {})
        weights[feature] = round(weights.get(feature, 0) + change, _DECIMALS)
    return new
