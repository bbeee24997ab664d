"""The pictures that are pasted in the cells of an Excel workbook, or over them."""

from collections.abc import Iterator, Mapping

from lxml import etree

from referee.cdl.sheets.cells.packages import Package, attribute

_METADATA, _RICH_DATA = "xl/metadata.xml", "xl/richData/"
_PICTURE_KEY = "_rvRel:LocalImageIdentifier"
_DEFAULT_HEIGHT = 15  # Of a row, in points.
_UNITS_IN_A_POINT = 12700


def pictures_over_cells(package: Package, sheet: str, heights: Mapping[int, float]) -> Iterator[tuple[int, int, str]]:
    """The line, column and name of each picture that floats over a sheet. An unusable one has no name."""
    for drawing in (link.part for link in package.links(sheet).values() if link.kind == "drawing"):
        links = package.links(drawing)
        for anchor in package.tree(drawing) if package.has(drawing) else ():
            for image in anchor.iterfind(".//{*}pic//{*}blip"):
                link, corner = links.get(attribute(image, "embed")), anchor.find("{*}from")
                if link is None or corner is None:
                    yield 0, 0, ""
                else:
                    yield _line(anchor, corner, heights), _number(corner, "col"), package.picture(link.part)


def pictures_in_cells(package: Package) -> dict[int, str]:
    """The names of the pictures that Place in Cell made, by the number that their cells give.

    That number leads through three lists: of metadata, of rich values, and of links to files.
    """
    links = package.links(_RICH_DATA + "richValueRel.xml")
    files = [links[attribute(each, "id")].part for each in package.elements(_RICH_DATA + "richValueRel.xml", "rel")]
    if not files:
        return {}
    structures = [
        [key.get("n") for key in each] for each in package.elements(_RICH_DATA + "rdrichvaluestructure.xml", "s")
    ]
    pictures = []
    for value in package.elements(_RICH_DATA + "rdrichvalue.xml", "rv"):
        parts = dict(zip(structures[int(value.get("s", 0))], value.iterfind("{*}v"), strict=False))
        pictures.append(package.picture(files[int(parts[_PICTURE_KEY].text or 0)]) if _PICTURE_KEY in parts else "")
    values = [int(each.get("i", 0)) for each in package.elements(_METADATA, "rvb")]
    blocks = package.tree(_METADATA).iterfind("{*}valueMetadata/{*}bk/{*}rc")
    return {number: pictures[values[int(block.get("v", 0))]] for number, block in enumerate(blocks, 1)}


def _line(anchor: etree._Element, corner: etree._Element, heights: Mapping[int, float]) -> int:
    """The line in which a picture starts, or the next if it only overlaps the foot of that one."""
    line = _number(corner, "row") + 1
    space_below = heights.get(line, _DEFAULT_HEIGHT) * _UNITS_IN_A_POINT - _number(corner, "rowOff")
    end = anchor.find("{*}to")
    ends_in_it = end is not None and _number(end, "row") + 1 == line
    return line + 1 if space_below < _number(corner, "rowOff") and not ends_in_it else line


def _number(corner: etree._Element, name: str) -> int:
    return int(corner.findtext(f"{{*}}{name}") or 0)
