"""What a server remembers for the next one on its port, so that pages and phones find their table again."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from referee.core.errors import UserError
from referee.files import data_folder
from referee.storage.guard import update_file

_VERSION = 1


@dataclass(frozen=True)
class SavedLobby:
    """The part of a lobby that outlives a restart."""

    save: str = ""  # The path of the match on the table.
    games: int = 0  # How many have been on this table.
    pace: str = ""
    code: str = ""
    address: str = ""  # At which phones were last let in.
    seats: Mapping[str, int | None] = field(default_factory=dict)  # By the hash of a phone's token.
    on_screen: Mapping[str, Sequence[int]] = field(default_factory=dict)  # By save: those played on the host's screen.
    taught: Mapping[str, Sequence[str]] = field(default_factory=dict)  # By the save of a game that is being taught.


def read_lobby(port: int) -> SavedLobby:
    """Read what the last server on a port left. A damaged file counts as none: the game itself is in its save."""
    with suppress(OSError, ValueError, TypeError, AttributeError, KeyError, RecursionError):
        data = json.loads(_file(port).read_bytes())
        if data["version"] == _VERSION:
            seats = {key: None if seat is None else int(seat) for key, seat in data["seats"].items()}
            words = {key: str(data[key]) for key in ("save", "pace", "code", "address")}
            on_screen = {save: list(map(int, played)) for save, played in data.get("on_screen", {}).items()}
            taught = {save: list(map(str, keys)) for save, keys in data.get("taught", {}).items()}
            return SavedLobby(games=int(data["games"]), seats=seats, on_screen=on_screen, taught=taught, **words)
    return SavedLobby()


def write_lobby(port: int, saved: SavedLobby) -> None:
    """Write a lobby's file, for this user's eyes only. A failure is ignored, as the game can go on without it."""
    with suppress(UserError, OSError):
        update_file(_file(port), json.dumps({"version": _VERSION, **asdict(saved)}, indent=1).encode())
        _file(port).chmod(0o600)


def _file(port: int) -> Path:
    return data_folder() / "tables" / f"{port}.json"
