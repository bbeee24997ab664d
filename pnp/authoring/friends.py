"""A deck with friends and family on its cards, from a folder of photos or a sheet that names them."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from pnp.art.photos import upright
from pnp.authoring.starting import renamed
from pnp.sheets.output import Destination
from referee.cdl.converting import write_nodes
from referee.cdl.loader import load_deck, nodes_of
from referee.cdl.options import ReadOptions
from referee.cdl.sheets.cells import plain_node
from referee.cdl.sheets.files import read_grids
from referee.cdl.sheets.grid import id_from
from referee.cdl.sheets.listing import find_listing
from referee.cdl.sheets.roles import assign
from referee.cdl.xml import Node
from referee.core.errors import Place, Problem, Report, UserError
from referee.core.spelling import fold
from referee.core.words import _, all_of, labelled, pgettext
from referee.files import DECK_FILE, read_bytes, shipped_decks, write_whole
from referee.folders import find_file
from referee.games import GAMES

_PHOTOS = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".avif", ".heic", ".heif", ".bmp", ".gif", ".tif", ".tiff")
_PIXELS = 1000  # On the shorter side, which is 400 dpi across a card.
_SCHOOLS = ("school", "ecole", "element", "magic", "house")


class Friend(NamedTuple):
    name: str
    place: Place
    photo: Path | None = None
    school: str = ""
    motto: str = ""


class Friends(NamedTuple):
    deck: Path
    cards: list[str]  # Their ids.
    notes: list[str]
    warnings: list[Problem]


def write_friends(
    source: Destination,
    folder: Destination,
    options: ReadOptions | None = None,
    *,
    alone: bool = False,
    overwrite: bool = False,
) -> Friends:
    """They join the shipped deck's cards, or with `alone` take their places. Nothing is written if any has a fault."""
    report, notes, file = Report(), list[str](), Path(folder, DECK_FILE)
    is_folder = os.path.isdir(source)  # noqa: PTH112
    friends = list(
        _in_folder(Path(source), notes)
        if is_folder
        else _in_sheet(Path(source), options or ReadOptions(), report, notes)
    )
    if not friends and not report.failed:
        raise UserError(
            Problem(_("there is nobody in it. Give a folder of photos, or a sheet of names."), Place(str(source)))
        )
    deck = next(each for each in map(load_deck, shipped_decks().values()) if GAMES[each.game].cameos)
    cameos, root, photos, ids = GAMES[deck.game].cameos, nodes_of(deck), dict[str, bytes](), list[str]()
    assert cameos is not None
    # The deck's name is on its backs, and cards that join a printed game must not stand out.
    root = renamed(root, file, keep_name=not alone)
    stock = [child for child in root.children if child.tag == cameos.tag]
    taken = Counter(child.get("id") for child in root.children)
    for number, friend in enumerate(friends):
        with report.catching(friend.place):
            taken[own := id_from(friend.name[:40])] += 1
            ids.append(own if taken[own] == 1 else f"{own}-{taken[own]}")
            values = {"id": ids[-1], **cameos.attributes(deck, friend.school, number)}
            values |= {"count": str(-(-len(stock) // len(friends)))} if alone else {}
            if friend.photo:
                values["art"] = f"photos/{ids[-1]}.jpg"
                photos[values["art"]] = _for_print(friend.photo)
            texts = [
                plain_node(tag, text, friend.place)
                for tag, text in (("name", friend.name), ("flavor", friend.motto))
                if text
            ]
            root.content.append(
                Node(cameos.tag, friend.place, {key: (value, friend.place) for key, value in values.items()}, [*texts])
            )
    originals = {os.path.realpath(friend.photo) for friend in friends if friend.photo}
    if any(os.path.realpath(Path(folder, name)) in originals for name in photos):
        report.error(Place(str(folder)), _("the small copies would replace your photos. Give another folder with -o."))
    report.stop_if_failed()
    root.content = [child for child in root.children if not (alone and any(child is each for each in stock))]
    write_nodes(root, file, overwrite)
    for name, content in photos.items():
        write_whole(Path(folder, name), content)
    if old := sorted({f"photos/{path.name}" for path in Path(folder).glob("photos/*.jpg")} - photos.keys()):
        notes.append(_("No longer used, and yours to remove: {files}.").format(files=all_of(old[:8])))
    return Friends(file, ids, notes, report.problems)


def _in_folder(folder: Path, notes: list[str]) -> Iterator[Friend]:
    """Each is named by their file."""
    files = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    for path in (path for path in files if path.suffix.lower() in _PHOTOS):
        name = " ".join(path.stem.replace("_", " ").split())
        yield Friend(name.title() if name.islower() else name, Place(str(path)), path)
    if others := [path.name + "/" * path.is_dir() for path in files if path.suffix.lower() not in _PHOTOS]:
        notes.append(_("Not photos, and left out: {files}.").format(files=all_of(others[:8])))
    if any(re.match(r"(img|dsc|pxl)\w?[_-]?\d+", path.stem, re.IGNORECASE) for path in files):
        notes.append(_("Each card is named after its file. Rename the files, or change the names in the deck."))


def _in_sheet(path: Path, options: ReadOptions, report: Report, notes: list[str]) -> Iterator[Friend]:
    listing = find_listing(read_grids(read_bytes(path), str(path), options, report), options, report, notes.append)
    told = {fold(role): name for role, name in options.columns.items()}
    usual = next((heading for heading in listing.headings if fold(heading) in _SCHOOLS), None)
    school = told.pop("school", usual)
    roles, others = assign(
        listing, replace(options, columns={**({"type": school} if school else {}), **told}), lambda summary: None
    )
    used = {
        "name": roles.get("name"),
        "school": roles.get("type"),
        "motto": roles.get("flavor", roles.get("text")),
        "photo": roles.get("art"),
    }
    names = {
        "name": pgettext("a column", "name"),
        "school": pgettext("a column", "school"),
        "motto": pgettext("a column", "motto"),
        "photo": pgettext("a column", "photo"),
    }
    parts = [
        _("{column} as {role}").format(column=f'"{listing.headings[n]}"', role=names[role])
        for role, n in used.items()
        if n is not None
    ]
    if unused := [f'"{listing.headings[n]}"' for n in sorted({*others, *roles.values()} - {*used.values()})]:
        parts.append(_("{columns} left out").format(columns=all_of(unused)))
    notes.append(labelled(_("Columns"), _("; ").join(parts)) + ".")
    for row in listing.rows:
        with report.catching(place := listing.grid.place(row.line)):
            name, school, motto, photo = map(row.cell, used.values())
            if not name:
                raise UserError(_("this card has no name. Give it one, in a column called name."))
            yield Friend(name, place, find_file(photo, path.parent) if photo else None, school, motto)


def _for_print(photo: Path) -> bytes:
    """Upright, no larger than a card needs, and with nothing in it but its pixels."""
    image, _is_jpeg = upright(read_bytes(photo), photo.name, _PIXELS)
    if (scale := _PIXELS / min(image.size)) < 1:
        image = image.resize((round(image.width * scale), round(image.height * scale)), Image.Resampling.LANCZOS)
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image if image.mode == "RGBA" else None)
    flat.save(content := BytesIO(), "JPEG", quality=90)
    return content.getvalue()
