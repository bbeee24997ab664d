"""What `referee odds` says."""

import json
from pathlib import Path

import pytest


def rows(text):
    return [line.split() for line in text.splitlines()]


def test_it_says_back_what_it_assumed(run, fleet):
    said = run("referee", "odds", "fleet.csv", "2 ships and a card costing under 2", "in", "3").out
    assert '"ships" means type Ship, which is 4 of the 10: Sloop ×3, The Airship.' in said
    assert '"2 ships" is taken to mean at least 2.' in said
    assert "That leaves out X." in said
    assert "counts for both" in said


def test_with_no_number_of_cards_a_table_runs_until_it_is_certain(run, fleet):
    table = rows(run("referee", "odds", "fleet.csv", "a ship").out)
    assert ["1", "40.0%"] in table
    assert table[-1] == ["7", "100%"]


def test_with_no_question_it_gives_each_type(run, fleet):
    assert ["Bird", "2", "77.8%", "22.2%", "1.00"] in rows(run("referee", "odds", "fleet.csv").out)
    assert ["Bird", "2", "20.0%", "0%", "0.20"] in rows(run("referee", "odds", "fleet.csv", "in 1 card").out)


def test_json(run, fleet):
    (pile,) = json.loads(run("referee", "odds", "fleet.csv", "no birds in 2", "--json").out)["piles"]
    assert pile["chance"] == {"value": 28 / 45, "fraction": "28/45"}
    assert [each["fraction"] for each in pile["sorts"][0]["by_count"]] == ["28/45", "16/45", "1/45"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["2 shps in 5"], ['"shps" was not understood', 'Did you mean "Ship"?']),
        (["at lest 2 ships"], ['"lest"', 'Did you mean "least"?']),
        (["a ship in 5 crads"], ['"crads"', 'Did you mean "cards"?']),
        (["no ships and birds"], ['"birds" was not expected']),
        (["1.5 ships"], ["was not expected"]),
        (["at least"], ["stops short"]),
        (["a ship in 11"], ["There are 10 cards"]),
        (["a ship in 0 cards"], ["draws no cards"]),
        (["a ship", "--from", "brids"], ['Did you mean "Bird"?', "--from takes a pile"]),
        (["a ship", "--from", "cost over 9"], ["nothing to draw from"]),
    ],
)
def test_mistakes(run, fleet, arguments, words):
    ran = run("referee", "odds", "fleet.csv", *arguments)
    assert (ran.status, ran.out) == (1, "")
    assert [each for each in words if each not in ran.err] == []


def test_a_word_for_two_sorts_needs_its_column(run):
    Path("list.csv").write_text("Name,Qty,Type\nDragon,1,Dragon\nWyrm,2,Dragon\nElf,7,Elf\n")
    assert '"name Dragon" or "type Dragon"' in run("referee", "odds", "list.csv", "a dragon in 1").err
    assert "30.0%" in run("referee", "odds", "list.csv", "a type dragon card in 1").out
    assert "70.0%" in run("referee", "odds", "list.csv", "an elf in 1").out


def test_a_deck_with_no_cards(run):
    assert "has no cards" in run("referee", "odds", "score-pad").err
    assert "has no cards" in run("pnp", "report", "score-pad").err
