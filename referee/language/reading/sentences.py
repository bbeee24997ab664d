"""Reading one sentence. It has exactly one meaning, or it is an error."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from referee.core import limits
from referee.core.errors import Problem, UserError
from referee.core.text import N_
from referee.language.grammar import GRAMMAR, Scope, Unclear
from referee.language.grammar.quantifiers import Quantifier
from referee.language.parsing.chart import Parse, Phrase, parse
from referee.language.parsing.lexicon import Lexicon
from referee.language.parsing.words import Word, text_of, words_of
from referee.language.tree.components import Source
from referee.language.tree.walking import shape_of

_BY_HAND = re.compile(r"(?:^|(?<=[.!] ))by hand ?[:,–—-]\s*", re.IGNORECASE)
_CALLED = re.compile(r",\s*called (?:the )?((?:(?!and\b|that\b|whose\b|in\b)[\w'’-]+ ?){1,4})", re.IGNORECASE)
_MOST_READINGS = 300


class TypedSentence(NamedTuple):
    """A sentence as it stands in a rule or on a card."""

    source: Source  # With the words of this sentence.
    text: str  # All the text that it is in, to which its words point.
    words: Sequence[Word]

    @property
    def opens_list(self) -> bool:
        return self.words[-1].key == ":"

    def starts_with(self, *keys: str) -> bool:
        return tuple(word.key for word in self.words[: len(keys)]) == keys


class Unreadable(Exception):
    """A sentence has no meaning, or several. `problem_of` in `suggestions` words it for the user."""

    def __init__(
        self,
        sentence: TypedSentence,
        symbol: str,
        scope: Scope,
        *,
        parsed: Parse | None = None,
        unclear: Unclear | None = None,
        meanings: Sequence[Any] = (),
        limit: str = "",
    ) -> None:
        self.sentence, self.symbol, self.scope = sentence, symbol, scope.fork()
        self.parsed, self.unclear, self.meanings, self.limit = parsed, unclear, meanings, limit

    @property
    def progress(self) -> int:
        """How near it came to being read."""
        is_explained = not self.unclear or bool(self.unclear.message)
        return self.parsed.reached if self.parsed else len(self.sentence.words) + is_explained


def split_by_hand(text: str) -> tuple[str, str]:
    """A text's sentences for the referee, and those from "By hand:" on, which are for the players."""
    found = _BY_HAND.search(text)
    return (text[: found.start()], text[found.end() :]) if found else (text, "")


def local_lexicon(lexicon: Lexicon, texts: Sequence[str]) -> Lexicon:
    """A lexicon that also has the names which some texts give with "called"."""
    names = [name.strip() for text in texts for name in _CALLED.findall(text)]
    if not names:
        return lexicon
    own = Lexicon(lexicon)
    for name in names:
        own.add("LOCAL_NAME", name, name)
    return own


def sentences_of(text: str, source: Source, lexicon: Lexicon) -> Iterator[TypedSentence]:
    """Cut a text at its full stops, apart from one inside a name."""
    words, start, name_ends = words_of(text), 0, 0
    for place, word in enumerate(words):
        if word.key == "." and place >= name_ends:
            if place > start:
                yield TypedSentence(
                    source._replace(words=text_of(words[start : place + 1], text)), text, words[start:place]
                )
            start = place + 1
        name_ends = max([name_ends, *(match.end - 1 for match in lexicon.known_at(words, place))])
    if start < len(words):
        yield TypedSentence(source._replace(words=text_of(words[start:], text)), text, words[start:])


def read_sentence(scope: Scope, symbol: str, sentence: TypedSentence) -> Any:
    """The meaning of a sentence as a symbol. The scope then holds what it has mentioned. Raises Unreadable."""
    try:
        limits.SENTENCE.check(len(sentence.words))
        parsed = parse(GRAMMAR, symbol, sentence.words, scope.lexicon, sentence.text)
        if len(parsed.readings) > _MOST_READINGS:
            raise UserError(Problem(str(limits.PARSING)))
    except UserError as too_much:
        raise Unreadable(sentence, symbol, scope, limit=str(too_much)) from None
    if not parsed.readings:
        raise Unreadable(sentence, symbol, scope, parsed=parsed)
    found, faults = [], []
    for phrase in parsed.readings:
        fork = scope.fork()
        fork.source, fork.text, fork.words = sentence.source, sentence.text, sentence.words
        fork.recalled, fork.carries_on, fork.doubt = (), False, ""
        try:
            found.append(_Reading(phrase, _whole_meaning(fork, phrase), fork))
        except Unclear as fault:
            faults.append(fault)
    if not found:
        raise Unreadable(sentence, symbol, scope, unclear=max(faults, key=_how_telling))
    best = _likeliest(found, scope.slots)
    if len(best) > 1:
        raise Unreadable(sentence, symbol, scope, meanings=[reading.meaning for reading in best])
    scope.adopt(best[0].scope)
    return best[0].meaning


def _whole_meaning(scope: Scope, phrase: Phrase) -> Any:
    with scope.having(binders=[]):
        meaning = scope.read(phrase)
        if unsettled := [each for each in scope.binders if each.quantifier is not Quantifier.REMEMBERED]:
            raise Unclear(N_('"{words}" could be any of several here. Say which.'), words=unsettled[0].words)
    return meaning


class _Reading(NamedTuple):
    phrase: Phrase
    meaning: Any
    scope: Scope


def _likeliest(readings: list[_Reading], first_own_slot: int) -> list[_Reading]:
    """The different meanings that are left by two rulings.

    The game's own names come first, the longest before any, and a pronoun means the latest thing that it can.
    """
    if len(readings) == 1:
        return readings
    fewest = min(reading.phrase.strain for reading in readings)
    readings = [reading for reading in readings if reading.phrase.strain == fewest]
    if len({len(reading.scope.recalled) for reading in readings}) == 1:
        nearest = min(reading.scope.recalled for reading in readings)
        readings = [reading for reading in readings if reading.scope.recalled == nearest]
    shapes: list[object] = []
    different = []
    for reading in readings:
        meaning = tuple(reading.meaning) if isinstance(reading.meaning, list) else reading.meaning
        if (shape := shape_of(meaning, first_own_slot)) not in shapes:
            shapes.append(shape)
            different.append(reading)
    return different


def _how_telling(fault: Unclear) -> tuple[bool, int]:
    """A fault with a message is of more use than one without, and a later one has more of the sentence behind it."""
    return bool(fault.message), fault.phrase.end if fault.phrase else 0
