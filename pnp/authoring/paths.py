"""Paths that mean the same on Linux, macOS and Windows."""

import os
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path


def identity(path: Path) -> Hashable:
    """The same for all the names of one file. On macOS, Ann.JPG and ann.jpg are one, yet resolve to two."""
    with suppress(OSError):
        status = path.stat()
        if status.st_ino:  # Some network drives number no files.
            return status.st_dev, status.st_ino
    return os.path.realpath(path)


def named_from(folder: Path, path: str | Path) -> str:
    """As a deck in that folder writes it."""
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # On Windows, no relative path leads to another drive.
        return Path(path).absolute().as_posix()
