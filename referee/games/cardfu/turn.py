"""Resolving a turn (C12) or a power-up (C28), once its rolls are known."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.games.cardfu import events, sight
from referee.games.cardfu.cards import FuCard
from referee.games.cardfu.changes import (
    READ_STATS,
    Change,
    Counts,
    Effect,
    EffectType,
    Modifier,
    Stat,
    Strike,
    Target,
    ValueType,
)
from referee.games.cardfu.fighter import Active
from referee.games.cardfu.ring import EFFECT_RULES, Ring

Reach = tuple[Change, tuple[int, ...]]  # A change and its holders, in seat order from its source.


class Turn(NamedTuple):
    seats: tuple[int, ...]  # Round the table from the one whose turn it is.
    round: int
    skipped: bool = False
    card: FuCard | None = None  # None if the seat is skipped, empty or paralysed.
    reaches: tuple[Reach, ...] = ()  # Those of its changes that have not fizzled.


def opponents(ring: Ring, seats: Sequence[int]) -> tuple[int, ...]:
    """Those whom the first of `seats` can choose or reach (C4, C22)."""
    return tuple(s for s in seats[1:] if ring.fighters[s].health and not ring.effects(s, EffectType.INVISIBLE))


def reaches_of(ring: Ring, card: FuCard, seats: Sequence[int], at: int | None) -> tuple[Reach, ...]:
    """A card's changes that can happen and reach somebody."""
    others = opponents(ring, seats)
    holders = {
        Target.SELF: (seats[0],),
        Target.OPPONENT: () if at is None else (at,),
        Target.OPPONENTS: others,
        Target.EVERYONE: (seats[0], *others),
    }
    aims = {change.target for change in card.changes}
    if aims & {Target.OPPONENTS, Target.EVERYONE} or (Target.OPPONENT in aims and at is None):
        for seat in seats[1:]:
            if seat not in others and ring.fighters[seat].health:
                ring.log(events.OutOfReach("C22", seat))
    return tuple(
        (change, holders[change.target]) for change in card.changes if change.probability and holders[change.target]
    )


def resolve_power_up(ring: Ring, card: FuCard, seats: Sequence[int], at: int | None) -> None:
    for change, holders in reaches_of(ring, card, seats, at):
        for holder in holders:
            if isinstance(change, Effect):
                _effect(ring, change, card, seats[0], holder)
            elif isinstance(change, Modifier):
                ring.arrive(change, card, seats[0], holder)
    ring.gain_levels(seats)


def resolve(ring: Ring, turn: Turn) -> None:
    """Stops after the step in which the game ends."""
    for _step in _Steps(ring, turn).run():
        if len(ring.still_in()) < 2:
            return
    ring.expire()


def _effect(ring: Ring, effect: Effect, card: FuCard, source: int, holder: int) -> None:
    if ring.fighters[holder].out:
        return
    if effect.type is EffectType.CLEAR:
        ring.clear(holder, effect.kinds, effect.value)
        return
    active = ring.hold(effect, card, source, holder) if effect.longevity else None
    if effect.type is EffectType.SHOW_CARDS:
        sight.look(ring, effect, source, holder)
    elif active:
        ring.log(events.Arrived(EFFECT_RULES[effect.type], active))


class _Steps:
    def __init__(self, ring: Ring, turn: Turn) -> None:
        self.ring, self.turn, self.seat = ring, turn, turn.seats[0]
        # Noted before anything else happens (C8).
        aimed_at = {holder for change, holders in turn.reaches if isinstance(change, Strike) for holder in holders}
        counting = [a for a in ring.actives.values() if a.turn != ring.turn and self._counts(a, aimed_at)]
        for active in counting:
            if active.left > 0:
                ring.actives[active.age] = active._replace(left=active.left - 1)
        self.due = [(a.age, a.change) for a in counting if isinstance(a.change, Modifier) and a.change.each]
        if counting and ring.fighters[self.seat].out:
            ring.log(events.EmptySeat("C12", self.seat))

    def run(self) -> Iterator[None]:
        """Yields after each step in which somebody may go out."""
        ring, card = self.ring, self.turn.card
        for change, holders in self.turn.reaches:
            if card and isinstance(change, Effect):
                for holder in holders:
                    _effect(ring, change, card, self.seat, holder)
        self._modify((Stat.EXPERIENCE,))
        ring.gain_levels(self.turn.seats)
        self._modify(READ_STATS)
        self._penalty()
        hurt = self._strikes()
        yield
        self._counter_attacks(hurt)
        yield
        healths = [fighter.health for fighter in ring.fighters]
        self._modify((Stat.HEALTH,), healths, rising=True)
        self._modify((Stat.HEALTH,), healths, rising=False)
        yield

    def _counts(self, active: Active, aimed_at: set[int]) -> bool:
        change, turn = active.change, self.turn
        match change.counts:
            case Counts.ROUND:
                return active.source == self.seat
            case Counts.ATTACK:
                return active.holder == self.seat and turn.card is not None and turn.card.strikes
            case Counts.DEFENSE:
                return active.holder in aimed_at
        is_skip = isinstance(change, Effect) and change.type is EffectType.SKIP_TURN
        return active.holder == self.seat and turn.skipped == is_skip

    def _modify(self, stats: Sequence[Stat], healths: Sequence[int] = (), rising: bool = False) -> None:
        """Older changes first, then the card's. Given `healths`, only those that are `rising` or not."""
        ring, card = self.ring, self.turn.card

        def belongs(modifier: Modifier, holder: int) -> bool:
            return modifier.stat in stats and (not healths or _rises(modifier, healths[holder]) == rising)

        for age, modifier in self.due:
            if (active := ring.actives.get(age)) and belongs(modifier, active.holder):
                ring.apply(active, modifier, counting=True)
        for change, holders in self.turn.reaches:
            for holder in holders:
                if card and isinstance(change, Modifier) and belongs(change, holder):
                    ring.arrive(change, card, self.seat, holder)

    def _penalty(self) -> None:
        fighter, penalty = self.ring.fighters[self.seat], self.ring.deck.rules.penalty_in(self.turn.round)
        if penalty and fighter.health:
            before, fighter.health = fighter.health, max(1, fighter.health - penalty)
            self.ring.log(events.Penalised("C16", self.seat, self.turn.round, penalty, before, fighter.health))

    def _strikes(self) -> list[int]:
        """Returns the defender of each strike that did damage."""
        ring, rules, attacker = self.ring, self.ring.deck.rules, self.ring.fighters[self.seat]
        strikes = ((c, holder) for c, holders in self.turn.reaches if isinstance(c, Strike) for holder in holders)
        hurt = []
        for strike, seat in strikes:
            defender = ring.fighters[seat]
            if defender.out:
                continue
            strength, shield = attacker.read(Stat.ATTACK, rules, strike.value), defender.read(Stat.SHIELD, rules)
            before = defender.health
            after = max(0, before - max(0, strength.value - shield.value))
            knockout = 0 if after else rules.knockout_points
            attacker.points += before - after + knockout
            attacker.earned += before - after + knockout
            ring.log(events.Struck("C13", self.seat, seat, strength, shield, before, after, knockout))
            if after < before:
                hurt.append(seat)
                ring.set_health(seat, after)
        return hurt

    def _counter_attacks(self, hurt: Sequence[int]) -> None:
        ring, attacker = self.ring, self.ring.fighters[self.seat]
        for seat in hurt:
            reading = ring.fighters[seat].read(Stat.COUNTER_ATTACK, ring.deck.rules)
            if reading.value and attacker.health and ring.fighters[seat].health:
                after = max(0, attacker.health - reading.value)
                ring.log(events.Countered("C14", seat, self.seat, reading, attacker.health, after))
                ring.set_health(self.seat, after)


def _rises(modifier: Modifier, health: int) -> bool:
    """Whether a health modifier belongs to step 6, and not to step 7."""
    match modifier.value_type:
        case ValueType.RELATIVE:
            return modifier.value >= 0
        case ValueType.PERCENTAGE:
            return modifier.value >= 100
        case ValueType.ABSOLUTE:
            return modifier.value > health
    return True
