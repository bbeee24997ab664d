"""What must be true before an option can be taken: its first choice has an answer, and it can be paid for."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from referee.core.zones import ZoneKind
from referee.language.tree.components import Source, ZoneName
from referee.language.tree.expressions import (
    CardValue,
    Expression,
    Lookup,
    Matching,
    Variable,
    alone,
    amount,
    negated,
    number,
    operands_of,
    truth,
)
from referee.language.tree.kinds import PLAYER, Sort
from referee.language.tree.operations import Op
from referee.language.tree.steps import (
    Assign,
    ChangeCounter,
    Choose,
    Count,
    DoCardText,
    If,
    MoveStep,
    Offer,
    Price,
    Remember,
    RuleOption,
    RuleStep,
    Sentence,
    Steps,
    Transfer,
    TurnCards,
    Turning,
)
from referee.language.tree.walking import found_in, rewritten, slots_in, substituted, without_unused_memories


def finished(steps: Steps) -> Steps:
    """Steps as they are run: with no needless memory, and with each option's prices."""

    def price(node: Any) -> Any:
        if not isinstance(node, Offer):
            return node
        return replace(node, options=tuple(_priced(_with_targets(_in_its_action(option))) for option in node.options))

    return rewritten(without_unused_memories(steps), price)


def in_order(steps: Steps, source: Source) -> Iterator[tuple[RuleStep, Source]]:
    """The steps that are always done, each with its sentence."""
    for step in steps:
        if isinstance(step, Sentence):
            yield from in_order(step.steps, step.source)
        else:
            yield step, source


def opening_choice(option: RuleOption) -> Choose | None:
    """The choice that an option starts with, as it can be worked out before the option is taken."""
    memories: list[Remember] = []
    for step, _source in in_order(option.steps, option.source):
        if isinstance(step, Choose):
            return _recalled(step, memories)  # type: ignore[no-any-return]
        if isinstance(step, Remember):
            memories.append(step)
        elif payment_of(step) is None:
            return None
    return None


def _in_its_action(option: RuleOption) -> RuleOption:
    """An option in which each card's value knows the action, for a discount that is only "to buy"."""

    def mark(node: Any) -> Any:
        return replace(node, action=option.name) if isinstance(node, CardValue) and not node.action else node

    return rewritten(option, mark) if option.name else option


def _with_targets(option: RuleOption) -> RuleOption:
    """An action that knows what it is done to: each player that it chooses, and its first card.

    If that card is in a player's row and others are chosen after it, it is the one that acts, on those.
    """
    choices = list(found_in(option.steps, Choose))
    cards = [each for each in choices if each.variable.kind.sort is Sort.CARD]
    targets = [each for each in choices if each.variable.kind == PLAYER]
    targets += cards[1:] if cards[1:] and _is_in_a_row(cards[0].things) else cards[:1]

    def mark(node: Any) -> Any:
        return replace(node, target_of=option.name) if any(node is each for each in targets) else node

    return rewritten(option, mark) if option.name else option


def _is_in_a_row(cards: Expression) -> bool:
    place = cards.things if isinstance(cards, Matching) else cards
    (zone,) = operands_of(place, Op.CARDS_IN) or (None,)
    if isinstance(zone, Lookup) and isinstance(zone.component, ZoneName):
        return zone.component.shape is ZoneKind.ROW and zone.holder is not None
    return bool(operands_of(place, Op.IN_PLAY_OF))


def _priced(option: RuleOption) -> RuleOption:
    choice: Choose | None = None
    memories: list[Remember] = []
    owed: dict[Lookup, Expression] = {}
    changed: set[object] = set()
    prices: list[Price] = []
    unknown: set[int] = set()  # The slots that are only filled once the option is under way.
    for step, source in in_order(option.steps, option.source):
        condition: Expression | None = None
        if isinstance(step, Remember):
            memories.append(step)
        elif isinstance(step, Choose) and choice is None:
            choice = step
        elif (payment := payment_of(step)) and payment[0].component not in changed:
            counter, size = _recalled(payment, memories)
            owed[counter] = amount(Op.PLUS, owed[counter], size) if counter in owed else size
            condition = truth(Op.AT_LEAST, counter, owed[counter])
        elif isinstance(step, MoveStep) and step.is_price:
            condition = _is_whole(step, choice, memories)
        elif isinstance(step, TurnCards) and step.is_price:
            condition = _recalled(_can_be_turned(step), memories)
        elif isinstance(step, DoCardText) and operands_of(step.cards, Op.ALONE):
            condition = _recalled(truth(Op.IS_ALLOWED, *operands_of(step.cards, Op.ALONE), step.player), memories)
        else:
            changed |= {each.counter.component for each in found_in(step, ChangeCounter)}
            changed |= {each.target.component for each in found_in(step, Assign)}
            unknown |= {variable.slot for variable in filled_variables(step)}
        if condition and not slots_in(condition) & unknown:
            prices.append(Price(condition, source))
    if choice is None:
        return option._replace(only_if=(*option.only_if, *prices))
    own = tuple(price for price in prices if choice.variable.slot in slots_in(price.condition))
    narrowed = replace(choice, prices=own, action=option.name)
    steps = rewritten(option.steps, lambda node: narrowed if node is choice else node)
    return option._replace(steps=steps, only_if=(*option.only_if, *(price for price in prices if price not in own)))


def payment_of(step: RuleStep) -> tuple[Lookup, Expression] | None:
    """The counter from which a step pays a price, and how much. None for any other step."""
    if isinstance(step, ChangeCounter) and step.verb is Count.PAY:
        return step.counter, step.amount
    return (step.giver, step.amount) if isinstance(step, Transfer) and step.is_price else None


def _is_whole(move: MoveStep, choice: Choose | None, memories: list[Remember]) -> Expression | None:
    """The condition that there are all the cards that are to be paid."""
    cards = _recalled(move.cards, memories)
    if choice and choice.variable == cards and choice.least:
        return truth(
            Op.AT_LEAST, amount(Op.COUNT, _recalled(choice.things, memories)), _recalled(choice.least, memories)
        )
    if choice and cards == alone(choice.variable):
        return None  # The choice itself needs one.
    return truth(Op.AT_LEAST, amount(Op.COUNT, cards), number(1))


def _can_be_turned(step: TurnCards) -> Expression | None:
    """The condition that a card which is turned sideways as a price is upright."""
    (card,) = operands_of(step.cards, Op.ALONE) or (None,)
    return negated(truth(Op.IS_SIDEWAYS, card)) if card and step.turning is Turning.SIDEWAYS else None


def filled_variables(steps: object) -> list[Variable]:
    """The variables to which some steps give values."""
    names = ("variable", "drawn", "changed", "moved", "total", "taken")
    filling = (step for step in found_in(steps, RuleStep) if not (isinstance(step, Remember) and step.is_update))
    held = (getattr(step, name, None) for step in filling for name in names)
    return [variable for variable in held if isinstance(variable, Variable)]


def _recalled(tree: Any, memories: list[Remember]) -> Any:
    """A tree with each remembered thing put back in place of its variable."""
    for memory in reversed(memories):
        tree = substituted(tree, memory.variable, memory.value)
    return tree


def prices_in_text(steps: Steps, source: Source, paid_before: Steps) -> tuple[Price, ...]:
    """What a player must have in order to pay all that a card's text says to, after some other payments."""
    paid = {step.changed.slot for step in found_in(steps, ChangeCounter) if step.verb is Count.PAY}
    if any(slots_in(branch.condition) & paid for branch in found_in(steps, If)):  # It says what if they cannot.
        return ()
    prices = _priced(RuleOption("", (*paid_before, *steps), source)).only_if
    return tuple(price for price in prices[len(paid_before) :] if not operands_of(price.condition, Op.IS_ALLOWED))
