"""A game's running totals, as lines across its rounds."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.core.display.axes import Axis, axis_over, round_step
from referee.core.display.rounds import RoundScores
from referee.core.text import number

_MOST_TICKS = 8
_LABEL_HEIGHT = 8  # Per cent.


class ScoreChart(NamedTuple):
    """A line for each player or team. Its points are in per cent of the width, and of the height from the top."""

    rounds: Axis
    levels: Sequence[tuple[float, str]]  # The height and the label of each rule.
    lines: Sequence[Sequence[tuple[float, float]]]
    labels: Sequence[float]  # For each line, a height near its end at which a name is clear of the others.
    target: float | None  # The height of the score that ends the game, if there is one.


def score_chart(scores: RoundScores) -> ScoreChart:
    """Chart the counter that decides who wins, from 0 before the first round. There must be a round."""
    totals = [[0, *(running[0] for running in column.running)] for column in scores.columns]
    step = int(round_step(lambda step: scores.rounds / step <= _MOST_TICKS))
    rounds = Axis(0, scores.rounds, {tick: str(tick) for tick in range(step, scores.rounds + 1, step)})
    points = axis_over((scores.target, *(total for line in totals for total in line)), lambda value: number(int(value)))

    def from_top(value: float) -> float:
        return round(100 - points.at(value), 2)

    levels = [(from_top(value), label) for value, label in points.ticks.items()]
    lines = [[(rounds.at(index), from_top(total)) for index, total in enumerate(line)] for line in totals]
    labels = _spread([line[-1][1] for line in lines])
    return ScoreChart(rounds, levels, lines, labels, from_top(scores.target) if scores.target else None)


def _spread(heights: Sequence[float]) -> list[float]:
    """Move labels apart so that they do not overlap, and stay inside the chart."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    placed = list(heights)
    last = -float(_LABEL_HEIGHT)
    for rank, index in enumerate(order):
        lowest = 100 - _LABEL_HEIGHT * (len(order) - 1 - rank)
        last = placed[index] = min(max(heights[index], last + _LABEL_HEIGHT), lowest)
    return placed
