"""What a spreadsheet's file offers, in any format, for its cells to be changed."""

from collections.abc import Mapping, Sequence
from copy import copy
from io import BytesIO
from typing import NamedTuple, Protocol
from zipfile import ZipFile


class CellAddress(NamedTuple):
    """One cell of a file."""

    sheet: str  # Empty in a CSV file.
    line: int  # From 1.
    column: int  # From 0.
    inserted: int = 0  # In a CSV file: which of the new rows that go in under that line, from 1.


class CellValue(NamedTuple):
    """A cell's whole content, in place of whatever it had."""

    shown: str
    number: float | None = None  # What a workbook stores, if that is a number.


NewContent = Sequence[str] | CellValue  # New texts for the runs that a cell has, or else a new value.


class CellFile(Protocol):
    """A spreadsheet's file."""

    formulas: Mapping[CellAddress, str]  # Each in Excel's notation for cells and sheets.

    def runs_at(self, address: CellAddress) -> list[str]:
        """The runs of a cell that holds text. There are none if it is blank, or stores a number."""

    def number_at(self, address: CellAddress) -> float | None:
        """The number that a cell stores, if it does."""

    def patched(self, cells: Mapping[CellAddress, NewContent]) -> bytes:
        """The file's bytes with new content for some cells."""


def figure_of(number: float) -> str:
    """A number as a workbook's XML has it."""
    return f"{number:.12g}"


def with_parts(archive: ZipFile, parts: Mapping[str, str]) -> bytes:
    """A workbook with new text for some of its parts. The others keep their bytes, and all keep their order."""
    content = BytesIO()
    with ZipFile(content, "w") as changed:
        changed.comment = archive.comment
        for part in archive.infolist():
            own = parts[part.filename].encode() if part.filename in parts else archive.read(part)
            changed.writestr(copy(part), own)  # Writing changes the entry, which the old archive still needs.
    return content.getvalue()
