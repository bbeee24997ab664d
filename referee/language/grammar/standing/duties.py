"""Duties and bans: "You must play a heart, if you can", "You cannot attack"."""

from collections.abc import Callable
from functools import partial

from referee.language.grammar.nouns.descriptions import Description, tests_of
from referee.language.grammar.phrasing import said, say
from referee.language.grammar.scope import YOU, Scope, Unclear
from referee.language.grammar.standing.cues import fits_words
from referee.language.parsing.chart import Phrase
from referee.language.tree.expressions import (
    YES,
    Expression,
    Variable,
    all_hold,
    amount,
    negated,
    truth,
)
from referee.language.tree.kinds import CARD, CARDS, PLAYER, Kind
from referee.language.tree.operations import Op
from referee.language.tree.program import (
    Duty,
    Standing,
)


def _bound_player(scope: Scope, phrase: Phrase) -> tuple[Variable, Expression]:
    """A variable for whoever acts, and the condition that a rule's subject is that player."""
    player = scope.new(PLAYER, "the player acting") if scope.this else YOU
    with scope.having(mentions=scope.mentions):
        condition = fits_words(scope, player, phrase)
    return player, YES if condition == truth(Op.EQUAL, player, player) else condition


@said(
    "duty",
    "{player} (must|may only|can only|can not|may not|must not) {ACTION} [{answer}] [[,] if (you|they) can]",
    lazy=True,
)
def _duty(scope: Scope, who: Phrase, action: str, answer: Phrase | None) -> Standing:
    player, condition = _bound_player(scope, who)
    is_ban = scope.says("not", "only")
    if answer is None:
        if scope.says("only"):
            raise Unclear
        return Duty(scope.source, 0, action, player, condition, is_ban=is_ban)
    with scope.having(named_actor=player, focus=player):
        variable, test = scope.read(answer)
    return Duty(
        scope.source, 0, action, player, condition, variable, negated(test) if scope.says("not") else test, is_ban
    )


def one_answer(kind: Kind, scope: Scope, phrase: Phrase) -> tuple[Variable, Expression]:
    variable = scope.new(kind)
    return variable, fits_words(scope, variable, phrase)


say("answer", "{card}", partial(one_answer, CARD), lazy=True)
say("answer", "{player}", partial(one_answer, PLAYER), lazy=True)


@said("answer", "{card_description}")
def _any_such(scope: Scope, cards: Description) -> tuple[Variable, Expression]:
    if not cards.is_plural:
        raise Unclear
    return cards.variable, all_hold(*tests_of(cards, cards.variable))


@said("answer", "{counted} card")
def _so_many_cards(scope: Scope, bound: Callable[[Expression], Expression]) -> tuple[Variable, Expression]:
    cards = scope.new(CARDS)
    return cards, bound(amount(Op.COUNT, cards))
