"""Duties, which narrow what a player may choose, in the order that they are written."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from referee.games.written.compiling.expressions import Evaluator, ExpressionCompiler, Selector
from referee.games.written.compiling.standing import StandingRules, standing_rules
from referee.games.written.engine.machine import Machine, Slots
from referee.games.written.engine.unseen import trusted
from referee.language.tree.expressions import YOU_SLOT
from referee.language.tree.program import Duty, Program, StartRule


class CompiledDuty(NamedTuple):
    duty: Duty
    condition: Evaluator
    passes: Callable[[Machine, Slots, Any], bool] | None
    select: Selector | None


def compile_duties(
    program: Program, starts: Sequence[StartRule], compile_expression: ExpressionCompiler
) -> dict[str, StandingRules[CompiledDuty]]:
    by_action: dict[str, StandingRules[CompiledDuty]] = {}

    def rules_for(duty: Duty) -> StandingRules[CompiledDuty]:
        return by_action.setdefault(duty.action, StandingRules(program.components))

    def compiled(duty: Duty) -> CompiledDuty:
        passes = compile_expression.of_each(duty.answer, duty.test) if duty.answer else None
        select = compile_expression.selector(duty.answer, duty.test) if duty.answer else None
        return CompiledDuty(duty, compile_expression(duty.condition), passes, select)

    for duty, card_id in standing_rules(program, Duty):
        rules_for(duty).add(compiled(duty), card_id, duty.place)
    for place, start in enumerate(starts):
        if isinstance(start.rule, Duty):
            rules_for(start.rule).add_timed(compiled(start.rule), place)
    return by_action


def duties_on(
    machine: Machine, duties: StandingRules[CompiledDuty] | None, seat: int, *, of_answer: bool
) -> list[tuple[CompiledDuty, Slots]]:
    """The duties that bind a player now, each with its slots: those on an action's answer, or on the action."""
    found = []
    is_real = machine.board.is_real
    for compiled, owner, card, timed in duties.in_force(machine) if duties else ():
        duty, condition, passes, _select = compiled
        if (passes is not None) is of_answer:
            slots: Slots = list(timed.slots) if timed else [None] * duty.slots
            slots[YOU_SLOT], slots[1], slots[duty.player.slot] = owner, card, seat
            if _binds_real_player(machine, slots, condition) if is_real else condition(machine, slots):
                found.append((compiled, slots))
    return found


def _binds_real_player(machine: Machine, slots: Slots, condition: Evaluator) -> bool:
    """Where it rests on unseen cards, the player is trusted that a duty does not bind them."""
    return not trusted(machine, lambda: not condition(machine, slots))
