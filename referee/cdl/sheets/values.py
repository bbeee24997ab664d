"""Ids and numbers from what people type in cells."""

import re
import unicodedata
from hashlib import sha256

from referee.core.text import fold

_SCIENTIFIC = re.compile(r"-?[0-9](\.[0-9]+)?E\+0[0-9]")
_DIGIT = re.compile(r"\d")
_NUMBER = re.compile(r"[+\-−$€£¥(]{0,2} ?\d[\d.,\s]*[%$€£)]?")


def slug(text: str) -> str:
    """A text as lower-case ASCII words joined by hyphens. It may be empty."""
    return "-".join(re.findall(r"[a-z0-9]+", fold(text).replace("'", "")))


def id_from(name: str) -> str:
    """An id for a name. A name in another script gets a number, which depends on it alone."""
    is_latin = all(letter.isascii() for letter in fold(name) if letter.isalnum())
    own = slug(name)
    if not name or (own and is_latin):
        return own
    digest = sha256(fold(name).encode()).hexdigest()[:6]
    return f"{own or 'x'}-{digest}"


def is_number(text: str) -> bool:
    """Whether a cell is a number, with or without a sign, a currency or a per cent."""
    return bool(_NUMBER.fullmatch(text) or _SCIENTIFIC.fullmatch(text))


def whole_number(text: str) -> str:
    """A number without the empty decimals or the exponent that a spreadsheet gave it. Any other text stays as it is."""
    text = unicodedata.normalize("NFKC", text).replace("−", "-")
    if _SCIENTIFIC.fullmatch(text) and float(text).is_integer():
        return str(int(float(text)))
    return re.sub(r"^([+-]?\d+)[.,]0{1,2}$", r"\1", text)


def copies(text: str) -> str:
    """The number in a quantity such as "x3", "3.0" or "3 copies"."""
    bare = re.sub(r"^[x×] ?(?=\d)|(?<=\d) ?([x×]|copy|copies|cards?|pcs\.?)$", "", text, flags=re.IGNORECASE)
    return whole_number(bare)


def count_in(text: str) -> int | None:
    """The quantity in a cell, or None if it holds anything else."""
    digits = text if text.isdecimal() or not _DIGIT.search(text[:3]) else copies(text)
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None
