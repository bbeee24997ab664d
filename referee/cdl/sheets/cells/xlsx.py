"""Excel's workbooks. A cell is read as it was last shown."""

import re
import warnings
from collections.abc import Iterable
from datetime import date, time, timedelta
from io import BytesIO
from operator import attrgetter
from typing import IO, Any
from zipfile import ZipFile

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.worksheet._reader import WorkSheetParser

from referee.cdl.sheets.cells.number_formats import shown_number, shown_text
from referee.cdl.sheets.cells.packages import Package
from referee.cdl.sheets.cells.runs import Position, Style, TextRun, cell_of
from referee.cdl.sheets.cells.sheet import EMPTY, Cell, Merge, Sheet
from referee.cdl.sheets.cells.time_formats import shown_time
from referee.cdl.sheets.cells.xlsx_pictures import pictures_in_cells, pictures_over_cells
from referee.core import limits

_STRICT = b"http://purl.oclc.org/ooxml/"
_USUAL_NAMESPACES = {
    b"spreadsheetml/main": b"spreadsheetml/2006/main",
    b"officeDocument/relationships": b"officeDocument/2006/relationships",
}
_POSITIONS: dict[str | None, Position] = {"superscript": "super", "subscript": "sub"}
_TRUE = ("1", "true")


class _Parser(WorkSheetParser):
    """openpyxl's reader of a sheet's XML.

    Its quick mode drops merged cells, hidden rows and styled words, and its full one makes an object for every cell
    that a merge or a colour covers, which may be millions.
    """

    def __init__(self, file: IO[bytes], source: Any) -> None:
        book = source.parent
        super().__init__(
            file, source._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats, True
        )

    def parse_cell(self, element: Any) -> dict[str, Any]:
        """With whether it is a formula that has no result, and the number of any object in it, such as a picture."""
        has_formula = element.find("{*}f") is not None and element.get("t") != "str"
        found: dict[str, Any] = super().parse_cell(element)
        return found | {"lacks_result": has_formula and found["value"] is None, "object": int(element.get("vm", 0))}


def read(content: bytes, package: Package) -> list[Sheet]:
    if _STRICT in package.archive.read("_rels/.rels"):
        content = _in_usual_namespaces(package.archive)
    in_cells = pictures_in_cells(package)
    with warnings.catch_warnings(action="ignore"):  # Of the features that it would drop if it saved the file.
        book = openpyxl.load_workbook(BytesIO(content), read_only=True, data_only=True, rich_text=True)
        return [_sheet(source, package, in_cells) for source in book.worksheets]


def _in_usual_namespaces(archive: ZipFile) -> bytes:
    """A Strict OOXML workbook as the usual kind, which differs in little but the names that openpyxl looks for."""
    with ZipFile(content := BytesIO(), "w") as usual:
        for name in (name for name in archive.namelist() if name.endswith((".xml", ".rels"))):
            part = archive.read(name)
            for strict, other in _USUAL_NAMESPACES.items():
                part = part.replace(_STRICT + strict, b"http://schemas.openxmlformats.org/" + other)
            usual.writestr(name, part)
    return content.getvalue()


def _sheet(source: Any, package: Package, in_cells: dict[int, str]) -> Sheet:
    sheet = Sheet(package.file, source.title, is_hidden=source.sheet_state != "visible")
    with source._get_source() as file:
        parser = _Parser(file, source)
        for line, row in parser.parse():
            is_hidden = parser.row_dimensions.get(str(line), {}).get("hidden") in _TRUE
            sheet.add(line, _cells(row, source, in_cells), is_hidden)
    sheet.rows.sort(key=attrgetter("line"))
    for columns in parser.column_dimensions.values():
        if columns.get("hidden") in _TRUE:
            sheet.hidden_columns.update(range(int(columns["min"]) - 1, min(int(columns["max"]), limits.COLUMNS.most)))
    heights = {int(line): float(row["ht"]) for line, row in parser.row_dimensions.items() if "ht" in row}
    for line, column, picture in pictures_over_cells(package, source._worksheet_path, heights):
        if picture:
            sheet.paste(line, column, picture)
        else:
            sheet.loose_pictures += 1
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        sheet.merge(Merge(merged.min_col - 1, merged.min_row, merged.max_col - 1, merged.max_row))
    return sheet


def _cells(row: Iterable[dict[str, Any]], source: Any, in_cells: dict[int, str]) -> list[Cell]:
    by_column: dict[int, Cell] = {}
    for found in row:
        column = found["column"] - 1
        if picture := in_cells.get(found["object"]):
            by_column[column] = Cell(picture=picture)
        elif found["lacks_result"]:
            by_column[column] = Cell(is_broken=True)
        elif found["value"] is not None:
            own = ReadOnlyCell(
                source, found["row"], found["column"], found["value"], found["data_type"], found["style_id"]
            )
            by_column[column] = _cell(own)
    return [by_column.get(column, EMPTY) for column in range(max(by_column, default=-1) + 1)]


def _cell(source: Any) -> Cell:
    value = source.value
    style, number_format = _style(source.font), source.number_format or "General"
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
    return cell._replace(figure="" if style.struck else figure, is_broken=cell.is_broken or source.data_type == "e")


def _run(part: Any, of_cell: Style) -> TextRun:
    """A run with no font of its own has the cell's."""
    if isinstance(part, str):
        return TextRun(_unescaped(part), of_cell)
    return TextRun(_unescaped(part.text), _style(part.font))


def _style(font: Any) -> Style:
    return Style(bool(font.b), bool(font.i), bool(font.strike), _POSITIONS.get(font.vertAlign, ""))


def _unescaped(text: str) -> str:
    """Excel writes a control character, such as a carriage return, as _x000D_."""
    return re.sub(r"_x(00[01][0-9A-F])_", lambda escape: chr(int(escape[1], 16)), text)
