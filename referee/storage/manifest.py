"""What we have written in a folder, so that our own files can be told from the user's.

It is kept in the user's data folder, and not beside the files, where it would go to the print shop with them.
"""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import file_digest, sha256
from pathlib import Path
from typing import NamedTuple

from referee.core.errors import UserError
from referee.files import data_folder
from referee.storage.atomic import folder_key, replace_files

_VERSION = 1


class ManifestEntry(NamedTuple):
    """What is remembered of a file that we wrote."""

    digests: list[str]  # Of the last content, and of the one before in case the last never got there.
    group: str  # The set of files that it was written with, such as a kit. Empty for a file by itself.


def digest_of(content: bytes) -> str:
    return sha256(content).hexdigest()[:32]


def digest_of_file(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, sha256).hexdigest()[:32]


def read_manifest(folder: Path) -> dict[str, ManifestEntry]:
    """The entries for a folder, by file name. A missing or damaged manifest gives none."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        data = json.loads(_file(folder).read_bytes())
        if data["version"] == _VERSION:
            return {name: ManifestEntry(list(digests), str(group)) for name, (digests, group) in data["files"].items()}
    return {}


def add_to_manifest(folder: Path, written: Mapping[str, ManifestEntry]) -> None:
    """Note files that are about to be written, and forget those that have gone. They are written even if this fails."""
    entries = {name: entry for name, entry in read_manifest(folder).items() if os.path.lexists(folder / name)}
    for name, (digests, group) in written.items():
        earlier = entries[name].digests if name in entries else []
        entries[name] = ManifestEntry(list(dict.fromkeys((*digests, *earlier)))[:2], group)
    content = json.dumps({"version": _VERSION, "files": entries}).encode()
    with suppress(UserError):
        replace_files({_file(folder): [content]})


def _file(folder: Path) -> Path:
    return data_folder() / "written" / f"{folder_key(folder)[:24]}.json"
