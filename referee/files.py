"""Where the shipped data lives, and how files are read and written."""

import errno
import os
import secrets
import stat
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from referee.core.errors import Place, Problem, UserError
from referee.core.words import _

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout has it at the top.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
DECKS = _DATA / "decks"
TEMPLATES = _DATA / "templates"
DECK_FILE = "deck.xml"  # In a deck's folder.
CATALOGUES = TEMPLATES / "languages"


def shipped_decks() -> dict[str, Path]:
    return {path.parent.name: path for path in sorted(DECKS.glob(f"*/{DECK_FILE}"))}


def data_folder() -> Path:
    """The user's own, for saves and the like."""
    return user_data_path("pnp-referee", appauthor=False)


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        message = _("cannot be read: {cause}. Check the path, and that you may open it.")
        raise UserError(Problem(message.format(cause=error.strerror), Place(str(path)))) from error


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
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _cure(error: OSError) -> str:
    if error.errno == errno.ENOSPC:
        return _("Free some space, or choose another disk.")
    if error.errno == errno.EISDIR:
        return _("Name a file inside that folder.")
    if isinstance(error, PermissionError):
        return _("Close it if it is open in another program, or choose another place.")
    return _("Check that its folder is there, or choose another place.")
