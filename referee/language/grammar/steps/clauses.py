"""Joining verbs into a sentence, and saying who does them."""

from collections.abc import Callable
from functools import partial

from referee.core.text import N_
from referee.language.grammar.phrasing import said, say
from referee.language.grammar.quantifiers import Binder, Quantifier
from referee.language.grammar.scope import Scope, Unclear
from referee.language.grammar.steps.moving import with_takes_merged
from referee.language.parsing.chart import Phrase
from referee.language.tree.expressions import (
    Best,
    Each,
    Expression,
    Variable,
    calculation,
    negated,
    operands_of,
)
from referee.language.tree.kinds import PLAYER, PLAYERS
from referee.language.tree.operations import Op
from referee.language.tree.steps import (
    AtOnce,
    Command,
    ForEach,
    If,
    Measure,
    MoveStep,
    Order,
    Rank,
    Steps,
    Way,
)
from referee.language.tree.walking import found_in

_THEN = "(, then|, and then|and then|then|; then)"
AND = f"(,|and|, and|{_THEN})"
_AT_ONCE = "(at once|secretly|in secret|simultaneously|at the same time)"


def _in_steps(scope: Scope, phrase: Phrase) -> Steps:
    return scope.steps(partial(scope.read, phrase))


def _one_after_another(scope: Scope, first: Steps, rest: Steps) -> Steps:
    return with_takes_merged(first + rest)


say("one_deed", "{deed}", _in_steps, lazy=True)
say("deeds", "{one_deed}")
say("clause", "{happening}", _in_steps, lazy=True)
say("statement", "{clause}")
say("statement", f"{{clause}} {AND} {{statement}}", _one_after_another)
say("statement", "(then|next|first|finally|after that) [,] {statement}")
say("statement", "{compound}")
say("deed", "(also|immediately|now) {deed}")
say("clause", "{clause} [,] (too|as well)")
say("statement", "do (this|the following|these steps) [in order] :", lambda scope: scope.block().steps(scope))
say("deed", "do (nothing|nothing else)", lambda scope: ())
say("happening", "nothing happen", lambda scope: ())


def _is_inflected(scope: Scope, phrase: Phrase) -> bool:
    first = scope.words_of(phrase)[0]
    return first.ends_in_s or scope.text[first.start : first.end].lower() == "is"


@said("deeds", f"{{one_deed}} {AND} {{deeds}}", lazy=True)
def _deeds(scope: Scope, first: Phrase, rest: Phrase) -> Steps:
    """Verbs share a subject only if they agree: in "Ann draws, then discard", the second is for you."""
    if _is_inflected(scope, first) != _is_inflected(scope, rest) and scope.words_of(rest)[0].key != "may":
        raise Unclear
    return with_takes_merged(scope.read(first) + scope.read(rest))


@said("deeds", f"{{one_deed}} {AND} {{clause}}", lazy=True)
def _and_their(scope: Scope, first: Phrase, rest: Phrase) -> Steps:
    """As in "Each player chooses a number, and their bid becomes that number"."""
    is_each = any(binder.quantifier is Quantifier.EACH for binder in scope.doers)
    if not is_each or scope.words_of(rest)[0].key != "their":
        raise Unclear
    steps: Steps = scope.read(first) + scope.read(rest)
    return steps


@said("clause", "{one_deed}", lazy=True)
def _imperative(scope: Scope, deed: Phrase) -> Steps:
    if scope.carries_on or _is_inflected(scope, deed):
        raise Unclear
    steps: Steps = scope.read(deed)
    return steps


# Who does it

say("doer", "{player}")
say("doer", "{player_noun} each", lambda scope, players: _each_of(scope, players.listed(scope)))
say("doer", "{players} [each]", lambda scope, players: _each_of(scope, players))
say("doer", "{player} and {player} each", lambda scope, *both: _each_of(scope, _both(*both)))


say(
    "doer",
    "{player} and {players} each",
    lambda scope, one, more: _each_of(
        scope, calculation(PLAYERS, Op.JOINED, calculation(PLAYERS, Op.ALONE, one), more)
    ),
)


def _both(one: Expression, other: Expression) -> Expression:
    return calculation(PLAYERS, Op.JOINED, *(calculation(PLAYERS, Op.ALONE, each) for each in (one, other)))


def _each_of(scope: Scope, things: Expression) -> Expression:
    return scope.bind(Binder(Quantifier.EACH, scope.new(things.kind.one), things))


def _doer(scope: Scope, phrase: Phrase) -> Expression:
    """Read a subject. "The player with the most coins" is each of those who tie."""
    player: Expression = scope.read(phrase)
    (several,) = operands_of(player, Op.FIRST) or (_owners_of_the_best(player),)
    if several and not operands_of(several, Op.OPPONENTS) and not operands_of(several, Op.PARTNERS):
        scope.mention(several)
        return _each_of(scope, several)
    scope.mention(player)
    return player if player == scope.you or isinstance(player, Variable) else scope.mentions[-1].thing


def _owners_of_the_best(player: Expression) -> Expression | None:
    """For "the owner of the highest card", the owners of all that tie. None for any other player."""
    card, *_otherwise = operands_of(player, Op.HOLDER) or (None,)
    (best,) = (card and operands_of(card, Op.FIRST)) or (None,)
    if not isinstance(best, Best):
        return None
    owners = Each(PLAYERS, best.variable, best, calculation(PLAYER, Op.HOLDER, best.variable))
    return calculation(PLAYERS, Op.DIFFERENT, owners)


def done_by(scope: Scope, doer: Phrase, read: Callable[[], Steps]) -> Steps:
    def clause() -> Steps:
        player = _doer(scope, doer)
        # In "You and an opponent each reveal your hand", each shows their own.
        you = player if [word.key for word in scope.words_of(doer)[:2]] == ["you", "and"] else scope.you
        with scope.having(named_actor=None if player == you else player, you=you, doers=scope.binders):
            return read()

    return scope.steps(clause)


@said("clause", "{doer} [must] {deeds}", lazy=True)
def _subject_and_verbs(scope: Scope, doer: Phrase, deeds: Phrase) -> Steps:
    is_you = [word.key for word in scope.words_of(doer)] == ["you"]
    steps = done_by(scope, doer, partial(scope.read, deeds))
    scope.carries_on = not is_you and not _is_inflected(scope, deeds)
    is_passing = any(step.way is Way.GIVE for step in found_in(steps, MoveStep))
    # One at a time, the second player would pass on what the first had just given them.
    return _at_once(steps) if is_passing and _is_each_player(steps) else as_ranking(steps)


def _is_each_player(steps: Steps) -> bool:
    return bool(steps) and isinstance(steps[-1], ForEach) and steps[-1].things.kind == PLAYERS


@said("clause", f"{{doer}} [,] {_AT_ONCE} [,] {{deeds}} [{_AT_ONCE}]", f"{{doer}} {{deeds}} [,] {_AT_ONCE}", lazy=True)
@said("clause", f"{_AT_ONCE} [,] {{doer}} {{deeds}}", lazy=True)
def _in_secret(scope: Scope, doer: Phrase, deeds: Phrase) -> Steps:
    steps = done_by(scope, doer, partial(scope.read, deeds))
    if not _is_each_player(steps):
        raise Unclear(N_('only several players can do something at once. Start with "Each player".'))
    scope.carries_on = not _is_inflected(scope, deeds)
    return _at_once(steps)


def _at_once(steps: Steps) -> Steps:
    loop = steps[-1]
    assert isinstance(loop, ForEach)
    return (*steps[:-1], AtOnce(loop.variable, loop.things, loop.steps))


@said("statement", "each (player|opponent) that (do|did) [not] {deeds}", lazy=True)
def _each_who_does(scope: Scope, deeds: Phrase) -> Steps:
    """It carries on "Each player may...", and so is read inside that loop."""
    did = scope.result("did")
    with scope.having(named_actor=scope.recall(PLAYER)):
        return (If(negated(did) if scope.says("not") else did, scope.read(deeds)),)


@said("statement", "for each (player|opponent) that (do|did) [not] , {statement}", lazy=True)
def _for_each_who_does(scope: Scope, body: Phrase) -> Steps:
    """It too is read inside the loop of the sentence before."""
    did = scope.result("did")
    return (If(negated(did) if scope.says("not") else did, scope.read(body)),)


@said("deed", "(choose|pick|force) {player} to {deeds}", "(make|have) {player} {one_deed}", lazy=True)
def _chosen_to(scope: Scope, player: Phrase, deeds: Phrase) -> Steps:
    with scope.having(named_actor=scope.read(player), doers=()):
        steps: Steps = scope.read(deeds)
        return steps


@said("deed", "do (this|the following) :")
def _does_this(scope: Scope) -> Steps:
    if scope.named_actor is None:
        raise Unclear
    with scope.having(you=scope.named_actor, named_actor=None):
        return scope.block().steps(scope)


def as_ranking(steps: Steps) -> Steps:
    """Turn a win for those with the most, among everyone, into a ranking of everyone."""
    loop = steps[-1] if steps else None
    if not (isinstance(loop, ForEach) and isinstance(best := loop.things, Best)):
        return steps
    commands = list(found_in(loop.steps, Command))
    is_everyone = best.things in (calculation(best.kind, Op.PLAYERS), calculation(best.kind, Op.TEAMS))
    if not (is_everyone and len(loop.steps) == len(commands) == 1 and commands[0].order is Order.WIN):
        return steps
    return (*steps[:-1], Rank(Measure(best.variable, best.measure, best.is_highest)))
