"""Changing cells in the XML of an OpenDocument spreadsheet, where one element may stand for many rows or cells."""

import html
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import groupby
from typing import NamedTuple

from referee.cdl.numbers.patching.cells import CellAddress, CellValue, NewContent, figure_of, with_parts
from referee.cdl.numbers.patching.raw_xml import RawElement, RawRun, parse_raw, replacements_for
from referee.cdl.sheets.cells.ods import NAMESPACES, styles_of
from referee.cdl.sheets.cells.packages import Package
from referee.cdl.sheets.cells.runs import Style
from referee.core import limits
from referee.core.text.replacements import Replacement, replaced

_CONTENT = "content.xml"
_STAND_INS = {"s": " ", "tab": " ", "line-break": "\n"}
_VALUE_ATTRIBUTES = ("value-type", "value", "string-value", "boolean-value")
_REFERENCE = re.compile(r"\[\$?((?:'(?:[^']|'')*'|[^.\]']*))\.([$\w]+)(?::[^\]]*\.([$\w]+))?\]")


class _Repeated(NamedTuple):
    """A row's or a cell's element, and the lines or the columns that it stands for."""

    element: RawElement
    places: range


class OdsFile:
    """An OpenDocument spreadsheet. With `as_typed`, struck words are a part of a cell's text."""

    def __init__(self, package: Package, as_typed: bool) -> None:
        self._package, self._as_typed = package, as_typed
        self._styles = styles_of(package, package.tree(_CONTENT))
        self._root = parse_raw(package.archive.read(_CONTENT).decode())
        self._rows = {
            table.get("name"): _with_places(table.find("table-row"), "rows", 1) for table in self._root.find("table")
        }
        self.formulas: Mapping[CellAddress, str] = dict(self._formulas())

    def runs_at(self, address: CellAddress) -> list[str]:
        cell = self._cell(address)
        if cell is None or cell.get("value-type", "string") != "string":
            return []
        return [run.text for run in self._runs(cell)]

    def number_at(self, address: CellAddress) -> float | None:
        cell = self._cell(address)
        return float(cell.get("value")) if cell and cell.get("value") else None

    def patched(self, cells: Mapping[CellAddress, NewContent]) -> bytes:
        replacements: list[Replacement] = []
        for sheet, addresses in groupby(sorted(cells), lambda address: address.sheet):
            writers = {
                line: partial(self._row_with, {address.column: cells[address] for address in in_row})
                for line, in_row in groupby(addresses, lambda address: address.line)
            }
            rows = self._rows[sheet]
            replacements += _rewritten(rows, "rows", writers, rows[-1].element.full_name)
        return with_parts(self._package.archive, {_CONTENT: replaced(self._root.source, replacements)})

    def _formulas(self) -> Iterator[tuple[CellAddress, str]]:
        for sheet, rows in self._rows.items():
            for row, lines in rows:
                for cell, columns in _cells_in(row):
                    formula = _REFERENCE.sub(_as_in_excel, cell.get("formula"))
                    if not formula:
                        continue
                    height = max(len(lines), int(cell.get("number-matrix-rows-spanned", "1")))
                    width = max(len(columns), int(cell.get("number-matrix-columns-spanned", "1")))
                    limits.CELLS.check(height * width)
                    for line in range(lines.start, lines.start + height):
                        for column in range(columns.start, columns.start + width):
                            yield CellAddress(sheet, line, column), formula

    def _cell(self, address: CellAddress) -> RawElement | None:
        rows = (row for row, lines in self._rows[address.sheet] if address.line in lines)
        return next((cell for row in rows for cell, columns in _cells_in(row) if address.column in columns), None)

    def _runs(self, cell: RawElement) -> list[RawRun]:
        runs: list[RawRun] = []
        for paragraph in cell.all("p"):
            if runs:
                runs.append(RawRun(paragraph.start, paragraph.start, "\n"))
            runs += self._runs_under(paragraph)
        return runs

    def _runs_under(self, element: RawElement) -> Iterator[RawRun]:
        if self._styles.applied(element.get("style-name"), Style()).struck and not self._as_typed:
            return
        for item in element.content:
            if isinstance(item, RawRun):
                yield item
            elif item.name in _STAND_INS:
                yield RawRun(item.start, item.end, _STAND_INS[item.name])
            else:
                yield from self._runs_under(item)

    def _row_with(self, contents: Mapping[int, NewContent], row: RawElement) -> str:
        """A row's XML with new content for some cells, by their columns."""
        blank = f"{row.prefix}table-cell"
        if not _cells_in(row):
            row = parse_raw(row.rewritten([row.appending(f"<{blank}/>")]))
        writers = {column: partial(self._cell_with, content) for column, content in contents.items()}
        return row.rewritten(list(_rewritten(_cells_in(row), "columns", writers, blank)))

    def _cell_with(self, content: NewContent, cell: RawElement) -> str:
        if not isinstance(content, CellValue):
            # A cell may give its text in an attribute too, which would then win.
            return cell.rewritten([*cell.without("string-value"), *replacements_for(self._runs(cell), content)])
        office = self._prefix("office")
        if content.number is not None and cell.get("value"):
            values = [cell.setting("value", figure_of(content.number))]
        else:
            values = [removal for name in _VALUE_ATTRIBUTES for removal in cell.without(name)]
            cell = parse_raw(cell.rewritten(values))
            values = [cell.setting(f"{office}value-type", "string" if content.number is None else "float")]
            if content.number is not None:
                values.append(cell.setting(f"{office}value", figure_of(content.number)))
        return cell.rewritten([*values, self._showing(cell, html.escape(content.shown))])

    def _showing(self, cell: RawElement, xml: str) -> Replacement:
        """The replacement of a cell's paragraphs by one. A comment or a picture in the cell stays."""
        name = f"{self._prefix('text')}p"
        paragraph = f"<{name}>{xml}</{name}>"
        old = cell.all("p")
        return Replacement(old[0].start, old[-1].end, paragraph) if old else cell.appending(paragraph)

    def _prefix(self, usual: str) -> str:
        """The prefix that this file has for a namespace, given the usual one."""
        declared = re.search(rf"""xmlns:([\w.-]+)=["']{NAMESPACES[usual]}["']""", self._root.source)
        return f"{declared[1] if declared else usual}:"


def _with_places(elements: Iterable[RawElement], axis: str, first: int) -> list[_Repeated]:
    placed = []
    for element in elements:
        places = range(first, first + int(element.get(f"number-{axis}-repeated", "1")))
        placed.append(_Repeated(element, places))
        first = places.stop
    return placed


def _cells_in(row: RawElement) -> list[_Repeated]:
    return _with_places(row.children, "columns", 0)


def _rewritten(
    elements: list[_Repeated], axis: str, writers: Mapping[int, Callable[[RawElement], str]], blank_name: str
) -> Iterator[Replacement]:
    """Yield the replacements that have each writer rewrite the row or the cell at its place, which may be new."""
    for element, places in elements:
        if any(place in places for place in writers):
            yield Replacement(element.start, element.end, _split(element, places, axis, writers))
    last, last_places = elements[-1]
    if beyond := range(last_places.stop, max(writers) + 1):
        yield Replacement(last.end, last.end, _split(parse_raw(f"<{blank_name}/>"), beyond, axis, writers))


def _split(element: RawElement, places: range, axis: str, writers: Mapping[int, Callable[[RawElement], str]]) -> str:
    """An element that stands for several places, as one for each that is rewritten and one for each stretch between."""
    repeats = f"{element.prefix}number-{axis}-repeated"

    def copies(count: int) -> str:
        replacements = [element.setting(repeats, str(count))] if count > 1 else element.without(repeats)
        return element.rewritten(replacements) if count else ""

    parts = []
    done = places.start
    for place in sorted(place for place in writers if place in places):
        parts += [copies(place - done), writers[place](parse_raw(copies(1)))]
        done = place + 1
    return "".join((*parts, copies(places.stop - done)))


def _as_in_excel(reference: re.Match[str]) -> str:
    sheet, first, last = reference.groups()
    return " " + (f"{sheet}!" if sheet else "") + first + (f":{last}" if last else "") + " "
