"""What a column holds, judged by its cells."""

import re
from collections.abc import Callable, Sequence
from statistics import mean

from referee.core.text import fold
from referee.pictures import is_picture_file

YES = frozenset(("yes", "y", "true", "x", "1", "✓", "✔", "☑", "oui", "vrai", "ja", "wahr", "si"))
NO = frozenset(("no", "n", "false", "0", "☐", "non", "faux", "nein", "falsch"))
_NAMED_ART = re.compile(r"(emoji|icon|wizard):", re.IGNORECASE)
_SERIAL = re.compile(r"[A-Za-z]{0,5}[-_ #]?\d+[a-z]?")
_PROGRESS = re.compile(
    r"done|wip|draft|to ?do|final|ok|cut|new|idea|ready|needs|in |\w*(test|approv|review|balanc|work)"
)
_FOR_PROGRAMS = re.compile(
    r"https?://\S+|#[0-9a-f]{6,8}|\S*[0-9a-f]{8}(-[0-9a-f]{4}){3}\S*"  # An address, a colour or a UUID.
    r'|\[\]|\[\[.*\]\]|[\[{].*".*[\]}]',  # JSON.
    re.IGNORECASE | re.DOTALL,
)
_PHRASE, _SENTENCE = 2.5, 5  # Words, on average.
_LONGEST_NAME = 32  # Characters, on average.

Values = Sequence[str]  # A column's cells, without the blank ones.


def is_art(text: str) -> bool:
    """Whether a cell names a picture's file, or art of ours such as emoji:owl."""
    return is_picture_file(text) or bool(_NAMED_ART.match(text))


def is_emoji(text: str) -> bool:
    return len(text) <= 12 and all(character >= "\u200d" and not character.isalnum() for character in text)


def are_all(test: Callable[[str], object], values: Values) -> bool:
    """Whether there is at least one value, and all of them pass a test."""
    return bool(values) and all(map(test, values))


def are_words(values: Values) -> bool:
    """Whether any value has letters, other than in the name of a picture."""
    return any(character.isalpha() for value in values if not is_art(value) for character in value)


def are_names(values: Values, rows: int) -> bool:
    """Whether some words are short, mostly different, in most of so many rows, and seldom sentences."""
    are_different = len(set(values)) > rows / 2
    sentences = sum(value.endswith((".", "?")) for value in values)
    return are_different and sentences <= len(values) / 5 and mean(map(len, values)) <= _LONGEST_NAME


def are_phrases(values: Values) -> bool:
    return _mean_words(values) >= _PHRASE or are_sentences(values)


def are_sentences(values: Values) -> bool:
    """Whether values are mostly sentences. Some scripts have no spaces, and are judged by their length."""
    ended = sum(
        value.endswith((".", "!", "?", "。")) or (len(value) > _LONGEST_NAME and not value.isascii())
        for value in values
    )
    return ended > len(values) / 2 or _mean_words(values) >= _SENTENCE


def are_serials(values: Values) -> bool:
    """Whether all the values are serial numbers, such as C001."""
    return are_all(_SERIAL.fullmatch, values)


def are_yes_and_no(values: Values) -> bool:
    return are_all(lambda value: fold(value) in YES | NO, values)


def are_progress(values: Values) -> bool:
    """Whether a column says how far the work on each card has come. A Status may also be Poisoned."""
    return any(_PROGRESS.match(fold(value)) or fold(value) in YES for value in values)


def are_for_programs(values: Values) -> bool:
    """Whether most are web addresses, colour codes, UUIDs or JSON."""
    return sum(bool(_FOR_PROGRAMS.fullmatch(value)) for value in values) > 0.6 * len(values)


def _mean_words(values: Values) -> float:
    return mean(len(value.split()) for value in values)
