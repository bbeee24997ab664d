"""The pictures from which a card's art is picked."""

from contextlib import suppress
from itertools import islice
from pathlib import Path

from pnp.art.library import figure_names
from pnp.art_index import find_art
from pnp.exports.pixels import webp
from pnp.sheets.options import PrintOptions
from referee.core.errors import Named, Place, Report, UserError
from referee.core.printing import SPARE_COLORS, Face, Picture
from referee.core.text import fold
from referee.pictures import is_picture_file

_MOST_OFFERED = 36
_MOST_LOOKED_AT = 2000
_PIXELS = 160


def art_choices(folder: Path, words: str) -> list[str]:
    """The game's own pictures and then the shipped art, as far as their names hold some words."""
    files = islice((path for pattern in ("*.*", "*/*.*") for path in folder.glob(pattern)), _MOST_LOOKED_AT)
    own = sorted(path.relative_to(folder).as_posix() for path in files if is_picture_file(path.name))
    wanted = fold(words)
    return [*(name for name in own if wanted in fold(name)), *_shipped(wanted)][:_MOST_OFFERED]


def _shipped(words: str) -> list[str]:
    """The best fits first: those that have the words whole, then those in colour, then the shortest."""
    if not words:
        return figure_names()
    found: dict[str, None] = {}
    for word in (words, *reversed(words.split())):
        with suppress(UserError):
            found |= dict.fromkeys(sorted(find_art(word), key=lambda name: _rank(name, word)))
    return list(found)


def _rank(name: str, word: str) -> tuple[bool, bool, bool, int]:
    family, _colon, own = name.rpartition(":")
    return f"-{word.replace(' ', '-')}-" not in f"-{own}-", family not in ("", "emoji"), not family, len(own)


def thumbnail(folder: Path, name: str) -> bytes:
    """Draw some art small, as WebP."""
    place = Place(str(folder / "any"))  # A file of the user's is found from the folder of what names it.
    face = Face("art/thumbnail", {"art": Picture(Named(name, place), None, name), "color": SPARE_COLORS[0]}, place)
    return webp(face, PrintOptions(card_size="40x40mm"), Report(), _PIXELS)
