import pytest

from referee import Table, UserError
from tests.helpers import FU, TEAMS, enter, healths, table_after


def ann(table):
    return table.summary()["players"][0]


def test_a_correction_is_told_logged_and_can_be_undone(run):
    table = table_after(TEAMS, save="game.toml")
    told = "Correction to Bob's health: 700, not 2000."
    assert table.enter("set bob hea 700").lines == table.enter("why").lines == (told,)
    assert told in run("referee", "replay", "game.toml").out
    table = Table.resume("game.toml")
    assert healths(table) == [2000, 700]
    table.enter("undo")
    assert healths(table) == [2000, 2000]


@pytest.mark.parametrize("lines", ["set Bob health -1", "; ".join(f"set Bob wounds #{n} 400" for n in range(1, 5))])
def test_a_correction_can_end_a_round(lines):
    table = table_after(f"first Ann; team Ann 3 3 3 3; team Bob 5 5 5 5; play fire; {lines}", mode="advanced")
    assert (ann(table)["wins"], table.awaited) == (1, None)


def test_correcting_wins_ends_a_match_or_opens_it_again():
    table = table_after("set Bob wins 2")
    assert table.summary()["winner"] == "Bob"
    enter(table, "set Bob wins 1; first Ann")
    assert not table.summary()["over"]


@pytest.mark.parametrize("name", ["health", "shield", "attack", "counter_attack", "experience", "points", "wins"])
def test_each_of_cardfus_numbers_can_be_set(name):
    assert ann(table_after(f"first Ann; play guard; set Ann {name} 2", FU))[name] == 2


def test_an_active_change_still_expires_from_under_a_correction():
    table = table_after("first Ann; play guard; set Ann shield 4" + "; play bow" * 4, FU)
    assert ann(table)["shield"] == 1


def test_a_correction_allows_for_percentages():
    table = table_after("first Ann; play mirror; set Ann shield 6", FU)
    assert ann(table)["shield"] == 6
    with pytest.raises(UserError, match=r"cannot be 5\. Try 6"):
        table.enter("set Ann shield 5")


@pytest.mark.parametrize("physical", [True, False])
def test_a_player_can_be_put_out_and_brought_back(physical):
    table = table_after("first Bob" if physical else "", FU, physical=physical, players=3)
    seat = table.awaited
    name = table.players[seat]
    table.enter(f"set {name} health 0")
    assert table.awaited == (seat + 1) % 3
    table.enter(f"set {name} health 45")
    while table.awaited != seat:
        table.enter("play bow" if physical else " ".join(table.legal_lines()[0].parts))
    assert table._match.state.view(None).fighters[seat].hand == 5


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("set Ann health 61", "0 to 60"),
        ("set Ann helth 5", 'Did you mean "health"'),
        ("set Ann health +2", "not a change"),
        ("set Ann 5", "health, shield"),
        ("set Zed health 5", "Nobody here"),
        ("force undo", "names a card"),
        ("rematch", "not over"),
    ],
)
def test_a_bad_correction_names_the_cure(line, words):
    with pytest.raises(UserError, match=words):
        table_after(f"first Ann; {line}", FU)


@pytest.mark.parametrize(
    ("deck", "script", "line"),
    [
        ("happy-dueling", f"{TEAMS}; play ember fox; play ember fox", "play ember fox"),
        ("happy-dueling", "first Ann", "team Ann FW1 FW1 FW1 FW2"),
        ("cardfu", "first Ann; play lucky cat", "play lucky cat"),
    ],
)
def test_force_takes_a_card_that_the_count_refuses(deck, script, line):
    table = table_after(script, deck, save="game.toml")
    before = table.summary(), table.question()
    with pytest.raises(UserError, match="type force"):
        table.enter(line)
    assert "against the count" in table.enter(f"force {line}").lines[0]
    table = Table.resume("game.toml")
    assert table.question() != before[1]
    table.enter("undo")
    assert (table.summary(), table.question()) == before


def test_force_waives_nothing_but_the_count():
    with pytest.raises(UserError, match="C22"):
        table_after("first Ann; play smoke bomb; force play pressure point at Ann", "cardfu", players=3)


def test_a_rematch_is_one_more_line_of_the_same_save():
    table = table_after("first Ann; play finisher", FU, games=1, save="game.toml")
    assert "rematch" in table.question()
    enter(table, "rematch; first Bob")
    table = Table.resume("game.toml")
    assert (ann(table)["wins"], ann(table)["points"], healths(table)) == (0, 0, [50, 50])
    enter(table, "undo; undo")
    assert table.summary()["winner"] == "Ann"
