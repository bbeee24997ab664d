"""Hands of card ids, in which None is a card that nobody has shown."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")
Hand = tuple[str | None, ...]  # Longest held first.


def distinct(hand: Iterable[str | None]) -> Iterable[str]:
    """Each known card once. A set would not do, as the order of the legal moves decides what a seed plays."""
    return dict.fromkeys(filter(None, hand))


def turned_up(hand: Hand, card: str) -> Hand:
    """A hand in which the first unknown card has become this one."""
    place = hand.index(None)
    return (*hand[:place], card, *hand[place + 1 :])


def without(cards: tuple[T, ...], card: T) -> tuple[T, ...]:
    """The cards less the first copy of one."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]
