"""A list as the grid of cells that the page edits, and a grid as the text of a CSV file."""

import csv
import io
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from referee.cdl.sheets.cells.delimited import as_text
from referee.cdl.sheets.cells.sheet import Sheet

Cells = tuple[str, ...]


class ListRow(NamedTuple):
    """A row of a sheet, which may be blank."""

    line: int
    height: int  # How many lines of a CSV file it takes.
    cells: Cells


def grid_of(sheet: Sheet) -> list[ListRow]:
    """A sheet's rows from its first, with one blank row for each gap."""
    rows: list[ListRow] = []
    for row in sheet.rows:
        free = rows[-1].line + rows[-1].height if rows else row.line
        if row.line > free:
            rows.append(ListRow(free, row.line - free, ()))
        height = 1 if sheet.name else sheet.tall_rows.get(row.line, 1)
        rows.append(ListRow(row.line, height, _trimmed([cell.text for cell in row.cells])))
    return rows


def text_with_rows(text: str, sheet: Sheet, wanted: Sequence[Sequence[str]]) -> str:
    """A CSV file's text with other rows. `sheet` is what it holds now. An unchanged row stays as it was typed."""
    lines = text.split("\n")
    old = grid_of(sheet)
    new = [_trimmed(cells) for cells in wanted]
    width = max(map(len, new), default=0)
    separator = sheet.separator if sheet.separator.isprintable() or sheet.separator == "\t" else ","
    is_reshaped = separator != sheet.separator and width > 1  # One column has become several.
    matcher = SequenceMatcher(None, [] if is_reshaped else [row.cells for row in old], new, autojunk=False)
    written = lines[: old[0].line - 1] if old else []
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        if kind == "equal":
            written += lines[old[start].line - 1 : old[end - 1].line - 1 + old[end - 1].height]
        else:
            written += _as_lines(new[new_start:new_end], width, separator)
    return "\n".join(written) + "\n"


def _as_lines(rows: Sequence[Cells], width: int, separator: str) -> Iterator[str]:
    for cells in rows:
        line = io.StringIO()
        padded = (*cells, *[""] * (width - len(cells))) if cells else ()
        csv.writer(line, delimiter=separator, lineterminator="\n").writerow(map(as_text, padded))
        yield line.getvalue().removesuffix("\n")


def _trimmed(cells: Sequence[str]) -> Cells:
    """Some cells without the space round each, and without the empty ones at the end."""
    texts = [text.strip() for text in cells]
    while texts and not texts[-1]:
        texts.pop()
    return tuple(texts)
