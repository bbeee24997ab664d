"""Changing a game's files so that nothing is lost, whatever else is changing them too.

Each change names the version of the file that it was made from. If the file has moved on since, the two changes are
joined, or else the new one is refused. Recent versions are kept in the user's data folder, and so outlast the server.
"""

import json
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from pnp.workshop.merging import merged
from pnp.workshop.texts import text_of, with_text
from referee.core import limits
from referee.core.errors import UserError
from referee.core.text import _
from referee.files import read_bytes
from referee.storage.atomic import writing_to
from referee.storage.guard import update_file
from referee.web.refusals import Refused

NO_FILE = ""  # The version of a file that is not there.
_FORMAT = 1
_MOST_STEPS = _MOST_RECENT = 100
_ONE_STEP = 5.0  # Seconds. Typing in one place with no longer pause is undone as a whole.


class FileChange(NamedTuple):
    """One file's versions before and after an edit."""

    name: str
    before: str
    after: str

    def reversed(self) -> "FileChange":
        return FileChange(self.name, self.after, self.before)


class EditHistory:
    """The versions of the files in one game's folder, and the page's edits of them."""

    def __init__(self, folder: Path, store: Path) -> None:
        """Take up what `store`, a folder of our own, holds from an earlier run."""
        self._folder, self._store = folder, store
        self._done: list[list[FileChange]] = []
        self._undone: list[list[FileChange]] = []
        self._recent: list[str] = []  # Versions that a page may still be editing, the newest last.
        # By name: all that the page has done to a file since another program last saved it.
        self._own: dict[str, FileChange] = {}
        self.overwritten: dict[str, FileChange] = {}  # The same, where that program's save then dropped it.
        self._typing = ("", 0.0)  # Where the last edit was made, and when.
        self._read()

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def look_at(self, name: str) -> tuple[str, bytes]:
        """A file's present version and content. From now on an edit can be made from that version."""
        content = self._on_disk(name)
        version = self._keep(content)
        own = self._own.get(name)
        if own and own.after != version:
            del self._own[name]
            if self._has_dropped(own, version):
                self.overwritten[name] = own
            self._write()
        return version, content or b""

    def content_of(self, name: str, version: str) -> bytes:
        """An earlier version of a file. Raises Refused if it is no longer kept."""
        if version == NO_FILE:
            return b""
        if version not in self._versions():
            raise _clash(name)
        return read_bytes(self._store / version, limits.BINARY_FILE)

    def save(self, contents: Mapping[str, tuple[str, bytes]], spot: str = "") -> dict[str, str]:
        """Write new contents, each given with the version that it was made from, as one edit.

        Returns the version of each content as it was given. Raises Refused if one clashes with a newer change.
        Edits in quick succession at the same `spot` are undone together.
        """
        wanted = [FileChange(name, base, self._keep(content)) for name, (base, content) in contents.items()]
        if made := self._apply(wanted):
            self._add_step(made, spot)
            self._undone.clear()
            self._write()
        return {change.name: change.after for change in wanted}

    def undo(self) -> None:
        """Take back the page's last edit, and keep what other programs have changed since."""
        self._move_step(self._done, self._undone)

    def redo(self) -> None:
        self._move_step(self._undone, self._done)

    def settle_overwritten(self, name: str, restores: bool) -> None:
        """Put back the edits that another program's save dropped, or else let them go."""
        if (change := self.overwritten.get(name)) and restores:
            self._add_step(self._apply([change]), "")
        self.overwritten.pop(name, None)
        self._write()

    def _move_step(self, source: list[list[FileChange]], target: list[list[FileChange]]) -> None:
        if not source:
            return
        step = source.pop()  # One that clashes is dropped, so that the earlier ones can still be reached.
        self._typing = ("", 0.0)
        try:
            target.append(self._apply(change.reversed() for change in step))
        except Refused as error:
            message = _("That edit cannot be taken back, as the same lines have since been changed in another program.")
            raise Refused(409, message) from error
        finally:
            self._write()

    def _add_step(self, made: list[FileChange], spot: str) -> None:
        last_spot, then = self._typing
        goes_on = bool(spot) and spot == last_spot and time.monotonic() < then + _ONE_STEP
        if goes_on and self._done and self._done[-1][0].after == made[0].before:
            made = [made[0]._replace(before=self._done.pop()[0].before)]
        self._done = [*self._done, made][-_MOST_STEPS:]
        self._typing = (spot, time.monotonic())

    def _apply(self, changes: Iterable[FileChange]) -> list[FileChange]:
        """Make some changes to the files as they are now, and return what that did. If one clashes, none is made."""
        joined = [self._joined(change) for change in changes]
        made = [change for change in joined if change.before != change.after]
        for change in made:
            self._put(change)
            first = self._own.get(change.name, change)
            self._own[change.name] = first._replace(after=change.after)
        return made

    def _joined(self, change: FileChange) -> FileChange:
        """A change as it is to be made to the file's present version. Raises Refused if it cannot be."""
        name = change.name
        present, content = self.look_at(name)
        if present in (change.before, change.after):
            return change._replace(before=present)
        text = self._merged_text(change, present)
        if text is None:
            raise _clash(name)
        return FileChange(name, present, self._keep(with_text(content, text, name)))

    def _merged_text(self, change: FileChange, present: str) -> str | None:
        if NO_FILE in (change.after, present):
            return None
        return merged(*(self._text(change.name, version) for version in (change.before, change.after, present)))

    def _has_dropped(self, own: FileChange, present: str) -> bool:
        """Whether a version lacks edits of the page's and could take them, as when it was saved from an older one."""
        with suppress(UserError):
            text = self._merged_text(own, present)
            return text is not None and text.strip() != self._text(own.name, present).strip()
        return False

    def _text(self, name: str, version: str) -> str:
        return text_of(self.content_of(name, version), name)

    def _put(self, change: FileChange) -> None:
        def check() -> None:
            if _version_of(self._on_disk(change.name)) != change.before:
                raise _clash(change.name)

        path = self._folder / change.name
        if change.after == NO_FILE:
            with writing_to(path):
                path.unlink()
        else:
            update_file(path, self.content_of(change.name, change.after), check)

    def _on_disk(self, name: str) -> bytes | None:
        path = self._folder / name
        return read_bytes(path) if path.exists() else None

    def _keep(self, content: bytes | None) -> str:
        version = _version_of(content)
        if content is not None and version not in self._recent[-_MOST_RECENT // 2 :]:
            update_file(self._store / version, content)
            self._recent = [*self._recent, version][-_MOST_RECENT:]
            self._write()
        return version

    def _versions(self) -> set[str]:
        """All the versions that are kept."""
        steps = (*self._done, *self._undone, self._own.values(), self.overwritten.values())
        return {*self._recent, *(version for step in steps for change in step for version in change[1:])}

    def _write(self) -> None:
        record = {
            "version": _FORMAT,
            "done": self._done,
            "undone": self._undone,
            "recent": self._recent,
            "own": list(self._own.values()),
            "overwritten": list(self.overwritten.values()),
        }
        update_file(self._store / "history.json", json.dumps(record).encode())

    def _read(self) -> None:
        """Read the record, and delete the versions that it does not name. A damaged one counts as none."""
        with suppress(OSError, ValueError, TypeError, KeyError):
            record = json.loads((self._store / "history.json").read_bytes())
            if record["version"] != _FORMAT:
                return
            self._done, self._undone = (
                [[FileChange(*each) for each in step] for step in record[key]] for key in ("done", "undone")
            )
            self._recent = list(record["recent"])
            self._own, self.overwritten = (
                {each[0]: FileChange(*each) for each in record[key]} for key in ("own", "overwritten")
            )
            kept = self._versions()
            for path in self._store.iterdir():
                if not path.suffix and path.name not in kept:
                    path.unlink()


def _version_of(content: bytes | None) -> str:
    return NO_FILE if content is None else sha256(content).hexdigest()[:24]


def _clash(name: str) -> Refused:
    return Refused(409, _("The same lines of {file} have been changed in another program.").format(file=name))
