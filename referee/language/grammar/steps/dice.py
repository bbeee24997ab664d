"""Rolling dice."""

from referee.core.chance import Dice
from referee.core.text import N_
from referee.language.grammar.phrasing import said, say
from referee.language.grammar.scope import Mention, Scope, Unclear
from referee.language.tree.kinds import NUMBER
from referee.language.tree.steps import RollDice, Steps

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
    scope.results["roll"] = total
    scope.mentions += (Mention(total),)
    return (RollDice(scope.actor_if_any, _dice(dice.count, dice.sides), total),)
