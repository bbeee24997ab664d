"""A spreadsheet or a folder of pictures, through all the steps, as the nodes of a deck."""

from collections.abc import Callable
from pathlib import Path

from referee.cdl.list_settings import ListSettings, settings_file, settings_of
from referee.cdl.options import ReadOptions
from referee.cdl.sheets.cells.files import read_sheets
from referee.cdl.sheets.finding_pictures import PictureFinder
from referee.cdl.sheets.lists.deck import list_deck
from referee.cdl.sheets.summary import Summary
from referee.cdl.sheets.whole.tables import is_whole_deck
from referee.core import limits
from referee.core.decks import Node, Tag
from referee.core.errors import Place, Report
from referee.core.text import _


def read_spreadsheet(
    content: bytes, path: Path, options: ReadOptions, grammar_of: Callable[[Node], Tag], report: Report
) -> tuple[Node, Summary]:
    """Read a spreadsheet into a deck's nodes, with a summary of what was guessed and left out."""
    sheets = read_sheets(content, str(path), options, report)
    summary = Summary()
    pictures = PictureFinder(path.parent)
    if is_whole_deck(sheets):
        from referee.cdl.sheets.whole.reading import whole_deck

        options.refuse_list_options(str(path))
        deck = whole_deck(sheets, options, grammar_of, summary, report)
    else:
        settings = settings_of(path)
        deck = list_deck(sheets, options, settings, pictures, summary, report)
        settings.restyle(deck, settings_file(path))
        if settings != ListSettings():
            summary.say(_("It is read with the settings in {file}.").format(file=settings_file(path).name))
    limits.ENTRIES.check(len(deck.content), Place(str(path)))
    pictures.resolve_names(deck, summary, report)
    return deck, summary
