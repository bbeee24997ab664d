"""Grammars, written as patterns such as "put {cards} (on|in) [top of] {zone}".

Brackets hold what may be left out, and parentheses hold alternatives. Braces name a part: in small letters another
symbol of the grammar, and in capitals a category of the lexicon.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from referee.language.parsing.words import POSSESSIVE, stem

_PIECE = re.compile(r"\{\w+\}|[()\[\]|]|[^\s(){}\[\]|]+")


class Production(NamedTuple):
    """One way to say something, with the function that gives its meaning."""

    symbol: str
    pattern: str
    meaning: Callable[..., Any]
    parts: int  # How many the pattern names.
    is_lazy: bool  # Its function is given the parts unread, to read each when and how it needs.


class _Part(NamedTuple):
    symbol: str
    place: int  # Among the pattern's parts.


_Wording = tuple[str | _Part, ...]


@dataclass(eq=False, slots=True)
class PatternStage:
    """How far some productions of one symbol have been matched. Those that start alike share their stages."""

    symbol: str
    after_word: dict[str, "PatternStage"] = field(default_factory=dict)
    after_part: dict[str, "PatternStage"] = field(default_factory=dict)
    complete: list[tuple[Production, tuple[int, ...]]] = field(default_factory=list)  # With each part's place.


class Grammar:
    """Productions by their symbols. It must be whole before it is first used."""

    def __init__(self) -> None:
        self.starts: dict[str, PatternStage] = {}

    def add(self, symbol: str, pattern: str, meaning: Callable[..., Any], is_lazy: bool = False) -> None:
        production = Production(symbol, pattern, meaning, pattern.count("{"), is_lazy)
        start = self.starts.setdefault(symbol, PatternStage(symbol))
        for wording in dict.fromkeys(_alternatives(iter(_PIECE.findall(pattern)), count())):
            stage = start
            for piece in wording:
                is_word = isinstance(piece, str)
                following = stage.after_word if is_word else stage.after_part
                name = piece if isinstance(piece, str) else piece.symbol
                stage = following.get(name) or following.setdefault(name, PatternStage(symbol))
            if wording:
                stage.complete.append((production, tuple(each.place for each in wording if isinstance(each, _Part))))

    @cached_property
    def openers(self) -> dict[str, set[str]]:
        """The words and the categories with which each symbol can start."""
        found = {}
        for symbol in self.starts:
            reached, waiting = {symbol}, [symbol]
            while waiting:
                new = self.starts[waiting.pop()].after_part.keys() - reached
                reached |= new
                waiting += (each for each in new if not each.isupper())
            words = (word for each in reached if not each.isupper() for word in self.starts[each].after_word)
            found[symbol] = {*words, *filter(str.isupper, reached)}
        return found

    @cached_property
    def words(self) -> set[str]:
        """Every word of every pattern."""
        found: set[str] = set()
        waiting = list(self.starts.values())
        while waiting:
            stage = waiting.pop()
            found.update(stage.after_word)
            waiting += (*stage.after_word.values(), *stage.after_part.values())
        return found


def _alternatives(pieces: Iterator[str], places: Iterator[int]) -> list[_Wording]:
    """Every wording of a pattern, up to the bracket that closes it."""
    finished: list[_Wording] = []
    current: list[_Wording] = [()]
    for piece in pieces:
        if piece in ")]":
            break
        if piece == "|":
            finished, current = finished + current, [()]
            continue
        if piece in "([":
            endings = _alternatives(pieces, places) + ([()] if piece == "[" else [])
        elif piece.startswith("{"):
            endings = [(_Part(piece[1:-1], next(places)),)]
        else:
            endings = [(piece if piece == POSSESSIVE else stem(piece),)]
        current = [start + ending for start in current for ending in endings]
    return finished + current
