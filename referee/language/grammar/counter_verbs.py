"""Changing counters and roles: "gain 2 coins", "pay its cost in coins", "the dealer becomes you"."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from referee.core.chance import Dice
from referee.core.text import N_
from referee.language.grammar.descriptions import Description
from referee.language.grammar.features import RESULTS, Feature, counter_of, feature_of, is_counter
from referee.language.grammar.phrasing import given, said, say, symbol_of
from referee.language.grammar.scope import Mention, Scope, Unclear
from referee.language.grammar.things import chosen
from referee.language.parsing.chart import Phrase
from referee.language.tree.components import CounterName, Holder, Role
from referee.language.tree.expressions import (
    NO,
    YES,
    Constant,
    Expression,
    Lookup,
    Variable,
    amount,
    calculation,
    number,
    truth,
)
from referee.language.tree.kinds import CARDS, NUMBER
from referee.language.tree.operations import Op
from referee.language.tree.steps import Assign, ChangeCounter, Count, RollDice, Steps, Transfer

_GAIN, _LOSE, _PAY = "(gain|get|receive|earn|score|take|collect|win|recover|regain|heal|restore)", "lose", "(pay|spend)"


class Quantity(NamedTuple):
    """So much of a counter. `size` is given the counter, for "all" and "half"."""

    counter: str
    size: Callable[[Lookup], Expression]


def _so_much(scope: Scope, size: Expression, counter: str) -> Quantity:
    return Quantity(counter, lambda _counter: size)


def _any_amount(scope: Scope, most: Expression | None, counter: str) -> Quantity:
    def choose(held: Lookup) -> Expression:
        numbers = calculation(NUMBER.many, Op.NUMBERS, number(0), most or held)
        return chosen(scope, Description(scope.new(NUMBER), numbers))

    return Quantity(counter, choose)


say("quantity", "[+] {count} [(more|extra)] {COUNTER}", _so_much)
say("quantity", "(a|another|an extra) {COUNTER}", lambda scope, counter: _so_much(scope, number(1), counter))
say("quantity", "{number} in {COUNTER}", _so_much)
say("quantity", "(as many|as much) {COUNTER} as {number}", lambda scope, counter, size: _so_much(scope, size, counter))
say(
    "quantity",
    "[(a number of|an amount of)] {COUNTER} equal to {number}",
    lambda scope, counter, size: _so_much(scope, size, counter),
)
say(
    "quantity",
    "twice (as many|as much) {COUNTER} as {number}",
    lambda scope, counter, size: _so_much(scope, amount(Op.TIMES, number(2), size), counter),
)
say(
    "quantity", "all [of] [(your|their|its|the)] {COUNTER}", lambda scope, counter: Quantity(counter, lambda held: held)
)
say("quantity", "(up to {count}|any (number|amount) of) {COUNTER}", _any_amount)


@said("quantity", "half [of] (your|their|its|the) {COUNTER} [[,] rounded (down|up)]")
def _half(scope: Scope, counter: str) -> Quantity:
    op = Op.DIVIDED_UP if scope.says("up") else Op.DIVIDED
    return Quantity(counter, lambda held: amount(op, held, number(2)))


say(
    "quantities",
    "all [of] [(your|their|its|the)] {COUNTER} and {COUNTER}",
    lambda scope, *names: [Quantity(name, lambda held: held) for name in names],
)
say("quantities", "{quantity}", lambda scope, quantity: [quantity])
say("quantities", "{quantity} (,|and|, and) {quantities}", lambda scope, quantity, more: [quantity, *more])


def _result(scope: Scope, verb: str) -> Variable:
    """A variable for how much a step really changes, which "that many" then means."""
    changed = scope.new(NUMBER, "that amount")
    scope.results[verb] = changed
    scope.mentions += (Mention(changed),)
    return changed


def changed(scope: Scope, verb: Count, counter: Lookup, size: Expression) -> Steps:
    result = _result(scope, verb.value)
    if verb is not Count.GAIN:
        scope.results["did"] = truth(Op.AT_LEAST, result, scope.remember(size))
    return (ChangeCounter(counter, verb, size, result),)


def change(verb: Count, scope: Scope, quantities: list[Quantity], holder: Expression | None = None) -> Steps:
    steps: Steps = ()
    for name, size in quantities:
        is_tables = [owner for owner, each in scope.components.counters if each == name] == [Holder.TABLE]
        counter = counter_of(scope, name, holder or (None if is_tables else scope.actor))
        steps += changed(scope, verb, counter, size(counter))
    return steps


for _verb, _words in ((Count.GAIN, _GAIN), (Count.LOSE, _LOSE), (Count.PAY, _PAY)):
    say("deed", f"{_words} {{quantities}}", partial(change, _verb))
    for _holder in ("card", "team"):
        say(
            "happening",
            f"{{{_holder}}} {_words} {{quantities}}",
            lambda scope, holder, quantities, verb=_verb: change(verb, scope, quantities, scope.mention(holder)),
        )
say("deed", "+ {count} {COUNTER}", lambda scope, size, name: change(Count.GAIN, scope, [_so_much(scope, size, name)]))
say("deed", "- {count} {COUNTER}", lambda scope, size, name: change(Count.LOSE, scope, [_so_much(scope, size, name)]))


def _on_a_card(verb: Count, scope: Scope, quantities: Phrase, holder: Phrase) -> Steps:
    """With no place named, the card is in play."""
    with scope.having(usual_place=calculation(CARDS, Op.IN_PLAY)):
        amounts = scope.read(quantities)
        return change(verb, scope, amounts, scope.mention(scope.read(holder)))


say("deed", "(put|place|add) {quantities} (on|onto|to) {card}", partial(_on_a_card, Count.GAIN), lazy=True)
say("deed", "deal {quantities} to {victim}", partial(_on_a_card, Count.GAIN), lazy=True)
say("deed", "(remove|take|heal) {quantities} (from|off) {card}", partial(_on_a_card, Count.LOSE), lazy=True)
say("victim", "({card}|{player})")


@said("happening", "{card} deal {quantities} to {victim}", lazy=True)
def _card_deals(scope: Scope, card: Phrase, quantities: Phrase, victim: Phrase) -> Steps:
    scope.mention(scope.read(card))
    return _on_a_card(Count.GAIN, scope, quantities, victim)


@said("happening", "{card} and {card} deal {COUNTER} equal to their {CARD_NUMBER} to each other")
def _fight(scope: Scope, one: Expression, other: Expression, name: str, strength: Feature) -> Steps:
    blows = [scope.remember(feature_of(scope, strength, card)) for card in (other, one)]
    targets = (counter_of(scope, name, card) for card in (one, other))
    return tuple(
        step for target, blow in zip(targets, blows, strict=True) for step in changed(scope, Count.GAIN, target, blow)
    )


def _counter(thing: Expression) -> Lookup:
    if not (isinstance(thing, Lookup) and is_counter(thing)):
        raise Unclear(N_("only a counter can be changed in this way."))
    return thing


def _by(verb: Count, scope: Scope, counter: Expression, size: Expression) -> Steps:
    return changed(scope, verb, _counter(counter), size)


say("deed", "add {number} to {amount}", lambda scope, size, counter: _by(Count.GAIN, scope, counter, size))
say(
    "deed",
    "(subtract|remove|take) {number} from {amount}",
    lambda scope, size, counter: _by(Count.LOSE, scope, counter, size),
)
say("deed", "(increase|raise) {amount} by {number}", partial(_by, Count.GAIN))
say("deed", "(decrease|reduce|lower) {amount} by {number}", partial(_by, Count.LOSE))
say("happening", "{amount} (go up|rise|increase) by {number}", partial(_by, Count.GAIN))
say("happening", "{amount} (go down|fall|drop|decrease) by {number}", partial(_by, Count.LOSE))
say(
    "deed",
    "(move {amount} (up|forward)|advance {amount}) [by] {number} [(space|step)]",
    lambda scope, one, other, size: _by(Count.GAIN, scope, given(one, other), size),
)
say("deed", "move {amount} (down|back) [by] {number} [(space|step)]", partial(_by, Count.LOSE))
say("deed", "double {amount}", lambda scope, counter: _by(Count.GAIN, scope, counter, counter))
say("deed", "add {quantities}", partial(change, Count.GAIN))
say("deed", "remove {quantities}", partial(change, Count.LOSE))


def _transfer(scope: Scope, giver: Lookup, taker: Lookup, size: Callable[[Lookup], Expression], verb: str) -> Steps:
    if giver == taker:
        raise Unclear
    wanted = size(giver)
    result = _result(scope, verb)
    scope.results["did"] = truth(Op.AT_LEAST, result, scope.remember(wanted))
    return (Transfer(scope.actor_if_any, giver, taker, wanted, result, is_price=verb == "pay"),)


@said("deed", "(steal|take) {quantity} from ({player}|{team})")
def _steal(scope: Scope, quantity: Quantity, *victim: Expression | None) -> Steps:
    giver = counter_of(scope, quantity.counter, scope.mention(given(*victim)))
    return _transfer(scope, giver, counter_of(scope, quantity.counter, scope.actor), quantity.size, "take")


@said("deed", "(give|pay) {quantity} to {player}")
def _give(scope: Scope, quantity: Quantity, to: Expression) -> Steps:
    giver, taker = (counter_of(scope, quantity.counter, each) for each in (scope.actor, scope.mention(to)))
    return _transfer(scope, giver, taker, quantity.size, "pay" if scope.says("pay") else "give")


say("deed", "(give|pay) {player} {quantity}", lambda scope, to, quantity: _give(scope, quantity, to))


def _tables(counter: Expression) -> Lookup:
    """A counter of the table's, such as a pot."""
    if _counter(counter).holder is not None:
        raise Unclear
    return _counter(counter)


@said("deed", "(put|pay|add|move) {quantity} (in|into|to) {amount}")
def _put_in(scope: Scope, quantity: Quantity, pot: Expression) -> Steps:
    giver = counter_of(scope, quantity.counter, scope.actor)
    return _transfer(scope, giver, _tables(pot), quantity.size, "pay" if scope.says("pay") else "give")


@said("deed", "take {quantity} from {amount}")
def _take_from(scope: Scope, quantity: Quantity, pot: Expression) -> Steps:
    return _transfer(scope, _tables(pot), counter_of(scope, quantity.counter, scope.actor), quantity.size, "take")


@said("deed", "start with {quantities}")
def _start_with(scope: Scope, quantities: list[Quantity]) -> Steps:
    counters = [(counter_of(scope, name, scope.actor), size) for name, size in quantities]
    return tuple(Assign(counter, size(counter)) for counter, size in counters)


# Roles


def assigned(scope: Scope, target: Expression, value: Expression | None) -> Steps:
    """Set a counter or a role. With no value, it is cleared."""
    if not (isinstance(target, Lookup) and isinstance(target.component, Role | CounterName)):
        raise Unclear(N_("that cannot change. Only a counter can, or a name from Components such as the dealer."))
    if value and value.kind != target.kind:
        raise Unclear(N_("a {one} can never be a {other}."), one=target.kind.noun, other=value.kind.noun)
    return (Assign(target, value or Constant(target.kind, target.kind.blank)),)


def _all_assigned(scope: Scope, targets: list[Expression], value: Expression | None = None) -> Steps:
    return tuple(step for target in targets for step in assigned(scope, target, value))


for _kind in RESULTS:
    _thing = symbol_of(_kind)
    _target, _value = ("amount" if _kind == NUMBER else _thing), ("any_cards" if _kind == CARDS else _thing)
    say(f"{_thing}_targets", f"{{{_target}}}", lambda scope, target: [target])
    say(f"{_thing}_targets", f"{{{_target}}} (,|and) {{{_thing}_targets}}", lambda scope, target, more: [target, *more])
    say(
        "happening", f"{{{_thing}_targets}} (become [equal to]|is now|go back to|is set to) {{{_value}}}", _all_assigned
    )
    say("happening", f"{{{_thing}_targets}} become (nobody|nothing|no 1|empty)", _all_assigned)
    say("deed", f"(set|reset|change) {{{_thing}_targets}} to {{{_value}}}", _all_assigned)


@said("happening", "({card}|{value}) become [the] {ROLE}")
def _takes_a_role(scope: Scope, card: Expression | None, value: Expression | None, role: Role) -> Steps:
    thing = given(card, value)
    if isinstance(thing, Lookup):  # Between two roles, it is the first that changes.
        raise Unclear
    return assigned(scope, feature_of(scope, role), scope.mention(thing))


@said("deed", "(become|is now) the {ROLE}")
def _actor_takes_a_role(scope: Scope, role: Role) -> Steps:
    if scope.is_actor_a_role:
        raise Unclear
    return assigned(scope, feature_of(scope, role), scope.actor)


def _flagged(scope: Scope, flag: Feature, holder: Expression) -> Steps:
    return assigned(scope, feature_of(scope, flag, holder), NO if scope.says("stop", "longer") else YES)


_BECOMES = "(become|is now|stop being|is no longer)"
say("deed", f"{_BECOMES} {{PLAYER_ADJECTIVE}}", lambda scope, flag: _flagged(scope, flag, scope.actor))
say(
    "happening",
    f"{{card}} {_BECOMES} {{CARD_ADJECTIVE}}",
    lambda scope, card, flag: _flagged(scope, flag, scope.mention(card)),
)
say(
    "happening",
    f"{{team}} {_BECOMES} {{TEAM_ADJECTIVE}}",
    lambda scope, team, flag: _flagged(scope, flag, scope.mention(team)),
)
say("happening", "{NOW_SO}", lambda scope, flag: assigned(scope, feature_of(scope, flag), YES))
say("happening", "{NO_LONGER_SO}", lambda scope, flag: assigned(scope, feature_of(scope, flag), NO))

# Dice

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
