"""What cards add to the choice of a turn: the use of their abilities, and extra actions."""

from dataclasses import replace
from typing import Any

from referee.core.errors import Report
from referee.core.text import _
from referee.language.grammar.nouns.descriptions import any_holds, in_play_of
from referee.language.grammar.scope import YOU
from referee.language.tree.components import NAME_COLUMN, Holder, Source
from referee.language.tree.expressions import (
    SUBJECT_SLOT,
    YES,
    CardValue,
    Constant,
    Expression,
    Lookup,
    Variable,
    all_hold,
    cards_in,
    matching,
    negated,
    truth,
)
from referee.language.tree.kinds import CARD, TRUTH, ZONE, value_of
from referee.language.tree.operations import Op
from referee.language.tree.prices import finished, in_order, opening_choice
from referee.language.tree.program import CardAbility, Program, Routine
from referee.language.tree.steps import Choose, Command, If, Offer, Order, RuleOption, Sentence
from referee.language.tree.walking import found_in, rewritten

_OF_ACTIONS = (Order.EXTRA_ACTION, Order.ACTION_LESS)
_USE = Source("", "Use a card's ability.")


def add_turn_options(program: Program, report: Report) -> None:
    """Change the turn to allow for the cards, and report a card that it has no place for."""
    offers = [offer for offer in found_in(program.turn, Offer) if _is_of_actions(offer)]
    _allow_extra_actions(program, offers, report)
    abilities = [(card, rule) for card, text in program.cards.items() for rule in found_in(text.standing, CardAbility)]
    if abilities and offers:
        _offer_abilities(program, abilities)
    for _card, ability in () if offers else abilities:
        message = _('an ability is used among the actions of "Your turn", and that has none. Give a step a bold name.')
        report.error(ability.source.place, message)


def _is_of_actions(offer: Offer) -> bool:
    return offer.player == YOU and any(option.name for option in offer.options)


def _allow_extra_actions(program: Program, offers: list[Offer], report: Report) -> None:
    rules = found_in((program.turn, *program.standing, *program.cards.values()), Sentence)
    granting = [each for each in rules if any(step.order in _OF_ACTIONS for step in found_in(each, Command))]
    choices = [offer for offer in offers if len(offer.options) > 1] or offers
    if granting and len(choices) == 1 and not choices[0].is_endless:
        program.turn = rewritten(
            program.turn, lambda node: replace(node, takes_extras=True) if node is choices[0] else node
        )
    elif granting:
        message = _(
            'an extra action needs a turn with just one list of actions, and a number of them. Write "You may take the '
            'Play action.", or count them with a counter.'
        )
        report.error(granting[-1].source.place, message)


def _offer_abilities(program: Program, abilities: list[tuple[str, CardAbility]]) -> None:
    """Add their use to each list of actions. It takes no action, and is offered again after the last."""
    assert program.turn is not None
    slots = program.turn.slots
    card, chosen, taken = Variable(CARD, slots, "that card"), Variable(CARD, slots + 1, "the chosen card"), slots + 2
    first_spare = taken + 1
    unspent = [_is_unspent(program, card_id, ability, card) for card_id, ability in abilities]
    payable = [_is_payable(ability, card, first_spare) for _card_id, ability in abilities]
    usable = matching(card, in_play_of(YOU), any_holds(list(map(all_hold, unspent, payable))))
    use = RuleOption(abilities[0][1].action, (Choose(chosen, YOU, usable),), _USE, is_free=True)
    (last_chance,) = finished((Offer(YOU, (use,), Variable(TRUTH, taken, ""), may_decline=True, is_endless=True),))
    assert isinstance(last_chance, Offer)
    last = [offer for offer in found_in(program.turn, Offer) if _is_of_actions(offer)][-1]
    # It rests on public facts alone, so that a pause tells nothing of a hand.
    afterwards = If(truth(Op.ANY, matching(card, in_play_of(YOU), any_holds(unspent))), (last_chance,))

    def with_use(node: Any) -> Any:
        if isinstance(node, Offer) and _is_of_actions(node):
            return replace(node, options=(*node.options, *last_chance.options))
        is_last = isinstance(node, Sentence) and any(getattr(step, "taken", None) == last.taken for step in node.steps)
        return replace(node, steps=(*node.steps, afterwards)) if is_last and not last.is_endless else node

    size = first_spare + max(ability.slots for _card_id, ability in abilities)
    program.turn = Routine(rewritten(program.turn.steps, with_use), size)


def _is_unspent(program: Program, card_id: str, ability: CardAbility, card: Variable) -> Expression:
    """The condition that a card has an ability, and has not used it up."""
    names = program.components.columns[NAME_COLUMN]
    name = Constant(names.kind, names.cells[card_id])
    has_it: Expression = truth(Op.EQUAL, CardValue(names.kind, NAME_COLUMN, card, YOU), name)
    if ability.place and ability.place.holder is Holder.PLAYER:
        has_it = all_hold(has_it, truth(Op.AMONG, card, cards_in(Lookup(ZONE, ability.place, YOU))))
    is_spent = truth(Op.IS_SPENT, Constant(value_of("sentence"), ability.source.words), card)
    return all_hold(has_it, negated(is_spent)) if ability.once_in else has_it


def _is_payable(ability: CardAbility, card: Variable, first_spare: int) -> Expression:
    """The condition that an ability could be carried out, with its variables moved among the turn's."""
    offer = next(step for step, _source in in_order(ability.steps, ability.source) if isinstance(step, Offer))

    def is_open(option: RuleOption) -> Expression:
        choice = opening_choice(option)
        has_answer = truth(Op.ANY, choice.things) if choice else YES
        return all_hold(*(price.condition for price in option.only_if), has_answer)

    def moved(node: Any) -> Any:
        if not isinstance(node, Variable) or node.slot < SUBJECT_SLOT:
            return node
        return card if node.slot == SUBJECT_SLOT else replace(node, slot=first_spare + node.slot)

    return rewritten(any_holds(list(map(is_open, offer.options))), moved)
