"""Simulating written games: the experiment on picked cards, and what else is reported."""

import json
import re
from collections import Counter, defaultdict
from random import Random
from shutil import rmtree

import pytest

from referee import Simulation, UserError, load_deck, simulate
from referee.balance.picks import TrialPick, count_picks, pick_effects
from referee.cdl.numbers import number_named
from referee.core.strategy import Market
from referee.files import cache_folder
from tests.written.games import deck_of, rules_text
from tests.written.markets import DRAWING, PICKING, gaining, stalls

AT_RANDOM = ("random", "random")


def warnings_of(simulation):
    return [remark.text for remark in simulation.advice if remark.is_warning]


def effects_of(worths, prices=None, cases=6000):
    """The effects that are found where cards have some true worths, and those who are ahead are offered the first."""
    chance, tally, cards = Random(0), defaultdict(int), sorted(worths)
    for _case in range(cases):
        is_ahead = chance.random() < 0.5
        offered = sorted([cards[0], *chance.sample(cards[1:], 2)] if is_ahead else chance.sample(cards[1:], 3))
        given = chance.choice(offered)
        has_won = chance.random() < (0.65 if is_ahead else 0.3) + worths[given]
        count_picks(tally, [TrialPick(0, offered, offered[0], given, 0.5)], [0] if has_won else [])
    groups = defaultdict(Counter)
    for key, value in tally.items():
        group, _space, last = key.rpartition(" ")
        groups[group][last] = value
    return pick_effects(groups, Market({card: card for card in cards}, None, "cost", prices), ())


def test_a_card_that_only_leaders_get_is_not_taken_for_a_strong_one():
    effects = effects_of(dict.fromkeys("abcde", 0) | {"f": 0.2})
    assert [card for card, effect in effects.items() if effect.differs_from(0, len(effects))] == ["f"]
    assert effects["f"].low < 0.2 < effects["f"].high


def test_a_card_is_judged_beside_its_price():
    prices = dict(zip("abcdefg", range(7), strict=True))
    worths = {card: 0.04 * price for card, price in prices.items()} | {"c": -0.1}
    effects = effects_of(worths, prices, cases=9000)
    assert [card for card, effect in effects.items() if effect.differs_from(0, len(effects))] == ["c"]
    assert effects["c"].low < -0.18 < effects["c"].high


@pytest.mark.parametrize("turn", [PICKING, DRAWING], ids=["picked", "drawn"])
def test_planted_cards_are_found_and_an_even_deck_raises_no_alarm(turn):
    dead = "If you have at least 500 coins, gain 1 coin."
    planted = stalls(turn, Fig=gaining(8), Bean="Gain 1 coin.", Grape=dead, costs={"Grape": 9})
    advice = " ".join(warnings_of(simulate(planted, AT_RANDOM, 500, jobs=1)))
    assert re.search(r"This card (never came into play|was played, but never .* take effect): Grape", advice)
    assert re.search(r"Fig wins \d+ percentage points more", advice)
    assert re.search(r"Bean wins \d+ percentage points less", advice)
    assert warnings_of(simulate(stalls(turn, folder="even"), AT_RANDOM, 500, jobs=1)) == []


def test_a_sentence_that_never_takes_effect_and_a_card_by_hand_are_named():
    deck = stalls(Fig="Gain 6 coins. If you have at least 500 coins, draw a card.", Bean="By hand: sing.")
    simulation = simulate(deck, AT_RANDOM, 110, jobs=1)
    assert simulation.summary()["never_in_play"] == ['Fig "If you have at least 500 coins, draw a card."']
    assert "Not measured, as a simulation skips what is done by hand: Bean." in simulation.summary()["advice"]
    bean = next(card for card in simulation.summary()["cards"] if card["id"] == "bean")
    assert (bean["effect"], bean["not_measured"]) == (None, "not measured: its text is carried out by hand")


def test_skill_luck_and_real_choices_are_told_apart():
    skilful = simulate(stalls(Fig=gaining(12), Bean=gaining(1)), games=250, jobs=1)
    lucky = simulate(stalls(DRAWING, folder="luck"), games=150, jobs=1)
    assert skilful.findings[0].skill.low > 0.55
    assert any(remark.text.startswith("The game may be all luck.") for remark in lucky.advice)
    assert 5.7 < skilful.summary()["real_choices"]["value"] < 6  # A market of three twins leaves no choice.
    assert lucky.summary()["real_choices"]["value"] == 0


def test_a_lead_that_cannot_be_caught_is_reported():
    advice = " ".join(warnings_of(simulate(stalls(head_start=40), AT_RANDOM, 60, jobs=1)))
    assert "Whoever leads a third of the way through wins 100% of the time" in advice


def test_games_that_drag_are_reported():
    turn = "1. Roll 1d20. If the roll is 20, gain 1 coin.\n2. **Rest.** Do nothing."
    deck = deck_of(rules_text(turn=turn, end=["When you have at least 1 coin, you win."]))
    assert any("of games stall" in text for text in warnings_of(simulate(deck, AT_RANDOM, 150, jobs=1)))


def test_a_cooperative_game_is_judged_by_how_often_it_is_won():
    simulation = simulate(load_deck("snowed-in"), AT_RANDOM, 30, jobs=1)
    assert any(text.startswith("The game is won only 0% of the time.") for text in warnings_of(simulation))
    assert not any("draws" in remark.text or "moves first" in remark.text for remark in simulation.advice)


def test_a_saved_run_keeps_its_lessons_and_goes_on_as_a_whole_run_does(tmp_path):
    deck = stalls(Fig=gaining(6))
    whole = simulate(deck, games=40, jobs=1)
    simulate(deck, games=20, jobs=1, save="run.json")
    rmtree(cache_folder())
    assert simulate(deck, games=40, jobs=1, save="run.json").tallies == whole.tallies
    assert not cache_folder().exists()
    assert Simulation.read(tmp_path / "run.json").summary()["cards"] == whole.summary()["cards"]


def test_the_usual_players_are_as_many_as_the_game_needs(run):
    ran = run("referee", "simulate", "euchre", "--games", "1", "--rule", "goal=1", "--json", "--jobs", "1")
    assert json.loads(ran.out)["players"] == ["normal"] * 4


@pytest.mark.parametrize(
    ("name", "key"), [("harbour", "sloop.cost"), ("cardfu", "quick-jab.damage"), ("tickle", "pie-flinger.toughness")]
)
def test_a_sweep_takes_a_cards_number(name, key):
    simulation = simulate(load_deck(name), AT_RANDOM, 1, sweep={key: [2, 4]}, jobs=1)
    assert [number_named(each.deck, key).value for each in simulation.findings] == [2, 4]


def test_a_swept_number_changes_the_figures():
    simulation = simulate(stalls(), AT_RANDOM, 200, sweep={"fig.text": ["3", "12"]}, jobs=1)
    assert "Fig (from" in simulation.advice[0].text


@pytest.mark.parametrize(
    ("sweep", "complaint"), [({"slop.cost": [1, 2]}, "Sloop"), ({"sloop.cost": [1, "x"]}, "whole")]
)
def test_a_bad_sweep_is_refused_with_its_place(sweep, complaint):
    with pytest.raises(UserError, match=f"(?i)--sweep .*{complaint}"):
        simulate(load_deck("harbour"), AT_RANDOM, 1, sweep=sweep, jobs=1)
