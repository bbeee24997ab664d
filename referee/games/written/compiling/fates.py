"""What a routine goes on to do with chosen cards. That decides whether they are named, and to whom."""

from collections.abc import Iterator
from itertools import dropwhile, takewhile
from typing import NamedTuple

from referee.language.tree.components import Source, ZoneName
from referee.language.tree.expressions import (
    SUBJECT_SLOT,
    CardValue,
    Defined,
    Each,
    Expression,
    Lookup,
    Matching,
    Variable,
    operands_of,
)
from referee.language.tree.operations import Op
from referee.language.tree.prices import in_order
from referee.language.tree.program import Program
from referee.language.tree.steps import (
    Choose,
    DoCardText,
    DoProcedure,
    MoveStep,
    Offer,
    Remember,
    RuleStep,
    Show,
    ShuffleStep,
    Swap,
)
from referee.language.tree.walking import found_in, rewritten


class Fate(NamedTuple):
    is_shown: bool  # Everyone is sure to see them, so the history may name them.
    is_needed: bool  # They may be shown, or a rule reads them, so a real table must name them.
    is_only_hidden: bool  # They are not needed, and go to a hidden place.


def fate_of(program: Program, tree: object, choice: Choose) -> Fate:
    slots = _aliases(tree, choice.variable.slot)
    is_shown = any(_shows(tree, step, slots) for step in _done_with(tree, choice))
    others = rewritten(tree, lambda node: () if _is_choice(node, choice) else node)
    is_needed = _is_needed(program, others, slots, frozenset())
    moved = (*(step.cards for step in found_in(tree, MoveStep)), *(step.added for step in found_in(tree, ShuffleStep)))
    return Fate(is_shown, is_needed, not is_needed and any(_are_among(slots, cards) for cards in moved))


def _is_choice(node: object, choice: Choose) -> bool:
    return isinstance(node, Choose) and node.variable == choice.variable


def _aliases(tree: object, slot: int) -> set[int]:
    """A slot, and those in which its cards are remembered."""
    slots = {slot}
    for memory in found_in(tree, Remember):
        if _are_among(slots, memory.value):
            slots.add(memory.variable.slot)
    return slots


def _done_with(tree: object, choice: Choose) -> Iterator[RuleStep]:
    """The steps that are sure to follow a choice before anyone is asked anything more."""
    for steps in found_in(tree, tuple):
        if steps and all(isinstance(step, RuleStep) for step in steps):
            flat = [step for step, _source in in_order(steps, Source())]
            after = list(dropwhile(lambda step: not _is_choice(step, choice), flat))[1:]
            yield from takewhile(lambda step: not any(found_in(step, (Choose, Offer))), after)


def _is_needed(program: Program, tree: object, slots: set[int], entered: frozenset[str]) -> bool:
    if any(_shows(tree, step, slots) for step in found_in(tree, (MoveStep, Show, Swap))):
        return True
    if any(_are_among(slots, cards) for cards in _read_cards(tree)):
        return True
    for call in found_in(tree, DoProcedure):
        if call.given and call.title not in entered and _are_among(slots, call.given):
            steps = program.procedures[call.title].steps
            if _is_needed(program, steps, _aliases(steps, SUBJECT_SLOT), entered | {call.title}):
                return True
    return False


def _read_cards(tree: object) -> Iterator[Expression]:
    """The cards whose faces some steps read."""
    yield from (node.card for node in found_in(tree, CardValue))
    yield from (node.subject for node in found_in(tree, Defined) if node.subject)
    yield from (node.cards for node in found_in(tree, DoCardText))
    yield from (node.things for node in found_in(tree, (Each, Matching)))


def _shows(tree: object, step: RuleStep, slots: set[int]) -> bool:
    """Whether a step shows everyone the cards in some slots."""
    if isinstance(step, MoveStep):
        return _are_among(slots, step.cards) and _lands_face_up(step)
    if isinstance(step, Show):
        return step.to is None and _are_among(slots, step.cards)
    if not isinstance(step, Swap):
        return False
    if _are_among(slots, step.one):
        return _lies_face_up(tree, step.other) if step.is_face_up is None else step.is_face_up
    return _are_among(slots, step.other) and _lies_face_up(tree, step.one)


def _are_among(slots: set[int], cards: Expression) -> bool:
    """Whether the cards in any of some slots are themselves among some cards."""
    parts = operands_of(cards, Op.ALONE) or operands_of(cards, Op.JOINED)
    if parts:
        return any(_are_among(slots, part) for part in parts)
    return isinstance(cards, Variable) and cards.slot in slots


def _lands_face_up(move: MoveStep) -> bool:
    zone = move.to.component if isinstance(move.to, Lookup) else None
    if move.is_face_up is not None:
        return move.is_face_up
    return not isinstance(zone, ZoneName) or not zone.is_hidden


def _lies_face_up(tree: object, card: Expression) -> bool:
    """Whether a card is one from a face-up zone."""
    chosen_from = [choice.things for choice in found_in(tree, Choose) if choice.variable == card]
    components = (each.component for each in found_in((card, *chosen_from), Lookup))
    zones = [each for each in components if isinstance(each, ZoneName)]
    return bool(zones) and not any(zone.is_hidden for zone in zones)
