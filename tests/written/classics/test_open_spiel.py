"""A seeded sample of the comparison with OpenSpiel. `python -m tests.written.classics.spiel` plays thousands."""

import pytest

from tests.written.classics.dealt import classic
from tests.written.classics.spiel import compare_games, euchre

RARE = {
    "hearts": ["moons"],
    "euchre": ["all five alone", "makers with all five", "makers set", "stuck dealers", "deals that all passed"],
    "gin-rummy": ["gins", "knocks won", "undercuts", "lay-offs"],
    "cribbage": ["flushes", "nobs", "jacks cut"],
    "go-fish": ["wishes fished up", "draws to an empty hand"],
    "goofspiel": ["tied bids"],
}


@pytest.mark.parametrize("name", RARE)
def test_random_games_agree_at_every_step(name):
    seen = compare_games(name, range(3))
    while missing := [each for each in RARE[name] if not seen[each]]:
        assert seen["games"] < 50, f"no game had {missing}"
        seen += compare_games(name, [seen["games"]])


def test_one_rule_that_differs_is_noticed(monkeypatch):
    monkeypatch.setattr(euchre, "classic", lambda name, **rules: classic(name, **rules | {"keep_the_upcard": False}))
    with pytest.raises(AssertionError, match="the cards: the referee has"):
        compare_games("euchre", range(1))
