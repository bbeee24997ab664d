"""The moves of Happy Dueling, beside the shared `First` and `Roll`."""

from dataclasses import dataclass

from referee.core.engine import First, Move, Roll


@dataclass(frozen=True, slots=True)
class Join(Move):
    """A wizard turns up for a team."""

    seat: int
    wizard: str


@dataclass(frozen=True, slots=True)
class Declare(Move):
    """Gives a school to the seat's first wild wizard that has none."""

    seat: int
    school: str


@dataclass(frozen=True, slots=True)
class Draw(Move):
    """The referee deals a monster to a hand."""

    seat: int
    monster: str


@dataclass(frozen=True, slots=True)
class Play(Move):
    monster: str
    at: int | None = None  # A place in the other team, from 0; None aims at the team.


MOVES = (First, Join, Declare, Draw, Play, Roll)
