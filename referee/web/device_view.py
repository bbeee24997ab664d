"""What one device may see and tap. Every page is drawn from this, and so from a view."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from referee.ai.learning import learning_text
from referee.core.decisions import Menu, MoveLine, Tap, TapStyle, walk
from referee.core.display import Scene, SceneStyle, result_text
from referee.core.engine import Rematch, State
from referee.core.errors import UserError
from referee.core.text import _, all_of
from referee.table.rematch import changed_deck
from referee.web.devices import Device
from referee.web.live_match import LiveMatch
from referee.web.lobby import Lobby
from referee.web.playback import NEXT_FRAME, PlaybackFrame
from referee.web.privacy import actor_of

WITH_NEW_DECK = MoveLine("new deck", ())  # Another match is to begin, with the deck as its file now has it.


@dataclass(frozen=True)
class DeviceView:
    """The table as one device sees it, and the menu that its taps start from."""

    scene: Scene
    viewer: int | None  # Whose secrets it shows.
    actor: int | None  # Whom it may answer for now.
    is_covered: bool  # The actor has a hand that the screen has not been asked to show.
    first_menu: Menu


def device_view(lobby: Lobby, device: Device) -> DeviceView:
    """Work out what a device may see and tap now. While a hand is covered, only the public taps are offered."""
    live = lobby.current
    own_seats = lobby.seats_of(device)
    state, display = live.state, live.display
    actor = None if live.is_busy else actor_of(live, own_seats, device)
    viewer = lobby.viewer(device)
    scene = display.scene(state.view(viewer))
    is_covered = actor not in (None, viewer) and _has_secrets(live, actor, scene)
    if live.match.rules.is_open:
        menu = _open_table_menu(lobby, device, actor)
    elif live.frame and live.frame.turned_by in own_seats:
        menu = _turn_over_menu(state, live.frame)
    elif actor is None:
        menu = _waiting_menu(lobby, device)
    else:
        menu = live.controls.menu(state, actor, live.match.history.last.preferences)
        menu = menu._replace(prompt=live.match.numbered(menu.prompt))
    if not live.frame:
        others = [seat for seat in own_seats if seat != actor]
        interruptions = live.controls.interruptions(state, others, live.match.history.last.preferences)
        menu = menu._replace(taps=[*menu.taps, *interruptions])
    if is_covered:
        menu = Menu(menu.prompt, [tap for tap in menu.taps if tap.public])
    return DeviceView(scene, viewer, actor, is_covered, menu)


def open_menu(lobby: Lobby, device: Device, shown: DeviceView) -> tuple[Menu, tuple[str, ...]]:
    """The menu that the device's taps so far have opened, and those taps. If they are stale, it is the first menu."""
    has_current_path = device.path and lobby.current.is_current(device.path_version, device.acted_at)
    if has_current_path:
        reached = walk(shown.first_menu, device.path)
        if isinstance(reached, Menu):
            return reached, device.path
    return shown.first_menu, ()


def awaited(state: State[Any]) -> list[int]:
    """The seats that the game is waiting for: a computer's, or else those of the people who may answer."""
    if (computer := state.awaited_computer()) is not None:
        return [computer]
    return [seat for seat in state.setup.seats if seat not in state.setup.computers and state.may_answer(seat)]


def _turn_over_menu(state: State[Any], frame: PlaybackFrame) -> Menu:
    """The menu that turns a card over. Its key names the frame, since all of a step's frames have one version."""
    tap = Tap(
        f"turn:{frame.events_shown}", _("Turn it over"), TapStyle.MAIN, icon="mdi-gesture-tap", then=lambda: NEXT_FRAME
    )
    player = state.setup.players[frame.turned_by or 0]
    return Menu(_("{player}, turn over your next card.").format(player=player), [tap])


def _open_table_menu(lobby: Lobby, device: Device, actor: int | None) -> Menu:
    """The menu at an open table, where the host's screen has one even with no seat, and so has a finished game."""
    live = lobby.current
    state, controls = live.state, live.controls
    is_over = state.pending() is None
    seat = device.seat if actor is None else actor  # A phone has a menu after its player has left, too.
    if seat is not None:
        menu = controls.menu(state, seat, {})
    elif device.is_host and controls.host_menu:
        menu = controls.host_menu(state)
    else:
        menu = Menu(_("You are watching."))
    if not is_over:
        return menu
    ending = _waiting_menu(lobby, device)
    return ending._replace(taps=[*ending.taps, *menu.taps])


def _waiting_menu(lobby: Lobby, device: Device) -> Menu:
    """The menu of a device that has no move to make: who is awaited, or the result and a rematch."""
    state, frame = lobby.current.state, lobby.current.frame
    names = state.setup.players
    if lobby.current.is_busy and lobby.current.lesson:
        return Menu(_("The game waits while you read. Tap Got it to go on."))
    if frame and frame.turned_by is None:
        return Menu(_("The referee is dealing."))
    if lobby.current.learnt < 1:
        return Menu(learning_text(lobby.current.learnt))
    if (computer := state.awaited_computer()) is not None:
        return Menu(_("{player} is thinking.").format(player=names[computer]))
    if state.pending() and not awaited(state):
        return Menu(_("The host is telling the referee."))
    if state.pending():
        return Menu(_("Waiting for {players}.").format(players=all_of(names[seat] for seat in awaited(state))))
    again = Tap("rematch", _("Play again"), TapStyle.MAIN, icon="mdi-replay", then=partial(_play_again, lobby))
    return Menu(_result(lobby.current), [again] if device.is_host else [])


def _result(live: LiveMatch) -> str:
    """Who has won. Nobody does where an open table is called off, or a written game is lost by all. That is no draw."""
    state = live.state
    is_written = live.display.scene(state.view(None)).style is SceneStyle.WRITTEN
    if not state.winners and (live.match.rules.is_open or (is_written and len(state.setup.players) > 1)):
        return _("The game ends with no winner.")
    return result_text(state.winners, state.setup)


def _play_again(lobby: Lobby) -> Menu | MoveLine:
    """A rematch, or the choice of decks if the file has changed since the match began."""
    deck = lobby.current.match.deck
    rematch = MoveLine("rematch", [Rematch()])
    prompt = _("{file} has changed since this match began.").format(file=Path(deck.origin.file).name)
    old = Tap("old", _("Play with the old cards"), then=lambda: rematch)
    try:
        if changed_deck(deck) is None:
            return rematch
    except UserError as error:
        return Menu(prompt, [old], warning=str(error))
    return Menu(prompt, [Tap("new", _("Play with the new cards"), TapStyle.MAIN, then=lambda: WITH_NEW_DECK), old])


def _has_secrets(live: LiveMatch, seat: int | None, public: Scene) -> bool:
    """Whether a seat is to choose in secret, or would be shown more than an onlooker."""
    pending = live.state.pending()
    if pending is not None and seat in pending.at_once:
        return True
    own = live.display.scene(live.state.view(seat))
    if own.style is SceneStyle.RULED:
        return own.hands != public.hands
    return own._replace(hands=[hand for hand in own.hands if hand.tiles]) != public
