from pathlib import Path

import pytest

import referee.games
from referee import Table, load_deck

FOLDER = Path(__file__).parent
SEATS = {"scrump": 3, "climb": 1, "partners": 4, "auction": 8}
PLAYERS = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal")


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    """What docs/adding-a-game.md asks for: a module among the games, and a line in the registry."""
    monkeypatch.setattr(referee.games, "__path__", [*referee.games.__path__, str(FOLDER)])
    for game in SEATS:
        monkeypatch.setitem(referee.games._MODULES, game, game)


def deck_of(game, **rules):
    return load_deck(FOLDER / f"{game}.xml", rules)


def table_of(game, **options):
    deck = deck_of(game, goal=8) if game == "scrump" else deck_of(game)
    return Table(deck, PLAYERS[: SEATS[game]], **{"seed": 1} | options)
