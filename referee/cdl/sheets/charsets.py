"""The encoding of a CSV file, which nothing in it declares."""

import codecs
import re
from contextlib import suppress

from referee.core.errors import Place, Problem, UserError
from referee.core.words import _

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Excel writes on Windows, for DOS and on a Mac, the likeliest first.
_LATIN = ("cp1252", "cp850", "mac_roman", "cp1250")
_OTHERS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp950", "cp949"]


def decoded(content: bytes, file: str, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding if that was a guess."""
    if encoding := encoding or next((name for mark, name in _MARKS if content.startswith(mark)), None):
        try:
            return content.decode(encoding), ""
        except LookupError as error:
            message = _('there is no encoding "{name}". Give one such as utf-8, cp1252 or cp850.')
            raise UserError(Problem(message.format(name=encoding), Place(file))) from error
        except UnicodeError as error:
            message = _("this is not {name} throughout. Save it again as CSV UTF-8, or give another --encoding.")
            raise UserError(Problem(message.format(name=encoding), Place(file))) from error
    if content.count(0) > len(content) / 8:  # UTF-16 with no mark.
        return decoded(content, file, "utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be")
    try:
        return content.decode("utf-8"), ""
    except UnicodeError:
        guess = _guess(content)
        return content.decode(guess, errors="replace"), guess


def _guess(content: bytes) -> str:
    """Other scripts are told by their runs of bytes beyond ASCII."""
    sample = b"\n".join(line for line in content.splitlines()[:500] if not line.isascii())
    runs = [len(run) for run in re.findall(rb"(?:[\x81-\x9f][@-~](?=[\x80-\xff])|[\x80-\xff])+", sample)]
    if sum(run for run in runs if run > 2) > 0.7 * sum(runs):
        from charset_normalizer import from_bytes  # Slow to import, and seldom needed.

        if found := from_bytes(b" ".join(re.findall(rb"\S*[\x80-\xff]\S*", sample)) * 4, cp_isolation=_OTHERS).best():
            return found.encoding
    # The library would take a short list in French for Czech, so the likeliest stands unless it looks worse.
    oddness = {}
    for rank, name in enumerate(_LATIN):
        with suppress(UnicodeError):
            oddness[name] = _oddness(sample.decode(name)) + 0.02 * rank
    return min(oddness, key=oddness.__getitem__)


def _oddness(text: str) -> float:
    """The share of its other characters that are where no language has them, as in "CrŠme" or "Pi¤ata"."""
    places, odd = [place for place, character in enumerate(text) if not character.isascii()], 0
    for place in places:
        before, own, after = text[place - 1 : place] or " ", text[place], text[place + 1 : place + 2] or " "
        if own.isalpha():
            odd += own.isupper() and (before.islower() or (before.isupper() and after.islower()))
        else:
            is_in_a_word = before.isalpha() and (after.isalpha() or own == "\u201a")
            odd += (is_in_a_word and own not in "’–—·\u00a0") or "\u2500" <= own <= "\u259f"
    return odd / max(1, len(places))
