"""A deck with friends and family on its cards."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import chain, count
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image

from pnp.art.photos import upright
from pnp.authoring.new_deck import renamed
from pnp.authoring.roster import MOST_NAMED, Friend, read_roster
from pnp.cards import cards_pdf
from pnp.draw.pdf import Pdf
from pnp.selection import chosen
from pnp.sheets.options import PrintOptions
from pnp.sheets.output import Written
from pnp.sheets.recognising import JPEG_QUALITY, looks_like_ours
from referee.cdl.converting import content_for
from referee.cdl.loader import deck_from_text, load_deck, nodes_of
from referee.cdl.options import ReadOptions
from referee.cdl.sheets.marks import text_node
from referee.cdl.sheets.values import id_from
from referee.core.decks import Deck, Node, file_stem
from referee.core.errors import Place, Problem, Report, UserError
from referee.core.game import FriendCards
from referee.core.printing import Design
from referee.core.text import _, all_of
from referee.files import DECK_FILE, one_run, shipped_decks, was_read
from referee.games import game_of
from referee.pictures import PictureFile
from referee.storage.guard import ChosenPath, Destination, writing

_PIXELS = 1000  # On the shorter side, which is 400 dpi across a card.
_LONGEST_ID = 40
_PDF = "wizards.pdf"


class Friends(NamedTuple):
    """What `write_friends` made."""

    deck: Deck
    pdf: Written  # Of their cards, with all the warnings.
    notes: list[str]


def write_friends(
    source: Destination,
    folder: Destination,
    reading: ReadOptions,
    options: PrintOptions,
    *,
    alone: bool = False,
    overwrite: bool = False,
) -> Friends:
    """Write a deck with some people on its cards, small copies of their photos, and a PDF of their cards.

    They join the shipped deck's cards, or with `alone` take their places. Nothing is written if any has a fault.
    """
    report = Report()
    notes: list[str] = []
    folder = Path(folder)
    # The cards are drawn from a draft of the folder, so that all its files can be put in place together.
    with one_run(), writing(folder, recognises=looks_like_ours) as batch, TemporaryDirectory() as temporary:
        friends = read_roster(source, reading, report, notes)
        draft = Path(temporary)
        if not friends and not report.failed:
            message = _("there is nobody in it. Give a folder of photos, or a sheet of names.")
            raise UserError(Problem(message, Place(str(source))))
        root, ids = _deck_of(friends, folder / DECK_FILE, draft, alone, report)
        photos = {folder / photo.relative_to(draft): photo for photo in sorted(draft.glob("photos/*"))}
        if any(map(was_read, photos)):
            message = _("the small copies would replace your photos. Give another folder with -o.")
            report.error(Place(str(folder)), message)
        report.stop_if_failed()
        xml = content_for(root, folder / DECK_FILE, overwrite)
        batch.add(folder / DECK_FILE, xml)
        for path, photo in photos.items():
            batch.add(ChosenPath(path), photo.read_bytes())
        deck = deck_from_text(xml.decode(), str(draft / DECK_FILE), {})
        designs = chosen(deck, only=ids)
        pdf = _drawn(deck, designs, friends, options, report)
        batch.add(ChosenPath(folder / _PDF), pdf.finish())
    # These are not removed, as one may by now be the only copy of its photo.
    if old := sorted(str(path) for path in folder.glob("photos/*.jpg") if path not in photos):
        notes.append(_("No longer used, and yours to remove: {files}.").format(files=all_of(old[:MOST_NAMED])))
    count = sum(design.count for design in designs)
    return Friends(deck, Written(folder / _PDF, pdf.pages, tuple(report.problems), count, tuple(pdf.notes)), notes)


def _drawn(
    deck: Deck, designs: Sequence[Design], friends: Sequence[Friend], options: PrintOptions, report: Report
) -> Pdf:
    """Draw the friends' cards. A fault is reported at the photo or the row that it comes from, and not at the draft."""
    in_print = Report()
    pdf = cards_pdf(deck, designs, options, in_print)
    cards = dict.fromkeys(design.card.place.subject for design in designs if design.card)
    places = {subject: friend.place for subject, friend in zip(cards, friends, strict=True)}
    report.found += (replace(each, place=each.place and places.get(each.place.subject)) for each in in_print.found)
    report.stop_if_failed()
    return pdf


def _deck_of(friends: Sequence[Friend], file: Path, draft: Path, alone: bool, report: Report) -> tuple[Node, list[str]]:
    """Build the deck that will be in `file`, and list the friends' ids in it. Their photos go into `draft`."""
    deck, friend_cards = _deck_for_friends()
    # The deck's name is on its backs, and cards that join a printed game must not stand out.
    root = renamed(nodes_of(deck), file, keep_name=not alone)
    ids = list(_ids(friends, root))
    stock = sum(child.tag == friend_cards.tag for child in root.children)
    root.content = [child for child in root.children if not (alone and child.tag == friend_cards.tag)]
    (draft / "photos").mkdir()
    for number, friend in enumerate(friends):
        with report.catching(friend.place):
            values = {"id": ids[number], **friend_cards.attributes(deck, friend.school, number)}
            if alone:
                values["count"] = str(ceil(stock / len(friends)))
            if friend.photo:
                values["art"] = f"photos/{file_stem(ids[number])}.jpg"
                (draft / values["art"]).write_bytes(_for_print(friend.photo))
            root.content.append(_card(friend_cards.tag, values, friend))
    return root, ids


@cache
def _deck_for_friends() -> tuple[Deck, FriendCards]:
    """Find the shipped deck whose game can put friends on its cards."""
    decks = map(load_deck, shipped_decks().values())
    return next((deck, friend_cards) for deck in decks if (friend_cards := game_of(deck).friend_cards))


def _ids(friends: Sequence[Friend], root: Node) -> Iterator[str]:
    """Give each friend an id that is free. A second Ann is ann-2."""
    taken = {child.get("id") for child in root.children}
    for friend in friends:
        stem = id_from(friend.name[:_LONGEST_ID])
        candidates = chain([stem], (f"{stem}-{number}" for number in count(2)))
        own = next(each for each in candidates if each not in taken)
        taken.add(own)
        yield own


def _card(tag: str, values: Mapping[str, str], friend: Friend) -> Node:
    attributes = {name: (value, friend.place) for name, value in values.items()}
    card = Node(tag, friend.place, attributes)
    for kind, text in (("name", friend.name), ("flavor", friend.motto)):
        if text:
            card.content.append(text_node(kind, text, friend.place))
    return card


def _for_print(photo: PictureFile) -> bytes:
    """A photo as a JPEG: upright, no larger than a card needs, and with nothing in it but its pixels."""
    image, _is_photo = upright(photo.read(), photo.name, _PIXELS)
    if (scale := _PIXELS / min(image.size)) < 1:
        image = image.resize((round(image.width * scale), round(image.height * scale)), Image.Resampling.LANCZOS)
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image if image.mode == "RGBA" else None)
    content = BytesIO()
    flat.save(content, "JPEG", quality=JPEG_QUALITY)
    return content.getvalue()
