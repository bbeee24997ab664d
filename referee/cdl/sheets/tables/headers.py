"""Which rows are headers."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from statistics import mean

from referee.cdl.sheets.cells.sheet import EMPTY, Cell, Row, Sheet
from referee.cdl.sheets.headings import is_common_heading, is_heading, role_of, words_of
from referee.cdl.sheets.summary import quoted
from referee.cdl.sheets.tables.table import Table
from referee.cdl.sheets.values import is_number
from referee.core.errors import Problem, UserError
from referee.core.spelling import fold
from referee.core.words import _
from referee.pictures import is_picture_file

_LOWEST = 30  # Rows. No first header is looked for further down.
_SAMPLE = 30  # Rows, by which a column is judged.
_LONGEST_HEADING = 40
_FIGURES = re.compile(r"\d{3}|^[x×] ?\d+$|^\d+ ?[x×]$|^n/a$")
_WIDE = 0.7  # Of the fullest row's cells.
# These say nothing of the columns under them.
_VAGUE_GROUPS = re.compile(
    r"(card |basic |general )?(stats|details?|info\w*|values|attributes|data|card|general|basics?)"
)


def first_header(rows: Sequence[Row], sheet: Sheet) -> int | None:
    """The place of the first header among some rows. Raises UserError if a row could as well be a card."""
    top = rows[:_LOWEST]
    widest = max(len(row.filled) for row in top)
    # Only titles and notes come above a header, so it is among the rows up to the first that fills most columns.
    wide = next(place for place, row in enumerate(top) if len(row.filled) >= max(min(2, widest), widest * _WIDE))
    if widest == 1 and has_title(rows, sheet) and is_heading(top[1].texts[0] if top[1].texts else ""):
        return 1
    is_wide_one = _could_be_header(top[wide]) and _differs_from(top[wide], rows[wide + 1 :])
    named = [place for place in range(wide + 1) if _is_named_header(top[place], is_first=place == 0)]
    best = max(named, key=lambda place: (len(_roles(top[place])), len(top[place].filled)), default=None)
    if best is not None and len(_roles(top[best])) > 1:
        _refuse_if_sideways(top[best], rows[best + 1 :], sheet)
        return best
    later = next((place for place in range(wide + 1, len(top)) if is_surely_header(top[place])), None)
    if later is not None and not ((is_wide_one or best == wide) and _holds_cards(top[wide:later])):
        return later
    if best is not None and (len(top[best].filled) > 1 or not is_wide_one):
        _refuse_if_sideways(top[best], rows[best + 1 :], sheet)
        return best
    if is_wide_one:
        return wide
    if rows[wide + 1 :] and _could_be_header(top[wide]) and not _is_like(top[wide], rows[wide + 1 :]):
        message = _(
            "{row} could be the header or a card. Give --header {line} if it is the header, or else --header 0."
        )
        raise UserError(
            Problem(message.format(row=quoted(top[wide]), line=top[wide].line), sheet.place(top[wide].line))
        )
    is_lone_heading = widest == 1 and len(top) > 1 and (top[0].cells[top[0].filled[0]].is_bold or _all_common(top[0]))
    return 0 if is_lone_heading and not top[1].cells[top[1].filled[0]].is_bold else None


def has_title(rows: Sequence[Row], sheet: Sheet) -> bool:
    """Whether the first of some rows is one cell that stands apart from the others, which stand together."""
    if len(rows) < 3 or len(rows[0].filled) > 1 or not rows[0].texts or _is_sentence(rows[0].texts[0]):
        return False
    first, second, third = (row.line for row in rows[:3])
    return sheet.has_blank_line(first, second) and not sheet.has_blank_line(second, third)


def is_surely_header(row: Row) -> bool:
    """Whether a row has two usual headings, and nothing that a card would have."""
    return len(_roles(row)) > 1 and _could_be_header(row)


def is_doubtful_header(row: Row) -> bool:
    """Whether a header has none of the headings that no card is called."""
    exact = {role_of(text) for text in row.texts if is_heading(text)} - {""}
    return len(exact) < 2 and not exact & {"name", "quantity", "text"}


def is_same_header(row: Row, header: Row) -> bool:
    return all(
        fold(own.text) == fold(other.text) for own, other in zip_longest(row.cells, header.cells, fillvalue=EMPTY)
    )


def starts_a_table(row: Row, table: Table, below: Sequence[Row]) -> bool:
    """Whether a row after those that a table has so far is the header of the next."""
    header, above = table.header, table.rows
    if not (header and above and below and _could_be_header(row)):
        return False
    recent = above[-_SAMPLE:]
    # What the cards above have in the same column, such as the type Ability, is no heading.
    fresh = [column for column in row.filled if all(each.text(column) != row.text(column) for each in recent)]
    repeated = {column for column in fresh if fold(row.text(column)) == fold(header.text(column))}
    usual = {column for column in fresh if is_common_heading(row.text(column))}
    stands_apart = table.sheet.has_blank_line(above[-1].line, row.line) or len(above[-1].filled) == 1
    heads_numbers = sum(_is_numeric(column, below[:3]) and len(row.text(column)) > 1 for column in fresh)
    if _is_bold(row) and _is_bold(header) and not _is_bold(below[0]) and fresh == row.filled:
        return True
    is_mostly_usual = "name" in _roles(row) and len(usual) > len(row.filled) / 2
    if len(repeated | usual) > 1 and (repeated or stands_apart or is_mostly_usual):
        return True
    return stands_apart and fresh == row.filled and heads_numbers > 0 and heads_numbers + len(usual) > 1


def table_starts(header: Row) -> list[int]:
    """The columns at which a header starts afresh, as "Name, Qty, Name, Qty" does at A and at C."""
    first, *others = [fold(header.text(column)) for column in header.filled]
    has_names = sum(role_of(text) == "name" for text in header.texts) > 1
    if not (has_names and others):
        return header.filled[:1]
    return [column for column in header.filled if fold(header.text(column)) == first]


def is_upper_half(upper: Row, lower: Row) -> bool:
    """Whether a row names groups of the headings just under it, as "Needs" does over "Wood" and "Stone"."""
    if upper.line + 1 != lower.line or not _is_brief(upper) or any(map(is_number, upper.texts)):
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
    is_brief = _is_brief(lower) and not any(is_number(lower.text(column)) for column in own)
    fills_gaps = any(not upper.text(column) for column in own)
    return upper.line + 1 == lower.line and is_brief and len(own) > 1 and fills_gaps and upper.filled[0] not in own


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


def _roles(row: Row) -> set[str]:
    return set(map(role_of, row.texts)) - {""}


def _is_named_header(row: Row, is_first: bool) -> bool:
    """Whether a row has usual headings. A card may be called Mana, and a title may be Cards."""
    if len(row.filled) == 1:
        return is_first and any(map(is_heading, row.texts))
    return not is_doubtful_header(row) or (bool(_roles(row) & {"name", "quantity"}) and _could_be_header(row))


def _is_brief(row: Row) -> bool:
    return all(len(text) <= _LONGEST_HEADING and not _is_sentence(text) for text in row.texts)


def _is_sentence(text: str) -> bool:
    """A heading may end in a stop too, as "No." and "Print?" do."""
    return text.endswith((".", "!", "?")) and not is_common_heading(text) and (" " in text or not text.endswith("?"))


def _could_be_header(row: Row) -> bool:
    texts = row.texts
    has_values = any(is_number(text) or is_picture_file(text) or _FIGURES.search(text) for text in texts)
    return len(texts) > 1 and not has_values and _is_brief(row)


def _is_bold(row: Row) -> bool:
    return all(row.cells[column].is_bold for column in row.filled)


def _all_common(row: Row) -> bool:
    return all(map(is_common_heading, row.texts))


def _is_numeric(column: int, rows: Sequence[Row]) -> bool:
    texts = [text for row in rows if (text := row.text(column))]
    return sum(map(is_number, texts)) > len(texts) / 2


def _differs_from(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row stands out from those under it, as a header does."""
    sample = below[:_SAMPLE]
    if not sample or (_is_like(row, sample) and not _is_bold(row)):
        return False
    if _is_bold(row) and not _is_bold(sample[0]):
        return True
    if sum(map(is_common_heading, row.texts)) > len(row.texts) / 2:
        return True
    return any(_stands_over(row.text(column), [each.text(column) for each in sample]) for column in row.filled)


def _stands_over(heading: str, cells: Sequence[str]) -> bool:
    """Whether a cell is of another kind than those under it: numbers, files, sentences, or a few words that recur."""
    texts = list(filter(None, cells))
    if not texts:
        return False
    others = sum(is_number(text) or is_picture_file(text) or _is_sentence(text) for text in texts)
    recur = len(set(texts)) <= len(texts) / 2
    in_other_case = len(texts) > 1 and all(_case(text) != _case(heading) for text in texts)
    return others > len(texts) / 2 or recur or in_other_case or mean(map(len, texts)) > 3 * max(len(heading), 5)


def _case(text: str) -> tuple[bool, bool]:
    return text.isupper(), text[0].islower()


def _is_like(row: Row, below: Sequence[Row]) -> bool:
    """Whether one of a row's cells comes again under it, as a card's type does."""
    others = [each for each in below[:_SAMPLE] if not is_same_header(each, row)]
    texts = ((column, row.text(column)) for column in row.filled)
    return any(each.text(column) == text for column, text in texts if not is_common_heading(text) for each in others)


def _holds_cards(rows: Sequence[Row]) -> bool:
    """Whether a header and its rows are a table of their own, and not a few facts about the deck."""
    return len(rows[0].filled) > 2 and sum(len(row.filled) > 2 for row in rows[1:]) > 1


def _refuse_if_sideways(header: Row, below: Sequence[Row], sheet: Sheet) -> None:
    """Refuse a table that has its headings down its side, and a card in each column."""
    down = {role_of(text) for row in (header, *below[:_SAMPLE]) if is_heading(text := row.text(header.filled[0]))}
    if len(down - {""}) > 2 and "name" in down and sum(map(is_heading, header.texts)) == 1 and header.filled[2:]:
        message = _(
            "the headings run down the first column, so each card seems to be a column. Turn the table with "
            "Paste Special and Transpose, or give --header {line} if each row is a card."
        )
        raise UserError(Problem(message.format(line=header.line), sheet.place(header.line)))
