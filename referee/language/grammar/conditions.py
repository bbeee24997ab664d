"""Conditions: "your hand is empty", "it is a Ship", "an opponent has more coins than you"."""

from collections.abc import Callable
from functools import partial

from referee.core.text import N_
from referee.language.grammar.descriptions import Description, any_holds, equal, in_play_of
from referee.language.grammar.features import Feature, counter_of, feature_of, hand_of, predicated
from referee.language.grammar.phrasing import VALUE, said, say, symbol_of
from referee.language.grammar.quantifiers import Binder, Bound, Quantifier, is_nowhere
from referee.language.grammar.scope import Scope, Unclear
from referee.language.grammar.things import each_ones, measure_of, own_cards, position_of
from referee.language.parsing.chart import Phrase
from referee.language.tree.components import NAME_COLUMN, Setting
from referee.language.tree.expressions import (
    YES,
    Best,
    Constant,
    Each,
    Expression,
    Variable,
    all_hold,
    amount,
    calculation,
    cards_in,
    matching,
    negated,
    number,
    truth,
)
from referee.language.tree.kinds import CARD, CARDS, NUMBER, PLAYER, TEAM, TEAMS, value_of
from referee.language.tree.operations import Op

_SUBJECTS = (NUMBER, CARD, CARDS, PLAYER, TEAM, VALUE)


def _subject(scope: Scope) -> Expression:
    assert scope.subject is not None
    return scope.subject


def _joined(symbol: str, item: str) -> None:
    """Let a symbol be one item, or several with "and" or "or". The two are not mixed, which would need a guess."""
    say(symbol, f"{{{item}}}")
    for word, join in (("and", lambda parts: all_hold(*parts)), ("or", any_holds)):
        series = f"{item}_{word}"
        say(series, f"{{{item}}} [,] {word} {{{item}}}", lambda scope, *parts: list(parts))
        say(series, f"{{{item}}} (,|[,] {word}) {{{series}}}", lambda scope, part, parts: [part, *parts])
        say(symbol, f"[either] {{{series}}}", lambda scope, parts, join=join: join(parts))


_joined("condition", "fact")
say("condition", "{fact_and} , or {condition}", lambda scope, parts, other: any_holds([all_hold(*parts), other]))
say("condition", "{fact} , or {fact_and}", lambda scope, other, parts: any_holds([other, all_hold(*parts)]))
say("condition", "{fact_or} , and {condition}", lambda scope, parts, other: all_hold(any_holds(parts), other))
say("condition", "{fact} , and {fact_or}", lambda scope, other, parts: all_hold(other, any_holds(parts)))


def _fact(scope: Scope, subject: Phrase, predicate: Phrase) -> Expression:
    return scope.condition(lambda: predicated(scope, scope.mention(scope.read(subject)), predicate))


def _predicate(scope: Scope, phrase: Phrase) -> Expression:
    return scope.condition(partial(scope.read, phrase))


def _complement(scope: Scope, phrase: Phrase) -> Expression:
    return scope.aside(partial(scope.read, phrase))


def _not(scope: Scope, condition: Expression) -> Expression:
    return negated(condition)


def _is_the_same(scope: Scope, other: Expression) -> Expression:
    if [word.key for word in scope.words_of()] in (["nobody"], ["no", "1"]):  # Here that is no player's name.
        raise Unclear
    return equal(_subject(scope), other)


def _has_feature(scope: Scope, feature: Feature) -> Expression:
    return feature_of(scope, feature, _subject(scope))


for _kind in _SUBJECTS:
    _thing = symbol_of(_kind)
    say("fact", f"{{{_thing}}} {{{_thing}_predicates}}", _fact, lazy=True)
    _joined(f"{_thing}_predicates", f"{_thing}_predicate")
    _joined(f"{_thing}_complements", f"{_thing}_complement")
    say(f"{_thing}_predicate", f"is {{{_thing}_complements}}")
    say(f"{_thing}_predicate", f"is (not|no longer) {{{_thing}_complements}}", _not)
    say(
        f"{_thing}_predicate",
        f"is neither {{{_thing}_complement}} nor {{{_thing}_complement}}",
        lambda scope, *both: negated(any_holds(list(both))),
    )
    say(f"{_thing}_predicate", f"{{{_thing}_verb}}", _predicate, lazy=True)
    say(
        f"{_thing}_predicate",
        f"do not {{{_thing}_verb}}",
        lambda scope, verb: negated(_complement(scope, verb)),
        lazy=True,
    )
    say(f"{_thing}_complement", f"{{{_thing}_is}}", _complement, lazy=True)
    say(f"{_thing}_is", f"{{{_thing}}}", _is_the_same)
    say(f"{_thing}_is", f"{{{_thing.upper()}_ADJECTIVE}}", _has_feature)
    say(f"{_thing}_verb", f"{{{_thing.upper()}_VERB}}", _has_feature)
    say(
        f"{_thing}_predicate",
        f"{{{_thing.upper()}_DENIAL}}",
        lambda scope, feature: negated(_has_feature(scope, feature)),
    )
    if _kind not in (NUMBER, CARDS):
        _none = "(nobody|no 1)" if _kind == PLAYER else "(nothing|none)"
        say(f"{_thing}_is", _none, lambda scope: truth(Op.EQUAL, _subject(scope), Constant(_subject(scope).kind, None)))
        say(f"{_thing}_is", f"(the same as|equal to) {{{_thing}}}", lambda scope, other: equal(_subject(scope), other))
    say(
        f"{_thing}_is",
        f"different (from|to|than) {{{_thing}}}",
        lambda scope, other: negated(equal(_subject(scope), other)),
    )


def _within(scope: Scope, bound: Bound) -> Expression:
    return bound(_subject(scope))


def _parity(remainder: int, scope: Scope) -> Expression:
    return truth(Op.EQUAL, amount(Op.REMAINDER, _subject(scope), number(2)), number(remainder))


say("number_is", "[a] {comparison}", _within)
say("number_is", "a {NUMBER}", lambda scope, value: truth(Op.EQUAL, _subject(scope), number(value)))
say("number_is", "even", partial(_parity, 0))
say("number_is", "odd", partial(_parity, 1))
say("number_verb", "(equal|match) {number}", lambda scope, other: truth(Op.EQUAL, _subject(scope), other))
say("number_verb", "reach {number}", lambda scope, other: truth(Op.AT_LEAST, _subject(scope), other))
say("number_verb", "(exceed|beat) {number}", lambda scope, other: truth(Op.MORE, _subject(scope), other))
say("number_verb", "(drop|fall) to {number}", lambda scope, other: truth(Op.AT_MOST, _subject(scope), other))
say("value_is", "{ranking}", _within)
say("value_verb", "match {value}", lambda scope, other: equal(_subject(scope), other))

# Cards

say("card_is", "{card_state}", lambda scope, test: test(_subject(scope)))
say("card_is", "{one_card_type}", lambda scope, test: test(_subject(scope)))
say("card_is", "{place}", lambda scope, cards: truth(Op.AMONG, _subject(scope), cards))
say(
    "card_verb",
    "{CARD_NUMBER} {number_complements}",
    lambda scope, feature, rest: predicated(scope, _has_feature(scope, feature), rest),
    lazy=True,
)
say("card_verb", "have {card_holding}")
say("card_holding", "{enough} {COUNTER} [on it]", lambda scope, bound, name: _has_counter(scope, bound, name))
say(
    "card_holding",
    "{COUNTER} on it",
    lambda scope, name: _has_counter(scope, lambda held: truth(Op.MORE, held, number(0)), name),
)
say("card_holding", "{shared_value}")
say("card_holding", "{value}", lambda scope, value: _has_that_value(scope, value))
say("card_is", "of {value}", lambda scope, value: _has_that_value(scope, value))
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
    return truth(Op.EQUAL, _has_feature(scope, column), value)


@said("card_holding", "{comparison} {PRINTED_NUMBER}")
def _has_number(scope: Scope, bound: Bound, feature: Feature) -> Expression:
    return bound(_has_feature(scope, feature))


@said(
    "card_verb",
    "have [a] {CARD_NUMBER} [of] {number_complements}",
    "have [the] {CARD_VALUE} {value_complements}",
    lazy=True,
)
def _has_value(scope: Scope, feature: Feature, complement: Phrase) -> Expression:
    return predicated(scope, _has_feature(scope, feature), complement)


say("card_feature", "({CARD_VALUE}|{CARD_NUMBER})")


@said("shared_value", "the same {card_feature} as {card}")
@said("card_verb", "share (a|its) {card_feature} with {card}", "match the {card_feature} of {card}")
def _same_as(scope: Scope, feature: Feature, other: Expression) -> Expression:
    return truth(Op.EQUAL, _has_feature(scope, feature), feature_of(scope, feature, other))


say(
    "shared_value",
    "a different {card_feature} (from|to|than) {card}",
    lambda scope, *parts: negated(_same_as(scope, *parts)),
)


@said("card_holding", "[a] (higher|greater|more|lower|smaller|less) {card_feature} than {card}")
def _higher_than(scope: Scope, feature: Feature, other: Expression) -> Expression:
    pair = [_has_feature(scope, feature), feature_of(scope, feature, other)]
    numbers = (each if each.kind == NUMBER else position_of(scope, each) for each in pair)
    return truth(Op.MORE if scope.says("higher", "greater", "more") else Op.LESS, *numbers)


# Several cards, and zones

say("cards_is", "empty", lambda scope: negated(truth(Op.ANY, _subject(scope))))
say("cards_verb", "(run out [of card]|become empty)", lambda scope: negated(truth(Op.ANY, _subject(scope))))
say(
    "cards_verb",
    "(have|hold|contain|include) {card} [left]",
    lambda scope, card: truth(Op.AMONG, card, _subject(scope)),
)
say("cards_verb", "[all] (have|share) {cards_sameness}")
say("cards_is", "all {card_complements}", lambda scope, complement: _all_are(scope, complement), lazy=True)


def _all_are(scope: Scope, complement: Phrase) -> Expression:
    card = scope.new(CARD)
    return negated(truth(Op.ANY, matching(card, _subject(scope), negated(predicated(scope, card, complement)))))


@said("cards_is", "(in|on) {zone}")
def _all_in(scope: Scope, zone: Expression) -> Expression:
    return negated(truth(Op.ANY, calculation(CARDS, Op.WITHOUT, _subject(scope), cards_in(zone))))


@said("cards_verb", "(have|hold|contain|include) (a|any) {group_description}")
def _holds_a_group(scope: Scope, groups: Description) -> Expression:
    binder = Binder(Quantifier.SOME, groups.variable, groups.within(_subject(scope)).things, groups.tests)
    scope.bind(binder, groups.noun)
    return YES


@said("cards_verb", "(have|hold|contain) (more|less|as many) {card_description} (than|as) {cards}")
def _holds_more(scope: Scope, cards: Description, other: Expression) -> Expression:
    counts = (amount(Op.COUNT, cards.within(each).listed(scope)) for each in (_subject(scope), other))
    return truth(_comparative(scope), *counts)


def _comparative(scope: Scope) -> Op:
    if scope.says("least"):
        return Op.AT_LEAST
    return Op.MORE if scope.says("more", "higher") else Op.LESS if scope.says("less", "lower") else Op.EQUAL


def _each_cards(op: Op, scope: Scope, feature: Feature) -> Expression:
    return truth(op, each_ones(scope, feature, _subject(scope)))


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
    return truth(Op.CONSECUTIVE, Each(NUMBER.many, card, _subject(scope), place))


@said("group_relative", "whose total {CARD_NUMBER} {number_predicates}", lazy=True)
@said("cards_sameness", "a total {CARD_NUMBER} of {number_complements}", lazy=True)
def _whose_total(scope: Scope, feature: Feature, predicate: Phrase) -> Expression:
    return predicated(scope, amount(Op.TOTAL, each_ones(scope, feature, _subject(scope))), predicate)


# Players and teams


def _has_counter(scope: Scope, bound: Bound, name: str) -> Expression:
    return bound(counter_of(scope, name, _subject(scope)))


def _has_more(scope: Scope, measure: Phrase, other: Phrase) -> Expression:
    op, rival = _comparative(scope), scope.read(other)
    values = []
    for each in (_subject(scope), rival):
        with scope.having(subject=each, focus=each if each.kind == PLAYER else scope.focus):
            values.append(scope.read(measure))
    return truth(op, *values)


def _has_the_most(scope: Scope, extreme: Phrase) -> Expression:
    """It is true of all who tie for the most."""
    subject = _subject(scope)
    rivals = scope.players() if subject.kind == PLAYER else calculation(TEAMS, Op.TEAMS)
    measure = measure_of(scope, extreme, scope.new(subject.kind))
    return truth(Op.AMONG, subject, Best(rivals.kind, measure.variable, rivals, measure.value, measure.is_highest))


for _side in ("player", "team"):
    say(f"{_side}_holding", "{enough} {COUNTER} [left]", _has_counter)
    _more = "(more|less|a higher|a lower|[at least] as many|[at least] as much)"
    say(f"{_side}_holding", f"{_more} {{{_side}_measure}} (than|as) {{{_side}}} [(do|have)]", _has_more, lazy=True)
    say(
        f"{_side}_holding",
        f"{_more} {{{_side}_measure}} (than|as) {{number}}",
        lambda scope, own, limit: truth(_comparative(scope), own, limit),
    )
    say(f"{_side}_verb", f"have {{{_side}_extreme}}", _has_the_most, lazy=True)
    say(
        f"{_side}_verb",
        "reach {count} {COUNTER}",
        lambda scope, count, name: truth(Op.AT_LEAST, counter_of(scope, name, _subject(scope)), count),
    )
    say(
        f"{_side}_verb",
        "run out of {COUNTER}",
        lambda scope, name: truth(Op.AT_MOST, counter_of(scope, name, _subject(scope)), number(0)),
    )
say("team_verb", "have {team_holding}")
say("player_verb", "have {player_holdings}")
say("player_had", "{player_holding}", _predicate, lazy=True)
_joined("player_holdings", "player_had")


@said("player_holding", "{card} [left]")
def _has_card(scope: Scope, card: Expression) -> Expression:
    """As in "has a Ship in their quay". If no place is named, it must be clear which is meant."""
    binder = scope.binders[-1] if scope.binders else None
    if binder is None or binder.variable != card:
        return truth(Op.EQUAL, calculation(PLAYER, Op.HOLDER, card), _subject(scope))
    if is_nowhere(binder.things):
        things = own_cards(scope, Description(binder.variable, binder.things)).things
        scope.binders[-1] = binder._replace(things=things)
    elif binder.things == calculation(CARDS, Op.IN_PLAY):
        scope.binders[-1] = binder._replace(things=in_play_of(_subject(scope)))
    return YES


@said("player_holding", "{cards}")
def _has_such_cards(scope: Scope, cards: Expression) -> Expression:
    binder = scope.binders[-1] if scope.binders else None
    if binder is None or binder.variable != cards or scope.words_of()[0].key in ("a", "any"):
        raise Unclear
    scope.binders[-1] = binder._replace(things=own_cards(scope, Description(binder.variable, binder.things)).things)
    return YES


@said("player_holding", "(a|any) {group_description}")
def _has_group(scope: Scope, groups: Description) -> Expression:
    groups = own_cards(scope, groups)
    scope.bind(Binder(Quantifier.SOME, groups.variable, groups.things, groups.tests, scope.typed()), groups.noun)
    return YES


def _among(cards: Callable[[Scope], Expression], scope: Scope, card: Expression) -> Expression:
    return truth(Op.AMONG, card, cards(scope))


say("player_verb", "hold {card}", partial(_among, lambda scope: cards_in(hand_of(scope, _subject(scope)))))
say("player_verb", "control {card}", partial(_among, lambda scope: in_play_of(_subject(scope))))
say(
    "player_verb",
    "played {card}",
    lambda scope, card: truth(Op.EQUAL, calculation(PLAYER, Op.PLAYED_BY, card), _subject(scope)),
)
say("player_is", "(out|out of the game|eliminated)", lambda scope: truth(Op.IS_OUT, _subject(scope)))
say(
    "player_is",
    "(in|on) {team}",
    lambda scope, team: truth(Op.EQUAL, calculation(TEAM, Op.TEAM_OF, _subject(scope)), team),
)

# Facts with no subject


@said("fact", "there is {card} [left]", "there is {player} [left]", "there is {cards}", "there is {value}", lazy=True)
def _there_is(scope: Scope, thing: Phrase) -> Expression:
    def read() -> Expression:
        found = scope.read(thing)
        if not any(binder.variable == found for binder in scope.binders):
            raise Unclear
        return YES

    return scope.condition(read)


say("fact", "{FACT}", lambda scope, feature: feature_of(scope, feature))
say("fact", "{DENIED_FACT}", lambda scope, feature: negated(feature_of(scope, feature)))
say("fact", "(you|they) (do|did) [so]", lambda scope: scope.result("did"))
say("fact", "(you|they) (do not|did not|can not|could not)", lambda scope: negated(scope.result("did")))
say("fact", "(nobody|no 1) (do|did)", lambda scope: negated(scope.result("did")))
say("fact", "it is {player_s} turn", lambda scope, player: truth(Op.EQUAL, calculation(PLAYER, Op.ON_TURN), player))
say(
    "fact",
    "it is not {player_s} turn",
    lambda scope, player: negated(truth(Op.EQUAL, calculation(PLAYER, Op.ON_TURN), player)),
)
say(
    "fact",
    "(it|this) is (round {NUMBER}|the first round)",
    lambda scope, which: truth(Op.EQUAL, amount(Op.ROUND), number(which or 1)),
)
say(
    "fact",
    "only {NUMBER} player (is left|remain)",
    lambda scope, count: truth(Op.AT_MOST, amount(Op.COUNT, scope.players()), number(count)),
)
say(
    "fact",
    "(you|they) (roll|rolled) {number_complements}",
    lambda scope, rest: predicated(scope, scope.result("roll"), rest),
    lazy=True,
)


@said("fact", "[the option] {QUOTE} is (on|off)")
def _option_is(scope: Scope, name: str) -> Expression:
    option = option_named(scope, name)
    return option if scope.says("on") else negated(option)


def option_named(scope: Scope, name: str) -> Expression:
    options: list[Setting] = scope.lexicon.meanings("OPTION", name)
    if not options:
        raise Unclear(N_('there is no option "{name}". Add to Components: The option "{name}" is off.'), name=name)
    return feature_of(scope, options[0])
