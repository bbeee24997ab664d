"""Earley's parser, which finds every way in which a sentence fits a grammar.

The lexicon's phrases may overlap and have several categories, so it works on all of them at once.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from referee.core import limits
from referee.language.parsing.lexicon import Lexicon, LexiconMatch
from referee.language.parsing.patterns import Grammar, PatternStage, Production
from referee.language.parsing.words import Word


class Phrase(NamedTuple):
    """Some words that fit a production. Each of its parts is a phrase, a value from the lexicon, or None."""

    production: Production
    parts: tuple[Any, ...]
    start: int
    end: int
    strain: int  # Rises with each word taken for a new name, and falls with each further word of a known one.


class Parse(NamedTuple):
    """The result of parsing a sentence."""

    readings: list[Phrase]
    reached: int  # How many words some production could take.
    expected: set[str]  # The words and the categories that could have come next.


class _Item(NamedTuple):
    stage: PatternStage
    start: int
    parts: tuple[Any, ...] = ()
    strain: int = 0

    def after(self, stage: PatternStage, part: object, strain: int) -> "_Item":
        return _Item(stage, self.start, (*self.parts, part), self.strain + strain)


def parse(grammar: Grammar, symbol: str, words: Sequence[Word], lexicon: Lexicon, text: str) -> Parse:
    """Parse some words of a text as a symbol. Raises UserError if they can be grouped in too many ways."""
    return _Chart(grammar, words).parse(symbol, lexicon, text)


class _Chart:
    def __init__(self, grammar: Grammar, words: Sequence[Word]) -> None:
        self._grammar, self._words = grammar, words
        self._items: list[list[_Item]] = [[] for _place in range(len(words) + 1)]
        # At each place, the items that a phrase of each symbol would carry on.
        self._waiting: list[dict[str, list[_Item]]] = [{} for _place in self._items]
        self._work = 0

    def parse(self, symbol: str, lexicon: Lexicon, text: str) -> Parse:
        self._items[0].append(_Item(self._grammar.starts[symbol], 0))
        self._waiting[0][symbol] = []
        phrases: list[Phrase] = []
        for place, items in enumerate(self._items):
            is_inside = bool(items) and place < len(self._words)
            phrases = self._fill(place, list(lexicon.matches_at(self._words, place, text)) if is_inside else [])
        readings = [phrase for phrase in phrases if phrase.start == 0 and phrase.production.symbol == symbol]
        if readings:
            return Parse(readings, len(self._words), set())
        reached = max(place for place, items in enumerate(self._items) if items)
        return Parse([], reached, self._expected(reached))

    def _fill(self, place: int, matches: Sequence[LexiconMatch]) -> list[Phrase]:
        """Work through the items at a place, and return the phrases that end there."""
        items, waiting, openers = self._items[place], self._waiting[place], self._grammar.openers
        word = self._words[place].key if place < len(self._words) else ""
        by_category: dict[str, list[LexiconMatch]] = {}
        for match in matches:
            by_category.setdefault(match.category, []).append(match)
        here = {word, *by_category}
        phrases = []
        for item in items:  # It grows.
            stage = item.stage
            self._work += 1
            if self._work > limits.PARSING.most:
                limits.PARSING.check(self._work)
            for production, places in stage.complete:
                phrase = _phrase(item, production, places, place)
                phrases.append(phrase)
                for outer in self._waiting[item.start][stage.symbol]:
                    items.append(outer.after(outer.stage.after_part[stage.symbol], phrase, phrase.strain))
            if following := stage.after_word.get(word):
                self._items[place + 1].append(_Item(following, item.start, item.parts, item.strain))
            for symbol, following in stage.after_part.items():
                if symbol in by_category:
                    for match in by_category[symbol]:
                        length = match.end - place
                        strain = length if symbol.startswith("NEW_") else 1 - length
                        self._items[match.end].append(item.after(following, match.value, strain))
                elif symbol in waiting:
                    waiting[symbol].append(item)
                elif symbol in openers and not here.isdisjoint(openers[symbol]):
                    waiting[symbol] = [item]
                    items.append(_Item(self._grammar.starts[symbol], place))
        return phrases

    def _expected(self, place: int) -> set[str]:
        expected: set[str] = set()
        for item in self._items[place]:
            expected.update(item.stage.after_word)
            for symbol in item.stage.after_part:
                expected |= self._grammar.openers.get(symbol, {symbol})
        return expected


def _phrase(item: _Item, production: Production, places: Sequence[int], end: int) -> Phrase:
    parts = item.parts
    if len(places) < production.parts:
        given = dict(zip(places, parts, strict=True))
        parts = tuple(map(given.get, range(production.parts)))
    return Phrase(production, parts, item.start, end, item.strain)
