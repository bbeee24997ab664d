"""What can be said of cards: "it is a Ship", "your hand is empty", "they have the same suit"."""

from dataclasses import replace
from functools import partial

from referee.core.zones import ZoneKind
from referee.language.grammar.conditions.predicates import feature_of_subject, has_counter, subject_of
from referee.language.grammar.nouns.descriptions import Description, any_holds, comparison, equal, in_play
from referee.language.grammar.nouns.extremes import different_values, each_ones, own_cards, placed_by, position_of
from referee.language.grammar.nouns.features import Feature, feature_of, hand_of, it_as_a_card, predicated, shape_of
from referee.language.grammar.nouns.things import as_theirs, members_of
from referee.language.grammar.phrasing import said, say
from referee.language.grammar.quantifiers import Binder, Bound, Quantifier
from referee.language.grammar.scope import Scope, Unclear
from referee.language.parsing.chart import Phrase
from referee.language.tree.components import NAME_COLUMN
from referee.language.tree.expressions import (
    YES,
    CardValue,
    Constant,
    Each,
    Expression,
    Lookup,
    Variable,
    all_hold,
    alone,
    amount,
    calculation,
    cards_in,
    matching,
    negated,
    number,
    truth,
)
from referee.language.tree.kinds import CARD, CARDS, NUMBER, value_of
from referee.language.tree.operations import Op

say("card_is", "{card_state}", lambda scope, test: test(subject_of(scope)))
say("card_is", "{one_card_type}", lambda scope, test: test(subject_of(scope)))
say("card_is", "{place}", lambda scope, cards: truth(Op.AMONG, subject_of(scope), cards))
say(
    "card_verb",
    "{CARD_NUMBER} {number_complements}",
    lambda scope, feature, rest: predicated(scope, feature_of_subject(scope, feature), rest),
    lazy=True,
)
say("card_verb", "have {card_holding}")
say("card_holding", "{enough} {COUNTER} [left] [on it]", lambda scope, bound, name: has_counter(scope, bound, name))
say(
    "card_holding",
    "{COUNTER} [on it]",
    lambda scope, name: has_counter(scope, lambda held: truth(Op.MORE, held, number(0)), name),
)
say("card_holding", "{shared_value}")
say("card_holding", "{value}", lambda scope, value: _has_that_value(scope, value))
say("card_is", "[of] {value}", lambda scope, value: _has_that_value(scope, value))
say(
    "card_is",
    "the (named|guessed) card",
    lambda scope: _has_that_value(scope, scope.result(f"chosen {value_of(NAME_COLUMN)}")),
)


def _has_that_value(scope: Scope, value: Expression) -> Expression:
    """As in "it has that colour"."""
    column = scope.components.columns.get(value.kind.column)
    if column is None or isinstance(value, Constant) or not (isinstance(value, Variable) or scope.says("of")):
        raise Unclear
    return truth(Op.EQUAL, feature_of_subject(scope, column), value)


@said("card_holding", "(more|less|[at least] as much|[at least] as many) {COUNTER} [on it] (than|as) {number}")
def _has_as_much(scope: Scope, name: str, limit: Expression) -> Expression:
    """To have "as much" is to have at least that."""
    op = Op.AT_LEAST if scope.says("as") else comparative(scope)
    return has_counter(scope, lambda held: truth(op, held, limit), name)


@said("card_holding", "{comparison} {PRINTED_NUMBER}")
def _has_number(scope: Scope, bound: Bound, feature: Feature) -> Expression:
    return bound(feature_of_subject(scope, feature))


@said(
    "card_verb",
    "have [a] {CARD_NUMBER} [of] {number_complements}",
    "have [the] {CARD_VALUE} {value_complements}",
    lazy=True,
)
def _has_value(scope: Scope, feature: Feature, complement: Phrase) -> Expression:
    return predicated(scope, feature_of_subject(scope, feature), complement)


say("card_feature", "({CARD_VALUE}|{CARD_NUMBER})")


say("other_card", "{card}", Scope.apart_from_subject, lazy=True)


@said("shared_value", "the same {card_feature} as {other_card}")
@said("card_verb", "share (a|its) {card_feature} with {other_card}", "match the {card_feature} of {other_card}")
def _same_as(scope: Scope, feature: Feature, other: Expression) -> Expression:
    return equal(feature_of_subject(scope, feature), feature_of(scope, feature, other))


@said("card_verb", "have the same {card_feature}")
def _same_as_the_latest(scope: Scope, feature: Feature) -> Expression:
    """With no "as", it is compared with the card that was named before it."""
    assert scope.phrase is not None
    if scope.words[scope.phrase.start - 1].key == "that":  # That is said of a group.
        raise Unclear
    with scope.having(mentions=scope.mentions_without(scope.subject)):
        return _same_as(scope, feature, it_as_a_card(scope))


@said("shared_value", "the same {card_features} as {other_card}")
@said("card_verb", "share (a|its) {card_features} with {other_card}", "match the {card_features} of {other_card}")
def _same_in_several(scope: Scope, joined: tuple[bool, list[Feature]], other: Expression) -> Expression:
    is_all, features = joined
    tests = [_same_as(scope, feature, other) for feature in features]
    return all_hold(*tests) if is_all else any_holds(tests)


say(
    "card_features",
    "{card_feature} (or|and) [(the same|a|in|its)] {card_feature}",
    lambda scope, *features: (scope.says("and"), list(features)),
)
say(
    "card_verb",
    "match {other_card} (in|by) {card_features}",
    lambda scope, other, features: _same_in_several(scope, features, other),
)
say("card_verb", "match {other_card} (in|by) {card_feature}", lambda scope, other, one: _same_as(scope, one, other))
say(
    "card_verb",
    "match {other_card} 's {card_features}",
    lambda scope, other, features: _same_in_several(scope, features, other),
)


@said("fact", "{card} (is|was) (the (last|only) card in {zone}|your (last|only) card)")
def _last_card(scope: Scope, card: Expression, zone: Expression | None) -> Expression:
    """It may have been played already, so it is enough that no other is there."""
    if zone is None:
        zone = hand_of(scope, scope.the_reader())
    if scope.says("last") and not (isinstance(zone, Lookup) and zone.component == scope.components.hand):
        raise Unclear  # In a row, that is the one at the end.
    return negated(truth(Op.ANY, calculation(CARDS, Op.WITHOUT, cards_in(zone), alone(card))))


@said("card_verb", "have {card_extreme} {place}", lazy=True)
def _has_the_highest(scope: Scope, extreme: Phrase, place: Phrase) -> Expression:
    """It is true of all that tie."""
    return truth(Op.AMONG, subject_of(scope), placed_by(scope, members_of(scope, scope.read(place)), extreme).things)


@said("card_is", "(first (in|on)|at the (front|start) of|last (in|on)|at the (back|end) of) {zone}")
def _at_one_end(scope: Scope, zone: Expression) -> Expression:
    if shape_of(zone) is not ZoneKind.ROW:
        raise Unclear
    end = Op.FIRST if scope.says("first", "front", "start") else Op.LAST
    card, cards = subject_of(scope), cards_in(zone)
    return all_hold(truth(Op.AMONG, card, cards), truth(Op.EQUAL, card, calculation(CARD, end, cards)))


@said("card_holding", "{COUNTER} [on it] {comparison}")
def _has_counter_compared(scope: Scope, name: str, bound: Bound) -> Expression:
    """As in "has damage equal to or greater than its toughness"."""
    return has_counter(scope, bound, name)


@said("card_is", "the only {card_description}")
def _the_only(scope: Scope, described: Description) -> Expression:
    if not described.tests:
        raise Unclear
    return negated(truth(Op.ANY, calculation(CARDS, Op.WITHOUT, described.listed(scope), alone(subject_of(scope)))))


@said("card_is", "{player_s} only {card_description}")
def _their_only(scope: Scope, player: Expression, described: Description) -> Expression:
    if not described.tests:
        raise Unclear
    others = calculation(CARDS, Op.WITHOUT, as_theirs(scope, player, described).listed(scope), alone(subject_of(scope)))
    return negated(truth(Op.ANY, others))


@said("player_holding", "[at least] (a|1) {card_noun} of (each|every) {CARD_VALUE} [{place}]")
def _one_of_each(scope: Scope, described: Description, column: Feature, place: Expression | None) -> Expression:
    cards = (described.within(place) if place else own_cards(scope, described)).listed(scope)
    if column.name not in scope.components.values:
        raise Unclear
    wanted = number(len(scope.components.values[column.name]))
    return truth(Op.AT_LEAST, amount(Op.COUNT, different_values(scope, column, cards)), wanted)


@said("number_is", "([[(up to|at most|at least|exactly)] {NUMBER}] (more|less) than|the same as) {other_card}")
def _than_a_card(scope: Scope, gap: int | None, other: Expression) -> Expression:
    """As in "costs up to 2 more than it"."""
    own = subject_of(scope)
    if not isinstance(own, CardValue):
        raise Unclear
    limit: Expression = replace(own, card=other)
    if gap is None:
        return comparison(comparative(scope), own, limit)
    is_more = scope.says("more")
    limit = amount(Op.PLUS if is_more else Op.MINUS, limit, number(gap))
    if not scope.says("up", "most", "least"):
        return truth(Op.EQUAL, own, limit)
    return truth(Op.AT_LEAST if scope.says("least") == is_more else Op.AT_MOST, own, limit)


@said("number_is", "(up to|at most|at least|exactly) {NUMBER} (more|less)")
def _than_the_latest(scope: Scope, gap: int) -> Expression:
    """As in "whose cost is at most 2 more", with no "than"."""
    own = subject_of(scope)
    if not isinstance(own, CardValue):
        raise Unclear
    with scope.having(mentions=scope.mentions_without(own.card)):
        return _than_a_card(scope, gap, it_as_a_card(scope))


say(
    "shared_value",
    "a different {card_feature} (from|to|than) {other_card}",
    lambda scope, *parts: negated(_same_as(scope, *parts)),
)


@said("card_holding", "[a] (higher|greater|more|lower|smaller|less) {card_feature} than {other_card}")
def _higher_than(scope: Scope, feature: Feature, other: Expression) -> Expression:
    pair = [feature_of_subject(scope, feature), feature_of(scope, feature, other)]
    numbers = (each if each.kind == NUMBER else position_of(scope, each) for each in pair)
    return comparison(Op.MORE if scope.says("higher", "greater", "more") else Op.LESS, *numbers)


# Several cards, and zones

say("cards_is", "empty", lambda scope: negated(truth(Op.ANY, subject_of(scope))))
say("cards_verb", "(run out [of card]|become empty)", lambda scope: negated(truth(Op.ANY, subject_of(scope))))
say(
    "cards_verb",
    "(have|hold|contain|include) {card} [left]",
    lambda scope, card: truth(Op.AMONG, card, subject_of(scope)),
)
say("cards_verb", "[all] (have|share) {cards_sameness}")
say("cards_is", "[(all|both)] [of] {cards_sameness}")
say("card_is", "{shared_value}")
say("cards_is", "all {card_complements}", lambda scope, complement: _all_are(scope, complement), lazy=True)


def _all_are(scope: Scope, complement: Phrase) -> Expression:
    card = scope.new(CARD)
    return negated(truth(Op.ANY, matching(card, subject_of(scope), negated(predicated(scope, card, complement)))))


@said("cards_is", "(in|on) {zone}")
def _all_in(scope: Scope, zone: Expression) -> Expression:
    return negated(truth(Op.ANY, calculation(CARDS, Op.WITHOUT, subject_of(scope), cards_in(zone))))


@said("cards_verb", "(have|hold|contain|include) (a|any) {group_description}")
def _holds_a_group(scope: Scope, groups: Description) -> Expression:
    binder = Binder(Quantifier.SOME, groups.variable, groups.within(subject_of(scope)).things, groups.tests)
    scope.bind(binder, groups.noun)
    return YES


@said("cards_verb", "(have|hold|contain) (more|less|as many) {card_description} (than|as) {cards}")
def _holds_more(scope: Scope, cards: Description, other: Expression) -> Expression:
    counts = (amount(Op.COUNT, cards.within(each).listed(scope)) for each in (subject_of(scope), other))
    return truth(comparative(scope), *counts)


@said("cards_verb", "(have|hold|contain) (more|less|[at least] as many) {card_description} (than|as) {number}")
def _holds_more_than(scope: Scope, cards: Description, limit: Expression) -> Expression:
    return truth(comparative(scope), amount(Op.COUNT, cards.within(subject_of(scope)).listed(scope)), limit)


@said("fact", "[both] {card} and {card} is [both] {card_complements}", lazy=True)
def _both_are(scope: Scope, one: Phrase, other: Phrase, complement: Phrase) -> Expression:
    def holds_of(card: Phrase) -> Expression:
        return scope.condition(lambda: predicated(scope, scope.read(card), complement))

    return all_hold(holds_of(one), holds_of(other))


@said("fact", "[both] {zone} and {zone} is [both] empty")
def _both_are_empty(scope: Scope, *zones: Expression) -> Expression:
    return all_hold(*(negated(truth(Op.ANY, cards_in(zone))) for zone in zones))


def comparative(scope: Scope) -> Op:
    if scope.says("least"):
        return Op.AT_LEAST
    return Op.MORE if scope.says("more", "higher") else Op.LESS if scope.says("less", "lower") else Op.EQUAL


def _each_cards(op: Op, scope: Scope, feature: Feature) -> Expression:
    return truth(op, each_ones(scope, feature, subject_of(scope)))


say("cards_sameness", "(the same|1|a single) {card_feature}", partial(_each_cards, Op.ALL_SAME))
say("cards_sameness", "different {card_feature}", partial(_each_cards, Op.ALL_DIFFERENT))
say("group_relative", "whose {card_feature} is all the same", partial(_each_cards, Op.ALL_SAME))
say("group_relative", "whose {card_feature} is all different", partial(_each_cards, Op.ALL_DIFFERENT))


@said("group_relative", "whose {card_feature} is consecutive [, in any order]")
@said("cards_sameness", "consecutive {card_feature}")
def _consecutive(scope: Scope, feature: Feature) -> Expression:
    card = scope.new(CARD)
    value = feature_of(scope, feature, card)
    place = value if value.kind == NUMBER else position_of(scope, value)
    return truth(Op.CONSECUTIVE, Each(NUMBER.many, card, subject_of(scope), place))


@said("group_relative", "whose total {CARD_NUMBER} {number_predicates}", lazy=True)
@said("cards_sameness", "a total {CARD_NUMBER} of {number_complements}", lazy=True)
def _whose_total(scope: Scope, feature: Feature, predicate: Phrase) -> Expression:
    return predicated(scope, amount(Op.TOTAL, each_ones(scope, feature, subject_of(scope))), predicate)


@said("group_relative", "whose size {number_predicates}", lazy=True)
def _whose_size(scope: Scope, predicate: Phrase) -> Expression:
    return predicated(scope, amount(Op.COUNT, subject_of(scope)), predicate)


@said("fact", "{card} (die|died|(is|was) (destroyed|killed)|survive|survived)")
def _is_dead(scope: Scope, card: Expression) -> Expression:
    """It is said after a step that may have killed the card. Of this card, it is a trigger."""
    is_a_trigger = scope.words[0].key in ("when", "after") and scope.words_of()[0] is scope.words[1]
    if is_a_trigger or not scope.recalled or card == scope.this:
        raise Unclear
    is_in_play = truth(Op.AMONG, card, in_play(scope))
    return is_in_play if scope.says("survive", "survived") else negated(is_in_play)
