"""Moving counters between players, or to and from the table: "steal 1 point", "put 2 coins in the pot"."""

from referee.language.grammar.nouns.features import counter_of
from referee.language.grammar.phrasing import given, said, say
from referee.language.grammar.scope import Scope, Unclear
from referee.language.grammar.steps.counters import Quantity, as_counter, change, half_quantity, new_result
from referee.language.grammar.ties import acted_on
from referee.language.tree.expressions import (
    NOBODY,
    Expression,
    Lookup,
    number,
    truth,
)
from referee.language.tree.kinds import PLAYER
from referee.language.tree.operations import Op
from referee.language.tree.steps import Assign, Count, Steps, Transfer


def _transfer(scope: Scope, giver: Lookup, taker: Lookup, quantity: Quantity, verb: str) -> Steps:
    if giver == taker:
        raise Unclear
    wanted = quantity.changing(Count.PAY, giver) if verb == "pay" else quantity.handed_over(giver)
    result = new_result(scope, verb)
    enough = number(1) if quantity.size_within else scope.remember(wanted)  # To choose 0 is not to do it.
    scope.results["did"] = truth(Op.AT_LEAST, result, enough)
    return (Transfer(scope.actor_if_any, giver, taker, wanted, result, is_price=verb == "pay"),)


@said("deed", "(steal|take) {quantity} from ({player}|{team})")
def _steal(scope: Scope, quantity: Quantity, *victim: Expression | None) -> Steps:
    giver = counter_of(scope, quantity.counter, acted_on(scope, given(*victim)))
    return _transfer(scope, giver, counter_of(scope, quantity.counter, scope.actor), quantity, "take")


@said("deed", "(give|pay) {quantity} to {player}")
def _give(scope: Scope, quantity: Quantity, to: Expression) -> Steps:
    if scope.actor_if_any == NOBODY and scope.says("give"):  # As in Setup, where nobody has any to give.
        return change(Count.GAIN, scope, [quantity], to)
    to = acted_on(scope, to)
    giver, taker = (counter_of(scope, quantity.counter, each) for each in (scope.actor, to))
    return _transfer(scope, giver, taker, quantity, "pay" if scope.says("pay") else "give")


say("deed", "(give|pay) {player} {quantity}", lambda scope, to, quantity: _give(scope, quantity, to))


@said("deed", "(steal|take) (half [of]|all [of]|{count} of) {player_s} {COUNTER} [[,] rounded (down|up)]")
def _steal_a_part(scope: Scope, count: Expression | None, victim: Expression, name: str) -> Steps:
    part = half_quantity(scope, name) if scope.says("half") else Quantity(name, lambda held: count or held)
    return _steal(scope, part, victim)


@said("deed", "(swap|exchange|trade) [(your|their)] {COUNTER} (with|for) {player} ['s [{COUNTER}]]")
def _swap(scope: Scope, name: str, other: Expression, other_name: str | None) -> Steps:
    counters = counter_of(scope, name, scope.actor), counter_of(scope, other_name or name, acted_on(scope, other))
    return tuple(map(Assign, counters, [scope.remember(counter) for counter in reversed(counters)]))


@said("deed", "(swap|exchange) {amount} (with|and|for) {amount}")
def _swap_counters(scope: Scope, one: Expression, other: Expression) -> Steps:
    if any(word.key in ("it", "them") for word in scope.words_of()):
        raise Unclear
    counters = as_counter(one), as_counter(other)
    if all(counter.holder and counter.holder.kind == PLAYER for counter in counters):
        raise Unclear  # That is read as a swap with a player.
    return tuple(map(Assign, counters, [scope.remember(counter) for counter in reversed(counters)]))


def _tables(counter: Expression) -> Lookup:
    """A counter of the table's, such as a pot."""
    if as_counter(counter).holder is not None:
        raise Unclear
    return as_counter(counter)


@said("deed", "(put|pay|add|move) {quantity} (in|into|to) {amount}")
def _put_in(scope: Scope, quantity: Quantity, pot: Expression) -> Steps:
    giver = counter_of(scope, quantity.counter, scope.actor)
    return _transfer(scope, giver, _tables(pot), quantity, "pay" if scope.says("pay") else "give")


@said("deed", "take {quantity} from {amount}")
def _take_from(scope: Scope, quantity: Quantity, pot: Expression) -> Steps:
    return _transfer(scope, _tables(pot), counter_of(scope, quantity.counter, scope.actor), quantity, "take")
