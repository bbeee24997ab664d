"""What a reading of a spreadsheet guessed and left out: in short for every command, and whole for `pnp check`."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from referee.cdl.sheets.cells.sheet import Row, Sheet
from referee.core.text import N_, _, all_of, labelled, ngettext, number_ranges, plain

_MOST_QUOTED = 3  # Rows on one line of the short summary.
_MOST_RANGES = 8
_LONGEST_QUOTE = 40


class SkipReason(Enum):
    """Why a row or a column is not printed."""

    ASKED = N_("as you asked")
    HIDDEN = N_("hidden")
    STRUCK = N_("struck out")
    COMMENT = N_("comments and ruled lines")
    TITLE = N_("titles and headings")
    ABOVE = N_("above the header")
    HEADER_AGAIN = N_("the header again")
    TOTAL = N_("totals")
    PLACEHOLDER = N_("placeholders, with no name or text")
    NONE_WANTED = N_("a quantity of 0")
    SWITCHED_OFF = N_("marked as not to be printed")
    NOTES = N_("notes")
    ASIDE = N_("figures or a legend, apart from the cards")
    NO_PICTURES = N_("words that name no picture here")
    CODES = N_("codes and addresses, which are for programs")
    REPEATED = N_("the names again")
    ON_THE_PICTURE = N_("the pictures are finished cards")
    BACKUP = N_("a copy of another sheet")
    NO_CARDS = N_("no cards")
    NOT_A_PICTURE = N_("not pictures")


# A row that is left out for one of these might be a card after all.
_DOUBTFUL = (SkipReason.ABOVE, SkipReason.NOTES, SkipReason.ASIDE)
_MAY_BE_FORCED = (
    *_DOUBTFUL,
    SkipReason.HIDDEN,
    SkipReason.STRUCK,
    SkipReason.TITLE,
    SkipReason.TOTAL,
    SkipReason.PLACEHOLDER,
)


class _Outcome(NamedTuple):
    """What became of a row."""

    sheet: Sheet
    row: Row
    reason: SkipReason | None  # None if it is printed.
    description: str = ""
    is_part: bool = False  # It is only some of the row's cells.
    is_header: bool = False


class TableUse(NamedTuple):
    """How the columns of one table were taken."""

    sheet: Sheet
    line: int  # Of its header, or of its first row if it has none.
    has_header: bool
    labels: Mapping[int, str]  # By column, as is the next.
    uses: Mapping[int, str]  # Empty if the reading failed before they were known.


@dataclass
class Summary:
    """Collects what was guessed and left out while a spreadsheet is read, and words it for the user."""

    offers_options: bool = True  # Name the options that overrule a guess, which only a plain list of cards takes.
    names_sheets: bool = False  # More than one is read.
    has_sections: bool = False  # Tables have titles of their own, so that the first is no name for the deck.
    known_columns: set[str] = field(default_factory=set)  # Columns that are in no table, but that an option may name.
    tables: dict[Hashable, TableUse] = field(default_factory=dict)  # Those of a plain list, as far as they were read.
    _remarks: list[str] = field(default_factory=list)
    _rows: list[_Outcome] = field(default_factory=list)
    _files: list[str] = field(default_factory=list)
    _others: dict[SkipReason, dict[str, None]] = field(default_factory=dict)  # Columns, sheets and files.
    _has_columns_to_keep: bool = False

    def say(self, remark: str) -> None:
        """Add a remark to the short summary, unless it is there already."""
        if remark not in self._remarks:
            self._remarks.append(remark)

    def use_row(self, sheet: Sheet, row: Row, description: str) -> None:
        self._rows.append(_Outcome(sheet, row, None, description))

    def use_file(self, name: str, description: str) -> None:
        self._files.append(labelled(name, description))

    def leave_out_rows(self, sheet: Sheet, rows: Iterable[Row], reason: SkipReason) -> None:
        self._rows += (_Outcome(sheet, row, reason) for row in rows)

    def leave_out_column(self, name: str, reason: SkipReason) -> None:
        self.leave_out(_("column {name}").format(name=name), reason)
        self._has_columns_to_keep |= reason is not SkipReason.ASKED

    def leave_out_block(self, sheet: Sheet, rows: Iterable[Row], name: str) -> None:
        """Leave out some columns that are a table of their own. The short summary names them, and not their rows."""
        self.leave_out_column(name, SkipReason.ASIDE)
        self._rows += (_Outcome(sheet, row, SkipReason.ASIDE, is_part=True) for row in rows)

    def use_header(self, sheet: Sheet, rows: Sequence[Row]) -> None:
        """Note a table's header. The short summary tells of it only if it has two rows."""
        self._rows += (_Outcome(sheet, row, None, labelled(_("header"), quoted(row)), is_header=True) for row in rows)
        if len(rows) > 1:
            lines = self.lines_of(sheet, (row.line for row in rows))
            self.say(_("The header is {lines}: {texts}.").format(lines=lines, texts=all_of(map(quoted, rows))))

    def leave_out(self, what: str, reason: SkipReason) -> None:
        """Note that something other than a row is left out, such as a column, a sheet or a file."""
        self._others.setdefault(reason, {})[what] = None

    def printed_lines(self, sheet: Sheet) -> set[int]:
        return {each.row.line for each in self._rows if each.sheet is sheet and not (each.reason or each.is_header)}

    def reasons(self, sheet: Sheet) -> dict[int, SkipReason]:
        """Why each line that is left out is so."""
        whole_rows = (each for each in self._rows if each.sheet is sheet and not each.is_part)
        return {each.row.line: each.reason for each in whole_rows if each.reason}

    def doubtful_lines(self, sheet: Sheet) -> set[int]:
        """The lines of which nothing is printed, and that might be cards."""
        own = [each for each in self._rows if each.sheet is sheet]
        settled = {each.row.line for each in own if each.reason not in _DOUBTFUL}
        return {each.row.line for each in own} - settled

    def lines_of(self, sheet: Sheet, lines: Iterable[int]) -> str:
        """Name some lines, as in "rows 4, 7-9", with the sheet's name where that is needed."""
        numbers = sorted(set(lines))
        ranges = number_ranges(numbers)
        listed = ", ".join(ranges[:_MOST_RANGES]) + ("..." if len(ranges) > _MOST_RANGES else "")
        if sheet.name:
            named = ngettext("row {numbers}", "rows {numbers}", len(numbers)).format(numbers=listed)
        else:
            named = ngettext("line {numbers}", "lines {numbers}", len(numbers)).format(numbers=listed)
        return _('{rows} of "{sheet}"').format(rows=named, sheet=sheet.name) if self.names_sheets else named

    def short(self) -> tuple[str, ...]:
        """The short summary: the guesses, and then one line for each reason to leave something out."""
        lines = list(self._remarks)
        for reason in SkipReason:
            if parts := [*self._others.get(reason, ()), *self._rows_left_out(reason)]:
                label = _("Left out ({reason})").format(reason=_(reason.value))
                lines.append(labelled(label, _("; ").join(parts)) + ".")
        advice = [_("--keep HEADING prints a column.")] if self._has_columns_to_keep else []
        if any(each.reason in _MAY_BE_FORCED and not each.is_part for each in self._rows):
            advice.append(_("--keep-rows 4,7-9 makes cards of rows. `pnp check` shows what became of each."))
        return (*lines, " ".join(advice)) if advice and self.offers_options else tuple(lines)

    def whole(self) -> Iterator[str]:
        """The full summary: a line for each row, or for each file of a folder."""
        yield from self._files
        for sheet, outcomes in self._by_sheet(self._rows):
            for _sheet, row, reason, description, *_kind in sorted(outcomes, key=lambda each: each.row.line):
                if reason:
                    description = labelled(_("left out ({reason})").format(reason=_(reason.value)), quoted(row))
                yield labelled(self.lines_of(sheet, [row.line]), description)

    def _rows_left_out(self, reason: SkipReason) -> Iterator[str]:
        left_out = (each for each in self._rows if each.reason is reason and not each.is_part)
        for sheet, outcomes in self._by_sheet(left_out):
            quotable = (each.row for each in outcomes if each.row.texts or reason is SkipReason.STRUCK)
            quotes = list(dict.fromkeys(map(quoted, quotable)))
            shown = all_of(quotes) if len(quotes) <= _MOST_QUOTED else ", ".join(quotes[:_MOST_QUOTED]) + "..."
            lines = self.lines_of(sheet, (each.row.line for each in outcomes))
            yield f"{lines} ({shown})" if shown else lines

    @staticmethod
    def _by_sheet(outcomes: Iterable[_Outcome]) -> Iterable[tuple[Sheet, list[_Outcome]]]:
        groups: dict[Sheet, list[_Outcome]] = {}
        for each in outcomes:
            groups.setdefault(each.sheet, []).append(each)
        return groups.items()


def quoted(row: Row) -> str:
    """The start of a row, in quotes."""
    texts = filter(None, (plain(cell.unstruck) or cell.text for cell in row.cells))
    return in_quotes(", ".join(texts))


def in_quotes(words: str) -> str:
    """The start of a text, on one line."""
    text = " ".join(words.split())
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[: _LONGEST_QUOTE - 3]}..."'
