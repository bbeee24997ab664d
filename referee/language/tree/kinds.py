"""The kinds of thing that a rule can speak of."""

from enum import StrEnum
from typing import NamedTuple


class Sort(StrEnum):
    """What a single thing is."""

    NUMBER = "number"
    TRUTH = "yes or no"
    CARD = "card"
    PLAYER = "player"
    TEAM = "team"
    ZONE = "place"
    VALUE = "value"  # A word in one of the deck's columns, such as a suit.
    NOTHING = "nothing"


class Kind(NamedTuple):
    """The type of an expression."""

    sort: Sort
    column: str = ""  # Of a value.
    depth: int = 0  # 1 for several such things, and 2 for several groups of them.

    @property
    def many(self) -> "Kind":
        """The kind of a list of these."""
        return self._replace(depth=self.depth + 1)

    @property
    def one(self) -> "Kind":
        """The kind of each thing in a list of this kind."""
        return self._replace(depth=self.depth - 1)

    @property
    def blank(self) -> object:
        """What a name of this kind holds before a rule sets it."""
        if self.depth:
            return ()
        return {Sort.NUMBER: 0, Sort.TRUTH: False}.get(self.sort)

    @property
    def noun(self) -> str:
        """What a rule calls one thing of this kind."""
        return "group" if self.depth else self.column or self.sort.value


NUMBER = Kind(Sort.NUMBER)
TRUTH = Kind(Sort.TRUTH)
CARD = Kind(Sort.CARD)
PLAYER = Kind(Sort.PLAYER)
TEAM = Kind(Sort.TEAM)
ZONE = Kind(Sort.ZONE)
NOTHING = Kind(Sort.NOTHING)
CARDS = CARD.many
GROUPS = CARDS.many
PLAYERS = PLAYER.many
TEAMS = TEAM.many


def value_of(column: str) -> Kind:
    return Kind(Sort.VALUE, column)
