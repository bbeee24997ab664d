"""Face-down piles. They have no order: each draw is a chance outcome, so a pile holds no secret."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Self


class Piles(ABC):
    """One stock of cards, dealt into one or more piles that each have their own set-aside cards.

    A card is its id, or None while nobody has shown it.
    """

    __slots__ = ("aside", "sizes")
    real: ClassVar[bool] = False

    def __init__(self, copies: Mapping[str, int], piles: int) -> None:
        each, odd = divmod(sum(copies.values()), piles)
        self.sizes = [each + (pile < odd) for pile in range(piles)]
        self.aside: list[tuple[str | None, ...]] = [()] * piles

    @abstractmethod
    def left(self, pile: int, card: str) -> int:
        """How many copies of a card can still come from a pile."""

    @abstractmethod
    def turn_up(self, pile: int, card: str) -> None:
        """Count a card that has been drawn as known."""

    @abstractmethod
    def _restock(self, pile: int) -> None: ...

    def draw(self, pile: int, card: str | None) -> None:
        self.sizes[pile] -= 1
        if card is not None:
            self.turn_up(pile, card)

    def set_aside(self, pile: int, *cards: str | None) -> None:
        self.aside[pile] += cards

    def shuffle(self, pile: int) -> None:
        """Put a pile's set-aside cards back into it."""
        self._restock(pile)
        self.sizes[pile] += len(self.aside[pile])
        self.aside[pile] = ()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.sizes, twin.aside = self.sizes.copy(), self.aside.copy()
        return twin


class DealtPiles(Piles):
    """The referee's own cards, whose numbers it knows exactly.

    Until its first shuffle a pile draws from the common stock, which has the same odds as dealing it out.
    """

    __slots__ = ("_order", "_own", "_stock")

    def __init__(self, copies: Mapping[str, int], piles: int = 1) -> None:
        super().__init__(copies, piles)
        # A pile lists every copy, always in the deck's order, so that it tells nothing of what was drawn when.
        self._order = {card: place for place, card in enumerate(copies)}
        self._stock: list[str] = []
        for card, count in copies.items():
            self._stock += [card] * count
        self._own: dict[int, list[str]] = {}

    def left(self, pile: int, card: str) -> int:
        return self._own.get(pile, self._stock).count(card)

    def top(self, pile: int, lot: float) -> str:
        """The card that a lot from 0 up to 1 draws."""
        cards = self._own.get(pile, self._stock)
        return cards[int(lot * len(cards))]

    def turn_up(self, pile: int, card: str) -> None:
        self._own.get(pile, self._stock).remove(card)

    def _restock(self, pile: int) -> None:
        self._own[pile] = sorted(
            (*self._own.get(pile, ()), *filter(None, self.aside[pile])), key=self._order.__getitem__
        )

    def copy(self) -> Self:
        twin = super().copy()
        twin._order, twin._stock = self._order, self._stock.copy()
        twin._own = {pile: cards.copy() for pile, cards in self._own.items()}
        return twin


class RealPiles(Piles):
    """Cards on a real table. All that is known is which have been seen since each pile's last shuffle."""

    __slots__ = ("_copies", "_seen")
    real = True

    def __init__(self, copies: Mapping[str, int], piles: int = 1) -> None:
        super().__init__(copies, piles)
        self._copies = copies
        self._seen: list[dict[str, int]] = [{} for _ in range(piles)]

    def left(self, pile: int, card: str) -> int:
        return self._copies.get(card, 0) - sum(seen.get(card, 0) for seen in self._seen)

    def turn_up(self, pile: int, card: str) -> None:
        self._seen[pile][card] = self._seen[pile].get(card, 0) + 1

    def _restock(self, pile: int) -> None:
        self._seen[pile] = {}

    def copy(self) -> Self:
        twin = super().copy()
        twin._copies = self._copies
        twin._seen = [seen.copy() for seen in self._seen]
        return twin
