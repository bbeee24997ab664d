"""Finding the pictures that a sheet names, which are often in a folder under it."""

import os
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath, PureWindowsPath

from referee.cdl.sheets.summary import Summary
from referee.core.decks import Node
from referee.core.errors import Report, UserError
from referee.core.text import _, fold, ngettext, one_of
from referee.pictures import find_picture, is_pasted, is_picture_file

_MOST_SEARCHED = 50_000  # Files and folders, for a sheet that lies at the top of a disk.
_MOST_NAMED = 4
_ATTRIBUTES = ("art", "front", "back")


@dataclass
class PictureFinder:
    """Finds pictures by name in a sheet's folder, and in the folders under it."""

    folder: Path
    _paths: dict[str, list[str]] = field(default_factory=dict)

    def paths_of(self, name: str) -> list[str]:
        """The paths that a name may mean: itself if it is a file, else each match under the folder."""
        if name not in self._paths:
            self._paths[name] = self._search(name)
        return self._paths[name]

    def proportions(self, name: str) -> float | None:
        """A picture's width over its height, if it is found."""
        paths = self.paths_of(name)
        if len(paths) != 1 or not self._is_found(paths[0]):
            return None
        return find_picture(paths[0], self.folder).proportions()

    def resolve_names(self, deck: Node, summary: Summary, report: Report) -> None:
        """Replace the name of each picture that is only in a subfolder with its path."""
        moved: set[str] = set()
        nodes = [deck]
        while nodes:
            node = nodes.pop()
            nodes += node.children
            keys = ["name"] if node.tag == "icon" else sorted(node.attributes.keys() & _ATTRIBUTES)
            for key in keys:
                name, place = node.attributes.get(key, ("", node.place))
                paths = self.paths_of(name) if is_picture_file(name) else []
                if len(paths) > 1:
                    message = _('"{name}" could be {files}. Write the folder before its name.')
                    report.error(place, message.format(name=name, files=one_of(paths[:_MOST_NAMED])))
                if paths and paths[0] != name:
                    node.attributes[key] = (paths[0], place)
                    moved.add(paths[0])
        if moved:
            message = ngettext(
                "A picture was found as {example}.",
                "{count} pictures were found in folders, such as {example}.",
                len(moved),
            )
            summary.say(message.format(example=min(moved), count=len(moved)))

    def _search(self, name: str) -> list[str]:
        if "://" in name or len(name) > 300:
            return []
        # One that is outside the folder is not swapped for a namesake: the error says how to allow it.
        exists = os.path.isfile(self.folder / name.replace("\\", "/"))  # noqa: PTH113 (pathlib raises on a bad name)
        if is_picture_file(name) and (exists or is_pasted(name) or self._is_found(name)):
            return [name]
        parts = PureWindowsPath(name).parts or ("",)
        paths = self._by_name.get(fold(parts[-1]), [])
        ending = fold("/".join(parts[-2:]))
        return [path for path in paths if fold(f"/{path}").endswith(f"/{ending}")] or paths

    def _is_found(self, name: str) -> bool:
        try:
            find_picture(name, self.folder)
        except UserError:
            return False
        return True

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        """The paths of the pictures under the folder, by each file's name with and without its ending."""
        found: dict[str, list[str]] = {}
        seen = 0
        for folder, folders, files in os.walk(self.folder):
            folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
            for name in filter(is_picture_file, sorted(files)):
                path = Path(folder, name).relative_to(self.folder).as_posix()
                for key in (name, PurePosixPath(name).stem):
                    found.setdefault(fold(key), []).append(path)
            seen += len(folders) + len(files)
            if seen > _MOST_SEARCHED:
                break
        return found
