"""CSV and TSV files."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable

from referee.cdl.sheets.grid import Grid
from referee.cdl.sheets.headings import is_heading
from referee.core import limits
from referee.core.errors import Problem, UserError
from referee.core.words import _

_NONE = "\x1f"  # For a file of one column.
_NAMED = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "space": " ", "none": _NONE}
_TRIED = ("\t", ";", ",", "|")
_SAMPLE = 60  # Rows.
_SPARSEST = 4  # A sheet may be saved with this many empty cells for each that holds something.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


def read(text: str, file: str, separator: str | None) -> Grid:
    text = re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    if "\0" in text:
        message = _("this is not a list of cards. Give a deck, or a CSV, TSV, XLSX or ODS file.")
        raise UserError(Problem(message, Grid(file, "").place()))
    if hint := re.match(r'"?sep=(.)"?[\t;,]*\n', text, re.IGNORECASE):  # Excel's.
        text, separator = text[hint.end() - 1 :], separator or hint[1]
    separator = _NAMED.get(separator.lower(), separator) if separator else _separator(text)
    if len(separator) != 1 or separator in '"\n\r':
        raise UserError(_('--separator cannot be "{value}". Give one character, tab or none.').format(value=separator))
    limits.CELLS.check(text.count(separator) // _SPARSEST, Grid(file, "").place())
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    try:
        return _grid(text, file, separator, csv.QUOTE_MINIMAL)
    except UserError:
        # People type these by hand, and a quote is then a quote.
        if separator in ("\t", _NONE):
            return _grid(text, file, separator, csv.QUOTE_NONE)
        end = re.escape(separator)
        speech = rf'(?m)(?:^|(?<={end}))"([^"\n{end}]+)"([^"\n{end}]+)(?={end}|$)'
        return _grid(re.sub(speech, r'"""\1""\2"', text), file, separator, csv.QUOTE_MINIMAL)


def written(grids: Iterable[Grid], separator: str) -> bytes:
    """One under another, with an empty line between."""
    writer = csv.writer(text := io.StringIO(), delimiter=separator)
    for number, grid in enumerate(grids):
        writer.writerows([[]] * bool(number) + [list(map(as_text, row.cells)) for row in grid.rows])
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def as_text(cell: str) -> str:
    """A spreadsheet would run what starts as a formula does."""
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _grid(text: str, file: str, separator: str, quoting: int) -> Grid:
    grid, line = Grid(file, ""), 1
    # Spaces after a closing quote are harmless, and the strict reader would refuse them.
    text = re.sub(rf'(?<=") +(?={re.escape(separator)}"|$)', "", text, flags=re.MULTILINE) if '" ' in text else text
    reader = csv.reader(io.StringIO(text), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True)  # type: ignore[arg-type]
    try:
        for cells in reader:
            if any(cells):
                grid.add(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        message = _('a quote is not closed at the end of its cell. Inside a quoted cell, write each " as "".')
        raise UserError(Problem(message, grid.place(line))) from error
    return grid


def _separator(text: str) -> str:
    """The one that shows the most headings, and then the one that gives the most rows of one width."""

    def merit(separator: str) -> tuple[bool, int, float]:
        sample = csv.reader(io.StringIO(text[:100_000]), delimiter=separator, skipinitialspace=True)
        rows = [cells for cells, _row in zip(sample, range(_SAMPLE), strict=False) if any(map(str.strip, cells))]
        width, count = (
            Counter(len(cells) for cells in rows if cells[1:]).most_common(1)[0] if any(r[1:] for r in rows) else (1, 0)
        )
        headings = max((sum(map(is_heading, cells)) for cells in rows[:20] if cells[1:]), default=0)
        is_table = headings > 1 or (headings and count >= len(rows) - 1)
        is_lone = bool(rows) and len(rows[0]) == 1 and is_heading(rows[0][0]) and not is_table
        return not is_lone and (headings > 0 or count > 0.7 * len(rows)), headings, count + width / 1000

    best = max(_TRIED, key=merit)
    return best if merit(best)[0] else _NONE
