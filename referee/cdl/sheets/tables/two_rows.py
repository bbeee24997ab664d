"""Headers of two rows, whose upper one names groups of the columns under it."""

import re
from collections import Counter

from referee.cdl.sheets.cells.sheet import Cell, Row
from referee.cdl.sheets.headings import is_heading, role_of, words_of
from referee.cdl.sheets.tables.headers import is_brief, table_starts
from referee.cdl.sheets.values import is_number
from referee.core.text import fold

# These say nothing of the columns under them.
_VAGUE_GROUPS = re.compile(
    r"(card |basic |general )?(stats|details?|info\w*|values|attributes|data|card|general|basics?)"
)


def is_upper_half(upper: Row, lower: Row) -> bool:
    """Whether a row names groups of the headings just under it, as "Needs" does over "Wood" and "Stone"."""
    if upper.line + 1 != lower.line or not is_brief(upper) or any(map(is_number, upper.texts)):
        return False
    if len(table_starts(lower)) > 1 and len(lower.filled) <= lower.filled[-1] - lower.filled[0]:
        return False  # It has the titles of tables that stand side by side.
    first = upper.filled[0]
    if len(upper.filled) >= len(lower.filled) and not any(cell.is_from_above for cell in lower.cells):
        return False
    spans_all = first <= lower.filled[0] and first + upper.cells[first].width > lower.filled[-1]
    is_title = len(upper.filled) == 1 and (spans_all or first <= lower.filled[0])
    return not is_title


def is_lower_half(lower: Row, upper: Row) -> bool:
    """Whether the row under a header has the headings that it leaves out."""
    own = [column for column in lower.filled if not lower.cells[column].is_from_above]
    are_headings = is_brief(lower) and not any(is_number(lower.text(column)) for column in own)
    fills_gaps = any(not upper.text(column) for column in own)
    return upper.line + 1 == lower.line and are_headings and len(own) > 1 and fills_gaps and upper.filled[0] not in own


def joined_header(upper: Row, lower: Row) -> Row:
    """Two rows as one header. A heading starts with its group's name where it needs that."""
    headings = Counter(map(fold, lower.texts))
    ends = [*upper.filled[1:], max(len(lower.cells), len(upper.cells))]
    header = lower
    for start, end in zip(upper.filled, ends, strict=True):
        group = upper.cells[start]
        columns = range(start, start + group.width if group.width > 1 else end)
        has_repeats = any(headings[fold(lower.text(column))] > 1 for column in columns)
        is_telling = (group.width > 1 or role_of(group.text)) and not _VAGUE_GROUPS.fullmatch(words_of(group.text))
        if not lower.text(start):
            header = header.with_cell(start, group)
        for column in columns:
            own = lower.cell(column)
            needs_group = headings[fold(own.text)] > 1 or ((has_repeats or is_telling) and not is_heading(own.text))
            if own.text and not own.is_from_above and needs_group:
                header = header.with_cell(column, Cell(f"{group.text} {own.text}"))
    return header
