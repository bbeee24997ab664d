"""The words that belong to one game: its cards, columns, places, counters and definitions."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from referee.core.chance import Dice
from referee.language.parsing.words import POSSESSIVE, Key, Word, key_of, plural_keys

_DICE = re.compile(r"([1-9][0-9]?)?d([1-9][0-9]{0,2})")
_LONGEST_NEW_NAME = 6
_LONGEST_NUMBER = 9
# A new name holds none of these, so that a sentence that is not understood is never taken for a definition.
_IN_NO_NAME = frozenset(
    {"if", "when", "unless", "you", "your", "may", "must", "can", "each", "every", "and", "or", "not"}
    | {"that", "whose", "it", "its", "they", "their", "also", "than", POSSESSIVE}
)
_IN_NO_NOUN = frozenset({"is", "have", "a", "the", "with", "for", "from", "at"})


class LexiconMatch(NamedTuple):
    """Some words that have a meaning of their own."""

    category: str  # As a pattern names it, in capitals.
    end: int
    value: Any


class Lexicon:
    """Phrases by their words. One phrase may be in several categories, and its place in a sentence decides."""

    def __init__(self, outer: "Lexicon | None" = None) -> None:
        self._outer = outer
        self._entries: dict[Key, list[tuple[str, Any]]] = {}
        self._lengths: dict[str, set[int]] = {}  # Of the phrases that start with each word.
        self._spellings: dict[str, list[str]] = {}

    def add(self, category: str, phrase: str, value: object) -> None:
        if not (own := key_of(phrase)):
            return
        self._spellings.setdefault(category, []).append(phrase)
        for key in plural_keys(own):
            entries = self._entries.setdefault(key, [])
            if (category, value) not in entries:
                entries.append((category, value))
            self._lengths.setdefault(key[0], set()).add(len(key))

    def meanings(self, category: str, phrase: str) -> list[Any]:
        own = [value for each, value in self._entries.get(key_of(phrase), ()) if each == category]
        return own + self._outer.meanings(category, phrase) if self._outer else own

    def spellings(self, category: str | None = None) -> list[str]:
        """The phrases of one category, or of all, as they were typed."""
        own = [phrase for each, phrases in self._spellings.items() if category in (each, None) for phrase in phrases]
        return own + self._outer.spellings(category) if self._outer else own

    def known_at(self, words: Sequence[Word], start: int) -> Iterator[LexiconMatch]:
        """The phrases of this game that start at a word."""
        for length in self._lengths.get(words[start].key, ()):
            key = tuple(word.key for word in words[start : start + length])
            for category, value in self._entries.get(key, ()) if len(key) == length else ():
                yield LexiconMatch(category, start + length, value)
        if self._outer:
            yield from self._outer.known_at(words, start)

    def matches_at(self, words: Sequence[Word], start: int, text: str) -> Iterator[LexiconMatch]:
        """Those, and what needs no entry: a number, some dice, a name in quotes, or words that may be a new name."""
        yield from self.known_at(words, start)
        word = words[start]
        if word.quoted:
            yield LexiconMatch("QUOTE", start + 1, word.quoted)
        elif word.key.isascii() and word.key.isdecimal() and len(word.key) <= _LONGEST_NUMBER:
            yield LexiconMatch("NUMBER", start + 1, int(word.key))
        elif dice := _DICE.fullmatch(word.key):
            yield LexiconMatch("DICE", start + 1, Dice(int(dice[1] or 1), int(dice[2])))
        is_noun = True
        for end, last in enumerate(words[start : start + _LONGEST_NEW_NAME], start + 1):
            if last.key in _IN_NO_NAME or not last.key[0].isalnum() or (last.key == "called" and last is not word):
                return
            is_noun = is_noun and last.key not in _IN_NO_NOUN
            typed = text[word.start : last.end].replace("[", "").replace("]", "")
            yield LexiconMatch("NEW_PHRASE", end, typed)
            if is_noun:
                yield LexiconMatch("NEW_NAME", end, typed)
