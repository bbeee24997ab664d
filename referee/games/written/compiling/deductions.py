"""What everyone can deduce about a hidden hand when a player cannot follow a duty, or when a condition is acted on.

A deduction is made from public facts alone, so it tells a computer player no more than it tells a person.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from referee.core.zones import ZoneKind
from referee.games.written.compiling.choices import Chooser
from referee.games.written.compiling.expressions import ExpressionCompiler
from referee.games.written.engine.board import Board, Card, Cards, KnownIds, Unsettled
from referee.games.written.engine.clues import Clue, with_clue
from referee.games.written.engine.machine import Machine, Slots
from referee.language.tree.expressions import (
    Calculation,
    Defined,
    Definition,
    Expression,
    Matching,
    operands_of,
    zone_holding,
)
from referee.language.tree.operations import Op

Deduction = Callable[[Machine, Slots], None]


def deductions_from(
    condition: Expression, is_so: bool, compiler: ExpressionCompiler, definitions: Mapping[str, Definition]
) -> list[Deduction]:
    """The functions that note what it tells of hands that a condition holds, or unless it `is_so` that it does not."""
    match condition:
        case Calculation(op=Op.NOT, operands=(denied,)):
            return deductions_from(denied, not is_so, compiler, definitions)
        case Calculation(op=Op.AND | Op.OR) if is_so is (condition.op is Op.AND):
            parts = (deductions_from(part, is_so, compiler, definitions) for part in condition.operands)
            return [each for part in parts for each in part]
        case Calculation(op=Op.ANY, operands=(Matching() as cards,)) if _is_hidden_hand(cards.things):
            return [_from_search(cards, is_so, compiler)]
        case Defined():
            definition = definitions[condition.key]
            inner = deductions_from(definition.meaning, is_so, compiler, definitions)
            return [_within(condition, definition, each, compiler) for each in inner]
    return []


def note_skipped_duties(machine: Machine, slots: Slots, chooser: Chooser, seat: int, chosen: Card) -> None:
    """A player has chosen a card from their hand that fails a duty. So they held none that meets it."""
    board = machine.board
    card_id, hand = board.ids[chosen], board.zone_of[chosen]
    lacking = []
    with _one_of_each(machine) as (cards, ids):
        left = chooser.fitting(machine, slots, cards)
        for narrow, _is_ban in chooser.narrowings(machine, seat):
            meeting = narrow(left)
            meeting_ids = frozenset(map(ids.__getitem__, meeting))
            if card_id in meeting_ids:
                left = meeting
            else:
                lacking.append(meeting_ids)
    for ids_lacked in lacking:
        _note(board, hand, ids_lacked, is_held=False)


def _is_hidden_hand(cards: Expression) -> bool:
    zone = zone_holding(cards)
    return zone is not None and zone.shape is ZoneKind.HAND and zone.is_hidden


def _from_search(cards: Matching, is_held: bool, compiler: ExpressionCompiler) -> Deduction:
    (hand,) = operands_of(cards.things, Op.CARDS_IN)
    key_of, select = compiler(hand), compiler.selector(cards.variable, *cards.tests)

    def deduce(machine: Machine, slots: Slots) -> None:
        if machine.board.is_real or machine.board.is_masked:
            return
        key, fitting = None, frozenset[str]()
        with _one_of_each(machine) as (supposed, ids):
            key = key_of(machine, slots)
            fitting = frozenset(map(ids.__getitem__, select(machine, slots.copy(), supposed)))
        if key:
            _note(machine.board, key, fitting, is_held)

    return deduce


def _within(use: Defined, definition: Definition, deduce: Deduction, compiler: ExpressionCompiler) -> Deduction:
    """A deduction from a definition's meaning, made with that definition's own slots."""
    player, subject = compiler(use.player), use.subject and compiler(use.subject)
    spare = [None] * (definition.slots - 2)

    def deduce_within(machine: Machine, slots: Slots) -> None:
        with suppress(Unsettled):
            deduce(machine, [player(machine, slots), subject(machine, slots) if subject else None, *spare])

    return deduce_within


@contextmanager
def _one_of_each(machine: Machine) -> Iterator[tuple[Cards, Mapping[Card | None, str]]]:
    """Suppose a card of every id, in no place, while only public cards can be read. A secret ends the block."""
    board = machine.board
    cards = tuple(range(-len(machine.copies), 0))
    own, public = board.ids, KnownIds(board, None)
    public.update(zip(cards, machine.copies, strict=True))
    board.ids = public
    try:
        yield cards, public
    except Unsettled:
        return
    finally:
        board.ids = own


def _note(board: Board, hand: str, ids: frozenset[str], is_held: bool) -> None:
    """Keep a clue. One that is untrue came of a test of where a card lies, which says nothing of its id."""
    cards: Sequence[Card] = board.order[hand]
    if board.is_masked or not ids or is_held is ids.isdisjoint(map(board.ids.get, cards)):
        return
    clue = Clue(ids, 1, len(cards)) if is_held else Clue(ids, 0, 0)
    board.set_clues(hand, with_clue(board.clues.get(hand, ()), clue))
