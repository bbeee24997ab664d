"""Files that are dropped on the page. They stay inside the game's folder, and replace nothing."""

import os
import re
from itertools import count
from pathlib import Path, PureWindowsPath

from referee.cdl.sources import LIST_SUFFIXES, size_limit
from referee.core import limits
from referee.core.decks import RULES_FILE, file_stem
from referee.core.errors import Place, Problem, UserError
from referee.core.text import _
from referee.files import DECK_FILE
from referee.pictures import is_picture_file
from referee.storage.guard import ChosenPath, write_file

_UNSAFE = re.compile(r'[<>:"/\\|?*#\x00-\x1f\x7f\ud800-\udfff]')


def limit_for(name: str) -> limits.Limit:
    """How large a dropped file may be. Raises UserError if it is of no sort that a game is made of."""
    path = PureWindowsPath(name)
    if is_picture_file(name):
        return limits.BINARY_FILE
    if path.suffix.lower() in (*LIST_SUFFIXES, ".md"):
        return size_limit(Path(path.name))
    message = _(
        "this is no spreadsheet, picture or rulebook. Give a CSV, TSV, XLSX or ODS file, a picture or a rules.md."
    )
    raise UserError(Problem(message, Place(path.name)))


def add_upload(folder: Path, name: str, content: bytes) -> str:
    """Write a dropped file into a game's folder, and return the name that it has there.

    A picture whose name is taken gets a number. Any other such file is refused, as it would join the game twice.
    """
    safe = _safe_name(name)
    is_picture = is_picture_file(safe.name)
    if not is_picture and safe.suffix != ".md" and any(folder.glob(f"{Path(DECK_FILE).stem}.*")):
        raise UserError(Problem(_("this game has all its cards in one file. Start a new game from this."), Place(name)))
    if safe.suffix.lower() == ".md":
        safe = Path(RULES_FILE)
    numbered = (folder / (f"{safe.stem}-{number}{safe.suffix}" if number > 1 else safe) for number in count(1))
    path = next(each for each in numbered if not os.path.lexists(each) or _holds(each, content))
    if path.name != safe.name and not is_picture:
        message = _("the game already has a file of this name. Rename yours, or start a new game from it.")
        raise UserError(Problem(message, Place(safe.name)))
    if not os.path.lexists(path):
        write_file(ChosenPath(path), content)
    return path.name


def _safe_name(name: str) -> Path:
    """A file's own name, without its folders, as every system takes it."""
    own = PureWindowsPath(name)
    stem = _UNSAFE.sub("-", own.stem).strip(". ~$") or "file"
    is_device = file_stem(stem.lower()) == f"{stem.lower()}_"
    return Path(f"{stem[:60]}{'_' if is_device else ''}{own.suffix.lower()}")


def _holds(path: Path, content: bytes) -> bool:
    return (
        path.is_file()
        and not path.is_symlink()
        and path.stat().st_size == len(content)
        and path.read_bytes() == content
    )
