"""A pile whose top and bottom may be known."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from referee.core.engine.hands import without


class OrderedPile(NamedTuple):
    """A face-down pile of card ids. It never changes: each method returns another pile.

    The cards that were shuffled have no order, so drawing one is a chance outcome and the pile holds no secret.
    Cards that were put on it or under it keep their places.
    """

    shuffled: tuple[str, ...] = ()  # Sorted.
    top: tuple[str, ...] = ()  # Both of these are in the order that they will be drawn.
    bottom: tuple[str, ...] = ()

    @classmethod
    def of(cls, cards: Iterable[str]) -> "OrderedPile":
        """These cards, shuffled."""
        return cls(tuple(sorted(cards)))

    @property
    def size(self) -> int:
        return len(self.top) + len(self.shuffled) + len(self.bottom)

    def next_cards(self) -> Counter[str]:
        """The cards that the next draw can give, each with its weight."""
        return Counter(self.top[:1] or self.shuffled or self.bottom[:1])

    def drawn(self, card: str) -> "OrderedPile":
        """The pile after one of `next_cards` has been drawn."""
        if self.top:
            return self._replace(top=self.top[1:])
        if self.shuffled:
            return self._replace(shuffled=without(self.shuffled, card))
        return self._replace(bottom=self.bottom[1:])

    def with_on_top(self, card: str) -> "OrderedPile":
        return self._replace(top=(card, *self.top))

    def with_underneath(self, card: str) -> "OrderedPile":
        return self._replace(bottom=(*self.bottom, card))
