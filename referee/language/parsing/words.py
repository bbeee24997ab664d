"""Cutting a text into words, each in the one form by which it is compared."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from referee.core.text import fold
from referee.core.text.numerals import NUMBER_WORDS

Key = tuple[str, ...]

POSSESSIVE = "'s"
_TOKEN = re.compile(
    r"""(?P<quote>["“„«][^"“”«»]{1,80}["“”»])
    |(?P<possessive>(?<=\w)['’]s\b|(?<=s)['’](?!\w))
    |(?P<word>[^\W_]+(?:['’](?!s\b)[^\W_]+)*)
    |(?P<joiner>(?<=[^\W_])[-\u2010\u2011](?=[^\W\d_])|[\[\]*_])
    |(?P<mark>\S)""",
    re.VERBOSE | re.IGNORECASE,
)
_SAME = {
    **{word: str(value) for word, value in NUMBER_WORDS.items()},
    "an": "a",
    "are": "is",
    "has": "have",
    "does": "do",
    "goes": "go",
    "were": "was",
    "dice": "die",
    "whenever": "when",
    "fewer": "less",
    "those": "that",
    "these": "this",
    "which": "that",
    "who": "that",
    "−": "-",
    "–": "-",
    "—": "-",
    "×": "x",
    "!": ".",
    "&": "and",
    "colour": "color",
    "colours": "color",
    "neighbour": "neighbor",
}
_TWO_WORDS = {
    "cannot": "can not",
    "can't": "can not",
    "don't": "do not",
    "doesn't": "do not",
    "didn't": "did not",
    "isn't": "is not",
    "aren't": "is not",
    "hasn't": "have not",
    "haven't": "have not",
    "you're": "you is",
    "they're": "they is",
    "facedown": "face down",
    "faceup": "face up",
    "you've": "you have",
    "whoever": "the player that",
}
_NOT_PLURAL = frozenset({"is", "its", "as", "was", "this", "his", "yes", "plus", "minus", "always", "sideways"})


class Word(NamedTuple):
    """A word, a mark of punctuation, or a name in quotes."""

    key: str
    start: int  # Where it stands in its text.
    end: int
    ends_in_s: bool = False  # It is a plural, or a verb as "he" and "she" take it.
    quoted: str = ""


def words_of(text: str) -> list[Word]:
    words = []
    for found in _TOKEN.finditer(text):
        typed = fold(found[0])
        if found.lastgroup == "quote":
            words.append(Word('"', *found.span(), quoted=found[0][1:-1].strip(" .,")))
            if found[0][-2] in ".,":  # It was typed inside the quotes, and belongs to the sentence.
                words.append(Word(found[0][-2], found.end(), found.end()))
        elif found.lastgroup == "possessive":
            is_contraction = bool(words) and words[-1].key in ("it", "that", "there")
            words.append(Word("is" if is_contraction else POSSESSIVE, *found.span()))
        elif found.lastgroup != "joiner":
            for part in _TWO_WORDS.get(typed, typed).split():
                is_inflected = part in ("has", "does", "goes") or singular_of(part) != part
                words.append(Word(stem(part), *found.span(), is_inflected))
    return words


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """The form in which a word is compared: a plural is its singular, and "three" is "3"."""
    singular = _SAME.get(word) or singular_of(word)
    return _SAME.get(singular, singular)


def key_of(text: str) -> Key:
    return tuple(word.key for word in words_of(text))


def plural_keys(key: Key) -> set[Key]:
    """A name's key, and those of its other number where `stem` cannot tell, as of "bonuses" and "wolves"."""
    *start, last = key
    endings = [("u", "use"), ("f", "ve"), ("fe", "ve"), ("o", "oe"), ("ie", "y"), ("man", "men"), ("xe", "x")]
    endings += [("ouse", "ice"), ("oose", "eese"), ("ooth", "eeth"), ("child", "children"), ("person", "people")]
    pairs = [*endings, *((plural, single) for single, plural in endings)]
    return {
        key,
        *((*start, last.removesuffix(old) + new) for old, new in pairs if last.endswith(old) and len(last) > 2),
    }


def text_of(words: Sequence[Word], text: str) -> str:
    """Some words in a row, as they were typed."""
    return text[words[0].start : words[-1].end] if words else ""


def singular_of(word: str) -> str:
    """A word without the ending of a regular plural."""
    if len(word) < 2 or not word.endswith("s") or word.endswith("ss") or word in _NOT_PLURAL:
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes")) else word[:-1]
