"""Where the shipped data lives, and how files are read and written."""

import errno
import os
import secrets
import stat
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_data_path

from referee.core import limits
from referee.core.errors import Place, Problem, UserError
from referee.core.words import _

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout has it at the top.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
DECKS = _DATA / "decks"
TEMPLATES = _DATA / "templates"
DECK_FILE = "deck.xml"  # In a deck's folder.
CATALOGUES = TEMPLATES / "languages"
_LONGEST_WAIT = 10  # Seconds.
_PAUSES = (0.01, 0.05, 0.2)


def shipped_decks() -> dict[str, Path]:
    return {path.parent.name: path for path in sorted(DECKS.glob(f"*/{DECK_FILE}"))}


def data_folder() -> Path:
    """The user's own, for saves and the like."""
    return user_data_path("pnp-referee", appauthor=False)


def read_bytes(path: Path, limit: limits.Limit = limits.TEXT_FILE) -> bytes:
    try:
        with path.open("rb") as file:
            limit.check(os.fstat(file.fileno()).st_size, Place(str(path)))
            content = file.read(limit.most + 1)  # A pipe has no size.
    except OSError as error:
        message = _("cannot be read: {cause}. Check the path, and that you may open it.")
        raise UserError(Problem(message.format(cause=error.strerror), Place(str(path)))) from error
    limit.check(len(content), Place(str(path)))
    return content


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other processes of ours from a file. The lock is not beside it, where it would be litter."""
    from filelock import FileLock, Timeout  # Slow to import.

    name = sha256(os.fsencode(os.path.normcase(os.path.realpath(path)))).hexdigest()[:2]  # So that few are ever made.
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(data_folder() / "locks" / name, timeout=_LONGEST_WAIT))
        except Timeout as error:
            message = _("another referee is writing it, and does not finish. Stop that one.")
            raise UserError(Problem(message, Place(str(path)))) from error
        except OSError:
            pass  # With no folder of one's own, a save is still compared before it is replaced.
        yield


def write_whole(path: Path, content: bytes) -> None:
    """Write a file whole or not at all: on any failure, what was there before stays."""
    try:
        _replace(path, content)
    except OSError as error:
        message = _("cannot be written: {cause}. {cure}").format(cause=error.strerror, cure=_cure(error))
        raise UserError(Problem(message, Place(str(path)))) from error


def write_as(suffix: str, path: Path, content: bytes) -> None:
    check_name(suffix, path)
    write_whole(path, content)


def check_name(suffix: str, path: Path) -> None:
    """Refuse another sort's name: a slip such as `-o deck.xml` must not cost a deck."""
    if path.suffix.lower() != suffix and (path.suffix or holds_something(path)) and not path.is_dir():
        message = _("nothing was written under this name. Give one that ends in {suffix}.")
        raise UserError(Problem(message.format(suffix=suffix), Place(str(path))))


def holds_something(path: Path) -> bool:
    with suppress(OSError):
        return path.is_file() and path.stat().st_size > 0
    return False


def _replace(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():
        path.write_bytes(content)  # A device or a pipe must not be replaced, and a folder fails here.
        return
    path = Path(os.path.realpath(path))  # Write through a link, not over it.
    if not path.parent.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        _put_in_place(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _put_in_place(draft: Path, path: Path) -> None:
    """On Windows this fails for the moment in which a virus scanner or an indexer has either file open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def _cure(error: OSError) -> str:
    if error.errno == errno.ENOSPC:
        return _("Free some space, or choose another disk.")
    if error.errno == errno.EISDIR:
        return _("Name a file inside that folder.")
    if isinstance(error, PermissionError):
        return _("Close it if it is open in another program, or choose another place.")
    return _("Check that its folder is there, or choose another place.")
