"""Every example in the phrasebook is read, said back, and run in random games."""

import re

import pytest

from referee.core.display import Narrator
from referee.games import game_of, rules_of
from tests.written.games import deck_of, errors_of, examples, random_states, rules_text

DEFINITIONS = examples("definitions")[0].splitlines()
DEFINED = ("cheap", "vessel", "fits", "rich", "worth", "strength", "tide", "rough", "pair", "fleet", "run")
RICH_SETUP = [
    "Shuffle every card into the deck.",
    "Each player draws 5 cards, gains 4 coins, and puts the top 2 cards of the deck in their harbour.",
    "Deal 3 cards to the market. Deal 2 cards to the discard. The leader becomes the first player.",
]
BUSY_TURN = """
1. Choose one:
   - **Play.** Choose a card in your hand. Put it in your harbour, and do what it says. Draw a card.
   - **Sell.** Choose one or more cards in your hand. Discard them. Draw 3 cards.
   - **Rob.** Choose an opponent. They lose 1 health. Steal 1 coin from them.
   - **Sink.** Choose a card in an opponent's harbour. Put 1 damage on it. Destroy it.
   - **Gamble.** Roll a die. Gain as many coins as the roll.
"""
AS_CARD = {
    "card": "{}",
    "condition": "If {}, gain 1 coin. Otherwise, lose 1 coin.",
    "cards": "Put {} on the discard.",
    "player": "If your hand is not empty, {} may draw a card.",
    "number": "Gain as many coins as {}.",
}


def lines_of(kind):
    return [line for block in examples(kind) for line in block.splitlines()]


def run(rules, text="Gain 1 coin.", players=3):
    """Check a game, and play it for a while. Returns the rules that any event cited."""
    deck = deck_of(rules, text, copies=20)
    assert errors_of(deck) == []
    assert game_of(deck).explain(deck)
    cited = set()
    for state, _move in random_states(deck, players, most=90):
        narrator = Narrator(rules_of(deck).narration, deck, state.setup)
        assert all(narrator.news(state.events))
        cited |= {event.rule for event in state.events}
    return cited


@pytest.mark.parametrize("text", [form.format(line) for kind, form in AS_CARD.items() for line in lines_of(kind)])
def test_a_cards_text(text):
    special = [line for word, line in zip(DEFINED, DEFINITIONS, strict=True) if re.search(rf"\b{word}s?\b", text)]
    assert run(rules_text(setup=RICH_SETUP, special=special), text)


@pytest.mark.parametrize(
    "text",
    [line for line in lines_of("card") if re.match("(When|The first time|At the)(?!.*( this turn|drop to 0))", line)],
)
def test_a_trigger_is_set_off(text):
    rules = rules_text(setup=RICH_SETUP, turn=BUSY_TURN, end=["The game ends after 12 rounds."])
    deck = deck_of(rules, text, copies=8)
    events = (event for seed in range(60) for state, _move in random_states(deck, 3, seed) for event in state.events)
    assert any(event.rule == "Trial" for event in events)


@pytest.mark.parametrize("line", lines_of("component"))
def test_a_component(line):
    assert run(
        rules_text(components=[line], special=["You draw from the deck.", "You play to your harbour."]), players=4
    )


@pytest.mark.parametrize("line", lines_of("setup"))
def test_a_step_of_setup(line):
    assert run(rules_text(setup=[line, "Shuffle every card in the box into the deck."]))


@pytest.mark.parametrize("line", lines_of("rule"))
def test_a_special_rule(line):
    assert run(rules_text(setup=RICH_SETUP, special=[line]))


@pytest.mark.parametrize("line", lines_of("end"))
def test_an_ending(line):
    assert run(rules_text(end=[line, "When you have 1000 coins, the game ends."]))


@pytest.mark.parametrize("steps", examples("turn"))
def test_a_turn(steps):
    assert run(rules_text(setup=RICH_SETUP, turn=steps), "Gain 1 coin." if "what it says" in steps else "")


@pytest.mark.parametrize("steps", examples("round"))
def test_a_round(steps):
    assert run(rules_text(rounds=steps, end=["The game ends after 3 rounds."]))


@pytest.mark.parametrize("text", lines_of("trick"))
def test_a_card_that_waits_for_a_procedure(text):
    usual = rules_text(setup=RICH_SETUP, end=["The game ends after 4 rounds."])
    rules = re.sub("## Your turn.*?(?=## )", "", usual, flags=re.DOTALL) + examples("game")[0]
    assert "Trial" in run(rules, text)
