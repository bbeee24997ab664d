"""Putting the server together, and running it until it is stopped."""

import asyncio
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from urllib.parse import urlencode

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from referee.cdl.loader import find_deck
from referee.cdl.options import ReadOptions
from referee.core.errors import UserError
from referee.core.words import _
from referee.web import network
from referee.web.doors import Door, GuestDoors, run_until_interrupted
from referee.web.guard import Guard, refuse
from referee.web.house import House
from referee.web.press import Press, load_press
from referee.web.refusals import Refused, not_found
from referee.web.routes import assets, hosting, inviting, joining, panels, starting, table
from referee.web.tongues import Tongues

_EVERYWHERE = ("0.0.0.0", "::")


@dataclass(frozen=True)
class Options:
    deck: str | None = None
    rules: Mapping[str, str] = field(default_factory=dict)
    host: str | None = None
    port: int | None = None
    lang: str | None = None
    reading: ReadOptions | None = None  # For that deck.


def serve(options: Options, ready: Callable[[House, str], None]) -> None:
    """`ready` is given the host's address once pages can be asked for."""

    async def run() -> None:
        stopped = asyncio.Event()
        with suppress(NotImplementedError):  # Windows has only Ctrl-C.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
        async with serving(options, load_press()) as house:
            start = f"/new?{urlencode({'deck': options.deck})}" if options.deck else "/"
            ready(house, f"http://{network.authority(network.LOOPBACK, house.port)}{start}")
            await stopped.wait()

    sys.setswitchinterval(0.0005)  # A tap must not queue behind the threads that search and draw.
    run_until_interrupted(run())


@asynccontextmanager
async def serving(options: Options, press: Press) -> AsyncIterator[House]:
    with network.listen_at_home(options.port) as listener:
        readings = {find_deck(options.deck).resolve(): options.reading} if options.deck and options.reading else {}
        house, tongues = House(press, _port(listener), readings), Tongues(options.lang)
        shared = [*assets.ROUTES, *table.ROUTES, *panels.ROUTES]
        guests = _application([*shared, *joining.ROUTES], house, tongues, lambda: house.addresses, is_host=False)
        doors = GuestDoors(house, guests)
        own = [*shared, *starting.ROUTES, *hosting.ROUTES, *inviting.ROUTES]
        host = _application(own, house, tongues, lambda: network.OWN_NAMES, is_host=True, doors=doors, options=options)
        home = None
        try:
            doors.open_those_that_work(_guest_addresses(options.host))
            home = Door(host, listener)
            yield house
        finally:
            house.close()
            await asyncio.gather(doors.shut(), *([home.shut()] if home else []))


def _port(listener: socket.socket) -> int:
    return int(listener.getsockname()[1])


def _guest_addresses(host: str | None) -> list[str]:
    """The host's own pages are never among what the network can reach, so "everywhere" is each address by itself."""
    if host is None or host.lower() in network.OWN_NAMES:
        return []
    return [each.ip for each in network.addresses()] if host in _EVERYWHERE else [host.strip("[]")]


def _application(
    routes: Sequence[Route], house: House, tongues: Tongues, names: Callable[[], Collection[str]], **state: object
) -> Guard:
    app = Starlette(routes=routes, exception_handlers={UserError: _refuse, HTTPException: _refuse})
    app.router.redirect_slashes = False
    for name, value in {"house": house, "gallery": house.gallery, "tongues": tongues, **state}.items():
        setattr(app.state, name, value)
    return Guard(app, lambda: [network.authority(name, house.port) for name in names()], tongues)


async def _refuse(request: Request, error: Exception) -> Response:
    if not isinstance(error, UserError):
        error = not_found()
    elif not (isinstance(error, Refused) or request.app.state.is_host):  # It may name a file.
        error = Refused(503, _("The game is held up. See the host's screen."))
    assert isinstance(error, UserError)
    return refuse(request, error)
