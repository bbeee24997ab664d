"""House rules in the table of settings of a whole deck's spreadsheet."""

import re
from collections.abc import Iterable, Mapping

from referee.cdl.numbers.edits import CannotChange
from referee.cdl.numbers.patching.cells import CellAddress, CellValue
from referee.cdl.sheets.cells.sheet import Sheet
from referee.cdl.sheets.whole.columns import SETTING, VALUE, Heading
from referee.cdl.sheets.whole.tables import header_above, setting_lines
from referee.core.decks import Attribute, Tag
from referee.core.text import _


def setting_cells(sheets: Iterable[Sheet], rules: Tag, values: Mapping[str, str]) -> dict[CellAddress, CellValue]:
    """The cells that give some house rules their values. A rule that has no row gets one under the others."""
    # The table that is shown comes first, as a hidden one may be a backup.
    tables = sorted((sheet for sheet in sheets if setting_lines(sheet)), key=lambda sheet: sheet.is_hidden)
    cells: dict[CellAddress, CellValue] = {}
    added = 0
    for rule in (each for each in rules.attributes if each.name in values):
        rows = ((sheet, line) for sheet in tables for line in reversed(setting_lines(sheet)))
        if found := next(((sheet, line) for sheet, line in rows if _rule_on(sheet, line, rules) is rule), None):
            cells |= _value_cells(*found, values[rule.name])
        else:
            added += 1
            cells |= _new_row(tables[0], added, rule.name, values[rule.name])
    return cells


def _new_row(sheet: Sheet, number: int, name: str, value: str) -> dict[CellAddress, CellValue]:
    """The cells of a new setting, which is `number` rows under the last. A workbook's rows cannot be moved down."""
    last = setting_lines(sheet)[-1]
    line, inserted = (last, number) if sheet.separator else (last + number, 0)
    if not inserted and sheet.row_on(line).cells:
        raise CannotChange(_('the table of settings has no row "{name}". Add one.').format(name=name))
    columns = {_name_column(sheet, last): name, _value_columns(sheet, last)[0]: value}
    return {CellAddress(sheet.name, line, column, inserted): _as_value(text) for column, text in columns.items()}


def _as_value(text: str) -> CellValue:
    return CellValue(text, int(text) if re.fullmatch(r"-?[0-9]+", text) else None)


def _value_columns(sheet: Sheet, line: int) -> list[int]:
    return [column for column, heading in enumerate(header_above(sheet, line)) if heading.key.startswith(VALUE)]


def _name_column(sheet: Sheet, line: int) -> int:
    return next(column for column, heading in enumerate(header_above(sheet, line)) if heading.key == SETTING)


def _rule_on(sheet: Sheet, line: int, rules: Tag) -> Attribute | None:
    return Heading.read(sheet.row_on(line).text(_name_column(sheet, line))).attribute_in(rules)


def _value_cells(sheet: Sheet, line: int, value: str) -> dict[CellAddress, CellValue]:
    """The changed cells of a setting's row. A list keeps a cell for each word, if it is as long as it was."""
    row = sheet.row_on(line)
    columns = _value_columns(sheet, line)
    columns = [column for column in columns if row.text(column)] or columns[:1]
    words = value.split()
    if len(words) != len(columns):
        words = [value, *[""] * (len(columns) - 1)]
    return {
        CellAddress(sheet.name, line, column): _as_value(word)
        for column, word in zip(columns, words, strict=True)
        if word != (row.cell(column).figure or row.text(column))
    }
