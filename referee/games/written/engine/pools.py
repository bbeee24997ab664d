"""The cards that a seat does not know, in pools, and guesses at which of them lies where.

Zones share a pool once a card has gone from one to another without that seat's seeing it. So the seat could work out
which ids each pool holds, from the cards that it has seen go in and come out.
"""

from collections.abc import Sequence
from typing import NamedTuple

from referee.core.engine import RandomSource
from referee.core.zones import Zone
from referee.games.written.engine.board import Board
from referee.games.written.engine.clues import Clue

_SWAPS_TO_A_CARD = 40  # Tried while a guess goes against some clue. What is then left is let stand.


class Pool(NamedTuple):
    """Some zones, and the ids of all the cards in them that a seat does not know."""

    zones: tuple[str, ...]
    ids: tuple[str, ...]  # Sorted.


def pools_of(board: Board, seat: int) -> tuple[Pool, ...]:
    """The pools of a dealt game, for one seat."""
    linked = {key: [key] for key in board.order}
    for (source, target), witnesses in board.witnesses.items():
        if seat not in witnesses and linked[source] is not linked[target]:
            both = linked[source] + linked[target]
            linked.update(dict.fromkeys(both, both))
    found: dict[int, tuple[list[str], list[str]]] = {}
    for key, zone in board.tabletop.zones.items():
        unknown = [each.card for each in zone.cards if each.card and seat not in each.known_by]
        if unknown or zone.shuffled:
            keys, ids = found.setdefault(id(linked[key]), ([], []))
            keys.append(key)
            ids += (*unknown, *zone.shuffled)
    return tuple(Pool(tuple(keys), tuple(sorted(ids))) for keys, ids in found.values())


def deal_out(board: Board, pools: Sequence[Pool], random: RandomSource) -> None:
    """Give each blank of a masked board an id from its pool, at random but in keeping with the clues."""
    zones = board.tabletop.zones
    for pool in pools:
        ids = sorted(pool.ids, key=lambda _card: random())
        blanks = {key: [place for place, each in enumerate(zones[key].cards) if not each.card] for key in pool.zones}
        shares, start = {}, 0
        for key, places in blanks.items():
            shares[key] = range(start, start + len(places))
            start += len(places)
        _fit(
            ids, [_demand(zones[key], shares[key], clue) for key in shares for clue in board.clues.get(key, ())], random
        )
        for key, places in blanks.items():
            cards = list(zones[key].cards)
            for place, index in zip(places, shares[key], strict=True):
                cards[place] = cards[place].with_id(ids[index])
                board.ids[board.order[key][place]] = ids[index]
            zones[key] = Zone(zones[key].spec, tuple(cards))
    board.is_masked = False


class _Demand(NamedTuple):
    """What a clue asks of the stretch of a shuffled pool that goes to its hand."""

    share: range
    ids: frozenset[str]
    least: int
    most: int

    def shortfall(self, count: int) -> int:
        return max(self.least - count, count - self.most, 0)


def _demand(hand: Zone, share: range, clue: Clue) -> _Demand:
    known = sum(each.card in clue.ids for each in hand.cards)
    return _Demand(share, clue.ids, clue.least - known, clue.most - known)


def _fit(ids: list[str], demands: Sequence[_Demand], random: RandomSource) -> None:
    """Swap ids about until every demand is met. A swap that makes things worse is not made."""
    counts = [sum(ids[index] in demand.ids for index in demand.share) for demand in demands]
    shortfalls = list(map(_Demand.shortfall, demands, counts))
    for _swap in range(_SWAPS_TO_A_CARD * len(ids)):
        unmet = [place for place, shortfall in enumerate(shortfalls) if shortfall]
        if not unmet:
            return
        place = unmet[int(random() * len(unmet))]
        demand = demands[place]
        has_too_many = counts[place] > demand.most
        leaving = [index for index in demand.share if (ids[index] in demand.ids) is has_too_many]
        if not leaving:
            return
        one, other = leaving[int(random() * len(leaving))], int(random() * len(ids))
        new_counts = [
            count + ((one in each.share) - (other in each.share)) * ((ids[other] in each.ids) - (ids[one] in each.ids))
            for each, count in zip(demands, counts, strict=True)
        ]
        new_shortfalls = list(map(_Demand.shortfall, demands, new_counts))
        if sum(new_shortfalls) <= sum(shortfalls):
            ids[one], ids[other] = ids[other], ids[one]
            counts, shortfalls = new_counts, new_shortfalls
