"""What each calculation does. A player is a seat, a card its identity, a zone its key, and nothing is None."""

import operator
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

from referee.core import limits
from referee.core.zones import SeenBy, ZoneKind
from referee.games.written.engine.board import Card, Cards
from referee.games.written.engine.layout import seat_holding
from referee.games.written.engine.machine import Machine
from referee.language.tree.operations import Op

LARGEST = 10**9  # No number grows past this, so that a rule that doubles one stays quick.


def _consecutive(places: Sequence[int]) -> bool:
    return not places or max(places) - min(places) + 1 == len(set(places)) == len(places)


# Those that need only their operands.
PURE: dict[Op, Callable[..., Any]] = {
    Op.PLUS: operator.add,
    Op.MINUS: operator.sub,
    Op.TIMES: lambda one, other: max(-LARGEST, min(LARGEST, one * other)),
    Op.DIVIDED: lambda value, divisor: value // divisor if divisor else 0,
    Op.DIVIDED_UP: lambda value, divisor: -(-value // divisor) if divisor else 0,
    Op.REMAINDER: lambda value, divisor: value % divisor if divisor else 0,
    Op.DIFFERENCE: lambda one, other: abs(one - other),
    Op.LARGER: max,
    Op.SMALLER: min,
    Op.COUNT: len,
    Op.TOTAL: sum,
    Op.HIGHEST: lambda values: max(values, default=0),
    Op.LOWEST: lambda values: min(values, default=0),
    Op.NOT: operator.not_,
    Op.EQUAL: operator.eq,
    Op.LESS: operator.lt,
    Op.MORE: operator.gt,
    Op.AT_MOST: operator.le,
    Op.AT_LEAST: operator.ge,
    Op.ANY: bool,
    Op.AMONG: lambda thing, things: thing in things,
    Op.IS_ONCE: lambda card, cards: not cards or card == cards[0],
    Op.ALL_SAME: lambda values: len(set(values)) <= 1,
    Op.ALL_DIFFERENT: lambda values: len(set(values)) == len(values),
    Op.CONSECUTIVE: _consecutive,
    Op.NTH: lambda things, place: things[place - 1] if 0 < place <= len(things) else None,
    Op.FIRST_FEW: lambda things, count: things[: max(count, 0)],
    Op.LAST_FEW: lambda things, count: things[-count:] if count > 0 else (),
    Op.ALONE: lambda thing: () if thing is None else (thing,),
    Op.JOINED: lambda things, more: tuple(dict.fromkeys(things + more)),
    Op.WITHOUT: lambda things, left_out: tuple([thing for thing in things if thing not in left_out]),
    Op.DIFFERENT: lambda things: tuple(dict.fromkeys(thing for thing in things if thing is not None)),
    Op.FLATTENED: lambda groups: tuple(dict.fromkeys(chain.from_iterable(groups))),
    Op.ENDINGS: lambda cards: tuple(cards[start:] for start in range(len(cards))),
}


def _top_cards(machine: Machine, zone: str | None, count: int) -> Cards:
    return machine.board.order.get(zone or "", ())[-count:] if count > 0 else ()


def _top_card(machine: Machine, zone: str | None) -> Card | None:
    cards = machine.board.order.get(zone or "")
    return cards[-1] if cards else None


def in_play(machine: Machine, seats: Sequence[int | None]) -> Cards:
    """The cards in the face-up rows of some players."""
    zones = machine.board.tabletop.zones.values()
    rows = [zone.spec for zone in zones if zone.spec.kind is ZoneKind.ROW and zone.spec.seen_by is SeenBy.EVERYONE]
    own = (row for seat in seats if seat is not None for row in rows if seat_holding(row) == seat)
    return tuple(card for row in own for card in machine.board.order[row.key])


def _holder(machine: Machine, card: Card | None, otherwise: int | None = None) -> int | None:
    key = machine.board.zone_of.get(card or 0)
    seat = seat_holding(machine.board.spec(key)) if key else None
    return otherwise if seat is None else seat


def _laid_groups(machine: Machine, zone: str | None) -> tuple[Cards, ...]:
    groups: dict[Card, list[Card]] = {}
    for card in machine.board.order.get(zone or "", ()):
        groups.setdefault(machine.board.group_of.get(card, card), []).append(card)
    return tuple(map(tuple, groups.values()))


def _next_to(machine: Machine, card: Card | None) -> Cards:
    key = machine.board.zone_of.get(card or 0)
    if key is None or card is None or machine.board.spec(key).kind is not ZoneKind.ROW:
        return ()
    row = machine.board.order[key]
    place = row.index(card)
    return row[max(place - 1, 0) : place] + row[place + 1 : place + 2]


def _under(machine: Machine, card: Card | None) -> Card | None:
    key = machine.board.zone_of.get(card or 0)
    if key is None or card is None or machine.board.spec(key).kind is not ZoneKind.PILE:
        return None
    pile = machine.board.order[key]
    place = pile.index(card)
    return pile[place - 1] if place else None


def _done(machine: Machine, moment: str, seat: int | None) -> list[Card | None]:
    """The card, if any, of each time that a player did something in this turn. For nobody, those of all."""
    return [card for what, who, card in machine.done if what == moment and seat in (None, who)]


def use_name(words: str, card: Card | None) -> str:
    """What the use of one card's sentence is called, where that has a limit."""
    return f"{words} {card}"


def neighbour(machine: Machine, seat: int | None, step: int) -> int | None:
    """The nearest player in a direction who is still in the game."""
    if seat is None:
        return None
    seats = ((seat + step * distance) % machine.players for distance in range(1, machine.players + 1))
    return next((each for each in seats if each not in machine.out), None)


def team_of(machine: Machine, seat: int | None) -> int | None:
    return None if seat is None else seat % len(machine.board.tabletop.teams)


def side_of(machine: Machine, seat: int) -> tuple[int, ...]:
    """A player with their partners."""
    teams = machine.board.tabletop.teams
    return teams[seat % len(teams)] if teams else (seat,)


def _among_others(
    keeps: Callable[[int, int, tuple[int, ...]], bool],
) -> Callable[[Machine, int | None], tuple[int, ...]]:
    def others(machine: Machine, seat: int | None) -> tuple[int, ...]:
        if seat is None:
            return ()
        side = side_of(machine, seat)
        return tuple([other for other in machine.seats_from(seat) if keeps(other, seat, side)])

    return others


def _share(machine: Machine, zone: str | None, seat: int, seats: tuple[int, ...]) -> int:
    """How many cards a player gets of those that are left, once the players before them have had theirs."""
    return -(-len(machine.board.order.get(zone or "", ())) // (len(seats) - seats.index(seat)))


def _numbers(machine: Machine, least: int, most: int) -> tuple[int, ...]:
    if most - least >= limits.ANSWERS.most:
        raise machine.fault(limits.ANSWERS)
    return tuple(range(least, most + 1))


# Those that look at the game.
ON_THE_GAME: dict[Op, Callable[..., Any]] = {
    Op.ROUND: lambda machine: machine.round,
    Op.IS_FACE_UP: lambda machine, card: bool((lying := machine.board.lying(card)) and lying.is_face_up),
    Op.IS_SIDEWAYS: lambda machine, card: bool((lying := machine.board.lying(card)) and lying.is_sideways),
    Op.IS_SPENT: lambda machine, words, card: any(use[1] == use_name(words, card) for use in machine.uses),
    Op.IS_OUT: lambda machine, seat: seat in machine.out,
    Op.CARDS_IN: lambda machine, zone: machine.board.order.get(zone, ()),
    Op.TOP_CARD: _top_card,
    Op.TOP_CARDS: _top_cards,
    Op.EVERY_CARD: lambda machine: tuple(chain.from_iterable(machine.board.order.values())),
    Op.IN_PLAY: lambda machine: in_play(machine, machine.seats_from(None)),
    Op.IN_PLAY_OF: lambda machine, seat: in_play(machine, (seat,)),
    Op.PLACE_OF: lambda machine, card: machine.board.zone_of.get(card),
    Op.NEXT_TO: _next_to,
    Op.UNDER: _under,
    Op.DONE_TO: lambda *asked: tuple(dict.fromkeys(filter(None, _done(*asked)))),
    Op.TIMES_DONE: lambda *asked: len(_done(*asked)),
    Op.HOLDER: _holder,
    Op.PLAYED_BY: lambda machine, card: machine.board.played_by.get(card),
    Op.LAID_GROUPS: _laid_groups,
    Op.PLAYERS: lambda machine: machine.seats_from(None),
    Op.PLAYERS_FROM: Machine.seats_from,
    Op.ON_TURN: lambda machine: machine.turn,
    Op.FIRST_PLAYER: lambda machine: machine.first,
    Op.IN_SEAT: lambda machine, place: place - 1 if 0 < place <= machine.players else None,
    Op.LEFT: lambda machine, seat: neighbour(machine, seat, 1),
    Op.RIGHT: lambda machine, seat: neighbour(machine, seat, -1),
    Op.NEXT: lambda machine, seat: neighbour(machine, seat, machine.direction),
    Op.PREVIOUS: lambda machine, seat: neighbour(machine, seat, -machine.direction),
    Op.OPPOSITE: lambda machine, seat: None if seat is None else (seat + machine.players // 2) % machine.players,
    Op.OPPONENTS: _among_others(lambda other, seat, side: other not in side),
    Op.OTHERS: _among_others(lambda other, seat, side: other != seat),
    Op.PARTNERS: _among_others(lambda other, seat, side: other != seat and other in side),
    Op.TEAMS: lambda machine: tuple(range(len(machine.board.tabletop.teams))),
    Op.TEAM_OF: team_of,
    Op.MEMBERS: lambda machine, team: () if team is None else machine.board.tabletop.teams[team],
    Op.SHARE: _share,
    Op.NUMBERS: _numbers,
}
