"""Changes to what cards cost: "Ships cost you 1 less", "The next card you buy this turn costs 2 less"."""

from dataclasses import replace
from functools import partial

from referee.language.grammar.conditions.history import done_this_turn
from referee.language.grammar.nouns.descriptions import Description, tests_of
from referee.language.grammar.nouns.features import cost_column
from referee.language.grammar.phrasing import said, say
from referee.language.grammar.scope import Scope, Unclear
from referee.language.grammar.standing.changes import priced
from referee.language.grammar.standing.cues import fits_words
from referee.language.parsing.chart import Phrase
from referee.language.parsing.words import POSSESSIVE
from referee.language.tree.expressions import (
    Expression,
    Variable,
    all_hold,
    amount,
    calculation,
    first_of,
    matching,
    negated,
    number,
    truth,
)
from referee.language.tree.kinds import CARD, CARDS, PLAYER
from referee.language.tree.operations import Op
from referee.language.tree.program import action_moment
from referee.language.tree.steps import (
    Alteration,
    StartChange,
    Steps,
    Until,
)

say("price", "{change_by} [{priced_in}]", lambda scope, size, column: (size, column or cost_column(scope, "")))
say(
    "price",
    "{NUMBER} {priced_in} (more|less)",
    lambda scope, size, column: (number(size if scope.says("more") else -size), column),
)
say("priced_in", "{PRICED_IN}")
say("priced_in", "{COUNTER}", lambda scope, name: cost_column(scope, name))


_COSTS = "cost {price} [to {ACTION}] [{floor}]"


@said("change", f"{{player_s}} {{card_description}} {_COSTS}", lazy=True)
def _theirs_cost_less(
    scope: Scope, whose: Phrase, phrase: Phrase, price: Phrase, action: str | None, floor: Phrase | None
) -> Alteration:
    """They are the cards that such a player pays for, wherever they are."""
    player, cards = scope.new(PLAYER, "the player acting"), scope.read(phrase)
    with scope.having(mentions=scope.mentions):
        applies = all_hold(fits_words(scope, player, whose), *tests_of(cards, cards.variable))
    size, column = scope.closed(partial(scope.read, price))
    return Alteration(column, cards.variable, player, applies, size, True, scope.read(floor), action or "")


say(
    "change",
    "[the] {card_description} [that] {holders} {ACTION} cost {price} [{floor}]",
    lambda scope, cards, who, action, price, floor: _theirs_cost_less(scope, who, cards, price, action, floor),
    lazy=True,
)


@said("happening", "the next {card_noun} [that] you {ACTION} this turn cost {price} [{floor}]")
def _next_costs_less(
    scope: Scope, cards: Description, action: str, price: tuple[Expression, str], floor: int | None
) -> Steps:
    """It applies to any such card until one is chosen for the action, and from then on only to that one."""
    so_far = done_this_turn(action_moment(action), scope.the_reader())
    since = calculation(CARDS, Op.WITHOUT, so_far, scope.remember(so_far))
    return (
        StartChange(_first_costs_less(scope, cards, action, price, floor, since), Until.TURN_ENDS, scope.the_reader()),
    )


@said("change", "the first {card_noun} [that] you {ACTION} (each|in a|per|every) turn cost {price} [{floor}]")
def _first_costs_less(
    scope: Scope,
    cards: Description,
    action: str,
    price: tuple[Expression, str],
    floor: int | None,
    done: Expression | None = None,
) -> Alteration:
    you, card, player = scope.the_reader(), cards.variable, scope.new(PLAYER, "the player acting")
    other = scope.new(CARD)
    since = matching(other, done or done_this_turn(action_moment(action), you), *tests_of(cards, other))
    is_next = truth(Op.OR, negated(truth(Op.ANY, since)), truth(Op.EQUAL, card, first_of(since)))
    applies = all_hold(truth(Op.EQUAL, player, you), *tests_of(cards, card), is_next)
    return Alteration(price[1], card, player, applies, price[0], True, floor, action)


@said("change", "{holders} pay {price} (for|(to|when (you|they)) {ACTION}) [a] {card_description} [{floor}]", lazy=True)
def _pay_less(
    scope: Scope, who: Phrase, price: Phrase, action: str | None, cards: Phrase, floor: Phrase | None
) -> Alteration:
    return _theirs_cost_less(scope, who, cards, price, action, floor)


@said("change", "{affected} (is free|cost nothing)")
def _free(scope: Scope, affected: tuple[Variable, Expression]) -> Alteration:
    card, applies = affected
    return Alteration(cost_column(scope, ""), card, scope.new(PLAYER, "the player acting"), applies, number(0), False)


@said("change", "{affected} cost [{player}] {price} [to {ACTION}] {per} [{floor}]", lazy=True)
def _cost_less_for_each(
    scope: Scope, affected: Phrase, who: Phrase | None, price: Phrase, action: str | None, *rest: Phrase | None
) -> Alteration:
    per, floor = rest
    change = _cost_less_of(scope, affected, who, price, action, floor)
    return replace(change, value=amount(Op.TIMES, change.value, scope.closed(partial(scope.read, per))))


@said("change", "{affected} cost [{player}] {price} [to {ACTION}] [{floor}]", lazy=True)
def _cost_less_of(
    scope: Scope, affected: Phrase, who: Phrase | None, price: Phrase, action: str | None, floor: Phrase | None
) -> Alteration:
    keys = [word.key for word in scope.words_of(affected)]
    if keys[0] in ("your", "their") or (POSSESSIVE in keys[:3] and "in" not in keys[:2]):
        raise Unclear
    change = replace(priced(scope, affected, who, scope.closed(partial(scope.read, price)), floor), action=action or "")
    is_a_discount = any(word.key == "less" for word in scope.words_of(price))
    if who is None and is_a_discount and scope.this and not scope.is_timed and keys[0] != "this":  # It is its owner's.
        return replace(change, applies=all_hold(truth(Op.EQUAL, change.player, scope.the_reader()), change.applies))
    return change


say(
    "change",
    "{affected} cost {price} [to {ACTION}] for {holders} [{floor}]",
    lambda scope, affected, price, action, who, floor: _cost_less_of(scope, affected, who, price, action, floor),
    lazy=True,
)
