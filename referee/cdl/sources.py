"""A deck's file as nodes, whether it is XML, a plain list of cards or a whole deck in a spreadsheet."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from referee.cdl.encoding import decode
from referee.cdl.options import ReadOptions
from referee.cdl.writing import as_xml
from referee.cdl.xml import Node, parse
from referee.core import limits
from referee.core.errors import Place, Problem, Report, UserError
from referee.core.grammar import Tag
from referee.core.words import _
from referee.files import read_bytes

_BEFORE_XML = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"  # Byte order marks, the other halves of UTF-16, and space.
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_SHEETS = (".csv", ".tsv", ".tab", *_WORKBOOKS)


class Source(NamedTuple):
    root: Node
    xml: str  # What a save holds.
    notes: tuple[str, ...] = ()  # What was guessed.


def read_source(path: Path, options: ReadOptions, grammar_of: Callable[[Node], Tag], report: Report) -> Source:
    file, suffix = str(path), path.suffix.lower()
    content = read_bytes(path, size_limit(path))
    if suffix == ".xml" or (suffix not in _SHEETS and content.lstrip(_BEFORE_XML)[:1] in (b"<", b"")):
        _refuse_list_options(options, file)
        text = decode(content, file, report, options.encoding)
        return Source(parse(text, file), text)
    if suffix in (".toml", ".json", ".pdf"):
        raise UserError(
            Problem(_("this is not a list of cards. Give a deck, or a CSV, TSV, XLSX or ODS file."), Place(file))
        )
    # These are imported only for a spreadsheet.
    from referee.cdl.sheets import card_list, deck_reading, files, listing

    grids, notes = files.read_grids(content, file, options, report), list[str]()
    if not any(grid.rows for grid in grids):
        raise UserError(Problem(_("the file is empty. Check that it was saved."), Place(file)))
    if deck_reading.is_whole_deck(grids):
        _refuse_list_options(options, file)
        root = deck_reading.whole_deck(grids, grammar_of, report, notes.append)
    else:
        found = listing.find_listing(grids, options, report, notes.append)
        sheet = listing.sheet_id(grids, found.grid) if options.sheet else ""
        root = card_list.card_list(found, sheet, options, notes.append)
    limits.ENTRIES.check(len(root.content), Place(file))
    return Source(root, as_xml(root), tuple(notes))


def size_limit(path: Path) -> limits.Limit:
    return limits.BINARY_FILE if path.suffix.lower() in _WORKBOOKS else limits.TEXT_FILE


def _refuse_list_options(options: ReadOptions, file: str) -> None:
    if options.is_for_a_list:
        message = _("--sheet, --header, --column and --skip are for a plain list of cards, and this is a whole deck.")
        raise UserError(Problem(message, Place(file)))
