"""The colours of a list's cards."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import cycle

from referee.cdl.sheets.cells.sheet import Row
from referee.cdl.sheets.lists.card_table import CardTable
from referee.cdl.sheets.lists.roles import Roles
from referee.core.decks import ColorValue
from referee.core.printing import SPARE_COLORS
from referee.core.text import fold

_OTHER_NAMES = {
    "rouge": "red",
    "jaune": "yellow",
    "vert": "green",
    "bleu": "blue",
    "violet": "purple",
    "rose": "pink",
    "marron": "brown",
    "gris": "grey",
    "noir": "black",
    "blanc": "white",
    "mauve": "purple",
    "silver": "grey",
}


@lru_cache(maxsize=256)
def color_in(text: str) -> str | None:
    """The colour that a cell names, as #rrggbb."""
    is_bare_hex = re.fullmatch("[0-9a-fA-F]{6}", text)
    with suppress(ValueError):
        return ColorValue().read(f"#{text}" if is_bare_hex else _OTHER_NAMES.get(fold(text), text))
    return None


class Palette:
    """Chooses a card's colour: the one it names, else one for its faction or type, else for its table or section."""

    def __init__(self, tables: Sequence[CardTable]) -> None:
        cells = [(each.roles, _word_of(row, each.roles)) for each in tables for row in each.rows]
        self._named = {word: color for roles, word in cells if roles["color"] is not None and (color := color_in(word))}
        taken = set(self._named.values())
        spare = cycle([color for color in SPARE_COLORS if color not in taken] or SPARE_COLORS)
        words = dict.fromkeys(fold(word) for _roles, word in cells if word and word not in self._named)
        self._by_word = {word: next(spare) for word in words}
        self._by_row: dict[int, str] = {}  # By each one's identity.
        if sum(len(each.sections) for each in tables) > 1:
            plain = (each for each in tables if not (each.pile or each.roles.columns.keys() & {"color", "type"}))
            for section in (section for each in plain for section in each.sections):
                self._by_row |= dict.fromkeys(map(id, section), next(spare))

    def color_of(self, row: Row, roles: Roles) -> str | None:
        word = _word_of(row, roles)
        return self._named.get(word) or self._by_word.get(fold(word)) or self._by_row.get(id(row))


def _word_of(row: Row, roles: Roles) -> str:
    return row.text(roles["type"] if roles["color"] is None else roles["color"])
