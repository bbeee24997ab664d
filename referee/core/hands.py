"""Hands of card ids, in which None is a card that nobody has shown."""

from collections.abc import Iterable

Held = tuple[str | None, ...]  # Longest held first.


def distinct(hand: Iterable[str | None]) -> Iterable[str]:
    """Each known card once. A set would not do, as the order of the legal moves decides what a seed plays."""
    return dict.fromkeys(filter(None, hand))


def turned_up(hand: Held, card: str) -> Held:
    """With its first unknown card known."""
    place = hand.index(None)
    return (*hand[:place], card, *hand[place + 1 :])
