"""Reading numbers, and amounts such as "at least two" and "2 or less"."""

import re
from collections.abc import Iterator
from decimal import Decimal

from referee.odds.conditions import Amount, Relation
from referee.odds.reading.words import Words

_BEFORE_NUMBER = {
    Relation.AT_LEAST: "at least|no less than|not less than|a minimum of|minimum|>=",
    Relation.AT_MOST: "at most|no more than|not more than|up to|a maximum of|maximum|<=",
    Relation.MORE_THAN: "more than|greater than|higher than|over|above|>",
    Relation.LESS_THAN: "less than|fewer than|lower than|under|below|<",
    Relation.EXACTLY: "exactly|just|only|precisely|equal to|=|==",
}
_AFTER_NUMBER = {
    Relation.AT_LEAST: "or more|or higher|or greater|or over|or above|and up|at least|+",
    Relation.AT_MOST: "or less|or fewer|or lower|or under|or below|at most",
    Relation.EXACTLY: "exactly",
}
_MORE_NUMBERS = {"seventy": "70", "eighty": "80", "ninety": "90", "hundred": "100", "dozen": "12"}
_FIGURES = re.compile(r"[0-9]{1,3}(,[0-9]{3})+(?![0-9])|[-−]?[0-9]{1,15}(\.[0-9]{1,9})?")


def numbers(words: Words, start: int) -> Iterator[tuple[int, Decimal]]:
    """Each number that can start at a place, in figures or in words, after where it ends."""
    for end, value in _numbers(words, start):
        words.reach(end)
        yield end, value


def bounded_amounts(words: Words, start: int) -> Iterator[tuple[int, Amount]]:
    """Each amount that can start at a place and is more than a bare number, after where it ends."""
    for relation, phrases in _BEFORE_NUMBER.items():
        for place in words.after(start, phrases):
            if relation is Relation.EXACTLY:
                yield from _choices(words, place)
            yield from ((end, Amount(relation, (value,))) for end, value in numbers(words, place))
            yield from ((end, Amount(relation, (Decimal(1),))) for end in words.after(place, "a"))
    for place in words.after(start, "between"):
        yield from _ranges(words, place, "and|to|-")
    for place in words.after_any(start, "from"):
        yield from _ranges(words, place, "to|-")
    yield from _choices(words, start)
    for place, value in numbers(words, start):
        yield from bounds_after(words, place, value)


def bounds_after(words: Words, start: int, value: Decimal) -> Iterator[tuple[int, Amount]]:
    """The amounts that words such as "or more" make of an earlier number."""
    for relation, phrases in _AFTER_NUMBER.items():
        yield from ((end, Amount(relation, (value,))) for end in words.after(start, phrases))


def _ranges(words: Words, start: int, joiners: str) -> Iterator[tuple[int, Amount]]:
    for place, first in numbers(words, start):
        for joined in words.after(place, joiners):
            for end, last in numbers(words, joined):
                yield end, Amount(Relation.BETWEEN, tuple(sorted((first, last))))


def _choices(words: Words, start: int, earlier: tuple[Decimal, ...] = ()) -> Iterator[tuple[int, Amount]]:
    """Amounts such as "2 or 3" and "1, 3 or 5"."""
    for place, value in numbers(words, start):
        for joined in words.after(place, ",|or|, or"):
            yield from _choices(words, joined, (*earlier, value))
        if earlier:
            yield place, Amount(Relation.EXACTLY, tuple(sorted({*earlier, value})))


def _numbers(words: Words, start: int) -> Iterator[tuple[int, Decimal]]:
    if start >= words.end:
        return
    if figures := _FIGURES.match(words.text, words.words[start].start):
        ends = (place for place, word in enumerate(words.words, 1) if word.end == figures.end())
        yield from ((end, Decimal(figures[0].replace(",", "").replace("−", "-"))) for end in ends)
        return
    yield from ((end, Decimal(2)) for end in words.after(start, "a pair|a couple"))
    value = _spelt(words, start)
    following = _spelt(words, start + 1)
    if following in (12, 100) and words.keys[start + 1].isalpha() and (value or words.keys[start] == "a"):
        yield start + 2, Decimal((value or 1) * following)
    if value is None:
        return
    if value in range(20, 100, 10) and following and following < 10:
        yield start + 2, Decimal(value + following)
    yield start + 1, Decimal(value)


def _spelt(words: Words, place: int) -> int | None:
    """The number that one word spells out. A plural, such as "twos", is a sort of card and no number."""
    if place >= words.end or words.words[place].ends_in_s or not words.typed(place, place + 1).isalpha():
        return None
    key = _MORE_NUMBERS.get(words.keys[place], words.keys[place])
    return int(key) if key.isdecimal() else None
