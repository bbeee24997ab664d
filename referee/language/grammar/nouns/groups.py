"""Groups of cards: "a group of 3 Ships", "each pair", "the run at the end of the line"."""

from collections.abc import Callable
from functools import partial
from typing import Any

from referee.language.grammar.nouns.descriptions import Description, noun
from referee.language.grammar.nouns.features import feature_of
from referee.language.grammar.phrasing import said, say
from referee.language.grammar.quantifiers import is_nowhere, nowhere
from referee.language.grammar.scope import Scope, Unclear
from referee.language.tree.expressions import (
    Definition,
    Expression,
    amount,
    calculation,
    cards_in,
    matching,
    negated,
    number,
    truth,
)
from referee.language.tree.kinds import CARD, CARDS, GROUPS
from referee.language.tree.operations import Op


@said("group_noun", "{GROUP_NOUN}")
def _defined_group(scope: Scope, defined: Definition) -> Description:
    return noun(scope, nowhere(CARDS), partial(feature_of, scope, defined))._replace(is_separate=defined.is_separate)


say("group_noun", "group", lambda scope: noun(scope, nowhere(CARDS)))
say("group_adjective", "{CARDS_ADJECTIVE}", lambda scope, feature: partial(feature_of, scope, feature))


@said("group_noun", "group of [{size}] {card_noun}")
def group_of(scope: Scope, size: Callable[[Expression], Expression] | None, cards: Description) -> Description:
    group = scope.new(CARDS)
    tests = [size(amount(Op.COUNT, group)) if size else truth(Op.AT_LEAST, amount(Op.COUNT, group), number(1))]
    tests += (negated(truth(Op.ANY, matching(cards.variable, group, negated(test)))) for test in cards.tests)
    return Description(group, nowhere(CARDS), tuple(tests), ("group",), scope.words_of()[0].ends_in_s)


@said("group_noun", "[(complete|full)] set of {NUMBER} {card_noun}", "pair of {card_noun}")
def _set_of(scope: Scope, *parts: Any) -> Description:
    size, cards = parts if len(parts) == 2 else (2, parts[0])
    groups = group_of(scope, lambda count: truth(Op.EQUAL, count, number(size)), cards)
    return groups._replace(noun=("pair",) if scope.says("pair") else ("set",), is_separate=True)


say("size", "{comparison}")
say("size", "{NUMBER}", lambda scope, size: lambda count: truth(Op.EQUAL, count, number(size)))


say("one_of_a_type", "(a|1) {one_card_type}")
say("one_of_each", "{one_of_a_type} [,] and {one_of_a_type}", lambda scope, *tests: list(tests))
say("one_of_each", "{one_of_a_type} , {one_of_each}", lambda scope, test, tests: [test, *tests])


@said("group_noun", "[(complete|full)] set of {all_types} [card]", "[(complete|full)] set of {one_of_each} [card]")
def _one_of_each(scope: Scope, tests: list[Callable[[Expression], Expression]]) -> Description:
    """As in "each set of Ship, Crew and Building"."""
    group, card = scope.new(CARDS), scope.new(CARD)
    has_each = (truth(Op.ANY, matching(card, group, test(card))) for test in tests)
    size = truth(Op.EQUAL, amount(Op.COUNT, group), number(len(tests)))
    return Description(group, nowhere(CARDS), (size, *has_each), ("set",), is_separate=True)


@said("group_description", "{group_description} at the end of {zone}")
def _at_the_end(scope: Scope, groups: Description, zone: Expression) -> Description:
    if not is_nowhere(groups.things):
        raise Unclear
    return groups._replace(things=calculation(GROUPS, Op.ENDINGS, cards_in(zone)))
