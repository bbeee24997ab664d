"""Small games in the rules language, and random play of any."""

import csv
import re
from pathlib import Path
from random import Random

from referee import Table, load_deck
from referee.core.engine import PendingKind, Setup
from referee.games import game_of, rules_of
from tests.helpers import ROOT

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fred", "Gus", "Hal")
PHRASEBOOK = (ROOT / "docs" / "phrasebook.md").read_text(encoding="utf-8")
CARDS = [
    ("Sloop", 4, "Ship", "red", 1, 2, ""),
    ("Brig", 4, "Ship", "green", 2, 3, ""),
    ("Galleon", 3, "Ship", "blue", 3, 5, ""),
    ("Cook", 4, "Crew", "red", 0, 1, ""),
    ("Mate", 4, "Crew", "blue", 2, 1, ""),
    ("Tower", 3, "Building", "green", 4, 0, ""),
]
PLAY = "**Play.** Choose a card in your hand. Put it in your harbour, and do what it says."


def examples(kind):
    """The phrasebook's blocks of one kind."""
    return re.findall(rf"```{kind}\n(.*?)\n```", PHRASEBOOK, re.DOTALL)


def listed(lines, mark="-"):
    return lines if isinstance(lines, str) else "\n".join(f"{mark} {line}" for line in lines)


def rules_text(components=(), setup=None, turn=None, special=(), end=None, rounds=None, more=""):
    """The phrasebook's game, with some parts of its own."""
    parts = {
        "Components": [*examples("components")[0].splitlines(), *components],
        "Setup": ["Shuffle every card into the deck.", "Each player draws 4 cards."] if setup is None else setup,
        "Each round": rounds or (),
        "Your turn": turn or f"1. Choose one:\n   - {PLAY}\n   - **Draw.** Draw a card.\n   - **Rest.** Do nothing.",
        "Special rules": special,
        "The end": ["When you have at least 1000 coins, you win."] if end is None else end,
    }
    sections = (f"## {title}\n\n{listed(lines)}\n" for title, lines in parts.items() if lines)
    return "---\nrules: 1\n---\n\n# Trial\n\n" + "\n".join(sections) + f"\n{more}"


def deck_of(rules, texts=None, copies=6, house_rules=None):
    """A deck with some rules. `texts` are those of more cards, by their names, or of one that is called Trial."""
    texts = {"Trial": texts} if isinstance(texts, str) else texts or {}
    Path("game").mkdir(exist_ok=True)
    Path("game/rules.md").write_text(rules, encoding="utf-8")
    with Path("game/cards.csv").open("w", encoding="utf-8", newline="") as file:
        own = [(name, copies, "Crew", "red", 1, 1, text) for name, text in texts.items()]
        csv.writer(file).writerows([("Name", "Qty", "Type", "Colour", "Cost", "Power", "Text"), *CARDS, *own])
    return load_deck("game", house_rules)


def errors_of(deck):
    return [str(problem) for problem in game_of(deck).faults(deck) if not problem.warning]


def start(deck, players=2, physical=False):
    return rules_of(deck).start(deck, Setup(NAMES[:players], physical))


def random_move(state, chance):
    if state.pending().kind is PendingKind.CHANCE:
        return state.sample_outcome(chance.random())
    return chance.choice(state.legal_moves())


def random_states(deck, players=2, seed=0, most=300):
    """Yield a game's one state after each move of random play, with that move."""
    state, chance = start(deck, players), Random(seed)
    for _move in range(most):
        if state.pending() is None:
            return
        state.events = []
        move = random_move(state, chance)
        state.apply(move)
        yield state, move


def table_of(deck, script="", players=2, **options):
    table = Table(deck, NAMES[:players], **{"seed": 1, **options})
    if script:
        enter(table, script)
    return table


def enter(table, script):
    """Enter lines that semicolons separate, and return the last one's reply as a text."""
    return " ".join([table.enter(line) for line in script.split(";")][-1].lines)


def counters(table, name="coins"):
    return [player["counters"][name] for player in table.summary()["players"]]


def cards_in(table, zone):
    """The ids of a zone's cards, such as those of "hand@seat-0". A shuffled one is None."""
    board = table._match.state.machine.board
    return [board.ids.get(card) for card in board.order[zone]]
