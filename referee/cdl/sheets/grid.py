"""A sheet as rows of text, whatever file it came from."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from operator import attrgetter
from typing import NamedTuple

from referee.core import limits
from referee.core.errors import Place
from referee.core.spelling import fold

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_LINE_END = re.compile(r"\r\n|[\r\x0b\x0c\u2028\u2029]")


class Row(NamedTuple):
    line: int
    cells: Sequence[str]  # Up to the last that holds something.

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Tip(NamedTuple):
    """Help with a column, for a program that can show it."""

    help: str
    choices: Sequence[str] = ()


@dataclass
class Grid:
    file: str
    name: str  # Empty if the file can hold only one.
    rows: list[Row] = field(default_factory=list)  # None is empty.
    tips: Mapping[int, Tip] = field(default_factory=dict)
    is_hidden: bool = False
    hidden_lines: set[int] = field(default_factory=set)
    faults: list[tuple[int, str]] = field(default_factory=list)  # By line. They matter only if the sheet is used.
    cells: int = 0  # How many have been added.

    def add(self, line: int, cells: Iterable[str]) -> None:
        tidy = [cell and _tidied(cell) for cell in cells]
        while tidy and not tidy[-1]:
            tidy.pop()
        if tidy:
            self.cells += len(tidy)
            for limit, amount in ((limits.ROWS, line), (limits.COLUMNS, len(tidy)), (limits.CELLS, self.cells)):
                limit.check(amount, self.place(line))
            self.rows.append(Row(line, tidy))

    def merge_down(self, merges: Iterable[tuple[int, int, int]]) -> None:
        """A merged cell counts for each of its rows. Each is given as its column, and its first and last line."""
        for column, first, last in merges:
            start, end = (bisect_left(self.rows, line, key=attrgetter("line")) for line in (first, last + 1))
            if start < end and self.rows[start].line == first and (cell := self.rows[start].cell(column)):
                for place, row in enumerate(self.rows[start + 1 : end], start + 1):
                    cells = [cell if n == column else row.cell(n) for n in range(max(column + 1, len(row.cells)))]
                    self.rows[place] = Row(row.line, cells)

    def place(self, line: int | None = None) -> Place:
        return Place(self.file, line, sheet=self.name)


def letter(column: int) -> str:
    """As a spreadsheet heads it."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def slug(text: str) -> str:
    """What is left of some words for an id. It may be nothing."""
    return "-".join(re.findall(r"[a-z0-9]+", fold(text).replace("'", "")))


def id_from(name: str) -> str:
    """A name in another script gets a number, which depends on it alone."""
    is_latin = all(letter.isascii() for letter in fold(name) if letter.isalnum())
    own = slug(name)
    return own if (own and is_latin) or not name else f"{own or 'x'}-{sha256(fold(name).encode()).hexdigest()[:6]}"


def whole_number(cell: str) -> str:
    """Without the decimals that a spreadsheet gave it."""
    return re.sub(r"^([+-]?\d+)[.,]0{1,2}$", r"\1", unicodedata.normalize("NFKC", cell).replace("−", "-"))


def copies(cell: str) -> str:
    """As in "x3"."""
    return whole_number(re.sub(r"^[xX×] ?(?=\d)|(?<=\d) ?[xX×]$", "", cell))


def _tidied(cell: str) -> str:
    if cell.isascii() and cell.isprintable():
        return cell.strip()
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", _LINE_END.sub("\n", cell))).strip()
