"""The registry. A new game is one folder here, one line below, and its templates."""

from typing import Any

from referee.core.game import Game
from referee.games import cardfu, duel, other, tickle

GAMES: dict[str | None, Game[Any]] = {
    duel.GAME.id: duel.GAME,
    cardfu.GAME.id: cardfu.GAME,
    tickle.GAME.id: tickle.GAME,
    other.GAME.id: other.GAME,
}
