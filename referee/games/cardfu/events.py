"""What can happen in CardFu."""

from dataclasses import dataclass
from typing import ClassVar

from referee.core.engine import Event, Opening, Sequel, Throw
from referee.games.cardfu.cards import FuCard, Level, PowerUp
from referee.games.cardfu.changes import Change, Effect, Modifier, Stat
from referee.games.cardfu.fighter import Active, Reading


@dataclass(frozen=True, slots=True)
class GameBegan(Opening):
    number: int
    first: int


@dataclass(frozen=True, slots=True)
class Played(Opening):
    seat: int
    card: FuCard
    at: int | None
    paralysed: bool


@dataclass(frozen=True, slots=True)
class Bought(Opening):
    seat: int
    power_up: PowerUp
    points: int


@dataclass(frozen=True, slots=True)
class LeftShop(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Drew(Event):
    routine: ClassVar[bool] = True

    seat: int
    card: FuCard


@dataclass(frozen=True, slots=True)
class Shuffled(Event):
    pass


@dataclass(frozen=True, slots=True)
class Picked(Event):
    seat: int
    card: FuCard


@dataclass(frozen=True, slots=True)
class Skipped(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class EmptySeat(Event):
    """Told only if something counts on it."""

    seat: int


@dataclass(frozen=True, slots=True)
class Rolled(Throw):
    change: Change


@dataclass(frozen=True, slots=True)
class OutOfReach(Sequel):
    """The card would have reached this player, or could have, but for invisibility."""

    seat: int


@dataclass(frozen=True, slots=True)
class Arrived(Sequel):
    """A change that does nothing yet, or an effect that lasts."""

    active: Active


@dataclass(frozen=True, slots=True)
class Resisted(Sequel):
    seat: int
    modifier: Modifier


@dataclass(frozen=True, slots=True)
class Altered(Sequel):
    """A modifier was applied. `before` and `after` are of the attribute as read, attack without a strike."""

    active: Active
    modifier: Modifier
    before: int
    after: int
    reading: Reading | None
    counting: bool  # On a count, not on arrival.


@dataclass(frozen=True, slots=True)
class Struck(Sequel):
    attacker: int
    defender: int
    strength: Reading
    shield: Reading
    before: int
    after: int
    knockout_points: int

    @property
    def damage(self) -> int:
        return max(0, self.strength.value - self.shield.value)


@dataclass(frozen=True, slots=True)
class Countered(Sequel):
    defender: int
    attacker: int
    reading: Reading
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class Penalised(Sequel):
    seat: int
    round: int
    penalty: int
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class Levelled(Sequel):
    seat: int
    level: Level


@dataclass(frozen=True, slots=True)
class Cleared(Sequel):
    seat: int
    actives: tuple[Active, ...]


@dataclass(frozen=True, slots=True)
class Expired(Sequel):
    active: Active


@dataclass(frozen=True, slots=True)
class TakenBack(Sequel):
    active: Active
    stat: Stat
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class Appeared(Sequel):
    """A strike ended invisibility."""

    seat: int


@dataclass(frozen=True, slots=True)
class Showed(Sequel):
    holder: int
    effect: Effect
    viewers: tuple[int, ...]  # Those from whom the hand is not hidden.


@dataclass(frozen=True, slots=True)
class Saw(Event):
    reveals: ClassVar[bool] = True

    holder: int
    cards: tuple[FuCard, ...]


@dataclass(frozen=True, slots=True)
class Revealed(Sequel):
    holder: int
    card: FuCard


@dataclass(frozen=True, slots=True)
class Reincarnated(Sequel):
    active: Active
    health: int


@dataclass(frozen=True, slots=True)
class WentOut(Sequel):
    seat: int


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    number: int
    winner: int | None


@dataclass(frozen=True, slots=True)
class MatchEnded(Event):
    winner: int | None
    wins: tuple[int, ...]
    earned: tuple[int, ...]
