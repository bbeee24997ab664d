import asyncio
import threading
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from io import BytesIO

import pytest
from PIL import Image

from referee.core.errors import UserError
from referee.web import guard, network
from referee.web.server import Options, serving
from tests.serving.clients import NETWORK, Served, cannot_run


class QuickPress:
    """Stands in for the printer, which takes longer over a deck than a test takes over a match."""

    def picture(self, face):
        Image.new("RGB", (63, 88), "grey").save(content := BytesIO(), "WEBP")
        return content.getvalue()

    def icon(self, name):
        return "M0 0H100V100Z"

    def font(self, family, bold):
        from pnp.screen import font

        return font(family, bold)

    def usual_paper(self):
        return "A4"


@pytest.fixture(autouse=True)
def _own_network(monkeypatch):
    """A second loopback address plays the part of the Wi-Fi."""
    try:
        network.listen(NETWORK, 0).close()
    except UserError:
        cannot_run(f"This system has no {NETWORK}.")
    monkeypatch.setattr(network, "addresses", lambda: [network.Address(NETWORK, "wifi")])
    monkeypatch.setitem(guard.RATES, "POST", (10_000, 10_000))
    monkeypatch.setitem(guard.RATES, "GET", (10_000, 10_000))
    monkeypatch.setattr("os.fsync", lambda _: None)


@contextmanager
def running(options, press):
    started = Future()

    async def run():
        try:
            async with serving(options, press) as house:
                started.set_result((house, asyncio.get_running_loop(), stop := asyncio.Event()))
                await stop.wait()
        except UserError as error:
            started.set_exception(error)

    (thread := threading.Thread(target=asyncio.run, args=[run()])).start()
    house, loop, stop = started.result()
    try:
        with Served(house.port, house) as served:
            yield served
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join()


@pytest.fixture
def serve(caplog):
    """Starts a real server in this process. Whatever it logs is a traceback, and fails the test."""
    with ExitStack() as servers:
        yield lambda press=None, **options: servers.enter_context(
            running(Options(**{"port": 0} | options), press or QuickPress())
        )
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture
def served(serve):
    return serve()
