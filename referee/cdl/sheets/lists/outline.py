"""The outline of a table: how much of each row is filled, and where its gaps are. A row goes by its place, from 0."""

from functools import cached_property
from itertools import pairwise
from statistics import median_low

from referee.cdl.sheets.cells.sheet import Row
from referee.cdl.sheets.lists.roles import Roles
from referee.cdl.sheets.tables.table import SheetTable


class TableShape:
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
        """The last that fills most of what a card does."""
        least = max(1, self.usual_width / 2)
        return max((place for place, filled in enumerate(self.filled) if len(filled) > least), default=0)

    def is_thin(self, place: int) -> bool:
        return len(self.filled[place]) < self.usual_width

    def is_lone(self, place: int) -> bool:
        """Whether a row has one cell where cards have more."""
        if place >= len(self.rows) or self.usual_width == 1 or len(self.filled[place]) != 1:
            return False
        return not any(cell.is_from_above or cell.picture for cell in self.rows[place].cells)

    def follows_gap(self, place: int) -> bool:
        return place in self._after_gaps

    def starts_group(self, place: int) -> bool:
        """Whether a row follows a blank line, in a table that does not have one after most rows."""
        return self.follows_gap(place) and len(self._after_gaps) <= len(self.rows) / 2

    def ends_group(self, place: int) -> bool:
        return place + 1 == len(self.rows) or self.starts_group(place + 1)

    @cached_property
    def _after_gaps(self) -> set[int]:
        pairs = enumerate(pairwise(self.rows), 1)
        return {place for place, (above, row) in pairs if self.table.sheet.has_blank_line(above.line, row.line)}

    def _filled_in(self, row: Row) -> list[int]:
        cells = ((column, row.cell(column)) for column in self.used)
        return [column for column, cell in cells if cell.is_filled and not cell.is_from_above]
