"""The registry. A new game is one folder here, one line below, and its templates."""

from typing import Any

from referee.core.deck import Deck
from referee.core.errors import UserError
from referee.core.game import Game, Rules
from referee.core.words import _
from referee.games import cardfu, duel, other, tickle

GAMES: dict[str | None, Game[Any]] = {
    duel.GAME.id: duel.GAME,
    cardfu.GAME.id: cardfu.GAME,
    tickle.GAME.id: tickle.GAME,
    other.GAME.id: other.GAME,
}


def rules_of(deck: Deck) -> Rules[Any, Any]:
    if (rules := GAMES[deck.game].rules) is None:
        message = _('"{deck}" names no game, so it is only for printing. Print it with `pnp cards`.')
        raise UserError(message.format(deck=deck.name))
    return rules
