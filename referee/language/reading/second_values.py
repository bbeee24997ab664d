"""Making "This card also counts as a Ship" true of every rule that asks what a card is."""

from collections import Counter
from dataclasses import replace
from typing import Any

from referee.core.errors import Report
from referee.core.text import _
from referee.language.grammar.nouns.descriptions import any_holds
from referee.language.tree.components import NAME_COLUMN
from referee.language.tree.expressions import (
    YES,
    Calculation,
    CardValue,
    Constant,
    Expression,
    all_hold,
    operands_of,
    truth,
)
from referee.language.tree.kinds import value_of
from referee.language.tree.operations import Op
from referee.language.tree.program import Program, SecondValue
from referee.language.tree.walking import found_in


def add_second_values(program: Program, report: Report) -> None:
    """Widen each comparison of such a column. Report a column that is also used where a card needs one value."""
    names = program.components.columns[NAME_COLUMN].cells
    seconds = [(names[card], rule) for card, text in program.cards.items() for rule in found_in(text, SecondValue)]
    if not seconds:
        return
    message = _(
        'a rule counts or orders cards by "{name}", and for that a card has one value. Define a word instead, as in '
        '"A card fits if it is red or it is a Joker."'
    )
    single = _columns_needed_whole(program)
    for _name, rule in seconds:
        if rule.column in single:
            report.error(rule.source.place, message.format(name=rule.column))

    def also_fits(own: Expression, other: Expression) -> list[Expression]:
        """The conditions on which a card's second value is the other thing."""
        conditions = []
        for name, rule in seconds:
            if isinstance(own, CardValue) and own.column == rule.column and not own.is_printed:
                is_that_card = truth(Op.EQUAL, _name_of(own), Constant(value_of(NAME_COLUMN), name))
                if rule.value is None or not isinstance(other, Constant):
                    is_that_value = truth(Op.EQUAL, other, rule.value) if rule.value else YES
                    conditions.append(all_hold(is_that_card, is_that_value))
                elif other == rule.value:
                    conditions.append(is_that_card)
        return conditions

    def widened(node: Any) -> Any:
        if not (isinstance(node, Expression) and (pair := operands_of(node, Op.EQUAL))):
            return node
        return any_holds([node, *also_fits(*pair), *also_fits(*reversed(pair))])

    program.rewrite(widened)


def _name_of(value: CardValue) -> CardValue:
    return replace(value, kind=value_of(NAME_COLUMN), column=NAME_COLUMN)


def _columns_needed_whole(program: Program) -> set[str]:
    """The columns that some rule reads other than to ask whether a card has a value."""
    pairs = (operands_of(each, Op.EQUAL) for each in found_in(program.tree, Calculation))
    compared = Counter(each.column for pair in pairs for each in pair if isinstance(each, CardValue))
    read = Counter(each.column for each in found_in(program.tree, CardValue))
    return set(read - compared)
