"""Users' own PNG, JPEG and SVG art. It fills its window, cropped and never stretched."""

import os
import warnings
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image, ImageOps, UnidentifiedImageError
from reportlab.lib.utils import ImageReader

from pnp.draw.color import WHITE
from pnp.draw.geometry import Matrix, Outline, Rect
from pnp.draw.pdf import Pdf
from referee.core.errors import UserError
from referee.core.spelling import guess
from referee.core.words import _
from referee.files import read_bytes

_DOTS_PER_POINT = 400 / 72
_CROP_FROM_TOP = 0.1  # Of what must go from a tall picture. Faces are mostly above the middle.
_LOW_INK_WASH = 0.45


def find_file(name: str, folder: Path) -> Path:
    root = Path(os.path.realpath(folder))
    path = Path(os.path.realpath(root / name.replace("\\", "/")))
    if not path.is_relative_to(root):
        raise UserError(_('the picture "{name}" is outside the deck\'s folder. Copy it there.').format(name=name))
    if not os.path.isfile(path):  # noqa: PTH113 (pathlib raises on a name that is too long)
        nearby = (file.relative_to(root).as_posix() for pattern in ("*.*", "*/*.*") for file in root.glob(pattern))
        message = _('there is no picture "{name}" in {folder}. Put it there, or mend the name.')
        raise UserError(message.format(name=name, folder=root) + guess(name, nearby))
    return path


def draw_file(pdf: Pdf, path: Path, window: Rect, low_ink: bool) -> None:
    draw = _draw_svg if path.suffix.lower() == ".svg" else _draw_image
    room = Rect(0, 0, round(window.width, 2), round(window.height, 2))
    with pdf.state(Matrix(x=window.x, y=window.y)):
        # Read outside the stamp, so that each card that names a bad file is reported.
        content = _read(path, path.stat().st_mtime_ns, room)
        pdf.stamp((path, room), room, lambda: draw(pdf, content, room))
    if low_ink:
        with pdf.state(alpha=_LOW_INK_WASH):
            pdf.paint(Outline.box(window), WHITE)


@lru_cache(maxsize=4)
def _read(path: Path, _modified: int, room: Rect) -> Any:
    content = read_bytes(path)
    if path.suffix.lower() != ".svg":
        return _image(content, path.name, room)
    from pnp.art.svg import read_svg  # Slow to import.

    return read_svg(content, path.name)


def _image(content: bytes, name: str, room: Rect) -> ImageReader:
    try:
        with warnings.catch_warnings(action="ignore"):
            original = Image.open(BytesIO(content), formats=("PNG", "JPEG"))
            image = ImageOps.exif_transpose(original)
    except Image.DecompressionBombError as error:
        raise UserError(_('the picture "{name}" has too many pixels. Scale it down.').format(name=name)) from error
    except (OSError, ValueError, SyntaxError) as error:
        message = _('the picture "{name}" is damaged. Save it again.')
        if isinstance(error, UnidentifiedImageError):
            message = _('the picture "{name}" is not a PNG, JPEG or SVG. Export it as one of those.')
        raise UserError(message.format(name=name)) from error
    if image.mode.startswith("I"):  # Sixteen-bit grey, which convert() would clip to white.
        image = image.point(lambda value: value / 257)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    # Whole pixels cannot match the window's shape exactly, so the crop errs large and the window clips the rest.
    dots = min(image.width / room.width, image.height / room.height)
    width, height = (min(side, int(wanted * dots) + 1) for side, wanted in zip(image.size, room[2:], strict=True))
    left, top = (image.width - width) // 2, int((image.height - height) * _CROP_FROM_TOP)
    image = image.crop((left, top, left + width, top + height))
    if (scale := _DOTS_PER_POINT / dots) < 1:
        image = image.resize((round(width * scale), round(height * scale)), Image.Resampling.LANCZOS)
    if original.format == "PNG":
        return ImageReader(image)
    jpeg = BytesIO()
    image.info.clear()  # A phone's notes, such as where the photo was taken, stay out of the PDF.
    image.save(jpeg, "JPEG", quality=92)
    return ImageReader(jpeg)


def _draw_image(pdf: Pdf, image: ImageReader, room: Rect) -> None:
    size = Rect(0, 0, *image.getSize())
    with pdf.state(_cover(size, room)):
        pdf.canvas.drawImage(image, *size, mask="auto")


def _draw_svg(pdf: Pdf, drawing: Any, room: Rect) -> None:
    from reportlab.graphics import renderPDF

    with pdf.state(_cover(Rect(0, 0, drawing.width, drawing.height), room)):
        renderPDF.draw(drawing, pdf.canvas, 0, 0)


def _cover(picture: Rect, room: Rect) -> Matrix:
    scale = max(room.width / picture.width, room.height / picture.height)
    x, y = room.width - picture.width * scale, room.height - picture.height * scale
    return Matrix(scale, 0, 0, scale, x / 2, y * (1 - _CROP_FROM_TOP))
