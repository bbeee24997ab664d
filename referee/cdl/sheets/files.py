"""Reading any spreadsheet by its content, and writing one by its name."""

from collections.abc import Sequence
from io import BytesIO
from zipfile import ZipFile

from referee.cdl.options import ReadOptions
from referee.cdl.sheets import delimited
from referee.cdl.sheets.charsets import decoded
from referee.cdl.sheets.grid import Grid
from referee.core import limits
from referee.core.errors import Place, Problem, Report, UserError
from referee.core.words import _

SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods")
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_grids(content: bytes, file: str, options: ReadOptions, report: Report) -> list[Grid]:
    if content.startswith(_OLD_OFFICE):
        message = _("this is an old .xls file, or it has a password. Save it as .xlsx, with none.")
        raise UserError(Problem(message, Place(file)))
    if content.startswith(_ZIP):
        return _workbook(content, file, report)
    limits.TEXT_FILE.check(len(content), Place(file))
    text, guess = decoded(content, file, options.encoding)
    if guess:
        message = _("this is not UTF-8, so it was read as {name}. If accents look wrong, give --encoding.")
        report.warn(Place(file), message.format(name=guess.replace("cp125", "Windows-125")))
    return [delimited.read(text, file, options.separator)]


def written(grids: Sequence[Grid], suffix: str) -> bytes:
    if suffix == ".xlsx":
        from referee.cdl.sheets import xlsx  # Slow to import.

        return xlsx.written(grids)
    if suffix == ".ods":
        from referee.cdl.sheets import ods

        return ods.written(grids)
    # The cards go last, since people add one at the foot of the file.
    return delimited.written([grids[0], *reversed(grids[1:])], "\t" if suffix == ".tsv" else ",")


def _workbook(content: bytes, file: str, report: Report) -> list[Grid]:
    try:
        with ZipFile(BytesIO(content)) as archive:
            names = archive.namelist()
            parts = [part for part in archive.infolist() if not _is_picture(part.filename)]
            limits.UNPACKED.check(sum(part.file_size for part in parts), Place(file))
            # Counted before any is parsed, which takes far longer. A cell has up to five tags.
            limits.CELLS.check(sum(archive.read(part).count(b"<") for part in parts) // 5, Place(file))
            if any(map(_is_picture, names)):
                message = _(
                    "the pictures inside it are not used. Save them as files, and name those in a column called art."
                )
                report.warn(Place(file), message)
            if "content.xml" in names:
                from referee.cdl.sheets import ods

                return ods.read(archive, file)
        from referee.cdl.sheets import xlsx

        return xlsx.read(content, file)
    except UserError:
        raise
    except Exception as error:  # The readers raise whatever the damage leads to.
        message = _("this cannot be read as a workbook. Save it again as XLSX, ODS or CSV.")
        raise UserError(Problem(message, Place(file))) from error


def _is_picture(part: str) -> bool:
    return part.startswith(("xl/media/", "Pictures/")) and not part.endswith("/")
