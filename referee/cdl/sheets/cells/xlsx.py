"""Excel's workbooks. A cell is read as it was last shown."""

import re
import warnings
from collections.abc import Callable, Iterable
from datetime import date, datetime, time, timedelta
from functools import cache, partial
from io import BytesIO
from operator import attrgetter
from typing import Any, NamedTuple
from zipfile import ZipFile

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import is_date_format, is_timedelta_format
from openpyxl.utils.datetime import from_excel
from openpyxl.worksheet._reader import WorkSheetParser

from referee.cdl.sheets.cells.number_formats import shown_number, shown_text
from referee.cdl.sheets.cells.packages import Package
from referee.cdl.sheets.cells.runs import Position, Style, TextRun, cell_of
from referee.cdl.sheets.cells.sheet import EMPTY, Cell, Merge, Sheet
from referee.cdl.sheets.cells.time_formats import shown_time
from referee.cdl.sheets.cells.xlsx_pictures import pictures_in_cells, pictures_over_cells
from referee.core import limits

_STRICT = b"http://purl.oclc.org/ooxml/"
_TRANSITIONAL_NAMESPACES = {
    b"spreadsheetml/main": b"spreadsheetml/2006/main",
    b"officeDocument/relationships": b"officeDocument/2006/relationships",
}
_POSITIONS: dict[str | None, Position] = {"superscript": "super", "subscript": "sub"}
_TRUE = ("1", "true")


class _CellFormat(NamedTuple):
    """How the cells of one style show their values."""

    style: Style
    number_format: str
    epoch: datetime | None  # The workbook's day zero, if numbers are shown as dates or times.


class _SheetParser(WorkSheetParser):
    """openpyxl's reader of a sheet's XML. Its module is private, so pyproject.toml bounds openpyxl's version.

    Neither public mode will do. The read-only one drops merged cells, hidden rows and styled words, and the full one
    makes an object for every cell that a merge or a colour covers, which may be millions.
    """

    def parse_cell(self, element: Any) -> dict[str, Any]:
        """Parse a cell, and add whether its formula lacks a result, and the number of any picture or other object."""
        has_formula = element.find("{*}f") is not None and element.get("t") != "str"
        found: dict[str, Any] = super().parse_cell(element)
        return found | {"lacks_result": has_formula and found["value"] is None, "object": int(element.get("vm", 0))}


def read(content: bytes, package: Package) -> list[Sheet]:
    """Read every worksheet of an XLSX file."""
    if _STRICT in package.archive.read("_rels/.rels"):
        content = _as_transitional(package.archive)
    in_cells = pictures_in_cells(package)
    with warnings.catch_warnings(action="ignore"):  # Of the features that it would drop if it saved the file.
        reader = ExcelReader(BytesIO(content), read_only=True, data_only=True, rich_text=True)
        reader.read()
        sheets = zip(reader.wb.worksheets, _worksheet_parts(reader), strict=True)
        return [_sheet(source, part, reader, package, in_cells) for source, part in sheets]


def _worksheet_parts(reader: ExcelReader) -> list[str]:
    """The path of each worksheet in the archive, in the workbook's order."""
    links = (link for _entry, link in reader.parser.find_sheets())
    return [link.target for link in links if link.target in reader.valid_files and "chartsheet" not in link.Type]


def _as_transitional(archive: ZipFile) -> bytes:
    """Convert Strict OOXML to the usual Transitional kind, whose namespaces openpyxl looks for."""
    content = BytesIO()
    with ZipFile(content, "w") as converted:
        for name in (name for name in archive.namelist() if name.endswith((".xml", ".rels"))):
            part = archive.read(name)
            for strict, other in _TRANSITIONAL_NAMESPACES.items():
                part = part.replace(_STRICT + strict, b"http://schemas.openxmlformats.org/" + other)
            converted.writestr(name, part)
    return content.getvalue()


def _sheet(source: Any, part: str, reader: ExcelReader, package: Package, in_cells: dict[int, str]) -> Sheet:
    sheet = Sheet(package.file, source.title, is_hidden=source.sheet_state != "visible")
    format_of = cache(partial(_cell_format, source))
    with reader.archive.open(part) as file:
        parser = _SheetParser(file, reader.shared_strings, data_only=True, rich_text=True)
        for line, row in parser.parse():
            is_hidden = parser.row_dimensions.get(str(line), {}).get("hidden") in _TRUE
            sheet.add(line, _cells(row, format_of, in_cells), is_hidden)
    sheet.rows.sort(key=attrgetter("line"))
    for columns in parser.column_dimensions.values():
        if columns.get("hidden") in _TRUE:
            sheet.hidden_columns.update(range(int(columns["min"]) - 1, min(int(columns["max"]), limits.COLUMNS.most)))
    heights = {int(line): float(row["ht"]) for line, row in parser.row_dimensions.items() if "ht" in row}
    for line, column, picture in pictures_over_cells(package, part, heights):
        if picture:
            sheet.paste(line, column, picture)
        else:
            sheet.loose_pictures += 1
    if parser.merged_cells:
        for merged in parser.merged_cells.mergeCell:
            sheet.merge(Merge(merged.min_col - 1, merged.min_row, merged.max_col - 1, merged.max_row))
    return sheet


def _cell_format(source: Any, style_id: int) -> _CellFormat:
    cell: Any = ReadOnlyCell(source, 1, 1, None, style_id=style_id)  # Only a cell can look a style up.
    number_format = cell.number_format or "General"
    epoch = source.parent.epoch if is_date_format(number_format) else None
    return _CellFormat(_style(cell.font), number_format, epoch)


def _cells(
    row: Iterable[dict[str, Any]], format_of: Callable[[int], _CellFormat], in_cells: dict[int, str]
) -> list[Cell]:
    by_column: dict[int, Cell] = {}
    for found in row:
        column = found["column"] - 1
        if picture := in_cells.get(found["object"]):
            by_column[column] = Cell(picture=picture)
        elif found["lacks_result"]:
            by_column[column] = Cell(is_broken=True)
        elif found["value"] is not None:
            by_column[column] = _cell(found["value"], found["data_type"], format_of(found["style_id"]))
    return [by_column.get(column, EMPTY) for column in range(max(by_column, default=-1) + 1)]


def _cell(value: Any, data_type: str, cell_format: _CellFormat) -> Cell:
    style, number_format, epoch = cell_format
    if epoch and data_type == "n":
        try:
            value = from_excel(value, epoch, timedelta=is_timedelta_format(number_format))
        except (OverflowError, ValueError):
            value, data_type = "#VALUE!", "e"
    if isinstance(value, CellRichText):
        return cell_of([_run(part, style) for part in value])
    figure = ""
    if isinstance(value, bool):
        text = str(value).upper()
    elif isinstance(value, int | float):
        text, figure = shown_number(value, number_format)
    elif isinstance(value, date | time | timedelta):
        text = shown_time(value, number_format)
    else:
        text = shown_text(_unescaped(str(value)), number_format)
    cell = cell_of([TextRun(text, style)])
    return cell._replace(figure="" if style.struck else figure, is_broken=cell.is_broken or data_type == "e")


def _run(part: Any, cell_style: Style) -> TextRun:
    """Convert a part of a rich text. One with no font of its own has the cell's."""
    if isinstance(part, str):
        return TextRun(_unescaped(part), cell_style)
    return TextRun(_unescaped(part.text), _style(part.font))


def _style(font: Any) -> Style:
    return Style(bool(font.b), bool(font.i), bool(font.strike), _POSITIONS.get(font.vertAlign, ""))


def _unescaped(text: str) -> str:
    """Restore the control characters that Excel escapes, as it writes _x000D_ for a carriage return."""
    return re.sub(r"_x(00[01][0-9A-F])_", lambda escape: chr(int(escape[1], 16)), text)
