"""Cards that grant an action, shield from one, wait for one, or share out the cards that it shows."""

import pytest

from referee.games import game_of
from tests.written.games import PLAY, cards_in, counters, deck_of, enter, errors_of, rules_text, table_of
from tests.written.samples import ANN, BOB, game, played, refusal_of, seated, state_of

TURN = """
1. Choose any number of times:
   - **Play.** Choose a card in your hand. Put it in your harbour, and do what it says.
   - **Hire.** Choose a card in your hand. Pay its cost in health. Put it in your harbour.
   - **Sell.** Choose one or more cards in your hand. Discard them.
   - **Raid.** Choose a Ship in your harbour. Choose an enemy Ship. Discard it.
   - **Rob.** Choose an opponent. They lose 1 health.
   - **Tax.** Only once per round. Gain 1 coin.
"""


def table_with(text, ann="", bob="", script="play trial", **options):
    table = game(f"1 Trial{f' and {ann}' if ann else ''}", bob, text, turn=TURN, **options)
    enter(table, script)
    return table


@pytest.mark.parametrize(
    ("text", "health"),
    [
        ("Hire a Ship.", 17),
        ("Hire a Ship for 2 less.", 19),
        ("Hire a Ship, paying 5 less.", 20),
        ("Hire a Ship for free.", 20),
    ],
)
def test_an_action_that_a_card_grants_has_its_price_and_only_such_cards(text, health):
    table = table_with(f"You may {text.lower()}", "1 Galleon and 1 Cook")
    assert sorted(table.moves()) == ["hire Galleon", "pass"]
    table.enter("hire galleon")
    assert (counters(table, "health")[0], cards_in(table, "harbour@seat-0")) == (health, ["trial", "galleon"])


def test_to_play_a_card_is_all_of_the_action():
    table = game("1 Trial and 1 Bell", texts={"Trial": "You may play another card.", "Bell": "Gain 4 coins."})
    enter(table, "play trial; play bell")
    assert counters(table) == [4, 0]


def test_a_fixed_price_of_an_action_is_not_guessed_at():
    turn = ["**Play.** Pay 1 coin. Choose a card in your hand. Put it in your harbour, and do what it says."]
    (error,) = errors_of(deck_of(rules_text(turn=turn), "You may play another card."))
    assert 'not clear whether "Pay 1 coin." is done too' in error


@pytest.mark.parametrize(
    ("cue", "coins"),
    [("sell", 1), ("sell cards", 1), ("sell a Ship", 2), ("sell 2 or more Ships", 1), ("sell 3 or more Ships", 0)],
)
def test_an_action_with_several_cards_sets_a_trigger_off_once_unless_it_says_a(cue, coins):
    table = table_with(
        f"Whenever you {cue}, gain 1 coin.", "2 Sloops and 1 Cook", script="play trial; sell sloop sloop cook"
    )
    assert counters(table)[0] == coins


def test_a_card_that_is_shielded_can_still_act():
    text, fleet = "Your Sloops cannot be raided.", [f"{ANN} takes 1 Sloop and 1 Brig into their harbour."]
    fleet.append(f"{BOB} takes 2 Galleons into their harbour.")
    table = table_with(text, script="play trial; raid sloop; choose galleon; done", more_setup=fleet)
    table.enter("raid galleon")
    assert cards_in(table, "harbour@seat-0") == ["sloop", "trial"]


@pytest.mark.parametrize("shield", ["robbed", "chosen", "targeted by opponents"])
def test_a_player_can_be_shielded_for_a_time(shield):
    table = table_with(f"You cannot be {shield} until your next turn.", script="play trial; done", players=3)
    table.enter("rob")
    assert counters(table, "health") == [20, 20, 19]


def test_a_trigger_waits_for_an_action_to_be_done_to_its_player():
    table = table_with("Whenever you are robbed, gain 1 coin.", script="play trial; rob; done; rob")
    assert counters(table) == [1, 0]


def test_only_what_an_opponent_causes_is_banned():
    texts = {"Trial": "Opponents cannot make you discard cards.", "Squall": "Each player discards a card."}
    table = game("1 Trial, 1 Squall and 2 Cooks", "1 Squall", texts, turn=TURN)
    enter(table, "play trial; play squall; choose cook; choose squall")
    assert cards_in(table, "hand@seat-0") == ["cook"]
    table = game("1 Trial and 1 Cook", "1 Squall", texts, turn=TURN)
    enter(table, "play trial; done; play squall; choose cook")
    assert cards_in(table, "hand@seat-0") == ["cook"]


@pytest.mark.parametrize(("period", "coins"), [("turn", 3), ("round", 2), ("game", 1)])
def test_the_first_time_is_counted_in_its_period(period, coins):
    text = f"The first time a player robs each {period}, gain 1 coin."
    assert counters(table_with(text, script="play trial; rob; rob; done; rob; done; rob"))[0] == coins


def test_an_action_is_limited_in_a_round():
    table = table_with("Take another turn after this one.", script="play trial; tax; done")
    assert "cannot be done again yet" in refusal_of(table, "tax")
    enter(table, "done; done; tax")
    assert counters(table) == [2, 0]


@pytest.mark.parametrize(
    ("text", "health"), [("This card costs 1 less.", 20), ("While this card is in play, this card costs 1 less.", 19)]
)
def test_a_change_to_a_cards_own_cost_works_wherever_it_is(text, health):
    assert counters(table_with(text, script="hire trial"), "health")[0] == health


@pytest.mark.parametrize(
    ("text", "health"),
    [
        ("Lose 1 health. Gain 3 health, up to a maximum of 20.", 20),
        ("Gain 3 health, up to a maximum of 10.", 20),
        ("Lose 30 health, to a minimum of 1.", 1),
    ],
)
def test_a_limit_on_a_fixed_amount_is_one_on_the_counter(text, health):
    assert counters(played(text), "health")[0] == health


@pytest.mark.parametrize(
    "text",
    [
        "Give a card to the player with the most coins.",
        "Swap hands with the player with the most coins.",
        "Look at the hand of the player with the most coins.",
        "Take a random card from the player with the most coins.",
        "Make the player with the most coins the leader.",
    ],
)
def test_the_actor_chooses_among_those_who_tie(text):
    table = table_with(text, "1 Cook", "1 Cook", players=3)
    if "Give" in text:
        table.enter("choose cook")
    assert sorted(table.moves()) == ["choose Ann", "choose Bob", "choose Cat"]


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Choose a Ship among them, and put it in your hand. Discard the rest.", "choose sloop"),
        ("Take the Ships and discard the others.", ""),
        ("Put all Ships in your hand. Discard the rest.", ""),
        ("Take one card. Discard the rest.", "choose sloop"),
    ],
)
def test_the_rest_is_all_that_is_left_of_the_cards_that_were_shown(text, answers):
    held = [f"{BOB} takes 1 Sloop, 1 Cook and 1 Mate into their hold."]
    table = table_with(f"Reveal the hold of the next player. {text}", more_setup=held)
    if answers and "choose Sloop" in table.moves():
        table.enter(answers)
    assert (cards_in(table, "hand@seat-0"), sorted(cards_in(table, "discard@table"))) == (["sloop"], ["cook", "mate"])


def test_the_most_in_play_is_each_players_own():
    ships = [f"{BOB} takes 1 Sloop into their harbour."]
    assert counters(played("The player with the most Ships in play gains 1 coin.", more_setup=ships)) == [0, 1]


def test_a_draw_can_be_replaced():
    table = game("1 Trial", texts="When you would draw a card, gain 1 coin instead.")
    enter(table, "play trial; rest; draw")
    assert (counters(table)[0], cards_in(table, "hand@seat-0")) == (1, [])


def test_a_draw_that_a_card_demands_is_no_duty():
    assert len(cards_in(played("The next player must draw 2 cards."), "hand@seat-1")) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Your Ships have +1 power.", "no rule puts such a card in one"),
        ("Gain 1 coin for each Ship you control.", "no rule puts such a card in one"),
    ],
)
def test_cards_that_never_come_into_play_are_not_looked_for_there(text, cause):
    turn = ["**Play.** Choose a Crew in your hand. Put it in your harbour, and do what it says."]
    (error,) = errors_of(deck_of(rules_text(turn=turn), text))
    assert cause in error


def test_a_question_shows_the_terms_that_it_rests_on_but_none_that_is_secret():
    turn = ["**Play.** Choose a card in your hand whose cost is at most the tide plus your wealth. Discard it."]
    special = ["The tide is the storm plus 2.", "A player's wealth is the total cost of the cards in their hand."]
    table = seated(rules_text(turn=turn, special=special))
    assert [(term.name, term.value) for term in state_of(table).view(0).terms] == [("tide", 2)]


@pytest.mark.parametrize(
    "text",
    [
        "Destroy an enemy Ship. Its owner gains 1 coin.",
        "Destroy an enemy Ship. Whenever a Ship dies, its owner gains 1 coin.",
    ],
)
def test_the_owner_of_a_card_that_has_just_gone_is_who_had_it(text):
    assert counters(played(text, more_setup=[f"{BOB} takes 1 Sloop into their harbour."])) == [0, 1]


def test_a_card_of_your_choice_is_yours_to_choose():
    fleet = [f"{BOB} takes 1 Sloop and 1 Brig into their harbour."]
    assert played("Each opponent sacrifices a Ship of your choice.", more_setup=fleet).awaited == 0


def test_after_a_look_at_other_cards_a_verb_must_say_which_it_means():
    (error,) = errors_of(deck_of(rules_text(), "Look at an opponent's hand, and discard a Ship."))
    assert 'say where to find "a Ship"' in error


def test_the_one_card_that_could_be_bought_is_not_taken_for_another():
    turn = [
        "**Buy.** Choose a card in the market whose cost is at most 1. Put it in your hand.",
        "**Rest.** Do nothing.",
    ]
    table = game(turn=turn, more_setup=[f"{ANN} takes 1 Sloop and 1 Brig into the market."])
    assert "whose cost is at most 1" in refusal_of(table, "buy brig")
    table.enter("buy")
    assert cards_in(table, "hand@seat-0") == ["sloop"]


@pytest.mark.parametrize(("script", "health"), [("pass", 20), ("yes; roll 2", 18), ("yes; roll 5", 20)])
def test_a_roll_that_was_declined_is_not_tested(script, health):
    deck = deck_of(rules_text(), "You may roll a die. On a 4 or higher, gain 3 coins. Otherwise, lose 2 health.")
    assert counters(table_of(deck, f"first Ann; play trial; {script}", physical=True), "health")[0] == health


def test_a_card_whose_play_is_cancelled_is_discarded():
    texts = {"Trial": "Gain 3 coins.", "Veto": "When an opponent plays a card, discard this card to cancel that card."}
    table = game("1 Trial", texts=texts, more_setup=[f"{BOB} takes 1 Veto into their harbour."])
    table.enter("play trial")
    assert (counters(table), cards_in(table, "discard@table")) == ([0, 0], ["veto", "trial"])


def test_a_card_that_would_die_can_be_saved():
    texts = {
        "Trial": "Destroy an enemy card.",
        "Cat": "If this card would be destroyed, return it to your hand instead.",
    }
    table = game("1 Trial", texts=texts, more_setup=[f"{BOB} takes 1 Cat into their harbour."])
    table.enter("play trial")
    assert cards_in(table, "hand@seat-1") == ["cat"]


def test_the_first_time_counts_those_before_its_card_was_in_play():
    script = "play sloop; play trial; play sloop"
    assert (
        counters(table_with("The first time you play a Ship each turn, gain 1 coin.", "2 Sloops", script=script))[0]
        == 0
    )


def test_only_the_cards_that_a_ban_names_cannot_be_stolen():
    texts = {"Trial": "Steal every card in an opponent's harbour.", "Hedge": "Opponents cannot steal your Ships."}
    table = game("1 Trial", texts=texts, more_setup=[f"{BOB} takes 1 Hedge and 1 Sloop into their harbour."])
    table.enter("play trial")
    assert cards_in(table, "harbour@seat-1") == ["sloop"]


@pytest.mark.parametrize(
    ("text", "power"),
    [
        ("This card has +2 power. Double its power this turn.", 6),
        ("Choose a Ship in your harbour. This card's power becomes that card's power this turn.", 5),
    ],
)
def test_a_change_rests_on_the_value_that_it_names(text, power):
    turn = f"1. Choose one:\n   - {PLAY}\n   - **Rest.**\n2. Set your coins to the total power of your Trials."
    fleet = [f"{ANN} takes 1 Galleon into their harbour."]
    assert counters(played(text, turn=turn, more_setup=fleet))[0] == power


def test_a_card_is_replaced_from_the_pile_that_fills_its_row():
    setup = ["Shuffle every Ship into the quay.", "Deal 2 Ships to the market."]
    table = played(
        "Discard the first card in the market, and replace it.",
        more_setup=setup,
        components=["The quay is a face-down pile."],
    )
    assert {"sloop", "brig", "galleon"} >= set(cards_in(table, "market@table"))


def test_a_second_trigger_that_says_it_is_no_part_of_the_first():
    text = "Whenever you rest, put 1 damage on this card. At the end of your turn, gain 1 coin for each damage on it."
    assert counters(played(text, "play trial; rest; rest; rest; draw"))[0] == 2


def test_a_step_after_a_trigger_is_warned_of():
    deck = deck_of(rules_text(), "At the end of the round, gain 1 coin. If your hand is empty, lose 1 health.")
    assert any("is done when the card is played" in str(each) for each in game_of(deck).faults(deck) if each.warning)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("At the end of the round, gain 1 coin.", "has taken its card out of play"),
        ("Your Crew cards count as Ships. Your Crew cards count as Buildings.", "one value in each column"),
    ],
)
def test_a_text_that_would_be_lost_is_an_error(text, cause):
    rounds = ["Each player takes a turn.", "Each player discards every card in their harbour."]
    (error,) = errors_of(deck_of(rules_text(rounds=rounds), text))
    assert cause in error


def test_a_word_for_a_set_uses_no_card_twice():
    cards = [f"{ANN} takes 2 Sloops and 2 Towers into their harbour."]
    special = ["A port is a set of a Ship and a Building."]
    assert counters(played("Gain 1 coin for each port in your harbour.", more_setup=cards, special=special)) == [2, 0]


def test_a_card_that_is_stolen_from_play_stays_in_play():
    table = played("Steal an enemy Ship.", more_setup=[f"{BOB} takes 1 Sloop into their harbour."])
    assert cards_in(table, "harbour@seat-0") == ["trial", "sloop"]
    (error,) = errors_of(deck_of(rules_text(), "Steal a Ship from an opponent."))
    assert "say where to find" in error


def test_each_who_has_one_of_the_highest_cards_is_the_player_with_it():
    fleet = ["Each player takes 1 Brig into their harbour."]
    assert counters(played("The player with the strongest card in play gains 1 coin.", more_setup=fleet)) == [1, 1]
