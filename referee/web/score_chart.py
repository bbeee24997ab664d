"""The chart of running totals, as coordinates for its template."""

from collections.abc import Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from referee.core.display import RoundScores

WIDTH, HEIGHT = 400, 220  # Of the area that the lines are drawn in.
_MOST_TICKS = 6
_MOST_ROUNDS_MARKED = 12
_LABEL_HEIGHT = 17


class ChartLine(NamedTuple):
    """One player's or team's totals."""

    name: str
    total: int
    points: Sequence[tuple[float, float]]
    label_y: float  # Near its end, and clear of the other labels.


class ScoreChart(NamedTuple):
    lines: Sequence[ChartLine]
    levels: Sequence[tuple[int, float]]  # Scores that are marked on the side, each with its height.
    rounds: Sequence[tuple[int, float]]  # Rounds that are marked along the bottom.
    target_y: float | None


def score_chart(scores: RoundScores) -> ScoreChart | None:
    """The chart of the counter that decides the game. None until there is a round to show."""
    if not scores.rounds:
        return None
    series = [[0, *(totals[0] for totals in column.running)] for column in scores.columns]
    levels = _round_levels(min(map(min, series)), max(scores.target, *map(max, series)))

    def x(index: int) -> float:
        return round(WIDTH * index / scores.rounds, 1)

    def y(score: int) -> float:
        return round(HEIGHT * (levels[-1] - score) / (levels[-1] - levels[0]), 1)

    labels = _spread([y(totals[-1]) for totals in series])
    lines = [
        ChartLine(column.name, totals[-1], [(x(index), y(total)) for index, total in enumerate(totals)], label)
        for column, totals, label in zip(scores.columns, series, labels, strict=True)
    ]
    step = ceil(scores.rounds / _MOST_ROUNDS_MARKED)
    rounds = [(index, x(index)) for index in range(step, scores.rounds + 1, step)]
    return ScoreChart(
        lines, [(level, y(level)) for level in levels], rounds, y(scores.target) if scores.target else None
    )


def _round_levels(low: int, high: int) -> range:
    """A few round numbers that span a range of scores."""
    span = max(1, high - low)
    unit = 10 ** max(0, floor(log10(span / _MOST_TICKS)))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor * _MOST_TICKS >= span)
    return range(floor(low / step) * step, ceil((low + span) / step) * step + 1, step)


def _spread(heights: Sequence[float]) -> list[float]:
    """Move labels apart as little as keeps them from overlapping, and inside the chart."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    placed = list(heights)
    lowest = -float(_LABEL_HEIGHT)
    for rank, index in enumerate(order):
        room_below = _LABEL_HEIGHT * (len(order) - 1 - rank)
        lowest = placed[index] = min(max(heights[index], lowest + _LABEL_HEIGHT), HEIGHT - room_below)
    return placed
