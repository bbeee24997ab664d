"""Writing the save: TOML that holds the deck, the house rules, and every line with its moves and outcomes."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import tomli_w

from referee.cdl.writing import xml_of
from referee.core import limits
from referee.core.decks import Deck
from referee.core.engine import Setup
from referee.core.errors import Place, Problem, UserError
from referee.core.text import _
from referee.files import holds_something, read_bytes
from referee.storage.guard import update_file
from referee.table.saves.notation import write_move
from referee.table.step import Step

FORMAT = "pnp-referee save"
VERSION = 1


class SaveEntry(NamedTuple):
    """One step of a save: an accepted line, with its moves. Undo and redo have none.

    The first has no line, and is the opening deal. A later one with no line goes on with a computer's answer.
    """

    line: str
    moves: Sequence[str] = ()
    time: int | None = None  # As `Step.time`.


def entry_of(step: Step, since: Step | None = None) -> SaveEntry:
    """The entry that saves a step. With `since`, it has only what has been added to that step."""
    if since:
        return SaveEntry("", [write_move(move) for move in step.moves[len(since.moves) :]])
    return SaveEntry(step.line, [write_move(move) for move in step.moves], step.time)


class SaveFile:
    """A save on the disk. It is rewritten whole for each entry, so that it is always complete."""

    def __init__(self, path: Path, deck: Deck, setup: Setup, seed: int) -> None:
        self.path = path
        self._on_disk = b""
        self._steps, self._count = b"", 0
        match = {"players": setup.players, "physical": setup.physical, "seed": seed}
        if setup.computers:
            match["computers"] = [setup.computers.get(seat, "") for seat in range(len(setup.players))]
        parts = [
            tomli_w.dumps(match) + _xml("deck", xml_of(deck)),
            *("[[profile]]\n" + _xml("xml", profile.source) for profile in setup.profiles),
            tomli_w.dumps({"rules": dict(deck.origin.house_rules)}),
        ]
        if deck.origin.texts:
            parts.append(tomli_w.dumps({"texts": dict(deck.origin.texts)}, multiline_strings=True))
        self._head = "\n".join(parts).encode()

    def take_over(self, entries: Sequence[SaveEntry], content: bytes) -> None:
        """Go on with a file that holds these entries."""
        self._count, self._on_disk = len(entries), content
        start = self._start(self._count)
        is_as_we_left_it = content.startswith(start) and content.endswith(b"\n")
        self._steps = content[len(start) :] if is_as_we_left_it else _blocks(entries, 1)

    def is_outdated(self) -> bool:
        """Whether something else has written the file since this did."""
        return holds_something(self.path) and read_bytes(self.path, limits.SAVE_FILE) != self._on_disk

    def add(self, *entries: SaveEntry) -> None:
        """Write the file with some more entries. Raises UserError, and then leaves it as it was."""
        place, count = Place(str(self.path)), self._count + len(entries)
        steps = self._steps + _blocks(entries, self._count + 1)
        content = self._start(count) + steps
        limits.STEPS.check(count, place)
        limits.SAVE_FILE.check(len(content), place)
        update_file(self.path, content, self._check_unchanged)
        self._steps, self._count, self._on_disk = steps, count, content

    def _check_unchanged(self) -> None:
        if self.is_outdated():
            message = _("this file already exists. Resume its game with `referee resume`, or choose another name.")
            if self._on_disk:
                message = _("something else has changed this save, perhaps another referee. Quit, and resume it again.")
            raise UserError(Problem(message, Place(str(self.path))))

    def _start(self, count: int) -> bytes:
        """All that comes before the steps. Their count shows up a file that has been cut short between two of them."""
        return tomli_w.dumps({"format": FORMAT, "version": VERSION, "steps": count}).encode() + self._head


def _xml(key: str, source: str) -> str:
    """A TOML key that holds XML as it was written, with no escapes wherever TOML allows that."""
    if "'''" in source or not source.replace("\n", "").replace("\t", "").isprintable():
        return tomli_w.dumps({key: source}, multiline_strings=True)
    return f"{key} = '''\n{source}'''\n"


def _blocks(entries: Sequence[SaveEntry], first: int) -> bytes:
    return b"".join(_block(number, entry) for number, entry in enumerate(entries, first))


def _block(number: int, entry: SaveEntry) -> bytes:
    table: dict[str, object] = {"number": number, "line": entry.line}
    if entry.time is not None:
        table["time"] = entry.time
    if entry.moves:
        table["moves"] = entry.moves
    return b"\n[[step]]\n" + tomli_w.dumps(table).encode()
