"""How long a move takes to reach a laptop and each player's phone on loopback. Needs Linux.

The peer is the least that such a server could do: on the same libraries, one synced write and as many bytes to each.
"""

import asyncio
import os
import re
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

import httpx
from sse_starlette import EventSourceResponse
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from referee import Table, load_deck
from referee.core.decisions import MoveLine
from referee.core.engine import Rematch
from referee.storage.guard import update_file
from referee.table.saves.saved_match import new_match
from referee.table.saves.writing import SaveFile, entry_of
from referee.web.listeners import Listener
from referee.web.network import LOOPBACK, listen

GAMES = ("cardfu", "tickle")
PLAYERS = ("Ann", "Bob", "Cat", "Dan")
CROWD = (*PLAYERS, "Eve", "Fred", "Gus", "Hal")
CARDS = 1000  # At the open table, all different.
NETWORK = "127.0.0.2"  # Where the phones come in.
MOVES, EARLY, LATE = 200, 10, 5000
BETWEEN_TAPS = 0.055  # Under the server's limit on requests.
SETTLING = 25  # Seconds, in which the server draws the deck's cards.
TAPS = re.compile(r'<button class="(?:tile|tap) (?![^"]*(?:doubtful|minor))[^>]*name="path" value="([^"]+)"')


def write_save(name: str, steps: int, path: Path) -> None:
    """Played by the rules of thumb, with rematches. A long one stops two thirds of the way through a match."""
    match = new_match(load_deck(name), PLAYERS, False, 1, {}, {})
    entries, tactics, random, ends = [entry_of(match.open())], match.computers.tactics, Random(1).random, [0]
    while len(entries) < steps or (ends[1:] and len(entries) - ends[-1] != 2 * ends[1] // 3):
        if (pending := match.state.pending()) and (seat := pending.seat) is not None:
            plan = tactics.playout_plan(tactics.sample_world(match.state.view(seat), random), seat, random)
        else:
            plan, ends = (Rematch(),), [*ends, len(entries)]
        match.add(step := match.tapped_step(MoveLine("move", plan)))
        entries.append(entry_of(step))
    SaveFile(path, match.deck, match.setup, match.seed).add(*entries)


def write_open_table(path: Path) -> None:
    """Eight hands of 20, and 40 cards on the table."""
    rows = (f"Card {number},{number % 9},Gain {number} coins." for number in range(CARDS))
    path.with_name("cards.csv").write_text("\n".join(("Name,Cost,Text", *rows)), encoding="utf-8")
    table = Table(load_deck(path.with_name("cards.csv")), CROWD, seed=1, save=path)
    for line in ("deal 20", "deal 4 to rows up", "deal 8 to middle", "discard 200 from deck"):
        table.enter(line)


def next_tap(devices: Sequence["Device"], chance: Random) -> tuple["Device", str]:
    """A device and one of its taps. At the open table, any phone draws a card or discards one."""
    if "top:deck" in devices[-1].scene:
        phone = chance.choice(devices[1:])
        held = re.findall(r'value="(card:hand-[^"]+)"', phone.scene)
        return phone, chance.choice(("top:deck", f"{chance.choice(held)} discard"))
    tapper = next(device for device in devices if TAPS.search(device.scene))
    return tapper, chance.choice(TAPS.findall(tapper.scene))


class Device:
    def __init__(self, http: httpx.AsyncClient, arrived: asyncio.Event) -> None:
        self.http, self.scene, self.version, self.at, self._arrived = http, "", "", 0.0, arrived

    async def watch(self) -> None:
        async with self.http.stream("GET", "/table/events") as response:
            async for line in response.aiter_lines():
                if found := re.search(r'data-version="(.+?)"', line):
                    self.scene, self.version, self.at = line, found[1], time.perf_counter()
                    self._arrived.set()


async def measure(port: int, save: Path | None, phones: int, settling: float) -> tuple[list[float], int]:
    """Each move's milliseconds until the last device has it, and a scene's mean size. With no save it is the peer."""
    async with AsyncExitStack() as stack:
        arrived, devices = asyncio.Event(), list[Device]()
        for address in (LOOPBACK, *[NETWORK if save else LOOPBACK] * phones):
            http = httpx.AsyncClient(base_url=f"http://{address}:{port}", timeout=60, trust_env=False)
            devices.append(Device(await stack.enter_async_context(http), arrived))

        async def all_see(test: Callable[[Device], bool]) -> None:
            while not all(map(test, devices)):
                await asyncio.wait_for(arrived.wait(), 30)
                arrived.clear()

        if save:
            await sit_down(devices, save)
        for device in devices:
            stack.callback(asyncio.create_task(device.watch()).cancel)
        await all_see(lambda device: bool(device.scene))
        await asyncio.sleep(settling)
        times, sizes, chance = list[float](), list[int](), Random(1)
        while len(times) < MOVES:
            await asyncio.sleep(BETWEEN_TAPS)
            tapper, path = next_tap(devices, chance)
            before, start = tapper.version, time.perf_counter()
            answer = (await tapper.http.post("/table/tap", data={"version": before, "path": path})).raise_for_status()
            if f'data-version="{before}"' not in answer.text:  # It was a move, and not a step towards one.
                await all_see(lambda device: device.version != before)  # noqa: B023
                times.append(1000 * (max(device.at for device in devices) - start))
                sizes += [len(device.scene) for device in devices]
        return times, round(mean(sizes))


async def sit_down(devices: Sequence[Device], save: Path) -> None:
    host, *phones = (device.http for device in devices)
    await host.post("/resume", data={"save": str(save)})
    await host.post("/table/pace", data={"pace": "none"})
    panel = (await host.get("/table/players")).text
    (code,), (version, *_) = (
        re.findall(r'class="code">(\w+)', panel),
        re.findall(r'data-version="(.+?)"', (await host.get("/table")).text),
    )
    for seat, phone in enumerate(phones):
        await phone.get("/", params={"code": code})
        (await phone.post("/table/sit", data={"version": version, "seat": seat})).raise_for_status()


async def relay(size: int, file: Path) -> None:
    queues, count = list[asyncio.Queue[str]](), 0

    def scene() -> str:
        return f'data-version="{count}" <button class="tap main" name="path" value="go">'.ljust(size, "x")

    async def scenes() -> AsyncIterator[str]:
        queues.append(queue := asyncio.Queue[str]())
        yield scene()
        while True:
            yield await queue.get()

    async def events(request: Request) -> Response:
        return EventSourceResponse(scenes())

    async def tap(request: Request) -> Response:
        nonlocal count
        count += 1
        update_file(file, await request.body())
        for queue in queues:
            queue.put_nowait(scene())
        return Response(scene())

    listener = listen(LOOPBACK, 0)
    Listener(Starlette(routes=[Route("/table/events", events), Route("/table/tap", tap, methods=["POST"])]), listener)
    print(f":{listener.getsockname()[1]}/", flush=True)
    await asyncio.Event().wait()


@contextmanager
def started(folder: str, *arguments: str) -> Iterator[int]:
    """Yields the port of a new process."""
    environment = os.environ | {"XDG_DATA_HOME": folder}
    with subprocess.Popen([sys.executable, *arguments], env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            yield int(re.findall(r":(\d+)/", process.stdout.readline())[0])
        finally:
            process.kill()


def compare(title: str, write: Callable[[Path], None], phones: int, settling: float) -> None:
    """Print the times for the save that `write` makes, beside the peer's."""
    command = ("-m", "referee", "serve", "--no-browser", "--port", "0", "--host", NETWORK)
    with TemporaryDirectory() as folder:
        write(save := Path(folder, "game.toml"))
        with started(folder, *command) as port:
            ours, size = asyncio.run(measure(port, save, phones, settling))
        with started(folder, __file__, str(size), str(save)) as port:
            peer, _size = asyncio.run(measure(port, None, phones, 0))
    slow, slow_peer = (quantiles(times, n=20)[-1] for times in (ours, peer))
    print(
        f"{title}: median {median(ours):4.1f} ms, 95th percentile {slow:4.1f} ms; "
        f"the peer's is {slow_peer:4.1f} ms, a ratio of {slow / slow_peer:.1f}; {size // 1000} kB a scene",
        flush=True,
    )


def main() -> None:
    compare("open table, while its cards are drawn", write_open_table, len(CROWD), 0)
    compare("open table, afterwards", write_open_table, len(CROWD), 4 * SETTLING)
    for name, steps in product(GAMES, (EARLY, LATE)):
        compare(f"{name} after {steps} moves", partial(write_save, name, steps), len(PLAYERS), SETTLING)


if __name__ == "__main__":
    asyncio.run(relay(int(sys.argv[1]), Path(sys.argv[2]))) if sys.argv[1:] else main()
