"""A deck's numbered rules and its cards, in words. The rulebook prints them, and `ask` searches them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from referee.core.decks import Card
from referee.core.text import Rich, fold


class Clause(NamedTuple):
    """A sentence or two that can stand alone, as the answer to a question."""

    text: str
    ours: bool  # A ruling of this project, where the game's first design is silent or unclear.

    @property
    def marked(self) -> str:
        """The text, with a dagger after each sentence if it is ours."""
        return re.sub(r"(?<=[.!?])(?= [^a-zà-ÿ])|$", "†", self.text) if self.ours else self.text


def stated(message: str, **values: object) -> Clause:
    """A clause that the game's first design states."""
    return Clause(message.format(**values), False)


def ruled(message: str, **values: object) -> Clause:
    """A clause that is a ruling of this project."""
    return Clause(message.format(**values), True)


class Rule:
    """A numbered rule, made of named points. `see` holds the ids of related rules, with spaces between.

    Sample questions refer to a point by its name. A point is a clause, or one for each school or level, or None
    where it does not apply to this deck.
    """

    __slots__ = ("clauses", "id", "points", "see", "title")

    def __init__(self, rule_id: str, title: str, *, see: str, **points: Clause | Iterable[Clause] | None) -> None:
        self.id, self.title, self.see = rule_id, title, tuple(see.split())
        self.points = {name: (p,) if isinstance(p, Clause) else tuple(p or ()) for name, p in points.items()}
        self.clauses = tuple(clause for clauses in self.points.values() for clause in clauses)


class Chapter(NamedTuple):
    """Some numbered rules under a title."""

    title: str
    rules: Sequence[Rule]
    proviso: str = ""  # Why the house rules leave these out of play, if they do.


class IndexEntry(NamedTuple):
    """A card in the index."""

    card: Card
    group: str  # The heading that it stands under.
    kind: str  # What the rules call it.
    text: Rich  # All that is printed on it for play.
    copies: int
    see: Sequence[str]  # The rules that bear on it, the closest first.

    @property
    def sort_key(self) -> str:
        return fold(str(self.card))


@dataclass(frozen=True)
class Manual:
    """All of a deck's numbered rules, and its card index."""

    chapters: Sequence[Chapter]
    cards: Sequence[IndexEntry]
    synonyms: str  # As in "strike: hit, punch; shield: armour", with the rules' own word before each colon.
    topics: Sequence[tuple[str, str]] = ()  # A label, as samples have, and a question about this deck that it answers.

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return {rule.id: rule for chapter in self.chapters for rule in chapter.rules}
