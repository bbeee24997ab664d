"""The moves of every written game. What they mean depends on what its rules have asked."""

from typing import ClassVar

from referee.core.engine import First, Move, Pass, Roll


class Take(Move, name="take"):
    """A player takes an option: an action by its name, or any other by its number from 1."""

    seat: int
    option: str


class PickAnswer(Move, name="pick"):
    """A player answers a choice. Several cards are picked one at a time."""

    seat: int
    answer: str


class DoneChoosing(Move, name="done"):
    """A player has picked enough, or has done what was to be done by hand."""

    seat: int


class DoByHand(Move, name="by-hand"):
    """While `seat` carries out a text by hand, `player` does what a sentence of the rules language says."""

    by_anyone: ClassVar[bool] = True

    seat: int
    player: int
    sentence: str


class SettleCard(Move, name="card"):
    """Chance, or the real table, settles which card a blank is."""

    card: str


class NoMore(Move, name="no-more"):
    """At a real table, no more of the hidden cards fit what a rule has asked."""


class Confirm(Move, name="confirm"):
    """At a real table, the answer to a question about hidden cards: 1 for yes, and 0 for no."""

    is_so: int


class ByLot(Move, name="lot"):
    """Chance picks one of the things that a rule takes at random, by its place among them from 0."""

    place: int


MOVES: tuple[type[Move], ...] = (
    Take,
    PickAnswer,
    DoneChoosing,
    Pass,
    DoByHand,
    SettleCard,
    NoMore,
    Confirm,
    ByLot,
    First,
    Roll,
)
