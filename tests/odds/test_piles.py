"""Which cards are drawn from, in each sort of deck."""

from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from referee import UserError, in_language, load_deck, odds_of
from referee.games import game_of, piles_of

RULES = """---
rules: 1
---
# Trial
## Components
- This game is for 2 players.
- The stock is a face-down pile.
- Each player has a hand.
- Each player has a face-down pile called deck.
## Setup
1. Shuffle every card whose type is not Spell into the stock.
2. Deal 3 cards from the stock to each player's deck.
3. Each player shuffles their deck.
"""


def sizes(odds):
    return {pile["name"]: pile["size"] for pile in odds.summary()["piles"]}


@pytest.mark.parametrize("name", ["happy-dueling", "cardfu", "tickle", "standard", "harbour", "snowed-in"])
def test_each_printed_copy_is_in_one_pile(name):
    deck = load_deck(name)
    printed = Counter(each.card.id for each in game_of(deck).designs(deck) for _copy in range(each.count))
    assert Counter(card.id for pile in piles_of(deck) for card in pile.cards for _copy in range(card.copies)) == printed


@pytest.mark.parametrize(
    ("name", "shuffled"),
    [
        ("harbour", [("Supply", 48, None), ("A player's deck", 10, 5)]),
        ("euchre", [("Stock", 24, 5)]),
        ("go-fish", [("Pond", 52, 7)]),
        ("cardfu", [("Draw pile", 96, 5)]),
        ("happy-dueling", [("Wizards", 56, 4), ("Monsters", 48, 1)]),
    ],
)
def test_the_shuffled_piles_and_their_hands(name, shuffled):
    assert [
        (str(pile.name), pile.size, pile.hand) for pile in piles_of(load_deck(name)) if pile.is_shuffled
    ] == shuffled


def test_a_pile_that_luck_makes_is_left_out(fleet):
    Path("rules.md").write_text(RULES)
    odds = odds_of(load_deck("fleet.csv"), "a ship in 2")
    assert sizes(odds) == {"Stock": 8}
    assert 'Not counted: "Other cards".' in odds.notes


def test_rules_that_cannot_be_read_leave_the_printed_cards(fleet):
    Path("rules.md").write_text(RULES + "4. Juggle the moon.\n")
    odds = odds_of(load_deck("fleet.csv"), "a ship in 1")
    assert odds.chance == Fraction(4, 10)
    assert "The rules cannot be run" in odds.notes[0]


def test_each_pile_with_the_cards_has_its_own_answer():
    harbour = load_deck("harbour")
    assert sizes(odds_of(harbour, "a Penny in 5")) == {"A player's deck": 10}
    both = odds_of(harbour, "a Ship in 5")
    assert sizes(both) == {"Supply": 48, "A player's deck": 10}
    with pytest.raises(UserError, match="--from"):
        assert both.chance
    assert "too few cards" in odds_of(harbour, "a Ship in 11").notes[0]


@pytest.mark.parametrize(
    ("pile", "ships", "size"),
    [
        ("the supply", 13, 48),
        ("cost more than 0", 13, 48),
        ("deck", 2, 10),
        ("all", 21, 88),
        ("Ships and Crew", 21, 50),
    ],
)
def test_choosing_the_cards(pile, ships, size):
    assert odds_of(load_deck("harbour"), "a Ship in 1", pile=pile).chance == Fraction(ships, size)


def test_a_list_and_its_opening_hand():
    odds = odds_of(load_deck("tickle", {"hand": 1}), "an instrument in my opening hand from Pranks")
    assert (sizes(odds), odds.chance) == ({"Pranks": 40}, Fraction(12, 40))


def test_cards_that_are_never_drawn():
    odds = odds_of(load_deck("cardfu"), "a power-up in 5")
    assert (odds.chance, odds.notes[0]) == (0, '"power-up" can be found only in "Power-ups".')


def test_jokers_come_by_house_rule(standard):
    assert "--rule jokers=2" in odds_of(standard, "a joker in 1").notes[0]
    assert odds_of(load_deck("standard", {"jokers": 2}), "a joker in 1").chance == Fraction(2, 54)


def test_words_on_backs_make_piles():
    Path("list.csv").write_text("Name,Qty,Back\nRain,1,Event\nSun,2,Event\nRope,3,Item\nAxe,4,Item\n")
    assert sizes(odds_of(load_deck("list.csv"))) == {"Event": 3, "Item": 7}


def test_english_is_understood_in_another_language():
    with in_language("fr"):
        deck = load_deck("happy-dueling")
        assert odds_of(deck, "a card with school fire in 1", pile="wizards").chance == Fraction(1, 7)
        assert odds_of(deck, "a feu in 1", pile="mages").chance == Fraction(1, 7)
