"""Tuning a deck's numbers."""

import json
from pathlib import Path

import pytest

from referee import UserError, load_deck, tune
from referee.balance.estimates import around
from referee.balance.tuning.aims import AimedFigure, Topic, read_aims
from referee.balance.tuning.levers import Attempt, card_levers
from referee.cdl.numbers import DeckNumber, NumberSort, number_named
from referee.files import cache_folder
from tests.written.markets import DRAWING, gaining, stalls

QUICK = {"players": ("random", "random"), "games": 250, "jobs": 1}


def files_in(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def turned(effect_of, numbers, rounds=12):
    """The values that an attempt settles on, where a card's effect is a known function of them."""

    def figure():
        return AimedFigure(Topic.CARDS, "Card", around(effect_of(usual | values), 0.01, 1000), (-0.05, 0.05), "card")

    usual, values = dict(numbers), {}
    own = [DeckNumber(key, "card", "", NumberSort.COLUMN, key, value, 0, 999, 1) for key, value in numbers.items()]
    attempt = Attempt(figure(), card_levers(own, figure().excess > 0, "cost"))
    for _round in range(rounds):
        attempt.go_on(figure(), values)
    attempt.conclude(figure(), values)
    return {key: value for key, value in values.items() if value != usual[key]}


def test_the_price_is_turned_first_and_no_further_than_is_needed():
    assert turned(lambda now: 0.12 - 0.04 * (now["cost"] - 3), {"power": 5, "cost": 3}) == {"cost": 5}


def test_a_number_that_works_the_other_way_is_turned_the_other_way():
    assert turned(lambda now: 0.12 - 0.1 * (now["harm"] - 3), {"harm": 3}) == {"harm": 4}


def test_numbers_that_do_nothing_or_too_much_are_left_as_they_were():
    numbers = {"idle": 4, "coarse": 2, "fine": 6}
    assert turned(lambda now: 0.1 + 0.5 * (now["coarse"] - 2) + 0.06 * (now["fine"] - 6), numbers) == {"fine": 5}
    assert turned(lambda now: 0.2, numbers) == {}


def test_a_strong_card_is_mended_in_a_new_folder_and_nothing_else_is_touched():
    deck = stalls(DRAWING, Fig=gaining(6))
    Path("stalls/notes.txt").write_text("mine")
    before = files_in("stalls")
    tuning = tune(deck, "tuned", **QUICK)
    (change,) = tuning.changes
    assert (change.number.key, change.value) in (("fig.text", 3), ("fig.text", 4))
    assert change.reason.startswith("Fig was too strong")
    fig = next(each for each in tuning.comparisons if each.before.name == "Fig")
    assert fig.after.estimate.value < fig.before.estimate.value - 0.08
    assert files_in("stalls") == before
    assert files_in("tuned") == before | {
        "cards.csv": before["cards.csv"].replace(b"Gain 6 coins", b"Gain %d coins" % change.value)
    }
    assert not list((cache_folder() / "tuning").iterdir())


def test_the_first_movers_edge_is_mended_by_a_house_rule(run):
    stalls(DRAWING, head_start=3)
    options = ("--games", 250, "--players", "random,random", "--jobs", 1, "--lock", "text,qty", "--json")
    summary = json.loads(run("referee", "tune", "stalls", "-o", "tuned", *options).out)
    assert [(each["key"], each["from"]) for each in summary["changes"]] == [("head-start", 3)]
    assert number_named(load_deck("tuned"), "head-start").value == summary["changes"][0]["to"] < 2
    (first,) = summary["figures"]
    assert first["after"]["value"] < first["before"]["value"] - 0.08


def test_with_nothing_to_mend_or_no_way_to_mend_it_nothing_is_written(run):
    options = ("-o", "tuned", "--games", 120, "--players", "random,random", "--jobs", 1)
    stalls(DRAWING)
    assert "nothing to change. Nothing was written." in run("referee", "tune", "stalls", *options).out
    stalls(DRAWING, Fig=gaining(12))
    said = run("referee", "tune", "stalls", *options, "--lock", "text").out
    assert "No change that was tried helps, so nothing was written. Still off: Fig" in said
    assert not Path("tuned").exists()


def test_a_search_that_is_stopped_goes_on_to_the_same_end():
    deck, calls, options = stalls(DRAWING, Fig=gaining(7)), [], QUICK | {"games": 100}

    def stop(done, planned, title):
        if title == "Round 2" and done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        tune(deck, "stopped", progress=stop, **options)
    assert not Path("stopped").exists()
    resumed = tune(deck, "stopped", progress=lambda *call: calls.append(call), **options)
    assert calls[:2] == [(100, 100, "Round 1"), (50, 100, "Round 2")]
    assert resumed.changes == tune(deck, "whole", **options).changes != ()


def test_a_shipped_game_in_python_is_tuned_to_a_length():
    deck = load_deck("cardfu", {"games": 1})
    tuning = tune(deck, "short", aims={"length": "8-12"}, **QUICK | {"games": 40})
    (length,) = (each for each in tuning.comparisons if each.before.topic is Topic.LENGTH)
    assert abs(length.after.excess) < abs(length.before.excess)
    assert all(number_named(load_deck("short"), each.number.key).value == each.value for each in tuning.changes)


def test_aims_are_read_as_people_type_them():
    typed = {"Length": "30 - 20", "first": "48%–52%", "cards": "7,5", "wins": "30"}
    assert read_aims(typed) == {
        "length": (20, 30),
        "first": (0.48, 0.52),
        "cards": (-0.075, 0.075),
        "wins": pytest.approx((0.25, 0.35)),
    }


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"aims": {"lenght": "20"}}, "length"),
        ({"aims": {"first": "half"}}, "first=45-55"),
        ({"aims": {"wins": "50"}}, "means nothing in this game"),
        ({"locks": ["figg"]}, "(?i)fig"),
        ({"locks": ["text", "cost", "qty", "rules"]}, "no number that may be changed"),
        ({"out": "stalls"}, "stalls"),
    ],
)
def test_bad_options_are_refused_before_any_match(options, complaint):
    with pytest.raises(UserError, match=complaint):
        tune(stalls(), **{"out": "tuned", **options})
    assert not cache_folder().exists()
