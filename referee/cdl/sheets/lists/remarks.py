"""Rows that speak of the cards: section headings, notes, and figures that stand apart."""

import re
from functools import cached_property

from referee.cdl.sheets.cells.sheet import Cell
from referee.cdl.sheets.headings import heads_an_aside, words_of
from referee.cdl.sheets.lists.shape import TableShape
from referee.cdl.sheets.summary import SkipReason
from referee.cdl.sheets.tables.asides import FIGURE_WORDS, kinds_in, singular
from referee.cdl.sheets.values import count_in, is_number
from referee.core.text import fold

_RULED = re.compile(r"[-=*~#>—–]+ ?\w.*[-=*~#<—–]|\[.+\]|[-=*~#>—–]{2,} ?\w.*|.*\w ?:")
_NOTE = re.compile(r"(notes?|nb|todo|to do|last updated?|updated|version|v ?\d+|author|copyright|remarque|nota)\b.*")
_LONGEST_NAME = 40  # Characters.
_PAST_THE_CARDS = (SkipReason.TOTAL, SkipReason.NOTES)


class Remarks:
    """Tells which rows of a table are remarks. `previous` is why the row before was left out, if it was."""

    def __init__(self, shape: TableShape) -> None:
        self._shape = shape

    def is_figure(self, index: int, previous: SkipReason | None) -> bool:
        """Whether a row is a label and its number that stand apart from the cards, such as "Spells, 12"."""
        shape = self._shape
        if not (previous or shape.starts_group(index) or index == 0):
            return False
        texts = shape.rows[index].texts
        labels = [text for text in texts if not is_number(text)]
        if len(labels) != 1 or len(texts) == 1:
            return False
        label = labels[0]
        if FIGURE_WORDS.fullmatch(words_of(label)):
            return shape.is_thin(index) or label.endswith(":") or previous is SkipReason.TOTAL
        return index > 0 and shape.is_thin(index) and (label.endswith(":") or singular(label) in self._kinds)

    def is_note(self, index: int, previous: SkipReason | None) -> bool:
        """Whether a row of a few cells under the cards is a remark, such as "Version, 3"."""
        shape = self._shape
        row = shape.rows[index]
        stands_apart = shape.starts_group(index) or previous in _PAST_THE_CARDS
        if not (stands_apart and row.texts and shape.is_thin(index)):
            return False
        quantity = row.text(shape.roles["quantity"])
        first = row.texts[0]
        has_words_for_quantity = len(quantity.split()) > 2 and count_in(quantity) is None
        is_labelled = bool(_NOTE.fullmatch(fold(first))) or first.endswith(":")
        goes_on = previous is SkipReason.NOTES and index > shape.last_full_row and not shape.follows_gap(index)
        return has_words_for_quantity or is_labelled or goes_on

    def reason_for_lone(self, index: int, previous: SkipReason | None) -> SkipReason | None:
        """Why a row of one cell is no card. None if it may be one that has only its name so far."""
        shape = self._shape
        (column,) = shape.filled[index]
        cell = shape.rows[index].cells[column]
        if cell.is_broken or is_number(cell.text) or (column == shape.roles["art"] and not shape.has_names):
            return None
        is_prompt = column == shape.key and not shape.has_names  # It needs no category, and is a sentence.
        if index >= shape.last_full_row:
            return SkipReason.NOTES if self._is_closing_note(index, cell, is_prompt, previous) else None
        if not is_prompt and _reads_as_note(cell.text):
            return SkipReason.NOTES
        is_heading = self._is_set_as_heading(cell, column) or (not is_prompt and self._heads_cards(index, previous))
        return SkipReason.TITLE if is_heading else None

    def _is_closing_note(self, index: int, cell: Cell, is_prompt: bool, previous: SkipReason | None) -> bool:
        """Whether a lone cell under all the full rows is a note."""
        shape = self._shape
        text = cell.text
        starts_as_note = bool(_NOTE.fullmatch(fold(text)))
        if is_prompt:
            return starts_as_note and (shape.starts_group(index) or previous in _PAST_THE_CARDS)
        if previous in _PAST_THE_CARDS or _reads_as_note(text) or cell.width > 1 or text.endswith(":"):
            return True
        could_be_name = shape.filled[index] == [shape.key] and len(text.split()) <= 2 and not heads_an_aside(text)
        return (starts_as_note and " " in text) or (shape.starts_group(index) and not could_be_name)

    def _is_set_as_heading(self, cell: Cell, column: int) -> bool:
        """Whether a cell is merged across, ruled, or in bold or capitals where the cards' are not."""
        usual = self._usual_cells.get(column, Cell())
        is_in_capitals = cell.text.isupper() and len(cell.text) > 3 and not usual.text.isupper()
        is_bolder = cell.is_bold and not usual.is_bold
        return cell.width > 1 or is_in_capitals or is_bolder or bool(_RULED.fullmatch(cell.text))

    def _heads_cards(self, index: int, previous: SkipReason | None) -> bool:
        """Whether a lone cell starts a run of cards, as others do, or names what those cards are."""
        shape = self._shape
        opens_a_group = shape.starts_group(index) or previous is SkipReason.TOTAL
        only_ends_a_group = shape.ends_group(index) and not (shape.starts_group(index) or index == 0)
        if only_ends_a_group or shape.is_lone(index + 1):
            return False
        (column,) = shape.filled[index]
        kinds_below = (singular(shape.rows[index + 1].text(each)) for each in shape.used if each != column)
        return opens_a_group or singular(shape.rows[index].text(column)) in kinds_below or self._has_sections

    @cached_property
    def _has_sections(self) -> bool:
        """Whether the table starts with a lone cell and has others, each over some cards."""
        shape = self._shape
        keyed = [index for index in range(shape.last_full_row) if shape.key in shape.filled[index]]
        lone = [index for index in keyed if shape.is_lone(index)]
        each_has_cards = not any(shape.is_lone(index + 1) for index in lone)
        return 1 < len(lone) <= len(shape.rows) * 0.4 and lone[0] == keyed[0] and each_has_cards

    @cached_property
    def _usual_cells(self) -> dict[int, Cell]:
        """For each column, its cell in the first full row that has one."""
        rows = zip(reversed(self._shape.rows), reversed(self._shape.filled), strict=True)
        return {column: row.cells[column] for row, filled in rows if len(filled) > 1 for column in filled}

    @cached_property
    def _kinds(self) -> set[str]:
        return kinds_in(self._shape.table)


def _reads_as_note(text: str) -> bool:
    is_sentence = len(text.split()) > 3 and text.endswith((".", "!", "?"))
    is_labelled = ":" in text and bool(_NOTE.fullmatch(fold(text)))
    return len(text) > _LONGEST_NAME or is_sentence or is_labelled or text.startswith(("* ", "©", "※"))
