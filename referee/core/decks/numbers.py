"""What a game says of the numbers in its decks, beyond what its grammar does."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from referee.core.decks.grammar import Element
from referee.core.decks.values import Whole
from referee.core.text.numerals import Nouns
from referee.core.text.replacements import Replacement


class NumberAttribute(NamedTuple):
    """An attribute that holds whole numbers, in one element of a deck."""

    name: str
    element: Element
    parent: Element
    kind: Whole
    usual: int | None  # Its value where it is left out, if it is then a number of the deck all the same.


@dataclass(frozen=True)
class NumbersInWords:
    """The numbers that a game's rules read in its cards' labelled values and texts."""

    columns: Mapping[str, Whole] = field(default_factory=dict)  # By their folded labels.
    # By the card's id, and then by the place among the numerals of its text.
    amounts: Mapping[str, Mapping[int, Whole]] = field(default_factory=dict)
    nouns: Nouns = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class NumberGuide:
    """How a game's numbers are named and may be changed. A function that takes `Any` is given the deck."""

    # What an element that has no id is called in a number's key, given its parent too.
    part_name: Callable[[Element, Element], str] = lambda part, parent: part.tag
    # An attribute with the range and the step that suit it there. None if it makes no difference to play.
    refined: Callable[[Any, NumberAttribute], NumberAttribute | None] = lambda deck, attribute: attribute
    in_words: Callable[[Any], NumbersInWords] = lambda deck: NumbersInWords()
    # Given a house rule and its new value: what to replace in each of the deck's texts that states it, by name.
    restated: Callable[[Any, str, str], Mapping[str, Replacement]] = lambda deck, rule, value: {}
