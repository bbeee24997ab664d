"""Which deck a new one was made from, so that what was printed of the old one counts for the new one too.

Like a manifest, it is kept in the user's data folder, and adds nothing to the deck.
"""

import json
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from referee.core.decks import Deck
from referee.core.errors import UserError
from referee.files import data_folder
from referee.storage.guard import update_file

_VERSION = 1


class DeckKey(NamedTuple):
    """What tells one deck on this machine from another. A file with several sheets may hold several."""

    file: str
    id: str

    @classmethod
    def of(cls, deck: Deck) -> "DeckKey":
        return cls(str(Path(deck.origin.file).resolve()), deck.id)

    @property
    def file_name(self) -> str:
        """The name of a file in which something is kept about the deck."""
        return sha256(os.fsencode(self.file) + b"\0" + self.id.encode()).hexdigest()[:24] + ".json"


class Original(NamedTuple):
    """The deck that another was made from."""

    deck: DeckKey
    when: float  # The time at which the other was made.


def note_original(new: DeckKey, original: DeckKey) -> None:
    """Note that a deck has just been made from another. A failure is ignored: the deck matters more."""
    with suppress(UserError):
        update_file(_file(new), json.dumps({"version": _VERSION, "original": original}).encode())


def original_of(deck: DeckKey) -> Original | None:
    """The deck that one was made from, if that is known."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        data = json.loads(_file(deck).read_bytes())
        if data["version"] == _VERSION:
            return Original(DeckKey(*map(str, data["original"])), _file(deck).stat().st_mtime)
    return None


def _file(deck: DeckKey) -> Path:
    return data_folder() / "originals" / deck.file_name
