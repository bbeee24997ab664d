"""Which cells a formula reads. A named range, and a column of a table that goes by its name, are not followed."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from openpyxl.utils.cell import range_boundaries

from referee.cdl.numbers.patching.cells import CellAddress
from referee.core import limits

_CELL = r"\$?[A-Z]{1,3}\$?[0-9]{1,7}"
_STRING_OR_AREA = re.compile(
    rf""""[^"]*"
    |(?:'(?P<quoted>(?:[^']|'')+)'!|(?P<sheet>[\w.]+)!)?
    (?<![\w$])(?P<area>{_CELL}(?::{_CELL})?|\$?[A-Z]{{1,3}}:\$?[A-Z]{{1,3}})(?![\w(])""",
    re.VERBOSE,
)


class Area(NamedTuple):
    """A rectangle of cells."""

    sheet: str
    lines: range
    columns: range

    def holds(self, cell: CellAddress) -> bool:
        return cell.sheet == self.sheet and cell.line in self.lines and cell.column in self.columns


def areas_read(cells: Iterable[CellAddress], formulas: Mapping[CellAddress, str]) -> set[Area]:
    """All that some cells' formulas read, whether directly or through other formulas."""
    areas: set[Area] = set()
    waiting = [cell for cell in cells if cell in formulas]
    unvisited = formulas.keys() - waiting
    while waiting:
        cell = waiting.pop()
        for area in set(areas_in(formulas[cell], cell.sheet)) - areas:
            areas.add(area)
            reached = set(filter(area.holds, unvisited))
            unvisited -= reached
            waiting += reached
    return areas


def areas_in(formula: str, own_sheet: str) -> Iterator[Area]:
    for found in _STRING_OR_AREA.finditer(formula):
        if found["area"]:
            sheet = (found["quoted"] or "").replace("''", "'") or found["sheet"] or own_sheet
            left, top, right, bottom = range_boundaries(found["area"])
            lines = range(top or 1, (bottom or limits.ROWS.most) + 1)
            yield Area(sheet, lines, range((left or 1) - 1, right or limits.COLUMNS.most))
