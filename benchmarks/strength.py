"""How well the computer plays the shipped written games, and how long it takes. Name some games to measure only those.

`normal` plays whole matches among random players. `hard` takes too long for that, so it plays single deals among
`normal` players, and each is set beside the same deal with `normal` in its seat. Partners play at the same level.
"""

import sys
import time
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from referee import load_deck, simulate
from referee.ai.learning import taught
from referee.ai.players import ComputerPlayer, Skill
from referee.ai.shared_luck import SharedLuck
from referee.balance.estimates import Estimate, mean, share
from referee.balance.experiment import usual_entrants
from referee.core.engine import PendingKind, Setup, State
from referee.core.strategy import LearningTactics
from referee.files import library_games
from referee.games import rules_of
from referee.games.written.deck import WrittenDeck, components_of

SEED = 2026
MATCHES = 200
DEALS = {"harbour": 48}  # Of `hard`.
USUAL_DEALS = 24
HEARTS_DEALS = {Skill.NORMAL: 1000, Skill.HARD: 80}


class Played(NamedTuple):
    state: State[Any]  # As the deal ended.
    seconds: list[float]  # Of each decision by the first level.


class Game:
    """One game, with its usual number of players."""

    def __init__(self, name: str) -> None:
        deck = load_deck(name)
        assert isinstance(deck, WrittenDeck)
        self.deck, self.seats = deck, range(len(usual_entrants(deck)))
        self.setup = Setup(tuple(map(str, self.seats)), physical=False)
        tactics = taught(rules_of(deck).tactics(deck, self.setup))
        assert isinstance(tactics, LearningTactics)
        self.tactics = tactics
        self.sides = 1 if rules_of(deck).metrics(deck).is_cooperative else components_of(deck).teams or len(self.seats)

    def levels(self, own: Skill, others: Skill, seat: int = 0) -> list[Skill]:
        return [own if (each - seat) % self.sides == 0 else others for each in self.seats]

    def deal(self, own: Skill, others: Skill, number: int) -> Played:
        """Play the first deal of a match, with a level in the seat that goes with a number."""
        levels = self.levels(own, others, number)
        state, seconds = rules_of(self.deck).start(self.deck, self.setup), []
        chance, rng = SharedLuck(Random(f"{SEED} {number}").random).run(), Random(number)
        while (pending := state.pending()) and (self.tactics.deal_number(state) or 1) == 1:
            if pending.kind is PendingKind.CHANCE or pending.seat is None:
                state.apply_chance(chance(pending))
                continue
            moves, start = state.legal_moves(), time.process_time()
            plan = ComputerPlayer(self.tactics, levels[pending.seat]).answer(state, pending.seat, rng, moves)
            if levels[pending.seat] is own and len(moves) > 1:
                seconds.append(time.process_time() - start)
            for move in plan:
                state.apply(move)
        return Played(state, seconds)

    def result(self, state: State[Any], number: int) -> float:
        """The lead of the seat that goes with a number, in leads of the usual size."""
        return self.tactics.lead(state, number % len(self.seats)) / self.tactics.lessons.forecast.unit


def mean_of(values: Sequence[float]) -> Estimate:
    return mean(len(values), sum(values), sum(value * value for value in values))


def shown(estimate: Estimate, form: str) -> str:
    return f"{estimate.value:{form}} ({estimate.low:{form}} to {estimate.high:{form}})"


def measure(name: str) -> None:
    game = Game(name)
    found = simulate(game.deck, game.levels(Skill.NORMAL, Skill.RANDOM), MATCHES, seed=SEED, jobs=1).findings[0]
    print(f"{name}: normal wins {shown(found.players[0].estimate, '.1%')} among random players", flush=True)
    numbers = range(DEALS.get(name, USUAL_DEALS))
    normal, hard = ([game.deal(level, Skill.NORMAL, each) for each in numbers] for level in (Skill.NORMAL, Skill.HARD))
    gains = [game.result(hard[each].state, each) - game.result(normal[each].state, each) for each in numbers]
    line = f"{name}: hard gains {shown(mean_of(gains), '+.2f')} on normal in {len(gains)} deals"
    if game.tactics.deal_number(hard[0].state) is None:
        wins = sum(each % len(game.seats) in hard[each].state.winners for each in numbers)
        line += f", and wins {shown(share(wins, len(numbers)), '.1%')}"
    quick, slow = ([seconds for played in deals for seconds in played.seconds] for deals in (normal, hard))
    print(f"{line}; normal takes {1000 * fmean(quick):.2f} ms, and hard at most {max(slow):.2f} s", flush=True)


def measure_hearts() -> None:
    game = Game("hearts")
    for level, deals in HEARTS_DEALS.items():
        points = [game.deal(level, Skill.RANDOM, each).state.counters(each % 4)[0].value for each in range(deals)]
        print(f"hearts: {level} takes {shown(mean_of(points), '.2f')} points a deal among random players", flush=True)


def main() -> None:
    for name in sys.argv[1:] or library_games():
        measure(name)
        if name == "hearts":
            measure_hearts()


if __name__ == "__main__":
    main()
