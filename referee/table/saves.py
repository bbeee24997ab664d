"""Writing the save: TOML that holds the deck, the house rules, and every line with its moves and outcomes."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import tomli_w

from referee.core.deck import Deck
from referee.core.engine import Setup
from referee.core.errors import Place, Problem, UserError
from referee.core.words import _
from referee.files import holds_something, read_bytes, write_whole

FORMAT = "pnp-referee save"
VERSION = 1


class Entry(NamedTuple):
    """An accepted line. Undo and redo have no moves.

    The first has no line, and is the opening deal. A later one with no line goes on with a computer's answer.
    """

    line: str
    moves: Sequence[str] = ()


class SaveFile:
    """Rewritten whole for each entry, so that the file on disk is always a complete save."""

    def __init__(self, path: Path, deck: Deck, setup: Setup, seed: int) -> None:
        self.path = path
        self._on_disk = b""
        self._blocks: list[bytes] = []
        match = {"players": setup.players, "physical": setup.physical, "seed": seed}
        if setup.computers:
            match["computers"] = [setup.computers.get(seat, "") for seat in range(len(setup.players))]
        parts = [
            tomli_w.dumps(match) + _xml("deck", deck.origin.source),
            *("[[profile]]\n" + _xml("xml", profile.source) for profile in setup.profiles),
            tomli_w.dumps({"rules": dict(deck.origin.house_rules)}),
        ]
        self._head = "\n".join(parts).encode()

    def take_over(self, entries: Sequence[Entry], content: bytes) -> None:
        """Go on with a file that holds these entries."""
        self._blocks = [_block(number, entry) for number, entry in enumerate(entries, 1)]
        self._on_disk = content

    def is_outdated(self) -> bool:
        return holds_something(self.path) and read_bytes(self.path) != self._on_disk

    def add(self, *entries: Entry) -> None:
        if self.is_outdated():
            message = _("this file already exists. Resume its game with `referee resume`, or choose another name.")
            if self._on_disk:
                message = _("something else has changed this save, perhaps another referee. Quit, and resume it again.")
            raise UserError(Problem(message, Place(str(self.path))))
        blocks = self._blocks + [_block(number, entry) for number, entry in enumerate(entries, len(self._blocks) + 1)]
        # The count shows up a file that has been cut short between two steps.
        start = tomli_w.dumps({"format": FORMAT, "version": VERSION, "steps": len(blocks)})
        content = b"".join((start.encode(), self._head, *blocks))
        write_whole(self.path, content)
        self._blocks, self._on_disk = blocks, content


def _xml(key: str, source: str) -> str:
    """As the XML was written, with no escapes, wherever TOML allows that."""
    if "'''" in source or not source.replace("\n", "").replace("\t", "").isprintable():
        return tomli_w.dumps({key: source}, multiline_strings=True)
    return f"{key} = '''\n{source}'''\n"


def _block(number: int, entry: Entry) -> bytes:
    table = {"number": number, "line": entry.line} | ({"moves": entry.moves} if entry.moves else {})
    return b"\n[[step]]\n" + tomli_w.dumps(table).encode()
