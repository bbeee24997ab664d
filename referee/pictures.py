"""The pictures that a deck names: files, and those that are pasted in a workbook."""

import re
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo
from zlib import error as ZlibError  # noqa: N812 (It is a class.)

from referee.core import limits
from referee.core.errors import Place, UserError
from referee.core.text import _
from referee.files import note_read, read_bytes
from referee.folders import find_file

_SUFFIX = re.compile(r"\.(png|jpe?g|jfif|svg|webp|gif|bmp|tiff?|hei[cf]|avif|psd)$", re.IGNORECASE)
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")  # What Pillow may open, by its names.
_PASTED = re.compile(r"(?P<workbook>.+)#(?P<picture>[0-9a-f]{8}-\d+\.\w+)")


class PictureFile(NamedTuple):
    """A picture's file, or a picture that is pasted in a workbook."""

    path: Path
    pasted: str = ""  # Which picture in it, if the file is a workbook.

    @property
    def name(self) -> str:
        return f"{self.path.name}#{self.pasted}" if self.pasted else self.path.name

    @property
    def is_svg(self) -> bool:
        return self.name.lower().endswith(".svg")

    def read(self) -> bytes:
        if not self.pasted:
            return read_bytes(self.path, limits.BINARY_FILE)
        note_read(self.path)
        try:
            with ZipFile(self.path) as archive:
                part = next(part for part in archive.infolist() if _by_content(part) == self.pasted)
                limits.BINARY_FILE.check(part.file_size, Place(self.name))
                return archive.read(part)
        except (StopIteration, OSError, BadZipFile, ZlibError, RuntimeError) as error:
            message = _('"{workbook}" no longer has this picture in it. Paste it there again, or name a file.')
            raise UserError(message.format(workbook=self.path.name)) from error

    def proportions(self) -> float | None:
        """Its width over its height, as it is stored. None for an SVG, and if it cannot be read."""
        from PIL import Image  # Slow to import.

        try:
            with Image.open(BytesIO(self.read()) if self.pasted else self.path, formats=FORMATS) as image:
                return image.width / image.height
        except (OSError, ValueError, Image.DecompressionBombError, UserError):
            return None


def find_picture(name: str, folder: Path, root: Path | None = None) -> PictureFile:
    """Resolve a picture's name as `find_file` does. The name may be that of a pasted picture."""
    if pasted := _PASTED.fullmatch(name):
        return PictureFile(find_file(pasted["workbook"], folder, root), pasted["picture"])
    return PictureFile(find_file(name, folder, root))


def is_picture_file(name: str) -> bool:
    return bool(_SUFFIX.search(name))


def pictures_in(folder: Path) -> list[Path]:
    """The pictures that are in a folder itself. A link that leads out of it is none of them."""
    try:
        files = [path for path in folder.iterdir() if is_picture_file(path.name) and not path.name.startswith(".")]
        return [path for path in files if path.is_file() and path.resolve().is_relative_to(folder.resolve())]
    except OSError:
        return []


def is_pasted(name: str) -> bool:
    """Whether a name is one that `pasted_name` made."""
    return bool(_PASTED.fullmatch(name))


def pasted_name(workbook: str, part: ZipInfo) -> str:
    """The name of a picture in a workbook. It goes by content, as each save may number the pictures anew."""
    return f"{workbook}#{_by_content(part)}"


def _by_content(part: ZipInfo) -> str:
    return f"{part.CRC:08x}-{part.file_size}{PurePosixPath(part.filename).suffix.lower()}"
