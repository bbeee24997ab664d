"""The one grammar, and the means by which the other modules here add to it."""

from collections.abc import Callable
from typing import Any, TypeVar

from referee.language.parsing.patterns import Grammar
from referee.language.tree.kinds import CARD, CARDS, GROUPS, NUMBER, PLAYER, PLAYERS, TEAM, TRUTH, ZONE, Kind, Sort

MeaningT = TypeVar("MeaningT", bound=Callable[..., Any])

GRAMMAR = Grammar()
VALUE = Kind(Sort.VALUE)  # Of any column.
# The symbol for a thing of each kind.
SYMBOLS = {
    NUMBER: "number",
    TRUTH: "condition",
    CARD: "card",
    CARDS: "cards",
    GROUPS: "groups",
    PLAYER: "player",
    PLAYERS: "players",
    TEAM: "team",
    ZONE: "zone",
    VALUE: "value",
}


def symbol_of(kind: Kind) -> str:
    return SYMBOLS[kind._replace(column="")]


def feature_category(holder: Kind | None, result: Kind) -> str:
    """The lexicon's category for what the table, a player or a card has, such as PLAYER_ZONE for "hand"."""
    return f"{symbol_of(holder) if holder else 'table'}_{symbol_of(result)}".upper()


def say(symbol: str, pattern: str, meaning: Callable[..., Any] | None = None, *, lazy: bool = False) -> None:
    """Add a way to say a symbol. `meaning` is given the scope and each part. By default it is the one part there is."""
    GRAMMAR.add(symbol, pattern, meaning or _only_part, lazy)


def said(symbol: str, *patterns: str, lazy: bool = False) -> Callable[[MeaningT], MeaningT]:
    """Decorate the function that gives the meaning of some patterns, which all have their parts in one order."""

    def add(meaning: MeaningT) -> MeaningT:
        for pattern in patterns:
            say(symbol, pattern, meaning, lazy=lazy)
        return meaning

    return add


def given(*parts: Any) -> Any:
    """The first of some alternative parts that was said."""
    return next((part for part in parts if part is not None), None)


def _only_part(scope: object, *parts: Any) -> Any:
    return given(*parts)
