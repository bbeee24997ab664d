"""What a designer could mean in two ways is refused, and so is what could never take effect."""

from pathlib import Path

import pytest

from referee import UserError, load_deck
from tests.written.games import PLAY, cards_in, counters, deck_of, enter, errors_of, rules_text, table_of
from tests.written.samples import state_of
from tests.written.test_reading import error, meaning

TWO_ROWS = {"components": ["Each player has a face-up row called quay."], "special": ["You play to your harbour."]}
OWN_DECKS = {
    "components": ["Each player has a face-up pile called crypt."],
    "special": ["You discard to your crypt."],
}


def playing(text, *in_play, **parts):
    """A table at which Ann holds two of a card, and each player has some others in their harbour."""
    setup = [
        "Each player takes 2 Trial cards.",
        *(f"Each player takes a {name} into their harbour." for name in in_play),
    ]
    setup += ["Shuffle every card in the box into the deck.", "Make the player in seat 1 the first player."]
    deck = deck_of(rules_text(setup=setup, **parts), text)
    assert errors_of(deck) == []
    return table_of(deck, players=3)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Draw a card. If there is a Ship in the market, discard it.", '"the former" or "the latter"'),
        ("Choose a Ship in your harbour. If you have played another Crew this turn, trash it.", "an earlier thing"),
        ("Choose a Ship in your harbour. It has +1 power.", "say for how long"),
        ("Choose a Ship in your harbour. When it dies, draw a card.", "say for how long"),
        ("Choose an opponent. They lose 1 health. Each other player draws a card.", "other than whom"),
        ("The player with the most coins loses 1 coin. Everyone else draws a card.", "other than whom"),
        ("You must rest, if you can.", "say how often"),
        ("Each opponent discards a card. Gain 1 coin for each card discarded.", "Say it of each in turn"),
        ("This card counts as any colour. Gain 1 coin for each different colour in your harbour.", "has one value"),
    ],
)
def test_a_sentence_that_could_mean_two_things_is_refused(text, told):
    assert told in error(text)


@pytest.mark.parametrize(("which", "meant"), [("former", "the chosen card"), ("latter", "Ship cards in the market")])
def test_the_former_and_the_latter_are_the_last_two_cards(which, meant):
    said = meaning(f"Choose a card in your hand. If there is a Ship in the market, trash the {which}.")[-1]
    assert meant in said.partition("trash")[2]


def test_the_remaining_players_are_those_not_named_before_though_the_lead_has_changed():
    table = playing("Gain 1 coin. The player with the most coins loses 1 coin. Each remaining player gains 5 coins.")
    enter(table, "play trial")
    assert counters(table) == [0, 5, 5]


@pytest.mark.parametrize(("damage", "coins"), [(1, 0), (3, 1)])
def test_if_it_dies_is_about_the_card_before(damage, coins):
    special = ["When a Ship in play has at least 3 damage, destroy it."]
    table = playing(
        f"Deal {damage} damage to a Ship in your harbour. If it dies, gain 1 coin.", "Sloop", special=special
    )
    enter(table, "play trial")
    assert counters(table)[0] == coins


@pytest.mark.parametrize("text", ["This card also counts as a Ship.", "This card counts as a Ship."])
def test_a_card_that_counts_as_a_type_keeps_its_own_and_is_both_in_the_hand_too(text):
    table = playing(f"{text} Gain 1 coin for each Ship in your hand. Gain 10 coins for each Crew in your harbour.")
    enter(table, "play trial")
    assert counters(table)[0] == 11


def test_a_card_of_any_colour_matches_another_cards():
    condition = "this card has the same colour as a Brig in your harbour"
    table = playing(f"This card counts as any colour. If {condition}, gain 1 coin.", "Brig")
    enter(table, "play trial")
    assert counters(table)[0] == 1


def test_a_stolen_card_goes_to_the_row_of_the_same_name():
    said = meaning("Steal a Ship in an opponent's quay.", **TWO_ROWS)
    assert said[0].endswith("to your quay")
    assert "say where it goes" in error("Gain control of an enemy Ship.", **TWO_ROWS)


def test_a_card_works_only_in_the_row_that_a_rule_names():
    special = [*TWO_ROWS["special"], "Crew cards work only in your quay."]
    turn = "1. Choose one:\n" + "".join(
        f"   - **{row.title()}.** Choose a card in your hand. Put it in your {row}.\n" for row in ("harbour", "quay")
    )
    table = playing("At the end of your turn, gain 1 coin.", **{**TWO_ROWS, "special": special}, turn=turn)
    enter(table, "harbour trial; quay trial")
    assert counters(table) == [0, 1, 0]


def test_nobody_escapes_a_penalty_by_giving_what_they_do_not_have():
    table = playing("The next player may give you 3 coins. If they do not, gain 7 coins.")
    enter(table, "play trial")
    assert counters(table) == [7, 0, 0]


def test_each_copy_that_is_owned_scores_wherever_it_lies():
    text = "At the end of the game, if you own this card, gain 3 coins."
    turn = ["**Stow.** Choose a card in your hand. Shuffle it into your hold. Gain 1 health."]
    table = playing(text, turn=turn, end=["When you have 21 health, the game ends."])
    enter(table, "stow trial")
    assert (counters(table), len(cards_in(table, "hold@seat-0"))) == ([6, 6, 6], 1)


@pytest.mark.parametrize(("rounding", "left"), [("up", 18), ("down", 19)])
def test_a_loss_can_be_halved(rounding, left):
    table = playing(f"Lose 3 health. When you would lose health, lose half as much instead, rounded {rounding}.")
    enter(table, "play trial")
    assert counters(table, "health")[0] == left


def test_where_players_have_decks_of_their_own_a_card_must_say_which_cards_count():
    assert "if you own this card" in error("At the end of the game, gain 3 coins. Discard a card.", **OWN_DECKS)
    assert '"owned"' in error("The player with the most Ships draws a card.", **OWN_DECKS)


@pytest.mark.parametrize(
    ("play", "is_refused"),
    [
        ("If it is a Crew, discard it. Otherwise, put it in your harbour.", True),
        ("If it is not a Crew, put it in your harbour.", True),
        ("If it is a Ship or a Building, put it in your harbour.", True),
        ("If it is a Ship, discard it. Otherwise, put it in your harbour.", False),
        ("If it is a Ship or you have a coin, put it in your harbour.", False),
    ],
)
def test_a_lasting_text_is_refused_on_a_card_that_an_if_keeps_out_of_play(play, is_refused):
    rules = rules_text(turn=[f"**Play.** Choose a card in your hand. {play}"])
    errors = errors_of(deck_of(rules, "At the start of your turn, gain 1 coin."))
    assert ["no rule puts that card in one" in each for each in errors] == ([True] if is_refused else [])


@pytest.mark.parametrize(
    ("clearing", "text", "told"),
    [
        ("Discard your harbour.", "At the start of your turn, gain 1 coin.", "For just once"),
        ("Discard every Crew in your harbour.", "At the end of the game, gain 1 coin.", "For just once"),
        ('Do "Rest".', "When you rest, gain 1 coin.", 'Start with "Before"'),
        ("Discard every Ship in your harbour.", "At the start of your turn, gain 1 coin.", ""),
        ('Do "Rest".', "Before you rest, gain 1 coin.", ""),
    ],
)
def test_a_trigger_is_refused_if_its_card_has_always_left_play_by_then(clearing, text, told):
    turn = ["**Play.** Choose a card in your hand. Put it in your harbour.", clearing]
    errors = errors_of(deck_of(rules_text(turn=turn, more="## Rest\n\n1. Discard your harbour.\n"), text))
    assert [told in each for each in errors] == ([True] if told else [])


def test_a_counter_that_starts_above_a_limit_reaches_it_from_above():
    table = playing("The boss loses 15 health.", end=["When the boss's health reaches 0, everyone wins."])
    assert [enter(table, "play trial") and table.summary()["over"] for _turn in range(2)] == [False, True]


def test_a_card_cannot_be_played_unless_its_cost_and_the_price_in_its_text_can_both_be_paid():
    turn = "1. Gain 2 coins.\n2. Choose one:\n   - **Rest.** Do nothing.\n   - **Play.** Choose a card in your hand. "
    table = playing("Pay 2 coins. Gain 5 health.", turn=f"{turn}Pay its cost in coins. Do what it says.")
    with pytest.raises(UserError, match="Pay 2 coins"):
        enter(table, "play trial")
    enter(table, "rest; rest; rest; play trial")
    assert (counters(table)[0], counters(table, "health")[0]) == (1, 25)


def test_a_sentence_about_a_roll_is_skipped_if_the_roll_was():
    table = playing("If you are stuck, roll a die. If the roll is less than 7, gain 1 coin. Otherwise, gain 2 coins.")
    enter(table, "play trial")
    assert counters(table)[0] == 0


def test_an_empty_deck_is_refilled_though_the_discard_was_empty_when_it_ran_out():
    special = ["When the deck is empty, shuffle the discard into the deck."]
    table = playing("Trash every card in the deck. Discard your hand.", special=special)
    enter(table, "play trial")
    assert (len(cards_in(table, "deck@table")), cards_in(table, "discard@table")) == (1, [])


def test_a_reroll_that_is_declined_is_not_used_up():
    turn = ["**Play.** Choose a card in your hand. Put it in your harbour.", "Repeat 3 times: roll a die."]
    table = playing("Once per turn, you may reroll a die.", turn=turn)
    enter(table, "play trial; pass; yes")
    assert cards_in(table, "harbour@seat-1") == []
    enter(table, "Bob: play trial")
    assert cards_in(table, "harbour@seat-1") == ["trial"]


def test_a_change_for_a_procedure_ends_with_it():
    turn = ["**Play.** Choose a card in your hand. Put it in your harbour, and do what it says.", *['Do "Count".'] * 2]
    more = "## Count\n\n1. Gain coins equal to the total power of the cards in your harbour.\n"
    table = playing("This card gets +10 power until the end of the count.", turn=turn, more=more)
    enter(table, "play trial")
    assert counters(table)[0] == 12


def test_a_rule_that_plays_a_card_must_say_whether_that_is_the_action():
    turn = f"1. Choose one:\n   - {PLAY}\n   - **Dig.** Draw a card. You may "
    assert "take the Play action with it" in error(turn=f"{turn}play it.")
    assert errors_of(deck_of(rules_text(turn=f"{turn}take the Play action with it."))) == []


def test_a_trigger_for_a_place_in_which_its_card_never_lies_is_refused():
    turn = ["**Play.** Choose a card in your hand. Put it in the market."]
    assert "leaves the market" in error("When this card dies, gain 1 coin.", turn=turn)
    assert "no counter" in error("When this card loses a coin, gain 1 coin.")


def test_a_column_of_short_flavours_is_one_that_rules_can_name():
    deck_of(rules_text().replace("Colour", "Flavour").replace("colour", "flavour"), "Discard a red card.")
    cards = Path("game/cards.csv")
    cards.write_text(cards.read_text(encoding="utf-8").replace("Colour", "Flavour"), encoding="utf-8")
    assert errors_of(load_deck("game")) == []


def test_that_much_is_what_would_have_been_lost_and_no_count_of_the_cards_paid():
    reaction = "When you would lose health, you may discard this card from your hand."
    table = playing(f"Lose 4 health. {reaction} If you do, the next player loses that much health instead.")
    enter(table, "play trial; choose trial")
    assert counters(table, "health") == [20, 16, 20]


def test_nothing_can_be_cancelled_at_a_later_time():
    assert "nothing to cancel" in error("When this card would be discarded, at the end of the round, cancel it.")


@pytest.mark.parametrize(("ban", "coins"), [("You cannot become stuck.", 0), ("", 1)])
def test_a_ban_on_becoming_something_holds(ban, coins):
    table = playing(f"You become stuck. You become stuck. {ban} Whenever you become stuck, gain 1 coin.")
    enter(table, "play trial")
    assert counters(table)[0] == coins


def test_a_card_that_could_never_take_effect_can_be_played_by_hand():
    rules = rules_text(turn=["**Play.** Choose a card in your hand. Do what it says. Discard it."])
    assert errors_of(deck_of(rules, "At the start of your turn, draw a card.", house_rules={"by-hand": True})) == []


def test_a_cap_on_doubling_is_one_on_the_result():
    table = playing("Gain 6 coins. Double your coins, up to a maximum of 10.")
    enter(table, "play trial")
    assert counters(table)[0] == 10


def test_a_procedure_is_given_the_card_and_not_the_roll_that_came_after_it():
    turn = ['**Play.** Choose a card in your hand. Roll a die. If the roll is at least its cost, do "Land" with it.']
    assert errors_of(deck_of(rules_text(turn=turn, more="## Land\n\n1. Put it in your harbour.\n"))) == []


def test_a_card_that_is_given_from_play_stays_in_play():
    assert "to the harbour of the chosen player" in meaning("Give a Ship in your harbour to an opponent.")[0]
    assert "say where it goes" in error("Give this card to an opponent.")


def test_what_is_added_to_every_roll_counts_for_its_owner_alone():
    turn = [
        "**Play.** Choose a card in your hand. Put it in your harbour.",
        "Each player rolls a die, then gains as many coins as the roll.",
    ]
    table = playing("Add 10 to your rolls.", turn=turn)
    enter(table, "play trial")
    assert [coins > 10 for coins in counters(table)] == [True, False, False]


def test_a_price_that_says_what_if_it_cannot_be_paid_bars_no_card():
    table = playing("Pay 1 coin. If you cannot, lose 4 health.")
    enter(table, "play trial")
    assert counters(table, "health")[0] == 16


def test_all_that_tie_are_the_highest_and_each_of_their_owners_acts():
    text = "The owner of the Ship in play with the highest power gains 1 coin."
    table = playing(f"{text} If this card is the Crew in play with the lowest power, gain 10 coins.", "Sloop", "Cook")
    enter(table, "play trial")
    assert counters(table) == [11, 1, 1]


def test_one_card_cannot_be_chosen_as_two():
    table = playing("Trash a Ship in your harbour and a red card in your harbour.", "Sloop")
    enter(table, "play trial")
    assert cards_in(table, "harbour@seat-0") == []


def test_a_card_that_cannot_be_chosen_must_say_by_whom():
    assert "say by whom" in error("This card cannot be chosen.")
    assert meaning("This card cannot be chosen by anyone.") != meaning("This card cannot be chosen by opponents.")


def test_its_owner_is_that_of_the_card_which_the_same_sentence_chooses():
    table = playing("Destroy the Ship in the next player's harbour unless its owner pays you 1 health.", "Sloop")
    enter(table, "play trial; Bob: yes")
    assert (counters(table, "health"), cards_in(table, "harbour@seat-1")) == ([21, 19, 20], ["sloop"])


def test_setup_cannot_gather_up_what_it_has_laid_out():
    setup = ["Each player takes 2 Ships.", "Shuffle every card into the deck."]
    assert "every card in the box" in error(setup=setup)


def test_an_option_knows_nothing_that_another_did():
    turn = """
1. Choose one:
   - **Hire.** Take a card from the market. Refill the market to 2 cards from the deck.
   - **Swap.** Put the first card in the market on the bottom of the deck, and replace it.
"""
    setup = ["Shuffle every card into the deck.", "Refill the market to 2 cards from the deck."]
    table = table_of(deck_of(rules_text(setup=setup, turn=turn)), "swap")
    assert len(cards_in(table, "market@table")) == 2
    assert "nothing before" in error("Choose one: draw a card; or discard the drawn card.")


def test_them_is_never_one_card():
    assert "nothing before" in error("Reveal the top card of the deck. Draw them.")
    text = "When you would draw cards, you may discard this card to make the next player draw them instead."
    assert "that many cards" in error(text)


def test_to_draw_until_a_card_comes_goes_on_through_a_reshuffle():
    table = playing(
        "Discard every Ship in the deck. Draw cards until you draw a Ship.",
        special=["When you must draw and the deck is empty, shuffle the discard into the deck."],
    )
    enter(table, "play trial")
    assert sum(card in ("sloop", "brig", "galleon") for card in cards_in(table, "hand@seat-0")) == 1


def test_to_draw_until_a_card_comes_stops_when_there_are_none():
    table = playing("Discard every Ship in the deck. Draw cards until you draw a Ship.")
    enter(table, "play trial")
    assert cards_in(table, "deck@table") == []


def resting_seats(table, turns):
    """Who may rest in each of the coming turns, in which they draw."""
    may_rest = []
    for _turn in range(turns):
        may_rest.append(any(getattr(move, "option", "") == "rest" for move in state_of(table).legal_moves()))
        table.enter("draw")
    return may_rest


@pytest.mark.parametrize(
    ("text", "line", "may_rest"),
    [
        ("An opponent cannot rest until your next turn.", "play trial cat", "yny yyy"),
        ("A player cannot rest until your next turn.", "play trial", "nny yyy"),
        ("An opponent cannot rest on their next turn.", "play trial cat", "yny yyy"),
        ("An opponent cannot rest until their next turn.", "play trial cat", "yyy yyy"),
        ("An opponent cannot rest until the end of their next turn.", "play trial cat", "yny yyy"),
        ("Players cannot rest during the next turn.", "play trial", "nyy yyy"),
        ("You cannot rest on your next turn.", "play trial", "yyn yyy"),
        ("The next player cannot rest until your next turn. Reverse the direction of play.", "play trial", "yny yyy"),
    ],
)
def test_a_ban_for_a_time_binds_whom_and_when_it_says(text, line, may_rest):
    table = playing(text)
    enter(table, line)
    assert resting_seats(table, 6) == [each == "y" for each in may_rest.replace(" ", "")]


def test_a_change_of_order_in_a_game_of_rounds_is_named():
    told = error("Reverse the direction of play.", end=["The game ends after 9 rounds."])
    assert 'card "Trial"' in told
    assert "speak of no rounds" in told


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            "Destroy every Ship in play. Each player loses 1 health for each of their Ships destroyed.",
            "before they leave",
        ),
        ("Discard your Ships in the market.", "a place of theirs"),
        ("Double the power of every Ship in your harbour.", "say for how long"),
    ],
)
def test_no_owner_and_no_time_is_dropped(text, told):
    assert told in error(text)


def test_your_ships_in_play_are_only_yours():
    table = playing("Discard your Ships in play.", "Sloop")
    enter(table, "play trial")
    assert [len(cards_in(table, f"harbour@seat-{seat}")) for seat in range(3)] == [1, 1, 1]


@pytest.mark.parametrize(
    "text",
    [
        "Each player discards a Ship in their harbour. If they do, you gain 1 coin.",
        "Discard every Ship in play. Gain 1 coin for each card discarded.",
    ],
)
def test_a_move_that_is_cancelled_was_not_done(text):
    table = playing(text, "Sloop", special=["The first player's Ships cannot be discarded."])
    enter(table, "play trial")
    assert counters(table) == [2, 0, 0]


def test_each_player_is_measured_by_their_own_place():
    text = "If you have the {} cards in your harbour, gain {} coins."
    table = playing(f"{text.format('fewest', 10)} {text.format('most', 2)}")
    enter(table, "play trial")
    assert counters(table) == [2, 0, 0]
    assert "all would tie" in error("The player with the most cards in your hand gains 1 coin.")


@pytest.mark.parametrize(
    ("cue", "coins"),
    [
        ("an opponent steals this card from you", [2, 0, 0]),
        ("this card is stolen", [2, 0, 0]),
        ("you steal this card", [0, 2, 0]),
    ],
)
def test_a_stolen_card_speaks_to_the_player_whom_it_names(cue, coins):
    turn = f"1. Choose one:\n   - {PLAY}\n   - **Rob.** Steal an enemy Crew."
    table = playing(f"When {cue}, gain 2 coins.", turn=turn)
    enter(table, "play trial; rob")
    assert counters(table) == coins


@pytest.mark.parametrize(
    "text",
    [
        "Put 2 damage on this card. Discard it. Gain 1 coin for each damage on it.",
        "Put 2 damage on this card. Discard it. When this card dies, gain 1 coin for each damage on it.",
    ],
)
def test_a_card_that_has_just_left_play_is_read_with_the_counters_that_it_had(text):
    table = playing(text)
    enter(table, "play trial")
    assert counters(table) == [2, 0, 0]


def test_a_component_with_no_kind_is_offered_some():
    (told,) = errors_of(deck_of(rules_text(components=["Each player has a garden."]), "Draw a card."))
    assert "Each player has a face-up row called garden." in str(told)


@pytest.mark.parametrize(
    "text",
    [
        "Opponents cannot play Ships until your next turn.",
        "Play another card and do what it says.",
        "When you play a Ship, gain 1 coin.",
    ],
)
def test_a_card_cannot_speak_of_playing_where_no_rule_says_what_that_is(text):
    step = "Choose a card in your hand. Put it in your harbour, and do what it says."
    (told,) = errors_of(deck_of(rules_text(turn=[step]), text))
    assert "never say what it is to play a card" in str(told)
    assert errors_of(deck_of(rules_text(turn=[f"**Play.** {step}"]), text)) == []


def test_a_card_cannot_play_another_into_a_row_where_the_action_might_discard_it():
    turn = [
        "**Play.** Choose a card in your hand. If it is a Ship, put it in your harbour, otherwise discard it. "
        "Do what it says."
    ]
    (told,) = errors_of(deck_of(rules_text(turn=turn), "Play another card and do what it says."))
    assert '"take the Play action"' in str(told)
    assert errors_of(deck_of(rules_text(turn=turn), "Take the Play action.")) == []


@pytest.mark.parametrize(
    ("rule", "advice", "followed"),
    [
        (
            "At the end of every third round, each player loses 1 coin.",
            "divided by 3 is 0",
            "At the end of each round, if the remainder of the round number divided by 3 is 0, "
            "each player loses 1 coin.",
        ),
        ("To play a card, pay its cost in coins.", "Put the price in the action", None),
    ],
)
def test_a_rule_that_needs_another_way_is_told_it(rule, advice, followed):
    (told,) = errors_of(deck_of(rules_text(special=[rule]), "Draw a card."))
    assert advice in str(told)
    assert errors_of(deck_of(rules_text(special=[followed] if followed else []), "Draw a card.")) == []


def test_a_card_that_is_discarded_from_anothers_row_is_told_as_that():
    table = playing("Choose a Ship in an opponent's harbour. Discard it.", "Sloop")
    assert "from Bob's harbour." in " ".join(table.enter("play trial Bob sloop").lines)
