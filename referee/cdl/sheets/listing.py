"""Finding the table in a sheet that was never meant for us: which sheet, its header, and its rows."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from referee.cdl.options import ReadOptions
from referee.cdl.sheets.grid import Grid, Row, id_from, letter
from referee.cdl.sheets.headings import role_of
from referee.core.errors import Problem, Report, UserError
from referee.core.spelling import advice, fold
from referee.core.words import _, all_of, ngettext

_LOWEST_HEADER = 30  # Rows.
_LONGEST_HEADING = 40
_NUMBER = re.compile(r"[+-]?[\d.,]+%?")


@dataclass
class Listing:
    grid: Grid
    headings: list[str]  # One for each column that holds something; else empty.
    rows: list[Row]
    title: str
    has_header: bool

    def column(self, name: str) -> int:
        """By its heading or its letter."""
        known = {fold(letter(n)): n for n, heading in enumerate(self.headings) if heading}
        known |= {fold(heading): n for n, heading in enumerate(self.headings) if heading}
        if (column := known.get(fold(name))) is None:
            message = _('there is no column "{name}".').format(name=name) + advice(name, filter(None, self.headings))
            raise UserError(Problem(message, self.grid.place()))
        return column

    def values(self, column: int) -> list[str]:
        return [cell for row in self.rows if (cell := row.cell(column))]


def find_listing(grids: Sequence[Grid], options: ReadOptions, report: Report, note: Callable[[str], None]) -> Listing:
    grid = _sheet(grids, options)
    if others := [f'"{each.name}"' for each in grids if each is not grid and each.rows]:
        message = ngettext(
            'The sheet "{used}" was read. The sheet {others} was not used: --sheet picks another.',
            'The sheet "{used}" was read. The sheets {others} were not used: --sheet picks another.',
            len(others),
        )
        note(message.format(used=grid.name, others=all_of(others)))
    for line, fault in grid.faults:
        report.error(grid.place(line), fault)
    header = _header(grid, options.header)
    above = [row for row in grid.rows if header and row.line < header.line]
    rows = [row for row in grid.rows if not header or row.line > header.line]
    for row in above:
        note(_("Line {line} is above the header, and is no card: {text}").format(line=row.line, text=_quoted(row)))
    if header is None and options.header is None:
        note(_("No header was found, so every line is a card. --header LINE names one."))
    elif header and options.header is None and not _is_surely_header(header):
        note(
            _("Line {line} was taken for the header: {text} If it is a card, give --header 0.").format(
                line=header.line, text=_quoted(header) + "."
            )
        )
    folded = list(map(fold, header.cells)) if header else None
    if header and (repeats := {row.line for row in rows if list(map(fold, row.cells)) == folded}):
        note(_("The header comes again, and is no card, on line {lines}.").format(lines=all_of(sorted(repeats))))
        rows = [row for row in rows if row.line not in repeats]
    if hidden := [row.line for row in rows if row.line in grid.hidden_lines]:
        note(
            _("Hidden lines are printed too: {lines}. A quantity of 0 leaves one out.").format(
                lines=all_of(hidden[:12])
            )
        )
    if header and {"entry", "id"} <= {*map(fold, header.cells)}:
        message = _(
            "this was read as a plain list, which cannot be played. "
            'A whole deck has a table headed "setting", with its game.'
        )
        report.warn(grid.place(), message)
    title = next((row.filled[0] for row in above if not (row.filled[0].startswith("#") or _known(row))), "")
    return Listing(grid, list(_headings(header, rows)), rows, title, header is not None)


def sheet_id(grids: Sequence[Grid], grid: Grid) -> str:
    """What tells a sheet from the others of its file, in the letters of an id."""
    own = id_from(grid.name)
    number = next(number for number, each in enumerate(grids, 1) if each is grid)
    return own if [id_from(each.name) for each in grids].count(own) == 1 else f"{own}-{number}"


def _sheet(grids: Sequence[Grid], options: ReadOptions) -> Grid:
    if options.sheet:
        known = {str(number): grid for number, grid in enumerate(grids, 1)}
        known |= {fold(grid.name): grid for grid in grids}
        known |= {grid.name: grid for grid in grids}  # Two names may differ only by an accent.
        if (grid := known.get(options.sheet) or known.get(fold(options.sheet))) is None:
            message = _('there is no sheet "{name}".').format(name=options.sheet)
            names = filter(None, (each.name for each in grids))
            raise UserError(Problem(message + advice(options.sheet, names), Grid(grids[0].file, "").place()))
        return grid

    def merit(grid: Grid) -> tuple[bool, bool, int, bool]:
        known = max(map(_known, grid.rows[:_LOWEST_HEADER]), default=0)
        return bool(grid.rows), not grid.is_hidden, min(known, 2), any(row.cells[1:] for row in grid.rows)

    return max(grids, key=merit)


def _header(grid: Grid, line: int | None) -> Row | None:
    if line is not None:
        header = next((row for row in grid.rows if row.line == line), None)
        if line and header is None:
            raise UserError(
                Problem(_("this line is empty, so it cannot be the header. Give another."), grid.place(line))
            )
        return header
    rows = grid.rows[:_LOWEST_HEADER]
    widest = max((len(row.filled) for row in rows), default=0)
    # Only titles and notes come above a header, so it is among the rows up to the first that fills most columns.
    first_wide = next(
        (place for place, row in enumerate(rows) if len(row.filled) >= max(min(2, widest), widest * 0.7)), 0
    )
    plausible = [row for row in rows[: first_wide + 1] if len(row.filled) >= min(2, widest) or row is rows[0]]
    later = [row for row in rows[first_wide + 1 :] if _known(row) >= 2 and not _has_number(row)]
    known = [
        row
        for row in plausible
        if (_known(row) and (row.filled[1:] or not later) and not _has_number(row)) or _known(row) >= 2
    ]
    if best := max(known + later[:1], key=lambda row: (_known(row), len(row.filled)), default=None):
        return best if best.filled[1:] or widest < 2 or not _looks_like_header(rows[first_wide]) else rows[first_wide]
    return rows[first_wide] if rows[first_wide + 1 :] and _looks_like_header(rows[first_wide]) else None


def _known(row: Row) -> int:
    return len({found[0] for cell in row.cells if (found := role_of(cell))})


def _is_surely_header(row: Row) -> bool:
    """A card may be called Mana or Class."""
    roles = {found[0] for cell in row.cells if (found := role_of(cell))}
    return len(roles) > 1 or bool(roles & {"name", "quantity", "text"})


def _has_number(row: Row) -> bool:
    return any(map(_NUMBER.fullmatch, row.cells))


def _looks_like_header(row: Row) -> bool:
    is_brief = all(len(cell) <= _LONGEST_HEADING and cell[-1] not in ".!?" for cell in row.filled)
    has_figures = _has_number(row) or any(re.search(r"^\d|\d{3}", cell) for cell in row.filled)
    return len(row.filled) > 1 and is_brief and not has_figures


def _headings(header: Row | None, rows: Sequence[Row]) -> Iterator[str]:
    """A column with no heading goes by its letter, and one whose heading is taken by a number."""
    taken: set[str] = set()
    for column in range(max((len(row.cells) for row in (*rows, header) if row), default=0)):
        heading = " ".join(header.cell(column).split()) if header else ""
        if not heading and any(row.cell(column) for row in rows):
            heading = _("Column {letter}").format(letter=letter(column))
        unique = next(
            name for n in range(1, column + 2) if fold(name := f"{heading} {n}" if n > 1 else heading) not in taken
        )
        taken |= {fold(unique)} if heading else set()
        yield unique


def _quoted(row: Row) -> str:
    text = " ".join(", ".join(row.filled).split())
    return f'"{text}"' if len(text) < 70 else f'"{text[:66]}..."'
