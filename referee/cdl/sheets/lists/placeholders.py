"""Rows that keep a place for a card that has not been written, such as one with only a rarity."""

import re
from functools import cached_property

from referee.cdl.sheets.headings import words_of
from referee.cdl.sheets.lists.shape import TableShape
from referee.core.text import fold

_UNWRITTEN = re.compile(
    r"[-–—?._ ]+"
    r"|[\[(<]?(tbd|tba|tbc|todo|to do|wip|n/a|xxx+|placeholder|unnamed|empty|unused|reserved|card name|new card)"
    r"[ \d]*[\])>]?"
)
_LONGEST_UNWRITTEN = 30  # Characters.
_INDEX = re.compile(r"(\w+ )?(id|code|no|nr|index)|set|")  # A heading that is only a sign, such as #, has no words.
_IS_THE_CARD = re.compile(r"(question|prompt|frage|pregunta|front|recto)s?( text)?")


class Placeholders:
    """Tells which rows of a table only keep a place for a card."""

    def __init__(self, shape: TableShape) -> None:
        self._shape = shape

    def is_placeholder(self, index: int) -> bool:
        shape, roles = self._shape, self._shape.roles
        row = shape.rows[index]
        name = row.cell(roles["name"])
        written = {column for column in shape.filled[index] if not _is_unwritten(row.text(column))}
        has_art = row.text(roles["art"]) or (not shape.has_names and any(cell.picture for cell in row.cells))
        if has_art or written.intersection(shape.texts) or name.is_broken:
            return False
        if name.text:
            is_filled_in = not shape.is_thin(index) and not name.text.isupper()  # A card may be called Empty.
            return _is_unwritten(name.text) and not is_filled_in
        traits = written & self._traits
        if not shape.has_names and not shape.texts:
            return not written - {roles["quantity"]}
        # A card of numbers needs no name and no text, but it has all that the others have.
        return len(traits) < 2 or not traits >= self._usual_traits or self._needs_words

    @cached_property
    def _traits(self) -> set[int]:
        """The printed columns that say what a card is, other than its name and its texts."""
        shape, roles = self._shape, self._shape.roles
        headings = {column: shape.table.heading(column) for column in shape.used}
        indexes = {
            column
            for column, heading in headings.items()
            if heading.isascii() and heading and _INDEX.fullmatch(words_of(heading))
        }
        return set(shape.used) - indexes - {roles["name"], roles["quantity"], roles["art"], *shape.texts}

    @cached_property
    def _usual_traits(self) -> set[int]:
        """The trait columns that every card with a name or a text fills."""
        cards = (filled for filled in self._shape.filled if self._shape.key in filled and len(filled) > 1)
        return self._traits.intersection(*cards)

    @cached_property
    def _needs_words(self) -> bool:
        """Whether a card needs words: most have a name and a text, or they are questions or prompts."""
        shape = self._shape
        text = shape.roles["text"]
        if text is None:
            return False
        if shape.has_names:
            return sum(shape.key in filled for filled in shape.filled) > len(shape.rows) / 2
        return bool(_IS_THE_CARD.fullmatch(words_of(shape.table.heading(text))))


def _is_unwritten(text: str) -> bool:
    return len(text) < _LONGEST_UNWRITTEN and bool(_UNWRITTEN.fullmatch(fold(text)))
