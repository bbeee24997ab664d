"""Users' pictures in pixels, opened as they were meant to be seen."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError

from referee.core import limits
from referee.core.errors import UserError
from referee.core.words import _, labelled

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_JPEG = ("JPEG", "MPO")


def upright(content: bytes, name: str, least: int = 0) -> tuple[Image.Image, bool]:
    """As RGB or RGBA, with none of a phone's notes, such as where it was taken; and whether it was a JPEG.

    A JPEG is read at a fraction of its size if that leaves `least` pixels each way, which is several times quicker.
    """
    try:
        with warnings.catch_warnings(action="ignore"):
            original = Image.open(BytesIO(content), formats=FORMATS)
            check_pixels(original, name)
            if least:
                original.draft(None, (least, least))
            image = ImageOps.exif_transpose(original)
    except Image.DecompressionBombError as error:
        raise too_much(name, limits.JPEG_PIXELS if content.startswith(b"\xff\xd8") else limits.PIXELS) from error
    except (OSError, ValueError, SyntaxError) as error:
        message = _('the picture "{name}" is damaged. Save it again.')
        if isinstance(error, UnidentifiedImageError):
            message = _('the picture "{name}" is not a PNG, JPEG or SVG. Export it as one of those.')
        raise UserError(message.format(name=name)) from error
    if image.mode.startswith("I"):  # Sixteen-bit grey, which convert() would clip to white.
        image = image.point(lambda value: value / 257)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.info.clear()
    return image, original.format in _JPEG


def check_pixels(image: Image.Image, name: str) -> None:
    """Of one that has been opened, and not yet read."""
    limit = limits.JPEG_PIXELS if image.format in _JPEG else limits.PIXELS
    if image.width * image.height > limit.most:
        raise too_much(name, limit)


def too_much(name: str, limit: limits.Limit) -> UserError:
    return UserError(labelled(_('the picture "{name}"').format(name=name), str(limit)))
