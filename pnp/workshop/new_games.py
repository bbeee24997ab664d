"""The ways in which a game is begun on the page. Each makes a new folder, and replaces nothing."""

import os
from dataclasses import replace
from itertools import count
from pathlib import Path

from pnp.authoring.new_deck import new_deck
from pnp.authoring.new_game import new_game, retitled, written_models
from pnp.own_layouts import own_files
from pnp.workshop.documents import Document
from pnp.workshop.grids import grid_of, text_with_rows
from pnp.workshop.texts import with_text
from referee.cdl.list_settings import ListSettings, settings_file, settings_of
from referee.cdl.numbers.deck_files import files_under
from referee.cdl.sheets.cells.sheet import Sheet
from referee.cdl.sheets.values import slug
from referee.core import limits
from referee.core.decks import RULES_FILE, Deck, file_stem
from referee.core.errors import UserError
from referee.core.text import _, capitalised
from referee.files import TEMPLATES, read_bytes
from referee.pictures import pictures_in
from referee.storage.atomic import writing_to
from referee.storage.guard import ChosenPath, writing

BLANK, OWN_FILES = "blank", "files"  # The two beginnings that are no game's name.
LIST_FILE = "cards.csv"
LONGEST_TITLE = 40
_BLANK_GAME = TEMPLATES / "written" / BLANK


def begin_game(model: str, title: str, home: Path) -> Path:
    """Make a folder in `home` for a game, as a copy of a model, and return it. For `OWN_FILES` it is left empty."""
    title = " ".join(title.split())[:LONGEST_TITLE] or _("My Game")
    folder = _free_folder(home, title)
    if model == OWN_FILES:
        with writing_to(folder):
            folder.mkdir()
    elif written := (written_models() | {BLANK: _BLANK_GAME}).get(model):
        new_game(written, folder, title)
    else:
        new_deck(model, folder / "deck.csv", copy=True, title=title)
    return folder


def first_rules(title: str, is_run: bool) -> bytes:
    """The rules for a game that has none yet: a blank game's, for the referee to run, or else a few headings."""
    blank = read_bytes(_BLANK_GAME / RULES_FILE).decode()
    headings = (_("The idea"), _("Setting up"), _("How to play"), _("How to win"))
    own_words = "# \n" + "".join(f"\n## {heading}\n\n...\n" for heading in headings)
    return retitled(blank if is_run else own_words, title).encode()


def first_list(folder: Path) -> dict[str, bytes]:
    """The files of a first list, by name: a card for each picture in a game's folder, or else a blank game's list."""
    own, model = Path(f"{folder.name}.csv"), _BLANK_GAME / LIST_FILE  # A game with no rules is called what its list is.
    files = {own.name: read_bytes(model), settings_file(own).name: read_bytes(settings_file(model))}
    pictures = [(capitalised(path.stem), "1", "", path.name, "") for path in pictures_in(folder)]
    if pictures:
        files[own.name] = _as_csv([("Name", "Qty", "Type", "Art", "Text"), *pictures])
    return {name: content for name, content in files.items() if not os.path.lexists(folder / name)}


def copy_with_csv(workbook: Document, deck: Deck, title: str, home: Path) -> Path:
    """Copy a game into a new folder, with a CSV file in place of its workbook. Returns the folder."""
    folder = workbook.file.parent
    files = files_under(folder) if deck.origin.folder else [file.resolve() for file in own_files(deck)]
    copy = _free_folder(home, title)
    sheets = list(dict.fromkeys(table.sheet for table in workbook.summary.tables.values())) or workbook.sheets
    rows = [cells for sheet in sheets for cells in (*(row.cells for row in grid_of(sheet)), ())]
    if any(cell.picture for sheet in sheets for row in sheet.rows for cell in row.cells):
        raise UserError(_("This workbook has pictures pasted in it, which a CSV file cannot hold."))
    with writing(copy) as batch:
        for file in files:
            if file not in (workbook.file, settings_file(workbook.file)) and file.is_relative_to(folder):
                batch.add(ChosenPath(copy / file.relative_to(folder)), read_bytes(file, limits.BINARY_FILE))
        batch.add(ChosenPath(copy / workbook.file.with_suffix(".csv").name), _as_csv(rows[:-1]))
        if (settings := replace(settings_of(workbook.file), sheet=None, header=None)) != ListSettings():
            batch.add(ChosenPath(copy / settings_file(workbook.file).name), settings.as_bytes())
    return copy


def _as_csv(rows: list[tuple[str, ...]]) -> bytes:
    return with_text(b"", text_with_rows("", Sheet(LIST_FILE, separator=","), rows), LIST_FILE)


def _free_folder(home: Path, title: str) -> Path:
    stem = file_stem(slug(title) or "my-game")
    paths = (home / (f"{stem}-{number}" if number > 1 else stem) for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))
