"""What a seat may know of a game of Tickle Tournament."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from referee.core.engine import Setup
from referee.core.piles import PilesView
from referee.games.tickle.abilities import Stats, When
from referee.games.tickle.actions import choices
from referee.games.tickle.arena import label_among, stats_among
from referee.games.tickle.cards import Character, DeckList, Giggler, Instrument, TickleCard, TickleDeck, Trick
from referee.games.tickle.combat import Combat
from referee.games.tickle.laughter import Laughter
from referee.games.tickle.pieces import Label, Piece, Player

if TYPE_CHECKING:
    from referee.games.tickle.state import Tournament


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

    def as_told_in(self, stage: Stage) -> "Occasion":
        """Ending the day in the morning gives two chances, and the first is to act before the morning ends."""
        return Occasion.MORNING_ENDS if self is Occasion.DAY_ENDS and stage is Stage.MORNING else self


class PieceView(NamedTuple):
    piece: Piece
    label: Label
    stats: Stats | None  # A character's, with its boosts.


@dataclass(frozen=True)
class PlayerView:
    life: int
    breath: int
    laughter: Laughter
    instruments: int  # Played today.
    tangled: bool
    out: bool
    deck_list: DeckList | None
    hand: int
    pile: PilesView | None
    seat: int
    in_play: tuple[Piece, ...]  # Everyone's, since their boosts reach across the table.

    @property
    def deck(self) -> int:
        return self.pile.sizes[0] if self.pile else 0

    @cached_property
    def pieces(self) -> tuple[PieceView, ...]:
        """The Giggler first, then as they entered play. Worked out when asked for, which computers never do."""
        return tuple(
            PieceView(
                piece,
                label_among(self.in_play, piece),
                stats_among(self.in_play, piece) if isinstance(piece.card, Character) else None,
            )
            for piece in self.in_play
            if piece.owner == self.seat
        )

    def giggler(self) -> tuple[Piece, Giggler]:
        piece = self.pieces[0].piece
        assert isinstance(piece.card, Giggler)
        return piece, piece.card

    def of(self, kind: type[TickleCard]) -> list[PieceView]:
        return [shown for shown in self.pieces if isinstance(shown.piece.card, kind)]

    def ready(self) -> list[Instrument]:
        """The instruments that have not been used."""
        unused = (shown.piece.card for shown in self.pieces if not shown.piece.used)
        return [card for card in unused if isinstance(card, Instrument)]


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
    queue: tuple[int, ...]  # Who must yet choose, keep a hand, or pass.
    entered: int  # How many pieces ever have.


def view_of(game: "Tournament", viewer: int | None) -> TournamentView:
    arena, in_play = game.arena, tuple(game.arena.pieces.values())
    hand = tuple([game.deck.cards[card] for card in (() if viewer is None else arena.players[viewer].hand) if card])
    choosers = [card for card in hand if isinstance(card, Trick) and card.abilities[When.PLAY].choice]
    return TournamentView(
        viewer=viewer,
        step=game.step,
        seat=game.seat,
        day=game.day,
        active=game.active,
        stage=game.stage,
        occasion=game.occasion,
        combat=game.combat if game.stage is Stage.MIDDAY or viewer == game.active else Combat(),
        players=tuple([_player_view(player, seat, in_play) for seat, player in enumerate(arena.players)]),
        hand=hand,
        aimless=frozenset([card.id for card in choosers if not choices(arena, card.abilities[When.PLAY], viewer or 0)]),
        queue=game.queue,
        entered=arena.entered,
    )


def _player_view(player: Player, seat: int, in_play: tuple[Piece, ...]) -> PlayerView:
    return PlayerView(
        life=player.life,
        breath=player.breath,
        laughter=player.laughter,
        instruments=player.instruments,
        tangled=player.tangled,
        out=player.out,
        deck_list=player.deck_list,
        hand=len(player.hand),
        pile=player.pile.view() if player.pile else None,
        seat=seat,
        in_play=in_play,
    )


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
