"""Who sent a request, and whether they have seen the table as it is."""

from collections.abc import Mapping

from starlette.requests import Request

from referee.core.words import _
from referee.web.devices import Device
from referee.web.house import House
from referee.web.refusals import Refused, not_found, stale


def house_of(request: Request) -> House:
    house: House = request.app.state.house
    return house


def cookie_name(house: House) -> str:
    """A browser shares its cookies between ports."""
    return f"referee-seat-{house.port}"


def known_device(request: Request) -> Device | None:
    house = house_of(request)
    return house.host if request.app.state.is_host else house.guests.find(request.cookies.get(cookie_name(house), ""))


def device_of(request: Request) -> Device:
    if (device := known_device(request)) is None:
        raise Refused(401, _("Scan the QR code on the host's screen to join this table."))
    return device


def version_in(form: Mapping[str, object], house: House) -> int:
    """The version of this game that the page showed."""
    game, _dot, version = str(form.get("version", "")).partition(".")
    if game != str(house.table.number) or not (version.isdecimal() and len(version) < 10):
        raise stale()
    return int(version)


def seat_in(form: Mapping[str, object], house: House) -> int:
    seats = {str(seat): seat for seat in range(len(house.table.match.setup.players))}
    if (seat := seats.get(str(form.get("seat")))) is None:
        raise not_found()
    return seat
