"""How long `hard` takes over a move against `normal`, in CPU seconds."""

import time
from collections.abc import Iterator
from random import Random
from statistics import mean

from referee import load_deck
from referee.ai.players import ComputerPlayer, Skill
from referee.core.engine import PendingKind, Setup
from referee.games import rules_of

GAMES = {"happy-dueling": {"mode": "advanced"}, "cardfu": {}, "tickle": {}}
MOVES = 150
SEARCHED = 0.02  # A move that takes longer than this had a choice worth a search.


def seconds(name: str) -> Iterator[float]:
    """For each of its moves that was not the only legal one."""
    deck, setup, chance = load_deck(name, GAMES[name]), Setup(("A", "B"), physical=False), Random(0)
    tactics = rules_of(deck).tactics(deck, setup)
    players = (ComputerPlayer(tactics, Skill.HARD), ComputerPlayer(tactics, Skill.NORMAL))
    while True:
        state = rules_of(deck).start(deck, setup)
        while pending := state.pending():
            if pending.kind is PendingKind.CHANCE or pending.seat is None:
                state.apply_unchecked(state.sample_outcome(chance.random()))
                continue
            moves, start = state.legal_moves(), time.process_time()
            plan = players[pending.seat].answer(state, pending.seat, chance, moves)
            if pending.seat == 0 and moves[1:]:
                yield time.process_time() - start
            for move in plan:
                state.apply(move)


def main() -> None:
    for name in GAMES:
        times = [each for each, _count in zip(seconds(name), range(MOVES), strict=False)]
        searches = [each for each in times if each > SEARCHED]
        print(f"{name:14} {mean(times):.2f} s a move, {mean(searches):.2f} s a search, {max(times):.2f} s at most")


if __name__ == "__main__":
    main()
