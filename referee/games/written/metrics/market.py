"""The choices by which players get cards: buying or taking them from the table, or picking them from a passed hand."""

from collections.abc import Iterator
from functools import partial

from referee.core.decks import per_deck
from referee.core.engine import Plan
from referee.core.strategy import Market
from referee.core.zones import ZoneKind
from referee.games.written.deck import WrittenDeck, program_of
from referee.games.written.engine.moves import PickAnswer, Take
from referee.games.written.engine.questions import ChoiceQuestion
from referee.games.written.metrics.usage import measured_cards
from referee.games.written.state import WrittenState
from referee.games.written.tactics import measures_of
from referee.games.written.tactics.plans import opening_of
from referee.language.tree.components import Holder, Source
from referee.language.tree.expressions import CardValue, Expression, Lookup, Matching, operands_of, zone_holding
from referee.language.tree.operations import Op
from referee.language.tree.program import Program, Routine
from referee.language.tree.steps import ChangeCounter, Choose, Count, MoveStep, RuleOption, Sentence
from referee.language.tree.walking import children_of, found_in


@per_deck
def has_market(deck: WrittenDeck) -> bool:
    return measures_of(deck).tells_ids_apart and any(_picks(program_of(deck)))


def market_of(deck: WrittenDeck) -> Market | None:
    """None where no card is picked, or the cards are only ranks and suits or the like."""
    if not has_market(deck):
        return None
    program = program_of(deck)
    picks = list(_picks(program))
    names = measured_cards(deck)
    market = Market(names, partial(_alternatives, frozenset(source for source, _price in picks), frozenset(names)))
    if price := next((price for _source, price in picks if price), ""):
        cells = program.components.columns[price].cells
        return market._replace(price_name=price, prices={card: int(cells.get(card) or 0) for card in names})
    return market


def _alternatives(
    sources: frozenset[Source], ids: frozenset[str], state: WrittenState, seat: int, plan: Plan
) -> dict[str, Plan]:
    *start, last = plan
    if not (isinstance(last, PickAnswer) and last.answer in ids):
        return {}
    question = state.question_for(seat)
    if start and isinstance(take := start[0], Take):
        option = next(each for each in state.asker.options if each.offered.name == take.option)
        is_pick = option.opening is not None and option.opening.source in sources
        question = opening_of(state, seat, option) if is_pick else None
    if not (isinstance(question, ChoiceQuestion) and question.source in sources):
        return {}
    return {card: (*start, PickAnswer(seat, card)) for card in sorted(question.open_answers()) if card in ids}


def _picks(program: Program) -> Iterator[tuple[Source, str]]:
    """The sentence of each choice that gets a player a card, with the column that they pay for it, if any."""
    routines = [each for each in (program.round, program.turn, *program.procedures.values()) if each]
    passes_hands = any(_passes_a_hand(move) for move in found_in(tuple(routines), MoveStep))
    for routine in routines:
        for choice, source in _choices(routine.steps, Source()):
            zone = zone_holding(choice.things.things if isinstance(choice.things, Matching) else choice.things)
            is_from_table = zone is not None and zone.holder is Holder.TABLE
            is_drafted = passes_hands and zone is not None and zone.shape is ZoneKind.HAND
            if (is_from_table or is_drafted) and not choice.is_random and _is_kept(choice, routine):
                yield source, _price(choice, routine)


def _choices(node: object, source: Source) -> Iterator[tuple[Choose, Source]]:
    if isinstance(node, Choose):
        yield node, source
    elif not isinstance(node, Expression):
        for child in children_of(node):
            yield from _choices(child, node.source if isinstance(node, Sentence | RuleOption) else source)


def _passes_a_hand(move: MoveStep) -> bool:
    hand = zone_holding(move.cards)
    return hand is not None and hand.shape is ZoneKind.HAND and getattr(move.to, "component", None) == hand


def _is_kept(choice: Choose, routine: Routine) -> bool:
    """Whether what is chosen goes to a place of the chooser's own."""
    return any(
        choice.variable in (move.cards, *operands_of(move.cards, Op.ALONE))
        and isinstance(move.to, Lookup)
        and move.to.holder == choice.player
        for move in found_in(routine.steps, MoveStep)
    )


def _price(choice: Choose, routine: Routine) -> str:
    payments = tuple(step.amount for step in found_in(routine.steps, ChangeCounter) if step.verb is Count.PAY)
    return next((value.column for value in found_in(payments, CardValue) if value.card == choice.variable), "")
