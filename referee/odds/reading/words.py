"""The words of a question, and how far a reading has got through them."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeAlias, TypeVar

from referee.core import limits
from referee.core.errors import UserError
from referee.core.text import _, did_you_mean, fold, nearest
from referee.language.parsing.words import Key, key_of, text_of, words_of

T = TypeVar("T")
Readings: TypeAlias = dict[int, T]  # What some words can mean, by the place where they end. The likeliest is first.

_SIGNS = str.maketrans({"≤": "<=", "≥": ">=", "≠": " not "})


class Words:
    """A question, word by word. It notes the furthest place that any reading reaches, where the fault will be."""

    def __init__(self, text: str) -> None:
        limits.LINE.check(len(text))
        self.text = text.translate(_SIGNS)
        self.words = words_of(self.text)
        limits.QUESTION.check(len(self.words))
        self.keys = tuple(word.key for word in self.words)
        self.end = len(self.words)
        self._furthest = 0
        self._expected: set[str] = set()  # The words of the grammar that could have come there.
        self._grammar: set[str] = set()  # Those that were looked for anywhere.

    def typed(self, start: int, end: int) -> str:
        """Some of the words, as they were typed."""
        return text_of(self.words[start:end], self.text)

    def reach(self, place: int) -> None:
        """Note that the words before a place have been understood."""
        if place > self._furthest:
            self._furthest = place
            self._expected = set()

    def after(self, start: int, phrases: str) -> list[int]:
        """Where each phrase that starts at a place ends, the longest first. `phrases` has a bar between each two."""
        ends = {start + len(key) for phrase, key in _keyed(phrases) if self._has(start, phrase, key)}
        return sorted(ends, reverse=True)

    def after_any(self, start: int, *optional: str) -> list[int]:
        """The places that can be reached by one phrase or none from each of some lists in turn, the furthest first."""
        places = {start}
        for phrases in optional:
            places |= {end for place in places for end in self.after(place, phrases)}
        return sorted(places, reverse=True)

    def fault(self, names: Iterable[str]) -> UserError:
        """The error for a question that has no reading. It suggests one of `names`, or a word of the grammar."""
        advice = _('Ask as in "at least 2 NAME and no NAME in 7 cards".')
        if self._furthest >= self.end:
            message = _('"{words}" stops short. {advice}')
            return UserError(message.format(words=self.text.strip(), advice=advice))
        word = self.typed(self._furthest, self._furthest + 1).strip('"')
        known = [*names, *sorted(self._expected)]
        is_name = any(key_of(word) == key_of(name) for name in known)
        is_grammar = self.keys[self._furthest] in self._grammar
        if is_name or is_grammar or not word[:1].isalpha():
            message = _('"{word}" was not expected in "{words}". {advice}')
            return UserError(message.format(word=word, words=self.typed(0, self._furthest + 1), advice=advice))
        message = _('"{word}" was not understood. It is not a card\'s name, a type or a value in this deck.')
        return UserError(message.format(word=word) + self._suggestion(word, known))

    def _suggestion(self, word: str, known: list[str]) -> str:
        """A "did you mean" for a misspelt word, or for one word of a longer name."""
        longer = [name for name in known if set(key_of(word)) <= set(key_of(name)) and fold(name) != fold(word)]
        pair = self.typed(self._furthest, self._furthest + 2)
        if longer:
            return " " + _('Did you mean "{word}"?').format(word=nearest(pair, longer) or longer[0])
        return did_you_mean(word, known) or did_you_mean(pair, known)

    def _has(self, start: int, phrase: list[str], key: Key) -> bool:
        self._grammar.update(key)
        for place, wanted in enumerate(key, start):
            if self.keys[place : place + 1] != (wanted,):
                if place == self._furthest and len(phrase) == len(key):
                    self._expected.add(phrase[place - start])
                return False
            self.reach(place + 1)
        return True


def first_of(readings: Iterable[tuple[int, T]]) -> Readings[T]:
    """Keep the first reading that ends at each place."""
    found: Readings[T] = {}
    for end, reading in readings:
        found.setdefault(end, reading)
    return found


def extended(readings: Readings[T], longer: Callable[[int, T], Iterable[tuple[int, T]]]) -> Readings[T]:
    """Some readings, and all that `longer` can make of them again and again. The fewer times, the likelier."""
    found = dict(readings)
    ends = list(found)
    for place in ends:  # It grows as they are found.
        for end, reading in longer(place, found[place]):
            if end not in found:
                found[end] = reading
                ends.append(end)
    return found


@cache
def _keyed(phrases: str) -> list[tuple[list[str], Key]]:
    return [(phrase.split(), key_of(phrase)) for phrase in phrases.split("|")]
