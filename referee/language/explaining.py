"""Saying back what a sentence was taken to mean, in words that leave nothing to be understood."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import Enum
from itertools import groupby
from string import ascii_uppercase
from typing import Any, TypeVar

from referee.core.zones import ZoneKind
from referee.language.tree import expressions as things
from referee.language.tree import steps
from referee.language.tree.components import Component, CounterName, Holder, Role, Setting, Source, ZoneName
from referee.language.tree.kinds import TRUTH, Sort
from referee.language.tree.operations import Op
from referee.language.tree.program import CardAbility, Duty, LastingChange, Moment, Standing, StartRule, Trigger
from referee.language.tree.walking import found_in, rewritten

T = TypeVar("T")
_NAMING = (things.Matching, things.Each, things.Best, things.Groups, steps.ForEach, steps.Choose)  # Each a variable.
_LETTERED = re.compile(r" [A-Z]$")
_HOLDERS = {Holder.TABLE: "the table", Holder.PLAYER: "each player", Holder.TEAM: "each team", Holder.CARD: "each card"}


class _Earlier(things.Expression):
    """What an expression stood for when it was first named, though cards may have moved since."""

    value: things.Expression


def explain(node: Any) -> str:
    """Any part of a program in words. Square brackets show how far a condition or a repeat reaches."""
    if isinstance(node, things.Expression):
        return _expression(node)
    if isinstance(node, steps.RuleStep):
        return _step(node)
    if type(node) in (tuple, list):
        return _in_turn(node)
    return _rule(node)


def _in_turn(nodes: Iterable[Any]) -> str:
    return "; ".join(_once_each(filter(None, map(explain, nodes)))) or "nothing"


def _once_each(parts: Iterable[str]) -> Iterator[str]:
    """Several sentences of one rule are referred to once."""
    for words, same in groupby(parts):
        yield from [words] if words.startswith("see ") else same


def _expression(node: things.Expression) -> str:
    return _constant(node) if isinstance(node, things.Constant) else _reference(node)


def _constant(node: things.Constant) -> str:
    match node:
        case things.Constant(value=tuple()):
            return f"{node.kind.one.noun}s" if node.value else "no cards"
        case things.Constant(value=None):
            return "nobody" if node.kind.sort is Sort.PLAYER else "nothing"
        case things.Constant(value=bool()):
            return "so" if node.value else "not so"
    return str(node.value)


def _reference(node: things.Expression) -> str:
    match node:
        case things.Variable():
            return node.words
        case _Earlier():
            return explain(node.value) if node.kind.sort is Sort.PLAYER else f"(what was {explain(node.value)})"
        case things.Calculation():
            return _calculation(node)
        case things.Lookup(component=Setting()) | things.Lookup(holder=None):
            return f'"{node.component.name}"' if node.kind == TRUTH else f"the {node.component.name}"
        case things.Lookup() if node.kind == TRUTH:
            return f"{explain(node.holder)} is {node.component.name}"
        case things.Lookup():
            return _possessive(node.holder, node.component.name)
        case things.CardValue():
            return _possessive(node.card, f"printed {node.column}" if node.is_printed else node.column)
        case things.Defined() if node.kind == TRUTH:
            return f'"{node.words}" is true of {explain(node.subject)}' if node.subject else f'"{node.words}"'
        case things.Defined():
            return _possessive(node.subject, node.words) if node.subject else f"the {node.words}"
    return _selection(node)


def _calculation(node: things.Calculation) -> str:
    match node:
        case things.Calculation(op=Op.NOT, operands=(things.Calculation(op=Op.ANY, operands=(among,)),)):
            return f"there are no {explain(among)}"
        case things.Calculation(op=Op.NOT, operands=(things.Calculation(op=Op.EQUAL, operands=(one, other)),)):
            return f"{explain(one)} is not {explain(other)}"
        case things.Calculation(op=Op.FIRST, operands=(things.Calculation(op=Op.OPPONENTS | Op.PARTNERS) as others,)):
            return _possessive(others.operands[0], "opponent" if others.op is Op.OPPONENTS else "partner")
        case things.Calculation(op=Op.DONE_TO, operands=(moment, things.NOBODY)):
            return node.op.value.format(explain(moment), "anyone")
        case things.Calculation(
            op=Op.AT_LEAST,
            operands=(things.Calculation(op=Op.COUNT, operands=(things.Calculation(op=Op.ALONE) as card,)), _one),
        ):
            return f"{explain(card)} is there"
        case things.Calculation(op=Op.HOLDER, operands=(card, _otherwise)):
            return f"the player who holds or last held {explain(card)}"
        case things.Calculation(op=Op.AND):
            return f"({' and '.join(map(explain, things.parts_of(node)))})"
    return node.op.value.format(*map(explain, node.operands))


def _selection(node: things.Expression) -> str:
    match node:
        case things.Matching():
            return f"[{explain(node.things)}{_as(node.variable)} where {' and '.join(map(explain, node.tests))}]"
        case things.Each():
            return f"[{explain(node.result)}, for each of {_the(node.things)}{_as(node.variable)}]"
        case things.Best():
            end = "highest" if node.is_highest else "lowest"
            return f"[{explain(node.things)}{_as(node.variable)} where {explain(node.measure)} is {end}]"
        case things.Groups():
            tests = " and ".join(map(explain, node.tests))
            return f"[groups among {explain(node.cards)}{_as(node.variable)} where {tests}]"
        case things.Separate():
            aim = "most cards" if isinstance(node.worth, things.Constant) else f"highest total of {explain(node.worth)}"
            return f"[{explain(node.groups)}, with no card in two, that together hold the {aim}]"
        case things.Cases():
            cases = (f"{explain(value)} if {explain(condition)}" for condition, value in node.cases)
            return f"{'; else '.join(cases)}; else {explain(node.otherwise)}"
    assert isinstance(node, things.Tabled)
    return f"what the table gives for {explain(node.key)}"


def _the(several: things.Expression) -> str:
    words = explain(several)
    return words if words.startswith("the ") else f"the {words}"


def _as(variable: things.Variable) -> str:
    """Gives a variable its name, if it had to be told from another."""
    return f" (as {variable.words})" if _LETTERED.search(variable.words) else ""


def _possessive(holder: things.Expression | None, name: str) -> str:
    words = explain(holder)
    return f"your {name}" if words == "you" else f"the {name} of {words}"


def _by(player: things.Expression, verb: str) -> str:
    """A verb with its subject, which may be nobody in particular."""
    who = explain(player)
    return verb if who in ("you", "nobody") else f"{who} will {verb}"


def _facing(is_face_up: bool | None) -> str:
    return {None: "", True: ", face up", False: ", face down"}[is_face_up]


def _step(node: steps.RuleStep) -> str:
    match node:
        case steps.Sentence():
            return _in_turn(node.steps) if node.steps else node.source.rule and f"see {node.source.rule}"
        case steps.Remember():
            return f'call {explain(node.value)} "{node.variable.words}"'
        case steps.If():
            otherwise = f", otherwise [{_in_turn(node.otherwise)}]" if node.otherwise else ""
            return f"if {explain(node.condition)} [{_in_turn(node.then)}]{otherwise}"
        case steps.ForEach():
            until = f" until {explain(node.until)}" if node.until else ""
            return f"for each of {_the(node.things)}{_as(node.variable)}{until} [{_in_turn(node.steps)}]"
        case steps.AtOnce():
            return (
                f"for each of the {explain(node.players)}, with all choosing first in secret [{_in_turn(node.steps)}]"
            )
        case steps.Repeat():
            how_long = f"{explain(node.times)} times" if node.times else f"until {explain(node.until)}"
            return f"repeat {how_long} [{_in_turn(node.steps)}]"
        case steps.Choose():
            return _choice(node)
        case steps.Offer():
            return _offer(node)
        case steps.TakeTurns():
            who = f"players where {explain(node.plays)}" if node.plays != things.YES else "players"
            until = f" until {explain(node.until)}" if node.until else ""
            return f"starting with {explain(node.start)}, the {who} take turns{until}"
    return _order(node)


def _order(node: steps.RuleStep) -> str:
    match node:
        case steps.Command():
            return node.order.value.format(explain(node.player))
        case steps.Rank():
            return f"the game ends, and the winners are {_measure(node.measure)}"
        case steps.DoProcedure():
            given = f" with {explain(node.given)}" if node.given else ""
            return _by(node.player, f'do "{node.title.splitlines()[0]}"{given}')
        case steps.StartChange():
            return f"{node.until.value}, {_change(node.change)}"
        case StartRule():
            limit = "" if node.until is steps.Until.GAME_ENDS else f", {node.until.value}"
            return f"{'only the next time' if node.is_once else 'from now on'}{limit}: {explain(node.rule)}"
        case steps.Adjust():
            return f"that amount is altered by {explain(node.by)}"
        case steps.ByHand():
            return f'the players do this by hand: "{node.words}"'
        case steps.Phase():
            return f'"{node.title}" starts'
    return _effect(node)


def _effect(node: steps.RuleStep) -> str:
    match node:
        case steps.MoveStep():
            zone = node.to.component if isinstance(node.to, things.Lookup) else None
            is_on_top = node.way is steps.Way.PUT and isinstance(zone, ZoneName) and zone.shape is ZoneKind.PILE
            where = "to the bottom of" if node.is_under else "on top of" if is_on_top else "to"
            if things.operands_of(node.to, Op.PLACE_OF) and not node.beside:
                where = "back on top of"
            group = ", as a group" if node.is_group else ""
            return _by(
                node.player,
                f"{node.way} {explain(node.cards)} {where} {explain(node.to)}{_facing(node.is_face_up)}{group}",
            )
        case steps.Draw():
            route = f"from {explain(node.pile)} to {explain(node.to)}{_facing(node.is_face_up)}"
            return _by(node.player, f"{node.way} {explain(node.count)} {route}")
        case steps.ShuffleStep():
            added = f"{explain(node.added)} into " if node.added != things.NO_CARDS else ""
            return f"shuffle {added}{explain(node.zone)}"
        case steps.Swap():
            return f"swap {explain(node.one)} with {explain(node.other)}{_facing(node.is_face_up)}"
        case steps.Show():
            return f"show {explain(node.cards)} to {explain(node.to) if node.to else 'everyone'}"
        case steps.TurnCards():
            return f"turn {explain(node.cards)} {node.turning.value}"
        case steps.ChangeCounter(verb=steps.Count.GAIN):
            return f"add {explain(node.amount)} to {explain(node.counter)}"
        case steps.ChangeCounter():
            verb = "pay" if node.verb is steps.Count.PAY else "subtract"
            return f"{verb} {explain(node.amount)} from {explain(node.counter)}"
        case steps.Transfer():
            return f"move up to {explain(node.amount)} from {explain(node.giver)} to {explain(node.taker)}"
        case steps.Assign() if node.target.kind == TRUTH:
            return f"it is {'now' if node.value == things.YES else 'no longer'} true that {explain(node.target)}"
        case steps.Assign():
            return f"set {explain(node.target)} to {explain(node.value)}"
        case steps.RollDice():
            return _by(node.player, f"roll {node.dice}")
    assert isinstance(node, steps.DoCardText)
    return _by(node.player, f"do the text of {explain(node.cards)}")


def _choice(node: steps.Choose) -> str:
    size = "one"
    if node.most:
        most = explain(node.most).replace("1000000", "all")
        size = most if node.least == node.most else f"{explain(node.least)} to {most}"
    prices = "".join(
        f", where {explain(price.condition)}"
        for price in node.prices
        if not things.operands_of(price.condition, Op.IS_ALLOWED)
    )
    verb = "pick at random" if node.is_random else "choose"
    return _by(node.player, f"{verb} {size} of {_the(node.things)}{_as(node.variable)}{prices}")


def _offer(node: steps.Offer) -> str:
    how_often = "any number of times" if node.is_endless else f"{explain(node.times)} times" if node.times else "once"
    how_often += ", each time another," if node.is_each_once else ""
    verb = f"{'choose, or decline,' if node.may_decline else 'choose'} {how_often} among"
    return f"{_by(node.player, verb)} {' or '.join(f'[{option_text(option)}]' for option in node.options)}"


def option_text(option: steps.RuleOption) -> str:
    name = f"{option.name}: " if option.name else ""
    only_if = "".join(f"only if {explain(price.condition)}; " for price in option.only_if)
    limit = f"at most {option.limit.times} times a {option.limit.period}; " if option.limit else ""
    limit += "this is free, and is not counted; " if option.is_free else ""
    return f"{name}{only_if}{limit}{_in_turn(option.steps)}"


def _measure(measure: steps.Measure) -> str:
    return f"those for whom {explain(measure.value)} is {'highest' if measure.is_highest else 'lowest'}"


def _change(change: steps.Alteration) -> str:
    how = f"changes by {explain(change.value)}" if change.is_added else f"is {explain(change.value)}"
    how = f"becomes {change.op.value.format('what it was', explain(change.value))}" if change.op else how
    floor = "" if change.floor is None else f", but is not lowered past {change.floor}"
    where = "" if change.applies == things.YES else f", where {explain(change.applies)}"
    whose = f" of {change.subject.words}" if _LETTERED.search(change.subject.words) else ""
    action = f' for "{change.action}"' if change.action else ""
    return f"the {change.target}{whose}{action} {how}{floor}{where}"


def _rule(node: Any) -> str:
    match node:
        case Standing(place=ZoneName() as place):
            return f"while this card is in the {place.name}, {explain(replace(node, place=None))}"
        case CardAbility():
            limit = f", once in a {node.once_in}" if node.once_in else ""
            return f"on your turn{limit}, you may {node.action} it, which takes no action [{_in_turn(node.steps)}]"
        case Trigger():
            return "".join(_trigger(node))
        case Duty():
            where = "" if node.condition == things.YES else f"where {explain(node.condition)}, "
            if node.answer is None:
                return f"{where}the player {'cannot' if node.is_ban else 'must, if they can,'} {node.action}"
            must = "must" if node.is_ban else "must, if it can,"
            return f'{where}the choice for "{node.action}"{_as(node.answer)} {must} be one where {explain(node.test)}'
        case LastingChange():
            return _change(node.change)
        case things.Definition():
            subject = f"for a {node.subject.noun}, " if node.subject else ""
            return f'{subject}"{node.name}" means: {explain(node.meaning)}'
        case steps.Measure():
            return f"a tie goes to {_measure(node)}"
        case Component():
            return f'{_HOLDERS[node.holder]} has "{node.name}": {_component(node)}'
    return _in_turn(each for each in node if not isinstance(each, int | Enum)) if isinstance(node, tuple) else str(node)


def _trigger(node: Trigger) -> Iterator[str]:
    if node.once_in:
        yield f"at most once in a {node.once_in}, "
    if node.is_about_itself:
        yield "wherever this card is, "
    if node.is_for_each_player:
        yield "with each player as you, "
    if node.witnesses:
        yield f"for each that comes to be among the {explain(node.witnesses[1])}"
    elif node.moment == Moment.BECOMES_TRUE:
        yield f"as soon as {explain(node.condition)}"
    else:
        is_a_time = node.moment.startswith(("the ", "a ", "phase"))
        yield f"when {node.moment}" if is_a_time else f'{"before" if node.is_before else "after"} any "{node.moment}"'
        yield from (f' or "{moment}"' for moment in node.other_moments)
        yield "" if node.condition == things.YES else f", if {explain(node.condition)}"
    yield f" [{_in_turn(node.steps)}]"


def _component(node: Component) -> str:
    match node:
        case ZoneName():
            return f"a {node.shape}, seen by {node.seen_by}"
        case CounterName():
            least = "" if node.least is None else f", at least {node.least}"
            most = "" if node.most is None else f", at most {node.most}"
            return f"a counter that starts at {node.start}{least}{most}"
        case Role():
            return f"a name for a {node.kind.noun}"
    assert isinstance(node, Setting)
    return f"a house rule, which is usually {str(node.usual).lower()}"


def spelt_out(tree: T) -> T:
    """A tree in which each thing that is remembered once is called by what it was, and has no step of its own."""
    memories = list(found_in(tree, steps.Remember))
    times = Counter(memory.variable.slot for memory in memories)
    times.update(roll.total.slot for roll in found_in(tree, steps.RollDice))
    names: dict[int, things.Expression] = {}

    def drop(node: Any) -> Any:
        is_spelt = isinstance(node, steps.Remember) and times[node.variable.slot] == 1
        return steps.Sentence(Source(), ()) if is_spelt else node

    def spell(node: Any) -> Any:
        return names.get(node.slot, node) if isinstance(node, things.Variable) else node

    for memory in memories:
        if times[memory.variable.slot] == 1:
            value = rewritten(memory.value, spell)
            names[memory.variable.slot] = _Earlier(value.kind, value)
    return rewritten(rewritten(tree, drop), spell)


def told_apart(tree: T) -> T:
    """A tree in which different things that are called alike have letters, as "card A" and "card B" do."""
    slots: dict[str, list[int]] = {}
    named = [node.variable for node in found_in(tree, _NAMING)]
    named += (change.subject for change in found_in(tree, steps.Alteration))
    named += (duty.answer for duty in found_in(tree, Duty) if duty.answer)
    for variable in named:
        if variable.slot not in slots.setdefault(variable.words, []):
            slots[variable.words].append(variable.slot)

    everyone = Counter(words for _slot, words in {(each.slot, each.words) for each in found_in(tree, things.Variable)})
    alike = {words: own[: len(ascii_uppercase)] for words, own in slots.items() if everyone[words] > 1}

    def letter(node: Any) -> Any:
        if not isinstance(node, things.Variable) or node.slot not in alike.get(node.words, ()):
            return node
        name = node.words.removeprefix("that ").removeprefix("the ")
        return replace(node, words=f"{name} {ascii_uppercase[slots[node.words].index(node.slot)]}")

    return rewritten(tree, letter)


def explain_alone(meaning: Any) -> str:
    """What one sentence means."""
    return explain(told_apart(spelt_out(tuple(meaning) if isinstance(meaning, list) else meaning)))
