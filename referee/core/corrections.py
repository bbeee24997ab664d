"""Moves that stand above a game's rules: corrections, wishes, hand-overs and rematches. None is a legal move."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from referee.core.engine import Event, Miscount, Move, Opening, State
from referee.core.errors import UserError
from referee.core.words import _, pgettext

Wishes = Mapping[tuple[int, str], int]  # By seat and name.


@dataclass(frozen=True, slots=True)
class Set(Move):
    by_anyone: ClassVar[bool] = True

    seat: int
    attribute: str
    value: int


@dataclass(frozen=True, slots=True)
class Force(Move):
    """A move that is made even if the count says that its card cannot be there."""

    move: Move


@dataclass(frozen=True, slots=True)
class Rematch(Move):
    pass


@dataclass(frozen=True, slots=True)
class Wish(Move):
    """What a player would have the table do for them. The record keeps it, and the game's `automatic` reads it."""

    seat: int
    name: str
    value: int


@dataclass(frozen=True, slots=True)
class HandOver(Move):
    """Gives a dealt seat to the computer, or with no level to a person."""

    seat: int
    level: str | None = None


@dataclass(frozen=True, slots=True)
class HandedOver(Event):
    seat: int
    to_computer: bool


@dataclass(frozen=True, slots=True)
class Wished(Event):
    """The game's own voice tells it."""

    wish: Wish


@dataclass(frozen=True, slots=True)
class Corrected(Opening):
    seat: int
    attribute: str
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class Forced(Event):
    pass


@dataclass(frozen=True, slots=True)
class Restarted(Opening):
    pass


def make(state: State[Any], move: Move) -> None:
    """Make one of these moves, or one of the game's own."""
    match move:
        case Set():
            _set(state, move)
        case Force(forced):
            if isinstance(refusal := state.refusal(forced), Miscount):
                state.log(Forced, refusal.rule)
            state.apply(forced, force=True)
        case Wish(seat):
            if not 0 <= seat < len(state.setup.players):
                raise UserError(_("Nobody sits there."))
            state.log(Wished, "", move)
        case HandOver():
            _hand_over(state, move)
        case Rematch():
            if state.pending():
                raise UserError(_("This match is not over. Finish it, or quit and start another."))
            state.log(Restarted, "")
            state.restart()
        case _:
            state.apply(move)


def tell(event: Event, players: tuple[str, ...]) -> str | None:
    """None for a game's own event."""
    match event:
        case Corrected(seat=seat, attribute=attribute, before=before, after=after):
            message = _("Correction to {player}'s {attribute}: {after}, not {before}.")
            return message.format(player=players[seat], attribute=dial_name(attribute), before=before, after=after)
        case Forced():
            return _("Correction: the next card is taken against the count.")
        case HandedOver(seat=seat, to_computer=to_computer):
            message = _("The computer now plays {player}.") if to_computer else _("{player} plays on in person.")
            return message.format(player=players[seat])
        case Restarted():
            return _("A rematch begins.")
    return None


def dial_name(typed: str) -> str:
    """A dial is typed in English, and told in the reader's words. Each game marks its own for the catalogue."""
    whole = typed.replace("-", " ")
    start, _space, last = whole.rpartition(" ")
    if not start or _(whole) != whole:
        return _(whole)
    if last.isdecimal():
        return pgettext("as in: wounds 2", "{dial} {place}").format(dial=_(start), place=last)
    return pgettext("as in: giggler tickles", "{subject} {dial}").format(subject=_(start), dial=_(last))


def _hand_over(state: State[Any], move: HandOver) -> None:
    setup = state.setup
    if not 0 <= move.seat < len(setup.players):
        raise UserError(_("Nobody sits there."))
    if setup.physical:
        raise UserError(_("The computer cannot take over real cards, which it has never seen."))
    levels = {**setup.computers, move.seat: move.level}
    computers = {seat: level for seat, level in sorted(levels.items()) if level}
    state.setup = replace(setup, computers=computers, handed_over=setup.people.intersection(computers))
    state.log(HandedOver, "", move.seat, bool(move.level))


def _set(state: State[Any], move: Set) -> None:
    dials = state.dials(move.seat) if 0 <= move.seat < len(state.setup.players) else []
    dial = next((dial for dial in dials if dial.name == move.attribute), None)
    if dial is None:
        raise UserError(_('"{name}" cannot be set now.').format(name=move.attribute))
    if not dial.least <= move.value <= dial.most:
        message = _("{name} cannot be {value}. Expected a whole number from {least} to {most}.")
        raise UserError(message.format(name=dial.name, value=move.value, least=dial.least, most=dial.most))
    state.log(Corrected, "", move.seat, dial.name, dial.value, move.value)
    state.turn_dial(move.seat, dial.name, move.value)
