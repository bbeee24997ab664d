"""A player, and a card in play."""

from dataclasses import dataclass
from typing import NamedTuple

from referee.core.engine import Hand, Piles, field_values
from referee.games.tickle.deck.abilities import Stats
from referee.games.tickle.deck.cards import DeckList, TickleCard
from referee.games.tickle.deck.laughter import Laughter

FAINTED = 2  # The owner's dawns until it wakes: it misses one whole day (T10).


class Piece(NamedTuple):
    """A card in play, or a Giggler."""

    id: int
    card: TickleCard
    owner: int
    used: bool = False  # An instrument that lies sideways.
    activated: bool = False  # Today.
    asleep: int = 0  # The owner's dawns until a fainted card wakes.
    wounds: int = 0
    tickles: int = 0
    boost: Stats = Stats()
    in_attack_zone: bool = False
    fighting: bool = False


class PieceLabel(NamedTuple):
    """How people tell a piece from its fellows."""

    card: TickleCard
    owner: int
    number: int  # Among its owner's copies, from the oldest; 0 if it is the only one.

    def __str__(self) -> str:
        return f"{self.card}#{self.number}" if self.number else str(self.card)


@dataclass(slots=True)
class PlayerFacts:
    """What everyone knows of one player."""

    life: int
    breath: int
    deck_list: DeckList | None = None
    giggler_id: int = 0  # Of its piece.
    laughter: Laughter = Laughter()  # noqa: RUF009 (It never changes.)
    instruments: int = 0  # Played today.
    tangled: bool = False
    out: bool = False


@dataclass(slots=True, kw_only=True)
class Player(PlayerFacts):
    """One player, with their deck and their hand."""

    pile: Piles | None = None
    hand: Hand = ()  # None is a real card, or a dealt one that is yet to be turned up.

    @property
    def deck(self) -> Piles:
        assert self.pile is not None
        return self.pile

    def copy(self) -> "Player":
        return Player(*field_values(PlayerFacts, self), pile=self.pile and self.pile.copy(), hand=self.hand)
