"""The rulings that the worked cases leave out."""

from collections import Counter

import pytest

from referee import UserError
from referee.core import limits
from tests.helpers import NAMES, SMALL, TEAMS, enter, healths, table_after

SMALL_TEAMS = "first Ann; team Ann dawn dawn; team Bob dusk dusk"


def refusal(table, line):
    before = table.summary(), table.question()
    with pytest.raises(UserError) as error:
        table.enter(line)
    assert (table.summary(), table.question()) == before
    return str(error.value)


@pytest.mark.parametrize(
    ("script", "line", "rule"),
    [
        ("", "play fire", "D4"),
        ("first Ann", "first Bob", "D4"),
        ("first Ann", "team Ann fire fire fire", "D4"),
        ("first Ann", "team Ann fire fire fire 8", "D1"),
        ("first Ann; team Ann 2 2 2 2", "team Ann 3 3 3 3", "D4"),
        ("first Ann; team Ann A 2 2 2", "declare Ann fire", "D4"),
        ("first Ann; team Ann A 2 2 2; team Bob 3 3 3 3", "play fire", "D5"),
        ("first Ann; team Ann A 2 2 2; team Bob 3 3 3 3", "declare Bob fire", "D5"),
        (TEAMS, "declare Ann fire", "D5"),
        (TEAMS, "play balance", "D1"),
        (TEAMS, "roll 7", "D6"),
        (TEAMS, "play fire at #5", "D10"),
        (TEAMS, "play fire at #0", "D10"),
        (TEAMS, "play fire at storm", "D10"),
        (f"{TEAMS}; play fire", "play ice", "D11"),
        (f"{TEAMS}; play fire", "roll 13", "F1"),
        (f"{TEAMS}; play fire", "roll 7 1", "F1"),
        (f"{TEAMS}; play fire", "roll 0 6", "F1"),
    ],
)
def test_a_refusal_cites_its_rule_and_changes_nothing(script, line, rule):
    assert f"(rule {rule})" in refusal(table_after(script, mode="advanced"), line)


def test_d3_nothing_follows_the_match():
    table = table_after(f"{TEAMS}; play fire", rounds=1, health=100)
    assert table.summary()["winner"] == "Ann"
    assert "D3" in refusal(table, "first Ann")


def test_d8_a_ninth_card_of_a_school_is_refused_however_the_eight_were_named():
    table = table_after(f"{TEAMS}" + "; play Q; play fire; play fire-monster; play fire" * 2, health=99999)
    assert "D8" in refusal(table, "play fire")
    assert "D8" in refusal(table, "play fire-monster")


def test_d8_a_stand_in_rules_out_no_one_design():
    table = table_after(f"{SMALL_TEAMS}; play moon; play moon", SMALL)
    for monster in ("moth", "owl", "hare"):
        assert enter(table, f"play {monster}; undo").changed


def test_d8_wizards_return_when_their_pile_runs_out():
    table = table_after(f"{SMALL_TEAMS}; play lion; first Ann", SMALL, health=100)
    assert "wizard pile" in table.news()[-1]
    enter(table, "team Ann dawn dawn")
    assert "D8" in refusal(table, "team Bob dawn dusk")  # Both are on the table.


def test_d8_wizards_stay_aside_while_their_pile_lasts():
    table = table_after("first Ann; team Ann dawn; team Bob dawn; play lion; first Ann", SMALL, health=100, team=1)
    assert "D8" in refusal(table, "team Ann dawn")


def test_d1_own_halves_are_shuffled_apart():
    table = table_after(f"{SMALL_TEAMS}; play lion; play moth; play owl", SMALL, own_monsters=True, health=9999)
    assert "D8" in refusal(table, "play lion")
    assert "Ann's monster pile" in enter(table, "play hare").lines[-1]
    assert "D8" in refusal(table, "play moth")  # Bob's half is not shuffled until he needs it.
    assert enter(table, "play lion").changed


def test_d9_unseen_hands_count_towards_emptying_the_pile():
    table = table_after(f"{SMALL_TEAMS}; play lion; roll 4; play moth; roll 3", SMALL, mode="advanced")
    assert "D8" in refusal(table, "play lion")
    assert "monster pile" in enter(table, "play hare; roll 6").lines[-1]
    assert enter(table, "play lion").changed


def test_d11_accuracy_0_fizzles_with_no_roll_or_reroll(deck_file):
    deck = deck_file(
        '<school id="a" accuracy="0"><ability type="reroll"/></school>'
        '<wizard id="w" school="a" count="8"/><monster id="m" school="a" count="8"/>',
        "duel",
    )
    table = table_after("first Ann; team Ann w w w w; team Bob w w w w; play m", deck, mode="advanced")
    assert healths(table) == [2000, 2000]
    assert table.question().startswith("Bob, play")


def test_d14_two_schools_with_one_ability_each_count_once(deck_file):
    schools = "".join(
        f'<school id="{s}"><ability type="boost" value="{v}"/></school>'
        f'<wizard id="w{s}" school="{s}" count="4"/><monster id="m{s}" school="{s}" count="4"/>'
        for s, v in (("a", 10), ("b", 1))
    )
    script = "first Ann; team Ann a a b b; team Bob a a b b; play a"
    assert healths(table_after(script, deck_file(schools, "duel"), mode="advanced")) == [2000, 2000 - 811]


def test_d15_the_basic_game_has_no_life_bonus():
    assert healths(table_after(TEAMS, life_bonus="round")) == [2000, 2000]


def test_a_stand_in_says_which_accuracy_it_took():
    reply = enter(table_after(SMALL_TEAMS, SMALL, mode="advanced"), "play moon")
    assert "accuracy 85" in reply.lines[0]


def test_a_game_that_cannot_end_is_reported(monkeypatch):
    monkeypatch.setattr(limits, "MOVES", limits.MOVES._replace(most=300))
    with pytest.raises(UserError, match="did not end"):
        table_after("", SMALL, physical=False, damage=0)


def test_d1_own_halves_stay_apart_for_the_match():
    news = table_after("", SMALL, physical=False, seed=4, own_monsters=True, health=9000).news()
    played = {name: Counter(line.split()[2] for line in news if line.startswith(f"{name} plays")) for name in NAMES[:2]}
    assert [len(cards) for cards in played.values()] == [2, 2]
    assert not played["Ann"].keys() & played["Bob"].keys()
