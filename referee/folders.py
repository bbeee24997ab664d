"""The files that a deck may name: those in its own folder, and in any that the user allows."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from referee.core.errors import UserError
from referee.core.text import _, did_you_mean, fold
from referee.files import note_read

_allowed: ContextVar[tuple[Path, ...]] = ContextVar("allowed", default=())


@contextmanager
def allowing(*folders: str | os.PathLike[str]) -> Iterator[None]:
    """Let decks name pictures, layouts and fonts in these folders too, inside the block."""
    for folder in folders:
        if not os.path.isdir(folder):  # noqa: PTH112 (pathlib raises on a name that is too long)
            raise UserError(_('--allow-folder: there is no folder "{name}".').format(name=folder))
    token = _allowed.set((*_allowed.get(), *(Path(os.path.realpath(folder)) for folder in folders)))
    try:
        yield
    finally:
        _allowed.reset(token)


def find_file(name: str, folder: Path, root: Path | None = None) -> Path:
    """Resolve a file's name from `folder`.

    Raises UserError if it is missing, or is outside both `root` (by default `folder`) and the allowed folders.
    """
    if "://" in name:
        raise UserError(
            _('"{name}" is on the web, and nothing is fetched. Save it in the deck\'s folder.').format(name=name[:80])
        )
    start = Path(os.path.realpath(folder))
    roots = (Path(os.path.realpath(root or folder)), *_allowed.get())
    wanted = Path(os.path.realpath(start / name.replace("\\", "/").replace("\0", "")))
    if any(map(wanted.is_relative_to, roots)) and not os.path.isfile(wanted):  # noqa: PTH113
        wanted = Path(os.path.realpath(_as_windows_finds_it(wanted)))
    if not any(map(wanted.is_relative_to, roots)):
        message = _('"{name}" is outside the deck\'s folder. Copy it there, or give --allow-folder {folder}')
        raise UserError(message.format(name=name, folder=wanted.parent))
    if not os.path.isfile(wanted):  # noqa: PTH113
        nearby = (file.relative_to(start).as_posix() for pattern in ("*.*", "*/*.*") for file in start.glob(pattern))
        message = _('there is no file "{name}" in {folder}. Put it there, or mend the name.')
        raise UserError(message.format(name=name, folder=start) + did_you_mean(name, nearby))
    note_read(wanted)  # Even if it is then taken from a cache.
    return wanted


def _as_windows_finds_it(path: Path) -> Path:
    """The existing path that matches this one in any letter case, with accents composed or not."""
    if os.path.lexists(path) or path == path.parent:
        return path
    parent = _as_windows_finds_it(path.parent)
    with suppress(OSError):
        return next((each for each in sorted(parent.iterdir()) if fold(each.name) == fold(path.name)), path)
    return path
