"""CardFu's cards, power-ups, levels and house rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from referee.core.deck import Card, Deck
from referee.games.cardfu.changes import Change, Kind, Modifier, Stat, Strike


@dataclass(frozen=True, kw_only=True, slots=True)
class FuCard(Card):
    changes: tuple[Change, ...]
    strikes: bool
    needs_opponent: bool
    spreads: bool  # It reaches each opponent.

    @property
    def can_hurt(self) -> bool:
        return any(change.probability and _takes_health(change) for change in self.changes)


def _takes_health(change: Change) -> bool:
    if isinstance(change, Modifier):
        return change.stat is Stat.HEALTH and change.value_type.applied(change.value, 1) < 1
    return isinstance(change, Strike)


@dataclass(frozen=True, kw_only=True, slots=True)
class PowerUp(FuCard):
    cost: int
    excludes: tuple[str, ...]  # Both those that it names and those that name it.


@dataclass(frozen=True, slots=True)
class Level:
    number: int
    experience: int
    gains: tuple[tuple[Stat, int], ...]
    cures: tuple[Kind, ...]


@dataclass(frozen=True, slots=True)
class HouseRules:
    health: int
    max_health: int
    starting: Mapping[Stat, int]  # Shield, attack and counter-attack.
    hand: int
    games: int
    round_limit: int  # 0 is none.
    penalty: int
    penalty_every: int  # 0 is never.
    knockout_points: int
    starter: bool  # Only the first game's cards are in play.

    def penalty_in(self, round_number: int) -> int:
        """C16."""
        late = round_number - self.round_limit
        if not self.round_limit or late < 1:
            return 0
        return self.penalty * (1 + (late - 1) // self.penalty_every if self.penalty_every else 1)


@dataclass(frozen=True, kw_only=True)
class FuDeck(Deck):
    rules: HouseRules
    levels: tuple[Level, ...]  # From level 2 up.
    cards: Mapping[str, FuCard]
    power_ups: Mapping[str, PowerUp]
    starter: Mapping[str, int]  # The copies of each card that the first game has.

    @property
    def every_card(self) -> tuple[FuCard, ...]:
        return (*self.cards.values(), *self.power_ups.values())

    @property
    def has_more_than_starter(self) -> bool:
        return any(card.count > self.starter.get(card.id, 0) for card in self.cards.values())
