"""Where saves are kept, and finding the recent ones."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from referee.core.decks import Deck
from referee.core.errors import UserError
from referee.core.text import _
from referee.files import data_folder
from referee.storage.recent_files import RECENT_SAVES
from referee.table.match import Match
from referee.table.saves.replay import Replay

_MOST_OFFERED = 9


class RecentGame(NamedTuple):
    """A save that can be resumed."""

    path: Path
    played: datetime
    match: Match

    @property
    def stage(self) -> str:
        """How far the match has got, in a few words."""
        return self.match.scoreboard().title if self.match.state.pending() else _("Finished")


class RecentGames(NamedTuple):
    """The newest saves, for a list to choose from."""

    games: list[RecentGame]
    faults: list[str]  # Of the saves of which nothing can be played.


def new_save_path(deck: Deck) -> Path:
    """A free name in the user's own folder for saves."""
    return _free(data_folder() / "saves", f"{deck.stem}-{datetime.now():%Y-%m-%d-%H%M%S}")


def recovery_path(damaged: Path) -> Path:
    """A free name for a damaged save's sound part: beside it, if that folder can be written to."""
    folder = damaged.parent if os.access(damaged.parent, os.W_OK) else data_folder() / "saves"
    return _free(folder, f"{damaged.stem[:100]}-recovered")


def remember(save: Path) -> None:
    """Note a save wherever it is, so that it is offered later. A game goes on even if this fails."""
    RECENT_SAVES.remember(save)


def recent_games() -> RecentGames:
    """The newest saves: those that can be played, and why any among them cannot."""
    recent = RecentGames([], [])
    for path, played in _newest_first():
        try:
            recent.games.append(RecentGame(path, played, Replay(path).finish()))
        except UserError as error:
            recent.faults.append(str(error))
        if len(recent.games) + len(recent.faults) == _MOST_OFFERED:
            break
    return recent


def _newest_first() -> Iterator[tuple[Path, datetime]]:
    times = {}
    for path in {*RECENT_SAVES.paths(), *(path.resolve() for path in data_folder().glob("saves/*.toml"))}:
        with suppress(OSError, ValueError):
            if path.is_file():
                times[path] = path.stat().st_mtime
    for path in sorted(times, key=times.__getitem__, reverse=True):
        yield path, datetime.fromtimestamp(times[path])


def _free(folder: Path, stem: str) -> Path:
    """A name in a folder that no file has yet."""
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.toml" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))
