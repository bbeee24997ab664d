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

SUFFIXES = (".xml", *files.SUFFIXES)


def content_for(root: Node, path: Path, overwrite: bool) -> bytes:
    """A valid deck in the format that the path's suffix names. Only `overwrite` allows a path that exists."""
    if (suffix := path.suffix.lower()) not in SUFFIXES:
        message = _("nothing was written under this name. Give one that ends in {suffix}.")
        raise UserError(Problem(message.format(suffix=one_of(SUFFIXES)), Place(str(path))))
    check_is_new(path, overwrite)
    game = root.get("game")
    grammar = GAMES[game.lower() if game else None].grammar
    return as_xml(root).encode() if suffix == ".xml" else spreadsheet_bytes(tables(root, grammar), suffix)


def check_is_new(path: Path, overwrite: bool) -> None:
    """Raise UserError if a file exists, unless `overwrite` allows that."""
    if os.path.lexists(path) and not overwrite:
        raise UserError(Problem(_("this file already exists. Choose another name, or give --force."), Place(str(path))))
