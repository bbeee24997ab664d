"""What people type in a written game."""

import json

import pytest

from referee import Table, UserError, load_deck
from referee.games.written.naming import TABLE_VERBS
from tests.written.games import cards_in, counters, deck_of, enter, rules_text, table_of
from tests.written.samples import refusal_of, sample, seated, state_of
from tests.written.test_rulings import ANN, game, played

GIFT = "Choose an opponent. Choose a number from 1 to 3. They gain that many coins."


@pytest.mark.parametrize(
    "script", ["play trial cat 2", "play trial at Cat for 2", "play; choose cat; choose 2", "play trial; choose cat 2"]
)
def test_answers_follow_the_verb_or_are_asked_for(script):
    assert counters(played(GIFT, script, players=3)) == [0, 0, 2]


@pytest.mark.parametrize(
    "script", ["play trial 2", "play trial bob 2", "play; choose bob; choose 2", "play; choose bob 2"]
)
def test_an_only_answer_is_not_asked_for_and_is_accepted(script):
    assert counters(played(GIFT, script)) == [0, 2]


@pytest.mark.parametrize("line", ["choose brig", "Bob: choose brig"])
def test_anothers_only_answer_is_accepted_afterwards(line):
    table = played("Each opponent discards a card. Take another turn after this one.", bob="1 Brig")
    assert not table.enter(line).changed
    assert cards_in(table, "discard@table") == ["brig"]


@pytest.mark.parametrize("script", ["play trial", "play trial 2", "play trial; choose 2", "play trial; choose gain"])
def test_an_only_option_is_not_asked_for_and_is_accepted(script):
    assert counters(played("Choose one: discard a card; or gain 3 coins.", script)) == [3, 0]


@pytest.mark.parametrize("script", ["play trial; choose tower; rest", "play trial; rest"])
def test_an_only_answer_from_a_hidden_hand_is_asked_for_and_implied(script):
    setup = ["Shuffle every Tower into the deck.", "Shuffle every Ship into the hold of the first player."]
    setup += ["Each player draws 1 card.", f"{ANN} draws 1 card from their hold."]
    table = game("1 Trial", texts="Discard a Building.", more_setup=setup)
    enter(table, script)
    assert (cards_in(table, "discard@table"), table.awaited) == (["tower"], 0)


def test_a_word_too_many_changes_nothing():
    assert 'leave "7" out' in refusal_of(game("1 Trial", texts=GIFT), "play trial 2 7")


def test_done_ends_any_number_of_times():
    table = game(turn="1. Choose any number of times:\n   - **Tax.** Only once per turn. Gain 1 coin.")
    enter(table, "tax")
    assert (table.moves(), refusal_of(table, "tax")[:31]) == (["done"], "Tax cannot be done again yet. (")
    enter(table, "done; tax")
    assert counters(table) == [1, 1]


@pytest.mark.parametrize(("answer", "coins"), [("pass", 0), ("no", 0), ("yes", 2), ("choose sloop", 2)])
def test_pass_declines_a_may(answer, coins):
    table = game("1 Trial and 1 Sloop", texts="You may discard a card. If you do, gain 2 coins.")
    enter(table, f"play trial; {answer}")
    assert (counters(table), table.awaited) == ([coins, 0], 1)


def test_what_must_be_done_cannot_be_passed():
    assert "Choose one" in refusal_of(game(), "pass")


@pytest.mark.parametrize(("answer", "left"), [("choose sloop", 1), ("choose sloop cook", 0), ("done", 2)])
def test_up_to_ends_with_its_line(answer, left):
    table = game("1 Trial and 1 Sloop and 1 Cook", texts="Discard up to 2 cards.")
    enter(table, f"play trial; {answer}")
    assert (len(cards_in(table, "hand@seat-0")), table.awaited) == (left, 1)


def test_an_action_that_all_take_at_once_is_one_line_each():
    table = Table(sample("goofspiel"), ["Ann", "Bob"], seed=1)
    lines = [table.legal_lines(seat)[0].parts for seat in (1, 0)]
    enter(table, f"Bob: {' '.join(lines[0])}; {' '.join(lines[1])}")
    assert (table.history, state_of(table).machine.round) == (["Bob: bid", "bid"], 2)


def test_several_answers_at_once_are_one_line_each():
    rounds = ["Each player at once chooses a colour, chooses a number from 1 to 3, and gains that many coins."]
    table = game(rounds=[*rounds, "Each player takes a turn."])
    enter(table, "choose red 2; choose blue 3")
    assert counters(table) == [2, 3]


def test_the_tables_own_verbs_are_all_known():
    verbs = Table(sample("hearts"), ["Ann", "Bob", "Cat", "Dan"], physical=True)._verbs
    own = {decision.verb for decision in verbs._controls.decisions}
    assert {*verbs.commands, *verbs.decisions, "try", "hint"} - own == TABLE_VERBS


@pytest.mark.parametrize("physical", [False, True])
def test_an_action_may_have_the_name_of_any_command(physical):
    names = [*sorted(TABLE_VERBS), "ask", "look", "hand", "record", "first", "roll", "flip", "choose", "pass", "done"]
    names += ["yes", "no", "café", "set sail"]
    turn = "1. Choose one:\n" + "\n".join(f"   - **{name.capitalize()}.** Gain 1 coin." for name in names)
    table = Table(deck_of(rules_text(turn=turn)), ["Ann", "Bob"], physical=physical)
    enter(table, "first Ann" if physical else "status")
    assert "choose undo" in table.question()
    enter(table, ";".join(table.moves()))
    assert sum(counters(table)) == len(names)
    enter(table, "set Ann coins 0; set Bob coins 1; undo")
    assert counters(table)[0] == 0


def test_by_hand_takes_the_open_tables_lines():
    table = played("Gain 1 coin. By hand: sing. Gain 9 coins.", bob="1 Brig and 1 Cook")
    assert "sing. Gain 9 coins." in table.question()
    enter(table, "add Bob coins 2; set Ann health 7; draw 2; Bob: discard brig; Bob: give cook to Ann; roll 3d6")
    enter(table, "do each opponent loses 1 coin")
    assert "would change nothing" in refusal_of(table, "Bob: discard brig")
    enter(table, "done")
    assert (counters(table), counters(table, "health"), table.awaited) == ([1, 1], [7, 20], 1)
    assert [player["hand"] for player in table.summary()["players"]] == [3, 0]


def test_what_is_done_by_hand_can_end_the_game():
    assert played("By hand: sing.", "play trial; add Bob coins 1000").summary()["winner"] == "Bob"


def test_the_option_by_hand_plays_cards_that_cannot_be_read(run):
    deck_of(rules_text(setup=["Each player takes 1 Trial."]), "Juggle three apples.")
    arguments = ("referee", "play", "game", "--players", "Ann,Bob", "--seed", 1)
    assert "--by-hand" in run(*arguments).err
    ran = run(*arguments, "--by-hand", "--json", stdin="play trial\nadd Ann coins 3\ndone\n")
    assert (
        json.loads(ran.out.splitlines()[-1] if ran.out.count("\n") < 2 else ran.out)["players"][0]["counters"]["coins"]
        == 3
    )


@pytest.mark.parametrize("line", ["set road 12", "set table road 12", "set Bob road 12", "SET Road 12"])
def test_a_counter_of_the_table_is_corrected_with_or_without_a_player(line):
    table = table_of(load_deck("snowed-in"))
    assert table.enter(line).lines[0] == "Correction to the road: 12, not 0."


def test_a_correction_changes_what_is_offered_and_can_end_the_game():
    table = game(turn="1. Choose one:\n   - **Mend.** Pay 2 coins. Gain 1 health.\n   - **Wait.** Do nothing.")
    enter(table, "set Ann coins 2")
    assert table.moves() == ["mend", "wait"]
    assert "cannot be -1" in refusal_of(table, "set Ann coins -1")
    enter(table, "set Bob coins 1000")
    assert table.summary()["winner"] == "Bob"
    enter(table, "undo")
    assert not table.summary()["over"]


def test_json_has_hands_and_counters():
    summary = played("Gain 1000 coins.", bob="2 Brig cards").summary()
    assert (summary["over"], summary["winner"], summary["winners"]) == (True, "Ann", ["Ann"])
    assert summary["players"][1] == {
        "name": "Bob",
        "hand": 2,
        "counters": {"coins": 0, "health": 20, "storm": 0, "boss health": 30},
    }


def test_no_computer_sits_at_a_real_table():
    with pytest.raises(UserError, match="no seat at a real table"):
        Table(sample("eights"), ["Ann", "Bob"], physical=True, computers={"Bob": "normal"})


@pytest.mark.parametrize("game", ["market", "spies", "eights"])
def test_computers_play_a_dealt_game_to_its_end(game):
    assert Table(sample(game), ["Ann", "Bob"], seed=1, computers={"Ann": "normal", "Bob": "easy"}).summary()["over"]


def test_the_computers_secret_choice_does_not_hide_behind_a_persons():
    table = Table(sample("goofspiel"), ["Ann", "Bob"], seed=1, computers={"Bob": "normal"})
    while not table.summary()["over"]:
        table.enter(table.moves()[0])
    assert len(table.history) == 13


def test_a_card_that_was_shuffled_away_is_not_there_to_be_chosen():
    text = "Look at the top 3 cards of the deck. Shuffle the deck. Put one of them in your hand."
    assert played(text).awaited == 1


def test_a_hand_that_is_shuffled_is_still_seen():
    table = seated(rules_text(setup=["Each player takes 1 Trial and 1 Sloop."]), "Shuffle your hand.")
    enter(table, "play trial; rest")
    assert "play Sloop" in table.moves()


def test_an_action_names_the_card_that_it_chooses_only_if_all_can_see_it():
    turn = (
        "1. Choose one:\n"
        "   - **Visit.** Choose a card in the market. Gain 1 coin.\n"
        "   - **Admire.** Choose a card in your hand."
    )
    setup = [
        "The first player takes 1 Sloop and 1 Brig into the market.",
        "Shuffle every card in the box into the deck.",
        "Each player draws 2 cards.",
    ]
    table = seated(rules_text(setup=setup, turn=turn))
    assert enter(table, "visit brig").startswith("Ann visits Brig.")
    assert enter(table, next(line for line in table.moves() if line.startswith("admire"))) == "Bob: Admire."
