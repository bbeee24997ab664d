"""Crazy Eights, Six-card Golf, Scopa and President agree with small games in Python. GAMES=200 plays more."""

import os
from collections import Counter
from random import Random

import pytest

from tests.written.classics import oracles


@pytest.mark.parametrize(
    ("play", "tables", "rare"),
    [
        (oracles.play_crazy_eights, (2, 6, 3, 4, 5), ("eights turned up", "new stocks")),
        (oracles.play_golf, (2, 3, 4), ("pairs",)),
        (oracles.play_scopa, (2, 3), ("sweeps", "choices of captures")),
        (oracles.play_president, (3, 4, 7), ("sets of several",)),
    ],
    ids=["crazy-eights", "golf", "scopa", "president"],
)
def test_random_games_agree_at_every_step(play, tables, rare):
    seen = Counter()
    games = int(os.environ.get("GAMES", len(tables)))
    for seed in range(games + 50):
        if seed >= games and all(seen[each] for each in rare):
            return
        play(tables[seed % len(tables)], Random(seed), seen)
    pytest.fail(f"not all of {rare} happened: {seen}")
