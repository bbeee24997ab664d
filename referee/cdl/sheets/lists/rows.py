"""Which of a table's rows are cards, and why each of the others is not."""

from bisect import bisect
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

from referee.cdl.options import ReadOptions
from referee.cdl.sheets.cells.sheet import Row
from referee.cdl.sheets.lists.contents import NO
from referee.cdl.sheets.lists.placeholders import Placeholders
from referee.cdl.sheets.lists.remarks import Remarks
from referee.cdl.sheets.lists.roles import Roles
from referee.cdl.sheets.lists.shape import TableShape
from referee.cdl.sheets.lists.totals import is_total
from referee.cdl.sheets.summary import SkipReason, Summary, quoted
from referee.cdl.sheets.tables.table import SheetTable
from referee.cdl.sheets.values import is_number
from referee.core.text import Span, _, fold, ngettext, plain

_RECENT = 10  # Cards.


def card_sections(table: SheetTable, roles: Roles, options: ReadOptions, summary: Summary) -> list[list[Row]]:
    """A row for each of a table's cards, in the sections that its headings make. `summary` is told of the others."""
    return _Sorter(TableShape(table, roles), summary).sections(forced_lines=set(options.keep_rows))


class _Sorter:
    """Goes down a table, and sorts its rows into cards and the rest."""

    def __init__(self, shape: TableShape, summary: Summary) -> None:
        self._shape, self._summary = shape, summary
        self._remarks = Remarks(shape)
        self._placeholders = Placeholders(shape)
        self._cards: list[Row] = []
        self._previous: SkipReason | None = None  # Why the last row was left out, if it was.

    def sections(self, forced_lines: set[int]) -> list[list[Row]]:
        """The rows of cards, by section. Those on `forced_lines` are cards, whatever they look like."""
        shape = self._shape
        bare: list[Row] = []  # Cards of only one cell.
        joined: list[Row] = []
        headings: list[int] = []  # Their lines.
        for index, row in enumerate(shape.rows):
            if row.line in forced_lines:
                self._previous = None
                self._cards.append(row)
            elif self._continues_card(index):
                self._cards[-1] = _joined(self._cards[-1], row, shape.used)
                joined.append(row)
            elif reason := self._reason_to_leave_out(index):
                self._previous = reason
                self._summary.leave_out_rows(shape.table.sheet, [row], reason)
                if reason is SkipReason.TITLE:
                    headings.append(row.line)
            else:
                self._previous = None
                self._cards.append(row)
                if shape.is_lone(index) and shape.usual_width > 2:
                    bare.append(row)
        self._summarise(bare, joined)
        return [list(rows) for _section, rows in groupby(self._cards, lambda row: bisect(headings, row.line))]

    def _continues_card(self, index: int) -> bool:
        """Whether a row is more of the card above it: under a merged name, or with nothing but more text."""
        shape = self._shape
        name = shape.roles["name"]
        if not self._cards or self._previous or name is None or shape.follows_gap(index):
            return False
        row, own = shape.rows[index], shape.filled[index]
        above = self._cards[-1]
        if row.cell(name).is_from_above:
            return not any(is_number(row.text(column)) and above.text(column) for column in own)
        if not own or not set(own) <= set(shape.texts) or row.cell(name).unstruck:
            return False
        lacks_what_cards_have = any(above.text(each) for each in shape.used if each not in (name, *shape.texts))
        return lacks_what_cards_have and all(card.text(name) for card in self._cards[-_RECENT:])

    def _reason_to_leave_out(self, index: int) -> SkipReason | None:
        shape, remarks, previous = self._shape, self._remarks, self._previous
        row, roles = shape.rows[index], shape.roles
        if any(cell.unstruck and not cell.text for cell in map(row.cell, (shape.key, roles["quantity"]))):
            return SkipReason.STRUCK
        if not shape.filled[index] and not any(cell.picture or cell.is_from_above for cell in row.cells):
            has_note = any(" " in row.text(column) for column in roles.left_out)
            return SkipReason.NOTES if has_note else SkipReason.PLACEHOLDER
        if is_total(row, self._cards, roles, shape.ends_group(index)) or remarks.is_figure(index, previous):
            return SkipReason.TOTAL
        if shape.is_lone(index) and (reason := remarks.reason_for_lone(index, previous)):
            return reason
        if self._placeholders.is_placeholder(index):
            return SkipReason.PLACEHOLDER
        if self._cards and remarks.is_note(index, previous):
            return SkipReason.NOTES
        return SkipReason.SWITCHED_OFF if self._is_switched_off(row) else None

    def _is_switched_off(self, row: Row) -> bool:
        """Whether a row is marked as not to be printed. A blank is a no where the column has only ticks."""
        if (switch := self._shape.roles.switch) is None:
            return False
        answer = fold(row.text(switch))
        return answer in NO or (not answer and not self._has_noes)

    @cached_property
    def _has_noes(self) -> bool:
        return any(fold(row.text(self._shape.roles.switch)) in NO for row in self._shape.rows)

    def _summarise(self, bare: Sequence[Row], joined: Sequence[Row]) -> None:
        sheet, summary = self._shape.table.sheet, self._summary
        for row in joined:
            summary.use_row(sheet, row, _("more of the card above"))
        if joined:
            lines = summary.lines_of(sheet, (row.line for row in joined))
            summary.say(_("Joined to the card above: {lines}. --keep-rows makes cards of them.").format(lines=lines))
        if bare:
            message = ngettext(
                "A card has only one cell: {lines}, {text}. --skip-rows leaves it out.",
                "Some cards have only one cell: {lines}, such as {text}. --skip-rows leaves them out.",
                len(bare),
            )
            summary.say(message.format(lines=summary.lines_of(sheet, (row.line for row in bare)), text=quoted(bare[0])))


def _joined(card: Row, row: Row, columns: Sequence[int]) -> Row:
    """A card with the cells of a further row as more paragraphs."""
    for column in columns:
        own, more = card.cell(column), row.cell(column)
        if more.is_filled and not more.is_from_above and more.text != own.text:
            rich = (*own.rich, Span("\n"), *more.rich)
            both = own._replace(text=plain(rich), styled=rich, is_broken=own.is_broken or more.is_broken)
            card = card.with_cell(column, both if own.is_filled else more)
    return card
