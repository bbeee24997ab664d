"""The encoding of a CSV file, which nothing in it declares."""

import codecs

from referee.core.errors import Place, Problem, UserError
from referee.core.words import _

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Excel writes on Windows, for DOS and on a Mac, the likeliest first.
_LIKELY = (
    "cp1252",
    "cp850",
    "mac_roman",
    "cp1250",
    "cp1251",
    "cp1253",
    "cp1255",
    "cp1256",
    "cp932",
    "gb18030",
    "cp950",
    "cp949",
)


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
    """A short file fits many, so the likeliest stands unless its text looks worse than another's."""
    from charset_normalizer.md import mess_ratio  # Slow to import, and seldom needed.

    sample, messes = b"\n".join(line for line in content.splitlines()[:500] if not line.isascii()), {}
    for name in _LIKELY:
        try:
            messes[name] = mess_ratio(text := sample.decode(name), maximum_threshold=1) + _oddness(text)
        except UnicodeError:
            continue
    return min(messes, key=lambda name: messes[name] + 0.02 * _LIKELY.index(name))


def _oddness(text: str) -> float:
    """The share of its other characters that are where no language has them, as in "CrŠme" or "Ñîâà"."""
    places, odd = [place for place, character in enumerate(text) if not character.isascii()], 0
    for place in places:
        before, own, after = text[place - 1 : place] or " ", text[place], text[place + 1 : place + 2] or " "
        is_latin = own.isalpha() and own < "\u0250"
        if own.isalpha():
            is_mixed = not is_latin and any(each.isascii() and each.isalpha() for each in (before, after))
            is_crowded = is_latin and all(each.isalpha() and not each.isascii() for each in (before, after))
            odd += (
                is_mixed
                or is_crowded
                or (own.isupper() and (before.islower() or (before.isupper() and after.islower())))
            )
        else:
            odd += (
                before.isalpha() and after.isalpha() and own not in "’–—·\u00a0" and own < "\u3000"
            ) or "\u2500" <= own <= "\u259f"
    return odd / max(1, len(places))
