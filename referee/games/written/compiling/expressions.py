"""Compiling expressions. Each becomes a function of the machine and the slots of the routine that it is in."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from referee.core import limits
from referee.core.zones import Owner
from referee.games.written.compiling import groups
from referee.games.written.compiling.operations import ON_THE_GAME, PURE
from referee.games.written.engine.board import Card, Cards, Unsettled
from referee.games.written.engine.layout import owner_of, zone_key
from referee.games.written.engine.machine import Machine, Slots, Undecided
from referee.games.written.engine.questions import YesOrNo
from referee.games.written.engine.unseen import sorted_out
from referee.language.tree.components import Component, CounterName, Holder, Role, Setting, ZoneName
from referee.language.tree.expressions import (
    YOU_SLOT,
    Best,
    Calculation,
    CardValue,
    Cases,
    Constant,
    Defined,
    Each,
    Expression,
    Groups,
    Lookup,
    Matching,
    Separate,
    Tabled,
    Variable,
    all_hold,
)
from referee.language.tree.kinds import CARD, CARDS, NUMBER, TRUTH
from referee.language.tree.operations import Op
from referee.language.tree.program import Program

T = TypeVar("T")
Evaluator = Callable[[Machine, Slots], Any]
# Gives a value after lasting changes, from the machine, the printed value, the card, the player and the action.
Changer = Callable[[Machine, Any, Card | None, int | None, str], Any]
_MOST_IN_GROUPS = 40  # Cards, when the best separate groups are looked for.


class Grouping(NamedTuple):
    """The parts of a description of groups, for a real table at which not all their cards can be seen."""

    cards: Evaluator  # Those that they are made of.
    passes: Callable[[Machine, Slots, Cards], bool]
    # Given some picked cards and others, it yields each way to complete a group's shape with at most so many.
    completions: Callable[[Machine, Slots, Cards, Cards, int], Iterator[Cards]]


class ExpressionCompiler:
    """Compiles the expressions of one program, under its house rules."""

    def __init__(self, program: Program, settings: Mapping[str, int | bool], changers: Mapping[str, Changer]) -> None:
        self._program, self._settings, self._changers = program, settings, changers
        self._definitions: dict[str, Evaluator] = {}

    def __call__(self, node: Expression) -> Evaluator:
        match node:
            case Constant(value=value):
                return lambda machine, slots: value
            case Variable(slot=slot):
                return lambda machine, slots: slots[slot]
            case Calculation():
                return self._calculation(node)
            case Lookup():
                return self._lookup(node)
            case CardValue():
                return self._card_value(node)
            case Defined():
                return self._defined(node)
            case Matching():
                return self._matching(node)
            case Each():
                return self._each(node)
            case Best():
                return self._best(node)
            case Groups():
                return self._groups(node)
            case Separate():
                return self._separate(node)
            case Cases():
                return self._cases(node)
        assert isinstance(node, Tabled)
        key, rows, blank = self(node.key), dict(node.rows), node.kind.blank
        return lambda machine, slots: rows.get(key(machine, slots), blank)

    def of_each(self, variable: Variable, node: Expression) -> Callable[[Machine, Slots, Any], Any]:
        """An expression as a function of the thing in one of its variables."""
        slot, value = variable.slot, self(node)

        def value_for(machine: Machine, slots: Slots, thing: object) -> Any:
            slots[slot] = thing
            return value(machine, slots)

        return value_for

    def grouping(self, node: Groups) -> Grouping:
        shapes = [(shape, self._traits(shape)) for shape in self._shapes(node)]

        def completions(machine: Machine, slots: Slots, picked: Cards, others: Cards, most: int) -> Iterator[Cards]:
            for shape, traits in shapes:
                small = shape._replace(most=min(shape.most, len(picked) + most))
                yield from groups.completions(picked, others, small, *traits(machine, slots))

        return Grouping(self(node.cards), self.of_each(node.variable, all_hold(*node.tests)), completions)

    def _calculation(self, node: Calculation) -> Evaluator:
        if special := self._special(node):
            return special
        parts = [self(operand) for operand in node.operands]
        if node.op in PURE:
            function = PURE[node.op]
            if len(parts) == 1:
                (only,) = parts
                return lambda machine, slots: function(only(machine, slots))
            one, other = parts
            if (value := self._fixed_value(node.operands[1])) is not None:
                return lambda machine, slots: function(one(machine, slots), value)
            return lambda machine, slots: function(one(machine, slots), other(machine, slots))
        function = ON_THE_GAME[node.op]
        if len(parts) == 1:
            (only,) = parts
            return lambda machine, slots: function(machine, only(machine, slots))
        return lambda machine, slots: function(machine, *[part(machine, slots) for part in parts])

    def _fixed_value(self, node: Expression) -> object:
        """The value of an expression that is the same all through a game. None for any other."""
        if isinstance(node, Lookup) and isinstance(setting := node.component, Setting):
            return None if setting.name in self._changers else self._settings.get(setting.name, setting.usual)
        return node.value if isinstance(node, Constant) else None

    def _special(self, node: Calculation) -> Evaluator | None:
        """The calculations that may skip an operand, or that need to know the program."""
        match node.op, node.operands:
            case Op.AND | Op.OR, (first, second):
                one, other = self(first), self(second)
                if node.op is Op.AND:
                    return lambda machine, slots: one(machine, slots) and other(machine, slots)
                return lambda machine, slots: one(machine, slots) or other(machine, slots)
            case Op.CARDS_IN, (Lookup(component=ZoneName() as zone, holder=holder),):
                return self._cards_in(zone, holder)
            case Op.ANY, (Matching() as things,):
                return self._any(things)
            case Op.FIRST | Op.LAST, (things,):
                listed, end, blank = self(things), 0 if node.op is Op.FIRST else -1, node.kind.blank
                return lambda machine, slots: found[end] if (found := listed(machine, slots)) else blank
            case Op.EQUAL, (first, second) if first.kind == CARDS:
                one, other = self(first), self(second)
                return lambda machine, slots: set(one(machine, slots)) == set(other(machine, slots))
            case Op.POSITION, (value,):
                order = self._program.components.orders[value.kind.column]
                places, own = {each: place for place, each in enumerate(order, 1)}, self(value)
                return lambda machine, slots: places.get(own(machine, slots), 0)
            case Op.IS_ALLOWED, (card, player):
                return self._is_allowed(self(card), self(player))
        return None

    def _cards_in(self, zone: ZoneName, holder: Expression | None) -> Evaluator:
        """Rules ask this more than anything, so it is done in one call."""
        if holder is None:
            key = zone_key(zone, owner_of(zone.holder, 0))
            return lambda machine, slots: machine.board.order.get(key, ())
        keys, index = _by_holder(zone, partial(zone_key, zone)), self(holder)
        return lambda machine, slots: machine.board.order.get(keys.get(index(machine, slots), ""), ())

    def _is_allowed(self, card: Evaluator, player: Evaluator) -> Evaluator:
        texts = {each: text for each, text in self._program.cards.items() if not isinstance(text.only_if, Constant)}
        tests = {each: (self(text.only_if), [None] * text.routine.slots) for each, text in texts.items()}

        def is_allowed(machine: Machine, slots: Slots) -> bool:
            own = card(machine, slots)
            test, spare = tests.get(machine.board.ids[own], (None, []))
            return test is None or bool(test(machine, [player(machine, slots), own, *spare]))

        return is_allowed if tests else lambda machine, slots: True

    def _lookup(self, node: Lookup) -> Evaluator:
        component = node.component
        holder = self(node.holder) if node.holder else _nobody
        name = component.name
        if isinstance(component, Setting):
            value, change = self._settings.get(name, component.usual), self._changers.get(name)
            if change:
                return lambda machine, slots: change(machine, value, None, holder(machine, slots), "")
            return lambda machine, slots: value
        if component.holder is Holder.CARD and node.kind in (NUMBER, TRUTH):
            start = component.start if isinstance(component, CounterName) else 0
            return lambda machine, slots: start + on_card(machine, holder(machine, slots), name)
        if isinstance(component, Role):
            blank = node.kind.blank
            return lambda machine, slots: machine.roles.get((name, holder(machine, slots)), blank)
        if isinstance(component, ZoneName):
            zones = _by_holder(component, partial(zone_key, component))
            return lambda machine, slots: zones.get(holder(machine, slots))
        keys = _by_holder(component, lambda owner: (owner, name))
        return lambda machine, slots: machine.board.tabletop.counters.get(keys.get(holder(machine, slots), ("", "")), 0)

    def _card_value(self, node: CardValue) -> Evaluator:
        cells = {"": node.kind.blank, **self._program.components.columns[node.column].cells}
        card, player = self(node.card), self(node.player)
        if not node.is_printed and (change := self._changers.get(node.column)):

            def changed(machine: Machine, slots: Slots) -> Any:
                own = card(machine, slots)
                printed = cells[machine.board.ids[own]]
                return printed if own is None else change(machine, printed, own, player(machine, slots), node.action)

            return changed
        if isinstance(node.card, Variable):
            slot = node.card.slot
            return lambda machine, slots: cells[machine.board.ids[slots[slot]]]
        return lambda machine, slots: cells[machine.board.ids[card(machine, slots)]]

    def _defined(self, node: Defined) -> Evaluator:
        definition = self._program.definitions[node.key]
        if node.key not in self._definitions:
            self._definitions[node.key] = self(definition.meaning)
        meaning, spare = self._definitions[node.key], [None] * (definition.slots - 2)
        player, subject = self(node.player), self(node.subject) if node.subject else _nobody
        return lambda machine, slots: meaning(machine, [player(machine, slots), subject(machine, slots), *spare])

    def _matching(self, node: Matching) -> Evaluator:
        things, slot, test = self(node.things), node.variable.slot, self(all_hold(*node.tests))
        passes = self.of_each(node.variable, all_hold(*node.tests))

        def matching(machine: Machine, slots: Slots) -> tuple[Any, ...]:
            found, listed = [], things(machine, slots)
            try:
                for slots[slot] in listed:
                    if test(machine, slots):
                        found.append(slots[slot])
            except Unsettled as unsettled:
                if node.variable.kind != CARD or unsettled.cards[0] not in listed or not machine.board.is_real:
                    raise
                sure, doubt = sorted_out(machine, listed, partial(passes, machine, slots))
                if doubt:
                    raise doubt from None
                return sure
            return tuple(found)

        return matching

    def _any(self, node: Matching) -> Evaluator:
        things, slot, test = self(node.things), node.variable.slot, self(all_hold(*node.tests))
        passes = self.of_each(node.variable, all_hold(*node.tests))

        def is_any(machine: Machine, slots: Slots) -> bool:
            listed = things(machine, slots)
            try:
                for slots[slot] in listed:
                    if test(machine, slots):
                        return True
            except Unsettled as unsettled:
                if node.variable.kind != CARD or unsettled.cards[0] not in listed or not machine.board.is_real:
                    raise
                sure, doubt = sorted_out(machine, listed, partial(passes, machine, slots))
                if doubt and not sure and (doubt.cards, doubt.fitting) not in machine.replies:
                    raise Undecided(doubt.cards, doubt.fitting, YesOrNo) from None
                return bool(sure or doubt)
            return False

        return is_any

    def _each(self, node: Each) -> Evaluator:
        things, result = self(node.things), self.of_each(node.variable, node.result)

        def each(machine: Machine, slots: Slots) -> tuple[Any, ...]:
            listed = things(machine, slots)
            try:
                return tuple([result(machine, slots, thing) for thing in listed])
            except Unsettled as unsettled:
                if node.variable.kind == CARD and unsettled.cards[0] in listed:
                    machine.board.require(listed)  # They are asked for together.
                raise

        return each

    def _best(self, node: Best) -> Evaluator:
        things, measure = self(node.things), self.of_each(node.variable, node.measure)
        extreme = max if node.is_highest else min

        def best(machine: Machine, slots: Slots) -> tuple[Any, ...]:
            listed = things(machine, slots)
            values = [measure(machine, slots, thing) for thing in listed]
            top = extreme(values, default=0)
            return tuple([thing for thing, value in zip(listed, values, strict=True) if value == top])

        return best

    def _groups(self, node: Groups) -> Evaluator:
        cards, passes = self(node.cards), self.of_each(node.variable, all_hold(*node.tests))
        shapes = self._shapes(node)
        finders, least = [self._finder(shape) for shape in shapes], min(shape.least for shape in shapes)

        def every_group(machine: Machine, slots: Slots) -> tuple[Cards, ...]:
            listed = cards(machine, slots)
            if len(listed) < least:
                return ()
            machine.board.require(listed)
            found = {frozenset(group): group for find in finders for group in find(machine, slots, listed)}
            return tuple([group for group in found.values() if passes(machine, slots, group)])

        return every_group

    def _shapes(self, node: Groups) -> list[groups.GroupShape]:
        return groups.shapes_of(node.tests, node.variable, self._program.definitions)

    def _traits(
        self, shape: groups.GroupShape
    ) -> Callable[[Machine, Slots], tuple[list[groups.Trait], groups.Trait | None]]:
        """A function that gives what the cards of a shape share, and what is consecutive in them."""
        traits = (*shape.same, *filter(None, [shape.consecutive]))
        compiled = [self.of_each(each.variable, each.result) for each in traits]
        spare = [None] * max((each.variable.slot for each in traits), default=0)

        def bound(machine: Machine, slots: Slots) -> tuple[list[groups.Trait], groups.Trait | None]:
            own = [slots[YOU_SLOT], *spare]
            functions: list[groups.Trait] = [partial(trait, machine, own) for trait in compiled]
            return functions[: len(shape.same)], functions[-1] if shape.consecutive else None

        return bound

    def _finder(self, shape: groups.GroupShape) -> Callable[[Machine, Slots, Cards], Iterator[Cards]]:
        """A function that lists the groups of a shape."""
        traits = self._traits(shape)

        def find(machine: Machine, slots: Slots, cards: Cards) -> Iterator[Cards]:
            same, place_of = traits(machine, slots)
            for sort in groups.alike(cards, same):
                if len(sort) < shape.least:
                    continue
                found = groups.runs(sort, place_of, shape) if place_of else groups.subsets(sort, shape)
                yield from islice(found, limits.GROUPS.most)
                if next(found, None):
                    raise machine.fault(limits.GROUPS)

        return find

    def _separate(self, node: Separate) -> Evaluator:
        listed, worth = self(node.groups), self.of_each(node.variable, node.worth)

        def separate(machine: Machine, slots: Slots) -> tuple[Cards, ...]:
            found = listed(machine, slots)
            values = {card: worth(machine, slots, card) for card in {card for group in found for card in group}}
            if len(values) > _MOST_IN_GROUPS or 2 ** min(len(values), len(found)) > 2**8 * limits.GROUPS.most:
                raise machine.fault(limits.GROUPS)
            return groups.best_separate(found, values)

        return separate

    def _cases(self, node: Cases) -> Evaluator:
        cases, otherwise = [(self(condition), self(value)) for condition, value in node.cases], self(node.otherwise)

        def first_case(machine: Machine, slots: Slots) -> Any:
            for holds, value in cases:
                if holds(machine, slots):
                    return value(machine, slots)
            return otherwise(machine, slots)

        return first_case


def _by_holder(component: Component, key_for: Callable[[Owner], T]) -> dict[int | None, T]:
    """A key for each player or team that has one of a component. That of the table's is under None."""
    holders = [None] if component.holder is Holder.TABLE else range(limits.SEATS.most)
    return {index: key_for(owner_of(component.holder, index or 0)) for index in holders}


def on_card(machine: Machine, card: Card | None, name: str) -> int:
    """What has been added to a counter on a card."""
    lying = machine.board.lying(card)
    return dict(lying.counters).get(name, 0) if lying else 0


def _nobody(machine: Machine, slots: Sequence[object]) -> None:
    return None
