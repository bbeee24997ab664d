"""Its rules. Each card is shuffled back in once it has been seen, so there are no secrets."""

from dataclasses import dataclass
from typing import NamedTuple

from referee.core.engine import First, Move, Opening, Pending, Refusal, State, Wait


@dataclass(frozen=True, slots=True)
class Pick(Move):
    pass


@dataclass(frozen=True, slots=True)
class Turn(Move):
    card: str


@dataclass(frozen=True, slots=True)
class Stop(Move):
    pass


@dataclass(frozen=True, slots=True)
class Scrumped(Opening):
    seat: int
    card: str | None  # With none, they stopped.
    apples: int


class View(NamedTuple):
    baskets: tuple[int, ...]
    seat: int | None = None
    armful: int = 0
    is_picking: bool = False
    turns: int = 0


class Scrump(State):
    __slots__ = ("deck", "now")

    def __init__(self, deck, setup):
        super().__init__(setup)
        self.deck = deck
        self.restart()

    def restart(self):
        self.now = View((0,) * len(self.setup.players))

    @property
    def winner(self):
        return next((seat for seat, apples in enumerate(self.now.baskets) if apples >= self.deck.goal), None)

    def pending(self):
        if self.winner is not None:
            return None
        if self.now.seat is None:
            return Pending(Wait.CHANCE, "first", None)
        return Pending(*((Wait.CHANCE, "turn") if self.now.is_picking else (Wait.DECISION, "pick")), self.now.seat)

    def _candidates(self):
        firsts = map(First, range(len(self.setup.players)))
        turns = (Turn(card.id) for card in self.deck.cards.values() if card.count)
        pending = self.pending()
        return {"first": firsts, "turn": turns, "pick": (Pick(), Stop())}[pending.what] if pending else ()

    def refusal(self, move):
        if move not in self._candidates():
            return Refusal("S1", "That is not what is awaited.")
        return Refusal("S2", "Pick at least one card.") if move == Stop() and not self.now.armful else None

    def ways(self, move):
        return self.deck.cards[move.card].count if isinstance(move, Turn) else 1

    def make(self, move):
        now = self.now
        match move:
            case First(seat=seat):
                self.now = now._replace(seat=seat)
            case Pick():
                self.now = now._replace(is_picking=True)
            case Turn(card=card) if apples := self.deck.cards[card].apples:
                self.now = now._replace(is_picking=False, armful=now.armful + apples)
                self.log(Scrumped, "S1", now.seat, card, self.now.armful)
            case Turn() | Stop():
                kept = now.armful * (move == Stop())
                baskets = tuple(apples + kept * (seat == now.seat) for seat, apples in enumerate(now.baskets))
                self.now = View(baskets, self.seats_from(now.seat)[1], turns=now.turns + 1)
                self.log(Scrumped, "S2", now.seat, getattr(move, "card", None), kept)

    def view(self, seat):
        return self.now

    def copy(self):
        twin = Scrump(self.deck, self.setup)
        twin.now = self.now
        return twin

    def dials(self, seat):
        return []

    def turn_dial(self, seat, name, value):
        raise KeyError(name)
