"""The rows of a whole deck's tables, each cell under its heading."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.cdl.options import ReadOptions
from referee.cdl.sheets.cells.sheet import Cell, Row, Sheet
from referee.cdl.sheets.summary import SkipReason, Summary, quoted
from referee.cdl.sheets.whole.columns import DOES, ENTRY, NOTES, SETTING, VALUE, Heading
from referee.core.errors import Place, Report
from referee.core.text import _, column_letter, fold

Cells = list[tuple[Heading, Cell]]


class HeadedRow(NamedTuple):
    """A row under its header."""

    table: str  # ENTRY or SETTING.
    place: Place
    cells: Cells

    def take(self, key: str) -> str:
        """Remove the cells under a heading, and return their text."""
        found = [pair for pair in self.cells if pair[0].key == key]
        self.cells[:] = [pair for pair in self.cells if pair not in found]
        return " ".join(cell.text for _heading, cell in found)

    @property
    def meaning(self) -> frozenset[tuple[str, str, str]]:
        """What it says, whatever the order of its columns and its notes."""
        cells = ((heading, cell) for heading, cell in self.cells if heading.key != NOTES)
        return frozenset((heading.key, heading.language, fold(cell.figure or cell.text)) for heading, cell in cells)

    @property
    def subject(self) -> str:
        """The id or the name of what it is about, if it gives one."""
        texts = {heading.key: fold(cell.text) for heading, cell in self.cells if not heading.language}
        return texts.get(SETTING) or texts.get("id") or texts.get("name", "")


def is_whole_deck(sheets: Sequence[Sheet]) -> bool:
    """Whether a file has a table of settings that names a game, a deck to extend or a version of CDL."""
    for sheet in sheets:
        for index, row in enumerate(sheet.rows):
            keys = [cell.text[:12].lower() for cell in row.cells]
            if SETTING in keys and _table_kind(row) == SETTING:
                return any(
                    fold(each.text(keys.index(SETTING))) in ("cdl", "game", "extends") for each in sheet.rows[index:]
                )
    return False


def headed_rows(sheets: Sequence[Sheet], options: ReadOptions, summary: Summary, report: Report) -> list[HeadedRow]:
    """The rows of all the tables, but for those of a hidden sheet that is a backup of the others."""
    summary.offers_options = False
    summary.names_sheets = len(sheets) > 1
    backups = _backups(sheets, options)
    for sheet in backups:
        summary.leave_out(_('sheet "{name}"').format(name=sheet.name), SkipReason.BACKUP)
    return [row for sheet in sheets if sheet not in backups for row in _rows_in(sheet, options, summary, report)]


def header_above(sheet: Sheet, line: int) -> list[Heading]:
    """The heading of each column of the table that a line is in."""
    headers = (row for row in reversed(sheet.rows) if row.line < line and _table_kind(row))
    return _headings_in(next(headers, Row(0, ())))


def setting_lines(sheet: Sheet) -> list[int]:
    """The lines of a sheet's rows that are in a table of settings, without its header."""
    table = ""
    lines = []
    for row in sheet.rows:
        if kind := _table_kind(row):
            table = kind
        elif table == SETTING:
            lines.append(row.line)
    return lines


def _headings_in(header: Row) -> list[Heading]:
    return [Heading.read(cell.text or column_letter(index)) for index, cell in enumerate(header.cells)]


def _backups(sheets: Sequence[Sheet], options: ReadOptions) -> list[Sheet]:
    """The hidden sheets that have an entry which a shown one has too."""

    def entries_in(sheet: Sheet) -> set[object]:
        return {row.subject or row.meaning for row in _rows_in(sheet, options, Summary(), Report())}

    hidden = [sheet for sheet in sheets if sheet.is_hidden]
    if not hidden:
        return []
    shown = {entry for sheet in sheets if not sheet.is_hidden for entry in entries_in(sheet)}
    return [sheet for sheet in hidden if entries_in(sheet) & shown]


def _rows_in(sheet: Sheet, options: ReadOptions, summary: Summary, report: Report) -> Iterator[HeadedRow]:
    table = ""  # The kind of the latest header.
    header: list[Heading] = []
    strays: list[Row] = []  # Rows above the first header.
    hidden: list[int] = []
    for row in sheet.rows:
        if options.as_typed:
            row = replace(row, cells=[cell.with_struck_words() for cell in row.cells])
        if len(row.texts) == 1 and row.texts[0].startswith(("#", "```")) and not row.cells[row.filled[0]].is_broken:
            summary.leave_out_rows(sheet, [row], SkipReason.COMMENT)
        elif found := _table_kind(row):
            summary.use_header(sheet, [row])
            table = found
            header = _headings_in(row)
        elif not table:
            strays.append(row)
        elif _is_struck(row, header):
            summary.leave_out_rows(sheet, [row], SkipReason.STRUCK)
        else:
            header += (Heading.read(column_letter(column)) for column in range(len(header), len(row.cells)))
            if row.is_hidden:
                hidden.append(row.line)
            if any(cell.unstruck for cell in row.cells):
                where = summary.lines_of(sheet, [row.line])
                summary.leave_out(_("words in {lines}").format(lines=where), SkipReason.STRUCK)
            summary.use_row(sheet, row, quoted(row))
            yield HeadedRow(table, sheet.place(row.line), list(_under_headings(row, header)))
    if table:
        summary.leave_out_rows(sheet, strays, SkipReason.TITLE)
    elif strays:
        report.warn(sheet.place(), _('this sheet is not used, as it has no column called "entry".'))
    if hidden:  # A filter hides rows only to find others, and must not change a game.
        message = _("Hidden, but part of the deck: {lines}. Strike a row out to leave it out.")
        summary.say(message.format(lines=summary.lines_of(sheet, hidden)))


def _under_headings(row: Row, header: Sequence[Heading]) -> Iterator[tuple[Heading, Cell]]:
    for heading, cell in zip(header, row.cells, strict=False):
        if cell.text or cell.figure or cell.is_broken or cell.picture:
            yield heading, cell


def _is_struck(row: Row, header: Sequence[Heading]) -> bool:
    """Whether all of a row is struck out, or the cell that says what it is."""
    struck = {heading.key for heading, cell in zip(header, row.cells, strict=False) if cell.unstruck and not cell.text}
    return bool(struck) and (not row.texts or bool(struck & {ENTRY, SETTING, DOES, "id", "name"}))


def _table_kind(row: Row) -> str:
    """The kind of table that a row is the header of, if it is one."""
    keys = [fold(text) for text in row.texts if len(text) < 12]
    if {SETTING, VALUE} <= {*keys}:
        return SETTING
    return ENTRY if ENTRY in keys else ""
