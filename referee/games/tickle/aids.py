"""The play aids."""

from referee.core.aids import Aids
from referee.games.tickle.cards import TickleDeck


def aids(deck: TickleDeck) -> Aids:
    return Aids()
