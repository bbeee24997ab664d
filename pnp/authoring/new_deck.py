"""A new deck, or an old one in another form."""

import os
from collections.abc import Sequence
from pathlib import Path

from pnp.authoring.new_game import new_game, written_models
from pnp.authoring.paths import named_from
from pnp.own_layouts import own_files, reading_deck
from referee.cdl.converting import check_is_new, content_for
from referee.cdl.loader import load_deck, nodes_of, own_nodes_of
from referee.cdl.sheets.marks import text_node
from referee.cdl.sheets.values import slug
from referee.core import limits
from referee.core.decks import Deck, Node
from referee.core.errors import Place, Problem, UserError
from referee.core.text import _, capitalised, expected_words
from referee.files import DECK_FILE, DECKS, TEMPLATES, identity, read_bytes, shipped_decks
from referee.pictures import PictureFile, find_picture, is_pasted
from referee.storage.guard import Batch, ChosenPath, Destination, writing

PRINT_ONLY = "print"


def new_deck(game: str, path: Destination, *, copy: bool = False, overwrite: bool = False, title: str = "") -> Path:
    """Write a small deck for a shipped deck's game, or with `copy` that whole deck, and return its file.

    `path` is a file, or a folder for one. The deck's layouts and pictures are copied beside it. A game in the rules
    language is copied whole into a new folder, and its rules file is returned. With no `title`, the game is named
    after its path.
    """
    if written := written_models().get(game.lower()):
        return new_game(written, Path(path), title)
    if game.lower() == PRINT_ONLY and not copy:
        model = load_deck(_starter_file("other"))
    else:
        shipped = _shipped_deck(game, also_known=[] if copy else [PRINT_ONLY])
        starter = _starter_file(shipped.game) if shipped.game and not copy else None
        model = load_deck(starter) if starter and starter.exists() else shipped
    is_file = Path(path).suffix and not os.path.isdir(path)  # noqa: PTH112 (pathlib raises on a long name)
    file = Path(path) if is_file else Path(path, DECK_FILE)
    content = content_for(renamed(nodes_of(model), file, title=title), file, overwrite)
    with writing(file.parent) as batch:
        batch.add(file, content)
        _add_shipped_files(batch, model, file.parent, overwrite)
    return file


def convert_deck(deck: Deck, path: Destination, *, overwrite: bool = False) -> list[Problem]:
    """Write a deck as XML or a spreadsheet, by the file's name. Returns warnings.

    A shipped deck's layouts and pictures are copied beside it.
    """
    file, place = Path(path), Place(str(path))
    if identity(file) == identity(Path(deck.origin.file)):
        raise UserError(Problem(_("this is the deck itself. Choose another name."), place))
    root = own_nodes_of(deck).copy(limits.DEPTH.most)
    old_folder = Path(deck.origin.file).parent
    if deck.origin.layout:
        root.attributes["layout"] = (named_from(file.parent, deck.origin.layout), root.place)
    with reading_deck(deck), writing(file.parent) as batch:
        needed = [each for each in own_files(deck) if identity(each) != identity(Path(deck.origin.file))]
        for name, picture in _unpasted(root, f"{file.stem}-pictures", old_folder).items():
            batch.add(ChosenPath(file.parent / name), picture.read())
        batch.add(file, content_for(root, file, overwrite))
        copied = _add_shipped_files(batch, deck, file.parent, overwrite)
    has_moved = file.resolve().parent != Path(deck.origin.file).resolve().parent
    if has_moved and set(needed) - copied:
        message = _("its pictures and layouts are still beside the old deck. Copy them here too.")
        return [Problem(message, place, warning=True)]
    return []


def _add_shipped_files(batch: Batch, deck: Deck, folder: Path, overwrite: bool) -> set[Path]:
    """Have a batch copy a shipped deck's layouts and pictures into a folder, and return the originals.

    Only `overwrite` replaces a file that differs.
    """
    home = Path(deck.origin.file).resolve().parent
    if not home.is_relative_to(DECKS):
        return set()
    originals = {path for path in own_files(deck) if path.is_relative_to(home)}
    for original in sorted(originals):
        copy = folder / original.relative_to(home)
        content = read_bytes(original)
        if copy.is_file() and copy.stat().st_size == len(content) and copy.read_bytes() == content:
            continue
        check_is_new(copy, overwrite)
        batch.add(copy, content)
    return originals


def _unpasted(node: Node, folder: str, old_folder: Path) -> dict[str, PictureFile]:
    """Name a file in `folder` for each picture that is pasted in a workbook. Returns the pictures by those names."""
    pictures: dict[str, PictureFile] = {}
    for key, (value, place) in node.attributes.items():
        if is_pasted(value):
            picture = find_picture(value, old_folder)
            node.attributes[key] = (f"{folder}/{picture.pasted}", place)
            pictures[f"{folder}/{picture.pasted}"] = picture
    for child in node.children:
        pictures |= _unpasted(child, folder, old_folder)
    return pictures


def renamed(root: Node, file: Path, keep_name: bool = False, title: str = "") -> Node:
    """Name a deck after its file or its folder, so that its output does not replace that of its original."""
    stem = file.absolute().parent.name if file.stem == Path(DECK_FILE).stem else file.stem
    root.attributes["id"] = (slug(stem) or "my-deck", root.place)
    if not keep_name:
        words = " ".join(map(capitalised, stem.replace("_", " ").replace("-", " ").split()))
        name = text_node("name", title or words[:40] or "My Deck", root.place)
        root.content = [name, *(child for child in root.children if child.tag != "name")]
    return root


def _shipped_deck(game: str, also_known: Sequence[str]) -> Deck:
    """Find a shipped deck by its own name or its game's."""
    for name, file in shipped_decks().items():
        deck = load_deck(file)
        if game.lower() in (name, deck.game):
            return deck
    message = capitalised(_('there is no game "{name}".').format(name=game))
    raise UserError(message + expected_words(game, [*shipped_decks(), *also_known, *written_models()]))


def _starter_file(folder: str) -> Path:
    """Where a game keeps its small deck for beginners. A game whose own deck is small needs none."""
    return TEMPLATES / folder / "starter.xml"
