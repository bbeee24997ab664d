"""Decks for any other game, which are only printed."""

from referee.core.game import Game
from referee.games.other.aids import aids
from referee.games.other.cards import GRAMMAR, build
from referee.games.other.faces import designs

GAME = Game(id=None, grammar=GRAMMAR, build=build, designs=designs, aids=aids, rules=lambda deck: None)
