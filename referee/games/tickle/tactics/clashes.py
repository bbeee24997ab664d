"""A quick model of combat: the arithmetic of T18 on bare numbers, and a defender's rule of thumb."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from referee.games.tickle.deck.abilities import Stats
from referee.games.tickle.tactics.card_values import FAINT_SHARE

Harm = Callable[[int, int], float]  # The worth of so many wounds and tickles on the defender.


class Combatant(NamedTuple):
    """A character, with its boosts and its marks taken into its numbers."""

    id: int
    power: int
    toughness: int  # More wounds than this destroy it.
    tickle: int
    tickle_toughness: int  # More tickles than this make it faint.
    worth: float

    def boosted(self, boost: Stats) -> "Combatant":
        power, tickle = max(0, self.power + boost.power), max(0, self.tickle + boost.tickle)
        toughness = max(min(0, self.toughness), self.toughness + boost.toughness)
        tickle_toughness = max(min(0, self.tickle_toughness), self.tickle_toughness + boost.tickle_toughness)
        return Combatant(self.id, power, toughness, tickle, tickle_toughness, self.worth)


Blocks = Mapping[int, Sequence[Combatant]]  # By attacker. One that is here is blocked, even by nobody.


def clash(attacker: Combatant, blockers: Sequence[Combatant]) -> float:
    """What the attacker's side gains from one attacker's fight with its blockers."""
    _id, power, toughness, tickle, tickle_toughness, worth = attacker
    gain, left = 0.0, []
    for blocker in blockers:
        toughness -= blocker.power
        if power > blocker.toughness:
            gain += blocker.worth
        else:
            left.append(blocker)
        power -= blocker.toughness + 1
    if toughness < 0:
        return gain - worth
    for blocker in left:
        tickle_toughness -= blocker.tickle
        if tickle > blocker.tickle_toughness:
            gain += FAINT_SHARE * blocker.worth
        tickle -= blocker.tickle_toughness + 1
    return gain - FAINT_SHARE * worth if tickle_toughness < 0 else gain


def outcome(attackers: Sequence[Combatant], blocks: Blocks, harm: Harm, may_stay_home: bool = False) -> float:
    """What the attackers gain. With `may_stay_home`, one that would lose by its clash is taken not to have come."""
    gain, wounds, tickles = 0.0, 0, 0
    for attacker in attackers:
        if attacker.id in blocks:
            result = clash(attacker, blocks[attacker.id])
            gain += 0 if may_stay_home and result < 0 else result
        else:
            wounds += attacker.power
            tickles += attacker.tickle
    return gain + harm(wounds, tickles)


def greedy_blocks(
    attackers: Sequence[Combatant], free: Sequence[Combatant], harm: Harm, made: Blocks | None = None
) -> Blocks:
    """A defender's likely blocks: again and again, add to those `made` the block that saves the most."""
    blocks = {attacker: list(blockers) for attacker, blockers in (made or {}).items()}
    free = list(free)
    wounds = sum([attacker.power for attacker in attackers if attacker.id not in blocks])
    tickles = sum([attacker.tickle for attacker in attackers if attacker.id not in blocks])
    # By attacker: its clash with the best blocker to add, and that blocker.
    stoppers: dict[int, tuple[float, Combatant]] = {}
    while free:
        best, most = None, 0.0
        unblocked_harm = harm(wounds, tickles)
        for attacker in attackers:
            blocking, stopper = blocks.get(attacker.id), stoppers.get(attacker.id)
            if stopper is None or stopper[1] not in free:
                stopper = stoppers[attacker.id] = min([(clash(attacker, [*(blocking or ()), b]), b) for b in free])
            if blocking is None:
                saved = unblocked_harm - harm(wounds - attacker.power, tickles - attacker.tickle) - stopper[0]
            else:
                saved = clash(attacker, blocking) - stopper[0]
            if saved > most:
                best, most = attacker, saved
        if best is None:
            break
        if best.id not in blocks:
            wounds, tickles = wounds - best.power, tickles - best.tickle
        blocker = stoppers.pop(best.id)[1]
        blocks.setdefault(best.id, []).append(blocker)
        free.remove(blocker)
    return blocks
