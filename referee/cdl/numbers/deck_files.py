"""The files that a deck is made of: its cards, its rules, and the pictures, layouts and fonts that those name."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from referee.cdl.numbers.node_text import text_in
from referee.cdl.xml import parse, xml_text
from referee.core.decks import RULES_FILE, Deck, Node
from referee.core.errors import Report, UserError
from referee.core.manual import translated_name, translations_in
from referee.core.manual.markdown import read_prose
from referee.files import read_bytes
from referee.folders import find_file
from referee.pictures import is_picture_file

_LAYOUT_OR_FONT = re.compile(r"\.(xml|ttf|otf|ttc)$", re.IGNORECASE)
_FIELD = re.compile(r"\{[^{}]*\}")
_HISTORY_FOLDERS = (".git", ".hg", ".svn")
_LOCK_FILES = ("~$", ".~lock.")  # A spreadsheet program has these while a file is open.


def has_own_cards(deck: Deck) -> bool:
    """Whether a deck's cards are a part of it. Rules that use a standard deck only borrow the shipped one."""
    origin = deck.origin
    return origin.folder is None or Path(origin.file).is_relative_to(origin.folder)


def text_files(deck: Deck) -> dict[str, Path]:
    """The file of a deck's rules and of each translation that was read, by their names in `Origin.texts`."""
    if deck.origin.rules_file is None:
        return {}
    rules = Path(deck.origin.rules_file)
    beside = sorted(path.name for path in rules.parent.glob("*.*.*") if path.is_file())
    files = {RULES_FILE: rules}
    for language, name in translations_in(beside, rules.name).items():
        files[translated_name(RULES_FILE, language)] = rules.with_name(name)
    return {name: path for name, path in files.items() if name in deck.origin.texts}


def files_under(folder: Path) -> list[Path]:
    """All of a folder's files, but for version control, lock files, and links to where a deck may not read."""
    files = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name not in _HISTORY_FOLDERS)
        for name in sorted(name for name in names if not name.startswith(_LOCK_FILES)):
            path = Path(parent, name)
            if path.is_file() and (not path.is_symlink() or _found(name, Path(parent), folder)):
                files.append(path)
    return files


def named_by_cards(deck: Deck) -> list[Path]:
    """The files that a deck's cards name, with those that their layouts name. Each is as it is named."""
    file = Path(deck.origin.file)
    if not has_own_cards(deck) or file.is_dir():
        return []
    found = dict.fromkeys(_files_called(_names_in(deck.origin.nodes), file.parent, file.parent))
    layouts = [path for path in found if path.suffix.lower() == ".xml"]
    for layout in layouts:  # It grows, as one may extend another.
        for path in _files_called(_names_in_layout(layout), layout.parent, file.parent):
            if path not in found and path.suffix.lower() == ".xml":
                layouts.append(path)
            found[path] = None
    return list(found)


def named_by_rules(deck: Deck) -> list[Path]:
    """The pictures that a deck's rules show."""
    found: list[Path] = []
    for name, path in text_files(deck).items():
        shown = [picture.name for picture in read_prose(deck.origin.texts[name], str(path)).pictures]
        found += _files_called([*shown, *map(unquote, shown)], path.parent, path.parent)
    return found


def _names_in(node: Node) -> Iterator[str]:
    """Yield all that might be a file's name, in a node and under it. A layout can show any column as a picture."""
    yield from (value.strip() for value, _place in node.attributes.values())
    if node.tag in ("field", "note"):
        yield text_in(node).strip()
    for child in node.children:
        yield from _names_in(child)


def _names_in_layout(layout: Path) -> list[str]:
    with suppress(UserError):  # Printing reports it.
        return list(_names_in(parse(xml_text(read_bytes(layout), str(layout), Report()), str(layout))))
    return []


def _files_called(names: Iterable[str], folder: Path, root: Path) -> Iterator[Path]:
    """Yield the files that some names stand for. A name with a {field} in it stands for all that it could become."""
    for name in dict.fromkeys(names):
        if not (is_picture_file(name) or _LAYOUT_OR_FONT.search(name)) or Path(name).is_absolute():
            continue
        pattern = re.sub(r"\*+", "*", _FIELD.sub("*", name))
        matches = [name] if pattern == name else [os.path.relpath(path, folder) for path in folder.glob(pattern)]
        for match in matches:
            if real := _found(match, folder, root):
                as_named = Path(os.path.normpath(folder / match.replace("\\", "/")))
                # It may have been found in another letter case.
                yield as_named if as_named.is_file() else root / os.path.relpath(real, root.resolve())


def _found(name: str, folder: Path, root: Path) -> Path | None:
    with suppress(UserError):
        return find_file(name, folder, root)
    return None
