"""Scores round by round, as a score pad has them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.core.text import _, number, pgettext


class ScoreColumn(NamedTuple):
    """The scores of a player, or of a team. Each tuple in it has a value for each counter."""

    owner: str
    name: str
    seats: tuple[int, ...]
    entries: Sequence[tuple[int | None, ...]]  # For each round. None is a blank.
    is_out: bool = False  # They have left the game.

    @property
    def running(self) -> list[tuple[int, ...]]:
        """The totals after each round."""
        totals: list[tuple[int, ...]] = []
        for entry in self.entries:
            before = totals[-1] if totals else (0,) * len(entry)
            totals.append(tuple(total + (value or 0) for total, value in zip(before, entry, strict=True)))
        return totals


class RoundScores(NamedTuple):
    """A column for each player or team, and a row for each round that has ended or has an entry."""

    counters: Sequence[str]  # Their names for people. The first decides who wins.
    columns: Sequence[ScoreColumn]
    ended: int  # How many rounds have ended.
    is_lowest_best: bool = False
    target: int = 0

    @property
    def rounds(self) -> int:
        return len(self.columns[0].entries)

    def totals(self, column: ScoreColumn) -> tuple[int, ...]:
        return column.running[-1] if column.entries else (0,) * len(self.counters)

    def rows(self) -> Iterator[list[str]]:
        """The table as text: its heading, each round with the running totals in brackets, and the totals."""
        yield [pgettext("of a match", "Round"), *(column.name for column in self.columns)]
        cells = [list(map(_cell, column.entries, column.running)) for column in self.columns]
        for index, row in enumerate(zip(*cells, strict=True), 1):
            yield [str(index), *row]
        yield [_("Total"), *(" / ".join(map(number, self.totals(column))) for column in self.columns)]


def round_key(index: int, owner: str) -> str:
    """The key by which a menu knows an entry. Rounds count from 0."""
    return f"entry:{index}:{owner}"


def _cell(entry: tuple[int | None, ...], totals: tuple[int, ...]) -> str:
    pairs = zip(entry, totals, strict=True)
    return " / ".join("–" if value is None else f"{number(value)} ({number(total)})" for value, total in pairs)
