"""Which cards can ever lie in each place, as far as the rules show. Where it is in doubt, a card can."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from referee.core.zones import ZoneKind
from referee.language.tree.components import BOX, Components, Holder, ZoneName
from referee.language.tree.expressions import (
    SUBJECT_SLOT,
    YOU_SLOT,
    Best,
    Calculation,
    CardValue,
    Constant,
    Defined,
    Expression,
    Lookup,
    Matching,
    Variable,
    negated,
    operands_of,
    zone_named,
)
from referee.language.tree.kinds import CARD
from referee.language.tree.operations import Op
from referee.language.tree.program import Program, Trigger
from referee.language.tree.steps import (
    Alteration,
    ByHand,
    Choose,
    Draw,
    ForEach,
    If,
    MoveStep,
    Remember,
    RuleStep,
    ShuffleStep,
    Swap,
)
from referee.language.tree.walking import children_of, found_in

Ids = frozenset[str]
Held = Mapping[int, Ids]  # The cards that some variables can hold, by their slots.

_PART_OF_THE_FIRST = frozenset(
    {Op.ALONE, Op.FIRST, Op.LAST, Op.NTH, Op.FIRST_FEW, Op.LAST_FEW, Op.WITHOUT, Op.FLATTENED}
)
_FROM_A_ZONE = frozenset({Op.CARDS_IN, Op.TOP_CARD, Op.TOP_CARDS})


def own_rows(components: Components) -> list[ZoneName]:
    """The rows of players and of teams, where a card's triggers and lasting changes work."""
    zones = components.zones.values()
    return [zone for zone in zones if zone.shape is ZoneKind.ROW and zone.holder is not Holder.TABLE]


class Whereabouts:
    """Follows every move of a program's rules and cards, until no card reaches a new place."""

    def __init__(self, program: Program) -> None:
        self._program, self._components = program, program.components
        self._all = frozenset(self._components.copies)
        self._altered = {change.target for change in found_in(program.tree, Alteration)}
        self._reached: dict[ZoneName, Ids] = defaultdict(frozenset, {BOX: self._all})
        self.put_out_of_turn: Ids = frozenset()  # Those that can come into a row other than "your" own.
        known = None
        while known != self._reached:
            known = self._reached.copy()
            self._follow_all()

    def can_lie_in(self, zones: Iterable[ZoneName]) -> Ids:
        return frozenset().union(*(self._reached[zone] for zone in zones))

    def may_pass(self, ids: Iterable[str], card: Variable, tests: Iterable[Expression]) -> Ids:
        """Those of some cards whose printed words do not rule out some tests of a variable."""
        tests = tuple(tests)
        return frozenset(each for each in ids if all(self._verdict(test, card, each) is not False for test in tests))

    def surely_pass(self, ids: Iterable[str], card: Variable, tests: Iterable[Expression]) -> Ids:
        tests = tuple(tests)
        return frozenset(each for each in ids if all(self._verdict(test, card, each) for test in tests))

    def _verdict(self, test: Expression, card: Variable, card_id: str) -> bool | None:
        """Whether a test holds of a card. None if that rests on more than its printed words."""
        match test:
            case Calculation(op=Op.EQUAL, operands=(CardValue() as own, Constant() as value)) if own.card == card:
                cell = self._components.columns[own.column].cells[card_id]
                return None if own.column in self._altered else cell == value.value
            case Calculation(op=Op.NOT, operands=(inner,)):
                verdict = self._verdict(inner, card, card_id)
                return None if verdict is None else not verdict
            case Calculation(op=Op.AND | Op.OR):
                verdicts = {self._verdict(part, card, card_id) for part in test.operands}
                decisive = test.op is Op.OR
                return decisive if decisive in verdicts else None if None in verdicts else not decisive
            case Defined() if test.subject == card:
                subject = Variable(CARD, SUBJECT_SLOT, "")
                return self._verdict(self._program.definitions[test.key].meaning, subject, card_id)
        return None

    def _follow_all(self) -> None:
        program = self._program
        rules = (program.setup, program.round, program.turn, *program.procedures.values(), *program.standing)
        if any(found_in(rules, ByHand)):
            self._reach(None, self._all)
        for rule in rules:
            self._follow(rule, {})
        for card_id, text in program.cards.items():
            self._follow(text, {SUBJECT_SLOT: frozenset({card_id})})

    def _follow(self, node: object, held: dict[int, Ids]) -> None:
        match node:
            case Expression():
                return
            case Remember(is_update=False) if node.variable.kind == CARD:
                held[node.variable.slot] = self._possible(node.value, held)
            case Choose() | ForEach():
                held[node.variable.slot] = self._possible(node.things, held)
            case If():
                self._follow_if(node.condition, node.then, held)
                self._follow_if(negated(node.condition), node.otherwise, held)
                return
            case Trigger():
                self._follow_if(node.condition, node.steps, {**held, node.happening.card.slot: self._all})
                return
            case RuleStep():
                self._move(node, held)
        for child in children_of(node):
            self._follow(child, held)

    def _follow_if(self, condition: Expression, steps: object, held: dict[int, Ids]) -> None:
        tested = {card for card in found_in(condition, Variable) if card.kind == CARD and card.slot in held}
        narrowed = {card.slot: self.may_pass(held[card.slot], card, [condition]) for card in tested}
        self._follow(steps, {**held, **narrowed})

    def _move(self, step: RuleStep, held: Held) -> None:
        match step:
            case MoveStep() if not _is_put_back(step):
                self._reach(step.to, self._possible(step.cards, held))
            case Draw():
                self._reach(step.to, self._in_zone(step.pile))
            case ShuffleStep():
                self._reach(step.zone, self._possible(step.added, held))
            case Swap():
                one, other = self._possible(step.one, held), self._possible(step.other, held)
                self.put_out_of_turn |= one | other
                for zone, there in self._reached.items():
                    self._reached[zone] |= (one if there & other else there) | (other if there & one else there)

    def _reach(self, to: Expression | None, ids: Ids) -> None:
        zone = to and zone_named(to)
        for each in [zone] if zone else self._components.zones.values():
            self._reached[each] |= ids
        is_yours = isinstance(to, Lookup) and isinstance(to.holder, Variable) and to.holder.slot == YOU_SLOT
        if not is_yours and (zone is None or zone in own_rows(self._components)):
            self.put_out_of_turn |= ids

    def _in_zone(self, zone: Expression) -> Ids:
        named = zone_named(zone)
        return self._reached[named] if named else self._all

    def _possible(self, cards: Expression, held: Held) -> Ids:
        """The cards that an expression can stand for."""
        match cards:
            case Variable():
                return held.get(cards.slot, self._all)
            case Constant(value=()):
                return frozenset()
            case Matching():
                return self.may_pass(self._possible(cards.things, held), cards.variable, cards.tests)
            case Best():
                return self._possible(cards.things, held)
            case Calculation(op=Op.JOINED):
                return frozenset().union(*(self._possible(part, held) for part in cards.operands))
            case Calculation(op=Op.IN_PLAY | Op.IN_PLAY_OF):
                return self.can_lie_in(own_rows(self._components))
            case Calculation() if cards.op in _PART_OF_THE_FIRST:
                return self._possible(cards.operands[0], held)
            case Calculation() if cards.op in _FROM_A_ZONE:
                return self._in_zone(cards.operands[0])
        return self._all


def _is_put_back(move: MoveStep) -> bool:
    """Whether a card only changes its position within its place."""
    place_of = operands_of(move.to, Op.PLACE_OF)
    return bool(place_of) and place_of == operands_of(move.cards, Op.ALONE)
