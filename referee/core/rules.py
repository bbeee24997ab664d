"""All that a game supplies in order to be played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from referee.core.decisions import Controls
from referee.core.decks import DeckT
from referee.core.display import Display, Narration
from referee.core.engine import Move, Setup, State, ViewT
from referee.core.manual import Example, Manual
from referee.core.strategy import Metrics, Tactics
from referee.core.text import _, one_of


class RuleQuestion(NamedTuple):
    """A house rule that is worth asking about before a match."""

    rule: str
    text: str
    usual: str


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[DeckT, ViewT]):
    """A playable game: its engine, its words, its controls and its computer players."""

    seats: range  # How many may play.
    start: Callable[[DeckT, Setup], State[ViewT]]
    moves: tuple[type[Move], ...]  # Every kind that a save may hold.
    controls: Controls
    narration: Narration
    display: Display[ViewT]
    manual: Callable[[DeckT], Manual]
    tactics: Callable[[DeckT, Setup], Tactics[Any, ViewT]]
    metrics: Callable[[DeckT], Metrics]
    # The folder in templates/ with its book.html and its sample questions. With none, the manual is the whole book.
    templates: str = ""
    has_real_tables: bool = True  # It can referee real cards, of which it sees only those that turn up.
    questions: Callable[[DeckT], Sequence[RuleQuestion]] = lambda deck: ()
    obstacles: Callable[[DeckT, int], Sequence[str]] = lambda deck, players: ()  # Why so many cannot play this deck.
    examples: Callable[[DeckT], Mapping[str, Example]] = lambda deck: {}  # By their names in its rulebook.

    @property
    def seats_text(self) -> str:
        """How many may play, as in "2, 3 or 4" and "1 to 8"."""
        if len(self.seats) > 3:
            return _("{fewest} to {most}").format(fewest=self.seats[0], most=self.seats[-1])
        return one_of(self.seats)
