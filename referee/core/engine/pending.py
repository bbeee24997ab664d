"""What a match waits for."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from referee.core.chance import Dice


class PendingKind(Enum):
    """Who or what gives the next move."""

    DECISION = "decision"  # A player.
    CHANCE = "chance"  # A seed, or at a real table the real dice and cards.
    REVEAL = "reveal"  # A real card, whose odds the referee cannot know.


class Pending(NamedTuple):
    """The next move that a match needs."""

    kind: PendingKind
    what: str  # The game's own word for it, such as "draw". A seed deals each sort apart, so it must never change.
    seat: int | None  # Whose it is. Chance that is the whole table's has none.
    anyone: bool = False  # Others may answer too, in any order, and nothing about it is secret.
    at_once: tuple[int, ...] = ()  # The seats that have yet to make a secret choice, in any order.
    dice: Dice | None = None  # What is to be rolled.
    starts_game: bool = False  # The answer begins one of the games or rounds that a match is made of.
    is_always_dealt: bool = False  # It is chance that the referee settles even at a real table.

    @classmethod
    def decision(cls, what: str, seat: int) -> "Pending":
        """A choice by one player."""
        return cls(PendingKind.DECISION, what, seat)

    @classmethod
    def secret_decision(cls, what: str, seats: Sequence[int]) -> "Pending":
        """A choice that each of some players makes without knowing the others'. Its move needs a `seat`."""
        return cls(PendingKind.DECISION, what, seats[0], at_once=tuple(seats))

    @classmethod
    def chance(cls, what: str, seat: int | None = None) -> "Pending":
        """An outcome of chance, such as a card off a shuffled pile."""
        return cls(PendingKind.CHANCE, what, seat)

    @classmethod
    def roll(cls, dice: Dice, seat: int | None = None) -> "Pending":
        """A `Roll` of some dice."""
        return cls(PendingKind.CHANCE, "roll", seat, dice=dice)

    @classmethod
    def first_player(cls) -> "Pending":
        """A `First`, which begins a game."""
        return cls(PendingKind.CHANCE, "first", None, starts_game=True)

    @property
    def in_any_order(self) -> bool:
        """Whether several seats may answer."""
        return self.anyone or bool(self.at_once)
