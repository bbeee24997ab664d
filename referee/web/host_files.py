"""Finding the host's decks, profiles and saves."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from referee.cdl.finding import find_deck
from referee.cdl.loader import load_deck
from referee.cdl.profiles import load_profile, stock_profiles
from referee.cdl.rules_files import is_rules_file
from referee.cdl.sheets.cells.files import SUFFIXES
from referee.cdl.sources import LIST_SUFFIXES
from referee.core.decks import RULES_FILE, Deck
from referee.core.errors import Place, Problem, UserError
from referee.core.text import _
from referee.files import DECK_FILE, DECKS
from referee.pictures import pictures_in
from referee.storage.recent_files import RECENT_DECKS
from referee.table.saves.writing import FORMAT
from referee.web.shelf import is_refereed

_MOST_LOOKED_AT = 200
_MOST_OFFERED = 9
_MOST_LISTED = 500


class FolderListing(NamedTuple):
    """What the file browser shows of one folder."""

    path: Path
    folders: list[Path]
    decks: list[Path]
    saves: list[Path]
    has_pictures: bool  # They may be a deck's finished cards.


class DeckAtHand(NamedTuple):
    """One of the user's own decks, or why it cannot be read."""

    name: str  # What loads it.
    path: Path
    deck: Deck | None
    problems: Sequence[Problem]


def path_from(typed: str) -> Path:
    """The path that someone typed or pasted, without quotes round it and with ~ expanded."""
    if "\0" in typed:
        raise UserError(_("There is nothing at this address."))
    return Path(os.path.expanduser(typed.strip().strip("\"'")))  # noqa: PTH111 (pathlib's fails on an unknown user)


def decks_at_hand(given: str | None, lately_used: Iterable[str]) -> list[DeckAtHand]:
    """The user's own decks, for the start page: that of the command line, those lately used, and those nearby."""
    xml_decks = _files_starting(r"<deck\s", Path(), ("*.xml", "*/deck.xml"))
    written = _files_starting(r"(?i)\nrules ?:", Path(), (RULES_FILE, f"*/{RULES_FILE}"))
    nearby = map(str, islice(chain(xml_decks, written), _MOST_OFFERED))
    still_there = islice(filter(os.path.exists, dict.fromkeys(lately_used)), _MOST_OFFERED)
    found: dict[Path, DeckAtHand] = {}
    for name in filter(None, (given, *still_there, *nearby)):
        game = _game_path(name)
        if game not in found and not game.is_relative_to(DECKS):
            found[game] = _at_hand(name, _as_opened(game))
    return list(found.values())


def own_game_path(deck: Deck) -> Path | None:
    """The path by which the workshop opens a deck. None if it is a shipped one, or is no longer there."""
    origin = deck.origin
    path = _game_path(origin.rules_file if origin.rules_file and is_refereed(deck) else origin.file)
    return _as_opened(path) if os.path.exists(path) and not path.is_relative_to(DECKS) else None  # noqa: PTH110 (pathlib raises on a long name)


def _as_opened(game: Path) -> Path:
    """The path by which a game was last in the workshop, which keeps its edits under that."""
    return next((path for path in RECENT_DECKS.paths() if path == game.parent and _game_path(str(path)) == game), game)


def _game_path(name: str) -> Path:
    """The one path of a game that goes by several: its folder if that stands for it, or else its file."""
    file = Path(name).resolve()
    with suppress(UserError):
        file = find_deck(name).resolve()
    is_for_its_folder = is_rules_file(file) or file.stem == Path(DECK_FILE).stem
    return file.parent if is_for_its_folder and not file.is_dir() else file


def _at_hand(name: str, path: Path) -> DeckAtHand:
    try:
        return DeckAtHand(name, path, load_deck(name), ())
    except UserError as error:
        return DeckAtHand(name, path, None, error.problems)


def spreadsheets_nearby(decks: Sequence[DeckAtHand]) -> list[Path]:
    """The spreadsheets in this folder that are no part of some decks. None is read, as they may be anything."""
    taken = {_game_path(each.name) for each in decks}
    if any(each.path == Path.cwd() and each.deck and each.deck.origin.folder for each in decks):
        return []
    paths = (path for pattern in ("*.*", "*/deck.*") for path in islice(Path().glob(pattern), _MOST_LOOKED_AT))
    sheets = (path for path in paths if path.suffix.lower() in LIST_SUFFIXES and str(path).isprintable())
    visible = (path for path in sheets if not str(path).startswith((".", "~$")))
    return sorted(path for path in visible if _game_path(str(path)) not in taken)[:_MOST_OFFERED]


def profiles_at_hand(deck: Deck) -> dict[str, str]:
    """The names of the stock profiles and of those beside the deck or in this folder, by the id or path of each."""
    stock = stock_profiles()
    folders = dict.fromkeys((Path(deck.origin.file).resolve().parent, Path.cwd()))
    own = (path for folder in folders for path in _files_starting(r"<profile\s", folder, ("*.xml", "profiles/*.xml")))
    own_names = [str(path) for path in own if path not in stock.values()]
    found = {}
    for name in (*stock, *own_names):
        with suppress(UserError):
            found[name] = str(load_profile(name).name)
    return found


def listing(folder: Path) -> FolderListing:
    """List a folder's subfolders, decks and saves. Raises UserError if it cannot be read."""
    try:
        folder = folder.resolve()
        entries = sorted(folder.iterdir(), key=lambda path: path.name.casefold())
    except (OSError, ValueError) as error:
        message = _("cannot be read: {cause}. Check the path, and that you may open it.")
        raise UserError(Problem(message.format(cause=getattr(error, "strerror", error)), Place(str(folder)))) from error
    entries = [path for path in entries if not path.name.startswith(".") and str(path).isprintable()]

    def files_ending(*suffixes: str) -> list[Path]:
        named = [path for path in entries if path.suffix.lower() in suffixes]
        return list(filter(os.path.isfile, named))[:_MOST_LISTED]

    return FolderListing(
        folder,
        folders=list(filter(os.path.isdir, entries))[:_MOST_LISTED],
        decks=[*filter(is_rules_file, entries), *files_ending(".xml", *SUFFIXES)],
        saves=[path for path in files_ending(".toml") if _has_near_start(FORMAT, path)],
        has_pictures=bool(pictures_in(folder)),
    )


def _files_starting(start: str, folder: Path, patterns: Iterable[str]) -> Iterator[Path]:
    """The files that match a regular expression near their start. No more is read, as they may be anything."""
    for pattern in patterns:
        with suppress(OSError):
            for path in sorted(islice(folder.glob(pattern), _MOST_LOOKED_AT)):
                if _has_near_start(start, path):
                    yield path


def _has_near_start(pattern: str, path: Path) -> bool:
    """Whether a regular expression matches in the first 8 kB of a file. False if it cannot be read."""
    with suppress(OSError):
        if path.is_file() and str(path).isprintable():
            with path.open("rb") as file:
                start = file.read(8192).replace(b"\0", b"")  # So that UTF-16 reads as ASCII.
            return bool(re.search(pattern.encode(), start))
    return False
