"""What can be said of any subject, with "is", "not", "and" and "or", and of a number or a value."""

from dataclasses import replace
from functools import partial

from referee.language.grammar.nouns.descriptions import any_holds, equal, usually_in_play
from referee.language.grammar.nouns.features import Feature, counter_of, feature_of, is_counter, predicated
from referee.language.grammar.phrasing import VALUE, given, said, say, symbol_of
from referee.language.grammar.quantifiers import Bound, is_nowhere
from referee.language.grammar.scope import Scope, Unclear
from referee.language.parsing.chart import Phrase
from referee.language.tree.components import CounterName, Setting
from referee.language.tree.expressions import (
    Best,
    Calculation,
    Constant,
    Defined,
    Definition,
    Expression,
    Lookup,
    all_hold,
    amount,
    negated,
    number,
    operands_of,
    truth,
)
from referee.language.tree.kinds import CARD, CARDS, NUMBER, PLAYER, TEAM
from referee.language.tree.operations import Op
from referee.language.tree.walking import found_in

_SUBJECTS = (NUMBER, CARD, CARDS, PLAYER, TEAM, VALUE)


def subject_of(scope: Scope) -> Expression:
    assert scope.subject is not None
    return scope.subject


def say_joined(symbol: str, item: str) -> None:
    """Let a symbol be one item, or several with "and" or "or". The two are not mixed, which would need a guess."""
    say(symbol, f"{{{item}}}")
    for word, join in (("and", lambda parts: all_hold(*parts)), ("or", any_holds)):
        series = f"{item}_{word}"
        say(series, f"{{{item}}} [,] {word} {{{item}}}", lambda scope, *parts: list(parts))
        say(series, f"{{{item}}} (,|[,] {word}) {{{series}}}", lambda scope, part, parts: [part, *parts])
        say(symbol, f"[either] {{{series}}}", lambda scope, parts, join=join: join(parts))


say_joined("condition", "fact")
say("condition", "{fact_and} , or {condition}", lambda scope, parts, other: any_holds([all_hold(*parts), other]))
say("condition", "{fact} , or {fact_and}", lambda scope, other, parts: any_holds([other, all_hold(*parts)]))
say("condition", "{fact_or} , and {condition}", lambda scope, parts, other: all_hold(any_holds(parts), other))
say("condition", "{fact} , and {fact_or}", lambda scope, other, parts: all_hold(other, any_holds(parts)))


def _fact(scope: Scope, subject: Phrase, predicate: Phrase) -> Expression:
    def read() -> Expression:
        thing = scope.mention(scope.read(subject))
        holds = predicated(scope, thing, predicate)
        if thing.kind == CARD and any(is_counter(each) and each.holder == thing for each in found_in(holds, Lookup)):
            _assume_in_play(scope, thing)
        return holds

    return scope.condition(read)


def _assume_in_play(scope: Scope, card: Expression) -> None:
    """In "a Ship has 3 damage", the Ship is in play, where counters are put."""
    for place, binder in enumerate(scope.binders):
        if binder.variable == card and is_nowhere(binder.things):
            scope.binders[place] = binder._replace(things=usually_in_play(scope))


def whole_clause(scope: Scope, phrase: Phrase) -> Expression:
    return scope.condition(partial(scope.read, phrase))


def _complement(scope: Scope, phrase: Phrase) -> Expression:
    return scope.aside(partial(scope.read, phrase))


def _not(scope: Scope, condition: Expression) -> Expression:
    return negated(condition)


def _is_the_same(scope: Scope, other: Expression) -> Expression:
    if [word.key for word in scope.words_of()] in (["nobody"], ["no", "1"]):  # Here that is no player's name.
        raise Unclear
    (best,) = operands_of(other, Op.FIRST) or (None,)
    if isinstance(best, Best) and other.kind == subject_of(scope).kind:  # It is true of all that tie.
        return truth(Op.AMONG, subject_of(scope), best)
    return equal(subject_of(scope), other)


def feature_of_subject(scope: Scope, feature: Feature) -> Expression:
    return feature_of(scope, feature, subject_of(scope))


for _kind in _SUBJECTS:
    _thing = symbol_of(_kind)
    say("fact", f"{{{_thing}}} {{{_thing}_predicates}}", _fact, lazy=True)
    say_joined(f"{_thing}_predicates", f"{_thing}_predicate")
    say_joined(f"{_thing}_complements", f"{_thing}_complement")
    say(f"{_thing}_predicate", f"is [(already|still)] {{{_thing}_complements}}")
    say(f"{_thing}_predicate", f"(already|still) {{{_thing}_verb}}", whole_clause, lazy=True)
    say(f"{_thing}_predicate", f"is (not|no longer) {{{_thing}_complements}}", _not)
    say(
        f"{_thing}_predicate",
        f"is neither {{{_thing}_complement}} nor {{{_thing}_complement}}",
        lambda scope, *both: negated(any_holds(list(both))),
    )
    say(f"{_thing}_predicate", f"{{{_thing}_verb}}", whole_clause, lazy=True)
    say(
        f"{_thing}_predicate",
        f"do not {{{_thing}_verb}}",
        lambda scope, verb: negated(_complement(scope, verb)),
        lazy=True,
    )
    say(f"{_thing}_complement", f"{{{_thing}_is}}", _complement, lazy=True)
    say(f"{_thing}_is", f"{{{_thing}}}", _is_the_same)
    say(
        f"{_thing}_predicate",
        f"is {{{_thing}_complement}} [,] (and|but) not {{{_thing}_complement}}",
        lambda scope, one, other: all_hold(one, negated(other)),
    )
    say(f"{_thing}_is", f"{{{_thing.upper()}_ADJECTIVE}}", feature_of_subject)
    say(f"{_thing}_verb", f"{{{_thing.upper()}_VERB}}", feature_of_subject)
    say(
        f"{_thing}_predicate",
        f"{{{_thing.upper()}_DENIAL}}",
        lambda scope, feature: negated(feature_of_subject(scope, feature)),
    )
    if _kind not in (NUMBER, CARDS):
        _none = "(nobody|no 1)" if _kind == PLAYER else "(nothing|none)"
        say(
            f"{_thing}_is",
            _none,
            lambda scope: truth(Op.EQUAL, subject_of(scope), Constant(subject_of(scope).kind, None)),
        )
        say(
            f"{_thing}_is", f"(the same as|equal to) {{{_thing}}}", lambda scope, other: equal(subject_of(scope), other)
        )
    say(
        f"{_thing}_is",
        f"different (from|to|than) {{{_thing}}}",
        lambda scope, other: negated(equal(subject_of(scope), other)),
    )


def _within(scope: Scope, bound: Bound) -> Expression:
    return bound(subject_of(scope))


def _parity(remainder: int, scope: Scope) -> Expression:
    return truth(Op.EQUAL, amount(Op.REMAINDER, subject_of(scope), number(2)), number(remainder))


for _thing in ("card", "cards"):
    say(f"{_thing}_predicate", f"was {{{_thing}_complements}}", lambda scope, fits: _unless_a_place(scope, fits))


def _unless_a_place(scope: Scope, condition: Expression) -> Expression:
    """What a card "was" is what it still is, but for where it lies."""
    if any(test.op is Op.AMONG for test in found_in(condition, Calculation)):
        raise Unclear
    return condition


say("number_is", "[a] {comparison}", _within)
say("number_is", "a {NUMBER}", lambda scope, value: truth(Op.EQUAL, subject_of(scope), number(value)))
say("number_is", "even", partial(_parity, 0))
say("number_is", "odd", partial(_parity, 1))
say("number_verb", "(equal|match) {number}", lambda scope, other: truth(Op.EQUAL, subject_of(scope), other))
say("number_verb", "reach {number}", lambda scope, other: reached(subject_of(scope), other))
say("number_verb", "(exceed|beat) {number}", lambda scope, other: truth(Op.MORE, subject_of(scope), other))
say("number_verb", "(drop|fall) to {number}", lambda scope, other: truth(Op.AT_MOST, subject_of(scope), other))
say("value_is", "{ranking}", _within)
say("value_verb", "match {value}", lambda scope, other: equal(subject_of(scope), other))


def reached(held: Expression, limit: Expression) -> Expression:
    """The condition that a number has come to a limit. It comes from above if it is a counter that starts there."""
    counter = held.component if isinstance(held, Lookup) else None
    setting = limit.component if isinstance(limit, Lookup) else None
    mark = setting.usual if isinstance(setting, Setting) else limit.value if isinstance(limit, Constant) else None
    is_above = isinstance(counter, CounterName) and isinstance(mark, int) and counter.start > mark
    return truth(Op.AT_MOST if is_above or mark == 0 else Op.AT_LEAST, held, limit)


def has_counter(scope: Scope, bound: Bound, name: str) -> Expression:
    scope.counter = name
    return bound(counter_of(scope, name, subject_of(scope)))


@said("amount", "(yours|theirs)")
def _someone_elses(scope: Scope) -> Expression:
    """As in "whose score is more than yours"."""
    if not scope.words_of()[0].ends_in_s:
        raise Unclear
    with scope.having(mentions=scope.mentions_without(scope.focus)):
        return _the_same_of(scope, scope.the_reader() if scope.says("your") else scope.recall(PLAYER))


@said("amount", "{player} 's")
def _the_same_of(scope: Scope, player: Expression) -> Expression:
    """What another player has of the subject, as in "your score is lower than your opponent's"."""
    subject = scope.subject
    if isinstance(subject, Lookup) and subject.holder and subject.holder.kind == PLAYER:
        return replace(subject, holder=player)
    if isinstance(subject, Defined) and subject.subject and subject.subject.kind == PLAYER:
        return replace(subject, subject=player)
    raise Unclear


@said("fact", "({card}|{player}) become ({CARD_ADJECTIVE}|{PLAYER_ADJECTIVE})", lazy=True)
def _comes_to_be(scope: Scope, card: Phrase | None, player: Phrase | None, *flags: Feature | None) -> Expression:
    """It is said only after "When", which waits for a defined word to come true."""
    is_awaited = scope.words[0].key == "when" and scope.words_of()[0] is scope.words[1]
    if not is_awaited or (card is None) != (flags[0] is None) or not isinstance(given(*flags), Definition):
        raise Unclear

    def read() -> Expression:
        thing = scope.mention(scope.read(card or player))
        if card:
            _assume_in_play(scope, thing)
        return feature_of(scope, given(*flags), thing)

    return scope.condition(read)
