"""The play aids."""

from referee.core.aids import Aids
from referee.games.cardfu.cards import FuDeck


def aids(deck: FuDeck) -> Aids:
    return Aids()
