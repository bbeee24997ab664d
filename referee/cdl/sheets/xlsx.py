"""Excel's workbooks. A cell is read as it was last shown."""

import re
import warnings
from collections.abc import Iterable
from io import BytesIO
from typing import Any

import openpyxl
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import column_index_from_string, range_boundaries
from openpyxl.worksheet.datavalidation import DataValidation

from referee.cdl.sheets.formats import shown
from referee.cdl.sheets.grid import Grid, letter
from referee.core import limits
from referee.core.words import _

_FILLED = re.compile(r"""<(?:\w+:)?c (?:[^<>]*? )?r=["']([A-Z]{1,3})(\d{1,9})["'][^<>]*(?<!/)>""")
_MERGED = re.compile(r'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_HIDDEN = re.compile(r'<(?:\w+:)?row (?=[^<>]*hidden="(?:1|true)")[^<>]*?\br="(\d+)"')
_WIDEST = 44
_ROWS_WITH_CHOICES = 2000


def read(content: bytes, file: str) -> list[Grid]:
    with warnings.catch_warnings(action="ignore"):  # Of the features that it would drop if it saved the file.
        values, formulas = (
            openpyxl.load_workbook(BytesIO(content), read_only=True, data_only=each) for each in (True, False)
        )
        return [_grid(sheet, twin, file) for sheet, twin in zip(values.worksheets, formulas.worksheets, strict=True)]


def _grid(sheet: Any, twin: Any, file: str) -> Grid:
    grid = Grid(file, sheet.title, is_hidden=sheet.sheet_state != "visible")
    with sheet._get_source() as part:  # In its quick mode, openpyxl skips merged cells and hidden rows.
        xml = part.read().decode(errors="replace")
    size = _size(xml, grid)
    for each in (sheet, twin):
        each.reset_dimensions()  # Some programs write a size that leaves rows out.
    for line, (cells, sources) in enumerate(zip(sheet.iter_rows(**size), twin.iter_rows(**size), strict=True), 1):
        for cell, source in zip(cells, sources, strict=True):
            if cell.data_type == "e":
                message = _("cell {cell} shows {error}. Mend its formula.")
                grid.faults.append((line, message.format(cell=cell.coordinate, error=cell.value)))
            elif source.data_type == "f" and cell.value is None and cell.data_type != "str":
                message = _(
                    "cell {cell} has a formula with no result. Open the file in a spreadsheet program and save it."
                )
                grid.faults.append((line, message.format(cell=source.coordinate)))
        grid.add(line, (shown(cell.value, cell.number_format) if cell.value is not None else "" for cell in cells))
    grid.merge_down((left - 1, top, bottom) for left, top, _right, bottom in map(_corners, _MERGED.findall(xml)))
    grid.hidden_lines = set(map(int, _HIDDEN.findall(xml)))
    return grid


def _size(xml: str, grid: Grid) -> dict[str, int]:
    """As far as cells hold something. Those that only have a colour may run on for a million rows."""
    if not (filled := _FILLED.findall(xml)):  # A program need not name its cells.
        return {"max_row": limits.ROWS.most + 1}
    rows, columns = (
        max(int(row) for _name, row in filled),
        max(map(column_index_from_string, {name for name, _row in filled})),
    )
    for limit, amount in (
        (limits.ROWS, rows),
        (limits.COLUMNS, columns),
        (limits.CELLS, len(filled)),
        (limits.CELLS, rows * columns // 4),
    ):
        limit.check(amount, grid.place())
    return {"max_row": rows, "max_col": columns}


def _corners(cells: str) -> tuple[int, ...]:
    return tuple(each or 0 for each in range_boundaries(cells))


def written(grids: Iterable[Grid]) -> bytes:
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for grid in grids:
        sheet = book.create_sheet(grid.name)
        sheet.freeze_panes = "A2"
        for line, row in enumerate(grid.rows, 1):
            for column, text in ((column, text) for column, text in enumerate(row.cells, 1) if text):
                is_number = bool(re.fullmatch(r"0|-?[1-9]\d{0,9}", text))
                cell = sheet.cell(line, column, int(text) if is_number else text)
                cell.alignment = Alignment(vertical="top", wrap_text="\n" in text)
                if not is_number:  # Or what starts with = would be a formula, now or when the cell is next edited.
                    cell.data_type, cell.quotePrefix = "s", text[0] in "=+-@"
        for column in range(len(grid.rows[0].cells)):
            _head(sheet, grid, column)
    book.save(content := BytesIO())
    return content.getvalue()


def _head(sheet: Any, grid: Grid, column: int) -> None:
    cell, name = sheet.cell(1, column + 1), letter(column)
    cell.font, cell.fill = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor="14483F")
    sheet.column_dimensions[name].width = min(_WIDEST, 3 + max(len(row.cell(column)) for row in grid.rows))
    if tip := grid.tips.get(column):
        cell.comment = Comment(tip.help, "", width=300)
        if tip.choices:
            choices = DataValidation(type="list", formula1=f'"{",".join(tip.choices)}"', allow_blank=True)
            choices.add(f"{name}2:{name}{_ROWS_WITH_CHOICES}")
            sheet.add_data_validation(choices)
