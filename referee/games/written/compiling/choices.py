"""Compiling a choice: which answers it has, why any other is refused, and what an answer comes to."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from operator import attrgetter
from typing import Any, NamedTuple

from referee.core import limits
from referee.core.zones import ZoneKind
from referee.games.written.compiling import groups
from referee.games.written.compiling.assembler import Assembler
from referee.games.written.compiling.duties import CompiledDuty, duties_on
from referee.games.written.compiling.expressions import Evaluator
from referee.games.written.compiling.fates import fate_of
from referee.games.written.engine.board import Board, Card, Cards, KnownIds, Unsettled
from referee.games.written.engine.machine import Machine, Slots
from referee.games.written.engine.objections import Ground, Objection
from referee.games.written.engine.questions import ChoiceQuestion, PossibleAnswer
from referee.games.written.engine.unseen import trusted
from referee.language.tree.components import Source, ZoneName
from referee.language.tree.expressions import Defined, Expression, Groups, Lookup, Matching, operands_of
from referee.language.tree.kinds import CARD, CARDS, PLAYER, TEAM, Kind
from referee.language.tree.operations import Op
from referee.language.tree.program import Program, target_name
from referee.language.tree.steps import Choose

Narrowing = Callable[[Sequence[Any]], Sequence[Any]]
_IS_FACE_UP = attrgetter("is_face_up")
_new = tuple.__new__  # A named tuple's own constructor is slow for what is done at every move.


class Filter(NamedTuple):
    """A test that each answer must pass, and the objection to one that does not."""

    passes: Callable[[Machine, Slots, Any], bool]
    objection: Objection


def answer_name(kind: Kind, value: object) -> str:
    """What a move calls an answer that is no card."""
    return {PLAYER: f"seat-{value}", TEAM: f"team-{value}"}.get(kind, str(value))


def is_plain_to(machine: Machine, seat: int | None, work_out: Callable[[], object]) -> bool:
    """Whether something can be worked out from what a seat knows, or with None from what everyone does."""
    board = machine.board
    ids, board.ids = board.ids, KnownIds(board, seat)
    try:
        work_out()
    except Unsettled:
        return False
    finally:
        board.ids = ids
    return True


class Chooser:
    """One compiled `Choose`."""

    def __init__(self, asm: Assembler, step: Choose, source: Source) -> None:
        self.step, self.source = step, source
        self.slot, self.blank = step.variable.slot, step.variable.kind.blank
        self.player = asm.compile(step.player)
        self.is_of_groups = step.things.kind.depth == 2
        self.kind = CARD if self.is_of_groups else step.things.kind.one
        described = step.things if isinstance(step.things, Matching) else None
        base = described.things if described else step.things
        self.is_own_hand = _is_hand_of(base, step.player)
        is_held = step.things.kind == CARDS and not operands_of(base, Op.CARDS_IN)
        self.things = _on_the_table(asm.compile(base)) if is_held else asm.compile(base)
        self.grouping = asm.shared.compile.grouping(base) if isinstance(base, Groups) else None
        self._sizes = [asm.compile(size) for size in (step.least, step.most) if size]
        of_each = asm.shared.compile.of_each
        self.filters = [
            Filter(of_each(described.variable, test), Objection(Ground.DOES_NOT_FIT, _cited(asm, test, source)))
            for test in (described.tests if described else ())
            if described
        ]
        self.has_tests = bool(self.filters)
        conditions = [each for each in step.prices if not _is_always_met(asm.shared.program, each.condition)]
        prices = [
            Filter(of_each(step.variable, each.condition), Objection(Ground.CANNOT_PAY, each.source))
            for each in conditions
        ]
        self._texts = asm.shared.program.cards
        self._left_to_the_card = {each.source for each in conditions if operands_of(each.condition, Op.IS_ALLOWED)}
        self._set_prices = prices if step.most else []
        self.filters += [] if step.most else prices
        selector = asm.shared.compile.selector
        self._selectors = [selector(described.variable, *described.tests)] if described else []
        self._selectors += [] if step.most else [selector(step.variable, each.condition) for each in conditions]
        self._duties = [asm.shared.duties[name] for name in _duty_names(step) if name in asm.shared.duties]
        self._has_bans = any(each.duty.is_ban for duties in self._duties for each in duties.rules)
        self._is_of_cards = self.kind == CARD
        self.is_opening = self.slot in asm.openings
        self.fate = fate_of(asm.shared.program, asm.tree, step)

    def sizes(self, machine: Machine, slots: Slots) -> tuple[int, int]:
        if not self._sizes:
            return 1, 1
        least, most = (max(size(machine, slots), 0) for size in self._sizes)
        return least, most

    def duties(self, machine: Machine, seat: int) -> list[tuple[Callable[[Any], bool], Objection, bool]]:
        """Each duty's test of an answer, the objection to one that fails it, and whether it is a ban."""
        return [
            (fits, Objection(Ground.DUTY, each.duty.source), each.duty.is_ban)
            for each, slots in self._binding(machine, seat)
            if (fits := self._test_of(machine, each, slots))
        ]

    def allowed(self, machine: Machine, slots: Slots, seat: int, things: Sequence[Any] | None = None) -> Sequence[Any]:
        """The things that may be chosen."""
        return self.narrowed(machine, slots, seat, self.things(machine, slots) if things is None else things)[0]

    def narrowed(self, machine: Machine, slots: Slots, seat: int, things: Sequence[Any]) -> tuple[Sequence[Any], bool]:
        """Those of some things that may be chosen, and whether a duty was skipped as it would have left none."""
        left, has_skipped = self.fitting(machine, slots, things), False
        for narrow, is_ban in self.narrowings(machine, seat) if left and self._duties else ():
            if (fewer := narrow(left)) or is_ban:
                left = fewer
            else:
                has_skipped = True
        return left, has_skipped

    def fitting(self, machine: Machine, slots: Slots, things: Sequence[Any]) -> Sequence[Any]:
        """Those of some things that fit the choice's own words, and can be paid for."""
        if machine.board.is_real:
            for passes, _objection in self.filters:
                things = _trusted_ones(machine, partial(passes, machine, slots), things)
            return things
        for select in self._selectors:
            things = select(machine, slots, things)
        return things

    def narrowings(self, machine: Machine, seat: int) -> list[tuple[Narrowing, bool]]:
        """For each duty, a function that keeps the answers which meet it, and whether it is a ban."""
        if machine.board.is_real or self.is_of_groups:
            tests = self.duties(machine, seat)
            return [(partial(_trusted_ones, machine, fits), is_ban) for fits, _objection, is_ban in tests]
        return [
            (partial(each.select, machine, slots), each.duty.is_ban)
            for each, slots in self._binding(machine, seat)
            if each.select and each.duty.answer and each.duty.answer.kind == self.kind
        ]

    def _binding(self, machine: Machine, seat: int) -> list[tuple[CompiledDuty, Slots]]:
        found = []
        for duties in self._duties:
            found += duties_on(machine, duties, seat, of_answer=True)
        return found

    def _test_of(self, machine: Machine, compiled: CompiledDuty, slots: Slots) -> Callable[[Any], bool] | None:
        """A duty's test of one answer. None if it is about things of another kind."""
        assert compiled.passes is not None
        assert compiled.duty.answer is not None
        passes, kind = partial(compiled.passes, machine, slots), compiled.duty.answer.kind
        if kind == (CARDS if self.is_of_groups else self.kind):
            return passes
        return partial(_all_pass, passes) if self.is_of_groups and kind == CARD else None

    def has_any(self, machine: Machine, slots: Slots, seat: int, things: Sequence[Any]) -> bool:
        """Whether anything may be chosen. Of the duties, only a ban can leave nothing."""
        if self._has_bans or machine.board.is_real:
            return bool(self.allowed(machine, slots, seat, things))
        return bool(self.fitting(machine, slots, things))

    def objection(self, machine: Machine, slots: Slots, seat: int, thing: Any) -> Objection | None:
        """Why one of the things is not allowed."""
        for passes, objection in self.filters:
            if not trusted(machine, partial(passes, machine, slots, thing)):
                return self._in_the_cards_words(machine, objection, thing)
        left = [
            each
            for each in self.things(machine, slots)
            if all(trusted(machine, partial(passes, machine, slots, each)) for passes, _ in self.filters)
        ]
        for fits, objection, is_ban in self.duties(machine, seat):
            narrowed = [each for each in left if trusted(machine, partial(fits, each))]
            if (narrowed or is_ban) and thing not in narrowed:
                return objection
            left = narrowed or left
        return None

    def _in_the_cards_words(self, machine: Machine, objection: Objection, thing: Any) -> Objection:
        """Where it is a card's own text that bars it, cite that and not the rule's "do what it says"."""
        is_own_text = objection.source in self._left_to_the_card and thing in machine.board.ids
        text = self._texts.get(machine.board.ids[thing]) if is_own_text else None
        return Objection(Ground.ONLY_IF, text.only_if_source) if text and text.only_if_source.words else objection

    def unknown_cards(self, machine: Machine, seat: int | None, things: Sequence[Any]) -> Cards:
        """Those of the things that are cards which the chooser does not know."""
        board = machine.board
        if not self._is_of_cards or (self.is_own_hand and not board.is_real) or self._is_all_face_up(board, things):
            return ()
        cards = dict.fromkeys(card for group in things for card in group) if self.is_of_groups else things
        return tuple(card for card in cards if not board.knows(seat, card))

    def _is_all_face_up(self, board: Board, things: Sequence[Any]) -> bool:
        """Whether some things are a whole zone in which every card is face up. That is quicker to tell."""
        key = board.zone_of.get(things[0]) if things and not self.is_of_groups else None
        return key is not None and things is board.order[key] and all(map(_IS_FACE_UP, board.tabletop.zones[key].cards))

    def question(
        self, machine: Machine, slots: Slots, seat: int, allowed: Sequence[Any], has_skipped_duty: bool = False
    ) -> ChoiceQuestion:
        least, most = self.sizes(machine, slots)
        found: tuple[Cards, ...] | None = None
        if self.is_of_groups:
            found, least, most = tuple(allowed), min(map(len, allowed), default=0), max(map(len, allowed), default=0)
            allowed = list(dict.fromkeys(card for group in allowed for card in group))
        least, most = min(least, len(allowed)), min(most, len(allowed))
        if self._set_prices:
            found = self._affordable(machine, slots, tuple(allowed), groups.GroupShape(least, most))
        if self.kind == CARD:
            answers = self.card_answers(machine.board, seat, allowed)
        else:
            answers = tuple([PossibleAnswer(answer_name(self.kind, thing), thing) for thing in allowed])
        return ChoiceQuestion(
            seat,
            self.source,
            self.kind,
            answers,
            least,
            most,
            found,
            action=self.step.action,
            has_skipped_duty=has_skipped_duty,
        )

    def card_answers(self, board: Board, seat: int, cards: Sequence[Card]) -> tuple[PossibleAnswer, ...]:
        """A card is named by its id, or by its place if it is unknown or differs from an earlier twin."""
        if self.is_own_hand and not board.is_real:
            return tuple([_new(PossibleAnswer, (board.ids[card], card)) for card in cards])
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
            answers.append(PossibleAnswer(name, card))
        return tuple(answers)

    def value(self, question: ChoiceQuestion) -> object:
        """What the step's variable holds once a question is answered."""
        picked = question.picked_values
        if self.is_of_groups:
            return next((group for group in question.groups or () if set(group) == set(picked)), picked)
        return self.value_of(picked)

    def value_of(self, things: Sequence[object]) -> object:
        """What the step's variable holds when some things are chosen."""
        if self.step.most:
            return tuple(things)
        return things[0] if things else self.blank

    def _affordable(
        self, machine: Machine, slots: Slots, things: tuple[Any, ...], shape: groups.GroupShape
    ) -> tuple[Cards, ...]:
        sets = list(islice(groups.subsets(things, shape), limits.GROUPS.most + 1))
        if len(sets) > limits.GROUPS.most:
            raise machine.fault(limits.GROUPS)
        return tuple(
            each for each in sets if all(passes(machine, slots, each) for passes, _objection in self._set_prices)
        )


def _on_the_table(listed: Evaluator) -> Evaluator:
    """Those of some cards that have not been shuffled away since a rule took hold of them."""
    return lambda machine, slots: tuple([card for card in listed(machine, slots) if card in machine.board.zone_of])


def _trusted_ones(machine: Machine, passes: Callable[[Any], bool], things: Sequence[Any]) -> list[Any]:
    return [thing for thing in things if trusted(machine, partial(passes, thing))]


def _is_always_met(program: Program, price: Expression) -> bool:
    """Whether a price is only that a card's own "Only if" holds, in a deck where no card has one."""
    is_of_own_text = bool(operands_of(price, Op.IS_ALLOWED))
    return is_of_own_text and not program.has_conditional_cards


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
    if not (isinstance(zone, Lookup) and isinstance(zone.component, ZoneName)):
        return False
    return zone.component.shape is ZoneKind.HAND and zone.holder == player


def _duty_names(step: Choose) -> list[str]:
    """The names under which duties narrow a choice."""
    kind = step.variable.kind
    as_target = [target_name(step.target_of, kind)] if step.target_of else []
    return [step.action, *as_target, *([] if step.is_random else [target_name("", kind)])]
