"""Changing counters: "gain 2 coins", "pay its cost in coins", "steal 1 point"."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from referee.core.text import N_
from referee.language.grammar.nouns.descriptions import Description, usually_in_play
from referee.language.grammar.nouns.features import Feature, counter_of, counter_of_thing, feature_of, is_counter
from referee.language.grammar.nouns.things import chosen
from referee.language.grammar.phrasing import given, said, say
from referee.language.grammar.scope import Mention, Scope, Unclear
from referee.language.grammar.ties import acted_on, with_tie_broken
from referee.language.parsing.chart import Phrase
from referee.language.parsing.words import key_of
from referee.language.tree.components import CounterName, Holder
from referee.language.tree.expressions import (
    CardValue,
    Cases,
    Constant,
    Expression,
    Lookup,
    Variable,
    amount,
    calculation,
    number,
    truth,
)
from referee.language.tree.kinds import CARD, CARDS, NUMBER
from referee.language.tree.operations import Op
from referee.language.tree.program import Moment
from referee.language.tree.steps import Assign, ChangeCounter, Count, ForEach, Steps

_GAIN, _LOSE, _PAY = (
    "(gain|get|receive|earn|score|take|collect|win|recover|regain|heal|restore)",
    "(lose|eat|consume|use up)",
    "(pay|spend)",
)


class Quantity(NamedTuple):
    """So much of a counter. `size` is given the counter, for "all" and "half"."""

    counter: str
    size: Callable[[Lookup], Expression]
    # For an amount that a player chooses: the same, given the most that there is to take.
    size_within: Callable[[Expression], Expression] | None = None

    def changing(self, verb: Count, held: Lookup) -> Expression:
        """By how much a counter is to change. A player cannot choose to take it below its least."""
        assert isinstance(held.component, CounterName)
        return self.size(held) if verb is Count.GAIN else self._leaving(held.component.least, held)

    def handed_over(self, held: Lookup) -> Expression:
        """How much is given or stolen. Only what is there can be, even of a counter that can go below 0."""
        assert isinstance(held.component, CounterName)
        return self._leaving(max(held.component.least or 0, 0), held)

    def _leaving(self, least: int | None, held: Lookup) -> Expression:
        if self.size_within is None or least is None:
            return self.size(held)
        assert isinstance(held.component, CounterName)
        is_all_spare = least == held.component.least == 0
        spare = held if is_all_spare else amount(Op.LARGER, number(0), amount(Op.MINUS, held, number(least)))
        return self.size_within(spare)


def _so_much(scope: Scope, size: Expression, counter: str) -> Quantity:
    return Quantity(counter, lambda _held: size)


def _counter_meant(scope: Scope) -> str:
    """The counter that "them" means, in a rule that has named no cards."""
    if not scope.counter or any(each.thing.kind == CARDS for each in scope.mentions):
        raise Unclear
    return scope.counter


def _any_amount(scope: Scope, most: Expression | None, counter: str) -> Quantity:
    def up_to(limit: Expression) -> Expression:
        numbers = calculation(NUMBER.many, Op.NUMBERS, number(0), limit)
        return chosen(scope, Description(scope.new(NUMBER), numbers))

    def within(spare: Expression) -> Expression:
        return up_to(amount(Op.SMALLER, most, spare) if most else spare)

    return Quantity(counter, lambda held: up_to(most or held), within)


say("quantity", "[+] {count} [(more|extra|additional|bonus)] {COUNTER}", _so_much)
say(
    "quantity",
    "(a|another|a (extra|additional|bonus)) {COUNTER}",
    lambda scope, counter: _so_much(scope, number(1), counter),
)
say("quantity", "{count} of them", lambda scope, size: _so_much(scope, size, _counter_meant(scope)))
say("quantity", "{number} in {COUNTER}", _so_much)
say("quantity", "(as many|as much) {COUNTER} as {as_much}", lambda scope, counter, size: _so_much(scope, size, counter))
say(
    "quantity",
    "[(a number of|an amount of)] {COUNTER} equal to {number}",
    lambda scope, counter, size: _so_much(scope, size, counter),
)
say(
    "quantity",
    "half (as many|as much) {COUNTER} as {as_much}",
    lambda scope, counter, size: _so_much(scope, amount(Op.DIVIDED, size, number(2)), counter),
)
say(
    "quantity",
    "twice (as many|as much) {COUNTER} as {as_much}",
    lambda scope, counter, size: _so_much(scope, amount(Op.TIMES, number(2), size), counter),
)
say(
    "quantity", "all [of] [(your|their|its|the)] {COUNTER}", lambda scope, counter: Quantity(counter, lambda held: held)
)
say("quantity", "(up to {count}|any (number|amount) of) {COUNTER}", _any_amount)


@said("quantity", "all but {count} [of] [(your|their|its|the)] {COUNTER}")
def _all_but(scope: Scope, kept: Expression, counter: str) -> Quantity:
    return Quantity(counter, lambda held: amount(Op.LARGER, number(0), amount(Op.MINUS, held, kept)))


@said("quantity", "half [of] (your|their|its|the) {COUNTER} [[,] rounded (down|up)]")
def half_quantity(scope: Scope, counter: str) -> Quantity:
    op = Op.DIVIDED_UP if scope.says("up") else Op.DIVIDED
    return Quantity(counter, lambda held: amount(op, held, number(2)))


say(
    "quantities",
    "all [of] [(your|their|its|the)] {COUNTER} and {COUNTER}",
    lambda scope, *names: [Quantity(name, lambda held: held) for name in names],
)
say("quantities", "{quantity}", lambda scope, quantity: [quantity])
say("quantities", "{quantity} (,|and|, and) {quantities}", lambda scope, quantity, more: [quantity, *more])


def new_result(scope: Scope, verb: str) -> Variable:
    """A variable for how much a step really changes, which "that many" then means."""
    changed = scope.new(NUMBER, f"the amount of that {verb}")
    scope.results[verb] = changed
    scope.mentions += (Mention(changed),)
    return changed


def changed(scope: Scope, verb: Count, counter: Lookup, size: Expression) -> Steps:
    result = new_result(scope, verb.value)
    if verb is not Count.GAIN:
        scope.results["did"] = truth(Op.AT_LEAST, result, scope.remember(size))
    return (ChangeCounter(counter, verb, size, result),)


def change(verb: Count, scope: Scope, quantities: list[Quantity], holder: Expression | None = None) -> Steps:
    steps: Steps = ()
    for quantity in quantities:
        name = quantity.counter
        is_tables = [owner for owner, each in scope.components.counters if each == name] == [Holder.TABLE]
        scope.counter = name
        counter = counter_of(scope, name, holder or (None if is_tables else scope.actor))
        steps += changed(scope, verb, counter, quantity.changing(verb, counter))
        if quantity.size_within and verb is not Count.GAIN:  # To choose 0 is not to do it.
            scope.results["did"] = truth(Op.AT_LEAST, scope.results[verb.value], number(1))
    return steps


for _verb, _words in ((Count.GAIN, _GAIN), (Count.LOSE, _LOSE), (Count.PAY, _PAY)):
    say("deed", f"{_words} {{quantities}}", partial(change, _verb))
    for _holder in ("card", "team"):
        say(
            "happening",
            f"{{{_holder}}} {_words} {{quantities}}",
            lambda scope, holder, quantities, verb=_verb: change(verb, scope, quantities, scope.mention(holder)),
        )


def _change_of_thing(verb: Count, scope: Scope, thing: str, quantities: list[Quantity]) -> Steps:
    steps: Steps = ()
    for quantity in quantities:
        counter = counter_of_thing(scope, thing, quantity.counter)
        steps += changed(scope, verb, counter, quantity.changing(verb, counter))
    return steps


# "The village loses 1 health" is a deed that needs no player, so that "for each" can follow it.
for _verb, _words in ((Count.GAIN, _GAIN), (Count.LOSE, _LOSE)):
    say("deed", f"the {{THING}} {_words} {{quantities}}", partial(_change_of_thing, _verb))
for _verb, _pattern in (
    (Count.GAIN, "((deal|add) {quantities} to|put {quantities} on) the {THING}"),
    (Count.LOSE, "remove {quantities} from the {THING}"),
):
    say("deed", _pattern, lambda scope, *parts, verb=_verb: _change_of_thing(verb, scope, parts[-1], given(*parts)))


@said("deed", "{one_deed} [,] (plus {NUMBER} [more]|and {NUMBER} more) [{COUNTER}] {per}")
def _plus_for_each(
    scope: Scope, steps: Steps, size: int | None, more: int | None, name: str | None, times: Expression
) -> Steps:
    """As in "Gain 2 coins, plus 1 for each Ship"."""
    last = steps[-1] if steps else None
    if not isinstance(last, ChangeCounter):
        raise Unclear
    extra = amount(Op.TIMES, number(given(size, more)), times)
    if name and key_of(name)[-1] != key_of(last.counter.component.name)[-1]:
        return steps + change(last.verb, scope, [_so_much(scope, extra, name)])
    return (*steps[:-1], replace(last, amount=amount(Op.PLUS, last.amount, extra)))


@said("deed", "{one_deed} , or {NUMBER} [{COUNTER}] [instead] if {condition}")
def _or_more_if(scope: Scope, steps: Steps, size: int, name: str | None, condition: Expression) -> Steps:
    """As in "Gain 1 coin, or 3 coins if..."."""
    last = steps[-1] if steps else None
    if not isinstance(last, ChangeCounter) or name not in (None, last.counter.component.name):
        raise Unclear
    return (*steps[:-1], replace(last, amount=Cases(NUMBER, ((condition, number(size)),), last.amount)))


@said("deed", "{one_deed} [,] plus {NUMBER} [more] [{COUNTER}] if {condition}")
def _plus_if(scope: Scope, steps: Steps, size: int, name: str | None, condition: Expression) -> Steps:
    return _plus_for_each(scope, steps, size, None, name, Cases(NUMBER, ((condition, number(1)),), number(0)))


@said("deed", "(gain|lose) {NUMBER} [more]", "(add|subtract) {NUMBER} more")
def _more_of_the_same(scope: Scope, size: int) -> Steps:
    """As in "Gain 3 coins if... Otherwise, gain 1"."""
    if not scope.counter:
        raise Unclear(N_('say of what, as in "{words} points".'), words=scope.typed())
    verb = Count.GAIN if scope.says("gain", "add") else Count.LOSE
    return change(verb, scope, [_so_much(scope, number(size), scope.counter)])


@said("happening", "{cards} [each] (gain|get|lose) {quantities}")
def _each_card_changes(scope: Scope, cards: Expression, quantities: list[Quantity]) -> Steps:
    card = scope.new(CARD)
    return _change_of_each(Count.LOSE if scope.says("lose") else Count.GAIN, scope, quantities, card, cards)


def _change_of_each(verb: Count, scope: Scope, quantities: list[Quantity], card: Variable, cards: Expression) -> Steps:
    """An amount is chosen once for all the cards, so what one of them has is no limit to it."""
    unlimited = [quantity._replace(size_within=None) for quantity in quantities]
    return (ForEach(card, cards, change(verb, scope, unlimited, card)),)


@said("deed", "{one_deed} [,] and {NUMBER} {COUNTER} {per}")
def _and_for_each(scope: Scope, steps: Steps, size: int, name: str, times: Expression) -> Steps:
    """As in "Gain 1 point for each heart, and 13 points for each queen"."""
    last = steps[-1] if steps else None
    if not isinstance(last, ChangeCounter) or isinstance(last.amount, Constant):
        raise Unclear
    return steps + change(last.verb, scope, [_so_much(scope, amount(Op.TIMES, number(size), times), name)])


@said("deed", "(this card|it) is worth {quantities}")
def _worth(scope: Scope, quantities: list[Quantity]) -> Steps:
    if scope.moment != Moment.GAME_ENDS:
        raise Unclear
    return change(Count.GAIN, scope, quantities)


say("deed", "+ {count} {COUNTER}", lambda scope, size, name: change(Count.GAIN, scope, [_so_much(scope, size, name)]))
say("deed", "- {count} {COUNTER}", lambda scope, size, name: change(Count.LOSE, scope, [_so_much(scope, size, name)]))


def _on_a_card(verb: Count, scope: Scope, quantities: Phrase, holder: Phrase) -> Steps:
    """With no place named, the card is in play."""
    with scope.having(usual_place=usually_in_play(scope)):
        amounts = scope.read(quantities)
        return change(verb, scope, amounts, acted_on(scope, scope.read(holder)))


say("deed", "(put|place|add) {quantities} (on|onto|to) {card}", partial(_on_a_card, Count.GAIN), lazy=True)
say("deed", "deal {quantities} to {victim}", partial(_on_a_card, Count.GAIN), lazy=True)
say("deed", "(remove|take|heal) {quantities} (from|off) {card}", partial(_on_a_card, Count.LOSE), lazy=True)


@said("deed", "(deal {quantities} to|(put|place) {quantities} on|(remove|heal) {quantities} from) {cards}", lazy=True)
def _on_each_card(scope: Scope, *parts: Phrase | None) -> Steps:
    quantities, phrase = filter(None, parts)
    with scope.having(usual_place=usually_in_play(scope)):
        cards, card = scope.mention(scope.read(phrase)), scope.new(CARD)
    verb = Count.LOSE if scope.says("from") else Count.GAIN
    return _change_of_each(verb, scope, scope.read(quantities), card, cards)


say("victim", "({card}|{player})")


@said("deed", "(put|place|move|store) (up to {count}|{count}|any number) of (your|their) {COUNTER} (on|onto|to) {card}")
def _own_onto_a_card(scope: Scope, most: Expression | None, count: Expression | None, *rest: Any) -> Steps:
    name, card = rest
    own, taker = counter_of(scope, name, scope.actor), counter_of(scope, name, acted_on(scope, card))
    removal = changed(scope, Count.LOSE, own, count or _any_amount(scope, most, name).changing(Count.LOSE, own))
    return removal + changed(scope, Count.GAIN, taker, scope.results[Count.LOSE])


@said("deed", "move {quantity} from {card} (to|onto) {card}", lazy=True)
def _from_card_to_card(scope: Scope, quantity: Phrase, one: Phrase, other: Phrase) -> Steps:
    with scope.having(usual_place=usually_in_play(scope)):
        moved = scope.read(quantity)
        name = moved.counter
        giver, taker = (counter_of(scope, name, with_tie_broken(scope, scope.read(card))) for card in (one, other))
    removal = changed(scope, Count.LOSE, giver, moved.changing(Count.LOSE, giver))
    return removal + changed(scope, Count.GAIN, taker, scope.results[Count.LOSE])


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


def as_counter(thing: Expression) -> Lookup:
    if not (isinstance(thing, Lookup) and is_counter(thing)):
        raise Unclear(N_("only a counter can be changed in this way."))
    return thing


def changed_by(verb: Count, scope: Scope, counter: Expression, size: Expression) -> Steps:
    held = as_counter(counter)
    is_the_actors = held.holder in (None, scope.actor_if_any)
    scope.counter = held.component.name if is_the_actors else ""
    return changed(scope, verb, held, size)


say("deed", "add {number} to {amount}", lambda scope, size, counter: changed_by(Count.GAIN, scope, counter, size))
say(
    "deed",
    "(subtract|remove|take) {number} from {amount}",
    lambda scope, size, counter: changed_by(Count.LOSE, scope, counter, size),
)


@said("deed", "(increase|raise|decrease|reduce|lower) it by {number}")
def _changes_it(scope: Scope, size: Expression) -> Steps:
    """As in "If the alarm is 3 or more, reduce it by 1"."""
    if scope.last_counter is None or "counted" in scope.results:
        raise Unclear
    scope.recall(NUMBER)
    return changed(scope, Count.GAIN if scope.says("increase", "raise") else Count.LOSE, scope.last_counter, size)


say("deed", "(increase|raise) {amount} by {number}", partial(changed_by, Count.GAIN))
say("deed", "(decrease|reduce|lower) {amount} by {number}", partial(changed_by, Count.LOSE))
say("happening", "{amount} (go up|rise|increase) by {number}", partial(changed_by, Count.GAIN))
say("happening", "{amount} (go down|fall|drop|decrease) by {number}", partial(changed_by, Count.LOSE))
say("points", "({NUMBER} [point]|point equal to {number})", lambda scope, count, size: size or number(count))
say("happening", "{amount} gain {points}", partial(changed_by, Count.GAIN))
say("happening", "{amount} lose {points}", partial(changed_by, Count.LOSE))
say(
    "deed",
    "(move {amount} (up|forward)|advance {amount}) [by] {number} [(space|step)]",
    lambda scope, one, other, size: changed_by(Count.GAIN, scope, given(one, other), size),
)
say("deed", "move {amount} (down|back) [by] {number} [(space|step)]", partial(changed_by, Count.LOSE))
say(
    "deed", "double them", lambda scope: change(Count.GAIN, scope, [Quantity(_counter_meant(scope), lambda held: held)])
)
say("happening", "{amount} (double|is doubled)", lambda scope, held: changed_by(Count.GAIN, scope, held, held))


@said("deed", "double {amount}")
def _double(scope: Scope, counter: Expression) -> Steps:
    if isinstance(counter, CardValue):
        raise Unclear(
            N_('say for how long, as in "this turn". For as long as this card is in play, write "is doubled".')
        )
    return changed_by(Count.GAIN, scope, counter, counter)


say(
    "deed",
    "halve {amount} [[,] rounded (down|up)]",
    lambda scope, counter: changed_by(
        Count.LOSE, scope, counter, amount(Op.DIVIDED if scope.says("up") else Op.DIVIDED_UP, counter, number(2))
    ),
)


@said("deed", "(fill|refill|top up) {amount} [back] [up] to {number}")
def _fill(scope: Scope, counter: Expression, level: Expression) -> Steps:
    return changed_by(Count.GAIN, scope, counter, amount(Op.LARGER, number(0), amount(Op.MINUS, level, counter)))


say("deed", "add {quantities}", partial(change, Count.GAIN))
say("deed", "remove {quantities}", partial(change, Count.LOSE))


@said("deed", "start with {quantities}")
def _start_with(scope: Scope, quantities: list[Quantity]) -> Steps:
    counters = [(counter_of(scope, each.counter, scope.actor), each.size) for each in quantities]
    return tuple(Assign(counter, size(counter)) for counter, size in counters)
