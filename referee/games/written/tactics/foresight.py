"""What a plan is sure to lead to. It is tried by the real rules, on a copy that stops at the first unknown card."""

from collections import defaultdict
from collections.abc import Sequence

from referee.core.engine import Event, Plan
from referee.core.errors import UserError
from referee.core.strategy import LEAD, WINS, Feature, Features
from referee.core.zones import TABLE, Zone, ZoneKind
from referee.games.written.compiling.askers import AskTogether
from referee.games.written.engine.machine import Machine
from referee.games.written.state import WrittenState
from referee.games.written.tactics.surroundings import Standpoint

_FEW_VALUES = 6  # Cards are counted by a trait only if it has no more than this.


def foreseen(state: WrittenState, around: Standpoint, plans: Sequence[Plan]) -> list[Features]:
    """For each plan, how it changes the numbers that the seat can see."""
    start = alone(state, around.seat)
    before = _numbers(start.machine, around)
    found = []
    for plan in plans:
        after = _numbers(tried(start, plan).machine, around)
        changes = ((feature, after.get(feature, 0) - before.get(feature, 0)) for feature in {**before, **after})
        found.append([(feature, change) for feature, change in changes if change])
    return found


def alone(state: WrittenState, seat: int) -> WrittenState:
    """A masked copy. In a choice that several make at once, the others are left out of it."""
    trial = state.copy() if state.machine.board.is_masked else state.for_trying(seat)
    if isinstance(asker := trial.asker, AskTogether):
        asker.leave_others_out(trial.machine.frames[-1], seat)
    return trial


def tried(start: WrittenState, plan: Plan, events: list[Event] | None = None) -> WrittenState:
    """A masked state after a plan, whose `events` can be kept. Where the rules would never stop, it is as before."""
    trial = start.copy()
    trial.events = events
    try:
        for move in plan:
            trial.apply_unchecked(move)
    except UserError:
        return start
    return trial


def _numbers(machine: Machine, around: Standpoint) -> dict[Feature, float]:
    seat, tabletop = around.seat, machine.board.tabletop
    found: defaultdict[Feature, float] = defaultdict(float)
    found[LEAD] = around.aims.lead(machine, seat)
    if machine.ranks or seat in machine.out:
        found[WINS] = 1 if machine.ranks and machine.ranks[seat] == 1 else -1
    for (owner, name), value in tabletop.counters.items():
        found["own" if owner in around.owners else "table" if owner == TABLE else "other", name] += value
    for zone in tabletop.zones.values():
        is_row = zone.spec.kind is ZoneKind.ROW
        if zone.spec.owner in around.owners or (is_row and zone.spec.owner == TABLE):
            _add_cards(found, zone, around)
        for each in zone.cards if is_row else ():
            for name, count in each.counters:
                found["on cards", name] += count
                found["on cards", name, "squared"] += count * count
    for measure in around.measures.of_players:
        found["word", measure.name] = measure.of(machine, seat)
    return found


def _add_cards(found: defaultdict[Feature, float], zone: Zone, around: Standpoint) -> None:
    name, measures = zone.spec.name, around.measures
    found["cards", name] += len(zone.cards)
    if measures.tells_ids_apart or zone.spec.kind is ZoneKind.HAND:
        return
    ids = [each.card for each in zone.cards if each.card]
    for measure in measures.numbers:
        if measure.by_id is not None:
            found["cards", name, measure.name] += sum(filter(None, map(measure.by_id.__getitem__, ids)))
    for trait in measures.traits:
        if trait.by_id is not None and len(measures.ids_by_value[trait.name]) <= _FEW_VALUES:
            for card_id in ids:
                found["cards", name, str(trait.by_id[card_id])] += 1
