"""Files that the user has lately worked on, remembered wherever they are so that they can be offered again."""

import os
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from referee.core.errors import UserError
from referee.files import data_folder
from referee.storage.guard import update_file

_MOST_REMEMBERED = 50


class RecentFiles(NamedTuple):
    """A list of paths in the user's own data folder, the newest first."""

    name: str

    def remember(self, path: Path) -> None:
        """Put a path first. The work goes on even if this fails."""
        paths = islice(dict.fromkeys((path.resolve(), *self.paths())), _MOST_REMEMBERED)
        with suppress(UserError):
            update_file(data_folder() / self.name, b"\n".join(map(os.fsencode, paths)))

    def paths(self) -> list[Path]:
        with suppress(OSError, ValueError):
            return [Path(os.fsdecode(line)) for line in (data_folder() / self.name).read_bytes().splitlines()]
        return []


RECENT_SAVES = RecentFiles("recent.txt")
RECENT_DECKS = RecentFiles("recent-decks.txt")  # Those that have been open in the workshop.
