"""Which files are saves."""

import os
from contextlib import suppress
from pathlib import Path

from referee.table.saves.writing import FORMAT

_START = 800  # Bytes. A save names its format within 200 letters, which is so many in UTF-32.


def is_save(path: Path) -> bool:
    """Whether a file is meant as a save, by its name or by how it starts. It may be missing or damaged."""
    if path.suffix.lower() == ".toml":
        return True
    with suppress(OSError, ValueError):
        if path.is_file():  # A pipe can be read only once.
            with path.open("rb") as file:
                return f'format = "{FORMAT}"'.encode() in file.read(_START).replace(b"\0", b"")
    return False


def saves_in(folder: Path) -> list[Path]:
    """The saves in a folder, by name, without its hidden files and its subfolders."""
    files = (path for path in sorted(folder.glob("[!.]*")) if os.path.isfile(path))  # noqa: PTH113 (It never raises.)
    return list(filter(is_save, files))
