"""A page's requests, without a browser."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pytest
from lxml import html

from referee import load_deck
from referee.table.saves.saved_match import SavedMatch, new_match

NETWORK = "127.0.0.2"
PATIENCE = 20


def cannot_run(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


class Client:
    def __init__(self, address, port):
        self.address = f"http://{address}:{port}"
        self.http = httpx.Client(
            base_url=self.address, follow_redirects=True, verify=False, trust_env=False, timeout=60
        )
        self.page = None

    def look(self):
        """As the page's stream would, which does not cover a hand as a reload does."""
        with self.stream() as scenes:
            self.page = next(scenes)
        return self

    @contextmanager
    def stream(self):
        with self.http.stream("GET", "/table/events") as response:
            assert response.status_code == 200
            yield (html.fromstring(line[6:]) for line in response.iter_lines() if line.startswith("data: <"))

    def post(self, action, **fields):
        response = self.http.post(f"/table/{action}", data={"version": self.version, **fields})
        if response.status_code == 200:
            self.page = html.fromstring(response.text)
        return response

    def tap(self, path):
        assert (response := self.post("tap", path=path)).status_code == 200, response.text
        return self

    def play(self):
        """The first card in hand, at the first target."""
        if self.find("//*[@class='cover']"):
            self.post("uncover", seat=self.find("//*[@class='cover']//@value")[0])
        version = self.version
        while self.version == version:
            self.tap(self.paths[0])
        return self

    def until(self, test):
        deadline = time.monotonic() + PATIENCE
        while not test(self.look()):
            assert time.monotonic() < deadline, self.prompt
            time.sleep(0.01)
        return self

    def find(self, xpath):
        return self.page.xpath(xpath)

    def panel(self, name, **query):
        return html.fromstring(f"<div>{self.http.get(f'/table/{name}', params=query).text}</div>").text_content()

    @property
    def version(self):
        return self.find("//@data-version")[0]

    @property
    def prompt(self):
        return self.find("string(//*[@id='prompt'])").strip()

    @property
    def paths(self):
        return self.find("//*[@class='hands' or @class='taps']//button[not(contains(@class, 'doubtful'))]/@value")

    @property
    def hand(self):
        return self.find("//*[@class='hands']//img/@alt")

    @property
    def news(self):
        return [line.text_content().strip() for line in self.find("//*[@role='log']/li")]

    @property
    def healths(self):
        return list(map(int, self.find("//@data-value")))


class Served(ExitStack):
    def __init__(self, port, lobby=None):
        super().__init__()
        self.port, self.lobby = port, lobby
        self.host = self.client("127.0.0.1")

    def client(self, address=NETWORK):
        self.callback((client := Client(address, self.port)).http.close)
        return client

    def begin(self, deck, way="dealt", players=("Ann", "Bob"), pace="none", **fields):
        named = {f"name-{seat}": name for seat, name in enumerate(players)}
        others = {name.replace("_", "-"): value for name, value in fields.items()}
        response = self.host.http.post("/new", data={"deck": deck, "way": way, **named, **others})
        assert response.url.path == "/table", response.text
        self.host.look().post("pace", pace=pace)
        return self.host

    def resume(self, save, pace="none"):
        assert self.host.http.post("/resume", data={"save": save}).url.path == "/table"
        self.host.look().post("pace", pace=pace)
        return self.host

    @property
    def code(self):
        if "Let phones in" in self.host.panel("players"):
            self.host.post("open")
        return html.fromstring(self.host.http.get("/table/players").text).xpath("string(//*[@class='code'])")

    def phone(self, seat=None):
        code, phone = self.code, self.client()
        assert phone.http.get("/", params={"code": code}).url.path == "/table"
        phone.look()
        if seat is not None:
            assert phone.post("sit", seat=seat).status_code == 200
        return phone


def saved(deck, players=("Ann", "Bob"), seed=1, computers=None, name="game.toml", first=0, **rules):
    """A dealt game that has not begun, from this seed or the next with which a seat starts."""
    while True:
        match = new_match(load_deck(deck, rules), players, False, seed, {}, computers or {})
        if (pending := match.open().state.pending()) and pending.seat == first:
            return SavedMatch.begin(match, Path(name)).path
        seed += 1


@contextmanager
def program(*arguments, command="referee serve"):
    """A server as its own process. Yields it and its port."""
    home = {"XDG_DATA_HOME": str(Path.cwd() / "data"), "HOME": str(Path.cwd())}
    words = [sys.executable, "-m", *command.split(), "--no-browser", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(words, env=os.environ | home, text=True, **pipes) as process:
        try:
            yield process, int(re.search(r":(\d+)/", process.stdout.readline())[1])
        finally:
            process.send_signal(signal.SIGKILL if hasattr(signal, "SIGKILL") else signal.SIGTERM)
