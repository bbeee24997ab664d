"""Tracks: the spaces that a marker moves along, to keep a number without a pencil."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from referee.core.text import Rich, _, number

ROW = 10  # Spaces. Rows of ten make adding and taking away easy for a child.


class Space(NamedTuple):
    """One space of a track."""

    label: str
    caption: str = ""  # What is special about it. Such a space stands out.
    start: bool = False
    icon: str = ""


class Track(NamedTuple):
    """Rows of spaces that keep one number. With `in_digits`, each row keeps one of its digits."""

    name: str
    icon: str
    color: str
    note: str
    rows: Sequence[Sequence[Space]]
    in_digits: bool = False

    @property
    def markers(self) -> int:
        """How many markers it takes to keep one number."""
        return len(self.rows) if self.in_digits else 1


class TrackPage(NamedTuple):
    """A page of tracks, under a title and an introduction."""

    title: str
    lead: Rich
    tracks: Sequence[Track]


def in_rows(spaces: Sequence[Space]) -> list[Sequence[Space]]:
    return [spaces[start : start + ROW] for start in range(0, len(spaces), ROW)]


def whole_rows(first: int, last: int) -> range:
    """The numbers from `first`, and on past `last` to the end of its row."""
    rows = max(0, last - first) // ROW + 1
    return range(first, first + rows * ROW)


def number_track(
    name: str,
    icon: str,
    color: str,
    note: str,
    values: range,
    start: int | None,
    *,
    most_rows: int,
    caption: Callable[[int], str] = lambda value: "",
) -> Track:
    """Make a track with a space for each value, or past `most_rows` with a row for each digit and no captions."""
    if len(values) <= most_rows * ROW:
        spaces = [Space(number(value), caption(value), value == start) for value in values]
        return Track(name, icon, color, note, in_rows(spaces))
    note = " ".join(filter(None, (note, _("Keep a marker in each row, and add them up."))))
    return Track(name, icon, color, note, _digit_rows(values, start), in_digits=True)


def _digit_rows(values: range, start: int | None) -> list[Sequence[Space]]:
    ends = (values[0], values[-1])
    first = start or 0
    rows: list[Sequence[Space]] = []
    if min(ends) < 0:
        rows.append([Space(_("above 0"), start=first >= 0), Space(_("below 0"), start=first < 0)])
    digits = len(str(max(map(abs, ends))))
    for power in reversed(range(digits)):
        unit = 10**power
        rows.append([Space(str(digit * unit), start=digit == abs(first) // unit % 10) for digit in range(10)])
    return rows
