"""The games that the property tests play: all of the library's, and three that use the rest of the language.

LONG=20 in the environment plays twenty times as many matches.
"""

import csv
import os
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from referee import Table, UserError, load_deck
from referee.core.decisions import Menu, MoveLine
from referee.files import library_games
from referee.games import rules_of
from tests.written.games import NAMES, deck_of, enter, rules_text, table_of

SEEDS = range(int(os.environ.get("LONG", "1")))
_SHORT = {"goal": 3}  # House rules that end a match soon, in a game that has them.

GUARD = "When an opponent steals from you, you may discard this card from your hand to cancel it."
PEEK = "Look at the top 3 cards of your deck. Put one of them in your hand and the rest on the bottom of your deck."
MARKET = """
## Components

- This game is for 2 to 4 players.
- The supply is a face-down pile.
- The market is a face-up row.
- Each player has a hand, a face-down pile called deck, a face-up pile called discard, and a face-up row called yard.
- Each player has a counter called coins, and a counter called renown.
- The target is 14.

## Setup

1. Each player takes 3 Copper cards, 1 Raft card, 1 Watchman card, 1 Pilot card and 1 Raider card into their deck.
2. Shuffle every card whose cost is more than 0 into the supply.
3. Each player shuffles their deck and draws 4 cards.
4. Refill the market to 4 cards from the supply.

## Your turn

1. Choose any number of times:
   - **Play.** Choose a card in your hand. Put it in your yard, and do what it says.
   - **Buy.** Choose a card in the market whose cost is at most your coins. Pay its cost in coins. Put it on your
     discard. Refill the market to 4 cards from the supply.
2. Discard every card in your hand. Discard every card in your yard whose type is not Building.
3. Your coins become 0. Draw 4 cards.

## Special rules

- You draw from your deck, and discard to your discard.
- When you must draw and your deck is empty, shuffle your discard into your deck.

## The end

- When your renown is at least the target, you win.
"""
MARKET_CARDS = [
    ("Copper", 12, "Coin", 0, "Gain 2 coins."),
    ("Raft", 4, "Ship", 0, "Gain 1 renown."),
    ("Watchman", 4, "Crew", 0, GUARD),
    ("Pilot", 4, "Crew", 0, PEEK),
    ("Raider", 4, "Crew", 0, "Take a random card from an opponent's hand and put it in your hand."),
    ("Scout", 3, "Crew", 1, "Draw 2 cards, then discard a card."),
    ("Fence", 3, "Crew", 1, "Choose one: gain 3 coins; or trash a card in your hand."),
    ("Dicer", 3, "Crew", 1, "Roll 2d6. If the roll is at least 8, gain 4 renown. Otherwise, gain 1 coin."),
    ("Bailiff", 3, "Crew", 2, "Gain 2 coins. Each opponent discards a card."),
    ("Corsair", 3, "Ship", 2, "Steal 3 renown from an opponent. Gain as many coins as you stole."),
    ("Cutter", 2, "Ship", 3, "Gain 2 renown. Take another turn after this one."),
    ("Beacon", 2, "Building", 2, "At the start of your turn, gain 1 coin."),
    ("Slipway", 2, "Building", 2, "Whenever you buy a Ship, gain 2 renown."),
    ("Toll House", 2, "Building", 2, "Cards cost you 1 less, but never less than 1."),
    ("Mint", 3, "Building", 1, "Once per turn, you may discard a Coin to gain 1 renown."),
    ("Fort", 2, "Building", 1, "You cannot be chosen by opponents. Opponents cannot make you discard cards."),
    ("Agent", 3, "Crew", 1, "You may buy a card for 1 less. You may play another Crew."),
    ("Fiddler", 1, "Crew", 1, "By hand: hum a tune."),
]  # fmt: skip

SPIES = """
## Components

- This game is for 2 to 3 players.
- The deck is a face-down pile.
- The discard is a face-up pile.
- The street is a face-up row.
- Each player has a hand, a face-down pile called safe, and a counter called points.
- Each player has a face-down row called plots that they may look at.

## Setup

1. Shuffle every card into the deck. Deal 4 cards to each player. Deal 2 cards to the street.

## Each round

1. Each player draws 2 cards.
2. Each player at once chooses one:
   - **Plot.** Choose a card in your hand. Put it in your plots.
   - **Sell.** Choose a card in your hand. Discard it. Gain points equal to its cost.
   - **Wait.** Do nothing.
3. Each player takes a turn.
4. Each player at once chooses a card in their hand and gives it to the player on their left.

## Your turn

1. Choose up to 2 times:
   - **Play.** Choose a card in your hand. Discard it, and do what it says.
   - **Hide.** Choose a card in your hand. Put it on your safe.
   - **Spring.** Choose a card in your plots. Discard it. Gain 2 points.
   - **Show.** Choose a pair in your hand. Discard it. Gain 3 points.

## Special rules

- A pair is a group of exactly 2 cards that have the same type.
- When you must draw and the deck is empty, shuffle the discard into the deck.

## The end

- The game ends after 4 rounds.
- The player with the most points wins.
"""
SPIES_CARDS = [
    ("Mole", 4, "Agent", 1, "Look at an opponent's hand."),
    ("Thief", 3, "Agent", 2, "Take a random card from an opponent's hand."),
    ("Censor", 3, "Agent", 2, "Each opponent discards an Agent card."),
    ("Broker", 3, "Agent", 1, "Swap a card in your hand with a card in the street."),
    ("Courier", 3, "Agent", 1, "Swap hands with an opponent."),
    ("Bribe", 3, "Trick", 3, "Each opponent may discard a Trick card. If they do not, they lose 1 point."),
    ("Threat", 3, "Trick", 2, "Each opponent chooses one: discard a Tool card; or lose 2 points."),
    ("Purge", 3, "Trick", 0, "Discard any number of cards, then draw that many cards."),
    ("Slip", 2, "Trick", 1, "Each opponent discards a random card."),
    ("Lens", 3, "Tool", 1, "Search the deck for a Tool. Put it in your hand. Shuffle the deck."),
    ("Drop", 3, "Tool", 1, "Put a card from your hand on top of the deck."),
    ("Flare", 3, "Tool", 2, "Reveal the top card of the deck. If it is an Agent, put it in your hand."),
    ("Decoy", 2, "Tool", 0, "When you discard this card, draw a card."),
    ("Alibi", 3, "Tool", 1, GUARD),
]  # fmt: skip

EIGHTS = """
## Components

- This game is for 2 to 5 players.
- It uses a standard deck.
- The stock is a face-down pile.
- The discard is a face-up pile.
- Each player has a hand.
- The called suit is a suit.

## Setup

1. Shuffle every card into the stock. Each player draws 5 cards.
2. Put the top card of the stock on the discard. The called suit becomes its suit.

## Your turn

1. Choose one:
   - **Play.** Choose a card in your hand that is playable. Put it on the discard. The called suit becomes its suit.
     If its rank is 8, choose a suit, and the called suit becomes that suit.
   - **Draw.** Only if no card in your hand is playable. Draw a card.

## Special rules

- A card is playable if its suit is the called suit, or its rank is 8, or its rank is the rank of the top card of
  the discard.
- When you must draw and the stock is empty, shuffle all but the top card of the discard into the stock.

## The end

- When your hand is empty, you win.
"""

OWN = {"market": (MARKET, MARKET_CARDS), "spies": (SPIES, SPIES_CARDS), "eights": (EIGHTS, [])}
every_game = pytest.mark.parametrize("game", [*library_games(), *OWN])


def write_game(folder, rules, cards=()):
    folder.mkdir(exist_ok=True)
    (folder / "rules.md").write_text(f"---\nrules: 1\n---\n\n# Sample\n{rules}", encoding="utf-8")
    if cards:
        with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("Name", "Qty", "Type", "Cost", "Text"), *cards])
    return folder


@cache
def sample(game, is_short=False):
    if game in OWN:
        with TemporaryDirectory() as folder:
            return load_deck(write_game(Path(folder) / game, *OWN[game]))
    if not is_short:
        return load_deck(game)
    rules = {name: value for name, value in _SHORT.items() if name in sample(game).settings}
    return load_deck(game, rules) if rules else sample(game)


def players_for(deck, seed):
    rules = rules_of(deck)
    counts = [count for count in rules.seats if not rules.obstacles(deck, count)]
    return counts[(seed + 1) % len(counts)]


def sit_down(deck, seed, **options):
    return Table(deck, NAMES[: players_for(deck, seed)], seed=seed, **options)


def state_of(table):
    return table._match.state


def seated(rules, texts=None, players=2, **options):
    """A dealt table at which Ann goes first."""
    deck = deck_of(rules, texts, **options)
    tables = (table_of(deck, players=players, seed=seed) for seed in range(50))
    return next(table for table in tables if state_of(table).machine.first == 0)


def refusal_of(table, line):
    """Why a line is refused. It must leave the table as it was."""
    before = state_of(table)
    with pytest.raises(UserError) as refused:
        table.enter(line)
    assert state_of(table) is before
    return str(refused.value)


def random_lines(table, chance, most):
    """Yield a listed line at each point of a match, and then enter it."""
    for _line in range(most):
        if state_of(table).pending() is None:
            return
        line = chance.choice(table.moves())
        yield line
        table.enter(line)


def tapped_lines(menu, chance, width=3):
    """Where some of a menu's taps end."""
    for tap in chance.sample(list(menu.taps), min(width, len(menu.taps))):
        reached = tap.follow()
        if isinstance(reached, Menu):
            assert reached.taps or not reached.gathers, f"{tap.label} leads nowhere"
            yield from tapped_lines(reached, chance, 1)
        elif isinstance(reached, MoveLine) and reached.moves:
            yield reached


ANN, BOB = "The first player", "The player to the left of the first player"


def game(ann="", bob="", texts=None, players=2, more_setup=(), **parts):
    """A table at which Ann and Bob hold some cards, and the rest are in the deck."""
    held = [f"{player} takes {cards}." for player, cards in ((ANN, ann), (BOB, bob)) if cards]
    setup = [*held, *more_setup, "Shuffle every card in the box into the deck."]
    return seated(rules_text(setup=setup, **parts), texts, players)


def played(text, script="play trial", **options):
    """A table after Ann has played a card with a text."""
    table = game("1 Trial", texts=text, **options)
    enter(table, script)
    return table
