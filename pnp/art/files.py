"""Users' own PNG, JPEG and SVG art. It fills its window or fits inside it, and is never stretched."""

from functools import lru_cache
from math import inf
from typing import Any, NamedTuple

from pnp.draw.bitmaps import packed
from pnp.draw.color import WHITE
from pnp.draw.geometry import Matrix, Outline, Rect
from pnp.draw.pdf import Pdf
from referee.core.errors import Place, Report
from referee.core.text import _
from referee.pictures import PictureFile

_BLURRED = 150  # Dots an inch.
_SHARP = 300
_CROP_FROM_TOP = 0.1  # Of what must go from a tall picture. Faces are mostly above the middle.
_LOW_INK_WASH = 0.45


class ReadPicture(NamedTuple):
    """A picture file, decoded and ready to draw."""

    drawing: Any  # A Bitmap, or ReportLab's drawing of an SVG.
    size: Rect
    dpi: float  # In its window, before it was scaled down.


def draw_file(
    pdf: Pdf, file: PictureFile, window: Rect, low_ink: bool, report: Report, place: Place | None, whole: bool = False
) -> None:
    """Draw a picture file so that it fills a window, or with `whole` fits inside it."""
    box = Rect(0, 0, round(window.width, 2), round(window.height, 2))
    if min(box.width, box.height) < 0.1:
        return
    # Read outside the stamp, so that each card that names a bad file is reported.
    read = read_picture(file, box, whole, pdf.dpi)
    warn_if_blurred(file, read.dpi, box, report, place)
    matrix = read.size.into(box) if whole else _cover(read.size, box)
    with pdf.state(Matrix(x=window.x, y=window.y)):
        pdf.stamp((file, box, whole), box, lambda: draw_read(pdf, read, matrix))
    if low_ink and not whole:
        with pdf.state(alpha=_LOW_INK_WASH):
            pdf.paint(Outline.box(window), WHITE)


def read_picture(file: PictureFile, box: Rect, whole: bool, dpi: int) -> ReadPicture:
    """Read a picture with no more pixels than it needs to fill `box`, or with `whole` to fit inside it."""
    return _read(file, file.path.stat().st_mtime_ns, box, whole, dpi)


def warn_if_blurred(file: PictureFile, dpi: float, box: Rect, report: Report, place: Place | None) -> None:
    if dpi < _BLURRED:
        message = _(
            'the picture "{name}" will print blurred, at {dpi} dpi. Use one of at least {width} x {height} pixels.'
        )
        width, height = (round(side / 72 * _SHARP) for side in box.size)
        report.warn(place, message.format(name=file.name, dpi=round(dpi), width=width, height=height), "blurred")


@lru_cache(maxsize=8)
def _read(file: PictureFile, _modified: int, box: Rect, whole: bool, dpi: int) -> ReadPicture:
    content = file.read()
    if not file.is_svg:
        return _image(content, file.name, box, whole, dpi)
    from pnp.art.svg import read_svg  # Slow to import.

    drawing = read_svg(content, file.name)
    return ReadPicture(drawing, Rect(0, 0, drawing.width, drawing.height), inf)


def _image(content: bytes, name: str, box: Rect, whole: bool, dpi: int) -> ReadPicture:
    from PIL import Image

    from pnp.art.photos import upright

    image, is_photo = upright(content, name, round(max(box.size) / 72 * dpi))
    densities = image.width / box.width, image.height / box.height
    dots = max(densities) if whole else min(densities)  # Pixels to a point.
    if not whole:
        # Whole pixels cannot match the window's shape exactly, so the crop errs large and the window clips the rest.
        width, height = (min(side, int(wanted * dots) + 1) for side, wanted in zip(image.size, box.size, strict=True))
        left, top = (image.width - width) // 2, int((image.height - height) * _CROP_FROM_TOP)
        image = image.crop((left, top, left + width, top + height))
    if (scale := dpi / 72 / dots) < 1:
        image = image.resize(
            (max(1, round(image.width * scale)), max(1, round(image.height * scale))), Image.Resampling.LANCZOS
        )
    return ReadPicture(packed(image, is_photo), Rect(0, 0, *image.size), dots * 72)


def draw_read(pdf: Pdf, read: ReadPicture, matrix: Matrix) -> None:
    with pdf.state(matrix):
        if read.dpi < inf:
            pdf.bitmap(read.drawing)
        else:
            from reportlab.graphics import renderPDF

            renderPDF.draw(read.drawing, pdf.canvas, 0, 0)


def _cover(picture: Rect, box: Rect) -> Matrix:
    """The matrix that makes a picture cover a box."""
    scale = max(box.width / picture.width, box.height / picture.height)
    x, y = box.width - picture.width * scale, box.height - picture.height * scale
    return Matrix(scale, 0, 0, scale, x / 2, y * (1 - _CROP_FROM_TOP))
