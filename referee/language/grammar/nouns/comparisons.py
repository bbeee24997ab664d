"""Comparisons, such as "at least 3". Each means a function from a number to the condition that it fits."""

from functools import partial

from referee.language.grammar.nouns.descriptions import comparison
from referee.language.grammar.nouns.extremes import position_of
from referee.language.grammar.phrasing import given, said, say
from referee.language.grammar.quantifiers import Bound
from referee.language.grammar.scope import Scope, Unclear
from referee.language.tree.expressions import Expression, amount, number, truth
from referee.language.tree.operations import Op


def compared(op: Op, scope: Scope, *limits: Expression | None) -> Bound:
    limit = given(*limits)
    return lambda value: comparison(op, value, limit)


_MORE, _LESS = "(more|greater|higher|bigger|larger)", "(less|lower|smaller)"
_COMPARISONS = {
    Op.AT_LEAST: f"(at least|no {_LESS} than|{_MORE} than or equal to|equal to or {_MORE} than) #"
    f"| # or ({_MORE}|above|over)",
    Op.AT_MOST: f"(at most|up to|no {_MORE} than|{_LESS} than or equal to|equal to or {_LESS} than) #"
    f"| # or ({_LESS}|below|under)",
    Op.MORE: f"({_MORE} than|over|above) #",
    Op.LESS: f"({_LESS} than|under|below) #",
    Op.EQUAL: "(exactly|equal to|the same as) #",
}
for _op, _pattern in _COMPARISONS.items():
    say("comparison", _pattern.replace("#", "{number}"), partial(compared, _op))


def _ranked(op: Op, scope: Scope, *values: Expression | None) -> Bound:
    limit = given(*values)
    return lambda value: truth(op, position_of(scope, same_kind(value, limit)), position_of(scope, limit))


def same_kind(value: Expression, other: Expression) -> Expression:
    if value.kind != other.kind:
        raise Unclear
    return value


for _op in (Op.AT_LEAST, Op.AT_MOST, Op.MORE, Op.LESS):
    say("ranking", _COMPARISONS[_op].replace("#", "{value}"), partial(_ranked, _op))


@said("comparison", "between {number} and {number}", "from {number} to {number}")
def _between(scope: Scope, least: Expression, most: Expression) -> Bound:
    return lambda value: truth(Op.AND, truth(Op.AT_LEAST, value, least), truth(Op.AT_MOST, value, most))


# How many of something a condition asks for. "3 coins" is at least 3, as "a coin" is at least one.
say("counted", "{comparison}")
say("counted", "{NUMBER} or {NUMBER}", lambda scope, *counts: partial(_either, *counts))


@said("counted", "{NUMBER}")
def _at_least(scope: Scope, count: int) -> Bound:
    if count == 1:  # It is read as "a".
        raise Unclear
    return compared(Op.AT_LEAST if count else Op.EQUAL, scope, number(count))


def _either(one: int, other: int, value: Expression) -> Expression:
    return truth(Op.OR, truth(Op.EQUAL, value, number(one)), truth(Op.EQUAL, value, number(other)))


say("enough", "{counted}")
say("enough", "(a|1|any|some)", lambda scope: compared(Op.AT_LEAST, scope, number(1)))
say("enough", "no", lambda scope: compared(Op.EQUAL, scope, number(0)))


@said("counted", "a (odd|even) number of")
def _odd_or_even(scope: Scope) -> Bound:
    remainder = number(1 if scope.says("odd") else 0)
    return lambda value: truth(Op.EQUAL, amount(Op.REMAINDER, value, number(2)), remainder)


say("counted", "only {NUMBER}", lambda scope, count: compared(Op.EQUAL, scope, number(count)))
