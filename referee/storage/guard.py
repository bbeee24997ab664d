"""The guard that every write passes.

- A file that the user named may replace any file but one that this run has read.
- One that we named, a `ChosenPath`, may replace only a file that we wrote, and that nobody has changed since.
- One that the run is there to update, such as a save, may replace itself.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, NamedTuple

from referee.core.errors import Place, Problem, UserError
from referee.core.text import _
from referee.files import holds_something, was_read
from referee.storage.atomic import Content, locked, real_path, remove_drafts, replace_files, writing_to
from referee.storage.manifest import ManifestEntry, add_to_manifest, digest_of, digest_of_file, read_manifest

Destination = str | os.PathLike[str]
# Whether a file that is in no manifest looks as we leave ours. Folders get moved, and early versions kept no manifest.
Recogniser = Callable[[Path], bool]
_MOST_IN_MEMORY = 2**23  # Bytes. A larger batch waits in a temporary file.
_CHUNK = 2**20


@dataclass(frozen=True)
class ChosenPath:
    """A path whose last part we chose, and the user did not."""

    path: Path

    def __fspath__(self) -> str:
        return str(self.path)


class _PendingFile(NamedTuple):
    """A file that waits in a batch's spool to be written."""

    destination: Destination
    start: int  # In the batch's spool.
    size: int
    digest: str


class Batch:
    """Files that are written together or not at all. See `writing`."""

    def __init__(self, spool: IO[bytes], folder: Path, group: str, recognises: Recogniser) -> None:
        self._spool, self._folder, self._group, self._recognises = spool, folder, group, recognises
        self._files: dict[Path, _PendingFile] = {}
        self._patterns: list[tuple[Path, Callable[[str], object]]] = []
        self._manifests: dict[Path, dict[str, ManifestEntry]] = {}
        self.removed: list[Path] = []  # Our own leftovers, once the batch has been written.
        self.left: list[Path] = []  # Files that only have a leftover's name, or have been changed.

    def add(self, destination: Destination, content: bytes) -> None:
        """Add a file to the batch. Raises UserError at once if it may not be replaced."""
        path = Path(destination)
        digest = digest_of(content)
        self.check(destination, digest)
        with writing_to(path):
            offset = self._spool.seek(0, os.SEEK_END)
            self._files[path] = _PendingFile(destination, offset, len(content), digest)
            for start in range(0, len(content), _CHUNK):
                self._spool.write(content[start : start + _CHUNK])

    def remove_leftovers(self, folder: Path, is_of_group: Callable[[str], object]) -> None:
        """Have the batch remove what an earlier one of its group wrote in a folder, and this one does not.

        `is_of_group` tells by a file's name whether it may be one.
        """
        self._patterns.append((folder, is_of_group))

    def check(self, destination: Destination, digest: str = "") -> None:
        """Raise UserError if a file may not be replaced, by content that has this digest."""
        path = Path(destination)
        _check_unread(path, "-o")
        if isinstance(destination, ChosenPath) and os.path.lexists(path) and not self._is_ours(path, digest):
            message = _(
                "this file is not one that pnp wrote, or it has been changed since, so nothing was written. "
                "Name another place with -o, or move the file away."
            )
            raise UserError(Problem(message, Place(str(path))))

    def commit(self) -> None:
        """Check the files again under the folder's lock, then write them all and remove the leftovers."""
        with locked(self._folder):
            self._manifests.clear()  # Another run may have written here since, and this one has read more.
            for file in self._files.values():
                self.check(file.destination, file.digest)
            self._find_leftovers()
            by_folder: dict[Path, dict[str, ManifestEntry]] = {}
            for path, file in self._files.items():
                real = real_path(path)
                by_folder.setdefault(real.parent, {})[real.name] = ManifestEntry([file.digest], self._group)
            for folder, entries in by_folder.items():
                add_to_manifest(folder, entries)
                remove_drafts(folder)
            _replace({path: self._content(file) for path, file in self._files.items()}, self.removed)

    def _content(self, file: _PendingFile) -> Iterator[bytes]:
        self._spool.seek(file.start)
        for done in range(0, file.size, _CHUNK):
            yield self._spool.read(min(_CHUNK, file.size - done))

    def _manifest_beside(self, path: Path) -> dict[str, ManifestEntry]:
        folder = real_path(path).parent
        if folder not in self._manifests:
            self._manifests[folder] = read_manifest(folder)
        return self._manifests[folder]

    def _entry(self, path: Path) -> ManifestEntry | None:
        return self._manifest_beside(path).get(real_path(path).name)

    def _is_ours(self, path: Path, coming: str = "") -> bool:
        """Whether a file is as we wrote it, or has the very content that is coming."""
        with suppress(OSError):
            if path.is_file():
                digest = digest_of_file(path)
                entry = self._entry(path)
                if digest == coming:
                    return True
                if entry:
                    return digest in entry.digests
                # Where the group's files are listed, one that is not is the user's, such as a copy made to keep.
                groups = {entry.group for entry in self._manifest_beside(path).values() if entry.group}
                return self._group not in groups and self._recognises(path)
        return False

    def _find_leftovers(self) -> None:
        for folder, is_of_group in self._patterns:
            if not folder.is_dir():
                continue
            for path in sorted(folder.iterdir()):
                if path not in self._files and is_of_group(path.name):
                    entry = self._entry(path)
                    is_leftover = entry is None or entry.group == self._group
                    is_removable = is_leftover and not (path.is_symlink() or was_read(path)) and self._is_ours(path)
                    if is_removable:
                        self.removed.append(path)
                    else:
                        self.left.append(path)


@contextmanager
def writing(folder: Destination, group: str = "", recognises: Recogniser = lambda path: False) -> Iterator[Batch]:
    """Gather files for a folder inside the block, and write them all as it ends. If it raises, none is written."""
    with SpooledTemporaryFile(_MOST_IN_MEMORY) as spool:
        batch = Batch(spool, Path(folder), group, recognises)
        yield batch
        batch.commit()


def write_file(destination: Destination, content: bytes, recognises: Recogniser = lambda path: False) -> None:
    """Write one file atomically. Raises UserError if it may not be replaced, or cannot be written."""
    with writing(real_path(destination).parent, recognises=recognises) as batch:
        batch.add(destination, content)


@contextmanager
def writing_on_trial(folder: Path, contents: Iterable[tuple[Path, bytes]]) -> Iterator[None]:
    """Write some new files together, for the block to check. If it raises, they go, with the folders made for them."""
    paths: list[Path] = []
    with writing(folder) as batch:
        for path, content in contents:
            check_is_free(path)
            batch.add(ChosenPath(path), content)
            paths.append(path)
        new_folders = {parent for path in paths for parent in path.parents if not parent.exists()}
    try:
        yield
    except BaseException:
        _replace({}, paths)
        for made in sorted(new_folders, reverse=True):
            with suppress(OSError):
                made.rmdir()
        raise


def check_is_free(path: Path) -> None:
    """Raise UserError if there is anything at a path."""
    if os.path.lexists(path):
        message = _("this is already here, and nothing is written over it. Choose another name, or move it away.")
        raise UserError(Problem(message, Place(str(path))))


def check_destination(
    destination: Destination, recognises: Recogniser = lambda path: False, option: str = "-o"
) -> None:
    """Raise now what `write_file` would, for a command that has long to work before it writes."""
    _check_unread(Path(destination), option)
    with SpooledTemporaryFile() as spool:
        Batch(spool, Path(destination).parent, "", recognises).check(destination)


def update_file(path: Path, content: bytes, check: Callable[[], None] = lambda: None) -> None:
    """Rewrite a file that the run is there to keep up to date. `check` is called under the lock, and may refuse."""
    folder = real_path(path).parent
    with locked(folder):
        check()
        remove_drafts(folder)
        _replace({path: [content]}, [])


def check_suffix(suffix: str, destination: Destination) -> None:
    """Refuse a name with another format's suffix: a mistake such as `-o deck.xml` must not cost a deck."""
    path = Path(destination)
    if path.suffix.lower() != suffix and (path.suffix or holds_something(path)) and not path.is_dir():
        message = _("nothing was written under this name. Give one that ends in {suffix}.")
        raise UserError(Problem(message.format(suffix=suffix), Place(str(path))))


def _check_unread(path: Path, option: str) -> None:
    if was_read(path):
        message = _("this command reads this file, so nothing was written over it. Name another place with {option}.")
        raise UserError(Problem(message.format(option=option), Place(str(path))))


def _replace(contents: dict[Path, Content], removed: list[Path]) -> None:
    for path in list(contents):
        with writing_to(path):
            if path.exists() and not path.is_file():
                # A device or a pipe is written to, and a folder fails here.
                path.write_bytes(b"".join(contents.pop(path)))
    replace_files(contents, removed)
