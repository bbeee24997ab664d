"""The colours of a list's cards."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import cycle

from referee.core.faces import SPARE_COLORS
from referee.core.spelling import fold
from referee.core.values import Color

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
    with suppress(ValueError):
        return Color().read(f"#{text}" if re.fullmatch("[0-9a-fA-F]{6}", text) else _OTHER_NAMES.get(fold(text), text))
    return None


def colors_for(words: Iterable[str], taken: Iterable[str]) -> dict[str, str]:
    """A colour for each of some words, such as types or factions, by the folded word. None is a `taken` one."""
    used = set(taken)
    spare = [color for color in SPARE_COLORS if color not in used] or SPARE_COLORS
    return dict(zip(dict.fromkeys(map(fold, words)), cycle(spare)))
