"""A table whose columns have their roles, and whose cards are known."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.cdl.sheets.cells.sheet import Row
from referee.cdl.sheets.lists.roles import Roles
from referee.cdl.sheets.tables.table import SheetTable


class CardTable(NamedTuple):
    """A table with the roles of its columns, and those of its rows that are cards."""

    table: SheetTable
    roles: Roles
    sections: Sequence[Sequence[Row]]
    is_finished: bool = False  # Its pictures are whole cards.
    pile: str = ""  # The id of its sheet's pile, where several sheets are read.

    @property
    def rows(self) -> list[Row]:
        return [row for section in self.sections for row in section]
