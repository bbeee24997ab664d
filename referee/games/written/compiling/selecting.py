"""The loops that keep those of some things which pass a test. The compiler picks the quickest that fits the test."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from referee.games.written.compiling.printed import Evaluator
from referee.games.written.engine.board import Card
from referee.games.written.engine.machine import Machine, Slots


def keep_all(machine: Machine, slots: Slots, things: Sequence[Any]) -> Sequence[Any]:
    return things


def passing(slot: int, test: Evaluator, machine: Machine, slots: Slots, things: Sequence[Any]) -> list[Any]:
    found = []
    for thing in things:
        slots[slot] = thing
        if test(machine, slots):
            found.append(thing)
    return found


def passing_by_id(passes: Mapping[str, Any], machine: Machine, slots: Slots, cards: Sequence[Card]) -> list[Card]:
    ids = machine.board.ids
    return [card for card in cards if passes[ids[card]]]


def comparing_by_id(
    values: Mapping[str, Any],
    compare: Callable[[Any, Any], bool],
    other: Evaluator,
    machine: Machine,
    slots: Slots,
    cards: Sequence[Card],
) -> list[Card]:
    """The cards whose value compares rightly with another, which is worked out once for them all."""
    if not cards:
        return []
    ids, value = machine.board.ids, other(machine, slots)
    return [card for card in cards if compare(values[ids[card]], value)]
