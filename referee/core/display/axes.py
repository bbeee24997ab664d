"""Where a number falls across a chart."""

from collections.abc import Callable, Iterable
from itertools import count
from math import ceil, floor
from typing import NamedTuple

_MARGIN = 5  # Per cent of the width at each end, for a dot or a label to hang into.
_MOST_STEPS = 6


class Axis(NamedTuple):
    """A chart's range, and its ticks."""

    low: float
    high: float
    ticks: dict[float, str]  # Their labels.

    def at(self, value: float) -> float:
        """Where a value falls, in per cent of the width, so that a chart can stretch and its dots stay round."""
        return round(_MARGIN + (100 - 2 * _MARGIN) * (value - self.low) / (self.high - self.low), 2)


def axis_over(values: Iterable[float], label: Callable[[float], str], finest: float = 1) -> Axis:
    """Make an axis that holds zero and all the values, with ticks at round numbers."""
    ends = [0, *values]
    low, high = min(ends), max(ends)
    if high - low < finest:
        low = -finest if low else 0
        high = finest
    step = round_step(lambda step: (high - low) / step <= _MOST_STEPS, finest)
    if -step < low < -step / 4:  # Or nothing would say how far below zero the dots are.
        low = -step
    ticks = (index * step for index in range(ceil(low / step), floor(high / step) + 1))
    return Axis(low, high, {tick: label(tick) for tick in ticks})


def round_step(will_do: Callable[[float], bool], finest: float = 1) -> float:
    """The least of 1, 2, 5, 10, 20 and so on, times `finest`, that will do."""
    steps: Iterable[float] = (finest * digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(filter(will_do, steps))
