"""All that a game supplies in order to be played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, NoReturn

from referee.core.decisions import Controls
from referee.core.decks import Deck, DeckT
from referee.core.display import Display, Narration, Playtest
from referee.core.engine import Event, Move, Setup, State, ViewT
from referee.core.errors import UserError
from referee.core.manual import Example, Manual, Teaching
from referee.core.strategy import Metrics, Tactics
from referee.core.text import _, one_of


class RuleQuestion(NamedTuple):
    """A house rule that is worth asking about before a match."""

    rule: str
    text: str
    usual: str


def refuse_computer(deck: Deck, setup: Setup | None = None) -> NoReturn:
    """Raise the UserError that says that the computer cannot play a deck."""
    message = _('The referee does not know the rules of "{deck}", so the computer cannot play it. Play it with people.')
    raise UserError(message.format(deck=deck.name))


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[DeckT, ViewT]):
    """A playable game: its engine, its words, its controls and its computer players."""

    seats: range  # How many may play.
    start: Callable[[DeckT, Setup], State[ViewT]]
    moves: tuple[type[Move], ...]  # Every kind that a save may hold.
    controls: Controls
    narration: Narration
    display: Display[ViewT]
    manual: Callable[[DeckT], Manual] = lambda deck: Manual((), (), synonyms="")  # Its numbered rules.
    teaching: Teaching[ViewT] = Teaching()  # noqa: RUF009 (It is frozen.)
    tactics: Callable[[DeckT, Setup], Tactics[Any, Any]] = refuse_computer
    metrics: Callable[[DeckT], Metrics] = refuse_computer
    # It enforces no rules of play. Anyone may act at any time, and there are no computer players, hints or previews.
    is_open: bool = False
    seats_computers_at_real_tables: bool = True  # There too, computers can take seats.
    has_cards: bool = True  # Without them, a real table and a dealt one are the same.
    # What a designer learns from a match, given its last state and all its events. Its saves then note the time.
    playtest: Callable[[Any, Sequence[Event]], Playtest] | None = None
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
