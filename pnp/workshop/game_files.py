"""Which files a game is made of, and how it is read from them."""

import os
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from pnp.sheets.options import PrintOptions
from referee.cdl.finding import DeckName, find_deck
from referee.cdl.list_settings import settings_file
from referee.cdl.loader import HouseRules, examine_deck, load_deck
from referee.cdl.options import ReadOptions
from referee.cdl.rules_files import is_rules_file, rules_in
from referee.cdl.sources import lists_in
from referee.core.decks import RULES_FILE, Deck
from referee.core.errors import Report, UserError
from referee.files import DECKS


@dataclass(frozen=True)
class WatchedGame:
    """A game by its folder or its one file, with any options that the command line gave for it."""

    path: Path
    house_rules: HouseRules = field(default_factory=dict)
    reading: ReadOptions = field(default_factory=ReadOptions)
    printing: PrintOptions | None = None

    @classmethod
    def named(cls, name: DeckName, house_rules: HouseRules, reading: ReadOptions, printing: PrintOptions) -> Self:
        """The game that a command's DECK stands for. Raises UserError if there is none."""
        file = find_deck(name)
        is_own_name = file == Path(name) and not is_rules_file(file)
        path = file if is_own_name or file.is_dir() else file.parent
        return cls(path.resolve(), house_rules, reading, printing)

    @property
    def folder(self) -> Path:
        return self.path if self.path.is_dir() else self.path.parent

    @property
    def is_shipped(self) -> bool:
        """Whether it is one of the program's own games, which are never changed."""
        return self.path.is_relative_to(DECKS)

    @property
    def rules_file(self) -> Path:
        """Where its rules are, or would be."""
        return rules_in(self.folder) or self.folder / RULES_FILE

    def card_files(self) -> list[Path]:
        """The files in which its cards are written: its lists, or a deck in XML."""
        with suppress(UserError):
            file = find_deck(self.path)
            if file.is_file() and not is_rules_file(file):
                return [file]
        return lists_in(self.folder) if self.path.is_dir() else []

    def own_files(self) -> list[Path]:
        """The files that the page may show and change, whether or not they exist yet. None is a link to elsewhere."""
        cards = self.card_files()
        files = (*cards, *map(settings_file, cards), self.rules_file)
        return [file for file in files if Path(os.path.realpath(file)).is_relative_to(self.folder)]

    def examine(self, report: Report) -> Deck:
        """Report its faults, and return its valid part. Raises UserError if it has none."""
        return examine_deck(self.path, self.house_rules, report, self.reading)

    def load(self, *, without_rules: bool = False) -> Deck:
        """Read it as a command does. Raises UserError with all its errors."""
        reading = replace(self.reading, rules_file="none") if without_rules else self.reading
        return load_deck(self.path, {} if without_rules else self.house_rules, reading)
