"""Rows that keep a place for a card that has not been written, such as one with only a rarity."""

import re
from functools import cached_property

from referee.cdl.sheets.headings import words_of
from referee.cdl.sheets.lists.outline import TableShape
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
    def __init__(self, outline: TableShape) -> None:
        self._outline = outline

    def has(self, place: int) -> bool:
        outline, roles = self._outline, self._outline.roles
        row, name = outline.rows[place], outline.rows[place].cell(roles["name"])
        written = {column for column in outline.filled[place] if not _is_unwritten(row.text(column))}
        has_art = row.text(roles["art"]) or (not outline.has_names and any(cell.picture for cell in row.cells))
        if has_art or written.intersection(outline.texts) or name.is_broken:
            return False
        if name.text:
            is_filled_in = not outline.is_thin(place) and not name.text.isupper()  # A card may be called Empty.
            return _is_unwritten(name.text) and not is_filled_in
        traits = written & self._traits
        if not outline.has_names and not outline.texts:
            return not written - {roles["quantity"]}
        # A card of numbers needs no name and no text, but it has all that the others have.
        return len(traits) < 2 or not traits >= self._usual_traits or self._needs_words

    @cached_property
    def _traits(self) -> set[int]:
        """The printed columns that say what a card is, other than its name and its texts."""
        outline, roles = self._outline, self._outline.roles
        headings = {column: outline.table.heading(column) for column in outline.used}
        indexes = {
            column
            for column, heading in headings.items()
            if heading.isascii() and heading and _INDEX.fullmatch(words_of(heading))
        }
        return set(outline.used) - indexes - {roles["name"], roles["quantity"], roles["art"], *outline.texts}

    @cached_property
    def _usual_traits(self) -> set[int]:
        """Those that every card with a name or a text has."""
        cards = (filled for filled in self._outline.filled if self._outline.key in filled and len(filled) > 1)
        return self._traits.intersection(*cards)

    @cached_property
    def _needs_words(self) -> bool:
        """Whether a card is nothing without them: most have a name and a text, or they are questions or prompts."""
        outline, text = self._outline, self._outline.roles["text"]
        if text is None:
            return False
        if outline.has_names:
            return sum(outline.key in filled for filled in outline.filled) > len(outline.rows) / 2
        return bool(_IS_THE_CARD.fullmatch(words_of(outline.table.heading(text))))


def _is_unwritten(text: str) -> bool:
    return len(text) < _LONGEST_UNWRITTEN and bool(_UNWRITTEN.fullmatch(fold(text)))
