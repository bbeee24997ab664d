"""Decks for any other game, which are only printed."""

from referee.core.game import Game
from referee.games.other.cards import GRAMMAR, build
from referee.games.other.faces import designs

GAME = Game(id=None, grammar=GRAMMAR, build=build, designs=designs, chances=lambda deck: (), rules=None)
