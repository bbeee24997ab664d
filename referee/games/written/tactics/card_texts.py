"""Roughly what a card's text does, in numbers. Cards that do the same things can then be learnt together."""

from collections import defaultdict
from collections.abc import Iterator

from referee.core.zones import ZoneKind
from referee.language.tree.components import Holder
from referee.language.tree.expressions import YOU_SLOT, Constant, Expression, Lookup, Variable, zone_holding
from referee.language.tree.kinds import NUMBER
from referee.language.tree.program import CardText, LastingChange, Trigger
from referee.language.tree.steps import (
    ChangeCounter,
    Command,
    Count,
    Draw,
    If,
    MoveStep,
    Offer,
    StartChange,
    Transfer,
)
from referee.language.tree.walking import children_of, found_in

_MAYBE = 0.5  # What counts of a step that may not be done.
_SOME = 1.5  # An amount that depends on the game.


def effects_of(text: CardText) -> dict[str, float]:
    """How much a card does of each sort of thing, such as "own coins" or "own draw"."""
    found: defaultdict[str, float] = defaultdict(float)
    for name, size in _effects(text.routine.steps, 1):
        found[name] += size
    for rule in text.standing:
        if isinstance(rule, Trigger):
            for name, size in _effects(rule.steps, 1):
                found[f"later {name}"] += size
        elif isinstance(rule, LastingChange):
            found[f"changes {rule.change.target}"] += _size(rule.change.value)
    return {name: size for name, size in found.items() if size}


def counts_a_row(text: CardText) -> bool:
    """Whether what a card gives depends on the cards in a row, such as those that were played before it."""
    amounts = tuple(step.amount for step in found_in(text.routine.steps, ChangeCounter) if step.verb is Count.GAIN)
    zones = map(zone_holding, found_in(amounts, Expression))
    return any(zone is not None and zone.shape is ZoneKind.ROW for zone in zones)


def _effects(node: object, share: float) -> Iterator[tuple[str, float]]:
    match node:
        case Expression():
            return
        case ChangeCounter():
            yield _counter(node.counter), share * _size(node.amount) * (1 if node.verb is Count.GAIN else -1)
        case Transfer():
            yield _counter(node.giver), -share * _size(node.amount)
            yield _counter(node.taker), share * _size(node.amount)
        case Draw():
            yield f"{_whose(node.player)} draw", share * _size(node.count)
        case MoveStep():
            yield f"{_whose(node.player)} {node.way}", share
        case Command():
            yield f"{_whose(node.player)} {node.order.name.lower().replace('_', ' ')}", share
        case StartChange():
            yield f"changes {node.change.target}", share * _size(node.change.value)
        case _:
            for child in children_of(node):
                yield from _effects(child, share * _MAYBE if isinstance(node, If | Offer) else share)


def _counter(lookup: Lookup) -> str:
    holder = lookup.component.holder
    whose = _whose(lookup.holder) if holder is Holder.PLAYER else holder.value
    return f"{whose} {lookup.component.name}"


def _whose(player: Expression | None) -> str:
    return "own" if isinstance(player, Variable) and player.slot == YOU_SLOT else "other"


def _size(amount: Expression) -> float:
    numbers = [each.value for each in found_in(amount, Constant) if each.kind == NUMBER and isinstance(each.value, int)]
    return numbers[0] if isinstance(amount, Constant) and numbers else _SOME * max(numbers, default=1)
