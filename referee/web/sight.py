"""What one device may see and tap. Every page is drawn from this, and so from a view."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from referee.core.corrections import Rematch
from referee.core.engine import State
from referee.core.menus import Answer, Look, Menu, Tap, walk
from referee.core.scene import Scene
from referee.core.words import _, all_of
from referee.web.devices import Device
from referee.web.frames import NEXT_FRAME, Frame
from referee.web.house import House


@dataclass(frozen=True)
class Sight:
    scene: Scene
    viewer: int | None  # Whose secrets it shows.
    actor: int | None  # Whom it may answer for now.
    is_covered: bool  # The actor has a hand that the screen has not been asked to show.
    first_menu: Menu


def sight_of(house: House, device: Device) -> Sight:
    room, own = house.table, house.seats_of(device)
    state, screen = room.state, room.screen
    actor = None if room.is_busy else _actor(state, own, device)
    is_alone = len(state.setup.players) - len(state.setup.computers) == 1
    viewer = own[0] if own and (is_alone or not device.is_host) else device.uncovered
    scene = screen.scene(state.view(viewer))
    is_covered = actor not in (None, viewer) and screen.scene(state.view(actor)).hands != scene.hands
    if room.frame and room.frame.turner in own:
        menu = _turning(state, room.frame)
    elif actor is None:
        menu = _menu_of_those_who_wait(state, device, bool(room.frame and room.frame.turner is None))
    else:
        menu = screen.menu(state, actor, room.match.record.last.wishes)
    if is_covered:
        menu = Menu(menu.prompt, [tap for tap in menu.taps if tap.public])
    return Sight(scene, viewer, actor, is_covered, menu)


def menu_in_hand(house: House, device: Device, sight: Sight) -> tuple[Menu, tuple[str, ...]]:
    """Where the device's taps so far have led, and those taps."""
    is_begun = device.path and house.table.is_current(device.path_version, device.acted_at)
    if is_begun and isinstance(reached := walk(sight.first_menu, device.path), Menu):
        return reached, device.path
    return sight.first_menu, ()


def awaited(state: State[Any]) -> list[int]:
    if (computer := state.awaited_computer()) is not None:
        return [computer]
    return [
        seat for seat in range(len(state.setup.players)) if seat not in state.setup.computers and state.may_answer(seat)
    ]


def _actor(state: State[Any], own: Sequence[int], device: Device) -> int | None:
    if (pending := state.pending()) is None:
        return None
    if pending.seat is None:  # A real toss, which anyone may tell of.
        return own[0] if own and device.is_host else None
    return pending.seat if pending.seat in own else next(filter(state.may_answer, own), None)


def _turning(state: State[Any], frame: Frame) -> Menu:
    """The spot names the frame, since all of a step's have one version."""
    tap = Tap(f"turn:{frame.told}", _("Turn it over"), NEXT_FRAME, Look.MAIN, icon="mdi-gesture-tap")
    return Menu(_("{player}, turn over your next card.").format(player=state.setup.players[frame.turner or 0]), [tap])


def _menu_of_those_who_wait(state: State[Any], device: Device, is_replay: bool) -> Menu:
    names = state.setup.players
    if is_replay:
        return Menu(_("The referee is dealing."))
    if (computer := state.awaited_computer()) is not None:
        return Menu(_("{player} is thinking.").format(player=names[computer]))
    if state.pending() and not awaited(state):
        return Menu(_("The host is telling the referee."))
    if state.pending():
        return Menu(_("Waiting for {players}.").format(players=all_of(names[seat] for seat in awaited(state))))
    result = _("It is a draw.") if state.winner is None else _("{player} wins!").format(player=names[state.winner])
    again = Tap("rematch", _("Play again"), Answer("rematch", [Rematch()]), Look.MAIN, icon="mdi-replay")
    return Menu(result, [again] if device.is_host else [])
