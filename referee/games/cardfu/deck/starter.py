"""Choosing the cards of a first game, for a deck that marks none. Saves and printed cards rely on this choice."""

from collections.abc import Sequence

from referee.games.cardfu.deck.cards import CardFuCard
from referee.games.cardfu.deck.changes import Change, Effect, LongevityType, Modifier, Stat, ValueType

STARTER_CARDS = 40


def simplest(cards: Sequence[CardFuCard]) -> dict[str, int]:
    """The copies of each card that make up the simplest 40. Some of them take health, so that the game can end."""
    ranked = sorted((card for card in cards if card.count), key=lambda card: sum(map(_burden, card.changes)))
    harmful = [card for card in ranked if card.can_hurt][:1]
    copies: dict[str, int] = {}
    for card in (*harmful, *ranked):
        if room := STARTER_CARDS - sum(copies.values()):
            copies.setdefault(card.id, min(card.count, room))
    return copies


def _burden(change: Change) -> int:
    """How much a player on paper must learn, and keep track of."""
    burden = 1 + change.takes_roll + 2 * bool(change.longevity) + 3 * (change.counts is not LongevityType.TURN)
    if isinstance(change, Modifier):
        is_undone = change.reverts and change.stat is Stat.HEALTH
        burden += 4 * (is_undone + (change.value_type is not ValueType.RELATIVE)) + 6 * (change.stat is Stat.EXPERIENCE)
    return burden + 4 * isinstance(change, Effect)
