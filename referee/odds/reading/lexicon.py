"""The words that a deck gives to questions: its cards' names, its columns and their values."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from enum import IntEnum
from functools import lru_cache

from referee.cdl.sheets.headings import role_of
from referee.core.decks import CardPile, Deck, PileCard, bilingual, cost_column, per_deck, type_column
from referee.core.text import Text, fold, pgettext
from referee.games import piles_of
from referee.language.parsing.words import Key, key_of, plural_keys
from referee.odds.columns import listed_in, number_in

_LONGEST_VALUE = 80  # Characters. Nobody would type a longer one.
_YES, _NO = {"yes", "y", "true", "x", "✓"}, {"no", "n", "false", "-"}


class Closeness(IntEnum):
    """How well a spelling fits a value. Of two values with one spelling, the closer is meant."""

    PRINTED = 0
    LOOSE = 1  # It leaves out some marks or a "the", or is an odd plural.
    UNPRINTED = 2


@dataclass(eq=False)
class Value:
    """One value of one column, and the cards that have it."""

    column: Text
    text: Text
    cards: set[PileCard] = field(default_factory=set)


class DeckWords:
    """Finds the columns and the values that words name."""

    def __init__(self, piles: Sequence[CardPile]) -> None:
        self.cards = frozenset(card for pile in piles for card in pile.cards)
        self.name_column = bilingual(lambda: pgettext("a column", "name"))
        self._values: dict[Text, dict[str, Value]] = {}  # By column, and then by their folded text.
        self._spellings: dict[Key, dict[Value, Closeness]] = {}
        pile_column = bilingual(lambda: pgettext("a column", "pile"))
        for pile in piles:
            for card in pile.cards:
                self._add_card(card)
                self._add(pile_column, pile.name, card, Closeness.UNPRINTED)
        self._columns = {key_of(spelling): column for column in self._values for spelling in column.spellings}
        self._columns.setdefault(key_of("called"), self.name_column)
        self._columns.setdefault(key_of("named"), self.name_column)
        for column in list(self._values):
            self._add_flag(column)
        self.longest = max(map(len, (*self._spellings, *self._columns)))

    def column(self, key: Key) -> Text | None:
        """The column that some words name. A list's cost and type also go by their usual headings, such as Mana."""
        usual = {"cost": cost_column, "type": type_column}
        if key in self._columns:
            return self._columns[key]
        if len(key) == 1 and key not in self._spellings and (role := role_of(key[0])) in usual:
            return usual[role]() if usual[role]() in self._values else None
        return None

    def values(self, key: Key, column: Text | None = None) -> list[Value]:
        """The closest values that some words name, in one column or in any."""
        spelt = self._spellings.get(key, {})
        fitting = {value: closeness for value, closeness in spelt.items() if column in (None, value.column)}
        if column is None:  # A lone 2 is a card's name or its rank, but never its cost.
            fitting = {value: closeness for value, closeness in fitting.items() if not self._is_quantity(value)}
        closest = min(fitting.values(), default=None)
        return [value for value, closeness in fitting.items() if closeness is closest]

    def numbers(self, column: Text) -> list[tuple[Value, Decimal | None]]:
        """Each value of a column, with the number that it is."""
        return [(value, number_in(value.text)) for value in self._values[column].values()]

    def names(self) -> Iterator[str]:
        """The words that a question could use, from which to suggest one."""
        yield from map(str, self._values)
        yield from (str(value.text) for values in self._values.values() for value in values.values())

    def _is_quantity(self, value: Value) -> bool:
        if value.column == self.name_column or number_in(value.text) is None:
            return False
        is_among_words = any(len(text) > 1 and text.isalpha() for text in self._values[value.column])
        return value.column == cost_column() or not is_among_words

    def _add_card(self, card: PileCard) -> None:
        name = self._add(self.name_column, card.name, card, Closeness.PRINTED)
        self._spell(name, card.id, Closeness.UNPRINTED)
        for closeness, columns in ((Closeness.PRINTED, card.values), (Closeness.UNPRINTED, card.unprinted)):
            for column, texts in columns.items():
                for text in texts:
                    self._add(column, text, card, closeness)
                    for part in listed_in(str(text)):
                        self._add(column, Text.of(part), card, closeness)

    def _add(self, column: Text, text: Text, card: PileCard, closeness: Closeness) -> Value:
        value = self._values.setdefault(column, {}).setdefault(fold(str(text)), Value(column, text))
        value.cards.add(card)
        for spelling in text.spellings:
            self._spell(value, spelling, closeness)
        return value

    def _add_flag(self, column: Text) -> None:
        """Let a column of yes and no name the cards that have a yes, as in "a flying card"."""
        values = self._values[column]
        yeses = [value for text, value in values.items() if text in _YES]
        if yeses and set(values) <= _YES | _NO:
            flag = Value(column, yeses[0].text, {card for value in yeses for card in value.cards})
            self._spell(flag, str(column), Closeness.LOOSE)

    def _spell(self, value: Value, spelling: str, closeness: Closeness) -> None:
        for key, least in _keys_of(spelling):
            known = self._spellings.setdefault(key, {})
            known[value] = min(known.get(value, Closeness.UNPRINTED), max(closeness, least))


@per_deck
def lexicon_of(deck: Deck) -> DeckWords:
    return DeckWords(piles_of(deck))


@lru_cache(maxsize=4096)
def _keys_of(spelling: str) -> list[tuple[Key, Closeness]]:
    """The ways to type a value, each with the closest that it can be."""
    whole = key_of(spelling) if len(spelling) <= _LONGEST_VALUE else ()
    if not whole:
        return []
    without_marks = tuple(word for word in key_of(spelling.replace('"', " ")) if word[-1].isalnum())
    without_article = without_marks[1:] if without_marks[:1] == ("the",) else without_marks
    loose = {plural for key in (whole, without_marks, without_article) if key for plural in plural_keys(key)}
    return [(whole, Closeness.PRINTED), *((key, Closeness.LOOSE) for key in loose)]
