"""Defaults for a small game, which then needs only its moves, state and decisions. See docs/adding-a-game.md."""

from referee.games.simple.choices import CardChoice
from referee.games.simple.deck import SimpleDeck, SimpleRule
from referee.games.simple.fields import hidden, private, public, seat_counter, seat_hands, table_cards, table_counter
from referee.games.simple.game import simple_game
from referee.games.simple.state import SimpleState

__all__ = [
    "CardChoice",
    "SimpleDeck",
    "SimpleRule",
    "SimpleState",
    "hidden",
    "private",
    "public",
    "seat_counter",
    "seat_hands",
    "simple_game",
    "table_cards",
    "table_counter",
]
