import csv
import json
import re
from pathlib import Path

import pytest

from referee import UserError, load_deck, simulate
from referee.balance.experiment import Entrant, Experiment, swept
from referee.balance.matches import play_each_version
from referee.balance.simulation import Simulation
from referee.core import limits
from tests.helpers import ROOT

SHIPPED = [("happy-dueling", {"mode": "advanced"}), ("cardfu", {"games": 1}), ("tickle", {})]
RANDOM = ("random", "random")


def strike(name, value, count=6, title=""):
    change = f'<modifier kind="attack" value="{value}"/>'
    return f'<card id="{name}" count="{count}"><name>{title or name}</name>{change}</card>'


@pytest.fixture
def brawl(deck_file):
    cards = strike("jab", 3, 12) + strike("chop", 3, 12) + strike("viper", 12, 3, "=Viper Kick")
    return deck_file(f'<rules health="24" hand="2" games="1"/>{cards}', "cardfu")


def figures(simulation):
    return {key: value for key, value in simulation.summary().items() if key != "seconds"}


def test_the_json_has_the_fixed_keys(run):
    ran = run("referee", "simulate", "cardfu", "--players", "random,normal,easy", "--games", 6, "--jobs", 1, "--json")
    told = json.loads(ran.out)
    assert (ran.status, told["games"], len(told["wins"])) == (0, 6, 3)
    assert sum(told["wins"]) + told["draws"] + told["unfinished"] == 6
    assert told["decisions"] > 100
    assert told["seconds"] > 0
    assert told["wins"][1] > told["wins"][0]


@pytest.mark.parametrize(("name", "rules"), SHIPPED)
def test_normal_beats_random_from_either_seat(name, rules):
    found = simulate(load_deck(name, rules), ("normal", "random"), 20, mirror=name == "tickle", jobs=1).summary()
    assert found["wins"][0] >= 16
    assert min(seat["value"] for seat in found["by_seat"]) >= 0.35
    assert sum(ending["value"] for ending in found["endings"]) == pytest.approx(1)


@pytest.mark.parametrize(("name", "rules"), SHIPPED)
def test_a_card_is_valued_by_its_data_and_not_by_its_id(name, rules):
    source = (ROOT / "decks" / name / "deck.xml").read_text(encoding="utf-8")
    ids = set(re.findall(r'<(?!deck|school|list)[a-z-]+ id="([^"]+)"', source))
    Path("other.xml").write_text(
        re.sub(
            r'\b(id|card|giggler|excludes)="([^"]+)"', lambda m: f'{m[1]}="{"x" if m[2] in ids else ""}{m[2]}"', source
        ),
        encoding="utf-8",
    )
    one, other = (simulate(load_deck(deck, rules), games=3, jobs=1).summary() for deck in (name, "other.xml"))
    assert {card["id"] for card in one["cards"]}.isdisjoint(card["id"] for card in other["cards"])
    assert [one[key] for key in ("wins", "decisions", "length")] == [
        other[key] for key in ("wins", "decisions", "length")
    ]


def test_one_seed_gives_one_result_on_any_number_of_cores_and_on_a_cluster(brawl):
    distributed = pytest.importorskip("distributed")
    deck, plan = load_deck(brawl), {"players": ("easy", "random"), "games": 35, "sweep": {"health": [9, 20]}}
    alone = figures(simulate(deck, **plan, jobs=1))
    assert figures(simulate(deck, **plan, jobs=2)) == alone
    assert figures(simulate(deck, **plan, jobs=1, seed=1))["cards"] != alone["cards"]
    local = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, processes=False, **local) as cluster:
        assert figures(simulate(deck, **plan, cluster=cluster.scheduler_address)) == alone


def test_ctrl_c_reports_what_there_is_and_the_same_command_goes_on(brawl, run, monkeypatch):
    command = ("referee", "simulate", brawl, "--players", "random,random", "--games", 130, "--jobs", 1, "--json")
    whole = json.loads(run(*command).out)
    with monkeypatch.context() as patch:

        def interrupt(tallies, more):
            if tallies[0]["matches"]:
                raise KeyboardInterrupt
            return more

        patch.setattr("referee.balance.running.added", interrupt)
        ran = run(*command, "--save", "run.json")
    assert (ran.status, json.loads(ran.out)["games"]) == (130, 50)
    assert "Stopped after 50 of 130 matches. The same command goes on" in ran.err
    resumed = json.loads(run(*command, "--save", "run.json").out)
    assert resumed | {"seconds": 0} == whole | {"seconds": 0}
    assert Simulation.read(Path("run.json")).matches == 130


def test_a_save_of_something_else_is_left_alone(brawl):
    deck = load_deck(brawl)
    simulate(deck, RANDOM, 2, save="run.json")
    for path, seed, complaint in (("run.json", 1, "with other options"), (brawl, 0, "not a whole simulation")):
        before = Path(path).read_bytes()
        with pytest.raises(UserError, match=complaint):
            simulate(deck, RANDOM, 2, seed=seed, save=path)
        assert Path(path).read_bytes() == before


def test_a_simulation_of_version_1_still_opens():
    path = ROOT / "tests" / "fixtures" / "version-1" / "simulation.json"
    assert Simulation.read(path).summary()["wins"] == json.loads(path.read_bytes())["wins"]


def test_an_overpowered_card_is_named_and_its_equals_are_not_called_strong(brawl, run):
    ran = run("referee", "simulate", brawl, "--games", 300, "--jobs", 1, "--csv", "figures.csv")
    assert re.search(r"=Viper Kick wins \d\d percentage points more than the average card", " ".join(ran.out.split()))
    assert ran.out.count("more than the average") == 1
    with Path("figures.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {(row["section"], row["id"]): row for row in csv.DictReader(file)}
    viper = rows["effect", "viper"]
    assert viper["name"] == "'=Viper Kick"
    assert 0.2 < float(viper["low"]) < float(viper["value"]) < float(viper["high"])
    assert float(rows["played", "viper"]["value"]) > float(rows["played", "jab"]["value"])


def test_a_sweep_tells_a_real_difference_from_none(brawl):
    same, longer = simulate(load_deck(brawl), RANDOM, 60, sweep={"health": [24, "024", 40]}, jobs=1).findings[1:]
    assert {change.estimate[:3] for change in same.changes} == {(0, 0, 0)}
    assert [change.id for each in (same, longer) for change in each.changes if change.is_real] == ["length"]


def test_versions_have_the_same_luck_however_their_games_go():
    deck = load_deck("cardfu")
    experiment = Experiment(tuple(swept(deck, "health", [5, 30])), (Entrant.read("random"),) * 2, 0, (), False)
    for number in range(6):
        short, long = play_each_version(experiment, number)
        assert [game.record.first for game in short.match.games] == [game.record.first for game in long.match.games]


def test_two_decks_are_compared_under_their_files_names(brawl, run):
    Path("old.xml").write_text(brawl.read_text().replace('value="12"', 'value="3"'))
    told = " ".join(run("referee", "simulate", "old.xml", "--against", brawl, "--games", 200, "--jobs", 1).out.split())
    assert re.search(r"From old.xml to deck.xml, these changes are real: .*Mean length in rounds \(−", told)
    assert re.search(r"; =Viper Kick \(from [+−]\d\.\d to \+\d\d\.\d points\)", told)
    assert "old.xml: No card is clearly stronger" in told
    assert re.findall(r"(\S+): =Viper Kick wins \d+ percentage points more", told) == ["deck.xml"]


def test_a_game_with_no_end_is_stopped_whoever_plays(deck_file, monkeypatch):
    monkeypatch.setattr(limits, "MOVES", limits.MOVES._replace(most=200))
    monkeypatch.setattr("referee.ai.players.MOST_SEARCHES", 1)
    cards = "".join(
        f'<card id="t{n}" count="6"><modifier kind="health" attribute="health" value="{n}"/></card>' for n in (1, 2)
    )
    found = simulate(
        load_deck(deck_file(cards + strike("jab", 0, 1), "cardfu")), ("hard", "random"), 2, jobs=1
    ).summary()
    assert (found["unfinished"], found["wins"]) == (2, [0, 0])


def test_the_tallies_do_not_grow_with_the_matches(brawl):
    few, many = (len(simulate(load_deck(brawl), RANDOM, games, jobs=1).tallies[0]) for games in (300, 900))
    assert many <= few + 2


def test_a_player_can_be_held_back_or_given_a_power_up():
    advanced = load_deck("happy-dueling", {"mode": "advanced", "rounds": 1})
    for handicap, ending in (("never-focus", "health"), ("always-focus", "wizards")):
        found = simulate(advanced, (f"normal+{handicap}", f"random+{handicap}"), 4, jobs=1).findings[0]
        assert [each.id for each in found.endings if each.estimate.value] == [ending]
    short = load_deck("cardfu", {"games": 1, "health": 25})
    assert simulate(short, ("normal", "normal+reincarnation"), 20, jobs=1).summary()["wins"][1] >= 17


def test_lists_meet_in_every_pairing_unless_told_otherwise():
    deck = load_deck("tickle", {"life": 1, "breath": 1, "breath-limit": -1, "hand": 35})

    def met(**how):
        return {each.id: each.estimate.cases for each in simulate(deck, RANDOM, jobs=1, **how).findings[0].lists}

    assert met(games=10) == {"slapstick": 10, "breathless": 4, "heavyweights": 2, "bedtime": 2, "pranks": 2}
    assert met(games=2, lists=("pranks", "bedtime")) == {"bedtime": 2, "pranks": 2}
    assert met(games=2, mirror=True) == {}


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("cardfu --players easy", "for 2, 3 or 4 players, not 1. Give a level for each"),
        ("cardfu --players easy,hrad", 'Did you mean "hard"'),
        ("cardfu --players easy,easy+helth-pack", 'Did you mean "health-pack"'),
        ("cardfu --mirror", "has no lists"),
        ("cardfu --sweep health=40", "two values or more"),
        ("cardfu --sweep helth=1,2", '--sweep helth=1: there is no house rule "helth"'),
        ("cardfu --sweep health=1,2 --rule health=3", "both --rule and --sweep"),
        ("cardfu --sweep health=1,2 --against cardfu", "one thing at a time"),
        ("cardfu --against tickle", "different games"),
        ("cardfu --csv deck.xml", "ends in .csv"),
        ("cardfu --cluster nonsense://", "No Dask scheduler answers"),
        ("tickle --list pranks", "once for each player"),
        ("tickle --list pranks --list prank", 'No list is called "prank"'),
    ],
)
def test_a_mistake_is_explained(run, arguments, complaint):
    ran = run("referee", "simulate", *arguments.split())
    assert (ran.status, ran.out) == (1, "")
    assert complaint in ran.err
