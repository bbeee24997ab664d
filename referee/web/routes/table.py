"""The table's page, its stream of scenes, and taps."""

from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager

from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from referee.core.decisions import Menu, MoveLine, Submission, walk
from referee.core.errors import UserError
from referee.core.text import _
from referee.web.device_view import WITH_NEW_DECK, device_view
from referee.web.devices import Device
from referee.web.lobby import Lobby
from referee.web.refusals import Refused, stale
from referee.web.request_guard import form_of
from referee.web.routes.sender import device_of, known_device, lobby_of, version_in
from referee.web.scene_html import scene_html
from referee.web.templates import page, render

_HEARTBEAT = 5  # Seconds. A page that hears nothing for longer connects again.
_MOST_STREAMS = 12  # For one device. Those that a sleeping phone left behind take a while to be noticed.
_LONGEST_PATH = 200


async def table(request: Request) -> Response:
    """Show the table's page, or send a device to the start if it has no table to see."""
    lobby, device = lobby_of(request), known_device(request)
    if device is None or (device.is_host and lobby.live is None):
        return RedirectResponse("/", 303)
    if device.is_host:
        lobby.catch_up_with_the_save()
        device.uncovered = None  # Whoever reloads the page may not be the one who was looking.
        device.wake()
    return page("table", scene=scene_html(lobby, device))


async def events(request: Request) -> Response:
    """Stream a device's scenes as server-sent events."""
    lobby, device = lobby_of(request), device_of(request)
    if len(device.streams) >= _MOST_STREAMS:
        raise Refused(429, _("This table is open in too many tabs. Close some."), _HEARTBEAT)
    return EventSourceResponse(
        _scenes(lobby, device),
        ping=_HEARTBEAT,
        ping_message_factory=lambda: ServerSentEvent(".", event="beat"),
        send_timeout=30,
    )


async def _scenes(lobby: Lobby, device: Device) -> AsyncIterator[ServerSentEvent]:
    """Yield the scene now and after each change. Each is whole, so a page that has missed some needs only the next."""
    try:
        with device.watching() as woken:
            _note_presence(lobby, device, streams=1)
            if lobby.live:
                lobby.live.resume_play()
            while lobby.knows(device):
                woken.clear()
                yield ServerSentEvent(scene_html(lobby, device).replace("\n", " "))
                await woken.wait()
            if not lobby.is_closed:  # The host has turned the phones out, which is no fault.
                yield ServerSentEvent(render("shut").replace("\n", " "), event="shut")
    finally:
        _note_presence(lobby, device, streams=0)


def _note_presence(lobby: Lobby, device: Device, streams: int) -> None:
    """Tell everyone that a seated phone has come or gone, if it now has just so many streams."""
    if device.seat is not None and len(device.streams) == streams:
        lobby.changed()


async def tap(request: Request) -> Response:
    """Follow a path of taps to a menu or a move, and return the new scene. Raises Refused if it is stale.

    The page names taps, never moves, so a device can do only what it was offered.
    """
    lobby, form, device = lobby_of(request), await form_of(request), device_of(request)
    live = lobby.current
    version = version_in(form, lobby)
    path = tuple(str(form.get("path", "")).split())
    is_current = live.is_current(version, device.acted_at) and len(path) <= _LONGEST_PATH
    shown = device_view(lobby, device)
    reached = walk(shown.first_menu, path) if is_current else None
    if isinstance(reached, Submission):
        with _as_refusal():
            reached = reached.read({name: str(text) for name, text in form.items()})
    if isinstance(reached, Menu):
        device.path, device.path_version = path, version
        device.wake()
    elif reached is WITH_NEW_DECK:
        lobby.open_with_new_deck()
    elif isinstance(reached, MoveLine):
        if live.match.rules.is_open:  # What was typed in a box, or what another has just done, may be refused.
            with _as_refusal():
                live.match.tapped_step(reached)
        try:
            live.take(reached)
        except UserError as error:
            if lobby.catch_up_with_the_save():
                raise stale() from error
            live.report(error)
            raise
        device.path = ()
        device.acted_at = live.version
        if device.is_host and shown.actor is not None and not live.match.rules.is_open:
            lobby.mark_on_screen(shown.actor)
    else:
        raise stale()
    return scene_for(lobby, device)


@contextmanager
def _as_refusal() -> Iterator[None]:
    """Tell a mistake to the device that made it, and to no other. It holds nobody up."""
    try:
        yield
    except UserError as error:
        raise Refused(400, str(error)) from error


def scene_for(lobby: Lobby, device: Device) -> Response:
    """A device's scene, as a response."""
    return HTMLResponse(scene_html(lobby, device))


ROUTES = [Route("/table", table), Route("/table/events", events), Route("/table/tap", tap, methods=["POST"])]
