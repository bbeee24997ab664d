"""Rules that last for a time, that alter what is about to happen, or that look back on the turn."""

import pytest

from tests.written.games import cards_in, counters, deck_of, enter, rules_text, table_of
from tests.written.samples import ANN, game, played, refusal_of, seated

PAID = """
1. Choose any number of times:
   - **Play.** Choose a card in your hand. Pay its cost in health. Put it in your harbour, and do what it says.
   - **Hurt.** Each opponent loses 3 health.
"""


def after_each(table, script, name="coins"):
    """Ann's counter after each of some lines."""
    return [counters(table, name)[0] for line in script.split(";") if table.enter(line)]


@pytest.mark.parametrize(
    ("text", "coins"),
    [
        ("At the start of your next turn, gain 1 coin.", [0, 1, 1, 1, 1]),
        ("At the end of your next turn, gain 1 coin.", [0, 0, 1, 1, 1]),
        ("At the end of this turn, gain 1 coin.", [1, 1, 1, 1, 1]),
        ("At the end of this round, gain 1 coin.", [0, 1, 1, 1, 1]),
        ("The next time an opponent rests, gain 1 coin.", [0, 1, 1, 1, 1]),
        ("Until your next turn, whenever a player rests, gain 1 coin.", [0, 1, 1, 1, 1]),
        ("For the rest of the game, whenever a player rests, gain 1 coin.", [0, 1, 2, 3, 4]),
    ],
)
def test_a_rule_that_is_started_for_later_is_done_at_its_time(text, coins):
    assert after_each(game("1 Trial", texts=text), "play trial; rest; rest; rest; rest") == coins


def test_a_trigger_for_this_turn_misses_the_play_that_started_it():
    table = game("1 Trial and 3 Cooks", texts="Whenever you play a card this turn, gain 1 coin.", turn=PAID)
    assert after_each(table, "play trial; play cook; play cook; done; done; play cook") == [0, 1, 2, 2, 2, 2]


def test_a_discount_for_the_next_card_waits_for_one_that_fits_and_is_then_used_up():
    text = "The next Ship you play this turn costs 2 less."
    table = game("1 Trial, 1 Tower and 2 Brigs", texts=text, turn=PAID)
    assert after_each(table, "play trial; play tower; play brig; play brig", "health") == [19, 15, 15, 13]


def test_the_cards_of_this_turn_include_the_one_being_played():
    table = game("3 Trials", texts="Gain 1 coin for each card you played this turn.", turn=PAID)
    assert after_each(table, "play trial; play trial; done; done; play trial") == [1, 3, 3, 3, 4]


def test_the_first_time_is_once_in_each_turn():
    table = game("1 Trial and 3 Cooks", texts="The first time you play a Cook each turn, gain 1 coin.", turn=PAID)
    assert after_each(table, "play trial; play cook; play cook; done; done; play cook") == [0, 1, 1, 1, 1, 2]


@pytest.mark.parametrize(
    ("text", "health"),
    [
        ("The next time you would lose health, cancel it.", [18, 15, 12]),
        ("You cannot lose health until your next turn.", [18, 18, 18]),
        ("When you would lose health, lose 1 less.", [17, 16, 15]),
    ],
)
def test_two_shields_are_used_one_at_a_time_and_two_armours_add_up(text, health):
    table = game("2 Trials", texts=text, turn=PAID)
    enter(table, "play trial; play trial; done")
    if "next time" in text:
        enter(table, "hurt")
    assert after_each(table, "hurt; hurt; hurt", "health") == health


def test_a_ban_for_a_time_is_quoted_and_then_ends():
    text = "Opponents cannot play Ships until your next turn."
    table = game("1 Trial", "1 Sloop", texts=text)
    enter(table, "play trial")
    assert text in refusal_of(table, "play sloop")
    enter(table, "rest; rest; play sloop")
    assert cards_in(table, "harbour@seat-1") == ["sloop"]


def test_a_state_for_a_time_ends():
    special = ["You cannot draw if you are stuck."]
    table = played("The next player is stuck until your next turn.", special=special)
    assert table.moves() == ["rest"]
    enter(table, "rest; rest")
    assert table.moves() == ["draw", "rest"]


def test_a_card_that_cannot_be_destroyed_is_the_only_one_that_stays():
    texts = {"Rock": "This card cannot be destroyed.", "Flood": "Destroy every card in play."}
    table = game("1 Flood", texts=texts, more_setup=[f"{ANN} takes 1 Rock and 1 Sloop into their harbour."])
    enter(table, "play flood")
    assert (cards_in(table, "harbour@seat-0"), sorted(cards_in(table, "discard@table"))) == (
        ["rock"],
        ["flood", "sloop"],
    )


def test_a_trigger_does_not_set_itself_off():
    table = played("Gain 1 coin.", special=["Whenever you gain coins, gain 2 coins."])
    assert counters(table) == [3, 0]


def test_a_trigger_can_wait_for_a_card_from_one_place():
    special = ["Whenever you discard a card from your hand, gain 1 coin."]
    table = played("Discard the top card of the deck. Draw a card. Discard it.", special=special)
    assert counters(table) == [1, 0]


def test_cards_are_revealed_until_one_fits():
    stack = ["Put a Tower from the box on the deck.", "Put 2 Cooks from the box on the deck."]
    text = "Reveal cards from the deck until you reveal a Building. Put it in your hand and discard the rest."
    table = seated(rules_text(setup=[f"{ANN} takes 1 Trial.", "Put a Sloop from the box on the deck.", *stack]), text)
    enter(table, "play trial")
    assert [cards_in(table, zone) for zone in ("hand@seat-0", "discard@table", "deck@table")] == [
        ["tower"],
        ["cook"] * 2,
        ["sloop"],
    ]


def test_a_card_can_cancel_a_procedure():
    parts = {"turn": ["**Play.** Choose a card in your hand. Put it in your harbour.", 'Do "Bust".']}
    text = "When you would bust, discard this card to cancel it."
    table = game("1 Trial and 2 Cooks", "2 Cooks", texts=text, more="## Bust\n\n- Lose 5 health.", **parts)
    assert after_each(table, "play trial; play cook; play cook", "health") == [20, 20, 15]


def test_a_game_can_end_once_all_have_had_as_many_turns():
    end = ["When a player has a coin, the game ends at the end of the round.", "The player with the most coins wins."]
    table = played("Gain 1 coin.", end=end, players=3)
    assert [table.enter(line) and table.summary()["over"] for line in ("rest", "rest")] == [False, True]


def test_a_discount_for_one_action_leaves_another_as_it_is():
    turn = f"{PAID}   - **Sell.** Choose a card in your hand. Discard it. Gain coins equal to its cost.\n"
    table = game("1 Trial and 2 Towers", texts="Buildings cost you 3 less to play.", turn=turn)
    enter(table, "play trial; play tower; sell tower")
    assert (counters(table, "health"), counters(table)) == ([18, 20], [4, 0])


def test_a_turn_that_is_skipped_at_its_start_is_that_one():
    table = played("At the start of your turn, discard this card and skip your turn.", "play trial; rest")
    assert [table.players[table.awaited], table.enter("rest") and table.players[table.awaited]] == ["Bob", "Ann"]


@pytest.mark.parametrize(
    ("text", "special", "rolls", "coins"),
    [
        ("Roll a die. Gain as many coins as the roll.", ["Whenever you roll a 1, reroll it."], "1; roll 1; roll 5", 5),
        ("Roll a die. Gain as many coins as the roll.", ["Whenever you roll, add 2 to the roll."], "3", 5),
        ("Roll a die. If the roll is 1, reroll it. Gain as many coins as the roll.", [], "1; roll 4", 4),
        ("Roll a die. If the roll is 1, reroll it. Gain as many coins as the roll.", [], "3", 3),
        ("Roll a die. If the roll is 1, add 4 to the roll. Gain as many coins as the roll.", [], "1", 5),
    ],
)
def test_a_roll_can_be_made_again_or_altered(text, special, rolls, coins):
    table = table_of(deck_of(rules_text(special=special), text), f"first Ann; play trial; roll {rolls}", physical=True)
    assert counters(table) == [coins, 0]


def test_if_you_do_not_is_asked_for_each_time_round():
    text = "Gain 1 coin. For each Ship in your harbour, you may pay 1 coin. If you do not, discard that Ship."
    table = played(text, "play trial; pass; yes", more_setup=[f"{ANN} takes 2 Sloops into their harbour."])
    assert (cards_in(table, "harbour@seat-0"), counters(table)) == (["sloop", "trial"], [0, 0])


@pytest.mark.parametrize(
    "text",
    [
        "You cannot play more than 2 Crew cards this turn.",
        "You cannot play this turn if you have 2 cards in your harbour.",
    ],
)
def test_a_ban_for_a_time_is_tested_at_each_play(text):
    table = game("1 Trial and 2 Cooks", texts=text, turn=PAID)
    enter(table, "play trial; play cook")
    assert text in refusal_of(table, "play cook")


def test_one_counter_can_take_the_loss_of_another():
    table = game(turn=PAID, special=["Coins are lost before health."], more_setup=["Each player gains 2 coins."])
    table.enter("hurt")
    assert (counters(table), counters(table, "health")) == ([2, 0], [20, 19])


def test_only_the_last_of_a_counter_is_saved():
    text = "When your health would drop to 0, discard this card and set your health to 5 instead."
    table = game("1 Trial", texts=text, turn=PAID)
    enter(table, "play trial; done")
    assert after_each(table, ";".join(["hurt"] * 8), "health") == [16, 13, 10, 7, 4, 1, 5, 2]
