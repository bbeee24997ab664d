"""Which of a deck's columns its rules read. The others are only printed."""

from referee.core.decks import LARGEST, Whole
from referee.language.tree.components import NAME_COLUMN, Column
from referee.language.tree.expressions import CardValue
from referee.language.tree.kinds import NUMBER
from referee.language.tree.program import Program
from referee.language.tree.walking import found_in


def number_columns(program: Program) -> dict[str, Whole]:
    """The range of each column of whole numbers that is read. It goes below 0 if a cell does."""
    ranges = {}
    for column in _columns_read(program):
        if column.kind == NUMBER:
            is_signed = any(isinstance(cell, int) and cell < 0 for cell in column.cells.values())
            ranges[column.name] = Whole(-LARGEST if is_signed else 0)
    return ranges


def words_for_cards(program: Program) -> set[str]:
    """What the rules may call a card: its name, or its value in a column that is read, such as its type. Folded."""
    return {cell for column in _columns_read(program) for cell in column.cells.values() if isinstance(cell, str)}


def _columns_read(program: Program) -> list[Column]:
    names = {NAME_COLUMN, *(value.column for value in found_in(program.tree, CardValue))}
    return [column for name, column in program.components.columns.items() if name in names]
