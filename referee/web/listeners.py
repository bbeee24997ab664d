"""The sockets that the server listens at. Those on the network open only when the host asks."""

import asyncio
import socket
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from referee.core.errors import UserError
from referee.web.lobby import Lobby
from referee.web.network import listen

_MOST_CONNECTIONS = 400


def run_until_interrupted(server: Coroutine[Any, Any, None]) -> None:
    """Run a server until it ends or Ctrl-C is pressed.

    It takes the selector loop on every system: Windows' default loop closes a listening socket for good when one
    connection fails as it is accepted, as that of a phone which leaves the Wi-Fi does.
    """
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(server)


class Listener(uvicorn.Server):
    """Serves one application at one socket, from when it is made until it is closed."""

    def __init__(self, app: ASGIApp, listener: socket.socket) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                http="h11",
                ws="none",
                lifespan="off",
                log_config=None,
                log_level="error",
                access_log=False,
                proxy_headers=False,
                server_header=False,
                limit_concurrency=_MOST_CONNECTIONS,
                timeout_graceful_shutdown=1,
            )
        )
        self._task = asyncio.create_task(self.serve([listener]))

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leave signals alone: Ctrl-C is for the whole program, which has several listeners."""
        yield

    async def close(self) -> None:
        self.should_exit = True
        await self._task


class PhoneListeners:
    """Serves the phones' application at each network address that the host has opened."""

    def __init__(self, lobby: Lobby, app: ASGIApp) -> None:
        self._lobby, self._app = lobby, app
        self._listeners: dict[str, Listener] = {}

    def open(self, address: str) -> None:
        """Listen at an address, and put it in the QR code. Phones that came in by another can stay."""
        if address not in self._listeners:
            self._listeners[address] = Listener(self._app, listen(address, self._lobby.port))
        self._lobby.addresses = [address, *(other for other in self._listeners if other != address)]
        self._lobby.last_address = address
        self._lobby.save()
        self._lobby.changed()

    def open_those_that_work(self, addresses: Sequence[str], only_one: bool = False) -> None:
        """Listen at some addresses, of which the first goes in the QR code. Raises UserError if none will do.

        Windows lists the address of an adapter that is unplugged, and nothing can listen there.
        """
        opened, refusals = [], []
        for address in addresses:
            try:
                self.open(address)
            except UserError as error:
                refusals.append(error)
                continue
            opened.append(address)
            if only_one:
                break
        if opened:
            self.open(opened[0])
        elif refusals:
            raise refusals[0]

    async def close(self) -> None:
        """Stop listening at every address."""
        closing = list(self._listeners.values())
        self._listeners.clear()
        self._lobby.addresses = []
        self._lobby.changed()
        await asyncio.gather(*(listener.close() for listener in closing))
