"""The instruction that asks a player to choose things."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from referee.core.engine import SecretLine
from referee.core.zones import ZoneKind, seat_owner
from referee.games.written.compiling.askers import Asker, Response
from referee.games.written.compiling.card_effects import show
from referee.games.written.compiling.choices import Chooser, answer_name, is_plain_to
from referee.games.written.compiling.deductions import Deduction, note_skipped_duties
from referee.games.written.compiling.real_choices import RealChoice, nameable_blanks
from referee.games.written.compiling.real_groups import RealGroup, has_unseen_groups
from referee.games.written.engine import events
from referee.games.written.engine.board import Board, Cards
from referee.games.written.engine.machine import Frame, Machine, Slots
from referee.games.written.engine.objections import Ground, Objection
from referee.games.written.engine.questions import ChoiceQuestion, PlayerQuestion, PossibleAnswer, WhichPlace
from referee.games.written.engine.unseen import is_in_hand
from referee.language.tree.expressions import Matching
from referee.language.tree.kinds import CARD, NUMBER


class AskChoice(Asker):
    """Asks for the answer to a `Choose`. Which one that is may depend on an option that was just taken."""

    def __init__(self, chooser_for: Callable[[Slots], Chooser | None], deductions: Sequence[Deduction] = ()) -> None:
        """The `deductions` follow from an answer's having fitted its description."""
        self._chooser_for, self._deductions = chooser_for, deductions

    def ask(self, machine: Machine, frame: Frame, slots: Slots) -> ChoiceQuestion | None:
        chooser = self._chooser_for(slots)
        if chooser is None:
            return None
        seat = chooser.player(machine, slots)
        slots[chooser.slot] = chooser.blank
        if seat is None and not chooser.step.is_random:
            return None
        if not chooser.step.is_random and has_unseen_groups(machine, slots, chooser):
            return RealGroup(chooser, machine, slots, seat).question()
        things = chooser.things(machine, slots)
        unknown = chooser.unknown_cards(machine, seat, things)
        if chooser.step.is_random or (unknown and _is_blind(machine.board, chooser, seat, unknown)):
            _pick_at_random(machine, frame, slots, chooser)
            return None
        if machine.board.is_real and _is_of_unseen(machine.board, chooser, things):
            return _ask_of_unseen(machine, slots, chooser, seat, things)
        allowed = partial(chooser.allowed, machine, slots, seat, things)
        if unknown and (_in_piles(machine.board, unknown) or not is_plain_to(machine, seat, allowed)):
            show(machine, unknown, seat, seat, chooser.source.rule)  # To choose, they must search.
        answers, has_skipped_duty = chooser.narrowed(machine, slots, seat, things)
        question = chooser.question(machine, slots, seat, answers, has_skipped_duty)
        if question.action and not chooser.is_of_groups and 0 < len(answers) < len(things):
            return question  # The action's line may name one that is left out, and must then be told why.
        return _unless_forced(machine, slots, chooser, question, allowed)

    def answer(
        self, machine: Machine, slots: Slots, question: PlayerQuestion, response: Response
    ) -> ChoiceQuestion | None:
        assert isinstance(question, ChoiceQuestion)
        chooser, name = self._chooser(slots), response.name
        if name is not None and question.is_of_hidden_count:
            slots[chooser.slot] = chooser.value_of(_unseen(machine, chooser.things(machine, slots), int(name)))
            return None
        if name is not None:
            question = _with_pick(machine, slots, chooser, question, name, response.words)
            if "#" not in name:
                _keep_line_secret(machine, chooser, question.picked[-1:])
            if len(question.picked) < question.most and question.open_answers():
                return question
        if question.kind != CARD and not self.is_secret:
            machine.log(events.Answered, chooser.source.rule, question.seat, question.kind, question.picked_values)
        if question.picked and not self.is_secret and not machine.board.is_real:
            self._deduce(machine, slots, chooser, question)
        slots[chooser.slot] = chooser.value(question)
        return None

    def _deduce(self, machine: Machine, slots: Slots, chooser: Chooser, question: ChoiceQuestion) -> None:
        """Note what an answer that everyone will see tells of hidden hands."""
        answer = question.picked[0]
        if question.has_skipped_duty and chooser.is_own_hand and chooser.fate.is_shown and question.most == 1:
            note_skipped_duties(machine, slots, chooser, question.seat, answer.card)
        described = chooser.step.things
        if question.kind != CARD and isinstance(described, Matching):
            slots[described.variable.slot] = answer.value
            for deduce in self._deductions:
                deduce(machine, slots)

    def objection(self, machine: Machine, slots: Slots, question: PlayerQuestion, name: str | None) -> Objection:
        assert isinstance(question, ChoiceQuestion)
        chooser = self._chooser(slots)
        if name is None or question.is_of_hidden_count:
            found = None
        elif question.is_of_unseen:
            found = _real(machine, slots, chooser, question).objection(name)
        elif chooser.is_of_groups:
            found = _group_objection(machine, slots, chooser, question, name)
        else:
            found = _plain_objection(machine, slots, chooser, question, name)
        return found or Objection(Ground.NOT_THERE, chooser.source)

    def _chooser(self, slots: Slots) -> Chooser:
        chooser = self._chooser_for(slots)
        assert chooser is not None
        return chooser


def _unless_forced(
    machine: Machine, slots: Slots, chooser: Chooser, question: ChoiceQuestion, allowed: Callable[[], Sequence[Any]]
) -> ChoiceQuestion | None:
    """A question, or None if it has no answer, or one that is given at once as everyone can tell that it is alone."""
    if question.most == 0 or question.groups == ():
        return None
    forced = question.only_answer()
    if forced is None:
        return question

    def work_out() -> None:
        things = allowed()
        if chooser.kind == CARD and not chooser.is_of_groups and len(things) > question.most:
            machine.board.require(things)  # They are twins.

    if not machine.board.is_real and not is_plain_to(machine, None, work_out):
        return question
    slots[chooser.slot] = chooser.value(forced)
    machine.forced += (forced,)
    if question.action:  # The action's line may have named it.
        _keep_line_secret(machine, chooser, forced.picked)
    return None


def _keep_line_secret(machine: Machine, chooser: Chooser, answers: Sequence[PossibleAnswer]) -> None:
    """Keep a line out of the history, if it names a card that may stay hidden."""
    if machine.events is None or chooser.kind != CARD or chooser.fate.is_shown:
        return
    if not all(machine.board.knows(None, answer.card) for answer in answers):
        machine.log(SecretLine, "")


def _with_pick(
    machine: Machine, slots: Slots, chooser: Chooser, question: ChoiceQuestion, name: str, words: str
) -> ChoiceQuestion:
    if question.is_of_unseen:
        return _real(machine, slots, chooser, question).with_pick(question, name, words)
    return question.with_pick(question.answer_called(name))


def _real(machine: Machine, slots: Slots, chooser: Chooser, question: ChoiceQuestion) -> RealChoice | RealGroup:
    kind = RealGroup if chooser.is_of_groups else RealChoice
    return kind(chooser, machine, slots, question.seat, [answer.card for answer in question.picked])


def _plain_objection(
    machine: Machine, slots: Slots, chooser: Chooser, question: ChoiceQuestion, name: str
) -> Objection | None:
    things, seat = chooser.things(machine, slots), question.seat
    if chooser.kind == CARD:
        named = [each.value for each in chooser.card_answers(machine.board, seat, things) if each.name == name]
    else:
        named = [thing for thing in things if answer_name(chooser.kind, thing) == name]
    free = [thing for thing in named if thing not in question.picked_values]
    return chooser.objection(machine, slots, seat, free[0]) if free else None


def _group_objection(
    machine: Machine, slots: Slots, chooser: Chooser, question: ChoiceQuestion, name: str
) -> Objection:
    """The objection to a group that the card would be in with those picked, or that it is in none."""
    board, picked = machine.board, question.picked_values
    for group in chooser.things(machine, slots):
        rest = [card for card in group if card not in picked]
        has_card = any(board.knows(question.seat, card) and board.ids[card] == name for card in rest)
        fits = has_card and len(rest) + len(picked) == len(group)
        if fits and (objection := chooser.objection(machine, slots, question.seat, group)):
            return objection
    return Objection(Ground.DOES_NOT_FIT, chooser.source)


def _is_blind(board: Board, chooser: Chooser, seat: int, unknown: Cards) -> bool:
    """Whether a player chooses among the backs of cards in another's hand, which is to take them at random."""
    specs = (board.spec(board.zone_of[card]) for card in unknown)
    return not chooser.has_tests and any(
        spec.kind is ZoneKind.HAND and spec.owner != seat_owner(seat) for spec in specs
    )


def _is_of_unseen(board: Board, chooser: Chooser, things: Cards) -> bool:
    """Whether a choice at a real table is among cards that the referee has not seen, or should not be told of."""
    if chooser.kind != CARD or chooser.is_of_groups:
        return False
    is_hidden_pass = chooser.fate.is_only_hidden and all(board.is_in_hidden_hand(card) for card in things)
    return is_hidden_pass or bool(nameable_blanks(board, things))


def _ask_of_unseen(machine: Machine, slots: Slots, chooser: Chooser, seat: int, things: Cards) -> ChoiceQuestion | None:
    """At a real table, cards that stay hidden are not named. At the most, their number is."""
    least, most = (min(size, len(things)) for size in chooser.sizes(machine, slots))
    action = chooser.step.action
    if most == 0:
        return None
    answers = RealChoice(chooser, machine, slots, seat).answers() if chooser.fate.is_needed or chooser.has_tests else ()
    if chooser.has_tests and not answers:
        return None
    if chooser.has_tests:  # The player may have fewer that fit. They have one, if they took an option for it.
        least = min(least, 1) if chooser.is_opening else 0
    if chooser.fate.is_needed:
        question = ChoiceQuestion(seat, chooser.source, CARD, answers, least, most, action=action, unseen_after=0)
        return question if answers else None
    if least < most:
        counts = tuple(PossibleAnswer(str(count), count) for count in range(least, most + 1))
        return ChoiceQuestion(seat, chooser.source, NUMBER, counts, action=action, is_of_hidden_count=True)
    slots[chooser.slot] = chooser.value_of(_unseen(machine, things, most))
    return None


def _pick_at_random(machine: Machine, frame: Frame, slots: Slots, chooser: Chooser) -> None:
    """Chance picks, unless the cards are in a real hand, from which the players take them."""
    board = machine.board
    things = list(chooser.allowed(machine, slots, chooser.player(machine, slots) or 0))
    count = min(chooser.sizes(machine, slots)[1], len(things))
    is_of_cards = chooser.kind == CARD and not chooser.is_of_groups
    if count == len(things):
        picked: Sequence[Any] = things
    elif board.is_real and is_of_cards and any(is_in_hand(board, card) or card in board.blanks for card in things):
        picked = _unseen(machine, things, count)
    elif board.is_masked or len(machine.replies) < count:
        machine.wait_for(WhichPlace(len(things) - len(machine.replies)), frame)
        return
    else:
        picked = [things.pop(place) for place in machine.replies]
    slots[chooser.slot] = chooser.value_of(picked)


def _unseen(machine: Machine, cards: Sequence[int], count: int) -> Cards:
    """Some real cards, of which the referee is not told which they are. It then loses track of the rest too."""
    if 0 < count < len(cards):
        machine.board.forget(cards)
    return tuple(cards[:count])


def _in_piles(board: Board, cards: Cards) -> bool:
    return any(board.spec(board.zone_of[card]).kind is ZoneKind.PILE for card in cards)
