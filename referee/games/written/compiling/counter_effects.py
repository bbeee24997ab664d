"""Compiling the steps that change counters and roles, and that roll dice."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from referee.core.zones import Owner
from referee.games.written.compiling.assembler import Assembler
from referee.games.written.compiling.card_effects import public_ids
from referee.games.written.compiling.expressions import Evaluator, on_card
from referee.games.written.compiling.operations import LARGEST
from referee.games.written.compiling.triggers import Happened
from referee.games.written.engine import events
from referee.games.written.engine.board import Unsettled
from referee.games.written.engine.layout import owner_of
from referee.games.written.engine.machine import AS_WRITTEN, Frame, Machine, Slots, Undecided
from referee.games.written.engine.questions import WhichPlayer, WhichRoll
from referee.language.tree.components import CounterName, Holder, Role
from referee.language.tree.expressions import YES, Expression, Lookup
from referee.language.tree.kinds import CARDS, PLAYER, TRUTH, Sort
from referee.language.tree.program import Moment, becoming_moment
from referee.language.tree.steps import Adjust, Assign, ChangeCounter, Count, RollDice, Transfer


class Counter(NamedTuple):
    """One counter of a match: the table's, a player's, a team's or a card's."""

    name: CounterName
    holder: int | None

    @property
    def owner(self) -> Owner | None:
        return None if self.name.holder is Holder.CARD else owner_of(self.name.holder, self.holder or 0)

    @property
    def seat(self) -> int | None:
        return self.holder if self.name.holder is Holder.PLAYER else None

    def exists(self, machine: Machine) -> bool:
        if self.name.holder is Holder.CARD:
            return self.holder in machine.board.zone_of
        return self.holder is not None or self.name.holder is Holder.TABLE

    def value(self, machine: Machine) -> int:
        if owner := self.owner:
            return machine.board.tabletop.counters[owner, self.name.name]
        return self.name.start + on_card(machine, self.holder, self.name.name)

    def room(self, machine: Machine, change: int) -> int:
        """As much of a change as keeps it in its range."""
        if not self.exists(machine):
            return 0
        value, least, most = self.value(machine), self.name.least, self.name.most
        return max(-LARGEST if least is None else least, min(LARGEST if most is None else most, value + change)) - value

    def add(self, machine: Machine, change: int) -> None:
        if owner := self.owner:
            machine.board.tabletop.count(owner, self.name.name, change)
        elif self.holder is not None:
            machine.board.tabletop.count_on_card(*machine.board.place(self.holder), self.name.name, change)

    def log(self, machine: Machine, rule: str, verb: Count | None, change: int, *items: Any) -> None:
        if machine.events is not None:
            (card,) = public_ids([machine.board.lying(self.holder)]) if self.owner is None else (None,)
            machine.log(
                events.Counted, rule, self.owner, card, self.name.name, verb, change, self.value(machine), *items
            )


def _counter(asm: Assembler, lookup: Lookup) -> Evaluator:
    name, holder = lookup.component, lookup.holder and asm.compile(lookup.holder)
    assert isinstance(name, CounterName)
    return lambda machine, slots: Counter(name, holder(machine, slots) if holder else None)


def _acting(machine: Machine, counter: Counter, slots: Slots) -> int | None:
    """The player who is said to gain or lose. Of a counter that is no one player's, it is the rule's "you"."""
    return slots[0] if counter.seat is None else counter.seat


def _amount(asm: Assembler, amount: Expression, moments: Iterable[str]) -> Evaluator:
    """By how much a counter is to change, once the triggers that come before that have had their say."""
    written = asm.compile(amount)
    if not asm.waits_for(moments, is_before=True):
        return written

    def adjusted(machine: Machine, slots: Slots) -> int:
        size, adjustment = written(machine, slots), machine.frames[-1].verdict.adjustment
        return max(size + adjustment, 0) if adjustment else size

    return adjusted


def emit_adjust(asm: Assembler, step: Adjust) -> None:
    by = asm.compile(step.by)

    def adjust(machine: Machine, frame: Frame) -> None:
        waiter = machine.frames[frame.waiter]
        waiter.verdict = waiter.verdict._replace(adjustment=waiter.verdict.adjustment + by(machine, frame.slots))

    asm.emit(adjust)


def emit_change(asm: Assembler, step: ChangeCounter) -> None:
    counter_of, size, rule = _counter(asm, step.counter), _amount(asm, step.amount, [step.verb]), asm.source.rule
    sign, result = 1 if step.verb is Count.GAIN else -1, step.changed.slot
    listed = asm.compile(step.each) if step.each else None

    def happenings(machine: Machine, slots: Slots) -> Iterator[Happened]:
        counter = counter_of(machine, slots)
        if amount := abs(counter.room(machine, sign * size(machine, slots))):
            card = counter.holder if counter.owner is None else None
            yield Happened(step.verb, _acting(machine, counter, slots), None, card, amount, counter.name.name)

    def items(machine: Machine, slots: Slots) -> tuple[events.Ids, ...]:
        """What it was for, in so far as everyone knows the cards."""
        if listed is None or step.each is None or step.each.kind.sort is not Sort.CARD:
            return ()
        groups = [(each,) if step.each.kind == CARDS else each for each in listed(machine, slots)]
        told = tuple(public_ids([machine.board.lying(card) for card in group]) for group in groups)
        # Even which of them are known, or the size of each group, could tell of those that are not.
        return told if all(map(all, told)) else ((None,),) * len(told)

    def change(machine: Machine, frame: Frame) -> None:
        counter = counter_of(machine, frame.slots)
        amount = counter.room(machine, sign * size(machine, frame.slots))
        frame.slots[result] = sign * amount
        if amount:
            told = items(machine, frame.slots) if machine.events is not None else ()
            counter.add(machine, amount)
            counter.log(machine, rule, step.verb, amount, step.noun, told)

    if asm.waits_for([step.verb], is_before=True):
        asm.store(result, lambda machine, slots: 0)
    asm.announced([step.verb], happenings, change)


def emit_transfer(asm: Assembler, step: Transfer) -> None:
    giver_of, taker_of, player = _counter(asm, step.giver), _counter(asm, step.taker), asm.compile(step.player)
    size, result, rule = _amount(asm, step.amount, (Moment.STEAL, *Count)), step.moved.slot, asm.source.rule

    def parties(machine: Machine, slots: Slots) -> tuple[Counter, Counter, int]:
        giver, taker = giver_of(machine, slots), taker_of(machine, slots)
        there = max(giver.value(machine), 0) if giver.exists(machine) and not step.is_price else LARGEST
        amount = -giver.room(machine, -min(max(size(machine, slots), 0), there))
        return giver, taker, amount if taker.exists(machine) and giver != taker else 0

    def happenings(machine: Machine, slots: Slots) -> Iterator[Happened]:
        giver, taker, amount = parties(machine, slots)
        seat, name = player(machine, slots), giver.name.name
        if amount and giver.seat not in (None, seat):
            yield Happened(Moment.STEAL, seat, giver.seat, None, amount, name)
        if amount:
            yield Happened(Count.PAY if step.is_price else Count.LOSE, giver.seat, seat, None, amount, name)
            yield Happened(Count.GAIN, taker.seat, seat, None, amount, taker.name.name)

    def transfer(machine: Machine, frame: Frame) -> None:
        giver, taker, amount = parties(machine, frame.slots)
        frame.slots[result] = amount
        if amount:
            giver.add(machine, -amount)
            taker.add(machine, taker.room(machine, amount))
        machine.log(
            events.Transferred, rule, player(machine, frame.slots), giver.owner, taker.owner, giver.name.name, amount
        )

    asm.store(result, lambda machine, slots: 0)
    asm.announced((Moment.STEAL, *Count), happenings, transfer)


def emit_assign(asm: Assembler, step: Assign) -> None:
    role, value, rule = step.target.component, asm.compile(step.value), asm.source.rule
    if isinstance(role, CounterName):
        counter_of = _counter(asm, step.target)

        def set_counter(machine: Machine, frame: Frame) -> None:
            counter, wanted = counter_of(machine, frame.slots), value(machine, frame.slots)
            if counter.exists(machine) and (change := counter.room(machine, wanted - counter.value(machine))):
                counter.add(machine, change)
                counter.log(machine, rule, None, change)

        asm.emit(set_counter)
        return
    assert isinstance(role, Role)
    holder_of = step.target.holder and asm.compile(step.target.holder)
    new_value = picked_player(value) if role.kind == PLAYER else value

    def set_role(machine: Machine, frame: Frame) -> None:
        new, holder = new_value(machine, frame.slots), holder_of(machine, frame.slots) if holder_of else None
        if holder is None and holder_of:
            return
        told: object = holder
        if role.holder is Holder.CARD:
            (told,) = public_ids([machine.board.lying(holder)])
        if role.holder is Holder.CARD and role.kind == TRUTH:
            old = on_card(machine, holder, role.name)
            if holder in machine.board.zone_of:
                machine.board.tabletop.count_on_card(*machine.board.place(holder or 0), role.name, bool(new) - old)
        else:
            old = machine.roles.get((role.name, holder), role.kind.blank)
            machine.roles[role.name, holder] = new
        if new != old and role.kind.sort is not Sort.CARD and new is not None:
            machine.log(events.Assigned, rule, role, told, new)

    is_already = asm.compile(step.target)

    def happenings(machine: Machine, slots: Slots) -> Iterator[Happened]:
        holder = holder_of(machine, slots) if holder_of else None
        if holder is not None and not is_already(machine, slots):
            seat, card = (None, holder) if role.holder is Holder.CARD else (holder, None)
            yield Happened(becoming_moment(role.name), seat, card=card)

    asm.announced([becoming_moment(role.name)] if step.value == YES else (), happenings, set_role)


def picked_player(value: Evaluator) -> Evaluator:
    """A player whom a rule picks. If that rests on unseen real cards, the table is asked who it is."""

    def player(machine: Machine, slots: Slots) -> Any:
        if machine.replies and isinstance(machine.replies[-1], int):
            return machine.replies[-1]
        try:
            return value(machine, slots)
        except Undecided as doubt:
            raise Undecided(doubt.cards, doubt.fitting, WhichPlayer) from None
        except Unsettled as unsettled:
            if machine.board.is_real and machine.board.spec(machine.board.zone_of[unsettled.cards[0]]).kind == "hand":
                raise Undecided((), None, WhichPlayer) from None
            raise

    return player


def emit_roll(asm: Assembler, step: RollDice) -> None:
    player, total, rule = asm.compile(step.player), step.total.slot, asm.source.rule

    def roll(machine: Machine, frame: Frame) -> None:
        seat = player(machine, frame.slots)
        if not machine.replies:
            machine.wait_for(WhichRoll(seat, step.dice), frame)
            return
        frame.slots[total], frame.verdict = machine.replies[-1], AS_WRITTEN
        machine.log(events.DiceRolled, rule, seat, step.dice, frame.slots[total])

    def settle(machine: Machine, frame: Frame) -> None:
        """Triggers may have altered the roll, or asked for another."""
        if frame.verdict.is_cancelled:
            frame.next = again.place
        elif frame.verdict.adjustment:
            frame.slots[total] += frame.verdict.adjustment
            machine.log(events.RollAltered, rule, frame.slots[total])

    again = asm.mark()
    asm.emit(roll)
    if asm.waits_for([Moment.ROLL], is_before=False):
        asm.announce(
            [Moment.ROLL], lambda machine, slots: [Happened(Moment.ROLL, player(machine, slots), amount=slots[total])]
        )
        asm.emit(settle)
