"""What was stored with each version of each format opens whole. No file in fixtures/ may ever be changed."""

import shutil
from pathlib import Path

import pytest

import pnp
from referee import ReadOptions, Table, load_deck
from tests.helpers import ROOT
from tests.printing.measure import Printed

FIRST = ROOT / "tests" / "fixtures" / "version-1"


@pytest.mark.parametrize(
    ("name", "cards", "words"),
    [
        ("duel-deck.xml", 20, "dragons were bigger"),
        ("cardfu-deck.xml", 28, "strike for 5"),
        ("tickle-deck.xml", 41, "Yeti"),
        ("tickle-deck.csv", 41, "Yeti"),
        ("printed-deck.xml", 7, "Everyone packs up"),
    ],
)
def test_a_deck(name, cards, words):
    deck = load_deck(FIRST / name)
    printed = Printed(pnp.write_cards(deck, "cards.pdf").path).cards
    assert (len(printed), deck.origin.warnings) == (cards, ())
    assert any(words.lower() in card.words.lower() for card in printed)


def test_a_lists_settings():
    (ogre,) = load_deck(FIRST / "settled.csv").cards
    assert (str(ogre), str(ogre.flavor), ogre.color, ogre.layout.name) == (
        "Ogre",
        "Big and slow.",
        "#b3261e",
        "full-art",
    )


def test_a_layout_and_a_profile():
    deck = load_deck(FIRST / "list.csv", options=ReadOptions(layout=str(FIRST / "layout.xml")))
    assert "Badger" in Printed(pnp.write_cards(deck, "cards.pdf").path).cards[0].words
    assert pnp.check_deck(FIRST / "profile.xml") == []


@pytest.mark.parametrize(
    ("game", "key", "scores", "lines"), [("cardfu", "health", [9, 11], 3), ("tickle", "breath", [16, 15], 13)]
)
def test_a_save(game, key, scores, lines):
    table = Table.resume(shutil.copy(FIRST / f"{game}-save.toml", Path("game.toml")))
    assert ([player[key] for player in table.summary()["players"]], len(table.history)) == (scores, lines)
    assert (table.warnings, table.enter("redo").changed) == ((), True)


def test_a_save_of_the_open_table_with_every_kind_of_move():
    table = Table.resume(shutil.copy(FIRST / "open-table-save.toml", Path("game.toml")))
    players = [(each["name"], each["hand"], *each["counters"].values()) for each in table.summary()["players"]]
    assert players == [("Ann", 3, 9, 0), ("Bob", 0, 2, 3), ("Cat", 3, 3, 0), ("Dot", 3, 0, 0)]
    assert (table.warnings, table.enter("redo").changed) == ((), True)
    assert "Ann and Cat win" in " ".join(table.enter("end").lines)


def test_a_rules_file_and_its_cards():
    assert pnp.check_deck(FIRST / "market") == []


@pytest.mark.parametrize(
    ("game", "lines", "counters"),
    [("market", 89, [2, 1, 0, 3, 0, 6]), ("hearts", 69, [8, 0, 17, 1]), ("real-cribbage", 39, [31, 28])],
)
def test_a_save_of_a_written_game(game, lines, counters):
    table = Table.resume(shutil.copy(FIRST / f"{game}-save.toml", Path("game.toml")))
    held = [value for player in table.summary()["players"] for value in player["counters"].values()]
    assert (len(table.history), held) == (lines, counters)
    assert (table.warnings, table.enter("redo").changed) == ((), True)
