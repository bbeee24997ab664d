"""Sharing a tuning's time between the rounds of its search and the check at its end."""

from math import sqrt

from referee.balance import USUAL_MINUTES
from referee.balance.estimates import FEWEST
from referee.balance.experiment import Focus
from referee.balance.tuning.trials import Trials

_ROUNDS = 8  # In the usual time. More time is shared between longer rounds and more of them.
_CHECK = 0.35  # The share of the time that is kept for the check.
_FIRST_CHECK = 0.7  # Of the time that is left.
_FIRST_GAMES = 5 * FEWEST  # In a run whose pace is not yet known.
_FEWEST_GAMES, _MOST_GAMES = 2 * FEWEST, 4000


class Schedule:
    """How many matches each run has. With `games`, that is fixed and so is the number of rounds, whatever the clock."""

    def __init__(self, trials: Trials, minutes: float, games: int | None) -> None:
        self._trials, self._games = trials, games
        self._seconds = 60 * minutes
        self.rounds = round(_ROUNDS * sqrt(max(1, minutes / USUAL_MINUTES)))
        self._round_seconds = self._seconds * (1 - _CHECK) / self.rounds
        self._rounds_played = 0

    @property
    def rounds_left(self) -> int:
        if self._games:
            return self.rounds - self._rounds_played
        return round(self.rounds - self._trials.seconds / self._round_seconds)

    def take(self, focus: Focus, rounds: int = 1) -> int:
        """Spend some rounds on a run, and return how many matches it may have in all."""
        self._rounds_played += rounds
        if self._games:
            return rounds * self._games
        pace = self._trials.paces.get(focus) or max(self._trials.paces.values(), default=0)
        return _bounded(rounds * self._round_seconds / pace) if pace else _FIRST_GAMES

    def games_to_check(self) -> int:
        """How many matches a check has, for each of the two decks. It leaves a little time, in case of another."""
        if self._games:
            return self._games
        paces = self._trials.paces
        pace = paces.get(Focus.MATCHES, 0) + paces.get(Focus.PICKS, 0)
        return _bounded(
            max(_FIRST_CHECK * (self._seconds - self._trials.seconds), _CHECK * self._seconds / 2) / pace / 2
        )


def _bounded(games: float) -> int:
    return max(_FEWEST_GAMES, min(_MOST_GAMES, int(games)))
