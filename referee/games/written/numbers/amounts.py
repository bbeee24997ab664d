"""Which numerals in cards' texts are amounts, and how low each can go.

The grammar has the last word: each numeral is tried with other values, and is an amount if the text is still read.
"""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from referee.core.decks import Whole
from referee.core.text import Rich, Text, fold
from referee.core.text.numerals import Nouns, Numeral, counted_by, numerals_in, rewording
from referee.core.text.replacements import NO_WORD, replaced_in_runs
from referee.games.other.cards import PrintedCard
from referee.games.written.deck import WrittenDeck, english_version, read_with_cards, with_full_stops
from referee.games.written.numbers.columns import words_for_cards
from referee.language.parsing.lexicon import Lexicon
from referee.language.parsing.words import words_of
from referee.language.reading.game import GameReading
from referee.language.reading.sentences import split_by_hand

_MOST = 1000
_PLURAL = 2  # A sentence that is read with this is read with any larger number.
_OF_DICE = re.compile(r"[\s-]*(die|dice|sided|[a-z0-9]+[\s-]sided|d[0-9]+)\b", re.IGNORECASE)
_PICKS_OUT = re.compile(r"\s*(of\b|:)")  # As "one of them" and "Choose one:" do.
_DIVIDES = re.compile(r"\b(every|each|per|by)\s+$", re.IGNORECASE)
_AFTER_ARTICLE = re.compile(r"\b(an?|the|each|your)\s+$", re.IGNORECASE)
_PRONOUN = re.compile(r"\b(it|its|them|that card|those)\b", re.IGNORECASE)


def amounts_in(
    deck: WrittenDeck, cards: Sequence[PrintedCard], reading: GameReading, nouns: Nouns
) -> dict[str, dict[int, Whole]]:
    """The range of each amount, by its card's id and its place among that card's numerals."""
    trials: dict[tuple[str, int, int], PrintedCard] = {}
    card_words = words_for_cards(reading.program)
    for card in cards:
        if _is_read(card, reading):
            for place, least in _candidates(card, reading.lexicon, card_words, nouns):
                for value in range(least, _PLURAL + 1):
                    trials[card.id, place, value] = _with_value(card, place, value, nouns)
    tried = read_with_cards(deck, list({card.id: card for card in (*cards, *trials.values())}.values()))
    readable: dict[tuple[str, int], list[int]] = {}
    for (card_id, place, value), trial in trials.items():
        if _is_read(trial, tried):
            readable.setdefault((card_id, place), []).append(value)
    amounts: dict[str, dict[int, Whole]] = {}
    for (card_id, place), values in readable.items():
        if _PLURAL in values:
            amounts.setdefault(card_id, {})[place] = Whole(_least_of(values), _MOST)
    return amounts


def _is_read(card: PrintedCard, reading: GameReading) -> bool:
    return card.id in reading.program.cards and card.id not in reading.card_problems


def _least_of(values: Sequence[int]) -> int:
    """The lowest value from which there is no gap upwards."""
    if 1 not in values:
        return _PLURAL
    return 0 if 0 in values else 1


def _runs_of(rich: Rich) -> list[str]:
    return [NO_WORD if span.icon else span.text for span in rich]


def _candidates(card: PrintedCard, lexicon: Lexicon, card_words: Set[str], nouns: Nouns) -> Iterator[tuple[int, int]]:
    """Yield the place of each numeral that may be an amount, and the least that its sentence could take."""
    text = " ".join(with_full_stops("".join(_runs_of(english_version(card.text)))).split())
    formal, _by_hand = split_by_hand(text)
    for place, numeral in enumerate(numerals_in(formal)):
        if _OF_DICE.match(formal, numeral.end) or _is_in_a_name(formal, numeral, lexicon, card_words):
            continue
        least = 1 if _DIVIDES.search(formal, 0, numeral.start) else 0
        if _PICKS_OUT.match(formal, numeral.end) or _is_referred_to(formal, numeral, lexicon, nouns):
            least = _PLURAL  # With 1 the sentence is another.
        if numeral.value >= least:
            yield place, least


def _is_in_a_name(text: str, numeral: Numeral, lexicon: Lexicon, card_words: Set[str]) -> bool:
    """Whether a numeral is in quotes, or is all or part of a name, as in "a Two-Spot" and "a Seven"."""
    words = words_of(text)
    for place, word in enumerate(words):
        if word.quoted and word.start <= numeral.start < word.end:
            return True
        for name in lexicon.known_at(words, place):
            if name.category == "VALUE" and name.value.value not in card_words:  # As a printed "3 points" is not.
                continue
            is_inside = word.start <= numeral.start < words[name.end - 1].end
            if is_inside and (name.end - place > 1 or _AFTER_ARTICLE.search(text, 0, word.start)):
                return True
    return False


def _is_referred_to(text: str, numeral: Numeral, lexicon: Lexicon, nouns: Nouns) -> bool:
    """Whether a numeral counts cards that a later "it" or "them" may mean."""
    counted = counted_by(text, numeral, nouns)
    if counted is None:
        return False
    word, noun = counted
    is_of_cards = noun.singular == "card" or bool(lexicon.meanings("VALUE", fold(word[1])))
    is_a_counter = bool(lexicon.meanings("COUNTER", fold(word[1])))
    return is_of_cards and not is_a_counter and bool(_PRONOUN.search(text, word.end()))


def _with_value(card: PrintedCard, place: int, value: int, nouns: Nouns) -> PrintedCard:
    """A card like another, but for one number of its text. If that differs, so does its id."""
    rich = english_version(card.text)
    runs = _runs_of(rich)
    text = "".join(runs)
    numeral = numerals_in(text)[place]
    if numeral.value == value:
        return card
    changed = replaced_in_runs(runs, rewording(text, numeral, value, nouns))
    spans = tuple(span if span.icon else span._replace(text=run) for span, run in zip(rich, changed, strict=True))
    return replace(card, id=f"{card.id} {place} {value}", text=Text((("", spans),)))
