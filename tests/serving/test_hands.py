"""A device shows a hand only to its player, whatever is done at the table."""

import asyncio
from random import Random

import httpx
import pytest
from lxml import html

from referee import Table
from referee.core.engine import First, HandOver, apply_move
from referee.games.tickle.decisions.automatic_passes import autopass_of
from referee.games.tickle.engine.preferences import Autopass
from referee.web import live_match, network
from referee.web.scene_html import scene_html
from referee.web.server import ServerOptions, serving
from tests.helpers import NAMES
from tests.serving.clients import NETWORK, saved
from tests.serving.conftest import QuickRenderer

SHORT_GAMES = {
    "cardfu": {"health": 9, "games": 30, "knockout-points": 40},
    "happy-dueling": {"mode": "advanced", "health": 300, "rounds": 31},
    "tickle": {"life": 3, "breath": 2, "breath-limit": -2},
}
COVER = "//*[@class='cover']//@value"
TAPS = "//*[@class='hands' or @class='taps' or contains(@class, 'actions')]//button[@name='path']/@value"


class Evening:
    """People round a table who do things at random, and what they know of who is at the host's screen."""

    def __init__(self, seed, people):
        self.chance, self.people = Random(seed), set(people)
        self.holder = None  # Who has asked to see their hand, and has had the screen to themselves since.
        self.phones, self.hands_seen, self.games = [], 0, 0

    async def sit_at(self, lobby, steps):
        self.lobby, self.holder = lobby, None
        self.host = self.client("127.0.0.1")
        await self.post(self.host, "open")
        for _step in range(steps):
            self.check()
            actions = [self.tap] * 14 + [self.wait, self.wait, self.meddle, self.change_seats, self.join]
            await self.chance.choice(actions)()

    def client(self, address):
        return httpx.AsyncClient(base_url=f"http://{address}:{self.lobby.port}", trust_env=False, verify=False)

    def device(self, client):
        return self.lobby.host if client is self.host else self.lobby.guests.find(next(iter(client.cookies.values())))

    def page(self, client):
        return html.fromstring(scene_html(self.lobby, self.device(client)))

    async def post(self, client, action, **fields):
        version = f"{self.lobby.current.number}.{self.lobby.current.version}"
        return await client.post(
            f"/table/{action}", data={"version": version, **fields}, headers={"Connection": "close"}
        )

    async def tap(self):
        client = self.chance.choice([self.host, self.host, *self.phones])
        page, on_screen = self.page(client), self.lobby.seats_of(self.lobby.host)
        if covered := page.xpath(COVER):
            if (await self.post(client, "uncover", seat=covered[0])).is_success:
                self.holder = int(covered[0])
        elif paths := page.xpath(TAPS):
            if client is self.host and not any(seat == self.holder for seat in self.awaited(on_screen)[:1]):
                self.holder = None
            await self.post(client, "tap", path=self.chance.choice(paths))

    async def wait(self):
        await asyncio.sleep(0.01)

    async def meddle(self):
        action = self.chance.choice(["undo", "undo", "redo", "pace", "pace", "skip", "reload"])
        if action == "reload":
            await self.host.get("/table", headers={"Connection": "close"})
            self.holder = None
        elif (await self.post(self.host, action, pace=self.chance.choice(["none", "quick"]))).is_success:
            self.holder = None if action in ("undo", "redo") else self.holder

    async def change_seats(self):
        seat = self.chance.randrange(len(self.lobby.current.match.setup.players))
        level = self.chance.choice(["", "", "easy"])
        if self.chance.random() < 0.3:
            await self.post(self.host, "free", seat=seat)
        elif self.lobby.current.match.state.setup.computers.get(seat, "") != level:
            await self.post(self.host, "hand-over", seat=seat, level=level)
            self.people |= set() if level else {seat}
            self.holder = None

    async def join(self):
        if len(self.phones) < 2:
            self.phones.append(phone := self.client(NETWORK))
            await phone.get("/", params={"code": self.lobby.guests.code}, headers={"Connection": "close"})
        phone = self.chance.choice(self.phones)
        if offered := self.page(phone).xpath("//*[@class='seating']//@value"):
            await self.post(phone, "sit", seat=self.chance.choice(offered))

    def awaited(self, seats):
        state = self.lobby.current.state
        return sorted(filter(state.may_answer, seats), key=lambda seat: seat != state.pending().seat)

    def check(self):
        live = self.lobby.current
        games = sum(isinstance(move, First) for step in live.match.history._done for move in step.moves)
        others = [] if live.is_busy else self.awaited(self.lobby.seats_of(self.lobby.host))[:1]
        if games > self.games or others not in ([], [self.holder]):
            self.holder = None
        self.games = games
        self.check_page(self.host, min(self.people) if len(self.people) == 1 else self.holder)
        for phone in self.phones:
            self.check_page(phone, self.device(phone).seat)

    def check_page(self, client, looker):
        live, page = self.lobby.current, self.page(client)

        def hands(seat):
            return [tile.name for zone in live.display.scene(live.state.view(seat)).hands for tile in zone.tiles]

        shown = page.xpath("//*[@class='hands']//img/@alt")
        assert not shown or sorted(shown) in (sorted(hands(None)), sorted(hands(looker)))
        has_secret_news = bool(page.xpath("//*[@role='log']//*[contains(@class, 'icon')]"))
        assert looker is not None or not has_secret_news
        self.hands_seen += bool(shown)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("deck", SHORT_GAMES)
def test_a_hand_is_shown_only_to_its_player(deck, seed, monkeypatch):
    monkeypatch.setitem(live_match.PACES, "quick", 0.002)
    monkeypatch.setattr(live_match, "_LEAST_THOUGHT", 0)
    players = NAMES[: 2 if deck == "happy-dueling" or not seed else 3]
    computers = {players[-1]: "easy"} if seed == 2 else {}
    save = saved(deck, players, computers=computers, **SHORT_GAMES[deck])
    evening = Evening(seed, range(len(players) - len(computers)))
    with network.listen("127.0.0.1", 0) as probe:
        port = probe.getsockname()[1]

    async def play():
        for restart in range(30):  # The computer's pace varies, so it may take more than three to show enough hands.
            if restart >= 3 and evening.hands_seen > 10:
                break
            async with serving(ServerOptions(port=port), QuickRenderer()) as lobby:
                if not restart:
                    async with httpx.AsyncClient(trust_env=False, verify=False) as host:
                        await host.post(f"http://127.0.0.1:{port}/resume", data={"save": str(save)})
                    lobby.set_pace("none")
                await evening.sit_at(lobby, steps=60)

    asyncio.run(play())
    assert evening.hands_seen > 10


@pytest.mark.parametrize("has_phone", [False, True])
def test_giving_ones_seat_to_the_computer_does_not_uncover_the_others_hand(served, has_phone):
    host = served.resume(saved("cardfu"))
    if has_phone:
        served.phone(1)
    assert host.post("hand-over", seat=1, level="easy").status_code == 200
    assert (host.hand, host.find(COVER)) == ([], ["0"])
    assert Table.resume("game.toml").lone_person is None


def test_the_next_game_starts_behind_the_cover_even_at_once(served):
    covers = set()
    for seed in range(1, 9):
        host = served.resume(saved("cardfu", seed=seed, name=f"{seed}.toml", health=1))
        host.post("correct", seat=[0, 1], counter=["points", "points"], value=[2, 2])
        live = served.lobby.live
        while live.state.phase.in_game:
            host.play()
        while live.state.game == 1:
            host.tap(host.find(TAPS)[-1])
        assert host.hand == []
        covers.update(host.find(COVER))
    assert covers == {"0", "1"}


def test_a_phone_that_lost_its_cookies_is_offered_no_seat_in_play_and_is_told_whom_to_ask(served):
    host = served.resume(saved("cardfu"))
    served.phone(1)
    host.look().play()
    stranger = served.phone()
    assert stranger.find("//*[@class='seating']//@value") == []
    assert "ask the host to free it" in stranger.page.text_content()
    assert [stranger.post("sit", seat=seat).status_code for seat in (0, 1)] == [409, 409]
    host.post("free", seat=0)
    assert stranger.look().find("//*[@class='seating']//@value") == ["0"]


def test_a_seat_played_on_the_hosts_screen_is_not_offered_after_another_game_was_opened(served):
    save = saved("cardfu")
    served.resume(save).play()
    served.resume(saved("cardfu", name="other.toml"))
    served.resume(save)
    assert served.phone().find("//*[@class='seating']//@value") == ["1"]


def test_a_game_on_this_screen_takes_the_seats_back_from_the_last_games_phones(served):
    served.begin("cardfu", "phones")
    phone = served.phone(0)
    served.begin("cardfu", "dealt")
    assert phone.look().hand == []


def test_a_pause_gives_no_hand_away_to_someone_whose_seat_the_computer_has():
    state = Table.resume(saved("tickle"))._match.state
    apply_move(state, HandOver(1, "easy"))
    assert autopass_of(state, {}, 0) == Autopass.OFF
