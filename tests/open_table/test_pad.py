"""The score pad."""

import pytest

from referee import UserError
from referee.core.display import score_chart
from tests.open_table.tables import counters, enter, table_of


def pad(script, players=3, **rules):
    return table_of("score-pad", script, players, **rules)


def rows(table):
    return [list(row) for row in table.scoreboard().grid]


def test_a_round_is_one_line_and_the_totals_run():
    assert rows(pad("round 5 0 -2; round 1 2 3")) == [
        ["Round", "Ann", "Bob", "Cat"],
        ["1", "5 (5)", "0 (0)", "−2 (−2)"],
        ["2", "1 (6)", "2 (2)", "3 (1)"],
        ["Total", "6", "2", "1"],
    ]


def test_the_last_to_enter_their_own_score_ends_the_round():
    table = pad("Bob: score 4; score Cat 1; Bob: score 5")
    assert table.scoreboard().title == "Round 1"
    assert "Round 1 ends, and the deal passes to Bob. Totals: Ann 2, Bob 5, Cat 1." in enter(table, "Ann: score 2")


@pytest.mark.parametrize(
    ("rules", "script", "winners"),
    [
        ({}, "round 5 9 1; end", ["Bob"]),
        ({"wins": "lowest"}, "round 5 9 1; end", ["Cat"]),
        ({}, "round 9 9 1; end", ["Ann", "Bob"]),
        ({}, "round 5 9 1; leave Bob; end", ["Ann"]),
        ({}, "round 5 9 1; win Ann and Cat", ["Ann", "Cat"]),
        ({}, "win nobody", []),
        ({"target": 10}, "round 5 9 1; round 6 1 0", ["Ann"]),
        ({"target": 10, "wins": "lowest"}, "round 5 10 1", ["Cat"]),
        ({"target": 10}, "add Bob 12; round", ["Bob"]),
        ({"target": 10}, "round 5 9 1; correct 1 Cat 11", ["Cat"]),
        ({}, "round 5 9 1; end; correct 1 Bob 0", ["Ann"]),
        ({}, "team Ann Cat; win Cat", ["Ann", "Cat"]),
    ],
)
def test_who_wins(rules, script, winners):
    summary = pad(script, **rules).summary()
    assert (summary["over"], summary["winners"]) == (True, winners)


def test_the_target_counts_only_after_a_round_and_a_correction_reopens_the_game():
    table = pad("add Bob 120", target=100)
    assert not table.summary()["over"]
    enter(table, "round")
    assert "120. Nobody has reached the target" in enter(table, "correct 1 Bob 12")
    assert counters(table) == [0, 12, 0]
    assert not table.summary()["over"]


def test_a_team_has_one_column_which_includes_its_players_own_points():
    table = pad("round 10 20; add Cat 3; round; correct 2 Ann 5; end", players=4, teams=2)
    assert rows(table)[::3] == [["Round", "Ann and Cat", "Bob and Dan"], ["Total", "15", "20"]]
    assert table.summary()["winners"] == ["Bob", "Dan"]
    assert table.summary()["players"][0]["team"] == {"name": "Team 1", "counters": {"score": 15}}


def test_several_counters():
    table = pad("round 10 1 20 2; round 5 5; Bob: score 1 1; correct 1 Ann bags 4", players=2, counters="points bags")
    assert (counters(table, "points"), counters(table, "bags")) == ([15, 26], [4, 3])


def test_players_come_and_go_and_the_deal_passes_over_those_who_left():
    table = pad("round 1 2 3; leave Cat; join Dee; round 1 1 7")
    assert "deal passes to Ann" in enter(table, "round 0 0 0")
    enter(table, "join cat; round 1 1 1 1")
    assert rows(table)[1:3] == [["1", "1 (1)", "2 (2)", "3 (3)", "–"], ["2", "1 (2)", "1 (3)", "–", "7 (7)"]]
    assert counters(table) == [3, 4, 4, 8]
    enter(table, "leave Ann; end; rematch")
    assert counters(table) == [0] * 4
    assert "Round 1 ends, and the deal passes to Cat" in enter(table, "round 1 2 3")


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("round 1 2", "a number for each of Ann, Bob and Cat"),
        ("round 1 2 x", '"x" is not a whole number'),
        ("round 1 2 2.5", '"2.5" is not a whole number'),
        ("correct 3 Ann 1", "There is no round 3 yet"),
        ("score 4", "score \\[NAME\\] N"),
        ("join bob", "same name"),
        ("team Ann", "two or more"),
        ("deal 5", "holds no cards"),
    ],
)
def test_a_slip_changes_nothing(line, refusal):
    table = pad("round 1 2 3")
    with pytest.raises(UserError, match=refusal):
        table.enter(line)
    assert counters(table) == [1, 2, 3]
    assert table.history == ["round 1 2 3"]


@pytest.mark.parametrize("script", ["round 0 0 0", "round -7 3 3; round 1000 3 3", "round -5 -5 -5"])
def test_the_chart_holds_every_total_and_its_labels_do_not_meet(script):
    chart = score_chart(pad(script)._match.playtest().scores)
    assert all(0 <= y <= 100 for line in chart.lines for _x, y in line)
    first, second, third = sorted(chart.labels)
    assert first + 7 < second < third - 7 <= 93
    assert 2 <= len(chart.levels) <= 8


def test_a_rounds_scores_count_beside_what_was_added_in_it():
    table = pad("set Ann 501; add 60 to Bob; Cat: score 9; Cat: score 3; round Ann -100 Bob 0")
    assert counters(table) == [401, 60, 3]


def test_a_partner_is_asked_before_replacing_the_teams_score():
    table = pad("Ann: score 30", players=4, teams=2)
    with pytest.raises(UserError, match="To replace it, type yes"):
        table.enter("Cat: score 20")
    assert rows(table)[-1][1] == "30"
    table.enter("yes")
    assert rows(table)[-1][1] == "20"


def test_names_that_hold_others_or_numbers():
    table = pad("rename Bob to Player 2; rename Cat to Mary; join Mary Ann; new counter pot for table; add pot 5")
    with pytest.raises(UserError, match="add WHO"):
        table.enter("add Player 2")
    enter(table, "score Player 2 7; win Mary and Ann")
    assert (counters(table), table.summary()["winners"]) == ([0, 7, 0, 0], ["Ann", "Mary"])
    assert table.scoreboard().table == ["pot 5"]
