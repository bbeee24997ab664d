"""What can happen in Tickle Tournament."""

from dataclasses import dataclass
from enum import Enum
from typing import ClassVar

from referee.core.engine import Event, Opening, Sequel
from referee.games.tickle.abilities import Deed, Stats, When
from referee.games.tickle.cards import DeckList, Giggler, Instrument, TickleCard
from referee.games.tickle.laughter import Color, Laughter
from referee.games.tickle.pieces import Label


class Cause(Enum):
    LIFE = "life"
    BREATH = "breath"
    DECK = "deck"


@dataclass(frozen=True, slots=True)
class Chose(Opening):
    seat: int
    deck_list: DeckList
    giggler: Giggler
    unpayable: tuple[Color, ...]  # Colours that the list needs and the Giggler lacks.


@dataclass(frozen=True, slots=True)
class Began(Opening):
    first: int


@dataclass(frozen=True, slots=True)
class Mulliganed(Opening):
    seat: int
    cards: int


@dataclass(frozen=True, slots=True)
class Kept(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class DayBegan(Event):
    day: int
    seat: int


@dataclass(frozen=True, slots=True)
class AfternoonBegan(Event):
    seat: int
    after_combat: bool


@dataclass(frozen=True, slots=True)
class EveningBegan(Opening):
    seat: int


@dataclass(frozen=True, slots=True)
class DayCutShort(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Played(Opening):
    """A card was played, or with `source` an ability was activated."""

    seat: int
    card: TickleCard
    source: Label | None
    at: Label | int | None
    cost: Laughter
    before: Laughter
    after: Laughter


@dataclass(frozen=True, slots=True)
class Used(Opening):
    seat: int
    label: Label
    instrument: Instrument
    color: Color
    laughter: Laughter  # Afterwards.
    giggler: Giggler
    tickles: int | None  # The Giggler's, afterwards. None if it has fainted, and its player does the laughing.


@dataclass(frozen=True, slots=True)
class Interrupted(Event):
    """Someone acted before a stage ended."""

    seat: int


@dataclass(frozen=True, slots=True)
class Attacked(Opening):
    seat: int
    attackers: tuple[Label, ...]
    defender: int


@dataclass(frozen=True, slots=True)
class Blocked(Opening):
    blocker: Label
    attacker: Label


@dataclass(frozen=True, slots=True)
class Ordered(Event):
    attacker: Label
    blockers: tuple[Label, ...]


@dataclass(frozen=True, slots=True)
class Fought(Opening):
    pass


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    """One blow of a combat, for `why`."""

    routine: ClassVar[bool] = True

    deed: Deed
    source: Label
    printed: int
    strength: int
    target: Label | int
    amount: int


@dataclass(frozen=True, slots=True)
class Triggered(Sequel):
    label: Label
    when: When


@dataclass(frozen=True, slots=True)
class Drew(Sequel):
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class TurnedUp(Event):
    routine: ClassVar[bool] = True

    seat: int
    card: TickleCard


@dataclass(frozen=True, slots=True)
class Discarded(Sequel):
    seat: int
    count: int
    card: TickleCard | None  # None for real cards.


@dataclass(frozen=True, slots=True)
class LostLife(Sequel):
    seat: int
    wounds: int
    doubled: bool
    after: int


@dataclass(frozen=True, slots=True)
class LostBreath(Sequel):
    seat: int
    amount: int
    after: int
    tangles: bool


@dataclass(frozen=True, slots=True)
class Gained(Sequel):
    seat: int
    deed: Deed
    amount: int
    after: int


@dataclass(frozen=True, slots=True)
class Marked(Sequel):
    """A character took wounds or tickles."""

    label: Label
    deed: Deed
    amount: int
    total: int
    limit: int


@dataclass(frozen=True, slots=True)
class Boosted(Sequel):
    labels: tuple[Label, ...]
    boost: Stats


@dataclass(frozen=True, slots=True)
class Turned(Sequel):
    """A piece fainted, woke, was destroyed or was readied. `marks` and `limit` are set if its marks did it."""

    label: Label
    deed: Deed
    marks: int = 0
    limit: int = 0


@dataclass(frozen=True, slots=True)
class Missed(Sequel):
    """An action found nothing to reach."""

    if_tangled: bool


@dataclass(frozen=True, slots=True)
class LaughterFaded(Sequel):
    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class Lost(Sequel):
    seat: int
    cause: Cause


@dataclass(frozen=True, slots=True)
class Ended(Event):
    winner: int | None
