"""The registry. A new game is one folder here, one line below, and its templates."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any

from referee.core.deck import Deck
from referee.core.errors import UserError
from referee.core.game import Game
from referee.core.words import _

if TYPE_CHECKING:
    from referee.core.rules import Rules

_FOLDERS = {
    "duel": "duel",
    "cardfu": "cardfu",
    "tickle": "tickle",
    None: "other",
}


class _Registry(Mapping[str | None, Game[Any]]):
    """By id. A game is imported when it is first wanted, as each takes a tenth of a second."""

    def __getitem__(self, name: str | None) -> Game[Any]:
        game: Game[Any] = import_module(f"{__name__}.{_FOLDERS[name]}").GAME
        return game

    def __iter__(self) -> Iterator[str | None]:
        return iter(_FOLDERS)

    def __len__(self) -> int:
        return len(_FOLDERS)


GAMES = _Registry()


def rules_of(deck: Deck) -> "Rules[Any, Any]":
    if (rules := GAMES[deck.game].rules) is None:
        message = _('"{deck}" names no game, so it is only for printing. Print it with `pnp cards`.')
        raise UserError(message.format(deck=deck.name))
    return rules
