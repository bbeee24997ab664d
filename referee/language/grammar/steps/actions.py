"""A card that lets a player take one of the game's actions: "You may build a Tower for free"."""

from dataclasses import replace
from typing import Any, NamedTuple

from referee.core.text import N_
from referee.language.grammar.nouns.descriptions import Description
from referee.language.grammar.nouns.features import cost_column
from referee.language.grammar.phrasing import said, say
from referee.language.grammar.quantifiers import is_nowhere
from referee.language.grammar.scope import Mention, Scope, Unclear
from referee.language.grammar.steps.choices import offered
from referee.language.grammar.steps.moving import means_the_play_action
from referee.language.tree.expressions import (
    SUBJECT_SLOT,
    CardValue,
    Expression,
    Matching,
    Variable,
    alone,
    amount,
    matching,
    number,
)
from referee.language.tree.kinds import CARD, CARDS
from referee.language.tree.operations import Op
from referee.language.tree.prices import in_order, payment_of
from referee.language.tree.program import StartRule
from referee.language.tree.steps import Choose, RuleOption, Sentence, Steps, Way
from referee.language.tree.walking import found_in, rewritten, substituted

# These mean what they always do, even in a game that has an action of that name.
_USUAL_VERBS = frozenset(
    [
        "draw",
        "discard",
        "play",
        "trash",
        "give",
        "take",
        "steal",
        "pass",
        "keep",
        "reveal",
        "show",
        "destroy",
        "kill",
        "sacrifice",
        "gain",
        "get",
        "choose",
        "pick",
        "name",
        "guess",
        "shuffle",
        "flip",
        "turn",
        "tap",
        "exhaust",
        "ready",
        "copy",
        "resolve",
        "win",
        "lose",
    ]
)


class _Discount(NamedTuple):
    """So much off a card's cost. With no `size`, nothing at all is paid."""

    column: str = ""
    size: int | None = None


say("discount", "(for free|at no cost|without paying [(its|their|the) cost])", lambda scope: _Discount())


@said("discount", "(for|paying|, paying) {NUMBER} [{COUNTER}] less", "(for|paying|, paying) {NUMBER} less {COUNTER}")
def _so_much_less(scope: Scope, size: int, counter: str | None) -> _Discount:
    return _Discount(cost_column(scope, counter or ""), size)


say("action_cards", "(a|1|another|1 more|an extra|a second) {card_selection}")


@said("action_cards", "{card}")
def _that_very_card(scope: Scope, card: Expression) -> Description:
    if scope.binders and scope.binders[-1].variable == card:  # "A card" is the action's own choice.
        raise Unclear
    return Description(scope.new(CARD), alone(scope.remember(card)))


@said("deed", "{ACTION} [again] [[with] {action_cards}] [{discount}] [this turn]")
def _action_as_a_verb(scope: Scope, name: str, cards: Description | None, discount: _Discount | None) -> Steps:
    is_a_usual_verb = scope.words_of()[0].key in _USUAL_VERBS
    assert scope.phrase is not None
    if [word.key for word in scope.words[: scope.phrase.start][-1:]] == ["must"] and cards is None:  # That is a duty.
        raise Unclear
    if is_a_usual_verb and scope.says("again"):  # "Play again" is another turn.
        raise Unclear
    if is_a_usual_verb and not (name == Way.PLAY and means_the_play_action(scope)):
        raise Unclear
    return _granted(scope, name, cards, discount)


@said("deed", "(take|do|use) (the|a|another|an extra) {ACTION} action [with {action_cards}] [{discount}]")
def _granted(scope: Scope, name: str, cards: Description | None, discount: _Discount | None) -> Steps:
    option = _discounted(_own_copy(scope, name), discount)
    return offered(scope, [_narrowed(scope, option, cards) if cards else option])


def _own_copy(scope: Scope, name: str) -> RuleOption:
    """An action with variables of its own, for the actor. It does not count towards its limit."""
    known = scope.program.actions.get(name, {})
    if not known and scope.says("action"):
        raise Unclear(N_('put the action "{name}" before this rule.'), name=name.capitalize())
    if len(known) != 1 or not (scope.this or scope.says("action")):
        raise Unclear
    ((option, you),) = known.values()
    if any(found_in(option, StartRule)):
        raise Unclear
    first_new, actor = scope.slots, scope.actor
    scope.slots += max((each.slot for each in found_in(option, Variable)), default=0) + 1

    def renumbered(node: Any) -> Any:
        if not isinstance(node, Variable):
            return node
        if node == you:
            return actor
        return node if node.slot <= SUBJECT_SLOT else replace(node, slot=first_new + node.slot)

    return rewritten(option, renumbered)._replace(limit=None)


def _narrowed(scope: Scope, option: RuleOption, cards: Description) -> RuleOption:
    """An action whose first choice is of such cards. A place that they name stands in for the action's own."""
    steps = (step for step, _source in in_order(option.steps, option.source))
    choice = next((step for step in steps if isinstance(step, Choose)), None)
    if choice is None or choice.things.kind != CARDS:
        raise Unclear
    usual = choice.things
    card = usual.variable if isinstance(usual, Matching) else scope.new(CARD)
    place, tests = (usual.things, usual.tests) if isinstance(usual, Matching) else (usual, ())
    own_tests = substituted(cards.tests, cards.variable, card)
    things = matching(card, place if is_nowhere(cards.things) else cards.things, *tests, *own_tests)
    scope.mentions += (Mention(choice.variable, cards.noun),)
    return rewritten(option, lambda node: replace(choice, things=things) if node is choice else node)


def _discounted(option: RuleOption, discount: _Discount | None) -> RuleOption:
    """An action at its price. Raises Unclear if that has a fixed part, which may be what a turn allows."""
    payments = [(payment_of(step), source) for step, source in in_order(option.steps, option.source)]
    prices = [(payment[1], source) for payment, source in payments if payment]
    columns = {value.column for size, _source in prices for value in found_in(size, CardValue)}
    is_free = discount is not None and discount.size is None
    fixed = next((source for size, source in prices if not any(found_in(size, CardValue))), None)
    if fixed and not is_free:
        message = N_('it is not clear whether "{sentence}" is done too. Add "for free", or write out the steps.')
        raise Unclear(message, sentence=fixed.words)
    if discount is None:
        return option
    if not is_free and discount.column not in columns:
        raise Unclear
    steps = rewritten(option.steps, _without_payments) if is_free else option.steps

    def cheaper(node: Any) -> Any:
        if not isinstance(node, CardValue) or node.is_printed:
            return node
        if discount.size is None:
            return number(0) if node.column in columns else node
        lowered = amount(Op.LARGER, number(0), amount(Op.MINUS, node, number(discount.size)))
        return lowered if node.column == discount.column else node

    return rewritten(option._replace(steps=steps), cheaper)


def _without_payments(node: Any) -> Any:
    if not isinstance(node, Sentence):
        return node
    return replace(node, steps=tuple(step for step in node.steps if payment_of(step) is None))
