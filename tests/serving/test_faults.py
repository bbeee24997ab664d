"""Whatever happens to a request, a phone or the host, all end in the same game."""

import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from referee import Table, load_deck
from referee.ai import players
from referee.ai.learning import course
from referee.core.engine import Pass
from referee.web import live_match, network
from tests.helpers import TEAMS, table_after
from tests.serving.clients import NETWORK, Served, program, saved
from tests.written.markets import stalls


def test_a_repeated_or_stale_tap_is_not_taken_again(served):
    table_after(TEAMS, "happy-dueling", save="game.toml")
    host = served.resume("game.toml")
    data = {"version": host.version, "path": "card:any:fire"}
    with ThreadPoolExecutor(4) as pool:
        statuses = sorted(pool.map(lambda _: host.http.post("/table/tap", data=data).status_code, range(4)))
    assert (statuses, host.look().healths) == ([200, 409, 409, 409], [2000, 1200])
    undo = {"version": host.version}
    assert [host.http.post("/table/undo", data=undo).status_code for _ in range(2)] == [200, 409]
    # The table is as it was when that tap was made, but the tap may be the one that was just taken back.
    assert host.http.post("/table/tap", data=data).status_code == 409
    assert (host.look().healths, len(Table.resume("game.toml").history)) == ([2000, 2000], 3)


@pytest.mark.parametrize("fields", [{"version": ""}, {"version": "1.²"}, {"version": "1.99"}, {"path": "card:no yes"}])
def test_a_tap_that_makes_no_sense_changes_nothing(served, fields):
    host = served.resume(saved("cardfu"))
    assert (host.post("tap", **fields).status_code, host.version) == (409, host.look().version)


def test_two_who_may_answer_at_once_are_both_heard(served):
    served.begin("tickle", "phones")
    ann, bob = served.phone(0), served.phone(1)
    version = ann.tap("list:pranks").version
    assert bob.tap("list:bedtime yes").prompt == "Waiting for Ann."
    assert ann.look().paths[0] == "list:pranks yes"
    assert ann.post("tap", path="list:pranks yes", version=version).status_code == 200
    assert [each.deck_list.id for each in served.lobby.live.state.arena.players] == ["pranks", "bedtime"]


def test_each_tap_is_one_step_of_undo_which_is_logged_and_rolls_the_same_dice(served):
    host = served.resume(saved("cardfu", computers={"Bob": "normal"}))
    before, hand = host.healths, host.hand
    after = host.play().until(lambda page: page.paths).healths, host.hand
    host.post("undo")
    assert (host.healths, host.hand) == (before, hand)
    assert host.news[-1].startswith("Taken back: Ann plays")
    assert (host.play().until(lambda page: page.paths).healths, host.hand) == after
    assert "Taken back" in served.phone().panel("log")


def test_the_screens_dice_are_not_rolled_again_after_an_undo(served):
    table_after(f"{TEAMS}; play fire", "happy-dueling", save="game.toml", mode="advanced")
    host, rolls = served.resume("game.toml"), set()
    for _ in range(5):
        host.tap("random")
        rolls.add(Table.resume("game.toml").history[-1])
        host.post("undo")
    assert len(rolls) == 1


def test_a_correction_is_told_saved_and_can_be_undone(served):
    host = served.resume(saved("cardfu"))
    assert host.post("correct", seat=1, counter="health", value=7).status_code == 200
    assert served.phone().news[-1] == "Correction to Bob's health: 7, not 80."
    assert Table.resume("game.toml").summary()["players"][1]["health"] == 7
    assert "from 0 to 80" in host.post("correct", seat=1, counter="health", value=999).text
    assert "whole number" in host.post("correct", seat=1, counter="health", value="x").text
    host.post("undo")
    assert host.healths == [80, 80]


def test_a_hand_is_covered_between_players_and_by_a_reload_or_an_undo(served):
    host = served.resume(saved("cardfu"))
    assert (host.hand, host.paths, "Show your hand first" in host.panel("hint")) == ([], [], True)
    for cover in (lambda: host.http.get("/table"), lambda: host.post("cover"), host.play, lambda: host.post("undo")):
        host.post("uncover", seat=host.find("//*[@class='cover']//@value")[0])
        assert len(host.hand) == 5
        cover()
        assert host.look().hand == []


def test_a_game_goes_from_the_terminal_to_the_screen_and_back(served):
    table_after(TEAMS, "happy-dueling", save="game.toml")
    host = served.resume("game.toml").tap("card:any:fire")
    Table.resume("game.toml").enter("play ice")
    assert host.post("tap", path="card:any:myth").status_code == 409
    assert host.look().healths == [1200, 1200]


def test_a_seat_that_has_left_goes_to_the_computer_and_comes_back(served):
    host = served.resume(saved("cardfu"))
    ann, bob = served.phone(0), served.phone(1)
    with ann.stream() as scenes:
        next(scenes)
        assert "Let the computer play" not in host.look().page.text_content()
    host.until(lambda page: "Let the computer play for Ann" in page.page.text_content())
    host.post("hand-over", seat=0, level="easy")
    assert "The computer now plays Ann." in bob.until(lambda page: page.paths).news
    assert Table.resume("game.toml").computers == {"Ann": "easy"}
    assert ann.look().hand == []
    ann.post("sit", seat=0)
    bob.look().play()
    assert (ann.look().prompt[:4], Table.resume("game.toml").computers) == ("Ann,", {})


def test_a_search_holds_nothing_up_and_an_undo_drops_it(served, monkeypatch):
    begun, released, best_of = threading.Event(), threading.Event(), players.best_of
    monkeypatch.setattr(
        players, "best_of", lambda *given: (begun.set(), released.wait(30), best_of(*given[:-1], lambda: True))[-1]
    )
    host = served.resume(saved("cardfu", computers={"Bob": "hard"})).play()
    assert begun.wait(30)
    assert (host.look().prompt, "Ann plays" in host.panel("why")) == ("Bob is thinking.", True)
    assert 'line = "play' in Path("game.toml").read_text()
    host.post("undo")
    released.set()
    assert host.play().until(lambda page: page.paths)
    assert len(Table.resume("game.toml").history) == 1


@pytest.fixture
def pauses(monkeypatch):
    """How long the table would have waited, each time that it does."""
    asked, sleep = [], live_match.asyncio.sleep
    fake = SimpleNamespace(**vars(live_match.asyncio) | {"sleep": lambda seconds: asked.append(seconds) or sleep(0)})
    monkeypatch.setattr(live_match, "asyncio", fake)
    monkeypatch.setattr(live_match, "time", SimpleNamespace(monotonic=lambda: 0))
    return asked


def test_turns_that_the_referee_deals_are_shown_one_at_a_time(served, pauses, monkeypatch):
    host, shown = served.resume(saved("happy-dueling", computers={"Bob": "easy"}), pace="usual"), []
    live = served.lobby.live
    monkeypatch.setattr(
        live, "_changed", lambda: (shown.append([side.health for side in live.state.sides]), served.lobby.changed())
    )
    turned = 0
    while "wins!" not in host.until(lambda page: page.paths or "wins!" in page.prompt).prompt:
        path = host.paths[0]
        turned += path.startswith("turn")
        assert host.tap(path).post("tap", path=path).status_code == 409 or not path.startswith("turn")
    assert turned == served.host.panel("log").count("Ann plays") > 0
    assert 1.5 <= min(pause for pause in pauses if pause) < max(pauses) <= 5
    assert sum(min(healths) <= 0 for healths in shown) >= 2


def test_a_computer_takes_as_long_to_pass_whatever_it_holds(served, pauses, monkeypatch):
    monkeypatch.setattr(players.ComputerPlayer, "answer", lambda self, state, seat, *_: (Pass(seat),))
    table = Table(load_deck("tickle"), ["Ann", "Bob"], seed=1, save="game.toml")
    for line in ("choose Ann slapstick", "choose Bob slapstick", "keep", "keep"):
        table.enter(line)
    waiter = table.players[1 - table.awaited]
    table.enter(f"set {waiter} red laughter 5")
    host = served.resume("game.toml")
    host.post("hand-over", seat=table.players.index(waiter), level="hard")
    host.post("uncover", seat=table.awaited)
    host.tap("afternoon").until(lambda page: "thinking" not in page.prompt)
    assert pauses[0] > live_match.LONGEST_THOUGHT


def test_a_host_that_is_killed_comes_back_with_every_move_and_seat():
    with program("--port", 0, "--host", NETWORK) as (_process, port), Served(port) as served:
        served.resume(saved("cardfu", ("Ann", "Bob", "Cat"), computers={"Bob": "hard"}))
        ann = served.phone(0)
        version, cookies = ann.version, ann.http.cookies
        path = ann.tap(ann.paths[0]).paths[0]
        told, hand = ann.tap(path).news, ann.hand
    with program("--port", port) as (process, _port), Served(port) as served:
        assert "cannot reach this table" in served.host.look().page.text_content()
        served.host.post("open")
        (ann := served.client()).http.cookies = cookies
        assert (ann.until(lambda page: "thinking" not in page.prompt).news[: len(told)], ann.hand) == (told, hand)
        assert ann.post("tap", path=path, version=version).status_code == 409
        with ann.stream() as scenes:
            next(scenes)
            process.send_signal(signal.SIGINT)
            assert (process.wait(20), process.stderr.read()) == (0, "")


@pytest.mark.parametrize("content", ["", "[]", '{"version": 1, "seats": {"a": "b"}}', "\udcff"])
def test_a_damaged_lobby_file_is_as_good_as_none(serve, content):
    with network.listen("127.0.0.1", 0) as probe:
        port = probe.getsockname()[1]
    Path("data/tables").mkdir(parents=True)
    Path(f"data/tables/{port}.json").write_text(content, errors="surrogateescape")
    assert serve(port=port).host.http.get("/table").url.path == "/"


def test_a_busy_port_gets_another_or_a_clear_message(serve, run, monkeypatch):
    taken = serve().port
    monkeypatch.setattr(network, "USUAL_PORT", taken)
    assert serve(port=None).port != taken
    ran = run("referee", "serve", "--port", taken)
    assert (ran.status, ran.err) == (
        1,
        f"Port {taken} is in use, or is not allowed. Leave --port out, or give another.\n",
    )


def test_the_screen_shows_how_far_the_computer_has_learnt_a_new_game(served, monkeypatch):
    released, take_round = threading.Event(), course.take_round

    def held_at_half(tactics):
        if tactics.lessons.rounds == course.ROUNDS // 2:
            released.wait(30)
        take_round(tactics)

    monkeypatch.setattr(course, "take_round", held_at_half)
    stalls()
    host = served.resume(saved("stalls", computers={"Bob": "normal"}, first=1))
    assert host.until(lambda page: page.prompt == "The computer is learning this game, once only: 50%")
    released.set()
    assert host.until(lambda page: page.prompt == "Ann, tap a card to buy.")
