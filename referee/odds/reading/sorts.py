"""Reading a sort of card, such as "red kings or queens" and "a Ship that costs 2 or less".

sort       = term, or several with "or" between
term       = some parts, and then some clauses
part       = values with "or" between | comparison | "card" | "non" and values
clause     = "that", "with", "except" or the like, and then a comparison or values
comparison = a column with an amount, either way round | a column and values
"""

from collections.abc import Iterable, Iterator
from functools import cache

from referee.core.names import Ambiguous
from referee.core.text import Text, _, all_of, one_of
from referee.language.parsing.words import Key, key_of
from referee.odds.conditions import Amount, Cards, CardSort, Relation
from referee.odds.reading.amounts import bounded_amounts, numbers
from referee.odds.reading.lexicon import DeckWords, Value
from referee.odds.reading.words import Readings, Words, extended, first_of

Reading = tuple[int, CardSort]  # After the place where it ends.

_OR = "or|, or"
_CLAUSE = "that|with|whose|where|having"
_EXCEPT = "except|except for|other than|apart from"
_GRAMMAR_WORDS = frozenset(key_of("a an the and or no not of in card that with is , . - ? + ( )"))
_AFTER_A_RANK = frozenset(key_of("of or and in but that with on by after from among within , ) ? ."))
_MOST_NOTED = 6


class SortReader:
    """Reads the sorts of card in some words. With `and_adds`, "Ships and Crew" is the cards of both types."""

    def __init__(self, words: Words, lexicon: DeckWords, and_adds: bool = False) -> None:
        self._words, self._lexicon = words, lexicon
        self._or = f"{_OR}|and|, and|,|+" if and_adds else _OR
        self._any_card = CardSort(lexicon.cards, "")
        self.sorts = cache(self._sorts)
        self._terms = cache(self._read_terms)

    def names(self, start: int) -> Readings[CardSort]:
        """The readings from a place that are one card's name."""
        return self._as_typed(start, first_of(self._value(start, self._lexicon.name_column, is_bare=True)))

    def _sorts(self, start: int) -> Readings[CardSort]:
        """Every reading from a place. Those with the fewest terms come first."""

        def another_term(place: int, sort: CardSort) -> Iterator[Reading]:
            for joined in self._words.after(place, self._or):
                yield from ((end, _either(sort, term)) for end, term in self._terms(joined).items())

        return self._as_typed(start, extended(self._terms(start), another_term))

    def _as_typed(self, start: int, readings: Readings[CardSort]) -> Readings[CardSort]:
        return {
            end: sort._replace(typed=self._words.typed(start, end), meaning=sort.meaning or _("any card"))
            for end, sort in readings.items()
        }

    def _read_terms(self, start: int) -> Readings[CardSort]:
        def another_part(place: int, sort: CardSort) -> Iterator[Reading]:
            for joined in self._words.after_any(place, "of"):
                yield from ((end, _both(sort, part)) for end, part in self._parts(joined))

        def another_clause(place: int, sort: CardSort) -> Iterator[Reading]:
            yield from ((end, _both(sort, clause)) for end, clause in self._clauses(place))

        return extended(extended(first_of(self._parts(start)), another_part), another_clause)

    def _parts(self, start: int) -> Iterator[Reading]:
        yield from self._values(start)
        yield from self._comparisons(start)
        yield from ((end, self._any_card) for end in self._words.after(start, "card"))
        for place in self._words.after(start, "non"):
            yield from map(self._negated, self._values(place))

    def _clauses(self, start: int) -> Iterator[Reading]:
        words = self._words
        for opened in words.after(start, _CLAUSE):
            yield from self._predicates(opened)
            yield from self._values(opened)
        for opened in words.after(start, "and"):  # "An ace and a king" are two cards, so no bare value may follow.
            yield from self._predicates(opened)
        for opened in words.after(start, "costing"):
            if column := self._lexicon.column(key_of("cost")):
                yield from self._after_column(opened, column)
        for opened in words.after(start, _EXCEPT):
            for place in words.after_any(opened, "the|a"):
                yield from map(self._negated, (*self._comparisons(place), *self._values(place)))

    def _predicates(self, start: int) -> Iterator[Reading]:
        """What is said of a card, as in "costs 2", "has power 3" and "is not a Ship"."""
        words = self._words
        for place in words.after_any(start, "is|have", "a"):
            yield from self._comparisons(place)
        for place in words.after(start, "is|is a"):
            yield from self._values(place)
        for place in words.after(start, "is not|do not|do not have|do not have a"):
            yield from map(self._negated, self._comparisons(place))
        for place in words.after(start, "is not|is not a"):
            yield from map(self._negated, self._values(place))

    def _comparisons(self, start: int) -> Iterator[Reading]:
        for named, column in self._columns(start):
            for place in self._words.after_any(named, "is|of|:"):
                yield from self._after_column(place, column)
                for denied in self._words.after(place, "not"):
                    yield from map(self._negated, self._after_column(denied, column))
        for place, amount in self._amounts(start):
            for end, column in self._columns(place):
                yield from ((end, sort) for sort in self._compared(column, amount))

    def _after_column(self, start: int, column: Text) -> Iterator[Reading]:
        for end, amount in self._amounts(start):
            yield from ((end, sort) for sort in self._compared(column, amount))
        for place in self._words.after_any(start, "="):
            yield from self._values(place, column)

    def _amounts(self, start: int) -> Iterator[tuple[int, Amount]]:
        yield from bounded_amounts(self._words, start)
        yield from ((end, Amount(Relation.EXACTLY, (value,))) for end, value in numbers(self._words, start))

    def _compared(self, column: Text, amount: Amount) -> Iterator[CardSort]:
        """The cards whose number in a column is an amount. Nothing, if the column has no numbers."""
        values = self._lexicon.numbers(column)
        others = [str(value.text) for value, number in values if number is None]
        if len(others) == len(values):
            return
        cards = _cards_of(value for value, number in values if number is not None and amount.allows(number))
        notes: tuple[str, ...] = ()
        if others and amount.relation is not Relation.EXACTLY:
            message = _('Only numbers are compared in the column "{column}". That leaves out {values}.')
            listed = all_of(others) if len(others) <= _MOST_NOTED else ", ".join([*others[:_MOST_NOTED], "…"])
            notes = (message.format(column=column, values=listed),)
        yield CardSort(cards, _("{column} {value}").format(column=column, value=amount), notes)

    def _columns(self, start: int) -> Iterator[tuple[int, Text]]:
        for end, key in self._keys(start):
            if column := self._lexicon.column(key):
                self._words.reach(end)
                yield end, column

    def _values(self, start: int, column: Text | None = None) -> Iterator[Reading]:
        """Values of one column with "or" between. They bind closely, so "fire or ice wizards" are all wizards."""
        for end, first in self._named(start, column, is_bare=column is None):
            yield from self._listed(end, first)

    def _listed(self, start: int, first: list[Value]) -> Iterator[Reading]:
        def another_value(place: int, sort: CardSort) -> Iterator[Reading]:
            for joined in self._words.after(place, f"{self._or}|,"):
                values = self._value(joined, first[0].column, is_bare=True)
                yield from ((end, _either(sort, value)) for end, value in values)

        alone = {start: self._sort_of(first)}
        with_commas = extended(alone, another_value)
        for end, sort in with_commas.items():  # "Aces, kings and queens" is not "aces or kings, and queens".
            keys = self._words.keys[start:end]
            if "," not in keys or "or" in keys or "and" in keys:
                yield end, sort

    def _value(self, start: int, column: Text, is_bare: bool) -> Iterator[Reading]:
        return ((end, self._sort_of(values)) for end, values in self._named(start, column, is_bare))

    def _named(self, start: int, column: Text | None, is_bare: bool) -> Iterator[tuple[int, list[Value]]]:
        """What the words from a place name, the longest first. They are bare if no column's name comes before."""
        for end, key in self._keys(start):
            is_one_word = end == start + 1 and not self._words.words[start].quoted
            if is_bare and is_one_word and not self._can_be_value(start):
                continue
            if values := self._lexicon.values(key, column):
                self._words.reach(end)
                yield end, values

    def _can_be_value(self, place: int) -> bool:
        """Whether a word is free to name cards. In "an ace or 2 hearts", the 2 is a count and no rank."""
        word = self._words.words[place]
        if word.key in _GRAMMAR_WORDS:
            return False
        if not word.key.isdecimal() or word.ends_in_s:
            return True
        return place + 1 == self._words.end or self._words.keys[place + 1] in _AFTER_A_RANK

    def _keys(self, start: int) -> Iterator[tuple[int, Key]]:
        words = self._words
        if start < words.end and words.words[start].quoted:
            yield start + 1, key_of(words.words[start].quoted)
            return
        for end in range(min(words.end, start + self._lexicon.longest), start, -1):
            yield end, words.keys[start:end]

    def _sort_of(self, values: list[Value]) -> CardSort:
        """The cards that a spelling names. If it names different cards in two columns, a doubt is noted."""
        first = values[0]
        alike = [value for value in values if value.column == first.column]
        cards = _cards_of(alike)
        meaning = _("{column} {value}").format(column=first.column, value=one_of(value.text for value in alike))
        rivals = [value for value in values if value not in alike and value.cards != cards]
        if not rivals:
            return CardSort(cards, meaning)
        choices = (f'"{value.column.spellings[0]} {value.text}"' for value in (first, *rivals))
        return CardSort(cards, meaning, doubt=str(Ambiguous.among(str(first.text), choices)))

    def _negated(self, reading: Reading) -> Reading:
        end, sort = reading
        return end, self.all_but(sort)

    def all_but(self, sort: CardSort) -> CardSort:
        """The cards that are not of a sort."""
        meaning = _("not ({cards})").format(cards=sort.meaning)
        return sort._replace(cards=self._lexicon.cards - sort.cards, meaning=meaning, is_choice=False)


def _cards_of(values: Iterable[Value]) -> Cards:
    return frozenset(card for value in values for card in value.cards)


def _either(first: CardSort, second: CardSort) -> CardSort:
    meaning = _("{first} or {last}").format(first=first.meaning or _("any card"), last=second.meaning or _("any card"))
    notes = first.notes + second.notes
    return CardSort(first.cards | second.cards, meaning, notes, doubt=first.doubt or second.doubt, is_choice=True)


def _both(first: CardSort, second: CardSort) -> CardSort:
    if not first.meaning or not second.meaning:  # "Card" adds nothing.
        return first if first.meaning else second
    one, other = (f"({sort.meaning})" if sort.is_choice else sort.meaning for sort in (first, second))
    meaning = _("{first} and {last}").format(first=one, last=other)
    return CardSort(first.cards & second.cards, meaning, first.notes + second.notes, doubt=first.doubt or second.doubt)
