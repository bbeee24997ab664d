"""Rolling dice."""

from referee.core.chance import Dice
from referee.core.text import N_
from referee.language.grammar.conditions.predicates import subject_of
from referee.language.grammar.nouns.features import predicated
from referee.language.grammar.phrasing import given, said, say
from referee.language.grammar.scope import Mention, Scope, Unclear
from referee.language.grammar.steps.flow import conditional
from referee.language.tree.expressions import Expression, Variable, all_hold, amount, number, truth
from referee.language.tree.kinds import NUMBER
from referee.language.tree.operations import Op
from referee.language.tree.steps import Adjust, Command, Order, Remember, RollDice, Steps

say("dice", "[a] {DICE}")
say("dice", "(a|1|the) die", lambda scope: Dice(1, 6))
say("dice", "(a|1) {NUMBER} sided die", lambda scope, sides: _dice(1, sides))
say("dice", "{NUMBER} [{NUMBER} sided] die", lambda scope, count, sides: _dice(count, sides or 6))
say("dice", "{NUMBER} {DICE}", lambda scope, count, dice: _dice(count * dice.count, dice.sides))
_MOST_DICE, _MOST_SIDES = 20, 100


def _dice(count: int, sides: int) -> Dice:
    if not (0 < count <= _MOST_DICE and 1 < sides <= _MOST_SIDES):
        raise Unclear(N_("a roll has 1 to {dice} dice, of 2 to {sides} sides."), dice=_MOST_DICE, sides=_MOST_SIDES)
    return Dice(count, sides)


@said("deed", "(roll|throw) {dice}")
def _roll(scope: Scope, dice: Dice) -> Steps:
    total = scope.new(NUMBER, "the roll")
    scope.results["roll"], scope.dice = total, dice
    scope.mentions += (Mention(total),)
    return (RollDice(scope.actor_if_any, _dice(dice.count, dice.sides), total),)


@said("deed", "(reroll|re roll) [(it|them|(the|that|your) (die|roll))]", "roll [(it|them|(the|that) die)] again")
def _reroll(scope: Scope) -> Steps:
    total = scope.result("roll")
    if scope.dice is None:  # It is the roll that a trigger has waited for.
        return (Command(Order.REROLL),)
    assert isinstance(total, Variable)
    again = scope.new(NUMBER, "the new roll")
    return RollDice(scope.actor_if_any, scope.dice, again), Remember(total, again, is_update=True)


@said("deed", "(add {number} to|subtract {number} from) (the|that|your) (roll|result)")
def _add_to_roll(scope: Scope, more: Expression | None, less: Expression | None) -> Steps:
    total, by = scope.result("roll"), more or amount(Op.MINUS, number(0), given(less))
    assert isinstance(total, Variable)
    return (Remember(total, amount(Op.PLUS, total, by), is_update=True),) if scope.dice else (Adjust(by),)


@said("deed", "(flip|toss) a coin")
def _toss(scope: Scope) -> Steps:
    """Heads is a 1, and tails a 2."""
    steps = _roll(scope, Dice(1, 2))
    scope.results["toss"] = scope.results["roll"]
    return steps


@said("side", "(heads|tails)")
def _side(scope: Scope) -> Expression:
    return truth(Op.EQUAL, scope.result("toss"), number(1 if scope.says("head") else 2))


say("fact", "[(it is|it (come up|land [on])|you get)] {side}")
say("outcome", "{side}")
say(
    "outcome",
    "[a roll of] {number_complements}",
    lambda scope, rest: predicated(scope, scope.result("roll"), rest),
    lazy=True,
)
say("number_is", "[a] {NUMBER} +", lambda scope, least: truth(Op.AT_LEAST, subject_of(scope), number(least)))


@said("number_is", "[a] {NUMBER} (-|to) {NUMBER}")
def _in_range(scope: Scope, least: int, most: int) -> Expression:
    if least >= most:
        raise Unclear
    value = subject_of(scope)
    return all_hold(truth(Op.AT_LEAST, value, number(least)), truth(Op.AT_MOST, value, number(most)))


say("compound", "on {outcome} {body}", conditional, lazy=True)
