"""Edits in a deck's spreadsheet, whatever its format."""

from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO
from itertools import chain
from math import isclose
from pathlib import Path
from zipfile import ZipFile

from referee.cdl.numbers.edits import CannotChange, NumberEdit, not_plain
from referee.cdl.numbers.finding import RULES
from referee.cdl.numbers.patching.cells import CellAddress, CellFile, CellValue, NewContent
from referee.cdl.numbers.patching.delimited import DelimitedFile
from referee.cdl.numbers.patching.locating import CellFinder
from referee.cdl.numbers.patching.settings import setting_cells
from referee.cdl.numbers.patching.text_file import TextFile
from referee.cdl.options import ReadOptions
from referee.cdl.sheets.cells.files import read_sheets
from referee.cdl.sheets.cells.packages import Package
from referee.cdl.sheets.cells.sheet import Sheet
from referee.cdl.sources import size_limit
from referee.core.decks import Deck
from referee.core.errors import Report
from referee.core.text import _
from referee.decoding import encoding_of
from referee.files import read_bytes
from referee.games import game_of

_PERCENT = 100


class Spreadsheet:
    """One of a deck's spreadsheets. Its methods raise CannotChange for a number that it cannot take."""

    def __init__(self, deck: Deck, path: Path) -> None:
        self.path = path
        self.options: ReadOptions = deck.origin.options or ReadOptions()
        self.grammar = game_of(deck).grammar
        self.content = read_bytes(path, size_limit(path))
        sheets = read_sheets(self.content, str(path), self.options, Report())
        self.finder = CellFinder(sheets, deck.origin.nodes, self.grammar, self.options.as_typed)
        self.file = self._opened(sheets)

    def patched(self, edits: Sequence[NumberEdit], house_rules: Mapping[str, str]) -> bytes:
        """The file's bytes with some edits and house rules."""
        return self.file.patched(self.new_cells(edits, house_rules))

    def new_cells(self, edits: Sequence[NumberEdit], house_rules: Mapping[str, str]) -> dict[CellAddress, NewContent]:
        """The new content of each cell that some edits and house rules change."""
        cells: dict[CellAddress, NewContent] = {}
        for address, edit in chain.from_iterable(map(self.finder.locate, edits)):
            self._refuse_formulas([address])
            earlier = cells.get(address)
            runs = self.file.runs_at(address) if earlier is None or isinstance(earlier, CellValue) else earlier
            cells[address] = edit.applied_to(runs) if "".join(runs).strip() else self._value_for(address, edit)
        if house_rules:
            rules = next(tag for tag in self.grammar.children if tag.name == RULES)
            settings = setting_cells(self.finder.sheets.values(), rules, house_rules)
            self._refuse_formulas(settings)
            cells |= settings
        return cells

    def _opened(self, sheets: Sequence[Sheet]) -> CellFile:
        if sheets[0].separator:
            return DelimitedFile(TextFile(self.content, self.options.encoding or encoding_of(self.content)), sheets[0])
        package = Package(ZipFile(BytesIO(self.content)), str(self.path))
        if package.has("content.xml"):
            from referee.cdl.numbers.patching.ods import OdsFile

            return OdsFile(package, self.options.as_typed)
        from referee.cdl.numbers.patching.xlsx import XlsxFile  # Slow to import.

        return XlsxFile(package, self.options.as_typed)

    def _refuse_formulas(self, addresses: Iterable[CellAddress]) -> None:
        if any(address in self.file.formulas for address in addresses):
            raise CannotChange(_("a formula gives it. Type the number in place of the formula."))

    def _value_for(self, address: CellAddress, edit: NumberEdit) -> CellValue:
        """The new value of a cell that is blank or stores a number, which may be shown as a percentage."""
        cell, stored = self.finder.cell_at(address), self.file.number_at(address)
        if edit.nouns is not None or (stored is None and cell.text):
            raise not_plain()
        shown = "".join(edit.applied_to([cell.text])) if edit.is_in(cell.text) else str(edit.new)
        is_percentage = "%" in cell.text and stored is not None and isclose(stored * _PERCENT, edit.old, abs_tol=0.5)
        return CellValue(shown, edit.new / _PERCENT if is_percentage else edit.new)
