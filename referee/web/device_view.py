"""What one device may see and tap. Every page is drawn from this, and so from a view."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from referee.core.decisions import Menu, MoveLine, Tap, TapStyle, walk
from referee.core.display import Scene, result_text
from referee.core.engine import Rematch, State
from referee.core.errors import UserError
from referee.core.text import _, all_of
from referee.table.rematch import changed_deck
from referee.web.devices import Device
from referee.web.lobby import Lobby
from referee.web.playback import NEXT_FRAME, PlaybackFrame
from referee.web.privacy import actor_of

WITH_NEW_DECK = MoveLine("new deck", ())  # Another match is to begin, with the deck as its file now has it.


@dataclass(frozen=True)
class DeviceView:
    scene: Scene
    viewer: int | None  # Whose secrets it shows.
    actor: int | None  # Whom it may answer for now.
    is_covered: bool  # The actor has a hand that the screen has not been asked to show.
    first_menu: Menu


def device_view(lobby: Lobby, device: Device) -> DeviceView:
    live, own = lobby.current, lobby.seats_of(device)
    state, display = live.state, live.display
    actor = None if live.is_busy else actor_of(state, own, device)
    viewer = lobby.viewer(device)
    scene = display.scene(state.view(viewer))
    is_covered = actor not in (None, viewer) and (
        _chooses_in_secret(state, actor) or display.scene(state.view(actor)).hands != scene.hands
    )
    if live.frame and live.frame.turned_by in own:
        menu = _turning(state, live.frame)
    elif actor is None:
        menu = _menu_of_those_who_wait(lobby, device, bool(live.frame and live.frame.turned_by is None))
    else:
        menu = live.controls.menu(state, actor, live.match.history.last.preferences)
    if is_covered:
        menu = Menu(menu.prompt, [tap for tap in menu.taps if tap.public])
    return DeviceView(scene, viewer, actor, is_covered, menu)


def open_menu(lobby: Lobby, device: Device, shown: DeviceView) -> tuple[Menu, tuple[str, ...]]:
    """Where the device's taps so far have led, and those taps."""
    is_begun = device.path and lobby.current.is_current(device.path_version, device.acted_at)
    if is_begun and isinstance(reached := walk(shown.first_menu, device.path), Menu):
        return reached, device.path
    return shown.first_menu, ()


def awaited(state: State[Any]) -> list[int]:
    if (computer := state.awaited_computer()) is not None:
        return [computer]
    return [seat for seat in state.setup.seats if seat not in state.setup.computers and state.may_answer(seat)]


def _turning(state: State[Any], frame: PlaybackFrame) -> Menu:
    """The spot names the frame, since all of a step's have one version."""
    tap = Tap(f"turn:{frame.told}", _("Turn it over"), TapStyle.MAIN, icon="mdi-gesture-tap", then=lambda: NEXT_FRAME)
    return Menu(
        _("{player}, turn over your next card.").format(player=state.setup.players[frame.turned_by or 0]), [tap]
    )


def _menu_of_those_who_wait(lobby: Lobby, device: Device, is_replay: bool) -> Menu:
    state = lobby.current.state
    names = state.setup.players
    if is_replay:
        return Menu(_("The referee is dealing."))
    if (computer := state.awaited_computer()) is not None:
        return Menu(_("{player} is thinking.").format(player=names[computer]))
    if state.pending() and not awaited(state):
        return Menu(_("The host is telling the referee."))
    if state.pending():
        return Menu(_("Waiting for {players}.").format(players=all_of(names[seat] for seat in awaited(state))))
    again = Tap("rematch", _("Play again"), TapStyle.MAIN, icon="mdi-replay", then=partial(_again, lobby))
    return Menu(result_text(state.winners, state.setup), [again] if device.is_host else [])


def _again(lobby: Lobby) -> Menu | MoveLine:
    """A rematch, or the choice of decks if the file has changed since the match began."""
    deck, rematch = lobby.current.match.deck, MoveLine("rematch", [Rematch()])
    prompt = _("{file} has changed since this match began.").format(file=Path(deck.origin.file).name)
    old = Tap("old", _("Play with the old cards"), then=lambda: rematch)
    try:
        if changed_deck(deck, lobby.reading_of(deck)) is None:
            return rematch
    except UserError as error:
        return Menu(prompt, [old], warning=str(error))
    return Menu(prompt, [Tap("new", _("Play with the new cards"), TapStyle.MAIN, then=lambda: WITH_NEW_DECK), old])


def _chooses_in_secret(state: State[Any], seat: int | None) -> bool:
    pending = state.pending()
    return pending is not None and seat in pending.at_once
