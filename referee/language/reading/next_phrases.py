"""What could come next in a sentence that is being typed.

The examples propose phrases, as they show what people usually say, and the parser keeps those that fit.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice, takewhile

from referee.core import limits
from referee.core.errors import UserError
from referee.core.text import _, fold
from referee.language.grammar import GRAMMAR
from referee.language.parsing.chart import parse
from referee.language.parsing.lexicon import Lexicon
from referee.language.parsing.words import Word, words_of
from referee.language.reading.examples import example_patterns, filled, nouns_of
from referee.language.reading.game import GameReading
from referee.language.reading.outline import Purpose, purpose_of

_MOST_OFFERED, _MOST_TRIED = 8, 60
_VARIANTS = 3  # Of each example, with other nouns of the game.
_WHOLE_MATCH = 10  # The score of an example that starts with all that has been typed.
_NAME_SCORE = 1.5  # Between that of one matching word and that of two.
_ON_A_CARD = ("statement", "standing", "only_if")
_UNDER = {
    Purpose.COMPONENTS: ("component",),
    Purpose.SPECIAL: ("special_rule",),
    Purpose.END: ("special_rule", "statement"),
}
_HEADING = re.compile(r"^(#+) +(.*)$", re.MULTILINE)
_LAST_ITEM = re.compile(r"(?:^|\n) *(?:[-*+]|\d+[.)]) +((?:(?!\n *(?:[-*+]|\d+[.)]) |\n\n|\n#).)*)\Z", re.DOTALL)
_BEFORE_A_SENTENCE = re.compile(r".*[.!](?:\*\*)?\s+", re.DOTALL)
_LAST_WORD = re.compile(r"[^\W_][\w'’-]*\Z")
_END = Word("\0", 0, 0)  # No sentence goes on with it, so the parser says what it expected there.


def next_in_rules(reading: GameReading, before: str) -> list[str]:
    """The phrases that could follow the start of a rules file. Outside a rule there are none."""
    item = _LAST_ITEM.search(before[-4000:])
    purpose = _purpose_at_end(before, reading)
    if item is None or purpose is None:
        return []
    return _next_phrases(reading, _UNDER.get(purpose, ("statement",)), item[1])


def next_on_card(reading: GameReading, before: str) -> list[str]:
    """The phrases that could follow the start of a card's text."""
    return _next_phrases(reading, _ON_A_CARD, before.rpartition("\n")[2])


def example_sentences(reading: GameReading) -> dict[str, list[str]]:
    """Sentences in a game's own nouns, by where they can be written."""
    symbols = {
        _("On a card, or as a step of the setup or the turn"): "statement",
        _('On a card that stays in play, or under "Special rules" or "The end"'): "special_rule",
        _('Under "Components"'): "component",
    }
    nouns = nouns_of(reading.program.components, reading.lexicon.spellings("ACTION"))
    return {
        where: [text for pattern in example_patterns(symbol) if (text := filled(pattern, nouns))]
        for where, symbol in symbols.items()
    }


def _purpose_at_end(text: str, reading: GameReading) -> Purpose | None:
    """The purpose of the last heading in a text, or of the nearest heading over it that has one."""
    procedures = {fold(section.title) for section in reading.outline.of(Purpose.PROCEDURE)}
    level = None
    for marks, title in reversed(_HEADING.findall(text)):
        if level is None or len(marks) < level:
            level = len(marks)
            if purpose := Purpose.PROCEDURE if fold(title) in procedures else purpose_of(title):
                return purpose
    return None


def _next_phrases(reading: GameReading, symbols: Sequence[str], text: str) -> list[str]:
    """The likeliest phrases to follow a text. If that ends inside a word, each starts with the whole word."""
    sentence = _BEFORE_A_SENTENCE.sub("", text, count=1)
    begun = found[0] if (found := _LAST_WORD.search(sentence)) else ""
    typed = sentence.removesuffix(begun)
    words = words_of(typed)
    if len(words) >= limits.SENTENCE.most or (words and words[-1].key == "."):
        return []
    scores: dict[str, float] = {}
    for phrase, score in (
        *_from_examples(reading, symbols, words),
        *_from_grammar(reading.lexicon, symbols, typed, begun),
    ):
        if fold(phrase).startswith(fold(begun)) and fold(phrase) != fold(begun):
            scores[phrase] = max(scores.get(phrase, 0), score)
    ranked = _ranked(scores)
    fitting = (each for each in ranked[:_MOST_TRIED] if _fits(reading.lexicon, symbols, f"{typed} {each}"))
    return list(islice(fitting, _MOST_OFFERED))


def _from_examples(reading: GameReading, symbols: Sequence[str], words: Sequence[Word]) -> Iterator[tuple[str, int]]:
    """Yield what follows the last typed words in each example, with a score for how many of them match."""
    typed = [_kind_of(word) for word in words]
    for example in _examples(reading, symbols):
        own = words_of(example)
        keys = [_kind_of(word) for word in own]
        for place in range(len(own)) if typed else (0,):
            pairs = zip(reversed(typed), reversed(keys[:place]), strict=False)
            matching = sum(1 for _pair in takewhile(lambda pair: pair[0] == pair[1], pairs))
            is_whole = matching == len(typed) == place
            if (matching or is_whole) and own[place].key.isalnum():
                rest = example[own[place].start :]
                yield (rest, _WHOLE_MATCH) if is_whole else (re.split(r"(?<=[.,]) ", rest)[0], matching)


def _kind_of(word: Word) -> str:
    """A word as the examples are matched by it: any number that takes a plural is like any other."""
    return "2" if word.key.isdecimal() and word.key != "1" else word.key


def _examples(reading: GameReading, symbols: Sequence[str]) -> list[str]:
    nouns = nouns_of(reading.program.components, reading.lexicon.spellings("ACTION"))
    patterns = [pattern for symbol in symbols for pattern in example_patterns(symbol)]
    variants = [{blank: own[turn:] + own[:turn] for blank, own in nouns.items()} for turn in range(_VARIANTS)]
    return list(filter(None, dict.fromkeys(filled(pattern, each) for pattern in patterns for each in variants)))


def _from_grammar(lexicon: Lexicon, symbols: Sequence[str], typed: str, begun: str) -> Iterator[tuple[str, float]]:
    """Yield every name and word that could come next. They are too many to offer until a word is begun."""
    following = {each for symbol in symbols for each in _expected(lexicon, symbol, typed)} if begun else ()
    for expected in sorted(following):
        if expected.isupper():
            yield from ((name, _NAME_SCORE) for name in lexicon.spellings(expected)[:_MOST_TRIED])
        elif expected.isalpha():
            yield expected.capitalize() if begun[0].isupper() else expected, 0.5


def _expected(lexicon: Lexicon, symbol: str, text: str) -> set[str]:
    """The words and the categories that could follow a text. There are none if it is not the start of a sentence."""
    words = words_of(text)
    with suppress(UserError):
        parsed = parse(GRAMMAR, symbol, [*words, _END], lexicon, text)
        return parsed.expected | {""} if parsed.reached == len(words) else set()
    return set()


def _fits(lexicon: Lexicon, symbols: Sequence[str], text: str) -> bool:
    """Whether a text's first sentence can be parsed, or could be with more words."""
    sentence, stop, _rest = text.partition(".")
    if not stop:
        return any(_expected(lexicon, symbol, sentence) for symbol in symbols)
    with suppress(UserError):
        return any(parse(GRAMMAR, symbol, words_of(sentence), lexicon, sentence).readings for symbol in symbols)
    return False


def _ranked(scores: Mapping[str, float]) -> list[str]:
    """Some phrases, the best first. Those that score alike take turns by their first words, for variety."""
    seen = Counter[tuple[float, str]]()
    turns = {}
    for phrase in scores:
        group = scores[phrase], phrase.split()[0]
        turns[phrase] = seen[group]
        seen[group] += 1
    return sorted(scores, key=lambda phrase: (-scores[phrase], turns[phrase]))
