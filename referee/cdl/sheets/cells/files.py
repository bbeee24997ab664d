"""Reading the sheets of any spreadsheet, whose kind is told by its content."""

import re
from io import BytesIO
from pathlib import PurePath
from zipfile import ZipFile

from referee.cdl.options import ReadOptions
from referee.cdl.sheets.cells import delimited
from referee.cdl.sheets.cells.packages import Package
from referee.cdl.sheets.cells.sheet import Sheet
from referee.core import limits
from referee.core.errors import Place, Problem, Report, UserError
from referee.core.text import _
from referee.decoding import decode

SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods")
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_SUFFIXES = {
    ".json": "JSON",
    ".jsonl": "JSON",
    ".yml": "YAML",
    ".yaml": "YAML",
    ".toml": "TOML",
    ".pdf": "PDF",
    ".rtf": "RTF",
    ".doc": "Word",
    ".docx": "Word",
    ".odt": "OpenDocument Text",
    ".numbers": "Numbers",
}
_OTHER_STARTS = {
    "JSON": re.compile(r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:|\s*\[\s*"[^"\n]*"\s*,'),
    "YAML": re.compile(r"(---\n)?([\w-]+:\n)? *- [\w-]+: .*\n +[\w-]+:"),
    "HTML": re.compile(r"\s*<(!doctype html|html|table)\b", re.IGNORECASE),
}


def read_sheets(content: bytes, file: str, options: ReadOptions, report: Report) -> list[Sheet]:
    """A file's sheets, of which at least one has something in it. Raises UserError if it is no spreadsheet."""
    if other := _OTHER_SUFFIXES.get(PurePath(file).suffix.lower()):
        raise _other_format(other, file)
    if content.startswith(_OLD_OFFICE):
        message = _("this is an old .xls file, or it has a password. Save it as .xlsx, with none.")
        raise UserError(Problem(message, Place(file)))
    sheets = _workbook(content, file) if content.startswith(_ZIP) else [_text_file(content, file, options, report)]
    if not any(sheet.rows for sheet in sheets):
        raise UserError(Problem(_("the file is empty. Check that it was saved."), Place(file)))
    return sheets


def _text_file(content: bytes, file: str, options: ReadOptions, report: Report) -> Sheet:
    limits.TEXT_FILE.check(len(content), Place(file))
    text = decode(content, file, report, options.encoding)
    if text.count("\0") > len(text) / 20:
        message = _("this is not a list of cards. Give a deck, or a CSV, TSV, XLSX or ODS file.")
        raise UserError(Problem(message, Place(file)))
    if other := next((name for name, start in _OTHER_STARTS.items() if start.match(text)), None):
        raise _other_format(other, file)
    return delimited.read(text, file, options.separator)


def _other_format(name: str, file: str) -> UserError:
    message = _(
        "this is a {format} file, and not a list of cards that can be read. Save the cards as CSV, XLSX or ODS."
    )
    return UserError(Problem(message.format(format=name), Place(file)))


def _workbook(content: bytes, file: str) -> list[Sheet]:
    try:
        with ZipFile(BytesIO(content)) as archive:
            parts = [part for part in archive.infolist() if not part.filename.startswith(("xl/media/", "Pictures/"))]
            limits.UNPACKED.check(sum(part.file_size for part in parts), Place(file))
            # Counted before any is parsed, which takes far longer. A cell has up to five tags.
            limits.CELLS.check(sum(archive.read(part).count(b"<") for part in parts) // 5, Place(file))
            package = Package(archive, file)
            if package.has("content.xml"):
                from referee.cdl.sheets.cells import ods

                return ods.read(package)
            from referee.cdl.sheets.cells import xlsx  # Slow to import.

            return xlsx.read(content, package)
    except UserError:
        raise
    except Exception as error:  # The readers raise whatever the damage leads to.
        message = _("this cannot be read as a workbook. Save it again as XLSX, ODS or CSV.")
        raise UserError(Problem(message, Place(file))) from error
