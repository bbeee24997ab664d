"""A game's running totals, as lines across its rounds."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.reports.axes import Axis, axis_over, round_step
from referee.core.display import RoundScores
from referee.core.text import number

_MOST_TICKS = 8


class ScoreChart(NamedTuple):
    """A line for each player or team. Its points are in per cent of the width, and of the height from the top."""

    rounds: Axis
    levels: Sequence[tuple[float, str]]  # The height and the label of each rule.
    lines: Sequence[Sequence[tuple[float, float]]]


def score_chart(scores: RoundScores) -> ScoreChart:
    """Chart the counter that decides who wins, from 0 before the first round."""
    totals = [[0, *(running[0] for running in column.running)] for column in scores.columns]
    step = int(round_step(lambda step: scores.rounds / step <= _MOST_TICKS))
    rounds = Axis(0, scores.rounds, {tick: str(tick) for tick in range(step, scores.rounds + 1, step)})
    points = axis_over((total for line in totals for total in line), lambda value: number(int(value)))

    def from_top(value: float) -> float:
        return round(100 - points.at(value), 2)

    levels = [(from_top(value), label) for value, label in points.ticks.items()]
    lines = [[(rounds.at(index), from_top(total)) for index, total in enumerate(line)] for line in totals]
    return ScoreChart(rounds, levels, lines)
