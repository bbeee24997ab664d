"""docs/architecture.md's recipe: one folder and one line in the registry, with no change elsewhere."""

import json
from pathlib import Path

import pytest

import pnp
import referee.games
from referee import Table, UserError, ask, load_deck
from referee.web.server import Options
from tests.printing.measure import Printed
from tests.serving.conftest import QuickPress, running

DECK = Path(__file__).with_name("deck.xml")


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setattr(referee.games, "__path__", [*referee.games.__path__, str(DECK.parent)])  # The folder.
    monkeypatch.setitem(referee.games._FOLDERS, "scrump", "scrump")  # The line.


def test_it_plays_at_a_real_table_and_resumes_from_its_save():
    table = Table(load_deck(DECK, {"goal": 4}), ["Ann", "Bob"], physical=True, save="game.toml")
    for line in ("first Bob", "pick", "turn dog", "pick", "bough", "pick"):
        table.enter(line)
    table = Table.resume("game.toml")
    assert table.enter("apple").lines == ("Ann finds Apple, and has 4.",)
    table.enter("stop")
    assert (table.summary()["winner"], table.summary()["players"][0]) == ("Ann", {"name": "Ann", "apples": 4})
    table.enter("undo")
    with pytest.raises(UserError, match="rule S1"):
        table.enter("turn dog")
    assert "stop" in table.enter("hint").lines[1]
    assert ask(table.deck, "who wins?").rules[0] == "S2"


def test_the_computer_plays_it_at_every_level():
    levels = {"Ann": "easy", "Bob": "normal", "Cat": "hard"}
    summary = Table(load_deck(DECK), list(levels), seed=1, computers=levels).summary()
    assert {player["name"]: player["apples"] for player in summary["players"]}[summary["winner"]] >= 20


def test_it_simulates_and_its_dog_is_found_to_be_bad_luck(run):
    ran = run("referee", "simulate", DECK, "--players", "normal,random", "--games", 200, "--jobs", 1, "--json")
    figures = json.loads(ran.out)
    assert figures["wins"][0] > figures["wins"][1]
    assert "Farmer's Dog wins" in run("referee", "simulate", DECK, "--games", 200, "--jobs", 1).out


def test_it_prints_and_goes_to_a_spreadsheet_and_back():
    pnp.convert_deck(load_deck(DECK), "deck.xlsx")
    cards = Printed(pnp.write_cards(load_deck("deck.xlsx"), "cards.pdf").path).cards
    assert (len(cards), sum("Full Bough" in card.words for card in cards)) == (13, 4)


def test_it_is_played_by_touch():
    with running(Options(deck=str(DECK), port=0), QuickPress()) as served:
        Table(load_deck(DECK), ["Ann", "Bob"], physical=True, save="game.toml")
        host = served.resume("game.toml")
        for path in ("seat:1", "pick", "turn:bough", "stop"):
            assert host.post("tap", path=path).status_code == 200
    assert Table.resume("game.toml").summary()["players"][1]["apples"] == 3
