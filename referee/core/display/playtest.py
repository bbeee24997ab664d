"""The record that a playtest leaves for its designer."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.core.display.rounds import RoundScores
from referee.core.text import _, all_of, ngettext


class CardUse(NamedTuple):
    """What became of one card, counting every copy and every deal."""

    id: str
    name: str
    drawn: int  # It came into a hand from a pile or a row.
    played: int  # It was laid in a row, or put face up anywhere but on a discard pile.
    discarded: int
    passed: int  # It left a hand in any other way, as for another hand.
    stuck: int  # It was still in a hand when the cards were gathered, or at the end.


class PlayerNote(NamedTuple):
    """What someone typed during the game."""

    round: int  # From 1.
    player: str  # Empty if nobody was named.
    text: str

    @property
    def heading(self) -> str:
        """When it was typed, and by whom."""
        return ", ".join(filter(None, (_("Round {number}").format(number=self.round), self.player)))


class Playtest(NamedTuple):
    """One game, for its designer. It names hidden cards, so it is not for the table until it `is_closed`."""

    players: Sequence[str]
    winners: Sequence[int]  # Seats.
    is_over: bool
    rounds: int
    turns: int
    scores: RoundScores
    cards: Sequence[CardUse]  # Every card that has copies, in the deck's order. None at a real table.
    notes: Sequence[PlayerNote]
    is_closed: bool = False  # It is over for good, so its cards and notes can be shown at the table.
    seconds: int = 0  # Without the long breaks.

    @property
    def stuck_cards(self) -> list[CardUse]:
        """The cards that came into a hand, and never left one."""
        return [card for card in self.cards if card.stuck and not (card.played or card.discarded or card.passed)]

    @property
    def length(self) -> str:
        """How long it took, as in "3 rounds, 24 turns and 18 minutes"."""
        minutes = round(self.seconds / 60)
        parts = [ngettext("{count} round", "{count} rounds", self.rounds).format(count=self.rounds)]
        if self.turns:
            parts.append(ngettext("{count} turn", "{count} turns", self.turns).format(count=self.turns))
        if minutes:
            parts.append(ngettext("{count} minute", "{count} minutes", minutes).format(count=minutes))
        return all_of(parts)
