"""Compiling options: actions, "choose one" and "may"."""

from collections.abc import Iterator
from functools import partial

from referee.games.written.compiling.askers import Asker, CompiledOffer, CompiledOption, Response
from referee.games.written.compiling.assembler import Assembler, Label
from referee.games.written.compiling.card_effects import public_ids
from referee.games.written.compiling.choices import Chooser, is_plain_to
from referee.games.written.compiling.deductions import deductions_from
from referee.games.written.compiling.duties import duties_on
from referee.games.written.compiling.expressions import Evaluator
from referee.games.written.compiling.real_choices import RealChoice, nameable_blanks
from referee.games.written.compiling.real_groups import RealGroup, has_unseen_groups
from referee.games.written.compiling.triggers import Happened
from referee.games.written.engine import events
from referee.games.written.engine.board import Claim, Unsettled
from referee.games.written.engine.machine import Frame, Machine, Slots, Undecided
from referee.games.written.engine.objections import Ground, Objection
from referee.games.written.engine.pledges import take_on_trust
from referee.games.written.engine.questions import Offered, OptionsQuestion, PlayerQuestion, YesOrNo
from referee.games.written.engine.unseen import rule_out, trusted
from referee.language.tree.components import Holder
from referee.language.tree.expressions import Lookup, Variable, all_hold, alone, operands_of
from referee.language.tree.kinds import CARD, CARDS, PLAYER, ZONE
from referee.language.tree.operations import Op
from referee.language.tree.prices import in_order, opening_choice
from referee.language.tree.program import Duty, action_moment, target_name
from referee.language.tree.steps import ChangeCounter, Choose, Count, Draw, MoveStep, Offer, Price, RuleOption, Way
from referee.language.tree.walking import found_in


class AskOptions(Asker):
    """Asks which option a player takes. Its place goes in the slot `taken`, or None if they take none."""

    def __init__(self, asm: Assembler, step: Offer) -> None:
        self.step, self._source, self._duties = step, asm.source, asm.shared.duties
        self.taken, self.used = asm.new_slot(), asm.new_slot(())
        self._player = asm.compile(step.player)
        self._options = [_compiled(asm, option, place) for place, option in enumerate(step.options)]
        self.offer = CompiledOffer(step, asm.source, self._options)
        self._is_repeated = self.offer.is_repeated
        # Those actions that a duty can demand or ban, as against narrowing their answers.
        self._bound = {name for name, duties in self._duties.items() if any(not each.passes for each in duties.rules)}

    def ask(self, machine: Machine, frame: Frame, slots: Slots) -> OptionsQuestion | None:
        seat = self._player(machine, slots)
        slots[self.taken] = None
        if seat is None or seat in machine.out:
            return None
        open_now, may_decline = self._narrowed(machine, slots, seat)
        # At a real table, a player whose hand is unseen may have no way to do any of it.
        may_decline = may_decline or (machine.board.is_real and self._may_all_fail(machine, slots, open_now))
        offered = tuple([each.offered for each in open_now])
        question = OptionsQuestion(seat, self._source, offered, may_decline, self._is_repeated)
        if not self._goes_without_asking(machine, slots, question):
            return question
        if offered:
            slots[self.taken] = offered[0].place
            machine.forced += (question,)
        return None

    def answer(self, machine: Machine, slots: Slots, question: PlayerQuestion, response: Response) -> None:
        chosen = self._called(response.name)
        if chosen is None and not self.is_secret and not self._is_repeated:
            machine.log(events.Declined, self._source.rule, question.seat)
        if chosen and machine.board.is_real:
            _note_claims(machine, slots, question.seat, chosen)
        elif chosen and not self.is_secret:
            for deduce in chosen.deductions:
                deduce(machine, slots)
        slots[self.taken] = chosen and chosen.offered.place

    def objection(self, machine: Machine, slots: Slots, question: PlayerQuestion, name: str | None) -> Objection | None:
        assert isinstance(question, OptionsQuestion)
        chosen = self._called(name)
        if chosen is None and name is not None:
            return None
        if chosen and (objection := self._objection(machine, slots, question.seat, chosen)):
            return _bar_to_every_answer(machine, slots, question.seat, chosen, objection)
        duties = (duty for each in question.options for duty in self._duties_on(machine, question.seat, each.name))
        return Objection(Ground.DUTY, next((duty.source for duty in duties), self._source))

    def _called(self, name: str | None) -> CompiledOption | None:
        for each in self._options:
            if each.offered.name == name:
                return each
        return None

    def _goes_without_asking(self, machine: Machine, slots: Slots, question: OptionsQuestion) -> bool:
        """Whether there is nothing to decide, and to show that gives nothing away. An action is always typed."""
        options = question.options
        if options and (len(options) > 1 or question.may_decline or options[0].is_action):
            return False
        if not options and (self.step.is_endless or not self.step.may_decline):
            return not self.step.is_endless
        return machine.board.is_real or is_plain_to(
            machine, None, partial(self._narrowed, machine, slots, question.seat)
        )

    def _narrowed(self, machine: Machine, slots: Slots, seat: int) -> tuple[list[CompiledOption], bool]:
        """The options that are open, or the one that a duty demands, and whether the player may take none."""
        open_now = self._open(machine, slots, seat)
        for each in open_now if self._bound else ():
            if any(not duty.is_ban for duty in self._duties_on(machine, seat, each.option.name)):
                return [each], False
        return open_now, self.step.may_decline

    def _duties_on(self, machine: Machine, seat: int, action: str) -> list[Duty]:
        if action not in self._bound:
            return []
        return [each.duty for each, _slots in duties_on(machine, self._duties[action], seat, of_answer=False)]

    def _open(self, machine: Machine, slots: Slots, seat: int) -> list[CompiledOption]:
        return [each for each in self._options if self._objection(machine, slots, seat, each) is None]

    def _objection(self, machine: Machine, slots: Slots, seat: int, each: CompiledOption) -> Objection | None:
        option = each.option
        if each.offered.place in slots[self.used] or (
            option.limit and machine.uses.count((seat, option.name, option.limit.period)) >= option.limit.times
        ):
            return Objection(Ground.TOO_OFTEN, option.source)
        for duty in self._duties_on(machine, seat, option.name) if self._bound else ():
            if duty.is_ban:
                return Objection(Ground.DUTY, duty.source)
        for holds, price in each.only_if:
            if not trusted(machine, partial(holds, machine, slots)):
                return Objection(Ground.ONLY_IF, price.source)
        if each.opening and not has_answer(machine, slots, seat, each.opening):
            return Objection(Ground.NO_ANSWER, each.opening.source)
        return None

    def _may_all_fail(self, machine: Machine, slots: Slots, options: list[CompiledOption]) -> bool:
        """Whether every option rests on unseen cards, and none is there for when the others cannot be done."""
        if any(each.option.name for each in options):
            return False
        return all(_rests_on_unseen(machine, slots, each) for each in options)


def _bar_to_every_answer(
    machine: Machine, slots: Slots, seat: int, each: CompiledOption, objection: Objection
) -> Objection:
    """An objection to an option, or if that is its lack of answers, the ban or the price that leaves it none."""
    chooser = each.opening
    if chooser is None or objection.ground is not Ground.NO_ANSWER or machine.board.is_real:
        return objection
    found = (chooser.objection(machine, slots, seat, thing) for thing in chooser.things(machine, slots))
    bar = next((each for each in found if each and each.ground is not Ground.DOES_NOT_FIT), None)
    return Objection(Ground.ONLY_IF, bar.source) if bar else objection


def _rests_on_unseen(machine: Machine, slots: Slots, each: CompiledOption) -> bool:
    try:
        for holds, _price in each.only_if:
            holds(machine, slots)
    except Unsettled:
        return True
    opening = each.opening
    if opening is None:
        return False
    try:
        things = opening.things(machine, slots)
    except Unsettled:
        return True
    return opening.has_tests and bool(opening.unknown_cards(machine, None, things))


def has_answer(machine: Machine, slots: Slots, seat: int, chooser: Chooser) -> bool:
    """Whether a choice has an answer, as far as the player can know before they search."""
    board = machine.board
    if board.is_real and has_unseen_groups(machine, slots, chooser):
        return RealGroup(chooser, machine, slots, seat).question() is not None
    try:
        things = chooser.things(machine, slots)
    except Unsettled:
        if board.is_real:
            return True
        raise
    if chooser.step.most and chooser.sizes(machine, slots)[0] == 0:
        return True
    if unknown := chooser.unknown_cards(machine, seat, things):
        if board.is_real and not chooser.is_of_groups and nameable_blanks(board, unknown):
            return bool(RealChoice(chooser, machine, slots, seat).answers())
        if not is_plain_to(machine, seat, partial(chooser.allowed, machine, slots, seat, things)):
            return True
    return chooser.has_any(machine, slots, seat, things)


def _note_claims(machine: Machine, slots: Slots, seat: int, chosen: CompiledOption) -> None:
    """To take an option at a real table is to say that its conditions hold."""
    words = chosen.option.name or chosen.offered.words
    for holds, price in chosen.only_if:
        if doubt := _held_by_none(machine, slots, holds, price):
            rule_out(machine.board, doubt.cards, Claim(seat, words, price.source.rule, doubt.fitting or frozenset()))
        else:
            take_on_trust(machine, slots, holds, price.source, seat, words)


def _held_by_none(machine: Machine, slots: Slots, holds: Evaluator, price: Price) -> Undecided | None:
    """The blanks and their ids, if a condition is just that none of them has any of some ids."""
    try:
        holds(machine, slots)
    except Unsettled as doubt:
        is_denial = any(operands_of(denied, Op.ANY) for denied in operands_of(price.condition, Op.NOT))
        if is_denial and isinstance(doubt, Undecided) and doubt.asks is YesOrNo:
            return doubt
    return None


def _compiled(asm: Assembler, option: RuleOption, place: int) -> CompiledOption:
    offered = Offered(option.name or str(place + 1), place, bool(option.name), option.source.words)
    choice = opening_choice(option)
    if choice:
        asm.openings.add(choice.variable.slot)
    source = next(
        (source for step, source in in_order(option.steps, option.source) if isinstance(step, Choose)), option.source
    )
    only_if = [(asm.compile(price.condition), price) for price in option.only_if]
    conditions = all_hold(*(price.condition for price in option.only_if))
    deductions = deductions_from(conditions, True, asm.shared.compile, asm.shared.program.definitions)
    opening = Chooser(asm, choice, source) if choice else None
    is_paid_for = any(step.verb is Count.PAY for step in found_in(option.steps, ChangeCounter))
    is_interruptible = asm.waits_for([action_moment(option.name)], is_before=True)
    return CompiledOption(option, offered, only_if, opening, deductions, is_interruptible, is_paid_for)


def emit_offer(asm: Assembler, step: Offer, asked: AskOptions | None = None) -> None:
    """Ask for an option, unless it was `asked` already, and do it. Then ask again, if the offer is repeated."""
    ask = asked or AskOptions(asm, step)
    left, end = asm.new_slot(0), Label()
    times = asm.compile(step.times) if step.times else lambda machine, slots: 1
    starts = [Label() for _option in step.options]
    did, taken, used = step.taken.slot, ask.taken, ask.used

    def add_extras(machine: Machine, slots: Slots) -> None:
        if step.takes_extras:
            slots[left], machine.extra_actions = slots[left] + machine.extra_actions, 0

    def begin(machine: Machine, frame: Frame) -> None:
        slots = frame.slots
        slots[left], slots[did], slots[used] = times(machine, slots), False, ()
        add_extras(machine, slots)
        if slots[left] <= 0:
            frame.next = end.place

    def branch(machine: Machine, frame: Frame) -> None:
        slots = frame.slots
        place = slots[taken]
        frame.next = end.place if place is None else starts[place].place
        if place is not None:
            slots[did] = True
            slots[used] += (place,) if step.is_each_once and not step.options[place].is_free else ()

    def again(machine: Machine, frame: Frame) -> None:
        frame.slots[left] -= 1
        add_extras(machine, frame.slots)
        frame.next = top.place if (step.is_endless or frame.slots[left] > 0) and not asked else end.place

    asm.emit(begin)
    top = asm.mark()
    if asked is None:
        asm.emit(ask)
    asm.emit(branch)
    for option, start in zip(step.options, starts, strict=True):
        asm.mark(start)
        _emit_option(asm, step, option)
        if option.is_free:
            asm.jump(top)
        else:
            asm.emit(again)
    asm.mark(end)


def _emit_option(asm: Assembler, offer: Offer, option: RuleOption) -> None:
    outer_source, outer_action = asm.source, asm.action
    asm.source = option.source
    if option.name:
        _emit_action(asm, offer, option)
    else:
        asm.steps(option.steps)
    asm.source, asm.action = outer_source, outer_action


def _emit_action(asm: Assembler, offer: Offer, option: RuleOption) -> None:
    player, name, rule = asm.compile(offer.player), option.name, option.source.rule
    steps = [step for step, _source in in_order(option.steps, option.source)]
    choice = next((step.variable for step in steps if isinstance(step, Choose)), None)
    cards = choice if choice and choice.kind in (CARD, CARDS) else None
    moves = [step for step in steps if isinstance(step, MoveStep | Draw)]
    is_told = any(step.way == name or (isinstance(step, MoveStep) and _moves_choice(step, cards)) for step in moves)
    moment, listening = action_moment(name), asm.new_slot(())
    triggers = asm.shared.triggers

    def begin(machine: Machine, frame: Frame) -> None:
        seat = player(machine, frame.slots)
        if (moment, False) in triggers.cues:
            frame.slots[listening] = triggers.present(machine, (moment, False))
        if option.limit:
            machine.uses += ((seat, name, option.limit.period),)
        machine.log(events.ActionBegan if is_told or cards else events.ActionTaken, rule, seat, name)

    def happenings(machine: Machine, slots: Slots) -> Iterator[Happened]:
        chosen = slots[cards.slot] if cards else None
        for card in chosen if isinstance(chosen, tuple) else (chosen,):
            yield Happened(moment, player(machine, slots), card=card)

    def follow(machine: Machine, frame: Frame) -> None:
        triggers.set_off(machine, happenings(machine, frame.slots), False, frame.slots[listening])

    def after_first_choice() -> None:
        if cards and not is_told:
            _tell_cards(asm, player, option, cards)
        asm.announce_before([moment], happenings, cancelled)

    asm.emit(begin)
    asm.action, cancelled = (name, cards), Label()
    # A trigger that cancels an action is told its card, and so comes after the first choice.
    asm.before_action = (cards, after_first_choice)
    if cards is None:
        asm.before_action[1]()
    asm.steps(option.steps)
    if (moment, False) in triggers.cues:
        asm.emit(follow)
    for step in found_in(option.steps, Choose):
        if step.target_of == name:
            _announce_target(asm, player, step)
    if cards and name == Way.PLAY and (moment, True) in triggers.cues:
        _discard_if_cancelled(asm, offer, cards, cancelled)
    else:
        asm.mark(cancelled)


def _tell_cards(asm: Assembler, player: Evaluator, option: RuleOption, cards: Variable) -> None:
    """Tell of an action with the cards that it chose, as none of its steps will name them."""

    def tell(machine: Machine, frame: Frame) -> None:
        if machine.events is None:
            return
        chosen = frame.slots[cards.slot]
        all_chosen = chosen if isinstance(chosen, tuple) else (chosen,)
        ids = public_ids([machine.board.lying(card) for card in all_chosen if card])
        machine.log(events.ActionTakenOn, option.source.rule, player(machine, frame.slots), option.name, ids)

    asm.emit(tell)


def _discard_if_cancelled(asm: Assembler, offer: Offer, cards: Variable, cancelled: Label) -> None:
    """A card whose play is cancelled is spent, and cannot just be played again."""
    pile, end = asm.shared.program.components.discard_to, Label()
    asm.jump(end)
    asm.mark(cancelled)
    if pile and pile.holder is not Holder.TEAM:
        to = Lookup(ZONE, pile, offer.player if pile.holder is Holder.PLAYER else None)
        asm.action = ("", None)
        asm.steps((MoveStep(offer.player, cards if cards.kind == CARDS else alone(cards), to, Way.DISCARD),))
    asm.mark(end)


def _announce_target(asm: Assembler, player: Evaluator, choice: Choose) -> None:
    """Set off what waits for a card or a player to have an action done to them."""
    kind, slot = choice.variable.kind, choice.variable.slot
    moment = target_name(choice.target_of, kind)

    def happenings(machine: Machine, slots: Slots) -> Iterator[Happened]:
        for each in slots[slot] if kind.depth else [slots[slot]]:
            if each is not None:
                seat, card = (each, None) if kind == PLAYER else (None, each)
                yield Happened(moment, player(machine, slots), seat, card)

    asm.announce([moment], happenings)


def _moves_choice(move: MoveStep, choice: Variable | None) -> bool:
    return choice is not None and choice in (move.cards, *operands_of(move.cards, Op.ALONE))
