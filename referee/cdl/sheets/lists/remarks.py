"""Rows that speak of the cards: section headings, notes, and figures that stand apart."""

import re
from functools import cached_property

from referee.cdl.sheets.cells.sheet import Cell
from referee.cdl.sheets.headings import heads_an_aside, words_of
from referee.cdl.sheets.lists.outline import TableShape
from referee.cdl.sheets.summary import SkipReason
from referee.cdl.sheets.tables.asides import FIGURE_WORDS, kinds_in, singular
from referee.cdl.sheets.values import count_in, is_number
from referee.core.text import fold

_RULED = re.compile(r"[-=*~#>—–]+ ?\w.*[-=*~#<—–]|\[.+\]|[-=*~#>—–]{2,} ?\w.*|.*\w ?:")
_NOTE = re.compile(r"(notes?|nb|todo|to do|last updated?|updated|version|v ?\d+|author|copyright|remarque|nota)\b.*")
_LONGEST_NAME = 40  # Characters.
_PAST_THE_CARDS = (SkipReason.TOTAL, SkipReason.NOTES)


class Remarks:
    """Judges a table's rows. `previous` is always why the row before was left out, or None if it was not."""

    def __init__(self, outline: TableShape) -> None:
        self._outline = outline

    def is_figure(self, place: int, previous: SkipReason | None) -> bool:
        """Whether a row is a label and its number that stand apart from the cards, such as "Spells, 12"."""
        outline = self._outline
        if not (previous or outline.starts_group(place) or place == 0):
            return False
        texts = outline.rows[place].texts
        labels = [text for text in texts if not is_number(text)]
        if len(labels) != 1 or len(texts) == 1:
            return False
        label = labels[0]
        if FIGURE_WORDS.fullmatch(words_of(label)):
            return outline.is_thin(place) or label.endswith(":") or previous is SkipReason.TOTAL
        return place > 0 and outline.is_thin(place) and (label.endswith(":") or singular(label) in self._kinds)

    def is_note(self, place: int, previous: SkipReason | None) -> bool:
        """Whether a row of a few cells under the cards is a remark, such as "Version, 3"."""
        outline, row = self._outline, self._outline.rows[place]
        stands_apart = outline.starts_group(place) or previous in _PAST_THE_CARDS
        if not (stands_apart and row.texts and outline.is_thin(place)):
            return False
        quantity, first = row.text(outline.roles["quantity"]), row.texts[0]
        has_words_for_quantity = len(quantity.split()) > 2 and count_in(quantity) is None
        is_labelled = bool(_NOTE.fullmatch(fold(first))) or first.endswith(":")
        goes_on = previous is SkipReason.NOTES and place > outline.last_full_row and not outline.follows_gap(place)
        return has_words_for_quantity or is_labelled or goes_on

    def reason_for_lone(self, place: int, previous: SkipReason | None) -> SkipReason | None:
        """Why a row of one cell is no card. None if it may be one that has only its name so far."""
        outline = self._outline
        (column,) = outline.filled[place]
        cell = outline.rows[place].cells[column]
        if cell.is_broken or is_number(cell.text) or (column == outline.roles["art"] and not outline.has_names):
            return None
        is_prompt = column == outline.key and not outline.has_names  # It needs no category, and is a sentence.
        if place >= outline.last_full_row:
            return SkipReason.NOTES if self._is_last_word(place, cell, is_prompt, previous) else None
        if not is_prompt and _reads_as_note(cell.text):
            return SkipReason.NOTES
        is_heading = self._is_set_as_heading(cell, column) or (not is_prompt and self._heads_cards(place, previous))
        return SkipReason.TITLE if is_heading else None

    def _is_last_word(self, place: int, cell: Cell, is_prompt: bool, previous: SkipReason | None) -> bool:
        """Whether a lone cell under all the full rows is a note."""
        outline, text = self._outline, cell.text
        starts_as_note = bool(_NOTE.fullmatch(fold(text)))
        if is_prompt:
            return starts_as_note and (outline.starts_group(place) or previous in _PAST_THE_CARDS)
        if previous in _PAST_THE_CARDS or _reads_as_note(text) or cell.width > 1 or text.endswith(":"):
            return True
        could_be_name = outline.filled[place] == [outline.key] and len(text.split()) <= 2 and not heads_an_aside(text)
        return (starts_as_note and " " in text) or (outline.starts_group(place) and not could_be_name)

    def _is_set_as_heading(self, cell: Cell, column: int) -> bool:
        """Whether a cell is merged across, ruled, or in bold or capitals where the cards' are not."""
        usual = self._usual_cells.get(column, Cell())
        is_in_capitals = cell.text.isupper() and len(cell.text) > 3 and not usual.text.isupper()
        is_bolder = cell.is_bold and not usual.is_bold
        return cell.width > 1 or is_in_capitals or is_bolder or bool(_RULED.fullmatch(cell.text))

    def _heads_cards(self, place: int, previous: SkipReason | None) -> bool:
        """Whether a lone cell starts a run of cards, as others do, or names what those cards are."""
        outline = self._outline
        opens_a_group = outline.starts_group(place) or previous is SkipReason.TOTAL
        only_ends_a_group = outline.ends_group(place) and not (outline.starts_group(place) or place == 0)
        if only_ends_a_group or outline.is_lone(place + 1):
            return False
        (column,) = outline.filled[place]
        kinds_below = (singular(outline.rows[place + 1].text(each)) for each in outline.used if each != column)
        return opens_a_group or singular(outline.rows[place].text(column)) in kinds_below or self._has_sections

    @cached_property
    def _has_sections(self) -> bool:
        """Whether the table starts with a lone cell and has others, each over some cards."""
        outline = self._outline
        keyed = [place for place in range(outline.last_full_row) if outline.key in outline.filled[place]]
        lone = [place for place in keyed if outline.is_lone(place)]
        each_has_cards = not any(outline.is_lone(place + 1) for place in lone)
        return 1 < len(lone) <= len(outline.rows) * 0.4 and lone[0] == keyed[0] and each_has_cards

    @cached_property
    def _usual_cells(self) -> dict[int, Cell]:
        """For each column, its cell in the first full row that has one."""
        rows = zip(reversed(self._outline.rows), reversed(self._outline.filled), strict=True)
        return {column: row.cells[column] for row, filled in rows if len(filled) > 1 for column in filled}

    @cached_property
    def _kinds(self) -> set[str]:
        return kinds_in(self._outline.table)


def _reads_as_note(text: str) -> bool:
    is_sentence = len(text.split()) > 3 and text.endswith((".", "!", "?"))
    is_labelled = ":" in text and bool(_NOTE.fullmatch(fold(text)))
    return len(text) > _LONGEST_NAME or is_sentence or is_labelled or text.startswith(("* ", "©", "※"))
