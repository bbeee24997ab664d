"""Describing how a whole game stands for one seat, to forecast its result. It reads a world's secrets."""

from collections import Counter

from referee.core.strategy import DETAIL, Features
from referee.core.zones import TABLE, Owner, Zone, ZoneKind, seats_of
from referee.games.written.compiling.operations import side_of
from referee.games.written.engine.board import BOX_KEY
from referee.games.written.tactics.surroundings import Standpoint


def situation_of(around: Standpoint) -> Features:
    machine, seat, measures = around.machine, around.seat, around.measures
    tabletop = machine.board.tabletop
    lead = around.aims.lead(machine, seat, around.standings)
    found: Features = [(("always",), 1), (("lead",), lead), (("players",), machine.players)]
    for name, value in around.clock:
        found += (((name,), value), (("lead", name), lead * value))
    if machine.turn is not None:
        found.append((("on turn", _relation(around, (machine.turn,))), 1))
    found += [((role,), 1) for role in around.roles]
    found += [((each.name,), each.of(machine, seat)) for each in measures.of_players]
    relations = {owner: _relation(around, seats_of(owner, tabletop.teams)) for owner in _owners(around)}
    found += [((relations[owner], name), value) for (owner, name), value in tabletop.counters.items() if value]
    holdings: dict[str, list[str]] = {}
    for key, zone in tabletop.zones.items():
        if zone.cards and key != BOX_KEY:
            relation = relations[zone.spec.owner]
            found.append(((relation, zone.spec.name), len(zone.cards)))
            if zone.spec.owner != TABLE or zone.spec.kind is ZoneKind.ROW:
                ids = [each.card for each in zone.cards if each.card]
                ids += zone.shuffled
                holdings.setdefault(zone.spec.owner, []).extend(ids)
                found += _of_zone(around, key, zone, ids, relation)
    for owner, ids in holdings.items() if measures.tells_ids_apart else ():
        relation = relations[owner]
        # An opponent's cards count as one's own do, the other way round. That halves what there is to learn.
        sign = -1 / (machine.players - len(side_of(machine, seat))) if relation == "opponent" else 1
        found += _of_holding(around, "table" if owner == TABLE else "held", ids, sign)
    return found


def _of_holding(around: Standpoint, name: str, ids: list[str], sign: float) -> Features:
    """All of one owner's cards, what they do in all, and what the average one does."""
    time_left, totals = 1 - around.clock[-1][1], dict[str, float]()
    found: Features = []
    for card_id, count in Counter(ids).items():
        found.append(((DETAIL, name, card_id), sign * count * time_left))
        for effect, size in around.measures.effects.get(card_id, {}).items():
            totals[effect] = totals.get(effect, 0) + sign * count * size
    for effect, total in totals.items():
        found += (((name, effect), total), ((name, effect, "average"), total / len(ids) * time_left))
    return found


def _owners(around: Standpoint) -> set[Owner]:
    tabletop = around.machine.board.tabletop
    return {zone.spec.owner for zone in tabletop.zones.values()} | {owner for owner, _name in tabletop.counters}


def _relation(around: Standpoint, seats: tuple[int, ...]) -> str:
    if not seats:
        return "table"
    if around.seat in seats:
        return "own"
    return "partner" if around.aims.is_ally(around.machine, around.seat, seats[0]) else "opponent"


def _of_zone(around: Standpoint, key: str, zone: Zone, ids: list[str], relation: str) -> Features:
    machine, measures, name = around.machine, around.measures, zone.spec.name
    cards, is_settled = machine.board.order[key], not zone.shuffled
    is_near = relation != "opponent" and zone.spec.kind is not ZoneKind.PILE and is_settled
    found: Features = []
    for measure in (*measures.numbers, *measures.tests):
        if measure.by_id is not None:
            found.append(((relation, name, measure.name), sum(filter(None, map(measure.by_id.__getitem__, ids)))))
        elif is_near and not measures.tells_ids_apart:
            found.append(((relation, name, measure.name), sum(measure.of(machine, around.seat, cards))))
    if zone.spec.kind is ZoneKind.ROW:
        for each in zone.cards:
            for counter, count in each.counters:
                found += (((relation, name, counter), count), ((relation, name, counter, "squared"), count * count))
    if zone.spec.kind is ZoneKind.HAND and is_settled:
        found += [((relation, name, each.name), each.of(machine, around.seat, cards)) for each in measures.of_groups]
        for card_id in ids if measures.tells_ids_apart else ():
            found += [((relation, name, effect), size) for effect, size in measures.effects.get(card_id, {}).items()]
    return found
