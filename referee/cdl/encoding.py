"""Turning a file into text, however it was saved."""

import codecs
import re

from referee.core.errors import Place, Report
from referee.core.words import _

# UTF-32 comes first, as its little-endian mark starts with UTF-16's.
_STARTS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (b"<\0", "utf-16-le"),
    (b"\0<", "utf-16-be"),
)
_DECLARED = re.compile(rb"""\s*<\?xml[^>]*encoding\s*=\s*["']([\w.-]+)""")


def decode(content: bytes, file: str, report: Report, told: str | None = None) -> str:
    """The text of a file, with \\n line ends.

    The bytes outrank an XML declaration, because editors change the one and leave the other.
    """
    marked = [encoding for start, encoding in _STARTS if content.startswith(start)]
    for encoding in (*filter(None, [told]), *marked[:1], "utf-8", *_declared(content)):
        try:
            text = content.decode(encoding)
            break
        except (UnicodeError, LookupError):
            continue
    else:
        text = content.decode("cp1252", errors="replace")
        message = _("this is not UTF-8, so it was read as Windows-1252. If accents look wrong, save it as UTF-8.")
        report.warn(Place(file), message)
    return re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff"))


def _declared(content: bytes) -> list[str]:
    match = _DECLARED.match(content)
    if not match or match[1].lower().startswith(b"utf"):
        return []
    name = match[1].decode()
    # Windows labels its own superset of Latin-1 so.
    return ["cp1252", name] if name.lower() in ("iso-8859-1", "latin1", "latin-1") else [name]
