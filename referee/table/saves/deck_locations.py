"""Where and how a saved deck or profile was read, so that its pictures and its layout can be found again.

This is kept on the machine and not in the save, which may come from a stranger and must not name folders to read.
"""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, replace
from hashlib import sha256
from pathlib import Path

from referee.cdl.options import ReadOptions
from referee.cdl.writing import xml_of
from referee.core.decks import Deck, Profile
from referee.core.errors import UserError
from referee.files import DECKS, data_folder, shipped_decks
from referee.storage.guard import update_file


def note_locations(deck: Deck, profiles: Iterable[Profile]) -> None:
    """Remember where a match's deck and profiles were read from, and how. A game goes on even if this fails."""
    for source, file in (
        (xml_of(deck), deck.origin.file),
        *((each.source, each.place.file) for each in profiles),
    ):
        with suppress(UserError, OSError, ValueError):
            path = Path(file).absolute()
            if (path.is_file() or path.is_dir()) and (not path.is_relative_to(DECKS) or _has_own_files(path)):
                update_file(_note(source), os.fsencode(path))
    with suppress(UserError, OSError, ValueError):
        _note_options(deck)


def location_of(source: str) -> str | None:
    """The file that a deck's or a profile's XML was read from on this machine, or the shipped deck that it is."""
    with suppress(OSError, ValueError):
        return os.fsdecode(_note(source).read_bytes())
    shipped = filter(_has_own_files, shipped_decks().values())
    return next((str(path) for path in shipped if path.read_text(encoding="utf-8").split() == source.split()), None)


def options_of(source: str) -> ReadOptions | None:
    """The options that a deck's XML was last read with on this machine, if it had any."""
    with suppress(OSError, ValueError, TypeError):
        return ReadOptions(**json.loads(_note(source).with_suffix(".json").read_bytes()))
    return None


def _note_options(deck: Deck) -> None:
    options, note = deck.origin.options or ReadOptions(), _note(xml_of(deck)).with_suffix(".json")
    if options == ReadOptions() and not note.exists():
        return
    files = {"layout": options.layout, "rules_file": options.rules_file and deck.origin.rules_file}
    whole_paths = {name: str(Path(file).absolute()) for name, file in files.items() if file}
    update_file(note, json.dumps(asdict(replace(options, **whole_paths))).encode())


def _has_own_files(deck: Path) -> bool:
    """Whether a deck's folder has more folders in it, such as its layouts. Without those, its place is of no use."""
    return any(deck.parent.glob("*/*"))


def _note(source: str) -> Path:
    # A save has its own line ends.
    return data_folder() / "whereabouts" / sha256("".join(source.split()).encode(errors="replace")).hexdigest()[:32]
