"""Where a match of CardFu stands: all its data, what it waits for, and each seat's view of it."""

from dataclasses import dataclass, field
from typing import Self

from referee.core.chance import TWO_DICE
from referee.core.engine import (
    Pending,
    PendingKind,
    Piles,
    Ranks,
    State,
    copied,
    copies_of,
    field_values,
    interned,
    lay_out,
    ranks_of_winners,
)
from referee.games.cardfu.deck.cards import CardFuCard, PowerUp
from referee.games.cardfu.engine import visibility
from referee.games.cardfu.engine.fighter import Fighter, FighterFacts
from referee.games.cardfu.engine.ring import Ring
from referee.games.cardfu.engine.turn import Turn, opponents
from referee.games.cardfu.engine.view import CardFuFacts, CardFuView, FighterView, Phase


@dataclass
class CardFuPosition(CardFuFacts, State[CardFuView]):
    """A match's public facts and its secrets. `CardFuState` adds the moves."""

    ring: Ring = field(init=False)
    piles: tuple[Piles, ...] = field(init=False)  # By seat.

    def set_up(self) -> None:
        self.lay_table([Fighter() for _seat in self.setup.seats], first=0)

    def lay_table(self, fighters: list[Fighter], first: int) -> None:
        """Set out a new game for these fighters."""
        fresh = [fighter.for_new_game(self.deck.rules, len(fighters)) for fighter in fighters]
        self.ring = Ring(self.deck, fresh, self.log)
        self.piles = lay_out(self.setup, copies_of(self.deck.cards))
        self.first = self.seat = first
        self.turn = Turn(self.seats_from(first - 1), 0)  # As if the last seat had just played.
        self.paralysed, self.played, self.rolling = False, None, 0

    def copy(self) -> Self:
        twin = super().copy()
        twin.ring, twin.piles = self.ring.copy(twin.log), copied(self.piles)
        return twin

    @property
    def blind(self) -> bool:
        """Whether the player on turn is hidden from their own hand (C21)."""
        return visibility.is_blind(self.ring, self.seat) and self.phase is Phase.PLAY

    def opponents_for(self, card: CardFuCard) -> tuple[int, ...]:
        """The opponents of whom one must be chosen for a card or a power-up."""
        needed = card.needs_opponent and (isinstance(card, PowerUp) or not self.paralysed)
        return opponents(self.ring, self.turn.seats) if needed else ()

    def untold(self, seat: int) -> int:
        """How many of a seat's real cards the computers may see, and have not been told."""
        return visibility.untold(self.ring, seat, self.setup.computers) if self.setup.real[seat] else 0

    def pending(self) -> Pending | None:
        return _pending(self.phase, self.seat)

    def ranks(self) -> Ranks:
        """Rank by wins, then by points earned. Leaders who are level on both have drawn (C26)."""
        scores = [(fighter.wins, fighter.earned) for fighter in self.ring.fighters]
        leaders = [seat for seat, score in enumerate(scores) if score == max(scores)]
        return ranks_of_winners(leaders if len(leaders) == 1 else (), self.setup.seats)

    def lasting_changes(self) -> int:
        return sum([len(fighter.entries) for fighter in self.ring.fighters]) + len(self.ring.actives)

    def view(self, seat: int | None) -> CardFuView:
        return CardFuView(
            *field_values(CardFuFacts, self),
            viewer=seat,
            fighters=tuple([self._fighter_view(holder, seat) for holder in self.setup.seats]),
            turns=self.ring.turn,
            blind=self.blind,
            opponents=opponents(self.ring, self.turn.seats),
        )

    def _fighter_view(self, holder: int, viewer: int | None) -> FighterView:
        fighter = self.ring.fighters[holder]
        return FighterView(
            *field_values(FighterFacts, fighter),
            actives=tuple([active for active in self.ring.actives.values() if active.holder == holder]),
            hand=len(fighter.hand),
            cards=tuple([self.deck.cards[card] for card in visibility.visible(self.ring, holder, viewer)]),
            untold=self.untold(holder),
            pile=self.piles[holder].view(),
        )


@interned
def _pending(phase: Phase, seat: int) -> Pending | None:
    if phase is Phase.OVER:
        return None
    if phase is Phase.FIRST:
        return Pending.first_player()
    if phase is Phase.ROLL:
        return Pending.roll(TWO_DICE, seat)
    if phase in (Phase.DRAW, Phase.PICK):
        return Pending.chance(phase.value, seat)
    return Pending(PendingKind.DECISION, phase.value, seat, anyone=phase is Phase.SHOP)
