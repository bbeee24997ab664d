"""Every game with shipped, small and random decks, and what the suites that play them share."""

import os
from dataclasses import is_dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from random import Random

import pytest

from referee import load_deck
from referee.cdl.loader import deck_from_text
from referee.core.engine import PendingKind, Setup, field_names
from referee.games import GAMES, rules_of
from referee.table.seating import profiles_for
from tests.helpers import NAMES

KNOW_HOW = {name: import_module(f"tests.games.{name}") for name in GAMES if name and find_spec(f"tests.games.{name}")}
LONGEST = 3000
IS_THOROUGH = os.environ.get("VARIANTS") == "all"
_PLAIN = {str, int, bool, type(None)}


class Variant:
    def __init__(self, name, number, source, house_rules, players):
        self.number = number
        self.deck = (
            deck_from_text(source(), "random.xml", house_rules) if callable(source) else load_deck(source, house_rules)
        )
        self.game, self.rules, self.names = KNOW_HOW[name], rules_of(self.deck), NAMES[:players]
        self.profiles = profiles_for(self.deck, self.names, {}, 0)

    def match(self, seed, physical=False):
        """Yields the state and the move that is about to be made on it."""
        state, chance = self.rules.start(self.deck, Setup(self.names, physical, self.profiles)), Random(seed)
        state.events = []
        for _ in range(LONGEST):
            if not (pending := state.pending()):
                return
            moves = state.legal_moves()
            weights = [state.weight(move) for move in moves] if pending.kind is PendingKind.CHANCE else None
            yield state, (move := chance.choices(moves, weights)[0])
            state.apply(move)
        pytest.fail("The match does not end.")


def contents(thing):
    """All that a state holds, down to its frozen parts. Cards and schools count by their ids."""
    if (kind := type(thing)) in _PLAIN:
        return thing
    if isinstance(thing, dict):
        return {key: contents(value) for key, value in thing.items()}
    if hasattr(thing, "id"):
        return thing.id
    if isinstance(thing, list | tuple):
        return [contents(item) for item in thing]
    return {name: contents(getattr(thing, name)) for name in names} if (names := _changing_fields(kind)) else thing


@cache
def _changing_fields(kind):
    if is_dataclass(kind):
        names = () if kind.__dataclass_params__.frozen else field_names(kind)
    else:
        names = [slot for base in kind.__mro__ for slot in getattr(base, "__slots__", ())]
    return [name for name in names if name not in ("events", "log", "setup")]


def random_line(table, chance):
    legal_lines = table.legal_lines(table.speaker)
    offer = chance.choice(legal_lines)
    fellows = [other.parts[-1] for other in legal_lines if other.parts[:-1] == offer.parts[:-1]]
    return " ".join((*offer.parts, *chance.sample(fellows, offer.repeats - 1)))
