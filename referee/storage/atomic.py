"""Changing the files of a folder together or not at all."""

import errno
import os
import re
import secrets
import stat
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from referee.core.errors import Place, Problem, UserError
from referee.core.text import _
from referee.files import data_folder

Content = Iterable[bytes]  # A file's bytes in pieces, so that they need not all be in memory.
_LONGEST_WAIT = 10  # Seconds.
_PAUSES = (0.01, 0.05, 0.2)
_DRAFT = re.compile(r"\.[0-9a-f]{12}\.part")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other processes of ours from writing in a folder. The lock is not in it, where it would be litter."""
    from filelock import FileLock, Timeout  # Slow to import.

    name = folder_key(folder)[:2]  # So that few are made.
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(data_folder() / "locks" / name, timeout=_LONGEST_WAIT))
        except Timeout as error:
            message = _("another referee is writing it, and does not finish. Stop that one.")
            raise UserError(Problem(message, Place(str(folder)))) from error
        except OSError:
            pass  # With no folder of one's own, a save is still compared before it is replaced.
        yield


def replace_files(contents: Mapping[Path, Content], removed: Collection[Path] = ()) -> None:
    """Write some files and remove others. On any failure, Ctrl-C included, all are left as they were.

    A link is written through, and not over. Raises UserError, which names the file that could not be written.
    """
    drafts: dict[Path, Path] = {}
    backups: list[Path] = []
    with ExitStack() as undo:
        for path, content in contents.items():
            with writing_to(path):
                drafts[path] = _draft(real_path(path), content, undo)
        is_single = len(contents) + len(removed) == 1  # One rename is atomic by itself.
        for path in (*drafts, *removed):
            with writing_to(path):
                target = real_path(path) if path in drafts else path
                if not (is_single and path in drafts):
                    backups += _set_aside(target, undo)
                if path in drafts:
                    _rename(drafts[path], target)
        undo.pop_all()
    for backup in backups:
        _quietly(backup.unlink)


def remove_drafts(folder: Path) -> None:
    """Remove what a killed run left half written. The caller holds the folder's lock, so no draft is in use."""
    with suppress(OSError):
        for name in filter(_DRAFT.fullmatch, os.listdir(folder)):  # noqa: PTH208 (It is run for every move.)
            _quietly((folder / name).unlink)


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turn the system's refusal to write into an error that names the file, the cause and what to do."""
    try:
        yield
    except OSError as error:
        message = _("cannot be written: {cause}. {cure}").format(cause=error.strerror, cure=_advice(error))
        raise UserError(Problem(message, Place(str(path)))) from error


def real_path(path: str | os.PathLike[str]) -> Path:
    """Where a path leads, through any links."""
    return Path(os.path.realpath(path))


def folder_key(folder: Path) -> str:
    """A digest that is the same for every path to a folder."""
    return sha256(os.fsencode(os.path.normcase(real_path(folder)))).hexdigest()


def _temporary_name(beside: Path) -> Path:
    return beside.with_name(f".{secrets.token_hex(6)}.part")


def _draft(target: Path, content: Content, undo: ExitStack) -> Path:
    """Write a file's next content beside it, in a folder that is made if need be."""
    for folder in reversed([folder for folder in target.parents if not folder.exists()]):
        folder.mkdir(exist_ok=True)
        undo.callback(_quietly, folder.rmdir)
    draft = _temporary_name(target)
    undo.callback(_quietly, draft.unlink)
    with draft.open("xb") as file:
        file.writelines(content)
        file.flush()
        os.fsync(file.fileno())
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(target.stat().st_mode))
    return draft


def _set_aside(target: Path, undo: ExitStack) -> list[Path]:
    """Move a file out of the way until all are in place. Returns its backup, if there was a file."""
    if not os.path.lexists(target):
        undo.callback(_quietly, target.unlink)
        return []
    backup = _temporary_name(target)
    undo.callback(_quietly, lambda: _rename(backup, target))
    _rename(target, backup)
    return [backup]


def _rename(source: Path, target: Path) -> None:
    """Rename a file, with retries: on Windows it fails while a virus scanner or an indexer has either open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def _quietly(cleanup: Callable[[], object]) -> None:
    with suppress(OSError):
        cleanup()


def _advice(error: OSError) -> str:
    if error.errno == errno.ENOSPC:
        return _("Free some space, or choose another disk.")
    if error.errno == errno.EISDIR:
        return _("Name a file inside that folder.")
    if isinstance(error, PermissionError):
        return _("Close it if it is open in another program, or choose another place.")
    return _("Check that its folder is there, or choose another place.")
