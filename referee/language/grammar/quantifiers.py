"""What "a", "each", "no" and "3" do to the clause that they stand in.

In a condition they count the things that fit. In a step they have a player choose, or repeat the step.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from referee.language.tree.expressions import (
    NOBODY,
    Constant,
    Expression,
    Variable,
    all_hold,
    amount,
    calculation,
    first_of,
    matching,
    negated,
    number,
    operands_of,
    parts_of,
    truth,
)
from referee.language.tree.kinds import CARDS, Kind
from referee.language.tree.operations import Op
from referee.language.tree.steps import Choose, ForEach, Remember, Steps
from referee.language.tree.walking import slots_in, substituted

Bound = Callable[[Expression], Expression]  # The condition that a number is enough, or few enough.
EVERY_CARD = calculation(CARDS, Op.EVERY_CARD)


class Quantifier(Enum):
    SOME = auto()
    THE = auto()  # It is like "some", and may be anywhere.
    EACH = auto()
    NO = auto()
    COUNTED = auto()
    CHOSEN = auto()
    RANDOM = auto()
    REMEMBERED = auto()


class Binder(NamedTuple):
    """A variable that the clause round it must give a value, from some `things` that pass some `tests`."""

    quantifier: Quantifier
    variable: Variable
    things: Expression
    tests: tuple[Expression, ...] = ()
    words: str = ""
    bound: Bound | None = None
    chooser: Expression = NOBODY
    least: Expression | None = None
    most: Expression | None = None


def nowhere(kind: Kind) -> Expression:
    """Stands for the things of a kind whose place has not been said."""
    return Constant(kind.many, None)


def is_nowhere(things: Expression) -> bool:
    return isinstance(things, Constant) and things.value is None


def steps_within(binder: Binder, steps: Steps) -> Steps:
    variable, things = binder.variable, binder.things
    if binder.quantifier is Quantifier.REMEMBERED:
        return (Remember(variable, things), *steps)
    if binder.quantifier is Quantifier.EACH:
        return (ForEach(variable, matching(variable, things, *binder.tests), steps),)
    is_random = binder.quantifier is Quantifier.RANDOM
    return (Choose(variable, binder.chooser, things, binder.least, binder.most, is_random), *steps)


def condition_within(binder: Binder, condition: Expression) -> Expression | None:
    """The condition with a binder applied to it. None if that needs a place which has not been said."""
    variable, quantifier = binder.variable, binder.quantifier
    if quantifier is Quantifier.EACH:
        things = EVERY_CARD if is_nowhere(binder.things) else binder.things
        return negated(truth(Op.ANY, matching(variable, things, *binder.tests, negated(condition))))
    if quantifier is not Quantifier.COUNTED and (same := _as_test_of_one(binder, condition)):
        return negated(same) if quantifier is Quantifier.NO else same
    fitting = _fitting(binder, condition)
    if fitting is None:
        return None
    if binder.bound:
        return binder.bound(amount(Op.COUNT, fitting))
    return negated(truth(Op.ANY, fitting)) if quantifier is Quantifier.NO else truth(Op.ANY, fitting)


def witness(binder: Binder, condition: Expression) -> Expression | None:
    """The thing that makes a condition true, where there is one for a later "it" to mean."""
    is_exactly_one = binder.bound and binder.bound(number(1)) == truth(Op.EQUAL, number(1), number(1))
    is_one = is_exactly_one or binder.quantifier in (Quantifier.SOME, Quantifier.THE)
    fitting = _fitting(binder, condition) if is_one else None
    return fitting and first_of(fitting)


def _fitting(binder: Binder, condition: Expression) -> Expression | None:
    """The things that pass the binder's tests and the condition, which may be what says where they are."""
    variable, things, tests = binder.variable, binder.things, parts_of(condition)
    for test in tests:
        among = operands_of(test, Op.AMONG)
        if among and among[0] == variable and (is_nowhere(things) or things == among[1]):
            tests.remove(test)
            things = among[1]
            break
    if is_nowhere(things) and binder.quantifier is Quantifier.THE and things.kind == CARDS:
        things = EVERY_CARD
    return None if is_nowhere(things) else matching(variable, things, *binder.tests, *tests)


def _as_test_of_one(binder: Binder, condition: Expression) -> Expression | None:
    """Turn "X is a heart" into a test of X, which then needs to look at no other card."""
    pair = operands_of(condition, Op.EQUAL)
    if not pair or pair[1] != binder.variable or binder.variable.slot in slots_in(pair[0]):
        return None
    thing = pair[0]
    tests = substituted(binder.tests, binder.variable, thing)
    if not is_nowhere(binder.things):
        return all_hold(truth(Op.AMONG, thing, binder.things), *tests)
    return all_hold(*tests) if tests else negated(truth(Op.EQUAL, thing, Constant(thing.kind, thing.kind.blank)))
