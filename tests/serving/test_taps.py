"""A tap does what its player meant, once, and the screen says truly what it did."""

import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from lxml import html

from referee import Table, UserError, load_deck
from referee.ai import hints
from referee.games.tickle.engine.preferences import AUTOPASS, Autopass
from referee.web import listeners, network
from tests.helpers import FU, TEAMS, enter, table_after
from tests.playing.test_hints import COMBAT
from tests.serving.clients import NETWORK, saved
from tests.serving.test_hands import TAPS


def form_at(host, address, **query):
    page = html.fromstring(host.http.get(address, params=query).text)
    return {field.name: field.value for field in page.xpath("//input[@type='hidden']")}


def test_undo_and_redo_keep_their_places(served):
    host = served.resume(saved("cardfu")).play()
    before = host.find("//nav/button/@data-key")
    host.post("undo")
    assert host.find("//nav/button/@data-key") == before


def test_undo_names_the_persons_move_and_not_what_followed_it(served):
    host = served.resume(saved("cardfu", computers={"Bob": "easy"}))
    host.post("hand-over", seat=0, level="easy")
    host.until(lambda page: "wins!" in page.prompt or "draw" in page.prompt).post("undo")
    assert host.news[-1] == "Taken back: The computer now plays Ann."
    host = served.resume(saved("happy-dueling", name="duel.toml"))
    host.tap(host.paths[0]).post("undo")
    assert host.news[-1].startswith("Taken back: Ann declares")


def test_undo_does_not_name_attackers_that_nobody_has_been_told_of():
    table = table_after("choose Ann slapstick; choose Bob slapstick; keep; keep", "tickle", physical=False)
    state, name = table._match.state, table.players[table.awaited]
    state.arena.enter(table.deck.cards["bonk-goblin"], table.awaited)
    table.enter(f"set {table.players[1 - table.awaited]} red laughter 5")
    table.enter(f"wait {table.players[1 - table.awaited]}")
    assert table.enter(f"{name}: attack bonk goblin", table.awaited).lines == ()
    assert table.enter("undo").lines == (f"Taken back: {name}: attack",)


def test_correct_sets_every_number_that_was_typed_over_in_one_step(served):
    host = served.resume(saved("cardfu"))
    page = html.fromstring(f"<div>{host.http.get('/table/corrections').text}</div>")
    fields = {name: page.xpath(f"//input[@name='{name}']/@value") for name in ("seat", "counter", "shown", "value")}
    first, second = (row for row, counter in enumerate(fields["counter"]) if counter == "health")
    fields["value"][first], fields["value"][second] = "7", "9"
    host.post("correct", **fields)
    assert host.healths == [7, 9]
    host.post("undo")
    assert host.healths == [80, 80]
    assert "Ann's health: 7" in host.news[-1]
    assert "Bob's health: 9" in host.news[-1]


def test_a_correction_that_ends_a_game_is_made_after_the_others(served):
    host = served.resume(saved("cardfu", games=1))
    assert host.post("correct", seat=[0, 1], counter=["health", "health"], value=[0, 9]).status_code == 200
    assert (host.healths, host.prompt.strip()) == ([0, 9], "Bob wins!")


def test_a_double_click_on_start_makes_one_save(served):
    form = form_at(served.host, "/new", deck="cardfu") | {"way": "dealt"}
    with ThreadPoolExecutor(2) as pool:
        assert {each.url.path for each in pool.map(lambda _: served.host.http.post("/new", data=form), "ab")} == {
            "/table"
        }
    assert len(list(Path("data/saves").iterdir())) == 1
    served.host.http.post("/new", data=form_at(served.host, "/new", deck="cardfu"))
    assert len(list(Path("data/saves").iterdir())) == 2


def test_a_double_click_on_a_damaged_save_recovers_it_once(served):
    table_after(TEAMS, save="game.toml")
    Path("game.toml").write_bytes(Path("game.toml").read_bytes()[:-30])
    form = form_at(served.host, "/files") | {"save": "game.toml"}
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda _: served.host.http.post("/resume", data=form), "ab"))
    assert [path.name for path in Path().glob("*recovered*")] == ["game-recovered.toml"]
    (notice,) = served.host.look().find("//p[@class='notice']")
    assert notice.text.startswith("This save is damaged")
    assert "game-recovered.toml" in notice.text


@pytest.mark.parametrize(("choice", "health"), [("new", 33), ("old", 50)])
def test_play_again_asks_which_deck_once_the_file_has_changed(served, choice, health):
    deck = Path(shutil.copy(FU, "mine.xml"))
    host = served.begin("mine.xml", rule_games=1)
    host.post("correct", seat=1, counter="health", value=0)
    assert host.tap("rematch").healths == [50, 50]
    host.post("correct", seat=1, counter="health", value=0)
    text = deck.read_text("utf-8")
    deck.write_text(text.replace("</deck>", "<oops/></deck>"), "utf-8")
    assert ("oops" in host.tap("rematch").page.text_content(), host.find(TAPS)) == (True, ["rematch old"])
    deck.write_text(text.replace("</deck>", '<rules health="33"/></deck>'), "utf-8")
    assert host.tap("rematch").prompt == "mine.xml has changed since this match began."
    assert host.tap(f"rematch {choice}").healths == [health, health]
    assert served.lobby.live.match.deck.rules.games == 1


@pytest.mark.parametrize("choice", ["new", "old"])
def test_a_match_begun_on_the_screen_passes_as_usual_and_play_again_keeps_each_choice(served, choice):
    deck = Path(shutil.copy(load_deck("tickle").origin.file, "mine.xml"))
    host = served.begin("mine.xml", players=("Ann", "Bob", "Cat"))
    live = served.lobby.live
    assert live.match.history.last.preferences == {(seat, AUTOPASS): Autopass.USUAL for seat in range(3)}
    table = Table.resume(live.saved_match.path)
    enter(table, "choose Ann pranks; choose Bob pranks; choose Cat pranks; keep; keep; keep; autopass Bob off")
    enter(table, "set Bob life 0; set Cat life 0")
    deck.write_text(deck.read_text("utf-8").replace("Wobbly Yeti", "Wobblier Yeti"), "utf-8")
    host.http.get("/table")
    host.look().tap(f"rematch {choice}")
    settings = served.lobby.live.match.history.last.preferences
    assert [settings[seat, AUTOPASS] for seat in range(3)] == [Autopass.USUAL, Autopass.OFF, Autopass.USUAL]


def test_a_typed_rematch_says_that_it_keeps_the_old_deck():
    deck = Path(shutil.copy(FU, "mine.xml"))
    table = Table(load_deck(deck, {"games": 1}), ["Ann", "Bob"], seed=1)
    table.enter("set Bob health 0")
    assert table.caution("rematch") == ""
    deck.write_text(deck.read_text("utf-8").replace("</deck>", '<rules health="33"/></deck>'), "utf-8")
    assert "mine.xml has changed" in table.caution("rematch") == table.enter("rematch").lines[0]


def test_a_save_that_cannot_be_recovered_is_named_on_the_screen(serve):
    with network.listen("127.0.0.1", 0) as probe:
        port = probe.getsockname()[1]
    Path("data/tables").mkdir(parents=True)
    lobby_file = '{"version": 1, "save": "game.toml", "games": 1, "pace": "", "code": "", "address": "", "seats": {}}'
    Path(f"data/tables/{port}.json").write_text(lobby_file)
    for name in ("game.toml", "data/saves/other.toml"):
        save = saved("cardfu", name=name)
        save.write_bytes(save.read_bytes()[:400])
    host = serve(port=port).host
    start = host.http.get("/table").text
    assert "game.toml: this save is damaged before its first move" in start
    assert "other.toml: this save is damaged before its first move" in start
    assert "game.toml: this save is damaged" in host.look().page.text_content()


def test_in_a_real_combat_a_hint_is_for_the_defender_and_each_hand_is_remembered(served, monkeypatch):
    monkeypatch.setattr(hints, "_wants_another", lambda search, worlds, effort: not worlds)
    table_after(COMBAT, "tickle", save="game.toml")
    host = served.resume("game.toml")

    def hint(**query):
        page = html.fromstring(f"<div>{host.http.get('/table/hint', params=query).text}</div>")
        return page.xpath("string(//*[@role='status']/p)")[:7], page.xpath("//input[@checked]/@value")

    assert hint() == ("For Ann", [])
    assert hint(seat=0, held="walking-hedge") == ("For Ann", ["walking-hedge"])
    assert hint(seat=1, held="bonk-goblin") == ("For Bob", ["bonk-goblin"])
    assert hint() == ("Who is ", [])
    assert (hint(seat=0), hint(seat=1)) == (("For Ann", ["walking-hedge"]), ("For Bob", ["bonk-goblin"]))
    host.tap("acts:1")
    assert hint() == ("For Bob", ["bonk-goblin"])
    assert hint(seat=0, ticking="yes") == ("For Ann", [])


def test_twins_in_a_written_games_real_hand_are_ticked_one_by_one(served, monkeypatch):
    def hint(**query):
        page = html.fromstring(f"<div>{host.http.get('/table/hint', params=query).text}</div>")
        return page.xpath("string(//*[@role='status']/p)"), page.xpath("//input[@checked]/@value")

    monkeypatch.setattr(hints, "_wants_another", lambda search, worlds, effort: not worlds)
    table_after("first Ann; flip fishmonger admiral sloop lifeboat clipper", "harbour", save="game.toml")
    host, hand = served.resume("game.toml"), ["penny"] * 4 + ["rowboat"]
    assert host.look().page.xpath("//button[@data-panel='hint']")
    assert hint() == ("For a hint, name all 5 cards of Ann's hand that the referee has not seen.", [])
    assert hint(held=hand) == ("For Ann, with the estimated chance of winning the match:", hand)


def test_a_ticked_card_is_forgotten_once_it_is_played_and_comes_back_with_an_undo(served):
    def ticked():
        return html.fromstring(host.http.get("/table/hint").text).xpath("//input[@checked]/@value")

    table_after("first Ann", "cardfu", save="game.toml")
    host = served.resume("game.toml")
    host.panel("hint", held=["iron-fist", "green-tea"])
    host.tap("card:iron-fist").tap("card:iron-fist")
    assert ticked() == ["green-tea"]
    host.post("undo")
    host.post("undo")
    assert ticked() == ["green-tea", "iron-fist"]
    host.post("redo")
    assert served.lobby.live.ticked == {0: ["green-tea"]}


def test_an_unplugged_adapter_does_not_stop_the_server(serve, monkeypatch):
    listen = listeners.listen

    def listen_unless_unplugged(address, port):
        if address != NETWORK:
            raise UserError("It is unplugged.")
        return listen(address, port)

    monkeypatch.setattr(listeners, "listen", listen_unless_unplugged)
    monkeypatch.setattr(network, "addresses", lambda: [network.Address(ip, "") for ip in ("127.0.0.3", NETWORK)])
    assert serve(host="0.0.0.0").lobby.addresses == [NETWORK]
    (served := serve()).begin("cardfu", "phones")
    assert served.lobby.addresses == [NETWORK]
    with pytest.raises(UserError, match="unplugged"):
        serve(host="127.0.0.3")


def test_servers_run_on_the_selector_loop_whatever_the_systems_default(monkeypatch):
    loops = []

    async def note_loop():
        loops.append(asyncio.get_running_loop())

    monkeypatch.setattr(asyncio.events, "new_event_loop", lambda: pytest.fail("The default loop was asked for."))
    listeners.run_until_interrupted(note_loop())
    assert isinstance(loops[0], asyncio.SelectorEventLoop)
