"""Moves that stand above a game's rules: corrections, preferences, new names and the like. None is a legal move."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from referee.core.engine.events import ActionEvent, Event
from referee.core.engine.moves import Move
from referee.core.engine.refusals import Miscount
from referee.core.engine.setup import fault_in_names
from referee.core.engine.state import State
from referee.core.errors import UserError
from referee.core.text import _

Preferences = Mapping[tuple[int, str], int]  # By seat and name.


class SetCounter(Move, name="set"):
    """Corrects one of a player's numbers."""

    by_anyone: ClassVar[bool] = True

    seat: int
    attribute: str
    value: int


class Force(Move, name="force"):
    """Makes a move even if the count says that its card cannot be there."""

    move: Move


class Rematch(Move, name="rematch"):
    """Starts a finished match again."""


class Preference(Move, name="wish"):
    """Says what a player would have the table do for them, such as pass. The game's `automatic` acts on it."""

    seat: int
    name: str
    value: int | None = None  # None withdraws one that has served its turn, which is no news.


class HandOver(Move, name="hand-over"):
    """Gives a dealt seat to the computer, or with no level to a person."""

    by_anyone: ClassVar[bool] = True

    seat: int
    level: str | None = None


class Rename(Move, name="rename"):
    """Gives a player another name."""

    by_anyone: ClassVar[bool] = True

    seat: int
    name: str


TABLE_MOVES: tuple[type[Move], ...] = (SetCounter, Force, Rematch, Preference, HandOver, Rename)


class Renamed(Event):
    before: str
    after: str


class HandedOver(Event):
    seat: int
    to_computer: bool


class PreferenceSet(Event):
    """A player stated a preference. The game words this event, as only it knows what that means."""

    preference: Preference


class Corrected(ActionEvent):
    seat: int
    attribute: str
    before: int
    after: int
    is_shared: bool = False  # The number is the table's.
    meanings: tuple[str, ...] = ()  # As `SeatCounter` has them.


class Forced(Event):
    """The next move is made against the count."""


class Restarted(ActionEvent):
    """A rematch began."""


def apply_move(state: State[Any], move: Move) -> None:
    """Check and make any move: one of those here, or one of the game's own. Raises UserError if it is refused."""
    match move:
        case SetCounter():
            _set(state, move)
        case Force(forced):
            if isinstance(refusal := state.refusal(forced), Miscount):
                state.log(Forced, refusal.rule)
            state.apply(forced, force=True)
        case Preference(seat, value=value):
            _check_seat(state, seat)
            if value is not None:
                state.log(PreferenceSet, "", move)
        case HandOver():
            _hand_over(state, move)
        case Rename():
            _rename(state, move)
        case Rematch():
            if state.pending():
                raise UserError(_("This match is not over. Finish it, or quit and start another."))
            state.log(Restarted, "")
            state.restart()
        case _:
            state.apply(move)


def _check_seat(state: State[Any], seat: int) -> None:
    if seat not in state.setup.seats:
        raise UserError(_("Nobody sits there."))


def _hand_over(state: State[Any], move: HandOver) -> None:
    setup = state.setup
    _check_seat(state, move.seat)
    if setup.physical:
        raise UserError(_("The computer cannot take over real cards, which it has never seen."))
    levels = {**setup.computers, move.seat: move.level}
    computers = {seat: level for seat, level in sorted(levels.items()) if level}
    state.setup = replace(setup, computers=computers, handed_over=setup.people.intersection(computers))
    state.log(HandedOver, "", move.seat, bool(move.level))


def _rename(state: State[Any], move: Rename) -> None:
    _check_seat(state, move.seat)
    players = list(state.setup.players)
    players[move.seat] = move.name
    if fault := fault_in_names(players):
        raise UserError(_(fault))
    state.log(Renamed, "", state.name(move.seat), move.name)
    state.setup = replace(state.setup, players=tuple(players))


def _set(state: State[Any], move: SetCounter) -> None:
    counters = state.counters(move.seat) if move.seat in state.setup.seats else []
    counter = next((counter for counter in counters if counter.name == move.attribute), None)
    if counter is None:
        raise UserError(_('"{name}" cannot be set now.').format(name=move.attribute))
    if not counter.least <= move.value <= counter.most:
        message = _("{name} cannot be {value}. Expected a whole number from {least} to {most}.")
        raise UserError(message.format(name=counter.name, value=move.value, least=counter.least, most=counter.most))
    state.log(Corrected, "", move.seat, counter.name, counter.value, move.value, counter.is_shared, counter.meanings)
    state.set_counter(move.seat, counter.name, move.value)
