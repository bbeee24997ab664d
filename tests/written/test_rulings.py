"""What the referee does where the rules do not say."""

import json

import pytest

from referee import UserError
from tests.written.games import cards_in, counters, deck_of, enter, rules_text, table_of
from tests.written.samples import ANN, BOB, game, played, refusal_of, seated, state_of


def on_turn(table, script):
    """Who is awaited after each of some lines."""
    return "".join(table.players[table.awaited][0] for line in script.split(";") if table.enter(line))


def test_cards_start_in_the_box_and_a_trashed_one_goes_back():
    table = seated(rules_text(setup=[f"{ANN} takes 1 Trial and 1 Tower."]), "Trash a card in your hand.")
    assert cards_in(table, "box").count("tower") == 2
    enter(table, "play trial")
    assert cards_in(table, "box").count("tower") == 3


def test_a_counter_stays_in_its_range_and_a_calculation_need_not():
    components = ["Each player has a counter called luck, which can go below 0."]
    table = played("Lose 3 coins. Your luck becomes your coins minus 4.", components=components)
    assert (counters(table), counters(table, "luck")) == ([0, 0], [-4, 0])


def test_the_total_of_nothing_is_0():
    table = played("Your health becomes the total cost of the cards in the market.")
    assert counters(table, "health") == [0, 20]


def test_a_number_and_an_option_are_house_rules():
    rules = rules_text(setup=['If "long game" is on, each player gains as many coins as the hand size.'])
    assert counters(table_of(deck_of(rules))) == [0, 0]
    assert counters(table_of(deck_of(rules, house_rules={"hand-size": 7, "long-game": True}))) == [7, 7]


def test_each_player_starts_with_the_one_on_turn():
    table = game(bob="1 Trial", texts="Each player gains 1 coin.", players=3)
    told = enter(table, "rest; play trial")
    assert told.index("Bob gains") < told.index("Cat gains") < told.index("Ann gains")


def test_with_at_once_all_choose_before_anything_moves():
    rounds = ["Each player at once chooses a card in their hand and gives it to the player on their left."]
    table = game("1 Sloop and 1 Cook", "1 Brig and 1 Mate", rounds=[*rounds, "Each player takes a turn."])
    assert enter(table, "Bob: choose brig") == "Bob has chosen."
    assert "not there" in refusal_of(table, "choose brig")
    enter(table, "choose sloop")
    assert [sorted(cards_in(table, f"hand@seat-{seat}")) for seat in (0, 1)] == [["brig", "cook"], ["mate", "sloop"]]
    assert table.history == ["Bob: choose", "choose"]


def test_cards_passed_at_random_and_at_once_are_those_that_were_held():
    rounds = ["Each player at once gives a random card to the player on their left.", "Each player takes a turn."]
    table = game("2 Sloop cards", "2 Brig cards", rounds=rounds)
    assert [sorted(cards_in(table, f"hand@seat-{seat}")) for seat in (0, 1)] == [["brig", "sloop"]] * 2


def test_a_long_draft_does_not_make_the_state_grow():
    passes = [f"Each player passes their hand to the player on their {side}." for side in ("left", "right")]
    table = game("1 Sloop", "1 Brig", rounds=[*passes, "Each player takes a turn."])
    sizes = []
    for _round in range(3):
        enter(table, "rest; rest")
        sizes.append(len(repr([frame.slots for frame in state_of(table).machine.frames])))
    assert sizes[0] == sizes[-1]


def test_an_action_is_offered_only_if_it_can_be_done():
    turn = """1. Choose one:
   - **Rest.** Only if your hand is empty. Draw a card.
   - **Sell.** Choose a Ship in your hand. Discard it.
   - **Mend.** Pay 2 coins. Gain 1 health.
   - **Wait.** Do nothing."""
    table = game("1 Cook", turn=turn)
    assert table.moves() == ["wait"]
    assert "Only if your hand is empty." in refusal_of(table, "rest")
    assert "Choose a Ship in your hand." in refusal_of(table, "sell cook")
    assert "Pay 2 coins." in refusal_of(table, "mend")


def test_anything_else_is_done_as_far_as_it_can_be():
    text = "Draw 2 cards from the discard. Look at the top 3 cards of the discard. Steal 5 coins from an opponent. "
    table = played(text + "Gain as much health as you stole.", more_setup=[f"{BOB} gains 2 coins."])
    assert (counters(table), counters(table, "health"), cards_in(table, "hand@seat-0")) == ([2, 0], [22, 20], [])


@pytest.mark.parametrize("where", ["on the deck", "on the bottom of the deck"])
def test_cards_that_move_together_keep_their_order(where):
    setup = [f"Put every {name} on the discard." for name in ("Galleon", "Tower")]
    table = played(f"Put the top 4 cards of the discard {where}.", more_setup=setup)
    assert list(filter(None, cards_in(table, "deck@table"))) == ["galleon", "tower", "tower", "tower"]


@pytest.mark.parametrize("text", ["Take a random card from an opponent's hand.", "Take 1 coin from an opponent."])
def test_taking_from_another_player_is_stealing(text):
    special = ["Whenever an opponent steals from you, gain 5 health."]
    table = played(text, bob="1 Sloop", special=special, more_setup=["Each player gains 1 coin."])
    assert counters(table, "health") == [20, 25]


def test_a_cards_triggers_work_only_face_up_in_its_owners_row():
    texts = {"Trial": "Gain 10 coins. At the start of your turn, gain 1 coin.", "Veil": "Turn your harbour face down."}
    table = game("2 Trial cards and 1 Veil", texts=texts)
    enter(table, "play trial; rest")
    assert counters(table) == [11, 0]
    enter(table, "play veil; rest")
    assert counters(table) == [11, 0]


def test_whenever_follows_the_action_for_cards_that_were_there_before_it():
    table = game("2 Trial cards", texts="Your coins become 0. Whenever you play a card, gain 1 coin.")
    enter(table, "play trial")
    assert counters(table) == [0, 0]
    enter(table, "rest; play trial")
    assert counters(table) == [1, 0]


def test_triggers_go_from_the_player_on_turn_with_the_oldest_card_first():
    texts = dict.fromkeys(("Old", "Young", "Other"), "Whenever a player rests, gain 1 coin.")
    table = game("1 Old and 1 Young", "1 Other", texts)
    told = enter(table, "play old; play other; play young; rest")
    assert told.index("Other takes") < told.index("Old takes") < told.index("Young takes")


def test_the_oldest_card_is_first_whichever_row_it_is_in():
    texts = dict.fromkeys(("Old", "Young"), "Whenever a player rests, gain 1 coin.")
    setup = [f"{ANN} takes 1 Old into their dock.", f"{ANN} takes 1 Young into their harbour."]
    parts = {"components": ["Each player has a face-up row called dock."], "special": ["You play to your harbour."]}
    told = enter(game(texts=texts, more_setup=setup, **parts), "rest")
    assert told.index("Old takes") < told.index("Young takes")


def test_a_trigger_that_cancels_comes_first_and_only_one_is_spent():
    texts = {
        "Trial": "Each opponent loses 5 health.",
        "Shield": "When you would lose health, discard this card to cancel it.",
    }
    table = game("1 Trial", texts=texts, more_setup=[f"{BOB} takes 2 Shield cards into their harbour."])
    enter(table, "play trial")
    assert (counters(table, "health"), cards_in(table, "harbour@seat-1")) == ([20, 20], ["shield"])


THEFT = {
    "Trial": "Steal 2 health from an opponent.",
    "Dog": "When an opponent steals from you, you may discard this card from your hand to cancel it.",
}


@pytest.mark.parametrize(("answer", "health"), [("yes", 20), ("choose dog", 20), ("pass", 18), ("rest", 18)])
def test_a_reaction_is_used_or_let_go_by(answer, health):
    table = game("1 Trial", "1 Dog", THEFT)
    enter(table, f"play trial; {answer}")
    assert counters(table, "health")[1] == health


def test_a_reaction_is_offered_on_public_facts():
    open_hand = game("1 Trial", "1 Sloop", THEFT)
    assert "takes 2 health" in enter(open_hand, "play trial")
    hidden = game("1 Trial", texts=THEFT, more_setup=["Shuffle every Ship into the deck.", f"{BOB} draws a card."])
    enter(hidden, "play trial")
    assert (hidden.awaited, hidden.moves()) == (1, ["pass"])


def test_a_number_is_its_value_now_for_the_player_acting():
    price = "Gain coins equal to the cost of the first card in the market."
    printed = "Gain health equal to the printed cost of the first card in the market."
    texts = {"Trial": "Ships cost you 1 less.", "Price": f"{price} {printed}"}
    table = game("1 Trial and 1 Price", "1 Price", texts, more_setup=["Put every Galleon in the market."])
    enter(table, "play trial; play price; play price")
    assert (counters(table), counters(table, "health")) == ([2, 3], [23, 23])


@pytest.mark.parametrize(
    ("card", "first", "second", "cost"),
    [("Galleon", "Cut", "Cut", 1), ("Cook", "Cut", "Cut", 0), ("Sloop", "Cut", "Tax", 3), ("Sloop", "Tax", "Cut", 1)],
)
def test_changes_add_up_oldest_first_and_a_floor_raises_nothing(card, first, second, cost):
    texts = {"Cut": "Cards cost you 2 less, but never less than 1.", "Tax": "Cards cost you 2 more."}
    texts["Price"] = "Gain coins equal to the cost of the first card in the market."
    setup = [
        f"Put every {card} in the market.",
        *(f"{ANN} takes 1 {each} into their harbour." for each in (first, second)),
    ]
    table = game("1 Price", texts=texts, more_setup=setup)
    enter(table, "play price")
    assert counters(table)[0] == cost


@pytest.mark.parametrize(
    ("duration", "total"),
    [
        ("this turn", 1),
        ("until your next turn", 3),
        ("until the end of this round", 3),
        ("for the rest of the game", 6),
    ],
)
def test_a_change_lasts_for_its_time(duration, total):
    special = ["At the end of each turn, add the power of the first card in the market to the storm."]
    parts = {"special": special, "rounds": ["Each player takes a turn."], "players": 3}
    table = played(
        f"Ships have +1 power {duration}.",
        "play trial" + "; rest" * 5,
        more_setup=["Put every Sloop in the market."],
        **parts,
    )
    assert counters(table, "storm")[0] == 6 * 2 + total


def test_a_when_ending_is_checked_after_each_sentence_but_not_in_setup():
    setup = [f"{BOB} gains 10 coins.", f"{BOB} loses 10 coins."]
    table = played("Gain 10 coins. Lose 10 coins.", more_setup=setup, end=["When you have 10 coins, you win."])
    assert (table.summary()["winner"], counters(table)) == ("Ann", [10, 0])


def test_an_at_ending_is_checked_only_at_its_moment():
    end = ["At the end of your turn, if you have 10 coins, you win."]
    assert not played("Gain 10 coins. Lose 10 coins.", end=end).summary()["over"]
    assert played("Gain 10 coins.", end=end).summary()["winner"] == "Ann"


WIN = "When you have 10 coins, you win."
TIE = "If there is a tie, the player with the most health wins."
MOST = ["When the storm is 1, the game ends.", "The player with the most coins wins."]


@pytest.mark.parametrize(
    ("text", "end", "ranks"),
    [
        ("Each opponent gains 10 coins.", [WIN], (3, 1, 1)),
        ("The next player loses 1 health. Each opponent gains 10 coins.", [WIN, TIE], (3, 2, 1)),
        ("The next player gains 5 coins. Gain 10 coins.", [WIN], (1, 2, 2)),
        ("The next player gains 5 coins. Gain 3 coins. Add 1 to the storm.", MOST, (2, 1, 3)),
        ("Gain 1 health. Add 1 to the storm.", [*MOST, TIE], (1, 2, 2)),
        ("Add 1 to the storm.", ["When the storm is 1, everyone wins."], (1, 1, 1)),
        ("Add 1 to the storm.", ["When the storm is 1, everyone loses."], (2, 2, 2)),
        ("Each opponent loses 20 health.", ["When your health is 0, you lose."], (1, 2, 2)),
        ("Each player loses 20 health.", ["When your health is 0, you lose."], (2, 2, 2)),
    ],
)
def test_ranks(text, end, ranks):
    assert state_of(played(text, end=end, players=3)).ranks() == ranks


def test_a_player_who_is_out_takes_no_more_part():
    text = "Lose 20 health. Gain 1 coin."
    table = played(text, end=["When your health is 0, you lose."], players=3)
    assert (on_turn(table, "rest; rest; rest"), counters(table)) == ("CBC", [0, 0, 0])


def test_a_team_wins_together():
    rules = rules_text(setup=[f"{ANN} takes 1 Trial."], end=[WIN]).replace("2 to 4 players", "4 players, in 2 teams")
    table = seated(rules, "Gain 10 coins.", players=4)
    enter(table, "play trial")
    assert (table.summary()["winner"], table.summary()["winners"]) == (None, ["Ann", "Cat"])


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Gain 1 coin.", "BCAB"),
        ("The next player misses a turn.", "CABC"),
        ("Reverse the direction of play.", "CBAC"),
        ("Take another turn after this one.", "ABCA"),
        ("Reverse the direction of play. The next player misses a turn.", "BACB"),
        ("Take another turn after this one. Take another turn after this one. End your turn.", "AABC"),
    ],
)
def test_the_order_of_turns(text, order):
    assert on_turn(game("1 Trial", texts=text, players=3), "play trial; rest; rest; rest") == order


def test_duties_narrow_in_their_order_and_are_cited():
    special = [
        "You must play a Building, if you can.",
        "You must play a Ship, if you can.",
        "You must play a red card, if you can.",
    ]
    table = game("1 Brig and 1 Galleon and 1 Cook", special=special)
    assert table.moves() == ["play Brig", "play Galleon", "draw", "rest"]
    assert special[1] in refusal_of(table, "play cook")


def test_a_ban_can_leave_nothing():
    table = game("1 Tower", special=["You cannot play a Building."])
    assert table.moves() == ["draw", "rest"]
    assert "You cannot play a Building." in refusal_of(table, "play tower")


@pytest.mark.parametrize(
    ("texts", "special"),
    [
        ("While your coins are 0, lose 1 coin.", []),
        ("Gain 1 coin.", ["When you have a coin, while you have a coin, lose 1 health."]),
    ],
)
def test_rules_that_loop_are_named(texts, special):
    end = ["When the storm is 1, everyone wins."]
    assert (special or [texts])[0] in refusal_of(game("1 Trial", texts=texts, special=special, end=end), "play trial")


def test_turns_that_ask_nothing_and_never_end_are_named():
    with pytest.raises(UserError, match="Lose 1 coin"):
        table_of(deck_of(rules_text(turn=["Lose 1 coin."])))


def test_a_simulation_counts_a_win_for_each_who_shares_it(run):
    deck_of(
        rules_text(
            special=["At the start of each turn, add 1 to the storm."], end=["When the storm is 3, everyone wins."]
        )
    )
    ran = run("referee", "simulate", "game", "--games", 5, "--jobs", 1, "--json")
    assert json.loads(ran.out)["wins"] == [5, 5]
