"""Compiling a choice: which answers it has, why any other is refused, and what an answer comes to."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from referee.core import limits
from referee.core.zones import ZoneKind
from referee.games.written.compiling import groups
from referee.games.written.compiling.assembler import Assembler
from referee.games.written.compiling.duties import duties_on
from referee.games.written.engine.board import Board, Card, Cards, Unsettled
from referee.games.written.engine.machine import Machine, Slots
from referee.games.written.engine.objections import Ground, Objection
from referee.games.written.engine.questions import Answer, ChoiceQuestion
from referee.games.written.engine.unseen import trusted
from referee.language.tree.components import Source, ZoneName
from referee.language.tree.expressions import Defined, Expression, Lookup, Matching, operands_of
from referee.language.tree.kinds import CARD, CARDS, PLAYER, TEAM, Kind
from referee.language.tree.operations import Op
from referee.language.tree.steps import Choose, MoveCards, Show, Swap
from referee.language.tree.walking import found_in, slots_in


class Filter(NamedTuple):
    """A test that each answer must pass, and the objection to one that does not."""

    passes: Callable[[Machine, Slots, Any], bool]
    objection: Objection


def answer_name(kind: Kind, value: object) -> str:
    """What a move calls an answer that is no card."""
    return {PLAYER: f"seat-{value}", TEAM: f"team-{value}"}.get(kind, str(value))


@contextmanager
def as_known_to(board: Board, seat: int | None) -> Iterator[None]:
    """For a while, every card that a seat does not know is a blank."""
    ids, board.ids = board.ids, board.ids_known_to(seat)
    try:
        yield
    finally:
        board.ids = ids


def is_plain_to(machine: Machine, seat: int | None, work_out: Callable[[], object]) -> bool:
    """Whether something can be worked out from what a seat knows, or with None from what everyone does."""
    try:
        with as_known_to(machine.board, seat):
            work_out()
    except Unsettled:
        return False
    return True


class Chooser:
    """One compiled `Choose`."""

    def __init__(self, asm: Assembler, step: Choose, source: Source) -> None:
        self.step, self.source = step, source
        self.player = asm.compile(step.player)
        self.is_of_groups = step.things.kind.depth == 2
        self.kind = CARD if self.is_of_groups else step.things.kind.one
        described = step.things if isinstance(step.things, Matching) else None
        base = described.things if described else step.things
        self.things = asm.compile(base)
        self._sizes = [asm.compile(size) for size in (step.least, step.most) if size]
        of_each = asm.shared.compile.of_each
        self.filters = [
            Filter(of_each(described.variable, test), Objection(Ground.DOES_NOT_FIT, _cited(asm, test, source)))
            for test in (described.tests if described else ())
            if described
        ]
        self.has_tests = bool(self.filters)
        prices = [
            Filter(of_each(step.variable, each.condition), Objection(Ground.CANNOT_PAY, each.source))
            for each in step.prices
        ]
        self._set_prices = prices if step.most else []
        self.filters += [] if step.most else prices
        self._duties = asm.shared.duties.get(step.action)
        self.is_own_hand = _is_hand_of(base, step.player)
        self.is_shown = _is_shown(asm.tree, step)

    def sizes(self, machine: Machine, slots: Slots) -> tuple[int, int]:
        least, most = [max(size(machine, slots), 0) for size in self._sizes] or (1, 1)
        return least, most

    def duties(self, machine: Machine, seat: int) -> list[tuple[Callable[[Any], bool], Objection, bool]]:
        """Each duty's test of an answer, the objection to one that fails it, and whether it is a ban."""
        if self._duties is None:
            return []
        found = []
        for duty, passes in duties_on(machine, self._duties, seat, of_answer=True):
            assert duty.answer is not None
            if duty.answer.kind == (CARDS if self.is_of_groups else self.kind):
                found.append((passes, Objection(Ground.DUTY, duty.source), duty.is_ban))
            elif self.is_of_groups and duty.answer.kind == CARD:
                found.append((partial(_all_pass, passes), Objection(Ground.DUTY, duty.source), duty.is_ban))
        return found

    def allowed(self, machine: Machine, slots: Slots, seat: int, things: Sequence[Any] | None = None) -> Sequence[Any]:
        """The things that may be chosen."""
        left = self.things(machine, slots) if things is None else things
        is_real = machine.board.is_real
        for passes, _objection in self.filters:
            if is_real:
                left = [thing for thing in left if trusted(machine, partial(passes, machine, slots, thing))]
            else:
                left = [thing for thing in left if passes(machine, slots, thing)]
        for fits, _objection, is_ban in self.duties(machine, seat) if left else ():
            narrowed = [thing for thing in left if fits(thing)]
            left = narrowed if narrowed or is_ban else left
        return left

    def objection(self, machine: Machine, slots: Slots, seat: int, thing: Any) -> Objection | None:
        """Why one of the things is not allowed."""
        for passes, objection in self.filters:
            if not trusted(machine, partial(passes, machine, slots, thing)):
                return objection
        left = [
            each
            for each in self.things(machine, slots)
            if all(passes(machine, slots, each) for passes, _ in self.filters)
        ]
        for fits, objection, is_ban in self.duties(machine, seat):
            narrowed = [each for each in left if fits(each)]
            if (narrowed or is_ban) and thing not in narrowed:
                return objection
            left = narrowed or left
        return None

    def unknown_cards(self, machine: Machine, seat: int | None, things: Sequence[Any]) -> Cards:
        """Those of the things that are cards which the chooser does not know."""
        if self.kind != CARD or (self.is_own_hand and not machine.board.is_real):
            return ()
        cards = dict.fromkeys(card for group in things for card in group) if self.is_of_groups else things
        return tuple(card for card in cards if not machine.board.knows(seat, card))

    def question(self, machine: Machine, slots: Slots, seat: int, allowed: Sequence[Any]) -> ChoiceQuestion:
        least, most = self.sizes(machine, slots)
        found: tuple[Cards, ...] | None = None
        if self.is_of_groups:
            found, least, most = tuple(allowed), min(map(len, allowed), default=0), max(map(len, allowed), default=0)
            allowed = list(dict.fromkeys(card for group in allowed for card in group))
        least, most = min(least, len(allowed)), min(most, len(allowed))
        if self._set_prices:
            found = self._affordable(machine, slots, tuple(allowed), groups.Shape(least, most))
        if self.kind == CARD:
            answers = self.card_answers(machine.board, seat, allowed)
        else:
            answers = tuple([Answer(answer_name(self.kind, thing), thing) for thing in allowed])
        return ChoiceQuestion(seat, self.source, self.kind, answers, least, most, found, action=self.step.action)

    def card_answers(self, board: Board, seat: int, cards: Sequence[Card]) -> tuple[Answer, ...]:
        """A card is named by its id, or by its place if it is unknown or differs from an earlier twin."""
        if self.is_own_hand and not board.is_real:
            return tuple([Answer(board.ids[card], card) for card in cards])
        answers, firsts = [], dict[str, object]()
        for card in cards:
            key, place = board.place(card)
            lying = board.tabletop.zones[key].cards[place]
            name = f"{key}#{place + 1}"
            if seat in lying.known_by and lying.card:
                state = key, lying.is_face_up, lying.is_sideways, lying.counters, board.group_of.get(card)
                if firsts.setdefault(lying.card, state) == state:
                    name = lying.card
                elif board.spec(key).kind is ZoneKind.HAND:
                    name = f"{key}#{lying.card}"
            answers.append(Answer(name, card))
        return tuple(answers)

    def value(self, question: ChoiceQuestion) -> object:
        """What the step's variable holds once a question is answered."""
        picked = question.picked_values
        if self.is_of_groups:
            return next((group for group in question.groups or () if set(group) == set(picked)), picked)
        return picked if self.step.most else picked[0] if picked else self.step.variable.kind.blank

    def _affordable(
        self, machine: Machine, slots: Slots, things: tuple[Any, ...], shape: groups.Shape
    ) -> tuple[Cards, ...]:
        sets = list(islice(groups.subsets(things, shape), limits.GROUPS.most + 1))
        if len(sets) > limits.GROUPS.most:
            raise machine.fault(limits.GROUPS)
        return tuple(
            each for each in sets if all(passes(machine, slots, each) for passes, _objection in self._set_prices)
        )


def _all_pass(passes: Callable[[Card], bool], group: Cards) -> bool:
    return all(map(passes, group))


def _cited(asm: Assembler, test: Expression, source: Source) -> Source:
    """The sentence to cite for a test: that which defines its word, if it is one."""
    return (
        asm.shared.program.definitions[test.key].source
        if isinstance(test, Defined) and test.words not in source.words.split()[:3]
        else source
    )


def _is_hand_of(cards: Expression, player: Expression) -> bool:
    (zone,) = operands_of(cards, Op.CARDS_IN) or (None,)
    is_hand = (
        isinstance(zone, Lookup) and isinstance(zone.component, ZoneName) and zone.component.shape is ZoneKind.HAND
    )
    return isinstance(zone, Lookup) and is_hand and zone.holder == player


def _is_shown(tree: object, choice: Choose) -> bool:
    """Whether the routine goes on to show everyone the cards that were chosen."""
    slot = choice.variable.slot
    for step in found_in(tree, (MoveCards, Show, Swap)):
        if isinstance(step, Swap):
            if slot in slots_in((step.one, step.other)) and step.is_face_up:
                return True
        elif slot in _moved_slots(step.cards) and (
            _lands_face_up(step) if isinstance(step, MoveCards) else step.to is None
        ):
            return True
    return False


def _moved_slots(cards: Expression) -> set[int]:
    """The variables whose own cards are among some cards."""
    parts = operands_of(cards, Op.ALONE) or operands_of(cards, Op.JOINED)
    return set().union(*map(_moved_slots, parts)) if parts else {getattr(cards, "slot", -1)}


def _lands_face_up(move: MoveCards) -> bool:
    zone = move.to.component if isinstance(move.to, Lookup) else None
    if move.is_face_up is not None:
        return move.is_face_up
    return not isinstance(zone, ZoneName) or not zone.is_hidden
