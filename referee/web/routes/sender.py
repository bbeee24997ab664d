"""Who sent a request, and whether they have seen the table as it is."""

import asyncio
from collections.abc import Callable, Mapping
from typing import TypeVar

from starlette.requests import Request

from referee.core.errors import UserError
from referee.core.text import _
from referee.web.devices import Device
from referee.web.lobby import Lobby
from referee.web.refusals import Refused, not_found, stale

T = TypeVar("T")


def lobby_of(request: Request) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


def cookie_name(lobby: Lobby) -> str:
    """The name of the cookie for a phone's token. It has the port, as a browser shares cookies between ports."""
    return f"referee-seat-{lobby.port}"


def known_device(request: Request) -> Device | None:
    """The device that sent a request, or None for a phone that has not been let in."""
    lobby = lobby_of(request)
    if request.app.state.is_host:
        return lobby.host
    return lobby.guests.find(request.cookies.get(cookie_name(lobby), ""))


def device_of(request: Request) -> Device:
    """The device that sent a request. Raises Refused for a phone that has not been let in."""
    if (device := known_device(request)) is None:
        raise Refused(401, _("Scan the QR code on the host's screen to join this table."))
    return device


def version_in(form: Mapping[str, object], lobby: Lobby) -> int:
    """The version of the match that a form's page showed. Raises Refused if it showed another match."""
    game, _dot, version = str(form.get("version", "")).partition(".")
    if game != str(lobby.current.number) or not (version.isdecimal() and len(version) < 10):
        raise stale()
    return int(version)


def seat_in(form: Mapping[str, object], lobby: Lobby) -> int:
    """The seat that a form names. Raises Refused if the match has no such seat."""
    seats = {str(seat): seat for seat in range(len(lobby.current.match.setup.players))}
    if (seat := seats.get(str(form.get("seat")))) is None:
        raise not_found()
    return seat


async def in_thread(device: Device, work: Callable[[], T]) -> T:
    """Do slow work in a thread, one piece at a time for each device, so that nobody can hold the table up."""
    if device.is_asking:
        raise Refused(429, _("Your last question is still being answered."), 1)
    device.is_asking = True
    try:
        return await asyncio.to_thread(work)
    except UserError as error:
        raise Refused(400, str(error)) from error
    finally:
        device.is_asking = False
