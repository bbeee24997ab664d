"""What can happen in CardFu."""

from typing import ClassVar

from referee.core.engine import AccuracyRoll, ActionEvent, Event, ResultEvent
from referee.games.cardfu.deck.cards import CardFuCard, Level, PowerUp
from referee.games.cardfu.deck.changes import Change, Effect, Modifier, Stat
from referee.games.cardfu.engine.fighter import ActiveChange, Calculation


class GameBegan(ActionEvent):
    number: int
    first: int


class Played(ActionEvent):
    seat: int
    card: CardFuCard
    at: int | None
    paralysed: bool


class Bought(ActionEvent):
    seat: int
    power_up: PowerUp
    points: int


class LeftShop(Event):
    seat: int


class Drew(Event):
    routine: ClassVar[bool] = True

    seat: int
    card: CardFuCard


class Shuffled(Event):
    pass


class Picked(Event):
    seat: int
    card: CardFuCard


class Skipped(Event):
    seat: int


class EmptySeat(Event):
    """Told only if something counts on it."""

    seat: int


class Rolled(AccuracyRoll):
    change: Change


class OutOfReach(ResultEvent):
    """The card would have reached this player, or could have, but for invisibility."""

    seat: int


class Arrived(ResultEvent):
    """A change that does nothing yet, or an effect that lasts."""

    active: ActiveChange


class Resisted(ResultEvent):
    seat: int
    modifier: Modifier


class Altered(ResultEvent):
    """A modifier was applied. `before` and `after` are of the attribute as read, attack without a strike."""

    active: ActiveChange
    modifier: Modifier
    before: int
    after: int
    reading: Calculation | None
    counting: bool  # On a count, not on arrival.


class Struck(ResultEvent):
    attacker: int
    defender: int
    strength: Calculation
    shield: Calculation
    before: int
    after: int
    knockout_points: int

    @property
    def damage(self) -> int:
        return max(0, self.strength.value - self.shield.value)


class Countered(ResultEvent):
    defender: int
    attacker: int
    reading: Calculation
    before: int
    after: int


class Penalised(ResultEvent):
    seat: int
    round: int
    penalty: int
    before: int
    after: int


class Levelled(ResultEvent):
    seat: int
    level: Level


class Cleared(ResultEvent):
    seat: int
    actives: tuple[ActiveChange, ...]


class Expired(ResultEvent):
    active: ActiveChange


class TakenBack(ResultEvent):
    active: ActiveChange
    stat: Stat
    before: int
    after: int


class Appeared(ResultEvent):
    """A strike ended invisibility."""

    seat: int


class Showed(ResultEvent):
    holder: int
    effect: Effect
    viewers: tuple[int, ...]  # Those from whom the hand is not hidden.


class Saw(Event):
    reveals: ClassVar[bool] = True

    holder: int
    cards: tuple[CardFuCard, ...]


class Revealed(ResultEvent):
    holder: int
    card: CardFuCard


class Reincarnated(ResultEvent):
    active: ActiveChange
    health: int


class WentOut(ResultEvent):
    seat: int


class GameEnded(Event):
    number: int
    winner: int | None


class MatchEnded(Event):
    winner: int | None
    wins: tuple[int, ...]
    earned: tuple[int, ...]
