"""Compiling a whole program, under its house rules."""

from collections.abc import Mapping
from typing import NamedTuple

from referee.games.written.compiling import turns
from referee.games.written.compiling.assembler import Assembler, Shared
from referee.games.written.compiling.duties import compile_duties
from referee.games.written.compiling.expressions import ExpressionCompiler
from referee.games.written.compiling.reactions import emit_trigger
from referee.games.written.compiling.standing import LastingChanges, standing_rules
from referee.games.written.compiling.steps import emit_steps
from referee.games.written.compiling.triggers import CompiledTrigger, Happened, Triggers
from referee.games.written.engine import events
from referee.games.written.engine.machine import Code, Frame, Machine
from referee.games.written.engine.questions import WhichPlayer
from referee.language.tree.components import Source, ZoneName
from referee.language.tree.expressions import SUBJECT_SLOT, Calculation, Lookup, calculation
from referee.language.tree.kinds import PLAYER, PLAYERS
from referee.language.tree.operations import Op
from referee.language.tree.program import Moment, Program, Routine, StartRule, Trigger
from referee.language.tree.steps import Assign, Command, ForEach, Order, Rank, TakeTurns
from referee.language.tree.walking import found_in

_ENDINGS = (Order.WIN, Order.LOSE, Order.END_GAME)


class CompiledGame(NamedTuple):
    shared: Shared
    main: Code  # The whole game.
    check: Code  # Looks for an ending, after a correction.


def compile_game(program: Program, settings: Mapping[str, int | bool]) -> CompiledGame:
    tree = program.tree
    changes = LastingChanges(program, tree, settings)
    expressions = ExpressionCompiler(program, settings, changes.changers)
    starts = list(found_in(tree, StartRule))
    texts = {card_id: text.routine for card_id, text in program.cards.items() if text.routine.steps}
    shared = Shared(
        program,
        expressions,
        Triggers(program.components, tree, changes.changers),
        changes.timed,
        starts,
        compile_duties(program, starts, expressions),
        {key: Code() for key in program.procedures},
        {card_id: Code() for card_id in texts},
    )
    finale = Code()
    shared.check = turns.ending_check(shared, finale, last_one_wins=not is_cooperative(tree))
    for key, routine in program.procedures.items():
        _routine(shared, routine, shared.procedures[key])
    for card_id, routine in texts.items():
        _routine(shared, routine, shared.card_texts[card_id])
    for trigger, owner in standing_rules(program, Trigger):
        shared.triggers.add(_listener(shared, trigger, owner))
    for place, start in enumerate(starts):
        if isinstance(start.rule, Trigger):
            shared.triggers.add_timed(_listener(shared, start.rule, None, start), place)
    if program.turn:
        turns.emit_whole_turn(_assembler(shared, shared.turn), _routine(shared, program.turn))
    if program.round:
        turns.emit_whole_round(_assembler(shared, shared.round), _routine(shared, program.round))
    turns.emit_finale(_assembler(shared, finale), [_routine(shared, each) for each in program.final])
    check = _assembler(shared, Code())
    check.emit(shared.check)
    check.finish()
    return CompiledGame(shared, _main(shared, _draws_lots(tree)), check.code)


def compile_alone(game: CompiledGame, routine: Routine) -> Code:
    """Compile steps that are no part of a game's rules, to be run in it."""
    return _routine(game.shared, routine)


def _assembler(shared: Shared, code: Code, tree: object = (), slots: int = SUBJECT_SLOT + 2) -> Assembler:
    return Assembler(shared, code, tree, slots, emit_steps)


def _routine(shared: Shared, routine: Routine, code: Code | None = None) -> Code:
    asm = _assembler(shared, code or Code(), routine.steps, routine.slots)
    asm.steps(routine.steps)
    asm.finish()
    return asm.code


def _listener(shared: Shared, trigger: Trigger, card_id: str | None, start: StartRule | None = None) -> CompiledTrigger:
    ends = found_in(trigger.steps, (Command, Rank))
    code = Code(is_ending=trigger.is_ending or any(isinstance(step, Rank) or step.order in _ENDINGS for step in ends))
    witnesses = trigger.witnesses and shared.compile(trigger.witnesses[1])
    asm = _assembler(shared, code, trigger, trigger.slots)
    listener = CompiledTrigger(trigger, card_id, shared.compile(trigger.condition), witnesses, code, asm.new_slot())
    emit_trigger(asm, listener, is_once=start is not None and start.is_once)
    return listener


def _main(shared: Shared, draws_lots: bool) -> Code:
    """Draw lots, set up, and then play rounds or else turns until a rule ends the game."""
    program, asm = shared.program, _assembler(shared, Code())

    def draw_lots(machine: Machine, frame: Frame) -> None:
        if machine.replies:
            machine.first = machine.replies[-1]
            machine.log(events.WentFirst, "", machine.first)
        elif machine.players > 1:
            machine.wait_for(WhichPlayer(Source()), frame)

    def end_setup(machine: Machine, frame: Frame) -> None:
        machine.is_set_up = True

    if draws_lots:
        asm.emit(draw_lots)
    if program.setup:
        setup = _routine(shared, program.setup)
        asm.emit(lambda machine, frame: turns.call(machine, setup))
    asm.emit(end_setup)
    asm.announce([Moment.GAME_STARTS], lambda machine, slots: [Happened(Moment.GAME_STARTS)])
    asm.emit(shared.check)
    if program.round:
        top = asm.mark()
        asm.emit(lambda machine, frame: turns.call(machine, shared.round))
        asm.jump(top)
    elif program.turn:
        asm.steps((TakeTurns(calculation(PLAYER, Op.FIRST_PLAYER), asm.new_variable(PLAYER)),))
    asm.finish()
    return asm.code


def _draws_lots(tree: object) -> bool:
    """Whether lots are drawn. They are not if a rule says who starts, unless another names the first player."""
    steps = list(found_in(tree, (Assign, Command)))
    if any(isinstance(step, Command) and step.order is Order.GO_FIRST for step in steps):
        is_named = True
    else:
        values = [step.value for step in steps if isinstance(step, Assign) and step.value.kind == PLAYER]
        zones = (each.component for each in found_in(tuple(values), Lookup))
        is_named = any(isinstance(zone, ZoneName) and zone.is_hidden for zone in zones)
    return not is_named or any(each.op is Op.FIRST_PLAYER for each in found_in(tree, Calculation))


def is_cooperative(tree: object) -> bool:
    """Whether a rule has all the players win together."""
    everyone = calculation(PLAYERS, Op.PLAYERS)
    return any(
        loop.things == everyone and loop.steps == (Command(Order.WIN, loop.variable),)
        for loop in found_in(tree, ForEach)
    )
