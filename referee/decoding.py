"""Bytes as text. chardet names the encoding; nothing else in the program guesses one."""

import re
import sys
from collections.abc import Sequence
from itertools import islice

from referee.core.errors import Place, Problem, Report, UserError
from referee.core.text import _

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# With the code pages that Windows writes. Those of DOS and old Macs would make it misread more of these.
USUAL = (*UNICODE, "cp1250", "cp1251", "cp1252", "cp1253", "cp1255", "cp1256", "cp932", "cp949", "gb18030", "big5")
GUESSED_ENCODING = "encoding"  # The kind of its warning.
LINE_END = r"\r+\n|\r"  # Each kind but the plain one.
_WORD_BEYOND_ASCII = re.compile(r"\w{0,15}[^\x00-\x7f](?:\w|[^\x00-\x7f]){0,15}")


def encoding_of(content: bytes, candidates: Sequence[str] = USUAL) -> str:
    """The likeliest of some encodings for these bytes. It is UTF-8 for what fits none, such as a damaged file."""
    import chardet  # Slow to import, and not needed for the program's own files.

    found = chardet.detect(
        content,
        max_bytes=len(content) + 1,
        include_encodings=candidates,
        no_match_encoding=None,
        prefer_superset=True,
        compat_names=False,
    )
    return found["encoding"] or "utf-8"


def decode(
    content: bytes,
    file: str,
    report: Report,
    encoding: str | None = None,
    *,
    candidates: Sequence[str] = USUAL,
    has_option: bool = True,
) -> str:
    """Decode a file, with plain line ends. With no `encoding` one is guessed, and `report` may be warned.

    `has_option` says whether --encoding applies to this file, and so may be suggested.
    """
    chosen = encoding or encoding_of(content, candidates)
    try:
        text = content.decode(chosen)
    except LookupError as error:
        raise no_such_encoding(chosen, Place(file)) from error
    except UnicodeError as error:
        message = _("this is not text in {name} throughout.").format(name=chosen)
        raise UserError(Problem(f"{message} {_advice(has_option)}", Place(file))) from error
    if not encoding and (warning := guess_warning(text, chosen, has_option)):
        report.warn(Place(file), warning, GUESSED_ENCODING)
    return with_plain_line_ends(text)


def free_memory() -> None:
    """Drop the 25 MiB of language models that chardet keeps after a guess. The next guess loads them again."""
    models = sys.modules.get("chardet.models")
    if models is None:
        return
    for function in vars(models).values():
        if hasattr(function, "cache_clear"):
            function.cache_clear()


def with_plain_line_ends(text: str) -> str:
    """A text with \\n for every kind of line end, and with no byte order mark."""
    return re.sub(LINE_END, "\n", text.lstrip("\ufeff"))


def guess_warning(text: str, encoding: str, has_option: bool = True) -> str:
    """The warning for a guessed encoding, with a word to judge it by. Empty for Unicode and plain ASCII."""
    if encoding.startswith("utf") or text.isascii():
        return ""
    words = [word[0] for word in islice(_WORD_BEYOND_ASCII.finditer(text), 20)]
    word = next((word for word in words if len(word.strip()) > 2), words[0])
    message = _('this is not UTF-8, so it was read as {name}, which gives "{word}". That may be wrong.')
    name = encoding.replace("cp125", "Windows-125")
    return f"{message.format(name=name, word=word)} {_advice(has_option)}"


def _advice(has_option: bool) -> str:
    if has_option:
        return _("Save it as UTF-8, or name its encoding, as in --encoding cp850 or --encoding macintosh.")
    return _("Save it as UTF-8.")


def no_such_encoding(name: str, place: Place) -> UserError:
    message = _('there is no encoding "{name}". Give one such as utf-8, cp1252 or cp850.')
    return UserError(Problem(message.format(name=name), place))
