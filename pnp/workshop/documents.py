"""A game's files as the page shows them: a text or a grid, with its problems marked in place."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pnp.workshop.columns import summary_of
from pnp.workshop.grids import ListRow, grid_of, text_with_rows
from pnp.workshop.marks import faulty_words, message_lines
from pnp.workshop.texts import text_of, with_text
from referee.cdl.options import ReadOptions
from referee.cdl.sheets.cells.files import read_sheets
from referee.cdl.sheets.cells.sheet import Sheet
from referee.cdl.sheets.summary import SkipReason, Summary
from referee.cdl.sheets.whole.tables import is_whole_deck
from referee.core import limits
from referee.core.errors import Place, Problem, Report, UserError
from referee.core.text import _

MOST_ROWS = 500  # A longer list is only followed, as a grid of it would be slow to type in.
_TEXT_SUFFIXES = (".md", ".xml")
_TOO_BARE = (SkipReason.TITLE, SkipReason.NOTES, SkipReason.ASIDE, SkipReason.PLACEHOLDER)
_ZIP = b"PK\x03\x04"


@dataclass
class Document:
    """One version of one of a game's files. It has `sheets` if it is a spreadsheet that can be read."""

    file: Path
    version: str
    content: bytes
    options: ReadOptions
    sheets: Sequence[Sheet] = field(default=(), init=False)

    def __post_init__(self) -> None:
        if self.file.suffix.lower() not in _TEXT_SUFFIXES:
            with Report().catching():  # Reading the deck reports it, and the page shows the file as text.
                self.sheets = read_sheets(self.content, str(self.file), self.options, Report())

    @property
    def is_workbook(self) -> bool:
        return is_workbook(self.file) or self.content.startswith(_ZIP)

    @property
    def is_plain_list(self) -> bool:
        return bool(self.sheets) and not is_whole_deck(self.sheets)

    @property
    def summary(self) -> Summary:
        return summary_of(self.sheets, self.file, self.options) if self.is_plain_list else Summary()

    @property
    def text(self) -> str:
        """Raises UserError if it is no text."""
        return text_of(self.content, self.file.name, self._encoding)

    def edited(self, value: object) -> bytes:
        """Its content with the text or the rows that a page has sent. Raises UserError if it cannot take them."""
        if self.is_workbook:
            raise never_rewritten(self.file)
        if isinstance(value, list) and self.sheets and all(map(_is_row, value)):
            value = text_with_rows(self.text, self.sheets[0], value)
        if not isinstance(value, str):
            raise UserError(_("There is nothing at this address."))
        content = with_text(self.content, value, self.file.name, self._encoding)
        limits.TEXT_FILE.check(len(content), Place(self.file.name))
        return content

    def as_json(self, problems: Sequence[Problem], card_places: Sequence[Place | None]) -> dict[str, Any]:
        """All that the page needs of it, given the game's problems and where each card of the preview is written."""
        own = [problem for problem in problems if self.has(problem.place)]
        shown: dict[str, Any] = {"name": self.file.name, "version": self.version, "locked": self.is_workbook}
        if self.sheets or self.is_workbook:
            return shown | self._grid(own, card_places)
        try:
            lines = self.text.split("\n")
        except UserError:
            return shown | {"value": "", "locked": True, "marks": []}
        marks = [_mark(each, row := _line_of(each) - 1, "\n".join(lines[row : row + 40])) for each in own]
        return shown | {"value": "\n".join(lines), "marks": marks}

    def has(self, place: Place | None) -> bool:
        """Whether a place is on one of its lines."""
        return bool(place and place.line and Path(place.file).absolute() == self.file)

    @property
    def _encoding(self) -> str | None:
        return None if self.file.suffix.lower() == ".md" else self.options.encoding

    def _grid(self, problems: Sequence[Problem], card_places: Sequence[Place | None]) -> dict[str, Any]:
        summary = self.summary
        sheets = list(dict.fromkeys(table.sheet for table in summary.tables.values())) or self.sheets
        grid = _Grid(sheets)
        is_long = len(grid.rows) > MOST_ROWS
        cards = (
            (grid.index_of(place), number) for number, place in enumerate(card_places) if place and self.has(place)
        )
        return {
            "value": [row.cells for row in grid.rows[:MOST_ROWS]],
            "locked": self.is_workbook or is_long,
            "isWhole": not self.is_plain_list,
            "tables": list(_tables(summary, grid) if self.is_plain_list else _tables_of_a_whole_deck(grid)),
            "leftOut": dict(_left_out(summary, grid)),
            "cards": dict(reversed(list(cards))),
            "marks": [grid.mark(problem) for problem in problems],
        }


def is_workbook(file: Path) -> bool:
    return file.suffix.lower() in (".xlsx", ".xlsm", ".xls", ".ods")


def never_rewritten(workbook: Path) -> UserError:
    message = _("{file} is never rewritten here. Make this change in its own program.")
    return UserError(message.format(file=workbook.name))


class _Grid:
    """The rows of some sheets, one under another with a blank row between."""

    def __init__(self, sheets: Sequence[Sheet]) -> None:
        self.sheets = sheets
        self.rows: list[ListRow] = []
        self._lines: dict[str, tuple[int, list[int]]] = {}  # By sheet: its first row, and the line of each.
        for sheet in sheets:
            self.rows += [ListRow(0, 1, ())] if self.rows else []
            own = grid_of(sheet)
            self._lines[sheet.name] = len(self.rows), [row.line for row in own]
            self.rows += own

    def index_of(self, place: Place) -> int:
        """Which row a place is in."""
        first, lines = self._lines.get(place.sheet or "", (0, []))
        return first + max(0, bisect_right(lines, place.line or 0) - 1)

    def mark(self, problem: Problem) -> dict[str, Any]:
        assert problem.place is not None
        index = self.index_of(problem.place)
        cells = self.rows[index].cells if self.rows else ()
        column = problem.place.column_index
        if column is None:
            column = next((place for place, text in enumerate(cells) if faulty_words(problem, text)), None)
        text = cells[column] if column is not None and column < len(cells) else ""
        return _mark(problem, index, text) | {"column": column}


def _tables(summary: Summary, grid: _Grid) -> Iterator[dict[str, Any]]:
    for table in summary.tables.values():
        columns = {
            column: {"heading": name, "use": table.uses.get(column, "")} for column, name in table.labels.items()
        }
        yield {"row": grid.index_of(table.sheet.place(table.line)), "hasHeader": table.has_header, "columns": columns}


def _tables_of_a_whole_deck(grid: _Grid) -> Iterator[dict[str, Any]]:
    """Each starts after a blank row. Its columns' uses are fixed, and the page needs only those for picking art."""
    for index, row in enumerate(grid.rows):
        if row.cells and (index == 0 or not grid.rows[index - 1].cells):
            columns = [{"heading": name, "use": name if name in ("name", "art") else ""} for name in row.cells]
            yield {"row": index, "hasHeader": True, "columns": dict(enumerate(columns))}


def _left_out(summary: Summary, grid: _Grid) -> Iterator[tuple[int, str]]:
    for sheet in grid.sheets:
        for line, reason in summary.reasons(sheet).items():
            said = _("Left out ({reason})").format(reason=_(reason.value))
            cure = _("If it is a card, fill in more of its row.") if reason in _TOO_BARE else ""
            yield grid.index_of(sheet.place(line)), f"{said}. {cure}".strip()


def _mark(problem: Problem, row: int, text: str) -> dict[str, Any]:
    faulty = faulty_words(problem, text)
    lines = [line._asdict() for line in message_lines(problem, bool(faulty))]
    return {"row": row, "faulty": faulty, "lines": lines, "isWarning": problem.warning}


def _line_of(problem: Problem) -> int:
    return problem.place.line or 1 if problem.place else 1


def _is_row(cells: object) -> bool:
    return isinstance(cells, list) and all(isinstance(text, str) for text in cells)
