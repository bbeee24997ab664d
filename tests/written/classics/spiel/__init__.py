"""Six classics, played side by side with OpenSpiel.

Each module's `compare(chance, seen)` plays one whole game of ours. The referee deals, and OpenSpiel is given the same
cards, in a new state for each deal. It raises AssertionError at the first difference in whose turn it is, the legal
moves or the scores, and counts in `seen` what happened. docs/figures.md lists the differences that are allowed for.
"""

from collections import Counter
from random import Random

from tests.written.classics.spiel import cribbage, euchre, gin_rummy, go_fish, goofspiel, hearts

COMPARISONS = {
    "hearts": hearts.compare,
    "euchre": euchre.compare,
    "gin-rummy": gin_rummy.compare,
    "cribbage": cribbage.compare,
    "go-fish": go_fish.compare,
    "goofspiel": goofspiel.compare,
}


def compare_games(name, seeds):
    """Play a game for each seed, and return the counts of what happened."""
    seen = Counter()
    for seed in seeds:
        try:
            COMPARISONS[name](Random(seed), seen)
        except Exception as error:
            error.add_note(f"To see it again: python -m tests.written.classics.spiel {name} --first {seed} --games 1")
            raise
        seen["games"] += 1
    return seen
