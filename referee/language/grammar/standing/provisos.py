"""Where and while a rule holds: "While this card is in the market, ..."."""

from dataclasses import replace

from referee.language.grammar.conditions.facts import option_named
from referee.language.grammar.nouns.descriptions import in_play
from referee.language.grammar.phrasing import said, say
from referee.language.grammar.scope import Scope, Unclear
from referee.language.grammar.standing.triggers import place_tested
from referee.language.parsing.chart import Phrase
from referee.language.tree.components import ZoneName
from referee.language.tree.expressions import (
    Expression,
    Lookup,
    all_hold,
    negated,
    parts_of,
    truth,
)
from referee.language.tree.operations import Op
from referee.language.tree.program import (
    Duty,
    LastingChange,
    Standing,
    Trigger,
)


@said("standing", "(while|as long as|if) this [card] is (in|on) {zone} , {standing}")
def _from_a_place(scope: Scope, zone: Expression, rules: list[Standing]) -> list[Standing]:
    if scope.this is None or not (isinstance(zone, Lookup) and isinstance(zone.component, ZoneName)):
        raise Unclear
    return [replace(rule, place=zone.component) for rule in rules]


@said("standing", "(while|as long as) this [card] is in play , {standing}")
def _while_in_play(scope: Scope, rules: list[Standing]) -> list[Standing]:
    """That goes without saying, but for a change to the card's own cost."""
    if scope.this is None:
        raise Unclear
    is_in_play = truth(Op.AMONG, scope.this, in_play(scope))
    return [
        _provided(is_in_play, rule) if isinstance(rule, LastingChange) and rule.is_about_itself else rule
        for rule in rules
    ]


def _provided(condition: Expression, rule: Standing) -> Standing:
    if isinstance(rule, LastingChange):
        return replace(rule, change=replace(rule.change, applies=all_hold(condition, rule.change.applies)))
    if not isinstance(rule, Trigger | Duty):
        raise Unclear
    return replace(rule, condition=all_hold(condition, rule.condition))


@said("standing", "with {QUOTE} , {standing}")
def _with_option(scope: Scope, option: str, rules: list[Standing]) -> list[Standing]:
    return [_provided(option_named(scope, option), rule) for rule in rules]


@said("standing", "(if|while|as long as|unless|when) {condition} , {lasting}", lazy=True)
def _under_a_condition(scope: Scope, phrase: Phrase, lasting: Phrase) -> list[Standing]:
    if [word.key for word in scope.words_of(phrase)[:4]] in (
        ["this", "card", "is", "in"],
        ["this", "card", "is", "on"],
    ) and not any(word.key == "and" for word in scope.words_of(phrase)):
        raise Unclear
    condition = scope.read(phrase)
    if scope.says("unless"):
        return [_provided(negated(condition), rule) for rule in scope.read(lasting)]
    places = (place_tested(test, scope.this) for test in parts_of(condition))
    place = next(filter(None, places), None)
    return [replace(_provided(condition, rule), place=place or rule.place) for rule in scope.read(lasting)]


say("standing", "(while|as long as) {condition} , {whole_trigger}", _under_a_condition, lazy=True)


say("standing", "{while_so} , {lasting}", _under_a_condition, lazy=True)


@said("standing", "{lasting} [,] (if|while|as long as|unless) {condition}", "{lasting} {while_so}")
def _on_condition(scope: Scope, rules: list[Standing], condition: Expression) -> list[Standing]:
    return [_provided(negated(condition) if scope.says("unless") else condition, rule) for rule in rules]


@said("standing", "{lasting} [,] (if|while) {condition} , unless {condition}")
def _on_condition_unless(scope: Scope, rules: list[Standing], holds: Expression, unless: Expression) -> list[Standing]:
    return [_provided(all_hold(holds, negated(unless)), rule) for rule in rules]


say("standing", "{lasting}")
say("lasting", "{changes}", lambda scope, changes: [LastingChange(scope.source, 0, change) for change in changes])
say("lasting", "{duty}", lambda scope, duty: [duty])
