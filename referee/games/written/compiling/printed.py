"""Expressions whose value rests only on what is printed on some cards. Each is worked out once for each id."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from referee.core.zones import Tabletop
from referee.games.written.compiling.operations import PURE
from referee.games.written.engine.board import Board, Ids, Unsettled
from referee.games.written.engine.machine import Machine, Slots
from referee.language.tree.expressions import (
    SUBJECT_SLOT,
    Best,
    Calculation,
    CardValue,
    Defined,
    Definition,
    Each,
    Expression,
    Groups,
    Lookup,
    Matching,
    Separate,
    Variable,
)
from referee.language.tree.kinds import CARD, CARDS, Sort
from referee.language.tree.operations import Op
from referee.language.tree.walking import children_of, found_in

Evaluator = Callable[[Machine, Slots], Any]
_BLIND_OPS = frozenset({*PURE, Op.AND, Op.OR, Op.FIRST, Op.LAST, Op.POSITION})  # They do not look at the game.
_PLAIN_SORTS = (Sort.NUMBER, Sort.TRUTH, Sort.VALUE)
_MOST_GROUPS_KEPT = 20_000


class PrintedFacts:
    """Tells which expressions rest on one card, or one group of cards, and on nothing that can change."""

    def __init__(self, definitions: Mapping[str, Definition], changed_columns: Collection[str]) -> None:
        self._definitions, self._changed = definitions, changed_columns
        self._of_definitions: dict[str, frozenset[Variable] | None] = {}

    def only_card(self, node: Expression) -> Variable | None:
        """The variable that holds the card on which a plain value rests, if it rests on nothing else."""
        variable = self._only_variable(node)
        is_read = variable is not None and variable.kind == CARD and any(found_in(node, (CardValue, Defined)))
        return variable if is_read else None

    def only_group(self, node: Expression) -> bool:
        """Whether a plain value comes of searching a definition's subject for groups, and rests on nothing else."""
        variable = self._only_variable(node)
        is_subject = variable is not None and (variable.kind, variable.slot) == (CARDS, SUBJECT_SLOT)
        return is_subject and any(found_in(node, Groups))

    def _only_variable(self, node: Expression) -> Variable | None:
        if node.kind.depth or node.kind.sort not in _PLAIN_SORTS:
            return None
        variables = self._variables(node)
        return next(iter(variables)) if variables and len(variables) == 1 else None

    def _variables(self, node: object) -> frozenset[Variable] | None:
        """The variables that an expression is given. None if it looks at the game in any other way."""
        match node:
            case Variable():
                return frozenset({node})
            case Lookup():
                return None
            case Calculation() if node.op not in _BLIND_OPS:
                return None
            case CardValue():
                return self._variables(node.card) if node.is_printed or node.column not in self._changed else None
            case Defined():
                return self._variables(node.subject) if self._needs_only_subject(node.key) else None
        found: frozenset[Variable] = frozenset()
        for child in children_of(node):
            if (own := self._variables(child)) is None:
                return None
            found |= own
        return found - {node.variable} if isinstance(node, Matching | Each | Best | Groups | Separate) else found

    def _needs_only_subject(self, key: str) -> bool:
        if key not in self._of_definitions:
            self._of_definitions[key] = self._variables(self._definitions[key].meaning)
        variables = self._of_definitions[key]
        return variables is not None and all(each.slot == SUBJECT_SLOT for each in variables)


class ValuesById(dict[str, Any]):
    """The value of an expression for each id that the card in its variable has had."""

    def __init__(self, value: Evaluator, slot: int, slots: int) -> None:
        self._value, self._slot, self._slots = value, slot, slots

    def __missing__(self, card_id: str) -> Any:
        card = 1 if card_id else None
        slots: Slots = [None] * self._slots
        slots[self._slot] = card
        board = Board(Tabletop(), is_real=False, ids=Ids({None: "", card: card_id}))
        self[card_id] = value = self._value(Machine(board, players=1, copies={}), slots)
        return value


def remembered_by_group(meaning: Evaluator) -> Evaluator:
    """The meaning of a definition about a group, which is kept for the ids that it was last asked about."""
    known: dict[tuple[str, ...], Any] = {}

    def value(machine: Machine, slots: Slots) -> Any:
        try:
            ids = tuple(map(machine.board.ids.__getitem__, slots[SUBJECT_SLOT]))
        except Unsettled:
            return meaning(machine, slots)
        if (found := known.get(ids)) is None:
            if len(known) >= _MOST_GROUPS_KEPT:
                known.clear()
            found = known[ids] = meaning(machine, slots)
        return found

    return value
