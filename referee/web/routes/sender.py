"""Who sent a request, and whether they have seen the table as it is."""

from collections.abc import Mapping

from starlette.requests import Request

from referee.core.text import _
from referee.web.devices import Device
from referee.web.lobby import Lobby
from referee.web.refusals import Refused, not_found, stale


def lobby_of(request: Request) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


def cookie_name(lobby: Lobby) -> str:
    """A browser shares its cookies between ports."""
    return f"referee-seat-{lobby.port}"


def known_device(request: Request) -> Device | None:
    lobby = lobby_of(request)
    return lobby.host if request.app.state.is_host else lobby.guests.find(request.cookies.get(cookie_name(lobby), ""))


def device_of(request: Request) -> Device:
    if (device := known_device(request)) is None:
        raise Refused(401, _("Scan the QR code on the host's screen to join this table."))
    return device


def version_in(form: Mapping[str, object], lobby: Lobby) -> int:
    """The version of this game that the page showed."""
    game, _dot, version = str(form.get("version", "")).partition(".")
    if game != str(lobby.current.number) or not (version.isdecimal() and len(version) < 10):
        raise stale()
    return int(version)


def seat_in(form: Mapping[str, object], lobby: Lobby) -> int:
    seats = {str(seat): seat for seat in range(len(lobby.current.match.setup.players))}
    if (seat := seats.get(str(form.get("seat")))) is None:
        raise not_found()
    return seat
