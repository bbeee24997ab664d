"""What only the host does at the table: the cover, undo, corrections, names, pace and seats."""

from collections.abc import Awaitable, Callable
from functools import partial
from itertools import zip_longest
from typing import Any

from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from referee.ai.players import level_named
from referee.core.decisions import MoveLine
from referee.core.display import counter_name
from referee.core.engine import SeatCounter, SetCounter, State, Trial
from referee.core.errors import UserError
from referee.core.text import _
from referee.web.device_view import device_view
from referee.web.devices import Uncovering
from referee.web.live_match import PACES
from referee.web.lobby import Lobby
from referee.web.refusals import not_found, stale
from referee.web.request_guard import form_of
from referee.web.routes.sender import lobby_of, seat_in, version_in
from referee.web.routes.table import scene_for
from referee.web.scene_html import players_of, version_of
from referee.web.templates import page


def _action(
    do: Callable[[Lobby, FormData], None], needs_version: bool = True
) -> Callable[[Request], Awaitable[Response]]:
    """Make an endpoint that does one of the host's actions and returns the new scene.

    With `needs_version`, a stale page is refused. The computer's moves since the page was drawn do not make it stale,
    or the computer could never be stopped.
    """

    async def endpoint(request: Request) -> Response:
        lobby, form = lobby_of(request), await form_of(request)
        if lobby.catch_up_with_the_save():
            raise stale()
        if needs_version and not lobby.current.is_unchanged_by_people(version_in(form, lobby)):
            raise stale()
        do(lobby, form)
        return scene_for(lobby, lobby.host)

    return endpoint


def _uncover(lobby: Lobby, form: FormData) -> None:
    seat = seat_in(form, lobby)
    if seat != device_view(lobby, lobby.host).actor:
        raise stale()
    lobby.host.uncovered = Uncovering(seat, lobby.current.breaks)
    lobby.host.path = ()
    lobby.mark_on_screen(seat)
    lobby.host.wake()


def _act_for(lobby: Lobby, form: FormData) -> None:
    """At an open table, hand the screen to another of its players, with the hand covered."""
    seat = seat_in(form, lobby)
    if not lobby.current.match.rules.is_open or seat not in lobby.seats_of(lobby.host):
        raise stale()
    lobby.host.acting_for = seat
    lobby.changed()


def _rename(lobby: Lobby, form: FormData) -> None:
    """Take every name that was typed over. The form has a box for each seat."""
    typed = (" ".join(str(name).split()) for name in form.getlist("name"))
    pairs = enumerate(zip(lobby.current.match.setup.players, typed, strict=False))
    if names := {seat: new for seat, (old, new) in pairs if new != old}:
        lobby.current.rename(names)


def _cover(lobby: Lobby, form: FormData) -> None:
    lobby.host.uncovered = None
    lobby.host.path = ()
    lobby.host.wake()


def _correct(lobby: Lobby, form: FormData) -> None:
    """Set every number that was typed over, as one step. The form has a row for each, with what it showed."""
    state = lobby.current.match.state
    changes = []
    for seat, name, typed, shown in zip_longest(*map(form.getlist, ("seat", "counter", "value", "shown"))):
        try:
            change = SetCounter(seat_in({"seat": seat}, lobby), str(name), int(str(typed).replace("−", "-")))
        except ValueError:
            raise UserError(_("Give a whole number.")) from None
        now = {counter.name: counter.value for counter in state.counters(change.seat)}
        if typed != shown and now.get(change.attribute) != change.value:
            changes.append(change)
    changes.sort(key=partial(_has_results, state))  # One that ends a game goes last, or the rest would be in the next.
    lines = [f"set {state.setup.players[each.seat]} {each.attribute} {each.value}" for each in changes]
    if changes:
        lobby.current.take(MoveLine("; ".join(lines), changes))


def _has_results(state: State[Any], change: SetCounter) -> bool:
    """Whether a correction does more than change its number."""
    trial = Trial(state)
    trial.apply(change)
    return len(trial.events) > 1


def _hand_over(lobby: Lobby, form: FormData) -> None:
    seat = seat_in(form, lobby)
    setup = lobby.current.match.setup
    level = level_named(str(form["level"])).value if form.get("level") else None
    if setup.computers.get(seat) != level:
        lobby.current.hand_over(seat, level)


def _free_seat(lobby: Lobby, form: FormData) -> None:
    lobby.offer(seat_in(form, lobby))


def _set_pace(lobby: Lobby, form: FormData) -> None:
    if (pace := str(form.get("pace"))) not in PACES:
        raise not_found()
    lobby.set_pace(pace)


def _dismiss(lobby: Lobby, form: FormData) -> None:
    lobby.current.saved_match.warnings = ()
    lobby.current.fault = ""
    lobby.changed()


async def corrections(request: Request) -> Response:
    """Show the form for correcting each player's numbers."""
    lobby = lobby_of(request)
    state = lobby.current.match.state
    counters = [list(map(_worded, state.counters(seat))) for seat in state.setup.seats]
    return page("panels/correct", version=version_of(lobby), players=players_of(lobby), counters=counters)


def _worded(counter: SeatCounter) -> SeatCounter:
    """A counter with its label and its meanings in the reader's language."""
    return counter._replace(label=counter.label or counter_name(counter.name), meanings=tuple(map(_, counter.meanings)))


async def names(request: Request) -> Response:
    """Show the form for renaming players."""
    lobby = lobby_of(request)
    return page("panels/names", version=version_of(lobby), players=players_of(lobby))


_ACTIONS = {
    "uncover": _action(_uncover),
    "cover": _action(_cover, needs_version=False),
    "act-for": _action(_act_for, needs_version=False),
    "rename": _action(_rename),
    "undo": _action(lambda lobby, form: lobby.current.undo()),
    "redo": _action(lambda lobby, form: lobby.current.redo()),
    "correct": _action(_correct),
    "hand-over": _action(_hand_over, needs_version=False),
    "free": _action(_free_seat, needs_version=False),
    "pace": _action(_set_pace, needs_version=False),
    "skip": _action(lambda lobby, form: lobby.current.skip(), needs_version=False),
    "dismiss": _action(_dismiss, needs_version=False),
}
ROUTES = [
    *(Route(f"/table/{name}", endpoint, methods=["POST"]) for name, endpoint in _ACTIONS.items()),
    Route("/table/corrections", corrections),
    Route("/table/names", names),
]
