"""Changing cells of a CSV or TSV file."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from operator import attrgetter

from referee.cdl.numbers.edits import not_plain
from referee.cdl.numbers.patching.cells import CellAddress, CellValue, NewContent
from referee.cdl.numbers.patching.text_file import TextFile
from referee.cdl.sheets.cells.sheet import Row, Sheet, tidied
from referee.core.text.replacements import Replacement

Stretch = tuple[int, int]
_CONTENT = re.compile(r'\s*(?:"(?P<quoted>.*)"|(?P<plain>.*?))\s*', re.DOTALL)


class DelimitedFile:
    """A CSV or TSV file. Its `sheet` tells how its lines were split."""

    def __init__(self, file: TextFile, sheet: Sheet) -> None:
        self._file, self._sheet = file, sheet
        self._text = file.text.rstrip("\x1a")
        self.formulas: Mapping[CellAddress, str] = {}

    def runs_at(self, address: CellAddress) -> list[str]:
        if not self._sheet.row_on(address.line).text(address.column):
            return []
        start, end = self._stretches(address.line)[address.column]
        return [self._text[start:end]]

    def number_at(self, address: CellAddress) -> float | None:
        return None

    def patched(self, cells: Mapping[CellAddress, NewContent]) -> bytes:
        replacements: list[Replacement] = []
        in_order = sorted(cells, key=attrgetter("line", "inserted", "column"))
        for (line, inserted), addresses in groupby(in_order, attrgetter("line", "inserted")):
            row = {address.column: cells[address] for address in addresses}
            replacements += [self._new_row(line, row)] if inserted else self._in_row(line, row)
        return self._file.patched(replacements)

    def _in_row(self, line: int, row: Mapping[int, NewContent]) -> Iterator[Replacement]:
        stretches = self._stretches(line)
        last_column, row_end = len(stretches) - 1, stretches[-1][1]
        for column, content in row.items():
            if column >= len(stretches):  # The row stops short of it.
                padding = self._sheet.separator * (column - last_column)
                yield Replacement(row_end, row_end, padding + self._as_cell(content))
                last_column = column
            elif isinstance(content, CellValue):
                yield self._replacing(stretches[column], content)
            else:
                yield Replacement(*stretches[column], "".join(content))

    def _replacing(self, stretch: Stretch, value: CellValue) -> Replacement:
        """A new value inside a cell's quotes and spaces."""
        found = _CONTENT.fullmatch(self._text, *stretch)
        assert found is not None
        if found["quoted"] is not None:
            return Replacement(*found.span("quoted"), value.shown)
        return Replacement(*found.span("plain"), self._as_cell(value))

    def _new_row(self, line: int, row: Mapping[int, NewContent]) -> Replacement:
        """A row that goes in under the one on a line, and is at least as wide."""
        above = self._stretches(line)
        width = max(len(above), max(row) + 1)
        cells = (self._as_cell(row[column]) if column in row else "" for column in range(width))
        end = above[-1][1]
        return Replacement(end, end, "\n" + self._sheet.separator.join(cells))

    def _as_cell(self, content: NewContent) -> str:
        text = content.shown if isinstance(content, CellValue) else "".join(content)
        return f'"{text}"' if self._sheet.separator in text else text

    def _stretches(self, line: int) -> list[Stretch]:
        """Where each cell of a row is. Hand-typed files are split in several ways, so each is tried."""
        row = self._sheet.row_on(line)
        plain = f"[^{re.escape(self._sheet.separator)}\n]"
        for cell in (rf' *"(?:[^"]|"")*"{plain}*|{plain}*', f"{plain}*", r"(?:[^,\n]|,(?= ))*"):
            stretches = list(self._split(self._file.line_starts[line - 1], re.compile(cell)))
            if self._are_cells_of(stretches, row):
                return stretches
        raise not_plain()

    def _split(self, start: int, cell: re.Pattern[str]) -> Iterator[Stretch]:
        while found := cell.match(self._text, start):
            yield found.span()
            if not self._text.startswith(self._sheet.separator, found.end()):
                return
            start = found.end() + 1
            if self._sheet.separator == " ":  # The reader takes several spaces for one.
                start = len(self._text) - len(self._text[start:].lstrip(" "))

    def _are_cells_of(self, stretches: list[Stretch], row: Row) -> bool:
        typed = [_letters(self._text[start:end]) for start, end in stretches]
        read = [_letters(cell.text) for cell in row.cells]
        return len(typed) > max(row.filled, default=0) and typed == read[: len(typed)]


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, tidied(text)))
