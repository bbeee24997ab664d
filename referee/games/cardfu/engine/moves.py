"""The moves of CardFu, beside the shared `First` and `Roll`."""

from typing import ClassVar

from referee.core.engine import First, Move, Roll


class Draw(Move, name="draw"):
    """The referee deals a card to a hand."""

    seat: int
    card: str


class UsePowerUp(Move, name="use"):
    """The player on turn spends a power-up, before their card."""

    power_up: str
    at: int | None = None  # None if no opponent is needed, or none can be chosen.


class Play(Move, name="play"):
    """The player on turn plays a card."""

    card: str
    at: int | None = None


class PlayBlind(Move, name="play-blind"):
    """A player who cannot see their dealt hand has done with power-ups (C21)."""


class Pick(Move, name="pick"):
    """Chance picks the card of a player who cannot see their hand."""

    card: str


class Aim(Move, name="aim"):
    """A player chooses the opponent for a card that chance picked."""

    at: int


class Buy(Move, name="buy"):
    """A player buys a power-up between games."""

    seat: int
    power_up: str


class Done(Move, name="done"):
    """A player leaves the shop."""

    seat: int


class Reveal(Move, name="reveal"):
    """A computer is told a real card that the rules show it. Nothing waits for this, so it is never listed."""

    by_anyone: ClassVar[bool] = True

    seat: int
    card: str


MOVES = (First, Draw, UsePowerUp, Play, PlayBlind, Pick, Aim, Roll, Buy, Done, Reveal)
