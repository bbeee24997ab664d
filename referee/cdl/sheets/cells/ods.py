"""OpenDocument spreadsheets, which keep each cell's text as it was shown."""

import re
from collections.abc import Iterator
from itertools import chain

from lxml import etree

from referee.cdl.sheets.cells.number_formats import shown_number
from referee.cdl.sheets.cells.packages import Package, attribute
from referee.cdl.sheets.cells.runs import Position, Style, TextRun, cell_of
from referee.cdl.sheets.cells.sheet import EMPTY, Cell, Merge, Sheet
from referee.core import limits

NAMESPACES = {
    name: f"urn:oasis:names:tc:opendocument:xmlns:{name}:1.0" for name in ("office", "table", "text", "manifest")
}
OFFICE, TABLE, TEXT, MANIFEST = (f"{{{space}}}" for space in NAMESPACES.values())
_KIND_OF_RESULT = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_SPACES = {f"{TEXT}s": " ", f"{TEXT}tab": " ", f"{TEXT}line-break": "\n"}
_HIDDEN = ("collapse", "filter")


class Styles:
    """A file's named styles, each of which builds on its parent."""

    def __init__(self, *trees: etree._Element) -> None:
        self._named = {attribute(each, "name"): each for tree in trees for each in tree.iter("{*}style")}
        self._known: dict[tuple[str, Style], Style] = {}

    def applied(self, name: str, style: Style) -> Style:
        """A style as the named one changes it."""
        if (name, style) not in self._known:
            self._known[name, style] = style  # In case it is its own ancestor.
            if (element := self._named.get(name)) is not None:
                inherited = self.applied(attribute(element, "parent-style-name"), style)
                self._known[name, style] = _changed(inherited, element.find("{*}text-properties"))
        return self._known[name, style]

    def hides_table(self, name: str) -> bool:
        found = self._named[name].find("{*}table-properties") if name in self._named else None
        return found is not None and attribute(found, "display") == "false"


def read(package: Package) -> list[Sheet]:
    """Read every sheet of an ODS file."""
    content = package.tree("content.xml")
    styles = styles_of(package, content)
    sheets: list[Sheet] = []
    for table in content.iter(f"{TABLE}table"):
        sheets.append(_sheet(table, styles, package))
        limits.CELLS.check(sum(sheet.cell_count for sheet in sheets), sheets[-1].place())
    return sheets


def styles_of(package: Package, content: etree._Element) -> Styles:
    """The styles of a file, given the tree of its content."""
    return Styles(*package.elements("styles.xml", "styles"), *content.iterfind("{*}automatic-styles"))


def _sheet(table: etree._Element, styles: Styles, package: Package) -> Sheet:
    is_hidden = styles.hides_table(table.get(f"{TABLE}style-name", ""))
    sheet = Sheet(package.file, table.get(f"{TABLE}name", ""), is_hidden=is_hidden)
    columns: list[etree._Element] = []
    for run in table.iter(f"{TABLE}table-column"):
        columns += [run] * min(_repeats(run, "columns"), limits.COLUMNS.most - len(columns))
    sheet.hidden_columns = {column for column, each in enumerate(columns) if each.get(f"{TABLE}visibility") in _HIDDEN}
    sheet.loose_pictures = len(table.findall(f"{TABLE}shapes/{{*}}frame"))
    usual_styles = {column: each.get(f"{TABLE}default-cell-style-name", "") for column, each in enumerate(columns)}
    line = 1
    merges: list[Merge] = []
    for row in table.iter(f"{TABLE}table-row"):
        cells: list[Cell] = []
        for column, source in _cells(row):
            style = styles.applied(source.get(f"{TABLE}style-name") or usual_styles.get(column, ""), Style())
            cell = _cell(source, style, styles, package)
            if not cell.is_blank:
                limits.COLUMNS.check(column + _repeats(source, "columns"), sheet.place(line))
                cells += [EMPTY] * (column - len(cells)) + [cell] * _repeats(source, "columns")
            across, down = (int(source.get(f"{TABLE}number-{axis}-spanned", 1)) for axis in ("columns", "rows"))
            if across * down > 1:
                merges.append(Merge(column, line, column + across - 1, line + down - 1))
        if cells:
            for copy in range(_repeats(row, "rows")):
                sheet.add(line + copy, cells, row.get(f"{TABLE}visibility") in _HIDDEN)
        line += _repeats(row, "rows")
    for merge in merges:
        sheet.merge(merge)
    return sheet


def _cells(row: etree._Element) -> Iterator[tuple[int, etree._Element]]:
    """A row's cells with their columns, except those that a merged cell covers."""
    column = 0
    for cell in row:
        if cell.tag == f"{TABLE}table-cell":
            yield column, cell
        column += _repeats(cell, "columns")


def _cell(source: etree._Element, style: Style, styles: Styles, package: Package) -> Cell:
    paragraphs = ([TextRun("\n", Style()), *_runs(each, style, styles)] for each in source.findall(f"{TEXT}p"))
    runs = list(chain.from_iterable(paragraphs))[1:]
    value = source.get(f"{OFFICE}value")
    cell = cell_of(runs if runs or value is None else [TextRun(value, style)])
    if value is not None and not cell.unstruck:
        cell = _with_figure(cell, float(value), source.get(f"{OFFICE}value-type") == "percentage")
    has_no_result = source.get(f"{TABLE}formula") and not (len(source) or source.get(f"{OFFICE}value-type"))
    image = source.find("{*}frame/{*}image")
    return cell._replace(
        is_broken=bool(cell.is_broken or has_no_result or source.get(_KIND_OF_RESULT) == "error"),
        picture="" if image is None else package.picture(attribute(image, "href")),
    )


def _with_figure(cell: Cell, value: float, is_percentage: bool) -> Cell:
    """A cell with its number, rounded as the text is, and with any sign that only its colour showed."""
    has_decimals = re.search(r"\d[.,/]\d", cell.text) or not re.search(r"\d", cell.text)
    figure = shown_number(value, ("General" if has_decimals else "0") + ("%" if is_percentage else "")).figure
    if re.fullmatch(r"-?\d+\.\d{12,}", cell.text):  # The file has more digits than any column shows.
        cell = Cell(shown_number(value, "General").text)
    if figure.startswith("-") and re.fullmatch(r"[\d.,\s%$€£]+", cell.text):
        cell = Cell(f"-{cell.text}")
    return cell._replace(figure=figure)


def _runs(element: etree._Element, style: Style, styles: Styles) -> Iterator[TextRun]:
    style = styles.applied(element.get(f"{TEXT}style-name", ""), style)
    yield TextRun(_SPACES.get(str(element.tag), element.text or ""), style)
    for child in element:
        yield from _runs(child, style, styles)
        yield TextRun(child.tail or "", style)


def _changed(style: Style, properties: etree._Element | None) -> Style:
    """A style with some text properties applied to it."""
    if properties is None:
        return style
    if weight := attribute(properties, "font-weight"):
        style = style._replace(bold=weight in ("bold", "600", "700", "800", "900"))
    if slant := attribute(properties, "font-style"):
        style = style._replace(italic=slant != "normal")
    if line := attribute(properties, "text-line-through-style") or attribute(properties, "text-line-through-type"):
        style = style._replace(struck=line != "none")
    if rise := attribute(properties, "text-position"):
        style = style._replace(position=_position(rise))
    return style


def _position(rise: str) -> Position:
    if rise.startswith(("sub", "-")):
        return "sub"
    return "" if rise.startswith("0") else "super"


def _repeats(element: etree._Element, axis: str) -> int:
    return int(element.get(f"{TABLE}number-{axis}-repeated", 1))
