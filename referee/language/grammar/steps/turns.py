"""Turns, rounds, winning and losing."""

from functools import partial

from referee.core.text import N_
from referee.language.grammar.nouns.descriptions import Description
from referee.language.grammar.nouns.extremes import measure_of
from referee.language.grammar.nouns.things import chosen, members_of
from referee.language.grammar.phrasing import said, say
from referee.language.grammar.scope import Scope, Unclear
from referee.language.grammar.steps.clauses import as_ranking
from referee.language.grammar.steps.flow import until_condition
from referee.language.grammar.ties import acted_on
from referee.language.parsing.chart import Phrase
from referee.language.tree.expressions import (
    Best,
    Expression,
    all_hold,
    calculation,
    operands_of,
)
from referee.language.tree.kinds import PLAYER, PLAYERS, TEAM
from referee.language.tree.operations import Op
from referee.language.tree.program import Moment
from referee.language.tree.steps import (
    Command,
    ForEach,
    Order,
    Rank,
    Steps,
    TakeTurns,
)


@said("compound", "(starting|beginning) (with {player}|{seat_beside}) [and going clockwise] , {statement}", lazy=True)
def _starting_with(scope: Scope, player: Phrase | None, beside: Phrase | None, body: Phrase) -> Steps:
    def read() -> Steps:
        with scope.having(start=scope.remember(scope.read(player or beside))):
            steps: Steps = scope.read(body)
            return steps

    return scope.steps(read)


@said("compound", "[the] {player_description} take turn [[,] until {condition}]", lazy=True)
def _take_turns(scope: Scope, players: Phrase, until: Phrase | None) -> Steps:
    described: Description = scope.read(players)
    if described.things != scope.players():
        raise Unclear
    start = scope.start or calculation(PLAYER, Op.FIRST_PLAYER)
    return (TakeTurns(start, described.variable, all_hold(*described.tests), until and until_condition(scope, until)),)


def _command(order: Order, scope: Scope) -> Steps:
    if scope.says("become") and scope.is_actor_a_role:
        raise Unclear
    is_of_actions = order in (Order.EXTRA_ACTION, Order.ACTION_LESS)
    if is_of_actions and (scope.named_actor or scope.lexicon.meanings("COUNTER", "action")):
        raise Unclear
    is_at_its_start = scope.moment == Moment.TURN_STARTS or not (scope.happening or scope.this or scope.named_actor)
    if order is Order.SKIP_TURN and is_at_its_start and not scope.says("next", "a", "skipped"):
        return (Command(Order.END_TURN),)
    return (Command(order, scope.actor),)


_PLAYERS_ORDERS = {
    Order.TAKE_TURN: "take (a|1|their) [(last|final)] turn",
    Order.EXTRA_TURN: "(take|get|have) (another|an extra) turn [after this (1|turn)]|(go|play) again",
    Order.EXTRA_ACTION: "(take|gain|get|have) (another|(a|1) (extra|additional|more)) action [this turn]",
    Order.ACTION_LESS: "((take|get|have) 1 (less action|action less)|lose (a|1) action) [this turn]",
    Order.SKIP_TURN: "(skip|miss|lose) (a|(your|their) [next]) turn|is skipped",
    Order.GO_NEXT: "go next|take the next turn",
    Order.GO_FIRST: "go first [(next round|in the next round)]|become the (first|starting|start) player"
    "|take the first turn|start [the game]",
    Order.WIN: "win [the game] [(at once|immediately)]|is the winner",
    Order.LOSE: "lose [the game] [(at once|immediately)]|is (out|out of the game|eliminated|knocked out)",
}
_TIMES = (Moment.TURN_STARTS, Moment.TURN_ENDS, Moment.ROUND_STARTS, Moment.ROUND_ENDS, Moment.BECOMES_TRUE)
_DIRECTION = "(direction [of play]|order of play|turn order)"
_TABLES_ORDERS = {
    Order.REVERSE: f"reverse the {_DIRECTION}|the {_DIRECTION} (reverse|is reversed)",
    Order.END_TURN: "end (this|your|the) turn|(this|your|the) turn (end|is over)",
    Order.END_ROUND: "end (this|the) round|(this|the) round (end|is over)",
    Order.END_GAME: "end the game|the game (end|is over) [(at once|immediately)]",
}
for _order, _pattern in _PLAYERS_ORDERS.items():
    say("deed", _pattern, partial(_command, _order))
for _order, _pattern in _TABLES_ORDERS.items():
    say("happening", _pattern, lambda scope, order=_order: (Command(order),))


@said("deed", "take {NUMBER} [(extra|more)] turn [in a row]")
def _several_turns(scope: Scope, count: int) -> Steps:
    """Their usual turn is one of them, unless they are all extra. That is so only of the player who is next."""
    is_next = any(each.variable == scope.named_actor and operands_of(each.things, Op.NEXT) for each in scope.doers)
    if not (scope.says("extra", "more") or is_next) or not 1 < count < 10:
        raise Unclear
    return (Command(Order.EXTRA_TURN, scope.actor),) * (count if scope.says("extra", "more") else count - 1)


say(
    "deed", "skip {player} ['s [next] turn]", lambda scope, player: (Command(Order.SKIP_TURN, acted_on(scope, player)),)
)


@said("deed", "choose that (go next|take the next turn)")
def _chooses_who_is_next(scope: Scope) -> Steps:
    return (Command(Order.GO_NEXT, chosen(scope, members_of(scope, scope.players()))),)


@said("happening", "{player_extreme} win [the game]", lazy=True)
def _most_wins(scope: Scope, extreme: Phrase) -> Steps:
    return (Rank(measure_of(scope, extreme, scope.new(PLAYER))),)


say("happening", "the winner is {player}", lambda scope, player: as_ranking(_all_win(scope, player, Order.WIN)))
say(
    "happening",
    "{team} (win|lose) [the game]",
    lambda scope, team: as_ranking(_all_win(scope, team, Order.WIN if scope.says("win") else Order.LOSE)),
)
say(
    "happening",
    "(you all|the players) (win|lose) [(the game|together)]",
    lambda scope: _all_win(scope, scope.players(), Order.WIN if scope.says("win") else Order.LOSE),
)
say("happening", "(nobody win|the game is a (draw|tie))", lambda scope: (Command(Order.END_GAME),))


@said(
    "deed",
    "(cancel|prevent|block|ignore|stop) "
    "(it|that|this|that {card_noun}|(the|that) (steal|theft|effect|action|loss|discard))",
)
def _cancel(scope: Scope, _noun: Description | None) -> Steps:
    if scope.happening is None or scope.moment in _TIMES:
        raise Unclear(N_('there is nothing to cancel here. Start the sentence with "When".'))
    return (Command(Order.CANCEL),)


def _all_win(scope: Scope, winners: Expression, order: Order) -> Steps:
    """Steps for each of some players, or each member of a team. "The one with the most" is all who tie."""
    (winners,) = (
        operands_of(winners, Op.FIRST) if winners.kind.depth == 0 and operands_of(winners, Op.FIRST) else (winners,)
    )
    if winners.kind == PLAYER:
        return (Command(order, winners),)
    if winners.kind == TEAM:
        return _all_win(scope, calculation(PLAYERS, Op.MEMBERS, winners), order)
    each = winners.variable if isinstance(winners, Best) else scope.new(winners.kind.one)
    return (ForEach(each, winners, _all_win(scope, each, order)),)
