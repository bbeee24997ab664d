import asyncio
import shutil
import threading
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

from referee.core.errors import UserError
from referee.web import network, request_guard
from referee.web.server import ServerOptions, serving
from tests.serving.browser import Screen
from tests.serving.clients import NETWORK, Served, cannot_run


class QuickRenderer:
    """Stands in for the printer, which takes longer over a deck than a test takes over a match."""

    def picture(self, face):
        Image.new("RGB", (63, 88), "grey").save(content := BytesIO(), "WEBP")
        return content.getvalue()

    def icon(self, name):
        return "M0 0H100V100Z"

    def font(self, family, bold):
        from pnp.renderer import font

        return font(family, bold)

    def usual_paper(self):
        return "A4"

    def picture_faults(self, deck):
        return []

    def workshop(self):
        from pnp.renderer import workshop

        return workshop()


@pytest.fixture(autouse=True)
def _own_network(monkeypatch):
    """A second loopback address plays the part of the Wi-Fi."""
    try:
        network.listen(NETWORK, 0).close()
    except UserError:
        cannot_run(f"This system has no {NETWORK}.")
    monkeypatch.setattr(network, "addresses", lambda: [network.Address(NETWORK, "wifi")])
    monkeypatch.setitem(request_guard.RATES, "POST", (10_000, 10_000))
    monkeypatch.setitem(request_guard.RATES, "GET", (10_000, 10_000))
    monkeypatch.setattr("os.fsync", lambda _: None)


@contextmanager
def running(options, renderer):
    started = Future()

    async def run():
        try:
            async with serving(options, renderer) as lobby:
                started.set_result((lobby, asyncio.get_running_loop(), stop := asyncio.Event()))
                await stop.wait()
        except UserError as error:
            started.set_exception(error)

    (thread := threading.Thread(target=asyncio.run, args=[run()])).start()
    lobby, loop, stop = started.result()
    try:
        with Served(lobby.port, lobby) as served:
            yield served
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join()


@pytest.fixture
def serve(caplog):
    """Starts a real server in this process. Whatever it logs is a traceback, and fails the test."""
    with ExitStack() as servers:
        yield lambda renderer=None, **options: servers.enter_context(
            running(ServerOptions(**{"port": 0} | options), renderer or QuickRenderer())
        )
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture
def served(serve):
    return serve()


@pytest.fixture(scope="module")
def chromium():
    """Playwright runs an event loop in this thread, which must be gone before other modules' tests start theirs."""
    if not (path := next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)):
        cannot_run("Chromium is not on the PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])
        yield browser
        browser.close()


@pytest.fixture
def screen(chromium, monkeypatch):
    """Opens a device. A script's error, or a request for anything but the table, fails the test."""
    contexts, faults = [], []
    monkeypatch.setattr("referee.table.saves.saved_match.secrets.randbits", lambda bits: 4)

    def screen(kind, address=None):
        contexts.append(chromium.new_context(**kind, reduced_motion="reduce"))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        if address:
            page.goto(address)
        return Screen(page)

    yield screen
    for context in contexts:
        context.close()
    assert faults == []
