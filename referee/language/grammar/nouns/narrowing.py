"""What narrows a description: "that is a Ship", "whose cost is at most 3", "other than this card"."""

from functools import partial

from referee.language.grammar.nouns.descriptions import DESCRIBED, Description, equal, tests_of
from referee.language.grammar.nouns.features import (
    RESULTS,
    Feature,
    feature_of,
    it_as_a_card,
    predicated,
    printed,
    worth_column,
)
from referee.language.grammar.phrasing import VALUE, feature_category, said, say, symbol_of
from referee.language.grammar.scope import Mention, Scope, Unclear
from referee.language.parsing.chart import Phrase
from referee.language.tree.expressions import (
    CardValue,
    Expression,
    all_hold,
    calculation,
    cards_in,
    negated,
    truth,
)
from referee.language.tree.kinds import CARD, CARDS, NUMBER, PLAYER, TEAM, ZONE
from referee.language.tree.operations import Op


def _narrowed(scope: Scope, description: Phrase, clauses: Phrase) -> Description:
    described: Description = scope.read(description)
    with scope.having(mentions=(*scope.mentions, Mention(described.variable, described.noun))):
        return described.passing(scope.aside(partial(scope.read, clauses), about=described.variable))


def _whose(scope: Scope, feature: Feature, predicate: Phrase) -> Expression:
    had = feature_of(scope, feature, scope.subject)
    return predicated(scope, cards_in(had) if had.kind == ZONE else had, predicate)


def _whose_printed(scope: Scope, feature: Feature, predicate: Phrase) -> Expression:
    assert scope.subject is not None
    return predicated(scope, printed(scope, feature, scope.subject), predicate)


def _other_than(scope: Scope, thing: Phrase) -> Expression:
    subject = scope.subject
    assert subject is not None
    return negated(scope.aside(lambda: equal(subject, scope.apart_from_subject(thing))))


for _kind, _start in DESCRIBED.items():
    _thing, _description, _clause = symbol_of(_kind), f"{_start}_description", f"{_start}_clause"
    say(_description, f"{{{_start}_noun}}")
    say(_description, f"{{{_description}}} {{{_clause}}}", _narrowed, lazy=True)
    say(_description, f"{{{_description}}} and {{{_start}_relative}}", _narrowed, lazy=True)
    say(_clause, f"{{{_start}_relative}}")
    say(_clause, f"(other than|except|except for) {{{_thing}}}", _other_than, lazy=True)
    say(f"{_start}_relative", f"that {{{_thing}_predicates}}")
    for _result in RESULTS:
        if _result in (NUMBER, CARD, CARDS, PLAYER, TEAM, ZONE, VALUE):
            _predicates = f"{symbol_of(CARDS if _result == ZONE else _result)}_predicates"
            _pattern = f"whose {{{feature_category(_kind, _result)}}} {{{_predicates}}}"
            say(f"{_start}_relative", _pattern, _whose, lazy=True)
say("card_among", "{card_among} {card_relative}", _narrowed, lazy=True)
say(
    "card_clause", "worth {number_complements}", lambda scope, rest: _whose(scope, worth_column(scope), rest), lazy=True
)
say("card_relative", "whose printed {CARD_NUMBER} {number_predicates}", _whose_printed, lazy=True)
say("card_relative", "whose printed {CARD_VALUE} {value_predicates}", _whose_printed, lazy=True)
say("card_clause", "(with|of) [a] printed {CARD_NUMBER} [of] {number_complements}", _whose_printed, lazy=True)
say("card_clause", "(with|of) [a] {CARD_NUMBER} [of] {number_complements}", _whose, lazy=True)
say("card_clause", "(with|of) [the] {CARD_VALUE} {value_complements}", _whose, lazy=True)
say("card_clause", "{CARD_NUMBER_ING} {number_complements}", _whose, lazy=True)
say("card_clause", "with {card_holding}")
say("card_clause", "of {shared_value}")
say("player_clause", "with {player_holdings}")
say("team_clause", "with {team_holding}")
say("group_clause", "(with|of) {cards_sameness}")


@said("card_clause", "(other than|except|except for) [the] {card_description}")
def _not_such(scope: Scope, others: Description) -> Expression:
    assert scope.subject is not None
    if not others.is_plural:
        raise Unclear
    return negated(all_hold(*tests_of(others, scope.subject)))


@said("card_description", "{card_description} (of|with) (the same|a different|another) {card_feature}", lazy=True)
def _like_the_latest(scope: Scope, description: Phrase, shared: Phrase) -> Description:
    """As in "a card of the same suit", with no "as". Several cards are the same as each other."""
    described: Description = scope.read(description)
    if described.is_plural:
        raise Unclear
    feature = scope.read(shared)
    values = (feature_of(scope, feature, card) for card in (described.variable, scope.recall(CARD)))
    is_alike = equal(*values)
    return described.passing(is_alike if scope.says("same") else negated(is_alike))


@said(
    "card_clause",
    "(of|with) ([a] (lower|higher|greater|lesser)|(the same|[a] equal) or [a] (lower|higher|greater|lesser)) "
    "{CARD_NUMBER}",
)
@said("card_clause", "(of|with) (the same|[a] equal) {CARD_NUMBER} or (lower|less|higher|more|greater)")
def _against_the_latest(scope: Scope, feature: Feature) -> Expression:
    """As in "a card of equal or lower cost", with no "than"."""
    others = scope.mentions_without(scope.subject)
    with scope.having(mentions=others):
        limit = feature_of(scope, feature, it_as_a_card(scope))
    ops = (Op.AT_LEAST, Op.MORE) if scope.says("higher", "greater", "more") else (Op.AT_MOST, Op.LESS)
    return truth(ops[0] if scope.says("or") else ops[1], feature_of(scope, feature, scope.subject), limit)


@said("card_clause", "(of|named|called) {value}", lazy=True)
def _of_value(scope: Scope, phrase: Phrase) -> Expression:
    """As in "cards of that suit"."""
    assert scope.subject is not None
    if scope.words_of(phrase)[0].key in ("each", "every"):  # No one card is of each colour.
        raise Unclear
    value = scope.apart_from_subject(phrase)
    if value.kind.column not in scope.components.columns:
        raise Unclear
    return truth(Op.EQUAL, CardValue(value.kind, value.kind.column, scope.subject, scope.actor_if_any), value)


@said("card_clause", "[that] {player} played")
def _played_by(scope: Scope, player: Expression) -> Expression:
    assert scope.subject is not None
    return truth(Op.EQUAL, calculation(PLAYER, Op.PLAYED_BY, scope.subject), player)


@said("value_relative", "that {card} (have|share)")
def _value_that_a_card_has(scope: Scope, card: Expression) -> Expression:
    value = scope.subject
    assert value is not None
    return truth(Op.EQUAL, CardValue(value.kind, value.kind.column, card, scope.actor_if_any), value)


@said("group_relative", "that together with {any_cards} {cards_predicates}", lazy=True)
def _together_with(scope: Scope, more: Phrase, predicate: Phrase) -> Expression:
    assert scope.subject is not None
    return predicated(scope, calculation(CARDS, Op.JOINED, scope.subject, scope.read(more)), predicate)
