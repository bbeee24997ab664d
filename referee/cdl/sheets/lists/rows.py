"""Which of a table's rows are cards, and why each of the others is not."""

from bisect import bisect
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

from referee.cdl.options import ReadOptions
from referee.cdl.sheets.cells.sheet import Row
from referee.cdl.sheets.lists.contents import NO
from referee.cdl.sheets.lists.outline import TableShape
from referee.cdl.sheets.lists.placeholders import Placeholders
from referee.cdl.sheets.lists.remarks import Remarks
from referee.cdl.sheets.lists.roles import Roles
from referee.cdl.sheets.lists.totals import is_total
from referee.cdl.sheets.summary import SkipReason, Summary, quoted
from referee.cdl.sheets.tables.table import SheetTable
from referee.cdl.sheets.values import is_number
from referee.core.text import Span, _, fold, ngettext, plain

_RECENT = 10  # Cards.


def card_sections(table: SheetTable, roles: Roles, options: ReadOptions, summary: Summary) -> list[list[Row]]:
    """A row for each of a table's cards, in the sections that its headings make. `summary` is told of the others."""
    return _Sorter(TableShape(table, roles), summary).sections(kept=set(options.keep_rows))


class _Sorter:
    def __init__(self, outline: TableShape, summary: Summary) -> None:
        self._outline, self._summary = outline, summary
        self._remarks, self._placeholders = Remarks(outline), Placeholders(outline)
        self._cards: list[Row] = []
        self._previous: SkipReason | None = None  # Why the last row was left out, if it was.

    def sections(self, kept: set[int]) -> list[list[Row]]:
        """The lines that are `kept` are cards, whatever they look like."""
        outline = self._outline
        bare, joined, headings = list[Row](), list[Row](), list[int]()
        for place, row in enumerate(outline.rows):
            if row.line in kept:
                self._previous = None
                self._cards.append(row)
            elif self._goes_on(place):
                self._cards[-1] = _joined(self._cards[-1], row, outline.used)
                joined.append(row)
            elif reason := self._reason_to_leave_out(place):
                self._previous = reason
                self._summary.leave_out_rows(outline.table.sheet, [row], reason)
                if reason is SkipReason.TITLE:
                    headings.append(row.line)
            else:
                self._previous = None
                self._cards.append(row)
                if outline.is_lone(place) and outline.usual_width > 2:
                    bare.append(row)
        self._tell_of(bare, joined)
        return [list(rows) for _section, rows in groupby(self._cards, lambda row: bisect(headings, row.line))]

    def _goes_on(self, place: int) -> bool:
        """Whether a row is more of the card above it: under a merged name, or with nothing but more text."""
        outline, name = self._outline, self._outline.roles["name"]
        if not self._cards or self._previous or name is None or outline.follows_gap(place):
            return False
        row, own, above = outline.rows[place], outline.filled[place], self._cards[-1]
        if row.cell(name).is_from_above:
            return not any(is_number(row.text(column)) and above.text(column) for column in own)
        if not own or not set(own) <= set(outline.texts) or row.cell(name).unstruck:
            return False
        lacks_what_cards_have = any(above.text(each) for each in outline.used if each not in (name, *outline.texts))
        return lacks_what_cards_have and all(card.text(name) for card in self._cards[-_RECENT:])

    def _reason_to_leave_out(self, place: int) -> SkipReason | None:
        outline, remarks, previous = self._outline, self._remarks, self._previous
        row, roles = outline.rows[place], outline.roles
        if any(cell.unstruck and not cell.text for cell in map(row.cell, (outline.key, roles["quantity"]))):
            return SkipReason.STRUCK
        if not outline.filled[place] and not any(cell.picture or cell.is_from_above for cell in row.cells):
            return (
                SkipReason.NOTES
                if any(" " in row.text(column) for column in roles.left_out)
                else SkipReason.PLACEHOLDER
            )
        if is_total(row, self._cards, roles, outline.ends_group(place)) or remarks.is_figure(place, previous):
            return SkipReason.TOTAL
        if outline.is_lone(place) and (reason := remarks.reason_for_lone(place, previous)):
            return reason
        if self._placeholders.has(place):
            return SkipReason.PLACEHOLDER
        if self._cards and remarks.is_note(place, previous):
            return SkipReason.NOTES
        return SkipReason.SWITCHED_OFF if self._is_switched_off(row) else None

    def _is_switched_off(self, row: Row) -> bool:
        """A blank is a no where the column has only ticks."""
        if (switch := self._outline.roles.switch) is None:
            return False
        answer = fold(row.text(switch))
        return answer in NO or (not answer and not self._has_noes)

    @cached_property
    def _has_noes(self) -> bool:
        return any(fold(row.text(self._outline.roles.switch)) in NO for row in self._outline.rows)

    def _tell_of(self, bare: Sequence[Row], joined: Sequence[Row]) -> None:
        sheet, summary = self._outline.table.sheet, self._summary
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
