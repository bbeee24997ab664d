"""One game that is open in the workshop: its files, its preview and what is being tried on it."""

import asyncio
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pnp.books.illustrations import KeptPictures
from pnp.books.page import rulebook_html
from pnp.exports.pixels import webp
from pnp.sheets.options import PrintOptions
from pnp.workshop.balancing import Balancing
from pnp.workshop.documents import Document, is_workbook, never_rewritten
from pnp.workshop.game_files import WatchedGame
from pnp.workshop.history import EditHistory
from pnp.workshop.preview import Preview, stamp_of
from referee.cdl.list_settings import ListSettings, settings_file, settings_of
from referee.core import limits
from referee.core.decks import Deck
from referee.core.errors import Problem, Report, UserError
from referee.core.text import _, current_language
from referee.files import data_folder, read_bytes
from referee.games import game_of
from referee.storage.atomic import folder_key
from referee.storage.guard import update_file
from referee.web.card_pictures import PictureCache
from referee.web.refusals import not_found

PAPER_CHOICES = ("paper", "ink", "card_size", "backs")  # The fields of `PrintOptions` that the page sets.
_PIXELS = 600
_MOST_BOOK_PICTURES = 400


class Snapshot(NamedTuple):
    """A game's files at one moment, and what was made of them."""

    number: int
    documents: dict[str, Document]
    problems: list[Problem]
    shown: list[dict[str, Any]]  # Each document as the page takes it.


class Workbench:
    """An open game. It is changed on the event loop alone, and is read and drawn in the drawing thread."""

    def __init__(self, game: WatchedGame, pictures: PictureCache) -> None:
        store = store_of(game.path)
        self.game, self.pictures = game, pictures
        self.history = EditHistory(game.folder, store / "versions")
        self.balancing = Balancing(store)
        self._paper_file = store / "paper.json"
        watched_file = game.path if game.path.is_file() else game.path / "any"
        self.preview = Preview(watched_file, self._examine, game.printing or self._paper_chosen_before())
        self.snapshot = Snapshot(0, {}, [], [])
        self.picture = lru_cache(maxsize=1024)(self._draw)
        self._book_pictures: KeptPictures = {}
        self._read_as: object = None  # All that the snapshot rests on, apart from what the preview watches.
        self._reading = asyncio.Lock()

    @property
    def deck(self) -> Deck:
        """The game as it was last read, faults and all. Raises UserError if it never could be."""
        if self.preview.deck is None:
            raise UserError(*self.preview.problems)
        return self.preview.deck

    async def catch_up(self) -> None:
        """Read the game again if any of its files has changed."""
        async with self._reading:
            files = self.game.own_files()
            read_as = ([(file, stamp_of(file)) for file in files], self.preview.asked)
            if read_as != self._read_as or self.preview.is_outdated():
                self._read_as = read_as
                report = Report()
                versions: dict[Path, tuple[str, bytes]] = {}
                for file in (*self.game.card_files(), self.game.rules_file):
                    with report.catching():
                        versions |= {file: self._look_at(file)} if file in files and file.exists() else {}
                self.snapshot = await self.pictures.run(lambda: self._read(versions, report))

    def book(self) -> str:
        """The rulebook as a web page, as far as it can be set."""
        if len(self._book_pictures) > _MOST_BOOK_PICTURES:
            self._book_pictures.clear()
        return rulebook_html(self.deck, self.preview.asked, Report(), self._book_pictures)

    def speak(self) -> None:
        """Have the game read again, in the language of a page that has just been opened."""
        self._read_as = current_language()

    def own_file(self, name: str) -> Path:
        """One of the game's own files, to be changed. Raises UserError for any other name."""
        self.check_is_changeable()
        if (file := next((each for each in self.game.own_files() if each.name == name), None)) is None:
            raise not_found()
        return file

    def check_is_changeable(self) -> None:
        if self.game.is_shipped:
            raise UserError(_("This game comes with the program. To change it, make a copy."))

    def edit(self, name: str, base: str | None, value: object, spot: str) -> str:
        """Save a page's text or rows, and return the version that they are.

        They were made from the version `base`. With None they take the place of whatever the file holds now.
        """
        file = self.own_file(name)
        if is_workbook(file):
            raise never_rewritten(file)
        base = self.history.look_at(name)[0] if base is None else base
        old = Document(file, base, self.history.content_of(name, base), self.game.reading)
        return self.history.save({name: (base, old.edited(value))}, spot and f"{name} {spot}")[name]

    def put(self, contents: Mapping[str, bytes]) -> None:
        """Give some files new contents, as one edit of what they hold now."""
        self.check_is_changeable()
        self.history.save({name: (self.history.look_at(name)[0], content) for name, content in contents.items()})

    def change_settings(self, change: Callable[[Document, ListSettings], ListSettings], name: str = "") -> None:
        """Change the settings of one of the game's plain lists, or with no name of them all."""
        lists = (each for each in self.snapshot.documents.values() if each.is_plain_list)
        chosen = {settings_file(each.file).name: each for each in lists if name in ("", each.file.name)}
        self.put(
            {self.own_file(file).name: change(each, settings_of(each.file)).as_bytes() for file, each in chosen.items()}
        )

    def choose_paper(self, chosen: Mapping[str, Any]) -> None:
        """Set how the game is to be printed. Raises UserError for a choice that there is not."""
        self.preview.asked = replace(self.preview.asked, **chosen)
        kept = {name: getattr(self.preview.asked, name) for name in PAPER_CHOICES}
        update_file(self._paper_file, json.dumps(kept).encode())

    def _paper_chosen_before(self) -> PrintOptions:
        with suppress(OSError, ValueError, TypeError, UserError):
            return PrintOptions(**json.loads(self._paper_file.read_bytes()))
        return PrintOptions()

    def _look_at(self, file: Path) -> tuple[str, bytes]:
        """A file's version and content. No copy is kept of one that is never changed."""
        if self.game.is_shipped or is_workbook(file):
            return str(stamp_of(file)), read_bytes(file, limits.BINARY_FILE)
        return self.history.look_at(file.name)

    def _examine(self, report: Report) -> Deck:
        deck = self.game.examine(report)
        with report.catching():
            report.found += game_of(deck).faults(deck)
        return deck

    def _read(self, versions: Mapping[Path, tuple[str, bytes]], report: Report) -> Snapshot:
        self.preview.refresh()
        problems = list(dict.fromkeys((*report.problems, *self.preview.all_problems)))
        documents = {file.name: Document(file, *version, self.game.reading) for file, version in versions.items()}
        places = [card.place if card.copies else None for card in self.preview.cards]
        shown = [document.as_json(problems, places) for document in documents.values()]
        return Snapshot(self.snapshot.number + 1, documents, problems, shown)

    def _draw(self, key: str) -> bytes:
        if key not in self.preview.faces:
            raise not_found()
        return webp(*self.preview.faces[key], Report(), _PIXELS)


def store_of(game: Path) -> Path:
    """Where the workshop keeps a game's earlier versions and its results, in the user's data folder."""
    return data_folder() / "workshop" / folder_key(game)[:16]
