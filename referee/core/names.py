"""Finding what people mean by a name, or by the start of one."""

import re
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import lru_cache
from typing import Generic, TypeVar

from referee.core.decks import Card
from referee.core.errors import UserError
from referee.core.text import _, did_you_mean, expected_words, fold, one_of

T = TypeVar("T")
CardT = TypeVar("CardT", bound=Card)
Words = Sequence[str]
Key = tuple[str, ...]

# An apostrophe opens a quotation only at the start of a word, so that Jack's needs no escape.
_WORD = re.compile(r"""["“„«]([^"“”»]*)["“”»]|['‘](.*?)['’](?![^\s,])|([^\s,]+)""")
_MOST_CHOICES = 8


class Invalid(UserError):
    """A line that the referee does not understand."""


class Unknown(Invalid):
    """A word that names nothing."""

    slip = ""  # A "did you mean", if some name is near.


class Ambiguous(UserError):
    """A line that could mean more than one move."""

    @classmethod
    def among(cls, name: str, choices: Iterable[str]) -> "Ambiguous":
        return cls(_('"{name}" could be {choices}. Type which.').format(name=name, choices=one_of(choices)))


def split(line: str) -> list[str]:
    """The words of a line. Quotes keep a name together, and commas count as spaces."""
    return [(match[match.lastindex or 0]).strip() for match in _WORD.finditer(line)]


@lru_cache(maxsize=4096)  # Each typed line looks at all the names in the deck.
def key_of(*words: str) -> Key:
    """The words of a name as they are compared: with no case, accents or hyphens."""
    text = fold(" ".join(words))
    return tuple(re.findall(r"[^\s,-]+", text) or text.split())


def abbreviates(typed: Key, name: Key) -> bool:
    """Whether each typed word starts the name's word in that place, as "vip k" does for Viper Kick."""
    if len(typed) == 1 and "".join(name).startswith(typed[0]):  # As "xray" does for X-Ray.
        return True
    return 0 < len(typed) <= len(name) and all(map(str.startswith, name, typed))


class Names(Generic[T]):
    """Things that can be named at the table, each with its spellings.

    `unknown` is the message for a name that means nothing. Of two groups that know a spelling, the earlier wins.
    `codes` must be typed in full.
    """

    def __init__(
        self,
        unknown: str,
        *groups: Iterable[tuple[str, T]],
        codes: Iterable[tuple[str, T]] = (),
    ) -> None:
        self._unknown = unknown
        self._likely: Callable[[T], bool] | None = None
        self._meanings: dict[Key, list[T]] = {}
        named = [list(group) for group in groups]
        self._spellings = [pair for group in named for pair in group]
        for group in (*named, list(codes)):
            meanings: dict[Key, list[T]] = {}
            for spelling, thing in group:
                if thing not in (things := meanings.setdefault(key_of(spelling), [])):
                    things.append(thing)
            self._meanings = meanings | self._meanings

    def preferring(self, likely: Callable[[T], bool]) -> "Names[T]":
        """The same names, where the start of one means a `likely` thing if it can, such as a card in hand."""
        twin = copy(self)
        twin._likely = likely
        return twin

    def knows(self, words: Words) -> bool:
        """Whether the words are a whole name."""
        return key_of(*words) in self._meanings

    def matches(self, words: Words) -> list[T]:
        """The things that some words could mean.

        Those are the ones that they name in full; else those whose names they start; else those with a later word that
        they start.
        """
        typed = key_of(*words)
        if typed in self._meanings:
            return self._meanings[typed]
        keys = [(key_of(spelling), thing) for spelling, thing in self._spellings]
        starts = [thing for key, thing in keys if abbreviates(typed, key)]
        inside = [thing for key, thing in keys if any(abbreviates(typed, key[n:]) for n in range(1, len(key)))]
        # A whole word further in is as good as a start: "pie" is not Pie Flinger while there is a Custard Pie.
        starts += (thing for key, thing in keys if len(typed) == 1 and typed[0] in key[1:])
        likely = [list(filter(self._likely, things)) for things in (starts, inside)] if self._likely else []
        found = next(filter(None, (*likely, starts, inside)), [])
        return [thing for index, thing in enumerate(found) if thing not in found[:index]]

    def one(self, words: Words, fallback: Callable[[T], str] = str) -> T:
        """The one thing that the words name. Raises Unknown or Ambiguous.

        `fallback` spells a thing whose name does not tell it apart.
        """
        name, things = " ".join(words), self.matches(words)
        if not things:
            shown = {key_of(spelling): spelling for spelling, _thing in self._spellings}
            error = Unknown(self._unknown.format(name=name[:60]) + expected_words(name, shown.values()))
            error.slip = did_you_mean(name, shown.values())
            raise error
        if len(things) > _MOST_CHOICES:
            raise Ambiguous(_('"{name}" starts too many names. Type more of it.').format(name=name))
        if len(things) > 1:
            raise Ambiguous.among(name, (self.spell(thing, fallback(thing)) for thing in things))
        return things[0]

    def spell(self, thing: T, fallback: str) -> str:
        """How to type a thing: by its own name if that means nothing else, and otherwise as `fallback`."""
        return str(thing) if self._meanings.get(key_of(*split(str(thing)))) == [thing] else fallback

    def cut(self, words: Words) -> tuple[Words, Words]:
        """Split off the longest name that starts `words`, so that quotes are seldom needed."""
        longest = min(len(words), max(map(len, self._meanings), default=1))
        for is_name in (self.knows, self.matches):
            for length in range(longest, 0, -1):
                if is_name(words[:length]):
                    return words[:length], words[length:]
        return words[:1], words[1:]

    def each(self, words: Words, fallback: Callable[[T], str] = str) -> list[T]:
        """The things that some words name, one after another."""
        things = []
        while words:
            name, words = self.cut(words)
            things.append(self.one(name, fallback))
        return things

    def cut_at(self, words: Words, keyword: str = "at") -> tuple[Words, Words | None]:
        """Split "NAME at TARGET" at its keyword, which the name may hold too. With no keyword, TARGET is None."""
        whole = next((n for n in range(len(words), 1, -1) if n < 30 and self.knows(words[:n])), 1)
        at = next((n for n in range(whole, len(words)) if fold(words[n]) == keyword), None)
        return (words, None) if at is None else (words[:at], words[at + 1 :])


def card_names(unknown: str, cards: Iterable[CardT]) -> Names[CardT]:
    """The names of some cards: their ids, their names in any language, and their codes."""
    known = list(cards)
    return Names(
        unknown,
        [(card.id, card) for card in known],
        [(str(card.name), card) for card in known],
        codes=[(name, card) for card in known for name in (card.code, *card.name.spellings)],
    )


def card_id(card: Card) -> str:
    """A card's id, as the `fallback` for a name that several cards share."""
    return card.id


def player_names(players: Sequence[str]) -> Names[int]:
    """The players' names, which stand for their seats."""
    return Names(_('Nobody here is called "{name}".'), [(name, seat) for seat, name in enumerate(players)])


def seat_named(words: Words, players: Sequence[str]) -> int:
    """The seat of the player whom the words name. Raises Unknown or Ambiguous."""
    return player_names(players).one(words, players.__getitem__)
