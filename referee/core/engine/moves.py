"""Moves: the decisions of players and the outcomes of chance. Each game adds its own to those here."""

from typing import ClassVar

from referee.core.chance import TWO_DICE
from referee.core.engine.fields import FrozenData


class Move(FrozenData):
    """An answer to what a state waits for.

    Declare one as `class Play(Move, name="play")`, with fields that hold whole numbers, ids, or tuples of either.
    Saves hold that name and the fields' names, so they must never change. The class may be renamed freely.
    A field `seat` says whose move it is.
    """

    save_name: ClassVar[str]
    by_anyone: ClassVar[bool] = False  # It tells of the table, and is no player's choice.

    def __init_subclass__(cls, *, name: str) -> None:
        super().__init_subclass__()
        cls.save_name = name

    def is_open_to(self, seat: int | None) -> bool:
        """Whether the move is this seat's, or names no seat."""
        return getattr(self, "seat", seat) == seat


Plan = tuple[Move, ...]  # One player's moves, between which nobody else acts and nothing is learnt.


class First(Move, name="first"):
    """Chance picks who goes first."""

    seat: int


class Roll(Move, name="roll"):
    """The dice that `Pending.dice` names show this total."""

    total: int


class Pass(Move, name="pass"):
    """A player lets a chance to act go by."""

    seat: int


_ROLLS_OF_TWO = [Roll(total) for total, ways in TWO_DICE.ways.items() for _way in range(ways)]


def roll_of_two_dice(random_number: float) -> Roll:
    """The roll that `State.sample_outcome` gives for two dice, found more quickly."""
    return _ROLLS_OF_TWO[int(random_number * len(_ROLLS_OF_TWO))]
