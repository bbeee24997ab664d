"""Finding the cells of a spreadsheet in which a node's numbers are written."""

import re
from collections.abc import Iterator, Sequence

from referee.cdl.numbers.edits import CannotChange, NumberEdit, not_plain
from referee.cdl.numbers.node_text import language_of, text_in
from referee.cdl.numbers.number import node_at
from referee.cdl.numbers.patching.cells import CellAddress
from referee.cdl.sheets.cells.sheet import Cell, Sheet
from referee.cdl.sheets.whole.columns import Heading
from referee.cdl.sheets.whole.tables import header_above, is_whole_deck
from referee.core.decks import Node, Tag
from referee.core.text import _

Located = list[tuple[CellAddress, NumberEdit]]  # Each edit has its position in that cell.
_NO_LETTERS = re.compile(r"\{icon:[^{}\n]*\}|[\W_]")


class CellFinder:
    """Finds the cells of one file for the nodes of a deck."""

    def __init__(self, sheets: Sequence[Sheet], root: Node, grammar: Tag, as_typed: bool) -> None:
        self.sheets = {sheet.name: sheet for sheet in sheets}
        self.is_whole_deck = is_whole_deck(sheets)
        self._root, self._grammar, self._as_typed = root, grammar, as_typed

    def cell_at(self, address: CellAddress) -> Cell:
        cell = self.sheets[address.sheet].row_on(address.line).cell(address.column)
        return cell.with_struck_words() if self._as_typed else cell

    def locate(self, edit: NumberEdit) -> Located:
        """The cells to edit. There are several if a card's rows repeat the number. Raises CannotChange for none."""
        node = node_at(self._root, edit.path)
        if node.place.sheet not in self.sheets:
            raise not_plain()
        located = self._in_whole_deck(node, edit) if self.is_whole_deck else self._in_list(node, edit)
        return list({self._top_of(address): own for address, own in located}.items())

    def _top_of(self, address: CellAddress) -> CellAddress:
        """The cell that holds what a merged one shows."""
        while self.cell_at(address).is_from_above:
            address = address._replace(line=address.line - 1)
        return address

    def _among(self, addresses: Sequence[CellAddress], edit: NumberEdit) -> Located:
        """The one that has an edit's number, of some cells that are read one after another."""
        position = edit.position
        for address in addresses:
            cell = self.cell_at(address)
            count = edit.count_in(cell.figure or cell.text)
            if position < count:
                return [(address, edit._replace(position=position))]
            position -= count
        if not addresses or edit.nouns is not None:
            raise not_plain()
        return [(addresses[0], edit)]  # The number was left out.

    def _in_list(self, node: Node, edit: NumberEdit) -> Located:
        _value, place = node.attributes.get(edit.attribute, ("", node.place))
        if place.line is None or place.column_index is None:
            raise CannotChange(_('the list has no column of quantities. Add one, headed "Quantity".'))
        first = CellAddress(place.sheet or "", place.line, place.column_index)
        return self._among([first] if edit.nouns is None else list(self._cells_of_text(node, first)), edit)

    def _cells_of_text(self, text: Node, first: CellAddress) -> Iterator[CellAddress]:
        """Yield the cells that a list's text was joined from. It may go on in later columns and in the rows below."""
        sheet = self.sheets[first.sheet]
        cards = (card.place for card in self._root.children if card.place.file == sheet.file)
        later = (place.line for place in cards if place.sheet == sheet.name and (place.line or 0) > first.line)
        next_card = min(filter(None, later), default=sheet.rows[-1].line + 1)
        rows = [row for row in sheet.rows if first.line <= row.line < next_card]
        width = max((len(row.cells) for row in rows), default=0)
        unfound = _NO_LETTERS.sub("", text_in(text))
        for column in range(first.column, width):
            for row in rows:
                address = CellAddress(sheet.name, row.line, column)
                letters = _NO_LETTERS.sub("", self.cell_at(address).text)
                if letters and unfound.startswith(letters):
                    unfound = unfound.removeprefix(letters)
                    yield address

    def _in_whole_deck(self, node: Node, edit: NumberEdit) -> Located:
        """An entry may take several rows. Its number is in each that gives it, or else goes into the first."""
        holder = edit.path if edit.attribute else edit.path[:-1]
        rows = dict.fromkeys(_rows_of(node_at(self._root, holder)))
        by_row = [self._under_headings(sheet, line, node, edit) for sheet, line in rows]
        filled = [cells for cells in by_row if any(self.cell_at(address).is_filled for address in cells)]
        if not filled and not by_row[0]:
            raise CannotChange(_('its table has no column "{name}". Add one.').format(name=edit.attribute))
        return [found for cells in filled or by_row[:1] for found in self._among(cells, edit)]

    def _under_headings(self, sheet: str, line: int, node: Node, edit: NumberEdit) -> list[CellAddress]:
        """The cells of a row whose headings name an edit's attribute or text."""
        tags = self._tags_along(edit)
        header = header_above(self.sheets[sheet], line)
        if edit.attribute:
            columns = [column for column, each in enumerate(header) if _names_attribute(each, tags, edit.attribute)]
        else:
            columns = [column for column, each in enumerate(header) if _names_text(each, tags[0], node)]
        return [CellAddress(sheet, line, column) for column in columns]

    def _tags_along(self, edit: NumberEdit) -> list[Tag]:
        tags = [self._grammar]
        for depth in range(1, len(edit.path) + 1):
            name = node_at(self._root, edit.path[:depth]).tag
            tags.append(next(tag for tag in tags[-1].children if tag.name == name))
        return tags[1:]


def _rows_of(node: Node) -> Iterator[tuple[str, int]]:
    """Yield the sheet and the line of each row that adds to a node, its own first."""
    for place in (node.place, *(place for _value, place in node.attributes.values())):
        if place.line:
            yield place.sheet or "", place.line
    for child in node.children:
        yield from _rows_of(child)


def _names_attribute(heading: Heading, tags: Sequence[Tag], name: str) -> bool:
    """Whether a heading names an attribute of the last of some tags. An outer one has the first claim on it."""
    attribute = heading.attribute_in(tags[-1])
    return attribute is not None and attribute.name == name and not any(map(heading.attribute_in, tags[:-1]))


def _names_text(heading: Heading, entry: Tag, text: Node) -> bool:
    tag = heading.text_in(entry)
    if tag is None or tag.name != text.tag or heading.language != language_of(text):
        return False
    return heading.label_for(tag) == (text.get("name") or "")
