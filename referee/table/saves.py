"""The save file: TOML that holds the deck, the house rules, and every line with its moves and outcomes."""

import os
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import tomli_w
from platformdirs import user_data_path

from referee.core.deck import Deck
from referee.core.engine import Setup
from referee.core.errors import Place, Problem, UserError
from referee.core.words import _
from referee.files import holds_something, read_bytes, write_whole

T = TypeVar("T")
_FORMAT = "pnp-referee save"
_VERSION = 1


class Entry(NamedTuple):
    """An accepted line. The first is the opening deal, with no line; undo and redo have no moves."""

    line: str
    moves: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Saved:
    setup: Setup
    seed: int
    deck_source: str
    house_rules: dict[str, str]
    entries: list[Entry]
    content: bytes


class SaveFile:
    """Rewritten whole for each entry, so that the file on disk is always a complete save."""

    def __init__(self, path: Path, deck: Deck, setup: Setup, seed: int) -> None:
        self.path = path
        self._on_disk = b""
        head = {
            "format": _FORMAT,
            "version": _VERSION,
            "players": setup.players,
            "physical": setup.physical,
            "seed": seed,
        }
        text = tomli_w.dumps(head) + _deck(deck.origin.source) + tomli_w.dumps({"rules": dict(deck.origin.house_rules)})
        self._content = text.encode()

    def take_over(self, saved: Saved) -> None:
        self._content += b"".join(map(_block, saved.entries))
        self._on_disk = saved.content

    def add(self, entry: Entry) -> None:
        if holds_something(self.path) and read_bytes(self.path) != self._on_disk:
            message = _("this file already exists. Resume its game with `referee resume`, or choose another name.")
            if self._on_disk:
                message = _("something else has changed this save, perhaps another referee. Quit, and resume it again.")
            raise UserError(Problem(message, Place(str(self.path))))
        content = self._content + _block(entry)
        write_whole(self.path, content)
        self._content = self._on_disk = content


def _deck(source: str) -> str:
    """As the XML was written, with no escapes, wherever TOML allows that."""
    if "'''" in source or not source.replace("\n", "").replace("\t", "").isprintable():
        return tomli_w.dumps({"deck": source}, multiline_strings=True) + "\n"
    return f"deck = '''\n{source}'''\n\n"


def _block(entry: Entry) -> bytes:
    table = {"line": entry.line, "moves": entry.moves} if entry.moves else {"line": entry.line}
    return b"\n[[step]]\n" + tomli_w.dumps(table).encode()


def new_save_path(deck: Deck) -> Path:
    """A free name in the user's own folder for saves."""
    folder = user_data_path("pnp-referee", appauthor=False) / "saves"
    stem = f"{deck.id[:60]}-{datetime.now():%Y-%m-%d-%H%M%S}"
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.toml" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def read_save(path: Path) -> Saved:
    content = read_bytes(path)
    try:
        data = tomllib.loads(content.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise damaged(path, str(error)) from error
    if data.get("format") != _FORMAT:
        raise damaged(path, _("it does not start as a save does"))
    if isinstance(version := data.get("version"), int) and version > _VERSION:
        message = _("this save is in version {version}, and this program reads {known}. Upgrade pnp-referee.")
        raise UserError(Problem(message.format(version=version, known=_VERSION), Place(str(path))))

    def typed(value: Any, kind: type[T], key: str) -> T:
        if not isinstance(value, kind):
            raise damaged(path, _('"{key}" is missing or of the wrong type').format(key=key))
        return value

    def strings(values: Any, key: str) -> tuple[str, ...]:
        return tuple(typed(value, str, key) for value in typed(values, list, key))

    typed(version, int, "version")
    steps = [typed(step, dict, "step") for step in typed(data.get("step") or None, list, "step")]
    return Saved(
        Setup(strings(data.get("players"), "players"), typed(data.get("physical"), bool, "physical")),
        typed(data.get("seed"), int, "seed"),
        typed(data.get("deck"), str, "deck"),
        typed(data.get("rules"), dict, "rules"),
        [Entry(typed(step.get("line"), str, "line"), strings(step.get("moves", []), "moves")) for step in steps],
        content,
    )


def damaged(path: Path, cause: str) -> UserError:
    message = _("this is not a saved game, or it is damaged ({cause}). It was left as it is. Mend it, or use a copy.")
    return UserError(Problem(message.format(cause=cause), Place(str(path))))
