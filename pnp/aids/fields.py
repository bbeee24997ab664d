"""A game's passages and grids, as the fields that the aids' layouts take."""

from collections.abc import Sequence

from referee.core.printing import Fields, Grid, Passage, PassageLine, Rows, Theme
from referee.core.text import Rich


def cast_rows(look: Theme) -> Rows:
    """A row for each figure that decorates a deck's aids."""
    return Rows([{"art": art, "tint": color} for art, color in look.cast])


def line_rows(passage: Passage) -> list[Fields]:
    """A row for each line of a passage, with its number, icon or bullet."""
    return [_line(line, number if passage.numbered else None) for number, line in enumerate(passage.lines, 1)]


def band_rows(bands: Sequence[Sequence[Grid]]) -> Rows:
    """A row for each band of grids. A band with cells to write in takes the height that is spare."""
    return Rows([{"grids": Rows([_grid(grid) for grid in band]), "to-fill": _has_gaps(band)} for band in bands])


def _line(line: PassageLine, number: int | None) -> Fields:
    return {"line": line.text, "sign": line.icon, "number": str(number or ""), "bullet": not (number or line.icon)}


def _has_gaps(band: Sequence[Grid]) -> bool:
    return any(not row.cells[-1] for grid in band for row in grid.rows)


def _grid(grid: Grid) -> Fields:
    def cells(row: Sequence[str | Rich]) -> Rows:
        return Rows([{"cell": cell, "wide": grid.wide and index == len(row)} for index, cell in enumerate(row, 1)])

    return {
        "heading": grid.title,
        "note": grid.note,
        "head": cells(grid.head),
        "rows": Rows([{"cells": cells(row.cells), "shaded": row.shaded} for row in grid.rows]),
    }
