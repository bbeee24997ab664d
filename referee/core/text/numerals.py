"""The numbers in an English sentence, and what must change with one: "1 coin" becomes "2 coins"."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from referee.core.text.formatting import capitalised
from referee.core.text.replacements import Replacement
from referee.core.text.spelling import fold

_UP_TO_TWENTY = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
NUMBER_WORDS = {
    **{word: value for value, word in enumerate(_UP_TO_TWENTY.split())},
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
    "sixty": 60,
}
_WORD_FOR = {value: word for word, value in NUMBER_WORDS.items()}
_WORD_OR_ICON = re.compile(r"\{icon:[^{}\n]*\}|[^\W_]+")
_LONGEST_NUMBER = 9  # Digits.
# Marks for bold and italic may stand between two words. A line that starts with a capital is a new sentence.
_NEXT_WORD = re.compile(r"(?:[^\S\n]|[*_-]|\n(?![A-Z]))+([^\W\d_]+)")
_VERB_AFTER = re.compile(r"[\s*_]+(?:(?:that|which|who)\s+)?(is|are|has|have|was|were)\b")
_VERB_BEFORE = re.compile(
    r"\b[Tt]here\s+(is|are|was|were)\s+(?:(?:at least|at most|exactly|only|(?:more|less|fewer) than)\s+)?[*_]*$"
)
_PLURAL_VERBS = {"is": "are", "has": "have", "was": "were"}
_SINGULAR_VERBS = {plural: singular for singular, plural in _PLURAL_VERBS.items()}
_IRREGULAR = {
    "lives": "life",
    "knives": "knife",
    "leaves": "leaf",
    "loaves": "loaf",
    "wolves": "wolf",
    "heroes": "hero",
    **{plural: plural[:-1] for plural in ("axes", "cookies", "pies", "ties", "zombies")},
}
# What stands for each ending in the singular. The first that fits counts.
_PLURAL_ENDINGS = {"ies": "y", "xes": "x", "ches": "ch", "shes": "sh", "sses": "ss", "ss": "ss", "us": "us", "s": ""}


class Numeral(NamedTuple):
    """A whole number that stands as a word of a text, in digits or in letters."""

    start: int
    end: int
    value: int
    is_word: bool


class Noun(NamedTuple):
    """The two forms of what a number counts. They are the same for such words as "gold"."""

    singular: str
    plural: str


# The words that can follow a number, folded: each form of a noun, and with None those that only describe one.
Nouns = Mapping[str, Noun | None]


def numerals_in(text: str) -> list[Numeral]:
    """A text's numbers, in order. The parts of 2d6 and of an icon's name are none."""
    numerals = []
    for found in _WORD_OR_ICON.finditer(text):
        word = found[0].lower()
        if word in NUMBER_WORDS:
            numerals.append(Numeral(*found.span(), NUMBER_WORDS[word], is_word=True))
        elif word.isascii() and word.isdecimal() and len(word) <= _LONGEST_NUMBER:
            numerals.append(Numeral(*found.span(), int(word), is_word=False))
    return numerals


def rewording(text: str, numeral: Numeral, value: int, nouns: Nouns) -> list[Replacement]:
    """What to replace in a text, to give one of its numbers another value. A word stays a word if there is one."""
    spelt = str(value)
    if numeral.is_word and value in _WORD_FOR:
        spelt = _in_case_of(text[numeral.start : numeral.end], _WORD_FOR[value])
    replacements = [Replacement(numeral.start, numeral.end, spelt)]
    if (numeral.value == 1) != (value == 1):
        replacements += _agreement(text, numeral, nouns, is_plural=value != 1)
    return replacements


def counted_by(text: str, numeral: Numeral, nouns: Nouns) -> tuple[re.Match[str], Noun] | None:
    """The noun that a number counts, as "cards" in "2 more Weather cards". Group 1 of the match is the word."""
    counted = None
    place = numeral.end
    while (word := _NEXT_WORD.match(text, place)) and fold(word[1]) in nouns:
        if noun := nouns[fold(word[1])]:
            counted = word, noun
        place = word.end()
    return counted


def _agreement(text: str, numeral: Numeral, nouns: Nouns, is_plural: bool) -> Iterator[Replacement]:
    """Yield the noun that a number counts, and that noun's verb, in the singular or the plural."""
    counted = counted_by(text, numeral, nouns)
    if counted is None:
        return
    word, noun = counted
    if noun.singular == noun.plural:
        return
    yield Replacement(*word.span(1), _inflected(word[1], noun.plural if is_plural else noun.singular))
    verbs = _PLURAL_VERBS if is_plural else _SINGULAR_VERBS
    for verb in (_VERB_BEFORE.search(text, 0, numeral.start), _VERB_AFTER.match(text, word.end())):
        if verb and verb[1] in verbs:
            yield Replacement(*verb.span(1), verbs[verb[1]])


def _inflected(typed: str, form: str) -> str:
    """Another form of a word, which keeps the capitals and the accents of the part that the two share."""
    shared = 0
    while shared < min(len(typed), len(form)) and fold(typed[shared]) == form[shared]:
        shared += 1
    ending = form[shared:]
    return typed[:shared] + (ending.upper() if typed.isupper() else ending)


def _in_case_of(model: str, word: str) -> str:
    if model.isupper():
        return word.upper()
    return capitalised(word) if model[0].isupper() else word


def noun_for(count: int, plural: str) -> str:
    """An English name as it stands after a number, as in "1 coin", "1 victory point" and "1 sack of oats"."""
    words = plural.split(" ")
    place = next((place for place, word in enumerate(words) if _singular(word) != word), None)
    if count != 1 or place is None:
        return plural
    words[place] = _singular(words[place])
    return " ".join(words)


def _singular(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    ending = next(filter(word.endswith, _PLURAL_ENDINGS), "")
    return word.removesuffix(ending) + _PLURAL_ENDINGS.get(ending, "")
