"""Combat in the mind's eye: the arithmetic of T18 on bare numbers, and a defender's rule of thumb."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from referee.games.tickle.deck.abilities import Stats
from referee.games.tickle.tactics.card_values import NAP

Harm = Callable[[int, int], float]  # The worth of so many wounds and tickles on the defender.


class Combatant(NamedTuple):
    """A character, with its boosts and its marks taken into its numbers."""

    id: int
    power: int
    bears: int  # More wounds than this destroy it.
    tickle: int
    stands: int  # More tickles than this make it faint.
    worth: float

    def boosted(self, boost: Stats) -> "Combatant":
        power, tickle = max(0, self.power + boost.power), max(0, self.tickle + boost.tickle)
        bears = max(min(0, self.bears), self.bears + boost.toughness)
        stands = max(min(0, self.stands), self.stands + boost.tickle_toughness)
        return Combatant(self.id, power, bears, tickle, stands, self.worth)


Blocks = Mapping[int, Sequence[Combatant]]  # By attacker. One that is here is blocked, even by nobody.


def clash(attacker: Combatant, blockers: Sequence[Combatant]) -> float:
    """What the attacker's side gains."""
    _id, power, bears, tickle, stands, worth = attacker
    gain, left = 0.0, []
    for blocker in blockers:
        bears -= blocker.power
        if power > blocker.bears:
            gain += blocker.worth
        else:
            left.append(blocker)
        power -= blocker.bears + 1
    if bears < 0:
        return gain - worth
    for blocker in left:
        stands -= blocker.tickle
        if tickle > blocker.stands:
            gain += NAP * blocker.worth
        tickle -= blocker.stands + 1
    return gain - NAP * worth if stands < 0 else gain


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


def blocks_by_thumb(
    attackers: Sequence[Combatant], free: Sequence[Combatant], harm: Harm, made: Blocks | None = None
) -> Blocks:
    """Again and again, the block that saves the most."""
    blocks, free = {attacker: list(blockers) for attacker, blockers in (made or {}).items()}, list(free)
    wounds = sum([attacker.power for attacker in attackers if attacker.id not in blocks])
    tickles = sum([attacker.tickle for attacker in attackers if attacker.id not in blocks])
    stoppers: dict[
        int, tuple[float, Combatant]
    ] = {}  # By attacker: its clash with the best blocker to add, and that one.
    while free:
        best, most, through = None, 0.0, harm(wounds, tickles)
        for attacker in attackers:
            fellows, stopper = blocks.get(attacker.id), stoppers.get(attacker.id)
            if stopper is None or stopper[1] not in free:
                stopper = stoppers[attacker.id] = min([(clash(attacker, [*(fellows or ()), b]), b) for b in free])
            if fellows is None:
                saved = through - harm(wounds - attacker.power, tickles - attacker.tickle) - stopper[0]
            else:
                saved = clash(attacker, fellows) - stopper[0]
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
