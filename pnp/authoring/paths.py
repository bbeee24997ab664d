"""Paths that mean the same on Linux, macOS and Windows."""

import os
import re
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path

_DEVICES = re.compile("con|prn|aux|nul|com[0-9]|lpt[0-9]")


def identity(path: Path) -> Hashable:
    """The same for all the names of one file. On macOS, Ann.JPG and ann.jpg are one, yet resolve to two."""
    with suppress(OSError):
        status = path.stat()
        if status.st_ino:  # Some network drives number no files.
            return status.st_dev, status.st_ino
    return os.path.realpath(path)


def file_stem(own_id: str) -> str:
    """Windows takes con.jpg for the console. No id has an underscore, so this clashes with no other."""
    return f"{own_id}_" if _DEVICES.fullmatch(own_id) else own_id


def named_from(folder: Path, path: str | Path) -> str:
    """As a deck in that folder writes it."""
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # On Windows, no relative path leads to another drive.
        return Path(path).absolute().as_posix()
