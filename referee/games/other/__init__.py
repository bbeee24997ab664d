"""Decks for any other game, which are only printed."""

from typing import TYPE_CHECKING, Any

from referee.core.game import Game
from referee.games.other.aids import aids
from referee.games.other.cards import GRAMMAR, PrintedDeck, build
from referee.games.other.faces import designs

if TYPE_CHECKING:
    from referee.core.rules import Rules


def _rules(deck: PrintedDeck) -> "Rules[PrintedDeck, Any]":
    """The open table. It is imported here, so that printing starts without it."""
    from referee.games.other.rules import rules

    return rules(deck)


GAME = Game(id=None, grammar=GRAMMAR, build=build, designs=designs, aids=aids, rules=_rules)
