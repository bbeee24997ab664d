"""A deck's numbered rules and its cards, in words. The rulebook prints them, and `ask` searches them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from referee.core.deck import Card
from referee.core.spelling import fold
from referee.core.text import Rich


class Clause(NamedTuple):
    """A sentence or two that can stand alone, as the answer to a question."""

    text: str
    ours: bool  # A ruling of this project, where the game's first design is silent or unclear.


def stated(message: str, **values: object) -> Clause:
    return Clause(message.format(**values), False)


def ruled(message: str, **values: object) -> Clause:
    return Clause(message.format(**values), True)


class Rule:
    """`asked` holds questions that it answers, in players' words, which the search reads beside its text."""

    __slots__ = ("asked", "clauses", "id", "see", "title")

    def __init__(self, rule_id: str, title: str, *clauses: Clause | None, see: str = "", asked: str = "") -> None:
        self.id, self.title, self.asked = rule_id, title, asked
        self.clauses = tuple(clause for clause in clauses if clause)
        self.see = tuple(see.split())


class Chapter(NamedTuple):
    title: str
    rules: Sequence[Rule]
    proviso: str = ""  # Why the house rules leave these out of play, if they do.


class Listing(NamedTuple):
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
    chapters: Sequence[Chapter]
    cards: Sequence[Listing]
    synonyms: str  # As in "strike: hit, punch; shield: armour", with the rules' own word before each colon.

    @property
    def rules(self) -> dict[str, Rule]:
        return {rule.id: rule for chapter in self.chapters for rule in chapter.rules}
