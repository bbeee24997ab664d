"""OpenDocument spreadsheets, which keep each cell's text as it was shown."""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree
from lxml.builder import ElementMaker

from referee.cdl.sheets.grid import Grid, letter
from referee.cdl.xml import parse_tree
from referee.core import limits
from referee.core.words import _

MIMETYPE = "application/vnd.oasis.opendocument.spreadsheet"
_SPACES = {
    name: f"urn:oasis:names:tc:opendocument:xmlns:{name}:1.0" for name in ("office", "table", "text", "manifest")
}
_OFFICE, _TABLE, _TEXT, _MANIFEST = (f"{{{space}}}" for space in _SPACES.values())
_ERROR = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


def read(archive: ZipFile, file: str) -> list[Grid]:
    grids = []
    for table in parse_tree(archive.read("content.xml").decode(), file).iter(f"{_TABLE}table"):
        grids.append(grid := Grid(file, table.get(f"{_TABLE}name", "")))
        line, merges = 1, list[tuple[int, int, int]]()
        for row in table.iter(f"{_TABLE}table-row"):
            cells, repeats = _cells(row, grid, line), int(row.get(f"{_TABLE}number-rows-repeated", "1"))
            for copy in range(repeats if cells else 0):
                grid.add(line + copy, cells)
            merges += _merges(row, line)
            grid.hidden_lines |= {line} if row.get(f"{_TABLE}visibility") in ("collapse", "filter") else set()
            line += repeats
        grid.merge_down(merges)
        limits.CELLS.check(sum(each.cells for each in grids), grid.place())
    return grids


def _cells(row: etree._Element, grid: Grid, line: int) -> list[str]:
    cells, gap = list[str](), 0
    for cell in row:
        text = "\n".join("".join(_words(paragraph)) for paragraph in cell.findall(f"{_TEXT}p"))
        text, repeats = text or cell.get(f"{_OFFICE}value", ""), int(cell.get(f"{_TABLE}number-columns-repeated", "1"))
        name = f"{letter(len(cells) + gap)}{line}"
        if cell.get(_ERROR) == "error":
            grid.faults.append((line, _("cell {cell} shows {error}. Mend its formula.").format(cell=name, error=text)))
        elif cell.get(f"{_TABLE}formula") and not len(cell) and not text and not cell.get(f"{_OFFICE}value-type"):
            message = _("cell {cell} has a formula with no result. Open the file in a spreadsheet program and save it.")
            grid.faults.append((line, message.format(cell=name)))
        if text:
            limits.COLUMNS.check(len(cells) + gap + repeats, grid.place(line))
            cells += [""] * gap + [text] * repeats
        gap = 0 if text else gap + repeats
    return cells


def _merges(row: etree._Element, line: int) -> Iterator[tuple[int, int, int]]:
    column = 0
    for cell in row:
        if (rows := int(cell.get(f"{_TABLE}number-rows-spanned", "1"))) > 1:
            yield column, line, line + rows - 1
        column += int(cell.get(f"{_TABLE}number-columns-repeated", "1"))


def _words(element: etree._Element) -> Iterator[str]:
    yield {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}.get(str(element.tag), element.text or "")
    for child in element:
        yield from (*_words(child), child.tail or "")


def written(grids: Iterable[Grid]) -> bytes:
    office, table, text, manifest = (ElementMaker(namespace=space, nsmap=_SPACES) for space in _SPACES.values())

    def cell(value: str) -> etree._Element:
        is_number = re.fullmatch(r"0|-?[1-9]\d{0,9}", value)
        kind = (
            {f"{_OFFICE}value-type": "float", f"{_OFFICE}value": value}
            if is_number
            else {f"{_OFFICE}value-type": "string"}
        )
        return table("table-cell", kind, *map(text.p, value.split("\n"))) if value else table("table-cell")

    def sheet(grid: Grid) -> etree._Element:
        columns = table("table-column", {f"{_TABLE}number-columns-repeated": str(len(grid.rows[0].cells))})
        rows = (table("table-row", *map(cell, row.cells)) for row in grid.rows)
        return table.table({f"{_TABLE}name": grid.name}, columns, *rows)

    def entry(path: str, kind: str) -> etree._Element:
        return manifest("file-entry", {f"{_MANIFEST}full-path": path, f"{_MANIFEST}media-type": kind})

    parts = {
        "content.xml": office(
            "document-content", {f"{_OFFICE}version": "1.2"}, office.body(office.spreadsheet(*map(sheet, grids)))
        ),
        "META-INF/manifest.xml": manifest.manifest(
            {f"{_MANIFEST}version": "1.2"}, entry("/", MIMETYPE), entry("content.xml", "text/xml")
        ),
    }
    with ZipFile(content := BytesIO(), "w") as archive:
        archive.writestr("mimetype", MIMETYPE)  # First, and not compressed.
        for name, part in parts.items():
            archive.writestr(name, etree.tostring(part, xml_declaration=True, encoding="UTF-8"), ZIP_DEFLATED)
    return content.getvalue()
