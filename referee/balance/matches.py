"""Playing an experiment's matches. Each depends on the seed and its own number alone."""

from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from referee.ai.fate import Fate
from referee.ai.players import Player
from referee.balance.experiment import Experiment, Version
from referee.core import limits
from referee.core.engine import First, Move, Setup, State, Wait
from referee.core.recap import Recap
from referee.core.tactics import Plan
from referee.games import rules_of

_CHANCE = Wait.CHANCE


class Played(NamedTuple):
    """A match."""

    entrants: list[int]  # By seat.
    lists: list[str]  # By seat, if the game has them.
    games: list[tuple[int, Recap]]  # Each that was finished, with the seat that moved first.
    finished: bool
    winner: int | None
    decisions: int


class Venue:
    """All that is set up once for the matches of one version."""

    def __init__(self, experiment: Experiment, version: Version) -> None:
        deck, setup = version.deck, Setup(experiment.names, physical=False)
        rules = rules_of(deck)
        self._experiment, self._ledger, self._blank = experiment, rules.ledger(deck), rules.start(deck, setup)
        tactics, self._players, self._gifts = rules.tactics(deck, setup), [], []
        for entrant in experiment.entrants:
            twists = [self._ledger.twists[name] for name in entrant.twists]
            self._players.append(
                Player(tactics, entrant.level, tuple(twist.allows for twist in twists if twist.allows))
            )
            self._gifts.append([twist.gives for twist in twists if twist.gives])

    def play(self, number: int, fate: Fate) -> Played:
        count = len(self._players)
        entrants = [(seat + number) % count for seat in range(count)]
        state, lists = self._blank.copy(), self._lists(number // count)
        lists = lists and [lists[entrant] for entrant in entrants]
        outcome, chance = fate.run(), Random(f"{self._experiment.seed} choices {number}")
        players, unchosen = [self._players[entrant] for entrant in entrants], dict(enumerate(lists))
        made: list[tuple[int | None, Move]] = []  # In this game.
        games: list[tuple[int, Recap]] = []
        first, decisions, earlier = None, 0, 0
        most_moves, most_piled_up = limits.MOVES.most, limits.PILED_UP.most  # Past either, it is unfinished.
        while (pending := state.pending()) and len(made) < most_moves and state.piled_up() <= most_piled_up:
            seat = pending.seat
            plan: Plan = ()
            if pending.kind is not _CHANCE and seat in unchosen:
                state.apply(self._ledger.lineups[unchosen.pop(seat)].move(seat))
            elif pending.kind is not _CHANCE and seat is not None:
                moves = state.moves()
                plan = players[seat].after(decisions - earlier).answer(state, seat, chance, moves)
                decisions += len(moves) > 1
            elif isinstance(move := outcome(state, pending), First):
                if first is not None:
                    games.append((first, self._ledger.recap(state, made)))
                    made, earlier = [], decisions
                first = move.seat
                self._begin(state, move, entrants)
            else:
                plan = (move,)
            for move in plan:
                state.make(move)
                made.append((seat, move))
        if not pending and first is not None:
            games.append((first, self._ledger.recap(state, made)))
        return Played(entrants, lists, games, not pending, None if pending else state.winner, decisions)

    def _begin(self, state: State[Any], first: First, entrants: list[int]) -> None:
        state.make(first)
        for seat, entrant in enumerate(entrants):
            for gives in self._gifts[entrant]:
                gives(state, seat)

    def _lists(self, pairing: int) -> list[str]:
        """By entrant. Pairings count through every way to give them different lists, as far as there are enough."""
        experiment, every, lists = self._experiment, list(self._ledger.lineups), list[str]()
        if experiment.lists or not every:
            return list(experiment.lists)
        if experiment.mirror:
            return [every[pairing % len(every)]] * len(self._players)
        for _entrant in self._players:
            left = [each for each in every if each not in lists] or every
            pairing, place = divmod(pairing, len(left))
            lists.append(left[place])
        return lists


def play_each_version(experiment: Experiment, number: int) -> list[Played]:
    """One match, with the same luck for all."""
    fate = Fate(Random(f"{experiment.seed} deals {number}").random)
    return [venue.play(number, fate) for venue in _venues(experiment)]


@lru_cache(maxsize=4)
def _venues(experiment: Experiment) -> list[Venue]:
    return [Venue(experiment, version) for version in experiment.versions]
