"""What one device may see and tap. Every page is drawn from this, and so from a view."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from referee.core.corrections import Rematch
from referee.core.engine import State
from referee.core.errors import UserError
from referee.core.menus import Answer, Look, Menu, Tap, walk
from referee.core.scene import Scene
from referee.core.words import _, all_of
from referee.table.rematch import changed_deck
from referee.web.devices import Device
from referee.web.frames import NEXT_FRAME, Frame
from referee.web.house import House
from referee.web.privacy import actor_of

WITH_NEW_DECK = Answer("new deck", ())  # Another match is to begin, with the deck as its file now has it.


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
    actor = None if room.is_busy else actor_of(state, own, device)
    viewer = house.viewer(device)
    scene = screen.scene(state.view(viewer))
    is_covered = actor not in (None, viewer) and screen.scene(state.view(actor)).hands != scene.hands
    if room.frame and room.frame.turner in own:
        menu = _turning(state, room.frame)
    elif actor is None:
        menu = _menu_of_those_who_wait(house, device, bool(room.frame and room.frame.turner is None))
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


def _turning(state: State[Any], frame: Frame) -> Menu:
    """The spot names the frame, since all of a step's have one version."""
    tap = Tap(f"turn:{frame.told}", _("Turn it over"), NEXT_FRAME, Look.MAIN, icon="mdi-gesture-tap")
    return Menu(_("{player}, turn over your next card.").format(player=state.setup.players[frame.turner or 0]), [tap])


def _menu_of_those_who_wait(house: House, device: Device, is_replay: bool) -> Menu:
    state = house.table.state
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
    again = Tap("rematch", _("Play again"), partial(_again, house), Look.MAIN, icon="mdi-replay")
    return Menu(result, [again] if device.is_host else [])


def _again(house: House) -> Menu | Answer:
    """A rematch, or the choice of decks if the file has changed since the match began."""
    deck, rematch = house.table.match.deck, Answer("rematch", [Rematch()])
    prompt = _("{file} has changed since this match began.").format(file=Path(deck.origin.file).name)
    old = Tap("old", _("Play with the old cards"), rematch)
    try:
        if changed_deck(deck, house.reading_of(deck)) is None:
            return rematch
    except UserError as error:
        return Menu(prompt, [old], warning=str(error))
    return Menu(prompt, [Tap("new", _("Play with the new cards"), WITH_NEW_DECK, Look.MAIN), old])
