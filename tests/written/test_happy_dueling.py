"""Basic Happy Dueling, said in the rules language, agrees with the game that is written in Python.

GAMES=1000 plays more matches.
"""

import csv
import os
import shutil
from pathlib import Path
from random import Random

import pytest

from referee import load_deck
from referee.core.engine import First, PendingKind
from referee.games.duel.engine.moves import Declare, Join, Play
from referee.games.written.engine.moves import ByLot, SettleCard
from tests.written.classics.dealt import Dealt
from tests.written.games import random_move, start

NAMES = {"rounds": "match-length", "health": "full-health", "team": "party-size", "zero-loses": "zero-loses"}


def written_deck(deck, house_rules):
    """The rules file, with a list of the shipped deck's cards."""
    Path("game").mkdir()
    shutil.copy(Path(__file__).with_name("happy_dueling.md"), "game/rules.md")
    kinds = {"Wizard": deck.wizards, "Monster": deck.monsters}
    rows = [(card.id, card.count, kind, card.school.id) for kind, cards in kinds.items() for card in cards.values()]
    with Path("game/cards.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("Name", "Qty", "Type", "School"), *rows])
    return load_deck("game", {NAMES[name]: value for name, value in house_rules.items()})


def in_the_language(move):
    """An outcome of chance, as the written game takes it."""
    match move:
        case First(seat):
            return ByLot(seat)
        case Join(wizard=card) | Play(monster=card):
            return SettleCard(card)


def odds(state, translate=lambda move: move):
    return {translate(move): state.weight(move) for move in state.legal_moves()}


@pytest.mark.parametrize(
    ("house_rules", "matches"),
    [({}, 5), ({"rounds": "15", "team": "6"}, 1), ({"zero-loses": "true", "health": "1000", "team": "2"}, 3)],
    ids=["usual", "long enough to shuffle both piles again", "zero loses"],
)
def test_random_matches_agree_at_every_step(house_rules, matches):
    deck = load_deck("happy-dueling", house_rules)
    written = written_deck(deck, house_rules)
    for seed in range(int(os.environ.get("GAMES", matches))):
        python, ours, chance = start(deck), Dealt(written, 2), Random(seed)
        ours.state.apply(First(0))  # It picks no round's starter, but sets the order of the lots.
        while python.pending():
            move = random_move(python, chance)
            if python.pending().kind is PendingKind.CHANCE:
                assert odds(ours.state) == odds(python, in_the_language)
                ours.state.apply(in_the_language(move))
            else:
                assert isinstance(move, Declare)
                ours.take(move.seat, "declare")
                assert ours.choices(move.seat) == {each.school for each in python.legal_moves()}
                ours.choose(move.seat, move.school)
            python.apply(move)
            assert ours.scores("health") == [side.health for side in python.sides]
            assert ours.scores("victories") == [side.wins for side in python.sides]
        assert ours.state.ranks() == python.ranks()
