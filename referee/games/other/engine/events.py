"""What happens at the open table. In a public event, None stands for a card that not everyone knows."""

from dataclasses import field
from typing import ClassVar

from referee.core.engine import ActionEvent, Event, Hand, ResultEvent
from referee.core.zones import ZoneSpec
from referee.games.other.engine.moves import TableAct


class Acted(ActionEvent):
    """An act whose own fields say all that there is to tell."""

    act: TableAct


class CardsHandled(Acted):
    """An act on a zone, or on some of its cards."""

    zone: ZoneSpec
    cards: Hand = ()
    targets: tuple[ZoneSpec, ...] = ()  # Where they went.
    is_on: bool = False  # They are now face up, or sideways, as the act may be.


class CounterChanged(Acted):
    """An owner's counter, or one entry of it, has another value. A round's entries are told on one line."""

    runs_on: ClassVar[bool] = True

    before: int | None  # None for an entry that was blank.
    after: int
    round: int


class RoundEnded(Acted):
    number: int
    dealer: int  # Of the next.


class TeamFormed(Acted):
    team: int
    players: tuple[int, ...]


class DiceFell(Acted):
    faces: tuple[int, ...]


class TotalsTold(ResultEvent):
    """The score of each player or team that is still in."""

    totals: tuple[tuple[str, int], ...]


class GameOver(Event):
    winners: tuple[int, ...]


class GameResumed(Event):
    """A correction has put everyone under the target again."""


class CardsSeen(Event):
    """Some seats saw cards that the others did not."""

    cards: tuple[str, ...]


class ForTheRecord(Event):
    """Something that nobody is told until the game is over."""

    routine: ClassVar[bool] = True

    seen_by: frozenset[int] | None = field(default=frozenset(), kw_only=True)


class CardsUsed(ForTheRecord):
    use: str  # A field of `CardUse`.
    cards: tuple[str, ...]


class NoteKept(ForTheRecord):
    round: int
    seat: int | None
    text: str
