"""Paths that mean the same on Linux, macOS and Windows."""

import os
from pathlib import Path


def named_from(folder: Path, path: str | Path) -> str:
    """Write a path as a deck in `folder` would: relative if it can be, and with forward slashes."""
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # On Windows, no relative path leads to another drive.
        return Path(path).absolute().as_posix()
