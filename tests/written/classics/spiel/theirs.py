"""What the comparisons share: OpenSpiel's games, its numbers for cards, and ways to steer play."""

from functools import cache

import pyspiel

from tests.written.classics.dealt import RANKS

ACE_HIGH = (*RANKS[1:], RANKS[0])


@cache
def _game(name, **parameters):
    return pyspiel.load_game(name, parameters)


def new_state(name, **parameters):
    return _game(name, **parameters).new_initial_state()


def give(theirs, numbers):
    """Apply some actions or outcomes of chance, each of which must be legal."""
    for number in numbers:
        assert number in theirs.legal_actions(), f"OpenSpiel refuses {number} in\n{theirs}"
        theirs.apply_action(number)


def playout(theirs, chance, is_wanted=None, tries=1):
    """The actions of a random ending of a deal: the first whose returns are wanted, or else the last that was tried."""
    for _try in range(tries):
        trial = theirs.clone()
        while not trial.is_terminal():
            trial.apply_action(chance.choice(trial.legal_actions()))
        if is_wanted and is_wanted(trial.returns()):
            break
    return trial.history()[len(theirs.history()) :]


def leaders(scores):
    return {seat for seat, score in enumerate(scores) if score == max(scores)}
