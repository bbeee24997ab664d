"""Conditions with no subject: "there is a Ship in the market", "it is your turn", "you do"."""

from functools import partial

from referee.core.text import N_
from referee.language.grammar.nouns.extremes import each_ones
from referee.language.grammar.nouns.features import Feature, counter_of_thing, feature_of, predicated
from referee.language.grammar.phrasing import given, said, say
from referee.language.grammar.quantifiers import Bound
from referee.language.grammar.scope import Mention, Scope, Unclear
from referee.language.parsing.chart import Phrase
from referee.language.tree.components import Role, Setting
from referee.language.tree.expressions import (
    YES,
    Constant,
    Expression,
    amount,
    calculation,
    first_of,
    negated,
    number,
    truth,
)
from referee.language.tree.kinds import PLAYER
from referee.language.tree.operations import Op


@said("fact", "there is {card} [left]", "there is {player} [left]", "there is {cards}", "there is {value}", lazy=True)
def _there_is(scope: Scope, thing: Phrase) -> Expression:
    def read() -> Expression:
        if [word.key.isdecimal() or word.key for word in scope.words_of(thing)] == [True, "player"]:
            raise Unclear  # That is exactly so many.
        found = scope.read(thing)
        if not any(binder.variable == found for binder in scope.binders):
            raise Unclear
        return YES

    return scope.condition(read)


say("fact", "{FACT}", lambda scope, feature: feature_of(scope, feature))
say("fact", "{DENIED_FACT}", lambda scope, feature: negated(feature_of(scope, feature)))
say("fact", "(you|they) (do|did) [so]", lambda scope: scope.result("did"))
say("fact", "(you|they) (do not|did not|can not|could not)", lambda scope: negated(scope.result("did")))
say(
    "fact",
    "(you|they) {lately_done} {enough} ({COUNTER}|card) [this way]",
    lambda scope, size, bound, _name: bound(size),
)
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
say("while_so", "{season}")
say("player_count", "{NUMBER}", lambda scope, count: partial(truth, Op.EQUAL, number(count)))
say("game_size", "in a solo game", lambda scope: truth(Op.EQUAL, _players(scope), number(1)))
say("fact", "you is (the only player|playing (alone|solo))", lambda scope: truth(Op.EQUAL, _players(scope), number(1)))
say("player_count", "{counted}", lambda scope, bound: _unless_bare(scope, bound))
say("fact", "there is {NUMBER} player", lambda scope, count: truth(Op.EQUAL, _players(scope), number(count)))
say(
    "game_size",
    "(in a {player_count} player game|with {player_count} player)",
    lambda scope, *bound: given(*bound)(_players(scope)),
)
say(
    "fact",
    "[the] {THING} have {enough} {COUNTER} [left]",
    lambda scope, thing, bound, name: bound(counter_of_thing(scope, thing, name)),
)


@said("fact", "[the] {THING} have (more|less|[at least] as (many|much)) {COUNTER} (than|as) {number}")
def _thing_has_more(scope: Scope, thing: str, name: str, limit: Expression) -> Expression:
    op = Op.AT_LEAST if scope.says("as") else Op.MORE if scope.says("more") else Op.LESS
    return truth(op, counter_of_thing(scope, thing, name), limit)


@said("fact", "(the|all [the]|both) player (have the same|is tied (on|for|in)) {PLAYER_NUMBER}")
def _all_level(scope: Scope, feature: Feature) -> Expression:
    return truth(Op.ALL_SAME, each_ones(scope, feature, scope.players()))


def _players(scope: Scope) -> Expression:
    return amount(Op.COUNT, scope.players())


def _unless_bare(scope: Scope, bound: Bound) -> Bound:
    if len(scope.words_of()) == 1:  # "With 3 players" is not with 4.
        raise Unclear
    return bound


@said("fact", "only {NUMBER} player (is left|remain) [in the game]")
def _only_so_many_left(scope: Scope, count: int) -> Expression:
    if count == 1:
        scope.mentions += (Mention(first_of(scope.players())),)
    return truth(Op.AT_MOST, _players(scope), number(count))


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


@said("fact", "there is (a|no) {ROLE}")
def _is_named(scope: Scope, role: Role) -> Expression:
    if role.kind.depth:
        raise Unclear
    is_nobody = truth(Op.EQUAL, scope.mention(feature_of(scope, role)), Constant(role.kind, None))
    return is_nobody if scope.says("no") else negated(is_nobody)


@said("while_so", "(during|on) {player_s} turn", lazy=True)
def _during_a_turn(scope: Scope, whose: Phrase) -> Expression:
    on_turn = calculation(PLAYER, Op.ON_TURN)
    is_theirs = scope.aside(lambda: truth(Op.EQUAL, on_turn, scope.read(whose)))
    if scope.words_of(whose)[0].key != "your":
        scope.mentions += (Mention(on_turn),)
    return is_theirs
