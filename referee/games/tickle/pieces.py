"""A player, and a card in play."""

from dataclasses import dataclass, field
from typing import NamedTuple

from referee.core.hands import Held
from referee.core.piles import Piles
from referee.games.tickle.abilities import Stats
from referee.games.tickle.cards import DeckList, TickleCard
from referee.games.tickle.laughter import Laughter

FAINTED = 2  # The owner's dawns until it wakes: it misses one whole day (T10).


class Piece(NamedTuple):
    """A card in play, or a Giggler."""

    id: int
    card: TickleCard
    owner: int
    used: bool = False  # An instrument that lies sideways.
    activated: bool = False  # Today.
    asleep: int = 0
    wounds: int = 0
    tickles: int = 0
    boost: Stats = Stats()
    in_attack_zone: bool = False
    fighting: bool = False


class Label(NamedTuple):
    """How people tell a piece from its fellows."""

    card: TickleCard
    owner: int
    number: int  # Among its owner's copies, from the oldest; 0 if it is the only one.

    def __str__(self) -> str:
        return f"{self.card}#{self.number}" if self.number else str(self.card)


@dataclass(slots=True)
class Player:
    life: int
    breath: int
    deck_list: DeckList | None = None
    giggler: int = 0  # Its piece.
    pile: Piles | None = None
    hand: Held = ()  # None is a real card, or a dealt one that is yet to be turned up.
    laughter: Laughter = field(default_factory=Laughter)
    instruments: int = 0  # Played today.
    tangled: bool = False
    out: bool = False

    @property
    def deck(self) -> Piles:
        assert self.pile is not None
        return self.pile

    def copy(self) -> "Player":
        pile = self.pile and self.pile.copy()
        twin = Player(self.life, self.breath, self.deck_list, self.giggler, pile, self.hand, self.laughter)
        twin.instruments, twin.tangled, twin.out = self.instruments, self.tangled, self.out
        return twin
