"""Random play in one process, beside RLCard's. Needs the bench extra.

Ours counts only choices among two or more moves: dealing, dice and forced moves take time, and do not count.
In a written game an action and its first choice, such as "play" and its card, are two moves and count as one.
RLCard's counts every step, forced or not.
"""

import gc
import time
import tracemalloc
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from statistics import median
from timeit import timeit
from typing import Any

import rlcard

from referee import load_deck
from referee.core.engine import PendingKind, Setup, State
from referee.games import rules_of
from referee.games.written.engine.questions import ChoiceQuestion
from referee.games.written.state import WrittenState
from referee.table.seating import profiles_for

GAMES = {"happy-dueling": {"mode": "advanced"}, "cardfu": {}, "tickle": {}}
WRITTEN = {"harbour": 2, "hearts": 4}  # With their players.
PEERS = ("gin-rummy", "uno")
ROUNDS, SECONDS = 5, 1.0


def starter(name: str) -> Callable[[], State[Any]]:
    deck, players = load_deck(name, GAMES.get(name)), tuple("ABCD"[: WRITTEN.get(name, 2)])
    setup = Setup(players, False, profiles_for(deck, players, {}, 0))
    return lambda: rules_of(deck).start(deck, setup)


def play_out(state: State[Any], chance: Random, steps: int = -1) -> int:
    decisions = 0
    while steps and (pending := state.pending()):
        steps -= 1
        if pending.kind is PendingKind.CHANCE:
            state.apply_chance(chance.random)
        else:
            moves = state.legal_moves()
            decisions += len(moves) > 1
            state.apply_unchecked(chance.choice(moves))
    return decisions


def play_out_written(state: State[Any], chance: Random) -> int:
    assert isinstance(state, WrittenState)
    decisions, is_counted = 0, False
    while pending := state.pending():
        if pending.kind is PendingKind.CHANCE:
            state.apply_chance(chance.random)
            continue
        moves, question = state.legal_moves(), state.machine.asked[0]
        is_first_choice = isinstance(question, ChoiceQuestion) and bool(question.action) and not question.picked
        decisions += len(moves) > 1 and not (is_first_choice and is_counted)
        is_counted = len(moves) > 1
        state.apply_unchecked(chance.choice(moves))
    return decisions


def ours(name: str) -> Iterator[int]:
    """The decisions of each match."""
    start, chance = starter(name), Random(0)
    play = play_out_written if name in WRITTEN else play_out
    while True:
        yield play(start(), chance)


def theirs(name: str) -> Iterator[int]:
    game, chance = rlcard.make(name, config={"seed": 0}), Random(0)
    while True:
        (state, _player), decisions = game.reset(), 0
        while not game.is_over():
            decisions += 1
            state, _player = game.step(chance.choice(list(state["legal_actions"])))
        yield decisions


def rate(matches: Iterator[int]) -> float:
    start, decisions = time.process_time(), 0
    while (spent := time.process_time() - start) < SECONDS:
        decisions += next(matches)
    return decisions / spent


def copy_microseconds(name: str) -> float:
    """The slowest of some states from all through a match."""
    state, chance, slowest = starter(name)(), Random(1), 0.0
    while state.pending():
        play_out(state, chance, steps=20)
        slowest = max(slowest, min(timeit(state.copy, number=200) for _try in range(5)) / 200 * 1e6)
    return slowest


def growth_kib(matches: Iterator[int], batch: int) -> float:
    """What a second batch of matches leaves behind."""
    tracemalloc.start()
    sizes = []
    for _batch in range(2):
        sum(islice(matches, batch))
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    return (sizes[1] - sizes[0]) / 1024


def main() -> None:
    players = {name: theirs(name) for name in PEERS} | {name: ours(name) for name in (*GAMES, *WRITTEN)}
    sum(map(next, players.values()))  # Loading is not play.
    # They take turns, so that a machine that speeds up or slows down does so for all.
    rounds = [{name: rate(matches) for name, matches in players.items()} for _round in range(ROUNDS)]
    rates = {name: median(each[name] for each in rounds) for name in players}
    for name, speed in rates.items():
        line = f"{name:14} {speed:7,.0f} decisions a CPU second"
        if name not in PEERS:
            line += "".join(f", {speed / rates[peer]:.1f} x {peer}" for peer in PEERS)
            batch = 20 if name in WRITTEN else 200
            line += f"; a copy takes {copy_microseconds(name):.1f} µs"
            line += f"; {batch} matches add {growth_kib(players[name], batch):.0f} KiB"
        print(line)


if __name__ == "__main__":
    main()
