"""Who is to go on the cards: from a folder of photos, or a sheet that names them."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from referee.cdl.options import ReadOptions
from referee.cdl.sheets.cells.files import read_sheets
from referee.cdl.sheets.cells.sheet import Row, broken_cells_message
from referee.cdl.sheets.finding_pictures import PictureFinder
from referee.cdl.sheets.lists.deck import check_columns_named
from referee.cdl.sheets.lists.roles import assign_roles
from referee.cdl.sheets.lists.rows import card_sections
from referee.cdl.sheets.summary import Summary
from referee.cdl.sheets.tables.choosing import choose_sheets
from referee.cdl.sheets.tables.finding import find_tables
from referee.cdl.sheets.tables.table import SheetTable
from referee.cdl.sources import size_limit
from referee.core.errors import Place, Problem, Report, UserError
from referee.core.text import _, all_of, expected_words, fold, labelled, pgettext
from referee.files import read_bytes
from referee.pictures import PictureFile, find_picture

MOST_NAMED = 8  # Files, in one note.
_PHOTOS = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".avif", ".heic", ".heif", ".bmp", ".gif", ".tif", ".tiff")
_CAMERA_NAME = re.compile(r"(img|dsc|pxl)\w?[_-]?\d+", re.IGNORECASE)
_ROLES = ("name", "school", "motto", "photo")
_SCHOOL_HEADINGS = ("school", "ecole", "element", "magic", "house")


class Friend(NamedTuple):
    """Someone who is to go on a card."""

    name: str
    place: Place
    photo: PictureFile | None = None
    school: str = ""
    motto: str = ""


def read_roster(source: str | os.PathLike[str], options: ReadOptions, report: Report, notes: list[str]) -> list[Friend]:
    """Read the people in a folder of photos or a sheet. What was guessed or passed over is added to `notes`."""
    if os.path.isdir(source):  # noqa: PTH112 (pathlib raises on a long name)
        return list(_in_folder(Path(source), notes))
    return list(_in_sheet(Path(source), options, report, notes))


def _in_folder(folder: Path, notes: list[str]) -> Iterator[Friend]:
    """Yield a friend for each photo, named after its file."""
    names = sorted(path.name for path in folder.iterdir())  # Windows would sort the paths in another order.
    files = [folder / name for name in names if not name.startswith(".")]
    others = []
    for path in files:
        if path.suffix.lower() in _PHOTOS:
            name = " ".join(path.stem.replace("_", " ").split())
            yield Friend(name.title() if name.islower() else name, Place(str(path)), PictureFile(path))
        else:
            others.append(f"{path.name}/" if path.is_dir() else path.name)
    if others:
        notes.append(_("Not photos, and left out: {files}.").format(files=all_of(others[:MOST_NAMED])))
    if any(_CAMERA_NAME.match(path.stem) for path in files):
        notes.append(_("Each card is named after its file. Rename the files, or change the names in the deck."))


def _in_sheet(path: Path, options: ReadOptions, report: Report, notes: list[str]) -> Iterator[Friend]:
    sheets = read_sheets(read_bytes(path, size_limit(path)), str(path), options, report)
    summary = Summary(offers_options=False)
    pictures = PictureFinder(path.parent)
    tables = [
        table for sheet in choose_sheets(sheets, options, summary) for table in find_tables(sheet, options, summary)
    ]
    check_columns_named(tables, options, summary)
    for table in tables:
        roles = assign_roles(table, _with_school_as_type(options, list(table.labels.values())), pictures)
        motto = roles["text"] if roles["flavor"] is None else roles["flavor"]
        columns = {"name": roles["name"], "school": roles["type"], "motto": motto, "photo": roles["art"]}
        summary.say(_columns_note(table, columns))
        for row in chain.from_iterable(card_sections(table, roles, options, summary)):
            with report.catching(table.place(row)):
                yield _friend(table, row, columns, pictures)
    notes += summary.short()


def _friend(table: SheetTable, row: Row, columns: Mapping[str, int | None], pictures: PictureFinder) -> Friend:
    name, school, motto, photo = map(row.text, columns.values())
    for column in columns.values():
        if row.cell(column).is_broken:
            raise UserError(Problem(broken_cells_message(row.text(column), 1), table.place(row, column)))
    if not name:
        raise UserError(_("this card has no name. Give it one, in a column called name."))
    photo = photo or next((cell.picture for cell in row.cells if cell.picture), "")
    file = None
    if photo:
        paths = pictures.paths_of(photo)
        file = find_picture(paths[0] if len(paths) == 1 else photo, pictures.folder)
    return Friend(name, table.place(row), file, school, motto)


def _with_school_as_type(options: ReadOptions, headings: Sequence[str]) -> ReadOptions:
    """Read the school's column as a card's type, since a list of cards has no role for a school."""
    given = {fold(role): heading for role, heading in options.columns.items()}
    if stray := next((role for role in given if role not in _ROLES), None):
        raise UserError(_('--column: there is no role "{name}".').format(name=stray) + expected_words(stray, _ROLES))
    usual = next((heading for heading in headings if fold(heading) in _SCHOOL_HEADINGS), None)
    school = given.pop("school", usual)
    return replace(options, columns={"type": school, **given} if school else given)


def _columns_note(table: SheetTable, columns: Mapping[str, int | None]) -> str:
    names = {
        "name": pgettext("a column", "name"),
        "school": pgettext("a column", "school"),
        "motto": pgettext("a column", "motto"),
        "photo": pgettext("a column", "photo"),
    }
    parts = [
        _("{column} as {role}").format(column=table.name_of(column), role=names[role])
        for role, column in columns.items()
        if column is not None
    ]
    unused = [
        table.name_of(column) for column in table.columns if column not in columns.values() and table.values(column)
    ]
    if unused:
        parts.append(_("{columns} left out").format(columns=all_of(unused)))
    return labelled(_("Columns"), _("; ").join(parts)) + "."
