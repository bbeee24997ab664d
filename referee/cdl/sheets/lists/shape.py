"""The shape of a table, by which its rows are judged."""

from functools import cached_property
from itertools import pairwise
from statistics import median_low

from referee.cdl.sheets.cells.sheet import Row
from referee.cdl.sheets.lists.roles import Roles
from referee.cdl.sheets.tables.table import SheetTable


class TableShape:
    """How much of each row of a table is filled, and where the gaps are. Rows go by their index, from 0."""

    def __init__(self, table: SheetTable, roles: Roles) -> None:
        self.table, self.roles, self.rows = table, roles, table.rows
        self.used = roles.used
        self.texts = [column for column in (roles["text"], *roles.paragraphs, roles["flavor"]) if column is not None]
        self.filled = [self._filled_in(row) for row in table.rows]  # The printed columns that each fills by itself.
        name = roles["name"]
        self.has_names = name is not None and bool(table.values(name))
        self.key = name if self.has_names else roles["text"]  # The column that makes a row a card.

    @cached_property
    def usual_width(self) -> int:
        """How many cells a card fills. It is 1 in a list of bare names or sentences."""
        full = [len(filled) for filled in self.filled if len(filled) > 1]
        return median_low(full) if full and len(full) >= len(self.rows) / 5 else 1

    @cached_property
    def last_full_row(self) -> int:
        """The index of the last row that fills most of what a card does."""
        least = max(1, self.usual_width / 2)
        return max((index for index, filled in enumerate(self.filled) if len(filled) > least), default=0)

    def is_thin(self, index: int) -> bool:
        """Whether a row fills fewer cells than a card usually does."""
        return len(self.filled[index]) < self.usual_width

    def is_lone(self, index: int) -> bool:
        """Whether a row has one cell where cards have more."""
        if index >= len(self.rows) or self.usual_width == 1 or len(self.filled[index]) != 1:
            return False
        return not any(cell.is_from_above or cell.picture for cell in self.rows[index].cells)

    def follows_gap(self, index: int) -> bool:
        return index in self._after_gaps

    def starts_group(self, index: int) -> bool:
        """Whether a row follows a blank line, in a table that does not have one after most rows."""
        return self.follows_gap(index) and len(self._after_gaps) <= len(self.rows) / 2

    def ends_group(self, index: int) -> bool:
        return index + 1 == len(self.rows) or self.starts_group(index + 1)

    @cached_property
    def _after_gaps(self) -> set[int]:
        pairs = enumerate(pairwise(self.rows), 1)
        return {index for index, (above, row) in pairs if self.table.sheet.has_blank_line(above.line, row.line)}

    def _filled_in(self, row: Row) -> list[int]:
        cells = ((column, row.cell(column)) for column in self.used)
        return [column for column, cell in cells if cell.is_filled and not cell.is_from_above]
