"""What a seat may know of a game of Tickle Tournament."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Any

from referee.core.engine import Setup
from referee.games.tickle.abilities import Stats
from referee.games.tickle.cards import Character, DeckList, Giggler, TickleCard, TickleDeck
from referee.games.tickle.combat import Combat
from referee.games.tickle.laughter import Laughter
from referee.games.tickle.pieces import Label, Piece


class Step(StrEnum):
    """What a game can wait for."""

    CHOOSE = "choose"
    DRAW = "draw"
    FIRST = "first"
    MULLIGAN = "mulligan"
    MAIN = "main"  # The morning or the afternoon, with nobody else's chance open.
    MUSTER = "muster"
    CHANCE = "chance"
    BLOCK = "block"
    DISCARD = "discard"
    OVER = "over"


class Stage(Enum):
    """Those in which a game can wait."""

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


@dataclass(frozen=True, slots=True)
class PieceView:
    piece: Piece
    label: Label
    stats: Stats | None  # A character's, with its boosts.


@dataclass(frozen=True, slots=True)
class PlayerView:
    life: int
    breath: int
    laughter: Laughter
    tangled: bool
    out: bool
    deck_list: DeckList | None
    hand: int
    deck: int
    pieces: tuple[PieceView, ...]  # The Giggler first, then as they entered play.

    def giggler(self) -> tuple[Piece, Giggler]:
        piece = self.pieces[0].piece
        assert isinstance(piece.card, Giggler)
        return piece, piece.card

    def of(self, kind: type[TickleCard]) -> list[PieceView]:
        return [shown for shown in self.pieces if isinstance(shown.piece.card, kind)]


@dataclass(frozen=True, slots=True)
class TournamentView:
    viewer: int | None
    step: Step
    seat: int  # The one that the step concerns.
    day: int
    active: int  # Whose day it is.
    stage: Stage
    occasion: Occasion
    combat: Combat
    players: tuple[PlayerView, ...]
    hand: tuple[TickleCard, ...]  # The viewer's own, if the referee dealt it.
    aimless: frozenset[str]  # Its tricks that have nothing to choose.


def summary(view: TournamentView, deck: TickleDeck, setup: Setup) -> list[dict[str, Any]]:
    return [
        {
            "life": player.life,
            "breath": player.breath,
            "hand": player.hand,
            "deck": player.deck,
            "laughter": player.laughter.total,
            "tangled": player.tangled,
            "giggler_fainted": any(shown.piece.asleep for shown in player.of(Giggler)),
            "out": player.out,
            "list": player.deck_list and player.deck_list.id,
            "characters": [
                {"card": piece.card.id, "wounds": piece.wounds, "tickles": piece.tickles, "fainted": bool(piece.asleep)}
                for piece in (shown.piece for shown in player.of(Character))
            ],
        }
        for player in view.players
    ]
