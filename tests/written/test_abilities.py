"""Abilities that are used at will, extra actions, and duties that a card puts on itself."""

import pytest

from tests.written.games import cards_in, counters, deck_of, enter, errors_of, rules_text
from tests.written.samples import ANN, BOB, game, played, refusal_of

ONCE = "Once per turn, you may discard a card to gain 2 coins."


def in_play(text, held="2 Cooks", copies=1, **options):
    """A table at which Ann has some of a card in her harbour."""
    return game(held, texts=text, more_setup=[f"{ANN} takes {copies} Trial into their harbour."], **options)


def test_an_ability_takes_no_action_and_is_spent_for_the_turn():
    table = in_play(ONCE)
    enter(table, "use trial; choose cook")
    assert "use Trial" not in table.moves()
    enter(table, "rest; rest; use trial")
    assert (counters(table), cards_in(table, "hand@seat-0")) == ([4, 0], [])


def test_an_ability_is_offered_again_after_the_last_action():
    table = played(ONCE, more_setup=[f"{ANN} takes 1 Cook."])
    assert sorted(table.moves()) == ["done", "use Trial"]


def test_each_copy_has_its_own_use():
    table = in_play("Once per game, you may gain 1 coin.", copies=2)
    enter(table, "use trial; use trial; rest; rest")
    assert (counters(table), "use Trial" in table.moves()) == ([2, 0], False)


@pytest.mark.parametrize(
    ("text", "uses"),
    [
        (ONCE, 1),
        ("Discard a card: gain 2 coins.", 2),
        ("Turn this card sideways: gain 2 coins.", 1),
        ("Any number of times per turn, you may pay 7 health to gain 2 coins.", 2),
        ("Pay 1 coin: gain 2 coins.", 0),
    ],
)
def test_an_ability_can_be_used_only_while_it_can_be_paid_for(text, uses):
    table = in_play(text)
    while line := next((each for each in table.moves() if each.startswith(("use", "choose"))), None):
        table.enter(line)
    assert counters(table)[0] == 2 * uses


def test_an_ability_must_say_how_often():
    (error,) = errors_of(deck_of(rules_text(), "On your turn, you may gain 1 coin."))
    assert "say how often" in error


def test_an_extra_action_is_one_more_choice_in_that_turn():
    table = played("Take an extra action.", "play trial; draw; draw")
    assert [len(cards_in(table, f"hand@seat-{seat}")) for seat in (0, 1)] == [1, 1]


@pytest.mark.parametrize(
    ("text", "refused"),
    [
        ("If you have the Cook or the Mate in your hand, you must play this card.", "play cook"),
        ("You cannot play this card if you have a Cook in your hand.", "play trial"),
        ("This card cannot be played while you have a Cook in your hand.", "play trial"),
    ],
)
def test_a_duty_about_this_card_works_from_the_hand(text, refused):
    assert text in refusal_of(game("1 Trial and 1 Cook", texts=text), refused)
    assert len([line for line in game("1 Trial and 1 Sloop", texts=text).moves() if line.startswith("play")]) == 2


def test_a_duty_to_attack_a_card_narrows_the_defender():
    turn = ["**Attack.** Choose a card in your harbour. If you have no coins, choose an enemy card and discard it."]
    fleet = [f"{ANN} takes 1 Sloop into their harbour.", f"{BOB} takes 1 Brig and 1 Trial into their harbour."]
    table = game(texts="Opponents must attack this card, if they can.", turn=turn, more_setup=fleet)
    table.enter("attack sloop")
    assert cards_in(table, "harbour@seat-1") == ["brig"]


def test_a_trigger_can_wait_for_either_of_two_verbs():
    texts = {"Trial": "If you play or discard this card, lose 2 health.", "Purge": "Discard your hand."}
    table = game("2 Trials and 1 Purge", texts=texts)
    enter(table, "play trial; rest; play purge")
    assert counters(table, "health") == [16, 20]


def test_a_card_from_each_hand_is_one_from_each():
    hands = ["Shuffle every card in the box into the deck.", "Each player draws 2 cards."]
    table = played("Take a random card from each opponent's hand.", players=3, more_setup=hands)
    assert [len(cards_in(table, f"hand@seat-{seat}")) for seat in range(3)] == [4, 1, 1]


@pytest.mark.parametrize(("lead", "health"), [(ANN, [20, 19]), (BOB, [19, 20]), ("Each player", [20, 20])])
def test_the_lower_of_two_is_nobody_in_a_tie(lead, health):
    text = "Choose an opponent. Whichever of you has fewer coins loses 1 health."
    assert counters(played(text, more_setup=[f"{lead} gains 1 coin."]), "health") == health


def test_a_free_action_keeps_its_limit_on_the_cost():
    hire = "**Hire.** Choose a card in your hand. Pay its cost in coins. Put it in your harbour, and do what it says."
    turn = [hire, "**Rest.** Do nothing."]
    text = "You may hire a Ship with cost 1 or less for free."
    table = game("1 Trial, 1 Sloop and 1 Brig", texts=text, turn=turn, more_setup=[f"{ANN} gains 1 coin."])
    table.enter("hire trial")
    assert sorted(table.moves()) == ["hire Sloop", "pass"]


def test_the_list_under_a_refused_sentence_is_still_read():
    turn = "1. Blorp two of these:\n   - **Play.** Choose a card in your hand. Do what it says.\n   - **Rest.** Zzz."
    assert len(errors_of(deck_of(rules_text(turn=turn), "You may play another card."))) == 2
