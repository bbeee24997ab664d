"""Laying out the instructions of one routine, with jumps between them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from referee.games.written.compiling.expressions import Evaluator, ExpressionCompiler
from referee.games.written.compiling.standing import StandingRules
from referee.games.written.compiling.triggers import Happened, Triggers
from referee.games.written.engine.machine import AS_WRITTEN, Code, Frame, Instruction, Machine, Slots
from referee.language.tree.components import Source
from referee.language.tree.expressions import Expression, Variable
from referee.language.tree.kinds import Kind
from referee.language.tree.program import Program, StartRule
from referee.language.tree.steps import Alteration, Steps
from referee.language.tree.walking import found_in

Happenings = Callable[[Machine, Slots], Iterable[Happened]]


@dataclass
class Shared:
    """What all the routines of one program are compiled with. Each `Code` exists before it is filled."""

    program: Program
    compile: ExpressionCompiler
    triggers: Triggers
    timed_changes: list[Alteration]
    starts: list[StartRule]
    duties: Mapping[str, StandingRules[Any]]  # By action.
    procedures: dict[str, Code]
    card_texts: dict[str, Code]
    effects: set[Source] = field(default_factory=set)  # The sentences that can change the game.
    turn: Code = field(default_factory=Code)
    round: Code = field(default_factory=Code)
    check: Instruction = lambda machine, frame: None  # Looks for an ending, after each sentence.


@dataclass(slots=True)
class Label:
    """A place in a routine, which may be jumped to before it is known."""

    place: int = -1


class Assembler:
    """Fills one `Code`. `emit_steps` is given it, to add the instructions of any steps."""

    def __init__(
        self, shared: Shared, code: Code, tree: object, slots: int, emit_steps: Callable[["Assembler", Steps], None]
    ) -> None:
        self.shared, self.code, self.tree, self._emit_steps = shared, code, tree, emit_steps
        self.source = Source()
        self.action: tuple[str, Variable | None] = ("", None)  # The one being compiled, with its first choice.
        self.before_action: tuple[Variable | None, Callable[[], None]] = (None, lambda: None)  # To emit after that.
        self.openings: set[int] = set()  # The slots of the choices with which options start.
        self.answered: set[int] = set()  # The slots of choices that were made at once, ahead of their steps.
        code.blank_slots[:] = [None] * slots
        for variable in found_in(tree, Variable):
            code.blank_slots[variable.slot] = variable.kind.blank

    def compile(self, expression: Expression) -> Evaluator:
        return self.shared.compile(expression)

    def steps(self, steps: Steps) -> None:
        self._emit_steps(self, steps)

    def emit(self, instruction: Instruction) -> None:
        self.code.instructions.append(instruction)
        self.code.sources.append(self.source)

    def new_slot(self, blank: object = None) -> int:
        self.code.blank_slots.append(blank)
        return len(self.code.blank_slots) - 1

    def new_variable(self, kind: Kind) -> Variable:
        return Variable(kind, self.new_slot(kind.blank), "")

    def mark(self, label: Label | None = None) -> Label:
        """Put a label at the next instruction."""
        label = label or Label()
        label.place = len(self.code.instructions)
        return label

    def store(self, slot: int, value: Evaluator) -> None:
        def store(machine: Machine, frame: Frame) -> None:
            frame.slots[slot] = value(machine, frame.slots)

        self.emit(store)

    def held(self, expression: Expression) -> Variable:
        """A variable with an expression's value as it is now."""
        if isinstance(expression, Variable):
            return expression
        variable = self.new_variable(expression.kind)
        self.store(variable.slot, self.compile(expression))
        return variable

    def jump(self, label: Label) -> None:
        def jump(machine: Machine, frame: Frame) -> None:
            frame.next = label.place

        self.emit(jump)

    def waits_for(self, moments: Iterable[str], is_before: bool) -> bool:
        """Whether any trigger waits for any of some moments. If none does, nothing need be announced."""
        return any((moment, is_before) in self.shared.triggers.cues for moment in moments)

    def announce(self, moments: Iterable[str], happenings: Happenings) -> None:
        """Set off the triggers that follow what has just been done."""
        if self.waits_for(moments, is_before=False):
            set_off = self.shared.triggers.set_off
            self.emit(lambda machine, frame: set_off(machine, happenings(machine, frame.slots), False))

    def announce_before(self, moments: Iterable[str], happenings: Happenings, cancelled: Label) -> None:
        """Set off the triggers that come before what is about to be done, and jump past it if one cancels it."""
        if not self.waits_for(moments, is_before=True):
            return
        set_off = self.shared.triggers.set_off

        def go_on(machine: Machine, frame: Frame) -> None:
            if frame.verdict.is_cancelled:
                frame.next = cancelled.place

        def warn(machine: Machine, frame: Frame) -> None:
            frame.verdict = AS_WRITTEN
            set_off(machine, happenings(machine, frame.slots), True)

        self.emit(warn)
        self.emit(go_on)

    def announced(self, moments: Iterable[str], happenings: Happenings, effect: Instruction) -> None:
        """Emit an effect between its triggers. `happenings` says what it is about to do."""
        moments, cancelled = tuple(moments), Label()
        self.announce_before(moments, happenings, cancelled)
        if self.waits_for(moments, is_before=False):
            slot = self.new_slot(())
            self.store(slot, lambda machine, slots: tuple(happenings(machine, slots)))
            self.emit(effect)
            self.announce(moments, lambda machine, slots: slots[slot])
        else:
            self.emit(effect)
        self.mark(cancelled)

    def finish(self) -> None:
        self.emit(_leave)


def _leave(machine: Machine, frame: Frame) -> None:
    machine.frames.pop()
