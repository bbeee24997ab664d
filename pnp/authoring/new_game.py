"""A new game in the rules language: a copy of one from the library, or a small one to start from."""

import os
import re
from html import escape
from pathlib import Path

from referee.cdl.sheets.values import slug
from referee.core.decks import RULES_FILE
from referee.core.errors import Place, Problem, UserError
from referee.core.manual import translations_in
from referee.core.text import _, capitalised
from referee.files import DECK_FILE, TEMPLATES, library_games, read_bytes
from referee.storage.guard import ChosenPath, writing

BLANK_GAME = "game"
_LONGEST_TITLE = 40
_FILE_SUFFIXES = (".xml", ".xlsx", ".ods", ".csv", ".tsv", ".md")
_TITLE = re.compile(r"^# .*$", re.MULTILINE)
_DECK_ID = re.compile(r'(<deck\b[^>]*?\sid=")[^"]*')
_DECK_NAMES = re.compile(r"(<deck\b[^>]*>\s*)(?:<name\b[^>]*>[^<]*</name>\s*?)+(?=\s*<(?!name))")
_SCHEMA = re.compile(r'\s+(xmlns:xsi|xsi:noNamespaceSchemaLocation)="[^"]*"')


def written_models() -> dict[str, Path]:
    """The folders that a new game can be a copy of, by their names."""
    return {BLANK_GAME: TEMPLATES / "written" / "starter", **library_games()}


def new_game(model: Path, folder: Path, title: str = "") -> Path:
    """Copy a game's folder under a title, by default the new folder's, and return its rules file.

    Nothing is ever replaced.
    """
    _check_is_free(folder)
    title = title or _title_for(folder.absolute().name)
    files = [path.relative_to(model) for path in sorted(model.rglob("*")) if path.is_file()]
    titled = {RULES_FILE, *translations_in(map(str, files), RULES_FILE).values()}
    with writing(folder) as batch:
        for file in files:
            content = read_bytes(model / file)
            if str(file) in titled:
                content = retitled(content.decode(), title).encode()
            elif str(file) == DECK_FILE:
                content = _retitled_deck(content.decode(), title).encode()
            batch.add(ChosenPath(folder / file), content)
    return folder / RULES_FILE


def retitled(rules: str, title: str) -> str:
    """A rules file's text under another title, in which no character acts as Markdown."""
    escaped = re.sub(r"[\\`*_\[\]<>#&~{}]", r"\\\g<0>", title)
    return _TITLE.sub(lambda _old: f"# {escaped}", rules, count=1)


def _title_for(name: str) -> str:
    """The title that a file's or a folder's name suggests. It has nothing that Markdown or XML would act on."""
    words = re.findall(r"[^\W_]+(?:['’][^\W_]+)?", name)
    return " ".join(map(capitalised, words))[:_LONGEST_TITLE].strip() or "My Game"


def _retitled_deck(xml: str, title: str) -> str:
    """A deck's XML with an id and a name of its own, so that its output does not replace that of its model."""
    xml = _DECK_ID.sub(rf"\g<1>{slug(title) or 'my-game'}", xml, count=1)
    return _SCHEMA.sub("", _DECK_NAMES.sub(lambda old: f"{old[1]}<name>{escape(title)}</name>", xml, count=1))


def _check_is_free(folder: Path) -> None:
    """Raise UserError unless a path is new or an empty folder. Any list in it would become a part of the game."""
    place = Place(str(folder))
    if folder.suffix.lower() in _FILE_SUFFIXES:
        message = _("a game with written rules is a folder. Give a name with no {suffix}.")
        raise UserError(Problem(message.format(suffix=folder.suffix), place))
    is_empty = os.path.isdir(folder) and not any(folder.glob("[!.]*"))  # noqa: PTH112 (pathlib raises on a long name)
    if os.path.lexists(folder) and not is_empty:
        raise UserError(Problem(_("something of this name is already here. Choose a new name for the folder."), place))
