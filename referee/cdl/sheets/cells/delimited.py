"""CSV and TSV files."""

import csv
import io
import re
from collections import Counter
from itertools import islice
from typing import Literal

from referee.cdl.sheets.cells.sheet import Cell, Sheet
from referee.cdl.sheets.headings import is_heading
from referee.core import limits
from referee.core.errors import Place, Problem, UserError
from referee.core.text import _

_NO_SEPARATOR = "\x1f"  # For a file of one column.
_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "space": " ", "none": _NO_SEPARATOR}
_CANDIDATES = ("\t", ";", ",", "|")
_SAMPLE_ROWS = 60
_SAMPLE_SIZE = 100_000
_SPARSEST = 4  # A sheet may be saved with this many empty cells for each that holds something.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


def read(text: str, file: str, separator: str | None) -> Sheet:
    """Parse delimited text into a sheet. With no `separator`, one is detected."""
    text = text.rstrip("\x1a")  # DOS ends a file so.
    if hint := re.match(r'"?sep=(.)"?[\t;,]*\n', text, re.IGNORECASE):  # Excel's.
        text = text[hint.end() - 1 :]
        separator = separator or hint[1]
    separator = _SEPARATOR_NAMES.get(separator.lower(), separator) if separator else _separator(text)
    if len(separator) != 1 or separator in '"\n\r':
        raise UserError(_('--separator cannot be "{value}". Give one character, tab or none.').format(value=separator))
    limits.CELLS.check(text.count(separator) // _SPARSEST, Place(file))
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    try:
        return _sheet(text, file, separator, has_quoting=True)
    except UserError:
        # People type these by hand, and a quote is then a quote.
        if separator in ("\t", _NO_SEPARATOR):
            return _sheet(text, file, separator, has_quoting=False)
        end = re.escape(separator)
        speech = rf'(?m)(?:^|(?<={end}))"([^"\n{end}]+)"([^"\n{end}]+)(?={end}|$)'
        return _sheet(re.sub(speech, r'"""\1""\2"', text), file, separator, has_quoting=True)


def as_text(cell: str) -> str:
    """Escape a cell for a CSV file: an apostrophe keeps a spreadsheet from running it as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell


def _unguarded(cell: str) -> str:
    """A cell without the apostrophe that `as_text` gave it."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _sheet(text: str, file: str, separator: str, has_quoting: bool) -> Sheet:
    sheet = Sheet(file, separator=separator)
    line = 1
    if '" ' in text:  # Spaces after a closing quote are harmless, and the strict reader would refuse them.
        text = re.sub(rf'(?<=") +(?={re.escape(separator)}"|$)', "", text, flags=re.MULTILINE)
    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if has_quoting else csv.QUOTE_NONE
    reader = csv.reader(io.StringIO(text), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True)
    lines = text.split("\n", limits.ROWS.most + 1)
    width = 0  # The cells in the first row that has several.
    try:
        for texts in reader:
            if not width and len(texts) > 1 and all(texts[:2]):
                width = len(texts)
            if 0 < width < len(texts) and separator == "," and reader.line_num == line <= limits.ROWS.most:
                texts = _at_bare_commas(lines[line - 1], width) or texts
            if any(texts):
                sheet.add(line, [Cell.typed(_unguarded(each)) for each in texts])
            if reader.line_num > line:
                sheet.tall_rows[line] = reader.line_num - line + 1
            line = reader.line_num + 1
    except csv.Error as error:
        message = _('a quote is not closed at the end of its cell. Inside a quoted cell, write each " as "".')
        raise UserError(Problem(message, sheet.place(line))) from error
    return sheet


def _at_bare_commas(line: str, width: int) -> list[str]:
    """Split a line only at commas with no space after them. Empty unless that gives `width` cells."""
    cells = re.split(",(?! )", line)
    return cells if len(cells) == width and '"' not in line else []


def _separator(text: str) -> str:
    """Detect the separator: the one that shows the most headings, and then the most rows of one width.

    csv.Sniffer gives up on a title or a note above the table, and CleverCSV splits a list of sentences at its commas.
    """
    scores = {separator: _score(text[:_SAMPLE_SIZE], separator) for separator in _CANDIDATES}
    best = max(scores, key=scores.__getitem__)
    makes_a_table = scores[best][0]
    return best if makes_a_table else _NO_SEPARATOR


def _score(sample: str, separator: str) -> tuple[bool, int, int, int]:
    """Rank a separator: whether it makes a table, then its known headings, its rows of one width, and that width."""
    reader = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
    rows = [cells for cells in islice(reader, _SAMPLE_ROWS) if any(map(str.strip, cells))]
    rows = [cells for cells in rows if not cells[0].startswith(("```", "# "))]
    split = [cells for cells in rows if len(cells) > 1]
    width, alike = Counter(map(len, split)).most_common(1)[0] if split else (1, 0)
    headings = max((sum(map(is_heading, cells)) for cells in split[:20]), default=0)
    has_one_heading = bool(rows) and len(rows[0]) == 1 and is_heading(rows[0][0])
    if has_one_heading:  # Then it is a list of sentences, unless that heading is the title of a clear table.
        return headings > 1 or (headings > 0 and alike >= len(rows) - 1), headings, alike, width
    # Tables of several widths are told from sentences by having no space after the separator.
    lines = [line for line in sample.split("\n", _SAMPLE_ROWS)[:_SAMPLE_ROWS] if line.strip()]
    tight = sum(bool(re.search(rf"\D{re.escape(separator)}\S", line)) for line in lines)
    return headings > 0 or alike > 0.7 * len(rows) or tight > max(1, 0.6 * len(lines)), headings, alike, width
