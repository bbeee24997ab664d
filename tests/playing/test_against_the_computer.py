"""What each game's computer does in a given position, and how it sits at a table."""

import json
from random import Random

import pytest

from referee import Table, UserError, load_deck
from referee.ai.players import ComputerPlayer, Skill
from referee.core.engine import Illegal
from tests.helpers import FU, PRACTICE, SMALL, USUAL, enter, healths, table_after


def against(script, deck, level="normal", *, physical=True, seed=1, players=("Ann", "Bob"), **rules):
    house_rules = {name.replace("_", "-"): value for name, value in rules.items()}
    table = Table(load_deck(deck, house_rules), players, physical=physical, seed=seed, computers={"Bob": level})
    enter(table, script)
    return table


def best(table, line="hint"):
    return table.enter(line).lines[1]


def test_at_a_real_table_the_computer_deals_and_rolls_for_itself_and_says_what_it_does():
    table = against("first Bob", USUAL, mode="advanced")
    assert any(line.startswith("Bob's team:") for line in table.news())
    told = " ".join(table.enter("team Ann fire fire storm life").lines)
    assert "Bob plays" in told
    assert "Rolled" in told
    assert (table.awaited, table.card_lists(0)) == (0, [])
    table.enter("play fire")
    assert "roll" in table.question()


def test_only_the_peoples_cards_are_counted(deck_file):
    cards = '<card id="jab" count="3"><modifier kind="attack" value="1"/></card>'
    table = against("first Bob; play jab; play jab", deck_file(f'<rules hand="1"/>{cards}', "cardfu"))
    assert healths(table) == [47, 48]
    assert not any("shuffled" in line for line in table.enter("undo").lines + table.enter("redo").lines)
    assert table._match.state.piles[0].left(0, "jab") == 1


def test_undo_takes_back_the_answer_too_and_the_same_line_gets_the_same_one():
    table = against("first Ann", "cardfu", "easy")
    told = table.enter("play iron fist").lines
    table.enter("undo")
    assert len(set(healths(table))) == 1
    assert table.enter("play iron fist").lines == told
    why = " ".join(table.enter("why").lines)
    assert why.index("Ann plays Iron Fist") < why.index("Bob plays")


def test_nobody_moves_for_the_computer():
    table = against("choose Ann slapstick; first Bob", "tickle")
    for line in ("Bob: pass", "end", "play pom-pom"):
        with pytest.raises(UserError, match="Bob"):
            table.enter(line)


def test_with_two_people_a_line_without_a_name_is_the_days_players():
    script = "choose Ann pranks; choose Cat slapstick; first Ann; play pom-pom"
    table = against(script, "tickle", players=("Ann", "Bob", "Cat"))
    assert table.awaited == 2
    assert table.enter("play feather duster").lines == ("Ann plays Feather Duster.",)


def test_a_hint_gives_the_health_that_really_changes_hands():
    told = best(table_after("first Ann; set Ann health 3; set Bob health 79", "cardfu"), "hint" + " dumpling" * 5)
    assert told.endswith("It gives Ann 8 health and gives Bob 1 health.")


def test_a_person_may_choose_the_computers_list_first():
    table = against("choose Bob pranks; choose Ann bedtime", "tickle")
    assert [player["list"] for player in table.summary()["players"]] == ["bedtime", "pranks"]


def test_the_referee_waits_at_a_persons_chance_until_a_setting_passes_for_them():
    table = against("choose Ann slapstick; first Ann; play pom-pom; end", "tickle")
    assert (table.awaited, table.scoreboard().title) == (0, "Day 2: Bob's morning")
    table.enter("pass")
    assert table.scoreboard().title.startswith("Day 2")
    table.enter("autopass all")
    assert table.scoreboard().title == "Day 3: Ann's morning"


def test_the_computer_buys_before_a_person_can_close_the_shop():
    table = against("first Ann; set Bob points 200; set Ann points 200; set Ann health 0; first Ann", "cardfu")
    assert table.summary()["players"][1]["power_ups"]


@pytest.fixture
def spying(deck_file):
    cards = (
        '<card id="spy" count="9"><effect type="show-cards" target="opponent" value="2"/></card>'
        '<card id="jab" count="0"><modifier kind="attack" value="4"/></card>'
    )
    return against("first Bob", deck_file(f'<rules hand="3"/>{cards}', "cardfu"))


def test_reveal_tells_the_computer_what_the_rules_show_it_and_no_more(spying):
    assert "may see 2 of Ann's cards" in spying.question()
    with pytest.raises(Illegal, match="C20"):
        spying.enter("reveal Ann spy spy spy")
    with pytest.raises(Illegal, match="has no Jab"):
        spying.enter("reveal Ann jab spy")
    spying.enter("force reveal Ann jab spy")
    assert [card.id for card in spying._match.state.view(1).fighters[0].cards] == ["jab", "spy"]
    assert "reveal" not in spying.question()
    spying.enter("force play jab")
    assert [card.id for card in spying._match.state.view(1).fighters[0].cards] == ["spy"]


def test_reveal_may_be_left_out_and_a_person_is_shown_the_computers_cards(spying):
    spying.enter("play spy")
    assert spying.private_news(0) == ["Bob holds Spy and Spy."]


def test_the_basic_declaration_goes_by_the_cards_left():
    teams = "first Ann; team Ann balance fire ice life; team Bob myth myth storm death"
    for used, wanted in (("fire ice", "Life"), ("fire life", "Ice")):
        plays = "; ".join(f"play {school}" for school in used.split() * 2)
        table = table_after(f"{teams}; declare Ann fire; {plays}; set Bob health -1; {teams}")
        assert f"declare Ann {wanted}." in best(table)


def test_a_hint_finds_the_winning_move_and_says_why():
    table = table_after("first Ann; set Bob health 9", "cardfu", games=1)
    assert best(table, "hint green tea, quick jab, iron fist") == "  100%: play Iron Fist. It puts Bob out."
    assert "hint CARD CARD" in table.enter("hint").lines[-1]


def test_a_hint_at_a_real_table_reaches_past_the_passes_that_nobody_types():
    script = "choose Ann heavyweights; choose Bob slapstick; first Ann; set Ann laughter 9; set Ann green laughter 1"
    script += "; play walking hedge; end; set Bob laughter 9; set Bob red laughter 1; play bonk goblin; attack goblin"
    table = table_after(f"{script}; set Ann life 2", "tickle")
    assert '"block Walking Hedge Bonk Goblin", then "fight". If nobody acts:' in best(table)


def test_a_hint_is_for_ones_own_choice_alone():
    table = table_after("status", FU, physical=False)
    assert table.enter("hint", 1 - table.awaited).lines == (f"The choice is {table.players[table.awaited]}'s now.",)
    with pytest.raises(UserError, match="Type hint alone"):
        table.enter("hint jab")
    assert table_after("status", SMALL).enter("hint").lines == ("There is no choice to make now.",)


def test_a_search_that_is_late_gives_the_rule_of_thumb():
    match = table_after("status", "cardfu", physical=False)._match
    state, tactics, seat = match.state, match.computers.tactics, match.state.pending().seat
    late = ComputerPlayer(tactics, Skill.HARD).answer(state, seat, Random(0), state.legal_moves(), is_late=lambda: True)
    assert late == ComputerPlayer(tactics, Skill.NORMAL).answer(state, seat, Random(0), state.legal_moves())


def test_computers_alone_play_a_whole_match(run):
    ran = run("referee", "play", PRACTICE, "--players", "Ann,Bob", "--ai", "ann=easy", "--ai", "Bob=Normal", "--json")
    told = json.loads(ran.out)
    assert (told["over"], told["computers"]) == (True, {"Ann": "easy", "Bob": "normal"})


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--ai Bob", "NAME=LEVEL"),
        ("--ai Cat=easy", "not among the players"),
        ("--ai Bob=expert", "Expected random, easy, normal or hard"),
        ("--ai Bob=easy --ai Ann=easy --physical", "needs a person"),
    ],
)
def test_a_mistake_in_seating_is_explained(run, options, complaint):
    ran = run("referee", "play", "cardfu", "--players", "Ann,Bob", *options.split())
    assert ran.status == 1
    assert complaint in ran.err
