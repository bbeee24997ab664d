"""Compiling a trigger's own steps. One that works from a hand first asks its player whether they use it."""

from functools import partial

from referee.games.written.compiling.askers import Asker, Response
from referee.games.written.compiling.assembler import Assembler, Label
from referee.games.written.compiling.operations import use_name
from referee.games.written.compiling.real_choices import miscount, nameable_blanks
from referee.games.written.compiling.triggers import CompiledTrigger
from referee.games.written.engine import events
from referee.games.written.engine.layout import owner_of, zone_key
from referee.games.written.engine.machine import Frame, Machine, Slots
from referee.games.written.engine.objections import Ground, Objection
from referee.games.written.engine.questions import ChoiceQuestion, PlayerQuestion, PossibleAnswer
from referee.games.written.engine.unseen import blank_for, name_blank, trusted
from referee.language.tree.components import Holder, Source
from referee.language.tree.expressions import SUBJECT_SLOT, YES, YOU_SLOT, all_hold
from referee.language.tree.kinds import CARD
from referee.language.tree.prices import in_order
from referee.language.tree.steps import If, Offer, Period, Remember, RuleStep, Steps
from referee.language.tree.walking import found_in, rewritten


class AskReaction(Asker):
    """Asks whether a player uses a card from their hand. They are asked if they lack it too, to hide that."""

    def __init__(self, asm: Assembler, listener: CompiledTrigger, offer: Offer | None) -> None:
        self._listener, self._is_optional = listener, offer is not None
        self.card_id = listener.card_id or ""
        prices = (price.condition for option in (offer.options if offer else ()) for price in option.only_if)
        self._can_pay = asm.compile(all_hold(*prices))

    def ask(self, machine: Machine, frame: Frame, slots: Slots) -> ChoiceQuestion:
        board, card_id = machine.board, self._listener.card_id or ""
        hand = self._hand(machine, slots[YOU_SLOT])
        card = next((card for card in hand if card in board.ids and board.ids[card] == card_id), None)
        if card is None and board.is_real and board.seen()[card_id] < machine.copies[card_id]:
            card = blank_for(board, hand, card_id)
        slots[SUBJECT_SLOT] = card
        answers = (
            (PossibleAnswer(card_id, card),)
            if card and trusted(machine, partial(self._can_pay, machine, slots))
            else ()
        )
        slots[SUBJECT_SLOT] = None
        must = bool(answers) and not self._is_optional and card in board.ids
        return ChoiceQuestion(
            slots[YOU_SLOT], self._listener.trigger.source, CARD, answers, int(must), 1, is_reaction=True
        )

    def answer(self, machine: Machine, slots: Slots, question: PlayerQuestion, response: Response) -> None:
        assert isinstance(question, ChoiceQuestion)
        if response.name is None:
            return
        board = machine.board
        card = next((answer.card for answer in question.answers if answer.card in board.ids), None)
        blanks = nameable_blanks(board, self._hand(machine, question.seat))
        slots[SUBJECT_SLOT] = card or name_blank(board, blanks, response.name)

    def objection(self, machine: Machine, slots: Slots, question: PlayerQuestion, name: str | None) -> Objection:
        blanks = nameable_blanks(machine.board, self._hand(machine, question.seat))
        doubt = miscount(machine, blanks, self.card_id, question.source) if blanks and name == self.card_id else None
        return doubt or Objection(Ground.NOT_THERE, question.source)

    def _hand(self, machine: Machine, seat: int) -> tuple[int, ...]:
        assert self._listener.trigger.place is not None
        return machine.board.order[zone_key(self._listener.trigger.place, owner_of(Holder.PLAYER, seat))]


def emit_trigger(asm: Assembler, listener: CompiledTrigger, is_once: bool) -> None:
    trigger, end = listener.trigger, Label()
    asm.source, steps = trigger.source, trigger.steps
    if is_once:
        asm.emit(partial(_use_up, listener.timed_slot, end))
    if trigger.once_in:
        asm.emit(partial(_use_for_the_period, trigger.source, trigger.once_in, end))
    offers = found_in(steps, Offer) if trigger.is_saved_by_declining else ()
    declinable = next((offer for offer in offers if offer.may_decline), None)
    if listener.is_reaction and not trigger.is_about_itself:
        offer = _opening_may(steps)
        asm.emit(AskReaction(asm, listener, offer))

        def leave_if_unused(machine: Machine, frame: Frame) -> None:
            if frame.slots[SUBJECT_SLOT] is None:
                frame.next = end.place

        asm.emit(leave_if_unused)
        if offer:  # To use the card is to say yes.
            agreed = If(YES, (Remember(offer.taken, YES), *offer.options[0].steps))
            steps = rewritten(steps, lambda node: agreed if node is offer else node)
    if listener.card_id:

        def tell(machine: Machine, frame: Frame) -> None:
            card = frame.slots[SUBJECT_SLOT]
            if machine.events is not None and machine.board.knows(None, card):
                machine.log(events.CardTriggered, trigger.source.rule, machine.board.ids[card], frame.slots[YOU_SLOT])

        asm.emit(tell)
    asm.steps(steps)
    if trigger.once_in and declinable:
        asm.emit(partial(_save_unless_taken, trigger.source, trigger.once_in, declinable.taken.slot))
    asm.mark(end)
    asm.finish()


def _use_up(timed_slot: int, end: Label, machine: Machine, frame: Frame) -> None:
    """End a rule that is for "the next time". If an earlier card of the same move has ended it, leave."""
    started = list(machine.started)
    if frame.slots[timed_slot] in started:
        started.remove(frame.slots[timed_slot])
        machine.started = tuple(started)
    else:
        frame.next = end.place


def _use_for_the_period(source: Source, period: Period, end: Label, machine: Machine, frame: Frame) -> None:
    use = _use(source, period, frame)
    if use in machine.uses:
        frame.next = end.place
    else:
        machine.uses += (use,)


def _save_unless_taken(source: Source, period: Period, taken: int, machine: Machine, frame: Frame) -> None:
    if not frame.slots[taken]:
        machine.uses = tuple(use for use in machine.uses if use != _use(source, period, frame))


def _use(source: Source, period: Period, frame: Frame) -> tuple[int, str, Period]:
    return frame.slots[YOU_SLOT], use_name(source.words, frame.slots[SUBJECT_SLOT]), period


def _opening_may(steps: Steps) -> Offer | None:
    """The "you may" that some steps start with."""
    first: RuleStep | None = next(
        (step for step, _source in in_order(steps, Source()) if not isinstance(step, Remember)), None
    )
    return first if isinstance(first, Offer) and first.may_decline and len(first.options) == 1 else None
