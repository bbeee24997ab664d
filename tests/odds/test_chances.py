"""Chances are held to every hand of a small deck, and to the known odds of poker and bridge."""

import csv
from fractions import Fraction
from itertools import combinations
from math import comb
from pathlib import Path

import pytest

from referee import UserError, load_deck, odds_of
from referee.odds.wording import as_percent, as_sentence


class Hand:
    """Some rows of fleet.csv, counted with none of the product's code."""

    def __init__(self, rows):
        def count(column, *values):
            return sum(row[column] in values for row in rows)

        self.ships, self.birds, self.crew = (count("Type", kind) for kind in ("Ship", "Bird", "Crew"))
        self.flying, self.cheap, self.dear = count("Flying", "yes"), count("Mana", "1", "2"), count("Mana", "4")
        self.names = [row["Name"] for row in rows]


@pytest.mark.parametrize(
    ("question", "holds"),
    [
        ("at least two Ships", lambda hand: hand.ships >= 2),
        ("2 SHIPS", lambda hand: hand.ships >= 2),
        ("2 ships or fewer", lambda hand: hand.ships <= 2),
        ("no more than one ship", lambda hand: hand.ships <= 1),
        ("more than 1 ship and fewer than 2 birds", lambda hand: hand.ships > 1 and hand.birds < 2),
        ("1 or 3 ships", lambda hand: hand.ships in (1, 3)),
        ("between 1 and 2 ships", lambda hand: 1 <= hand.ships <= 2),
        ("at least 1 ship and at most 2 ships", lambda hand: 1 <= hand.ships <= 2),
        ("exactly 2 ships and exactly 1 flying card", lambda hand: hand.ships == 2 and hand.flying == 1),
        (
            "2-3 cards that cost 2 or less and a ship or no flying cards",
            lambda hand: (2 <= hand.cheap <= 3 and hand.ships) or not hand.flying,
        ),
        ("(a ship or a bird) and no crew", lambda hand: (hand.ships or hand.birds) and not hand.crew),
        ("a ship, a bird or a wolf", lambda hand: hand.ships or hand.birds or hand.crew),
        ("a ship, a bird and 2 wolves", lambda hand: hand.ships and hand.birds and hand.crew == 2),
        ("3 ships or birds", lambda hand: hand.ships + hand.birds >= 3),
        ("neither ships nor birds", lambda hand: not hand.ships and not hand.birds),
        ("only ships or crew", lambda hand: hand.ships + hand.crew == len(hand.names)),
        ("2 non-ship cards", lambda hand: len(hand.names) - hand.ships >= 2),
        ("a card with mana > 2", lambda hand: hand.dear),
        ("a card costing 4 or 2 birds", lambda hand: hand.dear or hand.birds == 2),
        ("a bird or ship that costs 4", lambda hand: "The Airship" in hand.names),
        ("a ship that is not flying", lambda hand: "Sloop" in hand.names),
        ("a ship but not a sloop", lambda hand: hand.ships and "Sloop" not in hand.names),
        ("draw two", lambda hand: "Draw Two" in hand.names),
        ("what are the odds of drawing an airship", lambda hand: "The Airship" in hand.names),
    ],
)
def test_a_chance_is_the_share_of_all_hands(fleet, question, holds):
    rows = csv.DictReader(Path("fleet.csv").read_text().splitlines())
    cards = [row for row in rows for _copy in range(int(row["Qty"]))]
    (table,) = odds_of(fleet, question).piles
    for drawn in (1, 4, 7, 10):
        hands = list(map(Hand, combinations(cards, drawn)))
        expected = Fraction(sum(bool(holds(hand)) for hand in hands), len(hands))
        assert odds_of(fleet, f"{question} in {drawn} cards").chance == expected
        assert table.by_drawn[drawn] == expected


@pytest.mark.parametrize(
    ("question", "hands"),
    [
        ("all four aces", 48),
        ("exactly 2 aces", 103_776),
        ("5 hearts or 5 spades or 5 clubs or 5 diamonds", 5148),  # Flushes, with the straight ones.
        ("3 kings and two 7s", 24),
        ("the ace of spades, the king of spades, the queen of spades, the jack of spades and the 10 of spades", 1),
        ("2 of hearts", 249_900),
        ("5 red cards", 65_780),
        ("no jacks, queens or kings", 658_008),
        ("4 aces or 5 hearts", 48 + 1287),
    ],
)
def test_poker_hands(standard, question, hands):
    assert odds_of(standard, f"{question} in a five-card hand").chance == Fraction(hands, 2_598_960)


def test_a_yarborough_in_bridge(standard):
    chance = odds_of(standard, "only cards with rank at most 9 in thirteen cards").chance
    assert as_sentence(chance) == "0.055%, or about 1 in 1,828. As a fraction it is 5394/9860459."


def large_deck(deck_file):
    """1,200 cards, in which the sorts "u 1" to "z 1" all overlap."""
    cards = []
    for number in range(60):
        fields = "".join(f'<field name="{name}">{number >> bit & 1}</field>' for bit, name in enumerate("uvwxyz"))
        cards.append(f'<card id="c{number}" count="20"><name>C{number}</name>{fields}</card>')
    return load_deck(deck_file("".join(cards)))


def test_a_large_deck(deck_file):
    ways = sum(comb(600, count) * comb(600, 300 - count) for count in range(160, 301))
    assert odds_of(large_deck(deck_file), "160 cards with u 1 in 300").chance == Fraction(ways, comb(1200, 300))


@pytest.mark.parametrize(
    ("question", "limit"),
    [
        (" and ".join(f"50 cards with {name} 1" for name in "uvwxyz") + " in 500", "2000000 steps"),
        ("a C1 in 1001", "1000 cards"),
        (" or ".join(["a C1"] * 30), "80 words"),
    ],
    ids=["steps", "cards", "words"],
)
def test_the_limits(deck_file, question, limit):
    with pytest.raises(UserError, match=f"limit of {limit}"):
        odds_of(large_deck(deck_file), question)


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (Fraction(0), "0%"),
        (Fraction(1), "100%"),
        (Fraction(1, 3), "33.3%"),
        (Fraction(1, 54_145), "0.0018%"),
        (Fraction(9996, 10_000), "99.960%"),
        (Fraction(1, 10**400), "<0.0001%"),
        (1 - Fraction(1, 10**400), ">99.9999%"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_only_what_is_sure_is_0_or_100_per_cent(chance, shown):
    assert as_percent(chance) == shown


def test_one_in_so_many():
    assert as_sentence(Fraction(1, 13)) == "7.7%, or 1 in 13."
    assert as_sentence(Fraction(12, 13)) == "92.3%. The chance that it fails is 1 in 13. As a fraction it is 12/13."
    assert as_sentence(Fraction(1, 10**400)) == "<0.0001%, or less than 1 in 10^399."
