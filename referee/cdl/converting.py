"""Writing a deck as XML or as a spreadsheet, by the file's name."""

import os
from pathlib import Path

from referee.cdl.sheets.cells import files
from referee.cdl.sheets.whole.files import spreadsheet_bytes
from referee.cdl.sheets.whole.writing import tables
from referee.cdl.writing import as_xml
from referee.core.decks import Node
from referee.core.errors import Place, Problem, UserError
from referee.core.text import _, one_of
from referee.games import GAMES
from referee.storage.guard import write_file

SUFFIXES = (".xml", *files.SUFFIXES)


def write_nodes(root: Node, path: Path, overwrite: bool = False) -> None:
    """Write a valid deck in the format that the path's suffix names. Only `overwrite` replaces a file."""
    write_file(path, content_for(root, path, overwrite))


def content_for(root: Node, path: Path, overwrite: bool) -> bytes:
    """The bytes that `write_nodes` would write, after the same checks."""
    if (suffix := path.suffix.lower()) not in SUFFIXES:
        message = _("nothing was written under this name. Give one that ends in {suffix}.")
        raise UserError(Problem(message.format(suffix=one_of(SUFFIXES)), Place(str(path))))
    if os.path.lexists(path) and not overwrite:
        raise UserError(Problem(_("this file already exists. Choose another name, or give --force."), Place(str(path))))
    game = root.get("game")
    grammar = GAMES[game.lower() if game else None].grammar
    return as_xml(root).encode() if suffix == ".xml" else spreadsheet_bytes(tables(root, grammar), suffix)
