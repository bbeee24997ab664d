"""A new deck, or an old one in another form."""

import os
from pathlib import Path

from pnp.layouts.pictures import files_of
from pnp.sheets.output import Destination
from referee.cdl.converting import write_nodes
from referee.cdl.loader import load_deck, nodes_of
from referee.cdl.sheets.cells import plain_node
from referee.cdl.sheets.grid import slug
from referee.cdl.xml import Node
from referee.core.deck import Deck
from referee.core.errors import Place, Problem, UserError
from referee.core.spelling import advice
from referee.core.words import _, capitalised
from referee.files import DECK_FILE, TEMPLATES, shipped_decks
from referee.games import GAMES

PRINT_ONLY = "print"


def new_deck(game: str, path: Destination, *, copy: bool = False, overwrite: bool = False) -> Path:
    """A small deck for a shipped deck's game, or with `copy` that whole deck. `path` is a file, or a folder for one."""
    shipped = {name: load_deck(file) for name, file in shipped_decks().items()} if game.lower() != PRINT_ONLY else {}
    model = next((deck for name, deck in shipped.items() if game.lower() in (name, deck.game)), None)
    if model is None and (copy or game.lower() != PRINT_ONLY):
        known = [*shipped_decks(), *[PRINT_ONLY] * (not copy)]
        raise UserError(capitalised(_('there is no game "{name}".').format(name=game)) + advice(game, known))
    starter = TEMPLATES / ((model and model.game) or "other") / "starter.xml"
    file = Path(path) if Path(path).suffix and not os.path.isdir(path) else Path(path, DECK_FILE)  # noqa: PTH112
    write_nodes(renamed(nodes_of(model if copy and model else load_deck(starter)), file), file, overwrite)
    return file


def convert_deck(deck: Deck, path: Destination, *, overwrite: bool = False) -> list[Problem]:
    """Returns warnings."""
    if os.path.realpath(path) == os.path.realpath(deck.origin.file):
        raise UserError(Problem(_("this is the deck itself. Choose another name."), Place(str(path))))
    root = nodes_of(deck)
    if deck.origin.layout:
        root.attributes["layout"] = (
            Path(os.path.relpath(deck.origin.layout, Path(path).parent)).as_posix(),
            root.place,
        )
    write_nodes(root, Path(path), overwrite)
    uses_files = any(
        files_of(face) for design in GAMES[deck.game].designs(deck) for face in (design.front, design.back)
    )
    if uses_files and Path(path).resolve().parent != Path(deck.origin.file).resolve().parent:
        return [
            Problem(
                _("its pictures and layouts are still beside the old deck. Copy them here too."),
                Place(str(path)),
                warning=True,
            )
        ]
    return []


def renamed(root: Node, file: Path, keep_name: bool = False) -> Node:
    """After its file or its folder, so that its output does not replace that of the deck which it came from."""
    stem = file.absolute().parent.name if file.stem == Path(DECK_FILE).stem else file.stem
    words = " ".join(map(capitalised, stem.replace("_", " ").replace("-", " ").split()))
    root.attributes["id"] = (slug(stem) or "my-deck", root.place)
    if keep_name:
        return root
    root.content = [
        plain_node("name", words[:40] or "My Deck", root.place),
        *(child for child in root.children if child.tag != "name"),
    ]
    return root
