"""Times that a trigger waits for: "the start of your turn", "the end of round 3"."""

from referee.language.grammar.phrasing import said, say
from referee.language.grammar.scope import Scope
from referee.language.grammar.standing.cues import Cue, fits_words, happening_of
from referee.language.parsing.chart import Phrase
from referee.language.tree.expressions import (
    YES,
    Expression,
    amount,
    truth,
)
from referee.language.tree.operations import Op
from referee.language.tree.program import (
    Moment,
    phase_moment,
    procedure_moment,
)

say("edge", "(start|beginning|end)", lambda scope: scope.says("end"))
say("time", "the {edge} of the game", lambda scope, is_end: Cue(Moment.GAME_ENDS if is_end else Moment.GAME_STARTS))
say("time", "game end", lambda scope: Cue(Moment.GAME_ENDS))
say(
    "time",
    "the {edge} of (a|each|every|the|any) round",
    lambda scope, is_end: Cue(Moment.ROUND_ENDS if is_end else Moment.ROUND_STARTS),
)
say(
    "time",
    "the start of (the|each|your) {PHASE}",
    lambda scope, title: Cue(
        phase_moment(title),
        truth(Op.EQUAL, happening_of(scope).player, scope.the_reader()) if scope.says("your") else YES,
    ),
)
say("time", "the {edge} of {procedure}", lambda scope, is_end, moment: Cue(moment, is_before=not is_end))
say("time", "{PROCEDURE}", lambda scope, title: Cue(procedure_moment(title), is_before=True))
say("cue", "the game (end|is over)", lambda scope: Cue(Moment.GAME_ENDS))
say("cue", "(a|the) round end", lambda scope: Cue(Moment.ROUND_ENDS))


@said("time", "the {edge} of round {number}")
def _edge_of_round(scope: Scope, is_end: bool, which: Expression) -> Cue:
    return Cue(Moment.ROUND_ENDS if is_end else Moment.ROUND_STARTS, truth(Op.EQUAL, amount(Op.ROUND), which))


@said("time", "the {edge} of [each of] {player_s} turn", "the {edge} of (a|each|every|any|the) turn", lazy=True)
def _edge_of_turn(scope: Scope, edge: Phrase, whose: Phrase | None = None) -> Cue:
    player = happening_of(scope).player
    if whose is None and scope.this is None:
        scope.you = player
    return Cue(Moment.TURN_ENDS if scope.read(edge) else Moment.TURN_STARTS, fits_words(scope, player, whose))
