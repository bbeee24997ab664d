"""Playing an experiment's matches. Each depends on the seed and its own number alone."""

from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from referee.ai.players import ComputerPlayer
from referee.ai.shared_luck import SharedLuck
from referee.balance.experiment import Experiment, Version
from referee.core import limits
from referee.core.engine import Move, PendingKind, Plan, Setup, State
from referee.core.strategy import GameRecord
from referee.games import rules_of

_CHANCE = PendingKind.CHANCE


class MatchResult(NamedTuple):
    """How one simulated match went."""

    entrants: list[int]  # By seat.
    lists: list[str]  # By seat, if the game has them.
    games: list[GameRecord]  # Each that was finished.
    finished: bool
    winners: tuple[int, ...]
    decisions: int


class MatchRunner:
    """Plays the matches of one version, with the players and the opening state set up only once."""

    def __init__(self, experiment: Experiment, version: Version) -> None:
        deck = version.deck
        setup = Setup(experiment.names, physical=False)
        rules = rules_of(deck)
        self._experiment = experiment
        self._metrics = rules.metrics(deck)
        self._opening = rules.start(deck, setup)
        tactics = rules.tactics(deck, setup)
        self._players = []
        self._bonuses = []
        for entrant in experiment.entrants:
            handicaps = [self._metrics.handicaps[name] for name in entrant.handicaps]
            restrictions = tuple(handicap.allows for handicap in handicaps if handicap.allows)
            self._players.append(ComputerPlayer(tactics, entrant.level, restrictions))
            self._bonuses.append([handicap.gives for handicap in handicaps if handicap.gives])

    def play(self, number: int, luck: SharedLuck) -> MatchResult:
        """Play the match of this number. The entrants move one seat on from each match to the next."""
        count = len(self._players)
        entrants = [(seat + number) % count for seat in range(count)]
        by_entrant = self._lists(number // count)
        lists = [by_entrant[entrant] for entrant in entrants] if by_entrant else []
        players = [self._players[entrant] for entrant in entrants]
        lists_to_choose = dict(enumerate(lists))
        next_outcome = luck.run()
        rng = Random(f"{self._experiment.seed} choices {number}")
        state = self._opening.copy()
        self._give_bonuses(state, entrants)
        made: list[tuple[int | None, Move]] = []  # In this game.
        games: list[GameRecord] = []
        has_begun = False
        decisions = 0
        decisions_before_game = 0
        most_moves, most_changes = limits.MOVES.most, limits.LASTING_CHANGES.most  # Past either, it is unfinished.
        while (pending := state.pending()) and len(made) < most_moves and state.lasting_changes() <= most_changes:
            if pending.starts_game and has_begun:
                games.append(self._metrics.record(state, made))
                made = []
                decisions_before_game = decisions
            seat = pending.seat
            plan: Plan
            if pending.kind is _CHANCE or seat is None:
                plan = (state.sample_outcome(next_outcome(pending)()),)
            elif seat in lists_to_choose:
                plan = (self._metrics.starting_choices[lists_to_choose.pop(seat)].move(seat),)
            else:
                moves = state.legal_moves()
                plan = players[seat].after(decisions - decisions_before_game).answer(state, seat, rng, moves)
                if len(moves) > 1:
                    decisions += 1
            for move in plan:
                state.apply_unchecked(move)
                made.append((seat, move))
            if pending.starts_game:
                has_begun = True
                self._give_bonuses(state, entrants)
        if not pending:
            games.append(self._metrics.record(state, made))
        return MatchResult(entrants, lists, games, not pending, state.winners, decisions)

    def _give_bonuses(self, state: State[Any], entrants: list[int]) -> None:
        """Hand each seat what its entrant's handicaps give it."""
        for seat, entrant in enumerate(entrants):
            for gives in self._bonuses[entrant]:
                gives(state, seat)

    def _lists(self, pairing: int) -> list[str]:
        """The list of each entrant in a pairing.

        Pairings count through every way to give the entrants different lists, as far as there are enough.
        """
        experiment = self._experiment
        every = list(self._metrics.starting_choices)
        if experiment.lists or not every:
            return list(experiment.lists)
        if experiment.mirror:
            return [every[pairing % len(every)]] * len(self._players)
        lists: list[str] = []
        for _entrant in self._players:
            left = [each for each in every if each not in lists] or every
            pairing, place = divmod(pairing, len(left))
            lists.append(left[place])
        return lists


def play_each_version(experiment: Experiment, number: int) -> list[MatchResult]:
    """Play the match of this number with each version of the deck, with the same luck for all."""
    luck = SharedLuck(Random(f"{experiment.seed} deals {number}").random)
    return [runner.play(number, luck) for runner in _runners(experiment)]


@lru_cache(maxsize=4)
def _runners(experiment: Experiment) -> list[MatchRunner]:
    return [MatchRunner(experiment, version) for version in experiment.versions]
