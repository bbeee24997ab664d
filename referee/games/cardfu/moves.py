"""The moves of CardFu, beside the shared `First` and `Roll`."""

from dataclasses import dataclass
from typing import ClassVar

from referee.core.engine import First, Move, Roll


@dataclass(frozen=True, slots=True)
class Draw(Move):
    """The referee deals a card to a hand."""

    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class Use(Move):
    power_up: str
    at: int | None = None  # None if no opponent is needed, or none can be chosen.


@dataclass(frozen=True, slots=True)
class Play(Move):
    card: str
    at: int | None = None


@dataclass(frozen=True, slots=True)
class PlayBlind(Move):
    """A player who cannot see their dealt hand has done with power-ups (C21)."""


@dataclass(frozen=True, slots=True)
class Pick(Move):
    """Chance picks their card."""

    card: str


@dataclass(frozen=True, slots=True)
class Aim(Move):
    """They choose its opponent."""

    at: int


@dataclass(frozen=True, slots=True)
class Buy(Move):
    seat: int
    power_up: str


@dataclass(frozen=True, slots=True)
class Done(Move):
    """A player leaves the shop."""

    seat: int


@dataclass(frozen=True, slots=True)
class Reveal(Move):
    """A computer is told a real card that the rules show it. Nothing waits for this, so it is never listed."""

    by_anyone: ClassVar[bool] = True

    seat: int
    card: str


MOVES = (First, Draw, Use, Play, PlayBlind, Pick, Aim, Roll, Buy, Done, Reveal)
