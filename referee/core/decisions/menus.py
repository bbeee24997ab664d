"""Menus for playing by touch. Each tap leads to another menu, or to the moves that answer what is awaited."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from referee.core.display import Tile
from referee.core.engine import Move
from referee.core.errors import UserError


class MoveLine(NamedTuple):
    """Where some taps end: the moves to make, and the line that would make them if it were typed."""

    line: str
    moves: Sequence[Move]


AT_RANDOM = MoveLine("", ())  # At a real table, the referee is to roll or toss.


class NeedsConsent(UserError):
    """Raised for a line that may be a slip. Its message is a question, and `agreed` is made if the answer is yes."""

    def __init__(self, question: str, agreed: MoveLine) -> None:
        super().__init__(question)
        self.agreed = agreed


class PrivateRefusal(UserError):
    """Raised for a refusal whose words may give away what one seat knows. A shared screen must not show it."""

    def __init__(self, message: str, seat: int) -> None:
        super().__init__(message)
        self.seat = seat


class Input(NamedTuple):
    """A box in a menu, in which a number or some words are typed."""

    key: str  # With no spaces.
    label: str
    value: str = ""
    is_number: bool = False
    is_kept: bool = False  # What has been typed comes back with any later box that has this key and this value.
    group: str = ""  # The name of the row that it is in, if the boxes are in rows.


class Submission(NamedTuple):
    """Where some taps end, if the moves depend on what is typed in the last menu's boxes."""

    read: Callable[[Mapping[str, str]], MoveLine]  # Given the texts by key. It raises UserError if they will not do.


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
    warning: str = ""  # The harm that it does, in a few words that are shown on it.
    then: "Callable[[], Menu | MoveLine | Submission] | None" = None

    def leading_to(self, then: "Callable[[], Menu | MoveLine | Submission]") -> "Tap":
        """The same tap, which `follow` takes to what `then` returns."""
        return self._replace(then=then)

    def follow(self) -> "Menu | MoveLine | Submission":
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
    inputs: Sequence[Input] = ()  # Enter in the last of them makes the first tap that is listed.


def walk(menu: Menu, path: Sequence[str]) -> Menu | MoveLine | Submission | None:
    """Follow some taps by their keys. Returns None if one of them is not there."""
    reached: Menu | MoveLine | Submission = menu
    for key in path:
        taps = reached.taps if isinstance(reached, Menu) else ()
        tap = next((tap for tap in taps if tap.key == key), None)
        if tap is None:
            return None
        reached = tap.follow()
    return reached
