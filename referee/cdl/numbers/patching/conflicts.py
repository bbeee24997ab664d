"""Numbers of a spreadsheet that could each be written, but would then change something else."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from referee.cdl.numbers.edits import CannotChange, NumberEdit
from referee.cdl.numbers.number import NodePath
from referee.cdl.numbers.patching.cells import CellAddress
from referee.cdl.numbers.patching.spreadsheet import Spreadsheet
from referee.cdl.sheets.reading import read_spreadsheet
from referee.core.errors import Report, UserError
from referee.core.text import _


def conflicts_in(
    sheet: Spreadsheet, edits: Mapping[str, NumberEdit], settings: Mapping[str, Sequence[CellAddress]]
) -> Iterator[tuple[str, str]]:
    """Yield the key of each number that cannot be changed alone, with the reason.

    `edits` has a trial edit for each card's number in the file, and `settings` the cells of each house rule.
    """
    cells: dict[str, Sequence[CellAddress]] = {}
    for key, edit in edits.items():
        with suppress(CannotChange):
            cells[key] = [address for address, _edit in sheet.finder.locate(edit)]
    yield from _shared(cells, edits)
    yield from _read_by_formulas(sheet, {**cells, **settings})
    if not sheet.finder.is_whole_deck:
        yield from _deciding_how_it_is_read(sheet, cells, edits)


def _shared(cells: Mapping[str, Sequence[CellAddress]], edits: Mapping[str, NumberEdit]) -> Iterator[tuple[str, str]]:
    users: dict[CellAddress, set[NodePath]] = {}
    for key, addresses in cells.items():
        for address in addresses:
            users.setdefault(address, set()).add(edits[key].path)
    for key, addresses in cells.items():
        if any(len(users[address]) > 1 for address in addresses):
            yield key, _("its cell is merged, and is shared with another row. Give each row a cell of its own.")


def _read_by_formulas(sheet: Spreadsheet, cells: Mapping[str, Sequence[CellAddress]]) -> Iterator[tuple[str, str]]:
    if not sheet.file.formulas:
        return
    from referee.cdl.numbers.patching.formulas import areas_read  # Slow to import.

    areas = areas_read((address for addresses in cells.values() for address in addresses), sheet.file.formulas)
    for key, addresses in cells.items():
        if any(area.holds(address) for address in addresses for area in areas):
            yield key, _("another of the deck's numbers is worked out from it. Type that one in place of its formula.")


def _deciding_how_it_is_read(
    sheet: Spreadsheet, cells: Mapping[str, Sequence[CellAddress]], edits: Mapping[str, NumberEdit]
) -> Iterator[tuple[str, str]]:
    """A row may be known for a total only because it adds a column up, so one change is tried in each column."""
    by_column: dict[tuple[str, int], list[str]] = {}
    for key, [address] in cells.items():
        if edits[key].nouns is None:
            by_column.setdefault((address.sheet, address.column), []).append(key)
    entries = _entries_in(sheet, sheet.content) if by_column else 0
    message = _('a row that adds its column up would then be read as a card. Call that row "Total", or delete it.')
    for keys in by_column.values():
        for key in keys:
            with suppress(CannotChange):
                if _entries_in(sheet, sheet.patched([edits[key]], {})) != entries:
                    yield from ((each, message) for each in keys)
                break


def _entries_in(sheet: Spreadsheet, content: bytes) -> int | None:
    """How many entries a list would have with some other content. None if it could not be read."""
    with suppress(UserError):
        root, _summary = read_spreadsheet(content, sheet.path, sheet.options, lambda root: sheet.grammar, Report())
        return len(root.children)
    return None
