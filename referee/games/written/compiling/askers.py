"""The instructions that ask players something. The state hands each answer back to the one that asked."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.games.written.compiling.choices import Chooser
from referee.games.written.compiling.deductions import Deduction
from referee.games.written.compiling.expressions import Evaluator
from referee.games.written.engine import events
from referee.games.written.engine.machine import Frame, Machine, Slots
from referee.games.written.engine.objections import Ground, Objection
from referee.games.written.engine.questions import ByHandQuestion, Offered, PlayerQuestion, WhichPlace
from referee.language.tree.components import Source
from referee.language.tree.steps import Offer, Price, RuleOption


class CompiledOption(NamedTuple):
    option: RuleOption
    offered: Offered
    only_if: list[tuple[Evaluator, Price]]
    opening: Chooser | None  # The choice that it starts with.
    deductions: Sequence[Deduction]  # From its having been open.
    is_interruptible: bool  # A trigger may come before it.
    is_paid_for: bool


class CompiledOffer(NamedTuple):
    step: Offer
    source: Source
    options: Sequence[CompiledOption]

    @property
    def is_repeated(self) -> bool:
        return self.step.is_endless or self.step.times is not None


class Response(NamedTuple):
    """What a player says to a question."""

    name: str | None  # Of an option or an answer. With None they decline, or have picked enough.
    words: str = ""  # The line, for a real table that may later disprove it.


class Asker:
    """An instruction that asks one player."""

    is_secret = False  # It is a part of a choice that several make at once.
    offer: CompiledOffer | None = None  # If it asks for an option.

    @property
    def options(self) -> Sequence[CompiledOption]:
        """All that its rule has, whether or not they are open."""
        return self.offer.options if self.offer else ()

    def __call__(self, machine: Machine, frame: Frame) -> None:
        question = self.ask(machine, frame, frame.slots)
        machine.asked = (question,) if question else ()

    def take(self, machine: Machine, frame: Frame, question: PlayerQuestion, response: Response) -> None:
        """Take a legal response."""
        following = self.answer(machine, frame.slots, question, response)
        machine.asked = (following,) if following else ()

    def refuse(self, machine: Machine, frame: Frame, question: PlayerQuestion, name: str | None) -> Objection | None:
        """Why a response is refused. None if it has nothing to do with the question."""
        return self.objection(machine, self.slots_of(frame, question.seat), question, name)

    def slots_of(self, frame: Frame, seat: int) -> Slots:
        """A copy of the slots with which a seat was asked."""
        return frame.slots.copy()

    def ask(self, machine: Machine, frame: Frame, slots: Slots) -> PlayerQuestion | None:
        """The question for a player. With None, the answer goes without asking and is in its slot."""
        raise NotImplementedError

    def answer(
        self, machine: Machine, slots: Slots, question: PlayerQuestion, response: Response
    ) -> PlayerQuestion | None:
        """Keep a response, and return what is still asked."""
        return None

    def objection(self, machine: Machine, slots: Slots, question: PlayerQuestion, name: str | None) -> Objection | None:
        """Why a response is refused. It tells nothing that the player does not know."""
        return Objection(Ground.NOT_THERE, question.source)


class AskByHand(Asker):
    """Waits while the players carry out some words."""

    def __init__(self, player: Evaluator, source: Source, words: str) -> None:
        self._player, self._source, self._words = player, source, words

    def ask(self, machine: Machine, frame: Frame, slots: Slots) -> ByHandQuestion:
        seat = self._player(machine, slots)
        return ByHandQuestion(machine.first if seat is None else seat, self._source, self._words)


class Memory(Asker):
    """Holds on to a value between the choices that a player makes at once with others."""

    def __init__(self, slot: int, value: Evaluator) -> None:
        self._slot, self._value = slot, value

    def ask(self, machine: Machine, frame: Frame, slots: Slots) -> None:
        slots[self._slot] = self._value(machine, slots)


class ChoiceProgress(NamedTuple):
    """How far one player has come in a choice that several make at once."""

    seat: int
    slots: tuple[object, ...]  # Their own copy of the routine's.
    stage: int = 0
    question: PlayerQuestion | None = None
    was_asked: bool = False


class AskTogether(Asker):
    """Takes each of several players through some stages, at their own pace. Their `ChoiceProgress`s are in one slot."""

    is_secret = True

    def __init__(self, slot: int, seat_slot: int, stages: Sequence[Asker]) -> None:
        self._slot, self._seat_slot, self._stages = slot, seat_slot, stages
        self.offer = next((stage.offer for stage in stages if stage.offer), None)
        for stage in stages:
            stage.is_secret = True

    def __call__(self, machine: Machine, frame: Frame) -> None:
        parts: tuple[ChoiceProgress, ...] = frame.slots[self._slot]
        part = next((each for each in parts if each.question is None and each.stage < len(self._stages)), None)
        if part is None:
            machine.asked = tuple(each.question for each in parts if each.question)
            if not machine.asked and machine.board.is_masked and sum(each.was_asked for each in parts) > 1:
                machine.wait_for(WhichPlace(1), frame)  # A trial stops short of what the others chose.
            return
        slots = list(part.slots)
        question = self._stages[part.stage].ask(machine, frame, slots)
        if not machine.awaited:
            self._keep(machine, frame, part, slots, question)

    def take(self, machine: Machine, frame: Frame, question: PlayerQuestion, response: Response) -> None:
        part = self._part_of(frame, question.seat)
        slots = list(part.slots)
        following = self._stages[part.stage].answer(machine, slots, question, response)
        machine.asked = ()
        self._keep(machine, frame, part._replace(was_asked=True), slots, following)

    def refuse(self, machine: Machine, frame: Frame, question: PlayerQuestion, name: str | None) -> Objection | None:
        part = self._part_of(frame, question.seat)
        return self._stages[part.stage].objection(machine, list(part.slots), question, name)

    def slots_of(self, frame: Frame, seat: int) -> Slots:
        return list(self._part_of(frame, seat).slots)

    def first_part(self, slots: Slots, seat: int) -> ChoiceProgress:
        """The progress of a player who has not begun."""
        own = slots.copy()
        own[self._slot], own[self._seat_slot] = (), seat
        return ChoiceProgress(seat, tuple(own))

    def forget_others(self, frame: Frame, seat: int | None) -> None:
        """Take back what all but one seat, if any, have chosen. They are asked again when this next runs."""
        parts: tuple[ChoiceProgress, ...] = frame.slots[self._slot]
        frame.slots[self._slot] = tuple(
            each if each.seat == seat else self.first_part(frame.slots, each.seat) for each in parts
        )

    def leave_others_out(self, frame: Frame, seat: int) -> None:
        """Go on as if only one player had been asked."""
        frame.slots[self._slot] = (self._part_of(frame, seat),)

    def _part_of(self, frame: Frame, seat: int) -> ChoiceProgress:
        parts: tuple[ChoiceProgress, ...] = frame.slots[self._slot]
        return next(each for each in parts if each.seat == seat)

    def _keep(
        self, machine: Machine, frame: Frame, part: ChoiceProgress, slots: Slots, question: PlayerQuestion | None
    ) -> None:
        """Note where a player stands, and have this instruction run again."""
        part = ChoiceProgress(part.seat, tuple(slots), part.stage + (question is None), question, part.was_asked)
        frame.slots[self._slot] = tuple(part if each.seat == part.seat else each for each in frame.slots[self._slot])
        if part.was_asked and part.stage == len(self._stages):
            machine.log(events.ChoseInSecret, frame.source.rule, part.seat)
        frame.next -= 1
