"""The zip file that a workbook is: its XML parts, the links between them, and its pictures."""

import posixpath
from collections.abc import Iterator
from pathlib import PurePath
from typing import NamedTuple
from zipfile import ZipFile

from lxml import etree

from referee.cdl.xml import parse_tree
from referee.pictures import is_picture_file, pasted_name


class Link(NamedTuple):
    """A reference from one part of a workbook to another."""

    kind: str  # The last word of its type, such as "drawing".
    part: str


class Package:
    """A workbook's zip archive, whose parts are named by their paths."""

    def __init__(self, archive: ZipFile, file: str) -> None:
        self.archive, self.file = archive, file

    def has(self, part: str) -> bool:
        return part in self.archive.NameToInfo

    def tree(self, part: str) -> etree._Element:
        return parse_tree(self.archive.read(part).decode("utf-8-sig"), self.file)

    def elements(self, part: str, tag: str) -> Iterator[etree._Element]:
        """The elements of a name in any namespace. There are none if the part is missing."""
        return self.tree(part).iter(f"{{*}}{tag}") if self.has(part) else iter(())

    def links(self, part: str) -> dict[str, Link]:
        """The parts that an XLSX part refers to, by the id that it uses."""
        folder, name = posixpath.split(part)
        return {
            link.get("Id", ""): Link(
                link.get("Type", "").rpartition("/")[2],
                posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/"),
            )
            for link in self.elements(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship")
        }

    def picture(self, part: str) -> str:
        """The name by which a deck knows a picture in here. Empty if it is missing, or of a kind that cannot print."""
        if not (self.has(part) and is_picture_file(part)):
            return ""
        return pasted_name(PurePath(self.file).name, self.archive.getinfo(part))


def attribute(element: etree._Element, name: str) -> str:
    """An attribute's value, in whichever namespace it is."""
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), "")
