"""Expressions: the parts of a rule that name or calculate something, and change nothing."""

from dataclasses import field

from referee.core.engine import FrozenData
from referee.language.tree.components import Component, Source, ZoneName
from referee.language.tree.kinds import CARDS, GROUPS, NOTHING, NUMBER, PLAYER, TRUTH, Kind
from referee.language.tree.operations import Op


class Expression(FrozenData):
    """Anything that has a value while a game runs."""

    kind: Kind


class Constant(Expression):
    value: object


class Variable(Expression):
    """Something that a rule holds on to, such as the card that was chosen. It lives in a numbered slot."""

    slot: int
    words: str = field(compare=False)


class Calculation(Expression):
    op: Op
    operands: tuple[Expression, ...] = ()


class Lookup(Expression):
    """A zone, a counter, a role or a setting. `holder` is the player, team or card whose it is."""

    component: Component
    holder: Expression | None = None


class CardValue(Expression):
    """What a card has in a column. Lasting changes apply as they do for `player`, unless it is the printed value."""

    column: str
    card: Expression
    player: Expression
    is_printed: bool = False
    action: str = ""  # In whose steps it stands.


class Definition(FrozenData):
    """What a word of the designer's means, as in "A card is playable if...". Its subject is in the slot `SUBJECT`."""

    name: str
    subject: Kind | None
    meaning: Expression
    slots: int
    needs_player: bool  # It says "you".
    source: Source = field(compare=False)
    is_separate: bool = False  # Of a "set": when such groups are counted, no card is in two.


class Defined(Expression):
    """A use of a definition, which is named by its `key` in the program. `player` is its "you"."""

    key: str
    words: str
    player: Expression
    subject: Expression | None = None


class Matching(Expression):
    """Those of some things that pass every test, with each in `variable` in turn."""

    variable: Variable
    things: Expression
    tests: tuple[Expression, ...]


class Each(Expression):
    """The value of `result` for each of some things."""

    variable: Variable
    things: Expression
    result: Expression


class Best(Expression):
    """Those of some things whose `measure` is the highest, or the lowest."""

    variable: Variable
    things: Expression
    measure: Expression
    is_highest: bool


class Groups(Expression):
    """Every group that can be made of some cards and passes the tests."""

    variable: Variable
    cards: Expression
    tests: tuple[Expression, ...]


class Separate(Expression):
    """The groups with no card in common that together hold the highest total `worth` of the card in `variable`."""

    variable: Variable
    groups: Expression
    worth: Expression


class Cases(Expression):
    """The value of the first case whose condition holds."""

    cases: tuple[tuple[Expression, Expression], ...]
    otherwise: Expression


class Tabled(Expression):
    """What a table in the rules gives for a value."""

    key: Expression
    rows: tuple[tuple[object, object], ...]


# The slots that every routine and definition starts with.
YOU_SLOT, SUBJECT_SLOT = 0, 1

YES = Constant(TRUTH, True)
NO = Constant(TRUTH, False)
NOBODY = Constant(PLAYER, None)
NONE = Constant(NOTHING, None)
NO_CARDS = Constant(CARDS, ())
FIRST_PLAYER = Calculation(PLAYER, Op.FIRST_PLAYER)


def number(value: int) -> Constant:
    return Constant(NUMBER, value)


def calculation(kind: Kind, op: Op, *operands: Expression) -> Calculation:
    return Calculation(kind, op, operands)


def truth(op: Op, *operands: Expression) -> Calculation:
    return Calculation(TRUTH, op, operands)


def amount(op: Op, *operands: Expression) -> Calculation:
    return Calculation(NUMBER, op, operands)


def operands_of(expression: Expression, op: Op) -> tuple[Expression, ...]:
    """The operands of an expression that is a certain calculation. For any other there are none."""
    return expression.operands if isinstance(expression, Calculation) and expression.op is op else ()


def negated(condition: Expression) -> Expression:
    inner = operands_of(condition, Op.NOT)
    return inner[0] if inner else truth(Op.NOT, condition)


def all_hold(*conditions: Expression) -> Expression:
    """The condition that all of some conditions hold."""
    needed = [part for condition in conditions for part in parts_of(condition)]
    result = needed.pop() if needed else YES
    for condition in reversed(needed):
        result = truth(Op.AND, condition, result)
    return result


def parts_of(condition: Expression) -> list[Expression]:
    """The conditions that "and" joins in one."""
    if both := operands_of(condition, Op.AND):
        return [part for each in both for part in parts_of(each)]
    return [] if condition == YES else [condition]


def matching(variable: Variable, things: Expression, *tests: Expression) -> Expression:
    """Those of some things that pass some tests, in the simplest form."""
    needed = tuple(part for test in tests for part in parts_of(test))
    if not needed:
        return things
    if isinstance(things, Matching) and things.variable == variable:
        return Matching(things.kind, variable, things.things, things.tests + needed)
    if isinstance(things, Groups) and things.variable == variable:
        return Groups(GROUPS, variable, things.cards, things.tests + needed)
    return Matching(things.kind, variable, things, needed)


def first_of(things: Expression) -> Expression:
    alone = operands_of(things, Op.ALONE)
    return alone[0] if alone else calculation(things.kind.one, Op.FIRST, things)


def alone(thing: Expression) -> Expression:
    """A list that holds one thing, or none if that is nothing."""
    return calculation(thing.kind.many, Op.ALONE, thing)


def cards_in(zone: Expression) -> Expression:
    return calculation(CARDS, Op.CARDS_IN, zone)


def zone_named(zone: Expression | None) -> ZoneName | None:
    """The place that an expression is. None if that is known only in play."""
    return zone.component if isinstance(zone, Lookup) and isinstance(zone.component, ZoneName) else None


def zone_holding(cards: Expression) -> ZoneName | None:
    """The zone whose cards an expression is, if it is all of one that Components names."""
    (zone,) = operands_of(cards, Op.CARDS_IN) or (None,)
    return zone_named(zone)


def in_lots_of(size: int | None, count: Expression) -> Expression:
    """How many whole lots of some size a count makes. With no size, the count."""
    return amount(Op.DIVIDED, count, number(size)) if size else count
