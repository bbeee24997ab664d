"""Finding groups among some cards, such as sets and runs, without trying every subset."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, product
from typing import Any, NamedTuple

from referee.games.written.engine.board import Card, Cards
from referee.language.tree.expressions import (
    SUBJECT_SLOT,
    YOU_SLOT,
    Calculation,
    Constant,
    Defined,
    Definition,
    Each,
    Expression,
    Variable,
)
from referee.language.tree.kinds import CARDS
from referee.language.tree.operations import Op
from referee.language.tree.walking import slots_in

_ANY_SIZE = 10**6


class GroupShape(NamedTuple):
    """What the tests of a group show that it must be like. Those that fit still have to pass the tests."""

    least: int = 1
    most: int = _ANY_SIZE
    same: tuple[Each, ...] = ()  # What its cards all share.
    consecutive: Each | None = None

    def both(self, other: "GroupShape") -> "GroupShape":
        sizes = max(self.least, other.least), min(self.most, other.most)
        return GroupShape(*sizes, self.same + other.same, self.consecutive or other.consecutive)


def shapes_of(tests: Sequence[Expression], group: Variable, definitions: Mapping[str, Definition]) -> list[GroupShape]:
    """The shapes of which every group that passes some tests has at least one."""
    shapes = [GroupShape()]
    for test in tests:
        shapes = [shape.both(other) for shape in shapes for other in _shapes(test, group, definitions)]
    return shapes


def _shapes(test: Expression, group: Variable, definitions: Mapping[str, Definition]) -> list[GroupShape]:
    match test:
        case Defined(subject=subject) if subject == group:
            return _shapes(definitions[test.key].meaning, Variable(CARDS, SUBJECT_SLOT, ""), definitions)
        case Calculation(op=Op.AND):
            return shapes_of(test.operands, group, definitions)
        case Calculation(op=Op.OR):
            return [shape for each in test.operands for shape in _shapes(each, group, definitions)]
        case Calculation(op=Op.ALL_SAME | Op.CONSECUTIVE, operands=(Each() as each,)):
            if each.things == group and slots_in(each.result) <= {each.variable.slot, YOU_SLOT}:
                return [GroupShape(same=(each,)) if test.op is Op.ALL_SAME else GroupShape(consecutive=each)]
        case Calculation(operands=(Calculation(op=Op.COUNT, operands=(counted,)), Constant(value=int(size)))) if (
            counted == group
        ):
            least = {Op.AT_LEAST: size, Op.MORE: size + 1, Op.EQUAL: size}.get(test.op, 1)
            most = {Op.AT_MOST: size, Op.LESS: size - 1, Op.EQUAL: size}.get(test.op, _ANY_SIZE)
            return [GroupShape(max(least, 1), most)]
    return [GroupShape()]


def alike(cards: Cards, traits: Sequence[Callable[[Card], Any]]) -> list[Cards]:
    """Sort cards into those that have the same traits."""
    if not traits:
        return [cards]
    sorts: dict[tuple[Any, ...], list[Card]] = {}
    for card in cards:
        sorts.setdefault(tuple([trait(card) for trait in traits]), []).append(card)
    return [tuple(each) for each in sorts.values()]


def subsets(cards: Cards, shape: GroupShape) -> Iterator[Cards]:
    for size in range(shape.least, min(shape.most, len(cards)) + 1):
        yield from combinations(cards, size)


def runs(cards: Cards, place_of: Callable[[Card], int], shape: GroupShape) -> Iterator[Cards]:
    """The groups whose cards have consecutive places, each from low to high."""
    by_place: dict[int, list[Card]] = {}
    for card in cards:
        by_place.setdefault(place_of(card), []).append(card)
    for low in sorted(by_place):
        length = 0
        while low + length in by_place and length < shape.most:
            length += 1
            if length >= shape.least:
                yield from product(*(by_place[low + step] for step in range(length)))


Trait = Callable[[Card], Any]


def completions(
    picked: Cards, others: Cards, shape: GroupShape, same: Sequence[Trait], place_of: Trait | None
) -> Iterator[Cards]:
    """The ways to add some of the other cards to those picked, and so make a group of a shape."""
    for sort in alike((*picked, *others), same):
        if sort[: len(picked)] != picked:
            continue
        if place_of:
            whole = (run for run in runs(sort, place_of, shape) if set(picked) <= set(run))
            yield from (tuple(card for card in run if card not in picked) for run in whole)
        else:
            yield from subsets(
                sort[len(picked) :], GroupShape(max(shape.least - len(picked), 0), shape.most - len(picked))
            )


def best_separate(groups: Sequence[Cards], worth: Mapping[Card, int]) -> tuple[Cards, ...]:
    """The groups with no card in common that hold the most worth. Of equal ways, the one with the fewest groups."""
    by_first: dict[Card, list[frozenset[Card]]] = {}
    in_order = {frozenset(group): group for group in groups}
    for group in in_order:
        by_first.setdefault(min(group), []).append(group)

    @cache
    def best(left: frozenset[Card]) -> tuple[int, int, tuple[Cards, ...]]:
        if not left:
            return 0, 0, ()
        first = min(left)
        ways = [best(left - {first})]
        for group in by_first.get(first, ()):
            if group <= left:
                total, fewness, others = best(left - group)
                ways.append((total + sum(worth[card] for card in group), fewness - 1, (in_order[group], *others)))
        return max(ways, key=lambda way: way[:2])

    return best(frozenset(worth))[2]
