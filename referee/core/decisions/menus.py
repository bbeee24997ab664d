"""Menus for playing by touch. Each tap leads to another menu, or to the moves that answer what is awaited."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from referee.core.display import Tile
from referee.core.engine import Move


class MoveLine(NamedTuple):
    """Where some taps end: the moves to make, and the line that would make them if it were typed."""

    line: str
    moves: Sequence[Move]


AT_RANDOM = MoveLine("", ())  # At a real table, the referee is to roll or toss.


class TapStyle(StrEnum):
    """How a tap looks."""

    PLAIN = "plain"
    MAIN = "main"  # The usual way on.
    MINOR = "minor"
    DIE = "die"
    LARGE = "large"  # A card that is new to the player, and so is shown whole.
    DOUBTFUL = "doubtful"  # It leads to the reason why not.
    HEADING = "heading"  # It stands for any card of its group.


class Tap(NamedTuple):
    """A button or a card that can be tapped."""

    key: str  # Unique in its menu, with no spaces. A tile or a seat that has the same key can be tapped for it.
    label: str
    style: TapStyle = TapStyle.PLAIN
    face: str = ""
    icon: str = ""
    color: str = ""
    note: str = ""
    group: str = ""
    in_place: bool = False  # It is tapped where the scene shows it, and is not listed.
    public: bool = False  # It is offered whatever the hand holds, so it can be tapped while that is covered.
    then: "Callable[[], Menu | MoveLine] | None" = None

    def leading_to(self, then: "Callable[[], Menu | MoveLine]") -> "Tap":
        """The same tap, which `follow` takes to what `then` returns."""
        return self._replace(then=then)

    def follow(self) -> "Menu | MoveLine":
        """What comes of tapping it."""
        assert self.then is not None
        return self.then()


class Menu(NamedTuple):
    """A question, and the taps that answer it."""

    prompt: str  # That of a first menu is for all to read.
    taps: Sequence[Tap] = ()
    shown: Sequence[Tile] = ()  # The cards that it is about.
    picked: Sequence[str] = ()  # The keys that have been chosen so far.
    warning: str = ""
    gathers: bool = False  # The cards shown are those tapped so far, and more may follow.
    seat: int | None = None  # Whose it is, where that is not the player who was awaited.


def walk(menu: Menu, path: Sequence[str]) -> Menu | MoveLine | None:
    """Follow some taps by their keys. Returns None if one of them is not there."""
    reached: Menu | MoveLine = menu
    for key in path:
        taps = reached.taps if isinstance(reached, Menu) else ()
        tap = next((tap for tap in taps if tap.key == key), None)
        if tap is None:
            return None
        reached = tap.follow()
    return reached
