"""What has been done in this turn: "the cards you played this turn", "if you have attacked this turn"."""

from referee.language.grammar.conditions.predicates import subject_of
from referee.language.grammar.phrasing import said, say
from referee.language.grammar.quantifiers import Bound
from referee.language.grammar.scope import Scope, Unclear
from referee.language.parsing.chart import Phrase
from referee.language.tree.expressions import NOBODY, Constant, Expression, amount, calculation, negated, number, truth
from referee.language.tree.kinds import CARDS, value_of
from referee.language.tree.operations import Op
from referee.language.tree.program import action_moment
from referee.language.tree.steps import Way

_MOMENT = value_of("moment")
WAYS = {Way.DRAW: "drawn", Way.DISCARD: "discarded", Way.TRASH: "trashed", Way.PLAY: "played", Way.GIVE: "given"}


def moment_of(scope: Scope, way: Way) -> str:
    """An action of that name comes first: "play" in a game that has a Play is the whole action."""
    actions = scope.lexicon.meanings("ACTION", way.value)
    return action_moment(actions[0]) if actions and way is Way.PLAY else way.value


def done_this_turn(moment: str, player: Expression) -> Expression:
    """The cards with which a player has done something, in their order. For nobody, it is those of any player."""
    return calculation(CARDS, Op.DONE_TO, Constant(_MOMENT, moment), player)


for _way, _past in (*WAYS.items(), (Way.DRAW, "drew")):
    say("done", _past, lambda scope, way=_way: moment_of(scope, way))


@said("done", "{ACTION_DONE}")
def _action(scope: Scope, action: str) -> str:
    if action in WAYS:
        raise Unclear
    return action_moment(action)


@said("whose_cards", "[that] [({player} [have]|was)] {done} this turn")
def _cards_done(scope: Scope, player: Expression | None, moment: str) -> Expression:
    return done_this_turn(moment, player or NOBODY)


@said("player_did", "[already] {done} [{card}] [yet] this turn")
def _did(scope: Scope, moment: str, card: Expression | None) -> Expression:
    player = subject_of(scope)
    if card:
        return truth(Op.AMONG, card, done_this_turn(moment, player))
    return truth(Op.MORE, amount(Op.TIMES_DONE, Constant(_MOMENT, moment), player), number(0))


@said("player_did", "[already] {done} ({counted} time|twice) this turn")
def _did_so_often(scope: Scope, moment: str, bound: Bound | None) -> Expression:
    times = amount(Op.TIMES_DONE, Constant(_MOMENT, moment), subject_of(scope))
    return bound(times) if bound else truth(Op.AT_LEAST, times, number(2))


@said("amount", "the number of time [that] {player} [have] {done} this turn")
def _how_often(scope: Scope, player: Expression, moment: str) -> Expression:
    return amount(Op.TIMES_DONE, Constant(_MOMENT, moment), player)


say("per", "{each_time}")
say("each_time", "(for each|for every|per) time [that] {player} [have] {done} this turn", _how_often)


@said("player_verb", "did not {ACTION} [{card}] this turn", lazy=True)
def _did_not(scope: Scope, action: str, card: Phrase | None) -> Expression:
    moment = moment_of(scope, Way(action)) if action in WAYS else action_moment(action)
    return negated(scope.aside(lambda: _did(scope, moment, scope.read(card))))


say("player_verb", "[have] {player_did}")
say("player_verb", "have not {player_did}", lambda scope, did: negated(scope.aside(lambda: scope.read(did))), lazy=True)


@said("card_verb", "[(have|was) [not]] {done} this turn")
def _card_did(scope: Scope, moment: str) -> Expression:
    is_among = truth(Op.AMONG, subject_of(scope), done_this_turn(moment, NOBODY))
    return negated(is_among) if scope.says("not") else is_among
