"""Decks for any other game, which are only printed."""

from typing import TYPE_CHECKING

from referee.core.game import Game
from referee.games.other.cards import GRAMMAR, PrintedDeck, build
from referee.games.other.faces import designs
from referee.games.other.score_pad import aids_with_pad

if TYPE_CHECKING:
    from referee.core.manual import OwnBook


def _own_book(deck: PrintedDeck) -> "OwnBook":
    from referee.games.other.manual import own_book  # Printing cards starts quicker without it.

    return own_book(deck)


GAME = Game(
    id=None,
    grammar=GRAMMAR,
    build=build,
    designs=designs,
    aids=aids_with_pad,
    own_book=_own_book,
    rules=lambda deck: None,
)
