"""Telling cards from what stands beside or under them: figures about them, legends and logs of changes."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from referee.cdl.sheets.headings import heads_an_aside, role_of, words_of
from referee.cdl.sheets.tables.headers import is_surely_header, table_starts
from referee.cdl.sheets.tables.table import SheetTable
from referee.cdl.sheets.values import is_number
from referee.core.text import fold

FIGURE_WORDS = re.compile(
    r"(.* )?((sub ?|grand |sous )?totals?|totaux|totale|totaal|sum|somme|summe"
    r"|suma|soma|gesamt\w*|\w+summe|razem|итого|всего"
    r"|合計|小計|合计|总计|average|avg|mean|median|moyenne|durchschnitt|promedio)( .*)?"
    r"|(min|max|minimum|maximum|count|cards|deck size|card count|unique cards|sheets|pages)"
    r"|(number|no) of .*|.* (count|needed)"
)
_LOG_HEADINGS = {"version", "date", "change", "changes", "author", "who", "when", "revision"}
_LEGEND_HEADINGS = {"icon", "symbol", "keyword", "term", "abbreviation", "tag", "key", "legend"}
_MOST_FIGURE_COLUMNS = 5


class FarColumns(Enum):
    """What the columns on the far side of an empty one are."""

    SAME_TABLE = auto()
    OTHER_CARDS = auto()
    ASIDE = auto()


def blocks_of(table: SheetTable) -> list[list[int]]:
    """The runs of a table's columns. An empty column ends one, and so does the header starting afresh."""
    rows = [table.header, *table.rows] if table.header else table.rows
    starts = table_starts(table.header) if table.header else []
    blocks: list[list[int]] = []
    for column in sorted({column for row in rows for column in row.filled}):
        if not blocks or blocks[-1][-1] != column - 1 or column in starts[1:]:
            blocks.append([])
        blocks[-1].append(column)
    return blocks


def judge_block(block: SheetTable, main: SheetTable) -> FarColumns:
    """What some columns are to the main table beside them. Both have their part of the same header."""
    lines, main_lines = ({row.line for row in table.rows} for table in (block, main))
    headed = [column for column in block.columns if block.heading(column)]
    if not lines or not any(row.texts for row in block.rows):  # Headings alone, or pasted pictures.
        return FarColumns.SAME_TABLE
    if main.header is None:
        return FarColumns.SAME_TABLE if lines <= main_lines and len(lines) > len(main_lines) / 2 else FarColumns.ASIDE
    if is_aside(block, [main]):
        return FarColumns.ASIDE
    key_role = "name" if "name" in main.roles else "text"
    if key_role in block.roles & main.roles and _has_plain_heading(block, key_role):
        return FarColumns.OTHER_CARDS
    if len(headed) <= len(block.columns) / 2:
        has_own_header = any(is_surely_header(row) and "name" in map(role_of, row.texts) for row in block.rows)
        return FarColumns.OTHER_CARDS if has_own_header else FarColumns.ASIDE
    is_out_of_step = len(lines - main_lines) > len(lines) / 5
    is_only_at_the_top = lines == set(sorted(main_lines)[: len(lines)]) and len(lines) < 0.6 * len(main_lines)
    is_own_table = is_only_at_the_top and _is_labelled_numbers(block)
    return FarColumns.ASIDE if is_out_of_step or is_own_table else FarColumns.SAME_TABLE


def is_aside(table: SheetTable, others: Sequence[SheetTable]) -> bool:
    """Whether a table is about the cards of the others, and holds none itself."""
    headings = [words_of(heading) for heading in map(table.heading, table.columns) if heading]
    if "name" in table.roles and ("quantity" in table.roles or len(headings) > 2):
        return False
    is_legend = len(headings) in (2, 3) and (headings[0] in _LEGEND_HEADINGS or headings[1] == "meaning")
    is_log = len(_LOG_HEADINGS.intersection(headings)) > 1
    has_one_title = len(headings) == 1 and len(table.columns) > 1 and heads_an_aside(headings[0])
    if is_legend or is_log or has_one_title or heads_an_aside(table.title):
        return True
    return _is_labelled_numbers(table) and _counts_cards_of(table, others)


def kinds_in(table: SheetTable) -> set[str]:
    """The words by which a table's cards may be counted: its names, its headings, and what recurs in a column."""
    kinds = set(map(singular, (table.sheet.name, table.title, *map(table.heading, table.columns))))
    for column in table.columns:
        values = table.values(column)
        if role_of(table.heading(column)) in ("type", "color") or len(set(values)) <= 0.75 * len(values):
            kinds.update(map(singular, values))
    return kinds - {""}


def singular(text: str) -> str:
    """A word's stem, which is the same for its singular and its plural."""
    return re.sub(r"( cards?|ies|y|e?s|e)?:?$", "", fold(text), count=1)


def _has_plain_heading(table: SheetTable, role: str) -> bool:
    """Whether a table starts with a role's column, as one of cards does. "Artist name" further on is only a field."""
    first = [table.heading(column) for column in table.columns[:2]]
    return any(role_of(heading) == role and "artist" not in words_of(heading) for heading in first)


def _is_labelled_numbers(table: SheetTable) -> bool:
    """Whether a table is a column of labels and a few of numbers."""
    numbers = [value for column in table.columns[1:] for value in table.values(column)]
    return len(table.columns) <= _MOST_FIGURE_COLUMNS and bool(numbers) and all(map(is_number, numbers))


def _counts_cards_of(table: SheetTable, others: Sequence[SheetTable]) -> bool:
    """Whether a table has a row for each of the others' kinds of card, or for their totals."""
    labels = table.values(table.columns[0])
    kinds = set[str]().union(*map(kinds_in, others))
    if not others or len(set(labels)) < len(labels):
        return False
    about = sum(singular(label) in kinds or bool(FIGURE_WORDS.fullmatch(words_of(label))) for label in labels)
    is_by_kind = singular(table.heading(table.columns[0])) in kinds and "name" not in table.roles
    return about > len(labels) / 2 and (is_by_kind or not all(map(is_number, labels)))
