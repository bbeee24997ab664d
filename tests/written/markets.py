"""Quick games in which cards are picked or drawn, with a number of coins on each."""

import csv
from pathlib import Path

from referee import load_deck

COMPONENTS = """---
rules: 1
---

# Stalls

## Components

- This game is for 2 players.
- The deck is a face-down pile.
- The market is a face-up row.
- Each player has a hand, a face-up row called stall, a counter called coins and a counter called purse.
- The head start is {head_start}.

## Setup

1. Shuffle every card into the deck.
2. The first player gains as many coins as the head start.
"""
PICKING = """
## Each round

1. Each player takes a turn.

## Your turn

1. Refill the market to 3 cards from the deck. Your purse becomes 4.
2. **Buy.** Choose a card in the market whose cost is at most your purse. Put it in your stall, and do what it says.
3. Trash every card in the market.
"""
DRAWING = """
## Each round

1. Each player takes a turn.

## Your turn

1. Draw a card.
2. **Play.** Choose a card in your hand. Put it in your stall, and do what it says.
"""
END = """
## The end

- The game ends after 3 rounds.
- The player with the most coins wins.
"""
EVEN = dict.fromkeys(
    ("Apple", "Bean", "Cherry", "Date", "Endive", "Fig"), "Roll 1d6. Gain as many coins as the roll. Gain 3 coins."
)


def stalls(turn=PICKING, head_start=0, costs=None, folder="stalls", **texts):
    """The game, in which every card is the same but for those that are given `texts` or `costs`."""
    Path(folder).mkdir(exist_ok=True)
    Path(folder, "rules.md").write_text(COMPONENTS.format(head_start=head_start) + turn + END, encoding="utf-8")
    rows = [(name, 5, (costs or {}).get(name, 1), text) for name, text in (EVEN | texts).items()]
    with Path(folder, "cards.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("Name", "Qty", "Cost", "Text"), *rows])
    return load_deck(folder)


def gaining(coins):
    return f"Roll 1d6. Gain as many coins as the roll. Gain {coins} coins."
