"""Which of a table's rows are cards, and which are headings, totals, placeholders or notes."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from statistics import median_low

from referee.cdl.options import ReadOptions
from referee.cdl.sheets.cells.sheet import Cell, Row
from referee.cdl.sheets.headings import heads_an_aside, words_of
from referee.cdl.sheets.lists.roles import NO, Roles
from referee.cdl.sheets.lists.totals import is_total
from referee.cdl.sheets.summary import Reason, Summary, quoted
from referee.cdl.sheets.tables.asides import FIGURE_WORDS, kinds_in, singular
from referee.cdl.sheets.tables.table import Table
from referee.cdl.sheets.values import count_in, is_number
from referee.core.spelling import fold
from referee.core.text import Span, plain
from referee.core.words import _, ngettext

_NO_NAME_YET = re.compile(
    r"[-–—?._ ]+"
    r"|[\[(<]?(tbd|tba|tbc|todo|to do|wip|n/a|xxx+"
    r"|placeholder|unnamed|empty|unused|reserved|card name|new card)[ \d]*[\])>]?"
)
_DECORATED = re.compile(r"[-=*~#>—–]+ ?\w.*[-=*~#<—–]|\[.+\]|[-=*~#>—–]{2,} ?\w.*|.*\w ?:")
_NOTE = re.compile(r"(notes?|nb|todo|to do|last updated?|updated|version|v ?\d+|author|copyright|remarque|nota)\b.*")
_LONG_NOTE = 40  # Characters.


def card_rows(table: Table, roles: Roles, options: ReadOptions, summary: Summary) -> list[Row]:
    """A row for each of a table's cards. `summary` is told of the others."""
    return _Sorter(table, roles, options, summary).cards()


class _Sorter:
    def __init__(self, table: Table, roles: Roles, options: ReadOptions, summary: Summary) -> None:
        self._table, self._roles, self._summary, self._kept = table, roles, summary, set(options.keep_rows)
        self._used = roles.used
        self._texts = [column for column in (roles["text"], *roles.paragraphs, roles["flavor"]) if column is not None]
        self._filled = {row.line: self._filled_in(row) for row in table.rows}
        widths = [len(filled) for filled in self._filled.values()]
        full = [width for width in widths if width > 1]
        # How many cells a card fills. In a list of bare names or sentences, one cell is no sign of anything.
        self._usual_width = median_low(full) if len(full) >= len(widths) / 5 and full else 1
        name = roles["name"]
        self._are_named = name is not None and len(table.values(name)) > 0
        pairs = enumerate(pairwise(table.rows), 1)
        self._after_gaps = {place for place, (a, b) in pairs if table.sheet.has_blank_line(a.line, b.line)}
        self._has_gaps_throughout = len(self._after_gaps) > len(widths) / 2
        self._cards: list[Row] = []
        self._previous: Reason | None = None  # Why the last row was left out, if it was.

    def cards(self) -> list[Row]:
        bare, joined = list[Row](), list[Row]()
        for place, row in enumerate(self._table.rows):
            is_kept = row.line in self._kept
            if not is_kept and self._goes_on(place):
                self._cards[-1] = _joined(self._cards[-1], row, self._used)
                joined.append(row)
                continue
            self._previous = None if is_kept else self._reason_to_leave_out(place)
            if self._previous:
                self._summary.leave_out_rows(self._table.sheet, [row], self._previous)
                continue
            self._cards.append(row)
            if self._is_lone(place) and self._usual_width > 2 and not is_kept:
                bare.append(row)
        self._tell_of(bare, joined)
        return self._cards

    def _filled_in(self, row: Row) -> list[int]:
        """The printed columns that a row fills by itself."""
        cells = ((column, row.cell(column)) for column in self._used)
        return [column for column, cell in cells if cell.is_filled and not cell.is_from_above]

    def _follows_gap(self, place: int) -> bool:
        return place in self._after_gaps

    def _starts_group(self, place: int) -> bool:
        return not self._has_gaps_throughout and self._follows_gap(place)

    def _is_lone(self, place: int) -> bool:
        """Whether a row has one cell where cards have more."""
        rows = self._table.rows
        if place >= len(rows) or self._usual_width == 1 or len(self._filled[rows[place].line]) != 1:
            return False
        return not any(cell.is_from_above or cell.picture for cell in rows[place].cells)

    def _goes_on(self, place: int) -> bool:
        """Whether a row is more of the card above it: under a merged name, or with nothing but more text."""
        row, name = self._table.rows[place], self._roles["name"]
        if not self._cards or self._previous or name is None or self._follows_gap(place):
            return False
        own = self._filled[row.line]
        if row.cell(name).is_from_above:
            return not any(is_number(row.text(column)) and self._cards[-1].text(column) for column in own)
        has_other_columns = any(
            column != name and column not in self._texts for column in self._filled[self._cards[-1].line]
        )
        is_only_text = bool(own) and set(own) <= set(self._texts) and not row.cell(name).unstruck
        return is_only_text and has_other_columns and bool(self._cards[-1].text(name)) and self._is_mostly_named()

    def _is_mostly_named(self) -> bool:
        return all(card.text(self._roles["name"]) for card in self._cards[-10:])

    def _reason_to_leave_out(self, place: int) -> Reason | None:
        row, roles = self._table.rows[place], self._roles
        key = roles["name"] if self._are_named else roles["text"]
        if any(cell.unstruck and not cell.text for cell in map(row.cell, (key, roles["quantity"]))):
            return Reason.STRUCK
        if not self._filled[row.line] and not any(cell.picture or cell.is_from_above for cell in row.cells):
            return Reason.NOTES if any(" " in row.text(column) for column in roles.left_out) else Reason.PLACEHOLDER
        ends_a_group = place + 1 == len(self._table.rows) or self._starts_group(place + 1)
        if is_total(row, self._cards, roles, ends_a_group) or self._is_figure(place):
            return Reason.TOTAL
        if self._is_lone(place) and (reason := self._reason_for_lone(place)):
            return reason
        if self._is_placeholder(row):
            return Reason.PLACEHOLDER
        if self._is_note(place):
            return Reason.NOTES
        return Reason.SWITCHED_OFF if self._is_switched_off(row) else None

    def _is_figure(self, place: int) -> bool:
        """Whether a row is a label and its number that stand apart from the cards, such as "Spells, 12"."""
        row = self._table.rows[place]
        if not (self._previous or self._starts_group(place) or place == 0):
            return False
        words = [text for text in row.texts if not is_number(text)]
        if len(words) != 1 or len(row.texts) == 1:
            return False
        is_thinner = len(self._filled[row.line]) < self._usual_width
        if FIGURE_WORDS.fullmatch(words_of(words[0])):
            return is_thinner or words[0].endswith(":") or (place > 0 and self._previous is Reason.TOTAL)
        return is_thinner and bool(self._cards) and (words[0].endswith(":") or singular(words[0]) in self._kinds)

    @cached_property
    def _kinds(self) -> set[str]:
        """The words by which the cards may be counted."""
        return kinds_in(self._table)

    def _reason_for_lone(self, place: int) -> Reason | None:
        """Why a row of one cell is no card. It may be one that has only its name so far."""
        row, roles = self._table.rows[place], self._roles
        column = self._filled[row.line][0]
        cell, is_last = row.cells[column], not self._has_cards_after(place)
        is_key = column == (roles["name"] if self._are_named else roles["text"])
        if column == roles["art"] and not self._are_named:
            return None
        if is_key and not self._are_named:  # A prompt needs no category.
            is_apart = self._starts_group(place) or self._previous in (Reason.TOTAL, Reason.NOTES)
            if is_last and is_apart and _NOTE.fullmatch(fold(cell.text)):
                return Reason.NOTES
            return Reason.TITLE if not is_last and self._is_set_as_heading(cell, column) else None
        if cell.is_broken or is_number(cell.text):
            return None
        if self._reads_as_note(cell.text, is_last) or (is_last and self._previous in (Reason.TOTAL, Reason.NOTES)):
            return Reason.NOTES
        if is_last:
            is_apart = self._starts_group(place) and (
                not is_key or len(cell.text.split()) > 2 or heads_an_aside(cell.text)
            )
            return Reason.NOTES if is_apart or cell.width > 1 or cell.text.endswith(":") else None
        if self._is_set_as_heading(cell, column) or self._heads_a_section(place, cell.text):
            return Reason.TITLE
        return None

    def _has_cards_after(self, place: int) -> bool:
        return place < self._last_full_row

    @cached_property
    def _last_full_row(self) -> int:
        """The place of the last row that fills most of what a card does."""
        widths = (len(self._filled[row.line]) for row in self._table.rows)
        return max((place for place, width in enumerate(widths) if width > max(1, self._usual_width / 2)), default=0)

    def _reads_as_note(self, text: str, is_last: bool) -> bool:
        is_sentence = len(text.split()) > 3 and text.endswith((".", "!", "?"))
        starts_as_one = _NOTE.fullmatch(fold(text)) and (":" in text or (is_last and " " in text))
        return len(text) > _LONG_NOTE or is_sentence or bool(starts_as_one) or text.startswith(("* ", "©"))

    def _is_set_as_heading(self, cell: Cell, column: int) -> bool:
        """Whether a cell is merged across, ruled, or in bold or capitals where the cards' are not."""
        usual = next(
            (row.cell(column) for row in self._table.rows if self._filled[row.line][1:] and row.text(column)), Cell()
        )
        is_in_capitals = cell.text.isupper() and len(cell.text) > 3 and not usual.text.isupper()
        is_louder = is_in_capitals or (cell.is_bold and not usual.is_bold)
        return cell.width > 1 or is_louder or bool(_DECORATED.fullmatch(cell.text))

    def _heads_a_section(self, place: int, text: str) -> bool:
        """Whether a lone cell starts a run of cards, as others do, or names what those cards are."""
        ends_a_group = self._starts_group(place + 1) and not (self._starts_group(place) or place == 0)
        if ends_a_group or self._is_lone(place + 1):
            return False
        below = self._table.rows[place + 1]
        own = self._filled[self._table.rows[place].line]
        names_their_kind = singular(text) in (singular(below.text(each)) for each in self._used if each not in own)
        opens_a_group = self._starts_group(place) or self._previous is Reason.TOTAL
        return names_their_kind or opens_a_group or self._has_sections

    @cached_property
    def _has_sections(self) -> bool:
        """Whether the table starts with a lone cell and has others, each over some cards."""
        rows, name = self._table.rows, self._roles["name"]
        named = [place for place in range(self._last_full_row) if name is None or rows[place].text(name)]
        lone = [place for place in named if self._is_lone(place)]
        each_has_cards = not any(self._is_lone(place + 1) for place in lone)
        return len(lone) > 1 and lone[0] == named[0] and each_has_cards and len(lone) <= len(rows) * 0.4

    def _is_placeholder(self, row: Row) -> bool:
        """Whether a row is a slot for a card that has not been written, such as one with only a rarity."""
        roles = self._roles
        name, filled = row.cell(roles["name"]), self._filled[row.line]
        has_text = any(row.cell(column).is_filled and not _is_unwritten(row.text(column)) for column in self._texts)
        has_art = row.text(roles["art"]) or (not self._are_named and any(cell.picture for cell in row.cells))
        if has_text or has_art or name.is_broken:
            return False
        if all(_is_unwritten(row.text(column)) for column in filled) and len(filled) > 1:
            return True
        if name.text:
            return _is_unwritten(name.text) and (len(filled) < self._usual_width or name.text.isupper())
        if not self._are_named and not self._texts:
            return roles["art"] is not None or not set(filled) - {roles["quantity"]}
        # With no column for text, a card of numbers may do without a name.
        others = set(filled) - {roles["quantity"]}
        return bool(self._texts) or len(others) < 2 or len(filled) < self._usual_width - 1

    def _is_note(self, place: int) -> bool:
        """Whether a row of a few cells under the cards is a remark, such as "Version, 3" or "Key, what it means"."""
        row = self._table.rows[place]
        is_apart = self._starts_group(place) or self._previous in (Reason.TOTAL, Reason.NOTES)
        if not (is_apart and self._cards and row.texts and self._usual_width > 1):
            return False
        quantity, first = row.text(self._roles["quantity"]), row.texts[0]
        is_thinner = len(self._filled[row.line]) < self._usual_width
        has_words_for_quantity = len(quantity.split()) > 2 and count_in(quantity) is None
        is_labelled = bool(_NOTE.fullmatch(fold(first))) or first.endswith(":")
        goes_on = (
            self._previous is Reason.NOTES and not self._has_cards_after(place - 1) and not self._follows_gap(place)
        )
        return is_thinner and (has_words_for_quantity or is_labelled or goes_on)

    def _is_switched_off(self, row: Row) -> bool:
        """A blank is a no where the column has only ticks."""
        if (switch := self._roles.switch) is None:
            return False
        answer = fold(row.text(switch))
        return answer in NO or (not answer and not self._has_noes)

    @cached_property
    def _has_noes(self) -> bool:
        return any(fold(row.text(self._roles.switch)) in NO for row in self._table.rows)

    def _tell_of(self, bare: Sequence[Row], joined: Sequence[Row]) -> None:
        sheet, summary = self._table.sheet, self._summary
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


def _is_unwritten(text: str) -> bool:
    return len(text) < _LONG_NOTE and bool(_NO_NAME_YET.fullmatch(fold(text)))


def _joined(card: Row, row: Row, columns: Sequence[int]) -> Row:
    """A card with the cells of a further row as more paragraphs."""
    for column in columns:
        own, more = card.cell(column), row.cell(column)
        if more.is_filled and not more.is_from_above and more.text != own.text:
            rich = (*own.rich, Span("\n"), *more.rich)
            both = own._replace(text=plain(rich), styled=rich, is_broken=own.is_broken or more.is_broken)
            card = card.with_cell(column, both if own.is_filled else more)
    return card
