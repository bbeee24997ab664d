"""Decks for any other game, which are only printed."""

from referee.core.aids import Aids
from referee.core.game import Game
from referee.games.other.cards import GRAMMAR, build
from referee.games.other.faces import designs

GAME = Game(
    id=None,
    grammar=GRAMMAR,
    build=build,
    designs=designs,
    aids=lambda deck: Aids(),
    chances=lambda deck: (),
    rules=None,
)
