"""`ask`, in a game whose rules have numbers."""

import pytest

from referee import ask, load_deck
from tests.written.games import deck_of, rules_text


@pytest.fixture(scope="module")
def hearts():
    return load_deck("hearts", {"goal": 40})


@pytest.mark.parametrize("question", ["R14", "r 14", "what does rule 14 say?"])
def test_a_number_quotes_its_rule_and_those_under_it(hearts, question):
    answer = ask(hearts, question)
    assert answer.lines[:2] == ("Repeat 13 times:", "1. Starting with the leader, each player takes a turn. (R15)")
    assert answer.lines[-1] == 'That is rule R14, from "Each round".'
    assert answer.rules[0] == "R14"


def test_a_number_past_the_last_says_which_there_are(hearts):
    assert ask(hearts, "R999").lines[0].startswith("This game has no rule R999. Its rules are R1 to R")


def test_a_quoted_rule_has_its_number_and_prose_has_none(hearts):
    assert ask(hearts, "when are hearts broken?").lines[-1].startswith("That is rule R2")
    assert ask(hearts, "the idea").rules[0] == "the-idea"


def test_house_rules_show(hearts):
    assert ask(hearts, "what is the goal?").lines[:2] == (
        "The goal is 40.",
        'That is rule R8, from "Components", as your house rule has it.',
    )
    ending, goal, *_ = ask(hearts, "who wins?").lines
    assert "fewest points win" in ending
    assert goal == "The goal is 40. (R8)"


def test_a_card_may_be_called_as_a_rule_is():
    deck = deck_of(rules_text(), {"R2": "Gain 1 coin."})
    assert ask(deck, "R2").rules[0] == "card:r2"
    assert ask(deck, "rule 2").rules[0] == "R2"
