"""The table's page, its stream of scenes, and taps."""

from collections.abc import AsyncIterator

from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from referee.core.errors import UserError
from referee.core.menus import Answer, Menu, walk
from referee.core.words import _
from referee.web.devices import Device
from referee.web.drawing import scene_html
from referee.web.guard import form_of
from referee.web.house import House
from referee.web.pages import page
from referee.web.refusals import Refused, stale
from referee.web.routes.caller import device_of, house_of, known_device, version_in
from referee.web.sight import WITH_NEW_DECK, sight_of

_HEARTBEAT = 5  # Seconds. A page that hears nothing for longer connects again.
_MOST_STREAMS = 12  # For one device. Those that a sleeping phone left behind take a while to be noticed.
_LONGEST_PATH = 200


async def table(request: Request) -> Response:
    house, device = house_of(request), known_device(request)
    if device is None or (device.is_host and house.room is None):
        return RedirectResponse("/", 303)
    if device.is_host:
        house.catch_up_with_the_save()
        device.lifted = None  # Whoever reloads the page may not be the one who was looking.
        device.wake()
    return page("table", scene=scene_html(house, device))


async def events(request: Request) -> Response:
    house, device = house_of(request), device_of(request)
    if len(device.streams) >= _MOST_STREAMS:
        raise Refused(429, _("This table is open in too many tabs. Close some."), _HEARTBEAT)
    return EventSourceResponse(
        _scenes(house, device),
        ping=_HEARTBEAT,
        ping_message_factory=lambda: ServerSentEvent(".", event="beat"),
        send_timeout=30,
    )


async def _scenes(house: House, device: Device) -> AsyncIterator[ServerSentEvent]:
    """Each is whole, so a page that has missed any number of them needs only the next."""
    try:
        with device.watching() as woken:
            _note_presence(house, device, streams=1)
            if house.room:
                house.room.stir()
            while house.knows(device):
                woken.clear()
                yield ServerSentEvent(scene_html(house, device).replace("\n", " "))
                await woken.wait()
    finally:
        _note_presence(house, device, streams=0)


def _note_presence(house: House, device: Device, streams: int) -> None:
    if device.seat is not None and len(device.streams) == streams:
        house.changed()


async def tap(request: Request) -> Response:
    """The page names taps, never moves, so a device can do only what it was offered."""
    house, form, device = house_of(request), await form_of(request), device_of(request)
    room, version, path = house.table, version_in(form, house), tuple(str(form.get("path", "")).split())
    is_current = room.is_current(version, device.acted_at) and len(path) <= _LONGEST_PATH
    sight = sight_of(house, device)
    reached = walk(sight.first_menu, path) if is_current else None
    if isinstance(reached, Menu):
        device.path, device.path_version = path, version
        device.wake()
    elif reached is WITH_NEW_DECK:
        house.sit_with_new_deck()
    elif isinstance(reached, Answer):
        try:
            room.take(reached)
        except UserError as error:
            if house.catch_up_with_the_save():
                raise stale() from error
            room.report(error)
            raise
        device.path, device.acted_at = (), room.version
        if device.is_host and sight.actor is not None:
            house.mark_on_screen(sight.actor)
    else:
        raise stale()
    return scene_for(house, device)


def scene_for(house: House, device: Device) -> Response:
    return HTMLResponse(scene_html(house, device))


ROUTES = [Route("/table", table), Route("/table/events", events), Route("/table/tap", tap, methods=["POST"])]
