"""The registry. A new game is one folder here, one line below, and its templates."""

from typing import Any

from referee.core.game import Game
from referee.games import cardfu, duel, other

GAMES: dict[str | None, Game[Any]] = {
    duel.GAME.id: duel.GAME,
    cardfu.GAME.id: cardfu.GAME,
    other.GAME.id: other.GAME,
}
