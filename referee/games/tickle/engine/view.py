"""What a seat may know of a game of Tickle Tournament."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import cached_property
from typing import NamedTuple

from referee.core.engine import Facts, PilesView
from referee.games.tickle.deck.abilities import Stats
from referee.games.tickle.deck.cards import Character, Giggler, Instrument, TickleCard, TickleDeck
from referee.games.tickle.engine.arena import label_among, stats_among
from referee.games.tickle.engine.combat import Combat
from referee.games.tickle.engine.pieces import Piece, PieceLabel, PlayerFacts


class Phase(StrEnum):
    """What a game can wait for."""

    CHOOSE = "choose"
    DRAW = "draw"
    FIRST = "first"
    MULLIGAN = "mulligan"
    MAIN = "main"  # The morning or the afternoon, with nobody else's chance open.
    ATTACKERS = "muster"
    CHANCE = "chance"
    BLOCK = "block"
    DISCARD = "discard"
    OVER = "over"


class Stage(Enum):
    """The stages of a day in which a game can wait."""

    MORNING = "morning"
    MIDDAY = "midday"
    AFTERNOON = "afternoon"
    EVENING = "evening"


class Occasion(Enum):
    """What gives a chance to act (T19)."""

    CARD = "card"
    MORNING_ENDS = "morning-ends"
    DAY_ENDS = "day-ends"
    ATTACKERS = "attackers"
    BLOCKERS = "blockers"

    def as_told_in(self, stage: Stage) -> "Occasion":
        """The occasion as it is told. Ending the day in the morning gives two chances: the first ends the morning."""
        return Occasion.MORNING_ENDS if self is Occasion.DAY_ENDS and stage is Stage.MORNING else self


class PieceView(NamedTuple):
    """A piece, with what depends on the others in play."""

    piece: Piece
    label: PieceLabel
    stats: Stats | None  # A character's, with its boosts.

    @classmethod
    def among(cls, in_play: Collection[Piece], piece: Piece) -> "PieceView":
        stats = stats_among(in_play, piece) if isinstance(piece.card, Character) else None
        return cls(piece, label_among(in_play, piece), stats)


@dataclass(kw_only=True)
class PlayerView(PlayerFacts):
    """One player, as everyone sees them."""

    hand: int  # How many cards.
    pile: PilesView | None
    seat: int
    in_play: tuple[Piece, ...]  # Everyone's, since their boosts reach across the table.

    @property
    def deck(self) -> int:
        return self.pile.sizes[0] if self.pile else 0

    @cached_property
    def pieces(self) -> tuple[PieceView, ...]:
        """The player's pieces, the Giggler first and then as they entered play. Computers never ask, so it is lazy."""
        return tuple(PieceView.among(self.in_play, piece) for piece in self.in_play if piece.owner == self.seat)

    def giggler(self) -> tuple[Piece, Giggler]:
        piece = self.pieces[0].piece
        assert isinstance(piece.card, Giggler)
        return piece, piece.card

    def of(self, kind: type[TickleCard]) -> list[PieceView]:
        """The player's pieces of one type of card."""
        return [shown for shown in self.pieces if isinstance(shown.piece.card, kind)]

    def ready(self) -> list[Instrument]:
        """The instruments that have not been used."""
        unused = (shown.piece.card for shown in self.pieces if not shown.piece.used)
        return [card for card in unused if isinstance(card, Instrument)]


@dataclass
class TickleFacts(Facts):
    """What everyone knows of a game of Tickle Tournament."""

    deck: TickleDeck
    phase: Phase = Phase.CHOOSE
    seat: int = 0  # The one that the phase concerns.
    day: int = 0
    active: int = 0  # Whose day it is.
    stage: Stage = Stage.MORNING
    occasion: Occasion = Occasion.CARD
    queue: tuple[int, ...] = ()  # Who must yet choose, keep a hand, or pass.
    moment: int = 0  # It rises with each new day, and each use of a card, an ability or an instrument.

    def is_attackers_last_chance(self, seat: int | None) -> bool:
        """Whether a chance to act is the attacker's, once the blockers are named. Their pass is then `fight`."""
        return seat == self.active and self.occasion is Occasion.BLOCKERS


@dataclass(kw_only=True)
class TickleView(TickleFacts):
    """The public facts, and the viewer's own hand."""

    viewer: int | None
    combat: Combat
    players: tuple[PlayerView, ...]
    hand: tuple[TickleCard, ...]  # The viewer's own, if the referee dealt it.
    without_target: frozenset[str]  # The tricks in it that have nothing to choose.
    entered: int  # How many pieces have ever entered play.
