"""Matching words as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice

from referee.core.text.formatting import one_of
from referee.core.text.translation import _

_MOST_LISTED = 20
_MOST_SEARCHED = 10_000


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Drop what nobody should have to type exactly: case, accents, kinds of apostrophe and of space."""
    if text.isascii():
        return " ".join(text.lower().split())
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def is_text(text: str) -> bool:
    """Whether a text has no control characters. Joiners are allowed, as emoji and Persian need them."""
    return text.replace("\u200c", "").replace("\u200d", "").isprintable()


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that is most like this one, ignoring case and accents. None if none is close."""
    by_fold = {fold(name): name for name in islice(known, _MOST_SEARCHED)}
    close = get_close_matches(fold(word)[:80], by_fold, n=1)
    return by_fold[close[0]] if close else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A "did you mean" sentence, with a space before it; nothing if no known word is near."""
    near = nearest(word, known) if len(word) > 1 else None
    return " " + _('Did you mean "{word}"?').format(word=near) if near else ""


def expected_words(word: str, known: Iterable[str]) -> str:
    """Sentences that lead from a wrong word to a right one, each with a space before it."""
    choices = list(dict.fromkeys(known))
    if not choices or len(choices) > _MOST_LISTED:
        return did_you_mean(word, choices)
    return " " + _("Expected {choices}.").format(choices=one_of(choices)) + did_you_mean(word, choices)


def as_argument(text: str) -> str:
    """A word as it is typed in a command. Double quotes are the ones that every system's shell takes."""
    return text if re.fullmatch(r"[\w,.=+-]+", text) else f'"{text}"'
