"""A folder of finished pictures, as a deck with a card for each."""

import os
import re
from pathlib import Path

from referee.cdl.sheets.lists.deck import deck_node
from referee.cdl.sheets.marks import text_node
from referee.cdl.sheets.summary import SkipReason, Summary
from referee.cdl.sheets.values import slug
from referee.core import limits
from referee.core.decks import RULES_FILE, Node
from referee.core.errors import Place
from referee.core.text import _, all_of, fold
from referee.pictures import pictures_in

_BACK = re.compile(r"(?P<front>.*?)[ _.-]*(?<![^\W\d_])(card[ _-]?)?(back|dos|verso|reverso|ruckseite)")
_FRONT = re.compile(r"[ _.-]+(front|face|recto)$")
_COPIES = re.compile(r"[ _-]+[x×](\d{1,3})$|[ _-]*\[(?:face,)?(\d{1,3})\]$|^(\d{1,3})[x×][ _-]+")
_MOST_NAMED = 6


def folder_deck(folder: Path) -> tuple[Node, Summary]:
    """The cards of a folder, in the order of their files' names. The pictures are named from the folder above it."""
    files = sorted(pictures_in(folder), key=_in_natural_order)
    place = Place(str(folder))
    limits.ENTRIES.check(len(files), place)
    backs = _backs_among(files)
    summary = Summary()
    deck = deck_node(place, folder.name)
    for number, file in enumerate((file for file in files if file not in backs.values()), 1):
        copies = _COPIES.search(file.stem)
        name = _FRONT.sub("", _COPIES.sub("", file.stem)).replace("_", " ")
        count = next(filter(None, copies.groups())) if copies else "1"
        values = {"id": f"{slug(name)[:40] or 'card'}--{number}", "count": count, "front": f"{folder.name}/{file.name}"}
        if back := backs.get(_key(file)) or backs.get(""):
            values["back"] = f"{folder.name}/{back.name}"
        attributes = {key: (value, place) for key, value in values.items()}
        deck.content.append(Node("card", place, attributes, [text_node("name", name, place)]))
        summary.use_file(file.name, f'{count} × "{name}"' + (f" ({back.name})" if back else ""))
    summary.say(
        _("Each picture is a finished card, printed from edge to edge. A name such as wolf x3.png gives copies.")
    )
    if backs:
        summary.say(
            _("Backs, which --backs prints: {files}.").format(files=_abridged([file.name for file in backs.values()]))
        )
    others = sorted(set(os.listdir(folder)) - {file.name for file in files})  # noqa: PTH208 (Only names are needed.)
    if others := [name for name in others if not name.startswith(".") and fold(name) != RULES_FILE]:
        summary.leave_out(_abridged(others), SkipReason.NOT_A_PICTURE)
    return deck, summary


def _backs_among(files: list[Path]) -> dict[str, Path]:
    """The pictures that are backs, by the key of the card that each is for. The empty key is for every card."""
    fronts = {_key(file) for file in files}
    named = ((found["front"], file) for file in files if (found := _BACK.fullmatch(_key(file))))
    backs = {front: file for front, file in named if not front or front in fronts}
    return backs if len(backs) < len(files) else {}


def _key(file: Path) -> str:
    """A file's name without its copies or the word "front", by which it is matched to its back."""
    return _FRONT.sub("", _COPIES.sub("", fold(file.stem)))


def _in_natural_order(file: Path) -> list[tuple[int, str]]:
    """A sort key by which card 2 comes before card 10."""
    return [(int(digits or 0), words) for digits, words in re.findall(r"([0-9]+)|([^0-9]+)", fold(file.name))]


def _abridged(names: list[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + "..." if len(names) > _MOST_NAMED else all_of(names)
