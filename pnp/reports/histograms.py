"""How often each length came up."""

from collections import Counter
from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from referee.balance.findings import Length
from referee.core.display import Axis, round_step

_MOST_BARS = 50
_MOST_TICKS = 7


class Bar(NamedTuple):
    """The share of games whose length is in a range."""

    shortest: int
    longest: int
    share: float


class Histogram(NamedTuple):
    """The lengths of one version's games or matches."""

    version: int
    length: Length
    bars: list[Bar]
    axis: Axis
    top: float  # The share at its full height.


def histograms(lengths: Mapping[int, Length]) -> list[Histogram]:
    """Make a histogram of each version's lengths. They share their scales, so that they can be compared by eye."""
    lengths = {version: length for version, length in lengths.items() if length.counts}
    if not lengths:
        return []
    longest = max(max(length.counts) for length in lengths.values())
    width = int(round_step(lambda step: longest / step < _MOST_BARS))
    step = int(round_step(lambda step: longest / step < _MOST_TICKS))
    end = (longest // width + 1) * width
    # A bar stands astride its whole numbers.
    axis = Axis(-0.5, end - 0.5, {tick: str(tick) for tick in range(0, end, step)})
    bars = {version: _bars(length, width) for version, length in lengths.items()}
    top = ceil(50 * max(bar.share for each in bars.values() for bar in each)) / 50  # Its half is a whole per cent.
    return [Histogram(version, length, bars[version], axis, top) for version, length in lengths.items()]


def _bars(length: Length, width: int) -> list[Bar]:
    counts: Counter[int] = Counter()
    for value, count in length.counts.items():
        counts[value - value % width] += count
    return [Bar(start, start + width - 1, count / counts.total()) for start, count in counts.items()]
