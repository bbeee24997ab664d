"""The play aids."""

from referee.core.aids import Aids
from referee.games.duel.cards import DuelDeck


def aids(deck: DuelDeck) -> Aids:
    return Aids()
