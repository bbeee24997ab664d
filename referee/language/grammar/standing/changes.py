"""Lasting changes: "Ships cost you 1 less", "It gets +2 power this turn"."""

from functools import partial

from referee.core.text import N_
from referee.language.grammar.nouns.descriptions import Description, tests_of
from referee.language.grammar.nouns.features import Feature, counter_of
from referee.language.grammar.phrasing import said, say
from referee.language.grammar.scope import Mention, Scope, Unclear
from referee.language.grammar.standing.cues import fits_words
from referee.language.grammar.standing.duties import one_answer
from referee.language.parsing.chart import Phrase
from referee.language.tree.components import Column, Setting
from referee.language.tree.expressions import (
    Constant,
    Expression,
    Variable,
    all_hold,
    amount,
    number,
    truth,
)
from referee.language.tree.kinds import CARD, PLAYER
from referee.language.tree.operations import Op
from referee.language.tree.steps import (
    Change,
    StartChange,
    Steps,
    Until,
)


def _fitting(scope: Scope, cards: Description) -> tuple[Variable, Expression]:
    return cards.variable, all_hold(*tests_of(cards, cards.variable))


@said("affected", "[(all|all the|the)] {card_selection}")
def _all_such(scope: Scope, cards: Description) -> tuple[Variable, Expression]:
    if not cards.is_plural:
        raise Unclear
    return _fitting(scope, cards)


say("affected", "{card}", partial(one_answer, CARD), lazy=True)
say("floor", "[,] (but never (less than|below)|to a minimum of|but not (less than|below)) {NUMBER}")
say("change_by", "{number} (more|less)", lambda scope, size: size if scope.says("more") else _minus(size))
say("signed", "(+|-) {NUMBER}", lambda scope, size: number(size if scope.says("+") else -size))
say("signed", "{NUMBER} (more|extra|less)", lambda scope, size: number(-size if scope.says("less") else size))


def _minus(size: Expression) -> Expression:
    return (
        number(-size.value)
        if isinstance(size, Constant) and isinstance(size.value, int)
        else amount(Op.MINUS, number(0), size)
    )


def _column(feature: Feature) -> str:
    if not isinstance(feature, Column):
        raise Unclear(
            N_('only what is printed on a card can be changed so. Write this into the meaning of "{name}".'),
            name=feature.name,
        )
    return feature.name


say("bonus", "{signed} {CARD_NUMBER}", lambda scope, size, feature: [(size, _column(feature))])
say(
    "bonus",
    "{signed} {CARD_NUMBER} (and|,) {bonus}",
    lambda scope, size, feature, more: [(size, _column(feature)), *more],
)
say("per", "(for each|for every|per) {counted_things}", lambda scope, things: amount(Op.COUNT, things))
say("per", "(for each|for every|per) {COUNTER} on {card}", counter_of)
say("changes", "{change}", lambda scope, change: [change])


@said("changes", "{affected} (have|get|gain) {bonus} [{per}] [{floor}]", lazy=True)
def _has_more(scope: Scope, affected: Phrase, bonus: Phrase, per: Phrase | None, floor: Phrase | None) -> list[Change]:
    card, applies = scope.read(affected)
    player = scope.new(PLAYER, "the player acting")
    with scope.having(mentions=(*scope.mentions, Mention(card))):
        times = scope.closed(partial(scope.read, per))
    sizes = ((amount(Op.TIMES, size, times) if times else size, column) for size, column in scope.read(bonus))
    return [Change(column, card, player, applies, size, True, scope.read(floor)) for size, column in sizes]


@said("change", "{affected} 's {CARD_VALUE} count as {value}", "{affected} 's {CARD_NUMBER} count as {number}")
def _counts_as(scope: Scope, affected: tuple[Variable, Expression], feature: Feature, value: Expression) -> Change:
    column = _column(feature)
    if value.kind != scope.components.columns[column].kind:
        raise Unclear(N_("a {one} can never be a {other}."), one=column, other=value.kind.noun)
    return Change(column, affected[0], scope.new(PLAYER, "the player acting"), affected[1], value, False)


say("price", "{change_by} [{priced_in}]", lambda scope, size, column: (size, column or _cost_column(scope, "")))
say(
    "price",
    "{NUMBER} {priced_in} (more|less)",
    lambda scope, size, column: (number(size if scope.says("more") else -size), column),
)
say("priced_in", "{COUNTER}", lambda scope, name: _cost_column(scope, name))


def _cost_column(scope: Scope, counter: str) -> str:
    """The column that holds a card's price in a counter: "wood cost", "wood", or just "cost"."""
    for name in (f"{counter} cost", counter, "cost"):
        if columns := scope.lexicon.meanings("PRINTED_NUMBER", name):
            return str(columns[0].name)
    raise Unclear


@said("change", "your {card_description} cost {price} [to {ACTION}] [{floor}]")
@said("change", "[the] {card_description} [that] you (play|buy|build|cast) cost {price} [to {ACTION}] [{floor}]")
def _yours_cost_less(
    scope: Scope, cards: Description, price: tuple[Expression, str], _action: str | None, floor: int | None
) -> Change:
    player = scope.new(PLAYER, "the player acting")
    applies = all_hold(truth(Op.EQUAL, player, scope.the_reader()), *tests_of(cards, cards.variable))
    return Change(price[1], cards.variable, player, applies, price[0], True, floor)


@said("change", "{affected} cost [{player}] {price} [to {ACTION}] [{floor}]", lazy=True)
def _cost_less_of(
    scope: Scope, affected: Phrase, who: Phrase | None, price: Phrase, _action: str | None, floor: Phrase | None
) -> Change:
    if scope.words_of(affected)[0].key == "your":
        raise Unclear
    return _priced(scope, affected, who, scope.closed(partial(scope.read, price)), floor)


@said("change", "the {CARD_NUMBER} of {affected} is {change_by} [for {player}] [{floor}]", lazy=True)
def _column_is_less(
    scope: Scope, feature: Feature, affected: Phrase, by: Phrase, who: Phrase | None, floor: Phrase | None
) -> Change:
    return _priced(scope, affected, who, (scope.closed(partial(scope.read, by)), _column(feature)), floor)


def _priced(
    scope: Scope, affected: Phrase, who: Phrase | None, price: tuple[Expression, str], floor: Phrase | None
) -> Change:
    card, applies = scope.read(affected)
    player = scope.new(PLAYER, "the player acting")
    with scope.having(mentions=scope.mentions):
        applies = all_hold(fits_words(scope, player, who), applies)
    return Change(price[1], card, player, applies, price[0], True, scope.read(floor))


@said("change", "{affected} count as [a] {VALUE}")
def _counts_as_type(scope: Scope, affected: tuple[Variable, Expression], value: Constant) -> Change:
    return Change(value.kind.column, affected[0], scope.new(PLAYER, "the player acting"), affected[1], value, False)


@said("change", "({player_s}|the) {SETTING} is ({change_by}|(increased|reduced) by {number}) [{floor}]", lazy=True)
def _setting_is_more(
    scope: Scope, whose: Phrase | None, setting: Setting, by: Phrase | None, size: Phrase | None, floor: Phrase | None
) -> Change:
    player = scope.new(PLAYER, "the player acting")
    value = scope.closed(partial(scope.read, by or size))
    value = _minus(value) if scope.says("reduced") else value
    return Change(
        setting.name, scope.new(CARD), player, fits_words(scope, player, whose), value, True, scope.read(floor)
    )


say(
    "duration",
    "(this turn|for this turn|for the rest of (this|the|your) turn|until [the] end of [(this|the|your)] turn)",
    lambda scope: Until.TURN_ENDS,
)
say("duration", "until [the start of] your next turn", lambda scope: Until.NEXT_TURN)
say(
    "duration",
    "(this round|for the rest of (this|the) round|until the end of (this|the) round)",
    lambda scope: Until.ROUND_ENDS,
)
say("duration", "for the rest of the game", lambda scope: Until.GAME_ENDS)


def _for_a_while(scope: Scope, changes: list[Change], until: Until) -> Steps:
    player = scope.actor if until is Until.NEXT_TURN else scope.actor_if_any
    return tuple(StartChange(change, until, player) for change in changes)


say("happening", "{changes} {duration}", _for_a_while)
say("happening", "{duration} , {changes}", lambda scope, until, changes: _for_a_while(scope, changes, until))
