"""Many more random matches than the tests have time for: python -m tests.playing.soak --thorough 1000 --quick 20000

Of each game's matches, every second one is with its shipped deck as it stands, and the others with its test variants.
"""

import argparse
from collections import Counter
from random import Random

from referee.core.display import Narrator
from referee.core.engine import PendingKind, Setup
from tests.playing.invariants import AT_ANY_TABLE, WHEN_DEALT, no_card_appears_or_vanishes, no_other_move_is_accepted
from tests.playing.variants import KNOW_HOW, Variant

ENDLESS = 100_000  # Moves.
_VARIANTS = {}


def variant_for(name, seed):
    shipped = [("happy-dueling", {"mode": mode}, 2) for mode in ("advanced", "basic")]
    shipped = shipped if name == "duel" else [(name, {}, seats) for seats in (2, 3, 4)]
    choices = KNOW_HOW[name].VARIANTS if seed % 2 else shipped
    if (key := (name, seed % 2, number := seed // 2 % len(choices))) not in _VARIANTS:
        _VARIANTS[key] = Variant(name, number, *choices[number])
    return _VARIANTS[key]


def play(variant, seed, is_thorough):
    physical, chance = is_thorough and seed % 5 == 4, Random(seed)
    state = variant.rules.start(variant.deck, Setup(variant.names, physical, variant.profiles))
    state.events = [] if is_thorough else None
    checks = (*AT_ANY_TABLE, *WHEN_DEALT * (not physical)) * is_thorough
    for made in range(ENDLESS):
        if not (pending := state.pending()):
            break
        move = (
            state.sample_outcome(chance.random())
            if pending.kind is PendingKind.CHANCE
            else chance.choice(state.legal_moves())
        )
        for check in checks or [no_card_appears_or_vanishes] * (made % 50 == 0):
            check(variant, state, move, chance)
        if is_thorough and (made + seed) % 25 == 0:
            no_other_move_is_accepted(variant, state, move, chance)
        state.apply(move)
    assert not state.pending(), "The match does not end."
    if not physical:
        no_card_appears_or_vanishes(variant, state, None, chance)
    if is_thorough:
        narrator = Narrator(variant.rules.narration, variant.deck, state.setup)
        assert all(narrator.news(state.events) + narrator.explain(state.events))
    return made


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--thorough", type=int, default=0, help="with every invariant")
    parser.add_argument("--quick", type=int, default=0, help="checking only for crashes, endless games and lost cards")
    parser.add_argument("games", nargs="*", default=list(KNOW_HOW))
    asked = parser.parse_args()
    for name in asked.games:
        counts = Counter()
        for seed in range(asked.thorough + asked.quick):
            try:
                counts["moves"] += play(variant_for(name, seed), seed, seed < asked.thorough)
            except Exception as error:
                counts["faults"] += 1
                print(f"{name}, seed {seed}: {error!r}"[:500], flush=True)
        print(f"{name}: {seed + 1} matches, {counts['moves']} moves, {counts['faults']} faults", flush=True)


if __name__ == "__main__":
    main()
