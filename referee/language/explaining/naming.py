"""Giving each thing in a tree a name that a reader can follow."""

import re
from collections import Counter
from dataclasses import replace
from string import ascii_uppercase
from typing import Any, TypeVar

from referee.language.tree import expressions as things
from referee.language.tree import steps
from referee.language.tree.components import Source
from referee.language.tree.kinds import CARDS, Sort
from referee.language.tree.operations import Op
from referee.language.tree.program import Duty
from referee.language.tree.walking import found_in, rewritten, slots_in

T = TypeVar("T")
LETTERED = re.compile(r" [A-Z]$")
_NAMING = (things.Matching, things.Each, things.Best, things.Groups, steps.ForEach, steps.Choose)  # Each a variable.


class Earlier(things.Expression):
    """What an expression stood for when it was first named, though cards may have moved since."""

    value: things.Expression


class OfSort(things.Expression):
    """Those of some cards that have certain printed words, as "Ship cards in your hand" do."""

    adjectives: str
    cards: things.Expression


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
            names[memory.variable.slot] = Earlier(value.kind, value)
    return rewritten(rewritten(rewritten(tree, drop), spell), _without_needless_variable)


def adjective_for(test: things.Expression, card: things.Variable) -> str:
    """The word for a test of what is printed on a card, such as "Ship". It is empty for any other test."""
    if either := things.operands_of(test, Op.OR):
        words = [adjective_for(each, card) for each in either]
        return " or ".join(words) if all(words) else ""
    own, value = things.operands_of(test, Op.EQUAL) or (None, None)
    is_printed_word = isinstance(own, things.CardValue) and own.card == card and own.kind.sort is Sort.VALUE
    is_a_word = isinstance(value, things.Constant) and isinstance(value.value, str)
    return str(getattr(value, "value", "")).capitalize() if is_printed_word and is_a_word else ""


def _without_needless_variable(node: Any) -> Any:
    """Say "Ship cards" for "cards whose type is ship", and "2 times the number of" for "2 for each"."""
    if isinstance(node, things.Matching) and node.kind == CARDS:
        adjectives = {test: adjective_for(test, node.variable) for test in node.tests}
        if any(adjectives.values()):
            cards = OfSort(CARDS, ", ".join(filter(None, adjectives.values())), node.things)
            return things.matching(node.variable, cards, *(test for test, word in adjectives.items() if not word))
    (each,) = (isinstance(node, things.Expression) and things.operands_of(node, Op.TOTAL)) or (None,)
    if isinstance(each, things.Each) and each.variable.slot not in slots_in(each.result):
        count = things.amount(Op.COUNT, each.things)
        return count if each.result == things.number(1) else things.amount(Op.TIMES, each.result, count)
    return node


def told_apart(tree: T) -> T:
    """A tree in which different things that are called alike have letters, as "card A" and "card B" do."""
    tree = _with_given_names(tree)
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


def _with_given_names(tree: T) -> T:
    """A tree in which a choice that is "called the attacker" has that name from the start."""
    chosen = {choice.variable.slot: choice.variable.words for choice in found_in(tree, steps.Choose)}
    variables = found_in(tree, things.Variable)
    given = {each.slot: each for each in variables if chosen.get(each.slot, each.words) != each.words}
    return rewritten(tree, lambda node: given.get(node.slot, node) if isinstance(node, things.Variable) else node)
