"""A small written game, in whichever form a test wants it."""

from functools import cache
from pathlib import Path
from zipfile import ZipFile

from referee import ReadOptions, load_deck
from referee.cdl.numbers import numbers_of

RULES = """---
rules: 1
---

# Pond

## Components

- This game is for 2 to 4 players.
- The deck is a face-down pile.
- The discard is a face-up pile.
- Each player has a hand.
- Each player has a face-up row called bank.
- Each player has a counter called coins.
- Each player has a counter called fame.
- The bonus is 3. The goal is 3.
- The option "floods" is off.

## Setup

1. Shuffle every card into the deck.

## Your turn

1. Draw a card.
2. Choose a card in your hand. Pay its cost in coins. Do what it says. Discard it.

## The end

- When your fame is at least the goal, you win.
"""
ROWS = [
    ["Name", "Qty", "Type", "Price", "Text"],
    ["Otter", 3, "Beast", 2, "Gain 1 coin."],
    ["Heron", 2, "Bird", 2, "Draw 2 cards, then gain 1 fame."],
    ["Newt", 3, "Beast", 1, "Gain 1 coin."],
]
CHANGES = {"otter.qty": 12, "otter.text": 2, "heron.cost": 0, "heron.text1": 1}
CHANGED_ROWS = [
    ROWS[0],
    ["Otter", 12, "Beast", 2, "Gain 2 coins."],
    ["Heron", 2, "Bird", 0, "Draw 1 card, then gain 1 fame."],
    ROWS[3],
]

shipped_deck = cache(load_deck)


def game(files, rules=RULES, house_rules=None, **options):
    """Load a folder that has these files, each given as text or as bytes, and some rules."""
    for name, content in {**files, "rules.md": rules}.items():
        path = Path("pond", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_deck("pond", house_rules, ReadOptions(**options))


def values(deck):
    return {number.key: number.value for number in numbers_of(deck)}


def contents(folder):
    """The bytes of each file under a folder, by its name there."""
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def parts(workbook):
    with ZipFile(workbook) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
