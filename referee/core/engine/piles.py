"""Piles that are only ever shuffled and drawn from, at a dealt table or a real one.

Each draw is a chance outcome, so a pile holds no secret. For a pile with known cards in it, see `OrderedPile`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ClassVar, NamedTuple, Self

from referee.core.decks import Card
from referee.core.engine.hands import Hand
from referee.core.engine.setup import Setup

RandomSource = Callable[[], float]  # Gives a random number from 0 up to 1.


class PilesView(NamedTuple):
    """What anyone who watches can know of each pile."""

    sizes: tuple[int, ...]
    face_up: tuple[tuple[str, ...], ...]
    face_down: tuple[int, ...]  # How many more have been set aside unseen.


class Piles(ABC):
    """One stock of cards, dealt into one or more piles that each have their own set-aside cards.

    A card is its id, or None while nobody has shown it.
    """

    __slots__ = ("aside", "face_up", "sizes")
    real: ClassVar[bool] = False

    def __init__(self, copies: Mapping[str, int], piles: int) -> None:
        each, odd = divmod(sum(copies.values()), piles)
        self.sizes = [each + 1 if pile < odd else each for pile in range(piles)]
        self.aside: list[tuple[str | None, ...]] = [()] * piles
        self.face_up: list[tuple[str, ...]] = [()] * piles  # Those of them that everyone has seen.

    @abstractmethod
    def left(self, pile: int, card: str) -> int:
        """How many copies of a card can still come from a pile."""

    @abstractmethod
    def turn_up(self, pile: int, card: str) -> None:
        """Count a card that has been drawn as known."""

    @abstractmethod
    def _restock(self, pile: int) -> None: ...

    def draw(self, pile: int, card: str | None) -> None:
        """Take a card off a pile. It is None if nobody has seen it."""
        self.sizes[pile] -= 1
        if card is not None:
            self.turn_up(pile, card)

    def set_aside(self, pile: int, *cards: str) -> None:
        """Discard cards face up."""
        self.aside[pile] += cards
        self.face_up[pile] += cards

    def set_aside_unseen(self, pile: int, *cards: str | None) -> None:
        """Discard cards face down."""
        self.aside[pile] += cards

    def shuffle(self, pile: int) -> None:
        """Put a pile's set-aside cards back into it."""
        self._restock(pile)
        self.sizes[pile] += len(self.aside[pile])
        self.aside[pile] = self.face_up[pile] = ()

    def view(self) -> PilesView:
        face_down = [len(cards) - len(seen) for cards, seen in zip(self.aside, self.face_up, strict=True)]
        return PilesView(tuple(self.sizes), tuple(self.face_up), tuple(face_down))

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.sizes, twin.aside, twin.face_up = self.sizes.copy(), self.aside.copy(), self.face_up.copy()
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

    def top(self, pile: int, random_number: float) -> str:
        """The card that a random number from 0 up to 1 draws."""
        cards = self._own.get(pile, self._stock)
        return cards[int(random_number * len(cards))]

    def turn_up(self, pile: int, card: str) -> None:
        self._own.get(pile, self._stock).remove(card)

    def sampled(
        self, view: PilesView, in_sight: Iterable[str], hidden: int, random: RandomSource
    ) -> tuple[Self, list[str]]:
        """Guess at piles that look like `view`, and at `hidden` cards for the hands.

        These piles must be full. The guess is drawn from the cards that are neither face up nor `in_sight`.
        """
        twin = self.copy()
        unseen = twin._stock
        for cards in (in_sight, *view.face_up):
            for card in cards:
                if card in unseen:  # A real table may have had more of one than the deck does.
                    unseen.remove(card)
        while len(unseen) < hidden + sum(view.sizes) + sum(view.face_down):
            spares = unseen or self._stock  # A card that has all been seen is the last resort.
            unseen.append(spares[int(random() * len(spares))])

        def some(count: int) -> list[str]:
            return [unseen.pop(int(random() * len(unseen))) for _card in range(count)]

        twin.sizes, twin.face_up = list(view.sizes), list(view.face_up)
        twin.aside = [(*seen, *some(count)) for seen, count in zip(view.face_up, view.face_down, strict=True)]
        return twin, some(hidden)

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


def lay_out(setup: Setup, copies: Mapping[str, int], piles: int = 1) -> tuple[Piles, ...]:
    """Make the piles that each seat draws from, by seat. At a real table the computers share a second copy."""
    stocks = {real: (RealPiles if real else DealtPiles)(copies, piles) for real in set(setup.real)}
    return tuple([stocks[real] for real in setup.real])


def copied(by_seat: Sequence[Piles]) -> tuple[Piles, ...]:
    """Copy each seat's piles. Seats that shared their cards still do."""
    twins = {piles: piles.copy() for piles in set(by_seat)}
    return tuple([twins[piles] for piles in by_seat])


def sample_piles(
    stock: DealtPiles,
    setup: Setup,
    views: Sequence[PilesView],
    known: Sequence[Sequence[str]],
    hand_sizes: Sequence[int],
    random: RandomSource,
    on_table: tuple[int, str] | None = None,
) -> tuple[tuple[Piles, ...], list[Hand]]:
    """Guess at each seat's piles and hand, for piles that `lay_out` made. Each hand starts with its `known` cards.

    `on_table` is a seat and a card that it has laid down, but not yet discarded.
    """
    piles: dict[bool, Piles] = {}
    hands: list[Hand] = [() for _seat in views]
    for real in dict.fromkeys(setup.real):
        seats = [seat for seat in setup.seats if setup.real[seat] is real]
        in_sight = [card for seat in seats for card in known[seat]]
        if on_table and on_table[0] in seats:
            in_sight.append(on_table[1])
        hidden = [max(0, hand_sizes[seat] - len(known[seat])) for seat in seats]
        piles[real], cards = stock.sampled(views[seats[0]], in_sight, sum(hidden), random)
        for seat, count in zip(seats, hidden, strict=True):
            hands[seat], cards = (*known[seat], *cards[:count]), cards[count:]
    return tuple([piles[real] for real in setup.real]), hands


def copies_of(cards: Mapping[str, Card]) -> dict[str, int]:
    """How many copies a deck has of each of some cards, by id."""
    return {card.id: card.count for card in cards.values()}
