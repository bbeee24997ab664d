"""A deck with friends and family on its cards."""

from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from itertools import chain, count
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from pnp.art.photos import upright
from pnp.authoring.paths import identity
from pnp.authoring.roster import MOST_NAMED, Friend, read_roster
from pnp.authoring.starting import renamed
from pnp.sheets.output import Destination
from referee.cdl.converting import write_nodes
from referee.cdl.loader import load_deck, nodes_of
from referee.cdl.options import ReadOptions
from referee.cdl.sheets.cells import plain_node
from referee.cdl.sheets.grid import id_from
from referee.cdl.xml import Node
from referee.core.deck import Deck, file_stem
from referee.core.errors import Place, Problem, Report, UserError
from referee.core.game import Cameos
from referee.core.words import _, all_of
from referee.files import DECK_FILE, read_bytes, shipped_decks, write_whole
from referee.games import GAMES

_PIXELS = 1000  # On the shorter side, which is 400 dpi across a card.
_LONGEST_ID = 40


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
    friends = read_roster(source, options or ReadOptions(), report, notes)
    if not friends and not report.failed:
        message = _("there is nobody in it. Give a folder of photos, or a sheet of names.")
        raise UserError(Problem(message, Place(str(source))))
    deck, cameos = _deck_with_cameos()
    # The deck's name is on its backs, and cards that join a printed game must not stand out.
    root = renamed(nodes_of(deck), file, keep_name=not alone)
    ids = list(_ids(friends, root))
    stock = sum(child.tag == cameos.tag for child in root.children)
    root.content = [child for child in root.children if not (alone and child.tag == cameos.tag)]
    photos: dict[str, bytes] = {}
    for number, friend in enumerate(friends):
        with report.catching(friend.place):
            values = {"id": ids[number], **cameos.attributes(deck, friend.school, number)}
            if alone:
                values["count"] = str(ceil(stock / len(friends)))
            if friend.photo:
                values["art"] = f"photos/{file_stem(ids[number])}.jpg"
                photos[values["art"]] = _for_print(friend.photo)
            root.content.append(_card(cameos.tag, values, friend))
    originals = {identity(friend.photo) for friend in friends if friend.photo}
    if any(identity(Path(folder, name)) in originals for name in photos):
        report.error(Place(str(folder)), _("the small copies would replace your photos. Give another folder with -o."))
    report.stop_if_failed()
    write_nodes(root, file, overwrite)
    for name, content in photos.items():
        write_whole(Path(folder, name), content)
    if old := sorted({f"photos/{path.name}" for path in Path(folder).glob("photos/*.jpg")} - photos.keys()):
        notes.append(_("No longer used, and yours to remove: {files}.").format(files=all_of(old[:MOST_NAMED])))
    return Friends(file, ids, notes, report.problems)


def _deck_with_cameos() -> tuple[Deck, Cameos]:
    decks = map(load_deck, shipped_decks().values())
    return next((deck, cameos) for deck in decks if (cameos := GAMES[deck.game].cameos))


def _ids(friends: Sequence[Friend], root: Node) -> Iterator[str]:
    """A second Ann is ann-2."""
    taken = {child.get("id") for child in root.children}
    for friend in friends:
        stem = id_from(friend.name[:_LONGEST_ID])
        candidates = chain([stem], (f"{stem}-{number}" for number in count(2)))
        taken.add(own := next(each for each in candidates if each not in taken))
        yield own


def _card(tag: str, values: Mapping[str, str], friend: Friend) -> Node:
    attributes = {name: (value, friend.place) for name, value in values.items()}
    card = Node(tag, friend.place, attributes)
    for kind, text in (("name", friend.name), ("flavor", friend.motto)):
        if text:
            card.content.append(plain_node(kind, text, friend.place))
    return card


def _for_print(photo: Path) -> bytes:
    """Upright, no larger than a card needs, and with nothing in it but its pixels."""
    image, _is_jpeg = upright(read_bytes(photo), photo.name, _PIXELS)
    if (scale := _PIXELS / min(image.size)) < 1:
        image = image.resize((round(image.width * scale), round(image.height * scale)), Image.Resampling.LANCZOS)
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image if image.mode == "RGBA" else None)
    flat.save(content := BytesIO(), "JPEG", quality=90)
    return content.getvalue()
