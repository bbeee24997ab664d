"""What happens in a written game."""

from typing import ClassVar

from referee.core.chance import Dice
from referee.core.engine import ActionEvent, Event, ResultEvent
from referee.core.zones import Owner, ZoneSpec
from referee.language.tree.components import Role
from referee.language.tree.kinds import Kind
from referee.language.tree.steps import Count, Order, Turning, Way

Ids = tuple[str | None, ...]  # None for a card that not everyone knows.


class ActionTaken(ActionEvent):
    seat: int
    action: str


class ActionBegan(ActionTaken):
    """An action began that a later event will tell of."""

    routine: ClassVar[bool] = True


class ActionTakenOn(ActionEvent):
    """An action began by choosing cards, which no step of it will name."""

    seat: int
    action: str
    cards: Ids


class Declined(ActionEvent):
    seat: int


class Answered(ResultEvent):
    seat: int
    kind: Kind
    answers: tuple[object, ...]


class ChoseInSecret(ActionEvent):
    seat: int


class Moved(Event):
    seat: int | None
    way: Way
    cards: Ids
    source: ZoneSpec | None  # None if they came from several.
    target: ZoneSpec
    is_under: bool = False
    action: str = ""  # Of which they were the choice.


class ZoneShuffled(Event):
    zone: ZoneSpec
    added: int


class Swapped(Event):
    seat: int | None
    cards: Ids
    zones: tuple[ZoneSpec, ...]


class Shown(Event):
    """Cards were shown to everyone, or those with `seen_by` are told what they saw."""

    reveals: ClassVar[bool] = True

    seat: int | None
    cards: Ids
    zone: ZoneSpec


class Peeked(Event):
    seat: int
    count: int
    zone: ZoneSpec


class CardsTurned(Event):
    reveals: ClassVar[bool] = True

    seat: int | None
    cards: Ids
    zone: ZoneSpec
    turning: Turning


class Counted(ResultEvent):
    """A counter changed. `items` are what it was for: the cards of each, where they are cards."""

    owner: Owner | None  # None for a card's.
    card: str | None
    counter: str
    verb: Count | None  # None if it was set.
    change: int
    value: int
    noun: str = ""
    items: tuple[Ids, ...] = ()


class Transferred(ResultEvent):
    seat: int | None
    giver: Owner | None
    taker: Owner | None
    counter: str
    amount: int


class Assigned(ResultEvent):
    role: Role
    holder: object  # A seat, a team, or a card's id.
    value: object


class DiceRolled(Event):
    seat: int | None
    dice: Dice
    total: int


class RollAltered(Event):
    total: int


class Commanded(ResultEvent):
    order: Order
    seat: int | None


class CardTriggered(Event):
    """A card's own rule took effect."""

    card: str
    seat: int | None


class RoundBegan(Event):
    number: int


class TurnSkipped(Event):
    seat: int


class WentFirst(ActionEvent):
    seat: int


class HandedToPlayers(Event):
    words: str


class Confirmed(ActionEvent):
    is_so: bool


class GameEnded(Event):
    winners: tuple[int, ...]
