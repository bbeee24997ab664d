"""Who is to go on the cards: from a folder of photos, or a sheet that names them."""

import os
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from referee.cdl.options import ReadOptions
from referee.cdl.sheets.files import read_grids
from referee.cdl.sheets.listing import find_listing
from referee.cdl.sheets.roles import assign
from referee.cdl.sources import size_limit
from referee.core.errors import Place, Report, UserError
from referee.core.spelling import advice, fold
from referee.core.words import _, all_of, labelled, pgettext
from referee.files import read_bytes
from referee.folders import find_file

MOST_NAMED = 8  # Files, in one note.
_PHOTOS = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".avif", ".heic", ".heif", ".bmp", ".gif", ".tif", ".tiff")
_CAMERA_NAME = re.compile(r"(img|dsc|pxl)\w?[_-]?\d+", re.IGNORECASE)
_ROLES = ("name", "school", "motto", "photo")
_SCHOOL_HEADINGS = ("school", "ecole", "element", "magic", "house")


class Friend(NamedTuple):
    name: str
    place: Place
    photo: Path | None = None
    school: str = ""
    motto: str = ""


def read_roster(source: str | os.PathLike[str], options: ReadOptions, report: Report, notes: list[str]) -> list[Friend]:
    """What was guessed or passed over is added to `notes`."""
    if os.path.isdir(source):  # noqa: PTH112 (pathlib raises on a long name)
        return list(_in_folder(Path(source), notes))
    return list(_in_sheet(Path(source), options, report, notes))


def _in_folder(folder: Path, notes: list[str]) -> Iterator[Friend]:
    """Each is named by their file."""
    names = sorted(path.name for path in folder.iterdir())  # Windows would sort the paths in another order.
    files = [folder / name for name in names if not name.startswith(".")]
    others = []
    for path in files:
        if path.suffix.lower() in _PHOTOS:
            name = " ".join(path.stem.replace("_", " ").split())
            yield Friend(name.title() if name.islower() else name, Place(str(path)), path)
        else:
            others.append(f"{path.name}/" if path.is_dir() else path.name)
    if others:
        notes.append(_("Not photos, and left out: {files}.").format(files=all_of(others[:MOST_NAMED])))
    if any(_CAMERA_NAME.match(path.stem) for path in files):
        notes.append(_("Each card is named after its file. Rename the files, or change the names in the deck."))


def _in_sheet(path: Path, options: ReadOptions, report: Report, notes: list[str]) -> Iterator[Friend]:
    grids = read_grids(read_bytes(path, size_limit(path)), str(path), options, report)
    listing = find_listing(grids, options, report, notes.append)
    roles, others = assign(listing, _with_school_as_type(options, listing.headings), lambda summary: None)
    columns = {
        "name": roles.get("name"),
        "school": roles.get("type"),
        "motto": roles.get("flavor", roles.get("text")),
        "photo": roles.get("art"),
    }
    notes.append(_columns_note(listing.headings, columns, {*others, *roles.values()}))
    for row in listing.rows:
        place = listing.grid.place(row.line)
        with report.catching(place):
            name, school, motto, photo = map(row.cell, columns.values())
            if not name:
                raise UserError(_("this card has no name. Give it one, in a column called name."))
            yield Friend(name, place, find_file(photo, path.parent) if photo else None, school, motto)


def _with_school_as_type(options: ReadOptions, headings: Sequence[str]) -> ReadOptions:
    """A list of cards has no column for a school, so the one for a card's type stands in."""
    told = {fold(role): heading for role, heading in options.columns.items()}
    if stray := next((role for role in told if role not in _ROLES), None):
        raise UserError(_('--column: there is no role "{name}".').format(name=stray) + advice(stray, _ROLES))
    usual = next((heading for heading in headings if fold(heading) in _SCHOOL_HEADINGS), None)
    school = told.pop("school", usual)
    return replace(options, columns={"type": school, **told} if school else told)


def _columns_note(headings: Sequence[str], columns: Mapping[str, int | None], every: Collection[int]) -> str:
    names = {
        "name": pgettext("a column", "name"),
        "school": pgettext("a column", "school"),
        "motto": pgettext("a column", "motto"),
        "photo": pgettext("a column", "photo"),
    }
    parts = [
        _("{column} as {role}").format(column=f'"{headings[column]}"', role=names[role])
        for role, column in columns.items()
        if column is not None
    ]
    if unused := [f'"{headings[column]}"' for column in sorted(every) if column not in columns.values()]:
        parts.append(_("{columns} left out").format(columns=all_of(unused)))
    return labelled(_("Columns"), _("; ").join(parts)) + "."
