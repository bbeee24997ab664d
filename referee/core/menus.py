"""Playing by touch. Each tap leads to another menu, or to the moves that answer what is awaited."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

from referee.core import dice
from referee.core.corrections import Force
from referee.core.engine import First, Miscount, Move, Roll, State
from referee.core.scene import Tile, seat_spot
from referee.core.words import _


class Answer(NamedTuple):
    line: str  # As it would be typed, for the record.
    moves: Sequence[Move]


BY_LOT = Answer("", ())  # The referee is to roll or toss, at a real table.


class Look(StrEnum):
    PLAIN = "plain"
    MAIN = "main"  # The usual way on.
    MINOR = "minor"
    DIE = "die"
    LARGE = "large"  # A card that is new to the player, and so is shown whole.
    DOUBTFUL = "doubtful"  # It leads to the reason why not.
    HEADING = "heading"  # It stands for any card of its group.


class Tap(NamedTuple):
    spot: str  # Its own in the menu. A tile or a seat that has the same one can be tapped for it.
    label: str
    then: "Answer | Callable[[], Menu | Answer]"
    look: Look = Look.PLAIN
    face: str = ""
    icon: str = ""
    color: str = ""
    note: str = ""
    group: str = ""
    in_place: bool = False  # It is tapped where the scene shows it, and is not listed.
    public: bool = False  # It is offered whatever the hand holds, so it can be tapped while that is covered.

    def follow(self) -> "Menu | Answer":
        return self.then if isinstance(self.then, Answer) else self.then()


class Menu(NamedTuple):
    prompt: str  # That of a first menu is for all to read.
    taps: Sequence[Tap] = ()
    shown: Sequence[Tile] = ()  # The cards that it is about.
    picked: Sequence[str] = ()  # The spots that have been chosen so far.
    warning: str = ""
    gathers: bool = False  # The cards shown are those tapped so far, and more may follow.
    seat: int | None = None  # Whose it is, where that is not the player who was awaited.


def walk(menu: Menu, path: Sequence[str]) -> Menu | Answer | None:
    """Where some taps lead. None if one of them is not there."""
    reached: Menu | Answer = menu
    for spot in path:
        if isinstance(reached, Answer) or not (tap := next((tap for tap in reached.taps if tap.spot == spot), None)):
            return None
        reached = tap.follow()
    return reached


def confirm(label: str, answer: Answer, tile: Tile, warning: str = "") -> Menu:
    """A card is shown large before it is played, since only the host can undo a slip."""
    return Menu(tile.name, [Tap("yes", label, answer, Look.MAIN)], [tile], warning=warning)


def outcome(state: State[Any], move: Move) -> Answer:
    if isinstance(move, First):
        return Answer(f"first {state.setup.players[move.seat]}", [move])
    assert isinstance(move, Roll)
    return Answer(f"roll {move.total}", [move])


def first_menu(state: State[Any], prompt: str) -> Menu:
    seats = enumerate(state.setup.players)
    taps = [Tap(seat_spot(seat), name, outcome(state, First(seat)), Look.MAIN) for seat, name in seats]
    return Menu(prompt, [*taps, Tap("lot", _("Let the screen choose"), BY_LOT, icon="mdi-dice-multiple")])


def roll_menu(state: State[Any], prompt: str, fizzle: dice.Fizzle) -> Menu:
    taps = [
        Tap(f"roll:{n}", str(n), outcome(state, Roll(n)), Look.DIE, note=_("fizzles") if n in fizzle.sums else "")
        for n in dice.SUMS
    ]
    return Menu(prompt, [*taps, Tap("lot", _("Roll for me"), BY_LOT, Look.MAIN, icon="mdi-dice-multiple")])


def real_card(state: State[Any], move: Move, tile: Tile, then: Callable[[], Menu | Answer]) -> Tap:
    """A card that may have turned up. If the count says that it cannot have, the table is asked to look again."""
    if not isinstance(refusal := state.refusal(move), Miscount):
        return Tap(tile.spot, tile.name, then, face=tile.face)
    doubt = partial(Menu, refusal.reason, [Tap("force", _("It really is there"), then, Look.MAIN)], [tile])
    return Tap(tile.spot, tile.name, doubt, Look.DOUBTFUL, tile.face)


def insisting(state: State[Any], line: str, move: Move) -> Answer:
    """For a move that has come through `real_card`."""
    return Answer(f"force {line}", [Force(move)]) if state.refusal(move) else Answer(line, [move])
