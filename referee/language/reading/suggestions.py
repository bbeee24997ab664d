"""Errors that teach: where reading stopped, why, and the nearest sentences that would be read."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from referee.core.errors import Problem
from referee.core.text import _, all_of, fold
from referee.language.explaining import explain_alone
from referee.language.grammar import GRAMMAR, Scope
from referee.language.grammar.scope import YOU, Nested
from referee.language.parsing.words import Word, key_of, stem
from referee.language.reading.advice import advice_on
from referee.language.reading.examples import example_patterns, filled, nouns_of
from referee.language.reading.sentences import Unreadable, read_sentence, sentences_of
from referee.language.reading.vocabulary import whole_number
from referee.language.tree.components import Source

_MARK = "▸"
_MOST_SHOWN, _MOST_TRIED = 3, 60
_LEAST_LIKENESS = 0.4  # Of an example that is worth showing.
_SMALL_WORDS = ("the", "a", "your", "their", ",", "of", "in", "from", "to", "on", "is", "each")
_OPENERS = ("if", "when", "unless", "at", "until", "while", "for", "after")  # Of a clause that a comma ends.
_FILLERS = frozenset({"then", "also", "now", "just", "simply", "immediately", "the", "a", ",", "all", "any", "own"})
_COMMON = frozenset(
    {"a", "the", "of", "in", "to", "card", "your", "you", ".", ",", "it", "is", "and", "1", "2", "3", "if"}
)
# Words that designers use, each with the one that the examples have for it.
_NEAR_WORDS = {
    **dict.fromkeys(("remove", "banish", "exile", "burn", "scrap"), "trash"),
    **dict.fromkeys(("skip", "again", "extra"), "turn"),
    **dict.fromkeys(("peek", "see", "scry"), "look"),
    **dict.fromkeys(("anywhere", "somewhere", "mix"), "shuffle"),
    **dict.fromkeys(("block", "prevent", "ignore", "negate", "immune"), "cancel"),
    **dict.fromkeys(("cheaper", "discount", "free"), "cost"),
    **dict.fromkeys(("worth", "score"), "end"),
    **dict.fromkeys(("exhaust", "rotate", "ready"), "sideways"),
    **dict.fromkeys(("trade", "convert", "spend", "exchange"), "pay"),
}
# What an unknown word would be, by the words that come before it.
_COMPONENT_AFTER = {
    r"\b((gain|lose|pay|steal|spend|have|has|reach) (at least )?(\d+|a)|most|fewest|more|fewer)$": (
        "Each player has a counter called {}."
    ),
    r"\b(in|into|from) (your|their)$": "Each player has a face-up row called {}.",
}
_NO_LIST = Nested(lambda scope: (), lambda scope: (), lambda scope: [])


class _Advice(NamedTuple):
    """A message, with what it offers. The fields are as in a `Problem`."""

    message: str
    fixes: tuple[str, ...] = ()
    component: str = ""


def problem_of(fault: Unreadable) -> Problem:
    """The error for a sentence that cannot be read."""
    source = fault.sentence.source
    message = _outright_cause(fault)
    advice = _Advice(message) if message else _advice_for(fault)
    return Problem(
        advice.message,
        source.place,
        is_knock_on=_lacks_a_definition(fault),
        faulty=source.words,
        fixes=advice.fixes,
        component=advice.component,
    )


def _outright_cause(fault: Unreadable) -> str:
    """The message for a fault that needs no search for what was meant. Empty for any other."""
    sentence = fault.sentence
    if fault.limit:
        return fault.limit
    if fault.meanings:
        readings = (
            f"\n  {place}. {explain_alone(meaning)}" for place, meaning in enumerate(fault.meanings[:_MOST_SHOWN], 1)
        )
        return _('"{sentence}" can be read in more than one way. Split it, or name what is meant.').format(
            sentence=sentence.source.words
        ) + "".join(readings)
    if fault.unclear and fault.unclear.message:
        start = fault.unclear.phrase.start if fault.unclear.phrase else 0
        return f"{fault.unclear}\n  {_marked(fault, start)}"
    return ""


def _advice_for(fault: Unreadable) -> _Advice:
    """A message that says where reading stopped, and the sentences that it offers."""
    place = (
        fault.parsed.reached
        if fault.parsed
        else fault.unclear.phrase.start
        if fault.unclear and fault.unclear.phrase
        else 0
    )
    lines = [_cause(fault, place), f"  {_marked(fault, place)}"]
    lines += (f"  {each}" for each in _spoilt_numbers(fault))
    if advice := advice_on(fault.sentence, place, fault.scope.lexicon):
        lines.append(f"  {advice}")
    if repairs := list(islice(_repairs(fault, place), 2)):
        lines += (_("  Did you mean this?"), *(f"    {each}" for each in repairs))
    if component := "" if repairs else _missing_component(fault):
        lines += (_("  To give the game that word, add this to its rules, under Components:"), f"    {component}")
    others = (each for each in _nearest_examples(fault) if each not in repairs)
    if examples := list(islice(others, _MOST_SHOWN - len(repairs))):
        lines += (_("  Sentences like it that can be read:"), *(f"    {each}" for each in examples))
    return _Advice("\n".join(lines), (*repairs, *examples), component)


def _missing_component(fault: Unreadable) -> str:
    """The sentence that would name an unknown word, where that stands as a counter or as a player's row does."""
    words = fault.sentence.words
    for word in _unknown_words(fault)[:1] if fault.symbol != "component" and not _lacks_a_definition(fault) else ():
        before = " ".join(each.key for each in words[: words.index(word)])
        for pattern, sentence in _COMPONENT_AFTER.items():
            if re.search(pattern, before):
                return sentence.format(_typed(fault, word).lower())
    return ""


def _spoilt_numbers(fault: Unreadable) -> Iterator[str]:
    """Say which column of a sentence's looks like numbers, and has a cell that is none."""
    keys, components = {word.key for word in fault.sentence.words}, fault.scope.components
    for name, cells in components.values.items():
        odd = [cell for cell in cells if whole_number(cell) is None]
        is_of_numbers = sum(cell[0].isdecimal() for cell in cells) * 2 >= len(cells)
        if odd and is_of_numbers and name not in components.orders and keys >= set(key_of(name)):
            message = _('The column "{name}" is read as words, because of "{cell}". Give it only whole numbers.')
            yield message.format(name=name, cell=odd[0])


def _typed(fault: Unreadable, word: Word) -> str:
    return fault.sentence.text[word.start : word.end]


def _marked(fault: Unreadable, place: int) -> str:
    """The sentence with a mark before one of its words, or at its end."""
    words, text = fault.sentence.words, fault.sentence.text
    at = words[place].start if place < len(words) else words[-1].end
    return f"{text[words[0].start : at]}{_MARK}{fault.sentence.source.words[at - words[0].start :]}"


def _unknown_words(fault: Unreadable) -> list[Word]:
    own = {key for phrase in fault.scope.lexicon.spellings() for key in key_of(phrase)}
    words = (word for word in fault.sentence.words if word.key.isalpha())
    return [word for word in words if word.key not in GRAMMAR.words and word.key not in own]


def _lacks_a_definition(fault: Unreadable) -> bool:
    """Whether a sentence has a word that a rule would have defined, had that been read."""
    return any(word.key in fault.scope.program.unread_words for word in _unknown_words(fault))


def _cause(fault: Unreadable, place: int) -> str:
    words = fault.sentence.words
    undefined = [each for each in _unknown_words(fault) if each.key in fault.scope.program.unread_words]
    if place >= len(words) and undefined:
        return _('If a refused rule defines "{word}", mend that one first.').format(word=_typed(fault, undefined[0]))
    if place >= len(words):
        return _("the sentence ends too soon. Something is missing at the mark, or it must be said in another way.")
    word = _typed(fault, words[place])
    cause = _('reading stopped at "{word}".').format(word=word)
    if word == "(":
        return f"{cause} " + _(
            "Brackets are not read. Make a rule of what is in them, or move it to a paragraph or the flavour."
        )
    keys = [each.key for each in words[: place + 1]]
    if "and" in keys and "or" in keys and {"if", "when"} & set(keys):
        cause += " " + _('Where a condition has both "and" and "or", a comma must show which goes first.')
    unknown = [each for each in _unknown_words(fault) if each in words[place : place + 2]]
    if not unknown and words[place].key in fault.scope.program.unread_words - _COMMON and fault.scope.this:
        unknown = [words[place]]
    if not unknown or fault.symbol == "component":
        return cause
    if unknown[0].key in fault.scope.program.unread_words:
        message = _('If a refused rule defines "{word}", mend that one first.')
        return f"{cause} {message.format(word=_typed(fault, unknown[0]))}"
    names = all_of(dict.fromkeys(f'"{_typed(fault, each)}"' for each in unknown[:_MOST_SHOWN]))
    return f"{cause} " + _("Nothing in Components, the cards or the language is called {words}.").format(words=names)


def can_be_read(text: str, fault: Unreadable, scope: Scope | None = None) -> bool:
    """Whether a text would be read where a faulty sentence stands."""
    scope = (scope or fault.scope).fork()
    scope.nested = _NO_LIST
    try:
        for place, sentence in enumerate(sentences_of(text, Source(), scope.lexicon)):
            later = "otherwise" if sentence.starts_with("otherwise") else "statement"
            read_sentence(scope, later if place else fault.symbol, sentence)
    except Unreadable:
        return False
    return True


def _repairs(fault: Unreadable, place: int) -> Iterator[str]:
    """The sentence with one small change near the fault, where that makes it readable."""
    words, text = fault.sentence.words, fault.sentence.text
    start, end = words[0].start, words[0].start + len(fault.sentence.source.words)
    tried = dict.fromkeys(text[start:at] + new + text[after:end] for at, after, new in _edits(fault, place))
    return (each for each in islice(tried, _MOST_TRIED) if can_be_read(each, fault))


def _edits(fault: Unreadable, place: int) -> Iterator[tuple[int, int, str]]:
    """Changes that may have been meant, the likeliest first: from where, up to where, and the new text."""
    words, expected = fault.sentence.words, fault.parsed.expected if fault.parsed else set()
    known = [*GRAMMAR.words, *(word for phrase in fault.scope.lexicon.spellings()[:3000] for word in phrase.split())]
    if fault.symbol == "component" and place == len(words) - 1 > 0 and words[place - 1].key == "a":
        yield from ((words[place].start, words[place].start, f"{kind} called ") for kind in ("face-up row", "counter"))
    for word in _unknown_words(fault)[:2]:
        typed = _typed(fault, word)
        for near in get_close_matches(fold(typed), known, n=3, cutoff=0.72):
            if fold(typed) != f"un{near}":
                yield word.start, word.end, near.capitalize() if typed[0].isupper() else near
    for word in words[max(place - 1, 0) : place + 1]:
        if word.key in _FILLERS or (word.key.endswith("ly") and word.key != "only"):
            yield word.start, word.end + (word.key != ","), ""
    for word in reversed(words[max(place - 2, 1) : place + 1]):
        for small in (each for each in _SMALL_WORDS if each != "," or words[0].key in _OPENERS):
            if word is not words[min(place, len(words) - 1)] or stem(small) in expected:
                yield (word.start - 1, word.start, ", ") if small == "," else (word.start, word.start, f"{small} ")
    for word in words[place : place + 1]:
        is_about_who = word.key in ("your", "their")  # To swap those would say something else.
        if (word.key in _SMALL_WORDS and not is_about_who) or word.key in ("into", "onto", "at", "of", "for"):
            yield from (
                (word.start, word.end, small) for small in _SMALL_WORDS if stem(small) in expected and small != ","
            )


def _nearest_examples(fault: Unreadable) -> Iterator[str]:
    """The examples that share the most words with a sentence, each with the nouns that it has."""
    scope = fault.scope.fork()
    keys = [word.key for word in fault.sentence.words]
    keys += (_NEAR_WORDS[key] for key in keys.copy() if key in _NEAR_WORDS)
    nouns = nouns_of(scope.components, scope.lexicon.spellings("ACTION"))
    for choices in nouns.values():
        choices.sort(key=lambda noun: not set(key_of(noun)[-1:]) <= set(keys))
    examples = list(filter(None, (filled(pattern, nouns) for pattern in example_patterns(fault.symbol))))
    frequency = Counter(key for example in examples for key in set(key_of(example)))
    ranked = sorted(examples, key=lambda example: -_likeness(keys, key_of(example), frequency))
    scope.you = scope.you or YOU
    best = _likeness(keys, key_of(ranked[0]), frequency) if ranked else 0
    near = (each for each in ranked[:8] if _likeness(keys, key_of(each), frequency) >= max(0.6 * best, _LEAST_LIKENESS))
    return (example for example in near if can_be_read(example, fault, scope))


def _likeness(keys: Sequence[str], example: Sequence[str], frequency: Counter[str]) -> float:
    """Rare words in common count for most, and so does the first word."""
    shared = sum(1 / frequency[key] ** 0.5 for key in set(keys) & set(example) - _COMMON)
    return shared + 0.4 * (keys[0] == example[0]) - 0.005 * len(example)
