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

from referee.cdl.options import ReadOptions
from referee.core.errors import UserError
from referee.core.text import _
from referee.web import network
from referee.web.language_chooser import LanguageChooser
from referee.web.listeners import Listener, PhoneListeners, run_until_interrupted
from referee.web.lobby import Lobby
from referee.web.refusals import Refused, not_found
from referee.web.renderer import HostPages, Renderer, load_renderer
from referee.web.request_guard import RequestGuard, refuse
from referee.web.routes import assets, host_controls, invitations, joining, panels, start_pages, table, teaching

_EVERYWHERE = ("0.0.0.0", "::")


@dataclass(frozen=True)
class ServerOptions:
    """The options of `referee serve`."""

    deck: str | None = None
    rules: Mapping[str, str] = field(default_factory=dict)
    host: str | None = None
    port: int | None = None
    lang: str | None = None
    reading: ReadOptions | None = None  # How to read that deck.
    usual_port: int = network.USUAL_PORT


def serve(options: ServerOptions, ready: Callable[[Lobby, str], None], workshop: HostPages | None = None) -> None:
    """Run the server until it is stopped. `ready` is given the lobby and the host's URL once pages are served.

    A `workshop` takes the place of the renderer's usual one.
    """

    async def run() -> None:
        stopped = asyncio.Event()
        with suppress(NotImplementedError):  # Windows has only Ctrl-C.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
        async with serving(options, load_renderer(), workshop) as lobby:
            start = f"/new?{urlencode({'deck': options.deck})}" if options.deck else "/"
            ready(lobby, f"http://{network.authority(network.LOOPBACK, lobby.port)}{start}")
            await stopped.wait()

    sys.setswitchinterval(0.0005)  # A tap must not queue behind the threads that search and draw.
    run_until_interrupted(run())


@asynccontextmanager
async def serving(
    options: ServerOptions, renderer: Renderer, workshop: HostPages | None = None
) -> AsyncIterator[Lobby]:
    """Serve the host's pages, and the phones' if the options ask for it, while the context lasts. Yields the lobby."""
    workshop = workshop or renderer.workshop()
    with network.listen_at_home(options.port, options.usual_port) as listener:
        lobby = Lobby(renderer, _port(listener))
        language_chooser = LanguageChooser(options.lang)
        shared = [*assets.ROUTES, *table.ROUTES, *panels.ROUTES, *teaching.ROUTES]
        phone_routes = [*shared, *joining.ROUTES]
        phone_app = _application(phone_routes, lobby, language_chooser, lambda: lobby.addresses, is_host=False)
        phone_listeners = PhoneListeners(lobby, phone_app)
        host_routes = [*workshop.routes, *shared, *start_pages.ROUTES, *host_controls.ROUTES, *invitations.ROUTES]
        host_app = _application(
            host_routes,
            lobby,
            language_chooser,
            lambda: network.OWN_NAMES,
            is_host=True,
            phone_listeners=phone_listeners,
            options=options,
        )
        started: list[PhoneListeners | Listener] = [phone_listeners]
        try:
            phone_listeners.open_those_that_work(_guest_addresses(options.host))
            started.append(Listener(host_app, listener))
            yield lobby
        finally:
            workshop.close()
            lobby.close()
            await asyncio.gather(*(each.close() for each in started))


def _port(listener: socket.socket) -> int:
    return int(listener.getsockname()[1])


def _guest_addresses(host: str | None) -> list[str]:
    """The addresses at which --host lets phones in.

    The host's own pages are never among what the network can reach, so "everywhere" is each address by itself.
    """
    if host is None or host.lower() in network.OWN_NAMES:
        return []
    return [each.ip for each in network.addresses()] if host in _EVERYWHERE else [host.strip("[]")]


def _application(
    routes: Sequence[Route],
    lobby: Lobby,
    language_chooser: LanguageChooser,
    names: Callable[[], Collection[str]],
    **state: object,
) -> RequestGuard:
    """Build a guarded application that answers to some host names. Its routes find `state` on `app.state`."""
    app = Starlette(routes=routes, exception_handlers={UserError: _refuse, HTTPException: _refuse})
    app.router.redirect_slashes = False
    app.state.lobby = lobby
    app.state.pictures = lobby.pictures
    app.state.language_chooser = language_chooser
    for name, value in state.items():
        setattr(app.state, name, value)
    return RequestGuard(app, lambda: [network.authority(name, lobby.port) for name in names()], language_chooser)


async def _refuse(request: Request, error: Exception) -> Response:
    if not isinstance(error, UserError):
        error = not_found()
    elif not (isinstance(error, Refused) or request.app.state.is_host):  # It may name a file.
        error = Refused(503, _("The game is held up. See the host's screen."))
    assert isinstance(error, UserError)
    return refuse(request, error)
