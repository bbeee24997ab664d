"""A game as it will be when a player acts, with the passes that bring it there."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from referee.core.engine import Move
from referee.core.menus import Answer, Menu, Tap
from referee.core.scene import Tile
from referee.games.tickle.abilities import Stats
from referee.games.tickle.cards import Character
from referee.games.tickle.pieces import Piece
from referee.games.tickle.screen.scene import face_of, piece_spot, piece_tile
from referee.games.tickle.state import Tournament
from referee.games.tickle.view import PieceView


class Moment(NamedTuple):
    game: Tournament
    lead: tuple[Move, ...] = ()

    def after(self, moves: Callable[[Tournament], Iterable[Move]]) -> "Moment":
        trial, made = self.game.copy(), []
        trial.events = []
        for move in moves(trial):
            trial.apply(move)
            made.append(move)
        return Moment(trial, (*self.lead, *made))

    def answer(self, line: str, *moves: Move) -> Answer:
        return Answer(line, (*self.lead, *moves))

    def name(self, seat: int) -> str:
        return self.game.setup.players[seat]

    def typed(self, piece: Piece) -> str:
        number = self.game.arena.label(piece).number
        return f"{self.name(piece.owner)}/{piece.card.id}" + f"#{number}" * bool(number)

    def tile(self, piece: Piece) -> Tile:
        arena = self.game.arena
        return piece_tile(
            PieceView(piece, arena.label(piece), self._stats(piece)), arena.players[piece.owner].deck_list
        )

    def tap(self, piece: Piece, then: Answer | Callable[[], Menu | Answer], note: str = "") -> Tap:
        arena, stats = self.game.arena, self._stats(piece)
        notes = (note, stats and f"{stats.power}/{stats.toughness} · {stats.tickle}/{stats.tickle_toughness}")
        face = face_of(piece.card, arena.players[piece.owner].deck_list)
        return Tap(piece_spot(piece.id), str(arena.label(piece)), then, face=face, note=" · ".join(filter(None, notes)))

    def _stats(self, piece: Piece) -> Stats | None:
        return self.game.arena.stats(piece) if isinstance(piece.card, Character) else None
