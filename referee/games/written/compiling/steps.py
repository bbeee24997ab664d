"""Compiling any steps: those that decide what is done next are here, and the rest are handed on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from referee.games.written.compiling import card_effects, counter_effects, turns
from referee.games.written.compiling.askers import AskByHand, Asker, AskTogether, ChoiceProgress, Memory
from referee.games.written.compiling.asking import AskChoice
from referee.games.written.compiling.assembler import Assembler, Label
from referee.games.written.compiling.choices import Chooser
from referee.games.written.compiling.deductions import Deduction, deductions_from
from referee.games.written.compiling.expressions import Evaluator
from referee.games.written.compiling.offers import AskOptions, emit_offer
from referee.games.written.compiling.triggers import Happened
from referee.games.written.compiling.turns import expire
from referee.games.written.engine import events
from referee.games.written.engine.board import Unsettled
from referee.games.written.engine.machine import Frame, Machine, Slots, TimedRule, Undecided
from referee.games.written.engine.questions import FEW, YesOrNo
from referee.games.written.engine.unseen import is_in_hand
from referee.language.tree import steps as tree
from referee.language.tree.expressions import Expression, Matching, all_hold, negated, operands_of
from referee.language.tree.kinds import Sort
from referee.language.tree.operations import Op
from referee.language.tree.prices import filled_variables
from referee.language.tree.program import StartRule, phase_moment, procedure_moment
from referee.language.tree.walking import found_in

_EFFECTS = (
    *(tree.MoveStep, tree.Draw, tree.ShuffleStep, tree.Swap, tree.Show, tree.TurnCards),
    *(tree.ChangeCounter, tree.Transfer, tree.Assign, tree.Adjust),
    *(tree.Command, tree.Rank, tree.StartChange, StartRule, tree.ByHand),
)
_QUIET = (tree.Remember, tree.Choose, tree.Show, tree.Phase)  # They change nothing that could end a game.


def emit_steps(asm: Assembler, steps: tree.Steps) -> None:
    for step in steps:
        if isinstance(step, _EFFECTS):
            asm.code.effects[len(asm.code.instructions)] = asm.source
            asm.shared.effects.add(asm.source)
        _EMITTERS[type(step)](asm, step)


def _sentence(asm: Assembler, step: tree.Sentence) -> None:
    outer, asm.source = asm.source, step.source
    asm.steps(step.steps)
    if not all(isinstance(each, _QUIET) for each in step.steps):
        asm.emit(asm.shared.check)
    asm.source = outer


def _condition(asm: Assembler, condition: Expression) -> Evaluator:
    """A condition on which a rule branches. If it rests on a real hand, the table is asked for a yes or a no."""
    holds, is_plain = asm.compile(condition), bool(operands_of(condition, Op.ANY))

    def decided(machine: Machine, slots: Slots) -> Any:
        if machine.replies and isinstance(machine.replies[-1], bool):
            return machine.replies[-1]
        try:
            return holds(machine, slots)
        except Unsettled as doubt:
            if not (machine.board.is_real and is_in_hand(machine.board, doubt.cards[0])):
                raise
            # An answer about certain cards is remembered. The question must name them, or be the sentence's own.
            if isinstance(doubt, Undecided) and doubt.asks is YesOrNo and (is_plain or len(doubt.fitting or ()) <= FEW):
                raise
            raise Undecided(doubt.cards, None, YesOrNo) from None

    return decided


def _jump_if(asm: Assembler, condition: Expression, label: Label, is_so: bool = True, is_denied: bool = False) -> None:
    """If its sentence states the opposite of a condition, which `is_denied`, a real table is asked what it states."""
    if is_denied:
        condition, is_so = negated(condition), not is_so
    holds = _condition(asm, condition)
    deductions = {outcome: _deductions(asm, condition, outcome) for outcome in (True, False)}

    def branch(machine: Machine, frame: Frame) -> None:
        outcome = bool(holds(machine, frame.slots))
        for deduce in deductions[outcome]:
            deduce(machine, frame.slots)
        if outcome is is_so:
            frame.next = label.place

    asm.emit(branch)


def _deductions(asm: Assembler, condition: Expression, is_so: bool) -> list[Deduction]:
    return deductions_from(condition, is_so, asm.shared.compile, asm.shared.program.definitions)


def _clear(asm: Assembler, steps: object) -> None:
    """Empty the variables of steps that may be skipped, lest a later "it" mean something from an earlier time round."""
    blanks = [(variable.slot, variable.kind.blank) for variable in filled_variables(steps)]

    def clear(machine: Machine, frame: Frame) -> None:
        for slot, blank in blanks:
            frame.slots[slot] = blank

    if blanks:
        asm.emit(clear)


def _if(asm: Assembler, step: tree.If) -> None:
    otherwise, end = Label(), Label()
    _clear(asm, (step.then, step.otherwise))
    _jump_if(asm, step.condition, otherwise, is_so=False, is_denied=step.is_unless)
    asm.steps(step.then)
    if step.otherwise:
        asm.jump(end)
    asm.mark(otherwise)
    asm.steps(step.otherwise)
    asm.mark(end)


def _offer(asm: Assembler, step: tree.Offer) -> None:
    if not any(option.name for option in step.options):
        _clear(asm, step.options)
    emit_offer(asm, step)


def _loop(asm: Assembler, things: Evaluator, take: Callable[[Slots, Any], None], body: Callable[[Label], None]) -> None:
    """Emit a body that is run for each of some things. It is given the label for leaving the loop."""
    left, end = asm.new_slot(()), Label()

    def take_next(machine: Machine, frame: Frame) -> None:
        slots = frame.slots
        if slots[left]:
            take(slots, slots[left][0])
            slots[left] = slots[left][1:]
        else:
            frame.next = end.place

    asm.store(left, things)
    top = asm.mark()
    asm.emit(take_next)
    body(end)
    asm.jump(top)
    asm.mark(end)


def _for_each(asm: Assembler, step: tree.ForEach) -> None:
    def body(end: Label) -> None:
        asm.steps(step.steps)
        if step.until:
            _jump_if(asm, step.until, end)

    slot = step.variable.slot
    _loop(asm, asm.compile(step.things), lambda slots, thing: slots.__setitem__(slot, thing), body)


def _repeat(asm: Assembler, step: tree.Repeat) -> None:
    if step.times:
        times = asm.compile(step.times)
        _loop(
            asm,
            lambda machine, slots: range(times(machine, slots)),
            lambda slots, _time: None,
            lambda end: asm.steps(step.steps),
        )
        return
    assert step.until is not None
    top, end = asm.mark(), Label()
    _jump_if(asm, step.until, end, is_denied=step.is_while)
    asm.steps(step.steps)
    asm.jump(top)
    asm.mark(end)


def _choose(asm: Assembler, step: tree.Choose) -> None:
    if step.variable.slot not in asm.answered:
        chooser = Chooser(asm, step, asm.source)
        tests = step.things.tests if isinstance(step.things, Matching) else ()
        asm.emit(AskChoice(lambda slots: chooser, _deductions(asm, all_hold(*tests), is_so=True)))
    cards, announce = asm.before_action
    if cards == step.variable:
        announce()


def _at_once(asm: Assembler, step: tree.AtOnce) -> None:
    """Each player's first choices are made on a copy of the slots, which is theirs again when they do the rest."""
    together, players, slot = asm.new_slot(()), asm.compile(step.players), step.variable.slot
    first, rest = _split_at_first_effect(asm, step.steps)
    stages = [_stage(asm, each) for each in first]
    own_slots = [slot, *(variable.slot for variable in filled_variables(tuple(first)))]
    asked = AskOptions(asm, rest[0]) if rest and isinstance(rest[0], tree.Offer) else None
    if asked:
        stages += (asked, _opening_choice(asked))
        asm.answered |= {option.opening.slot for option in asked.options if option.opening}
        own_slots += (asked.taken, *asm.answered)

    ask = AskTogether(together, slot, stages)

    def parts(machine: Machine, slots: Slots) -> tuple[ChoiceProgress, ...]:
        return tuple(ask.first_part(slots, seat) for seat in players(machine, slots))

    def take(slots: Slots, part: ChoiceProgress) -> None:
        for each in own_slots:
            slots[each] = part.slots[each]

    def body(end: Label) -> None:
        if asked:
            emit_offer(asm, asked.step, asked)
        asm.steps(tuple(rest[1:] if asked else rest))

    asm.store(together, parts)
    asm.emit(ask)
    _loop(asm, lambda machine, slots: slots[together], take, body)
    asm.store(together, lambda machine, slots: ())  # Or the next copies would hold these, and so on without end.


def _stage(asm: Assembler, step: tree.RuleStep) -> Asker:
    if isinstance(step, tree.Remember):
        return Memory(step.variable.slot, asm.compile(step.value))
    assert isinstance(step, tree.Choose)
    chooser = Chooser(asm, step, asm.source)
    return AskChoice(lambda slots: chooser)


def _opening_choice(asked: AskOptions) -> AskChoice:
    """What asks the first choice of whichever option was taken."""
    return AskChoice(lambda slots: None if slots[asked.taken] is None else asked.options[slots[asked.taken]].opening)


def _split_at_first_effect(asm: Assembler, steps: tree.Steps) -> tuple[list[tree.RuleStep], list[tree.RuleStep]]:
    """The choices that some steps start with, and the rest. The cards of a move just after them are found first too."""
    first, rest = list[tree.RuleStep](), list(steps)
    while rest:
        step = rest[0]
        if isinstance(step, tree.Sentence):
            rest[:1] = step.steps
        elif isinstance(step, tree.Remember | tree.Choose):
            first.append(rest.pop(0))
        else:
            break
    if rest and isinstance(move := rest[0], tree.MoveStep):
        cards = asm.new_variable(move.cards.kind)
        first.append(tree.Remember(cards, move.cards))
        rest[0] = replace(move, cards=cards)
    return first, rest


def _take_turns(asm: Assembler, step: tree.TakeTurns) -> None:
    start, plays = asm.compile(step.start), asm.shared.compile.of_each(step.variable, step.plays)
    last, end, turn = asm.new_slot(), Label(), asm.shared.turn

    def next_turn(machine: Machine, frame: Frame) -> None:
        slots = frame.slots
        seat = slots[last] = turns.next_to_play(
            machine, slots[last], start(machine, slots), partial(plays, machine, slots)
        )
        if seat is None:
            frame.next = end.place
        else:
            machine.call(turn, seat)

    asm.store(last, lambda machine, slots: None)
    top = asm.mark()
    if step.until:
        _jump_if(asm, step.until, end)
    asm.emit(next_turn)
    asm.jump(top)
    asm.mark(end)


def _do_procedure(asm: Assembler, step: tree.DoProcedure) -> None:
    code, player = asm.shared.procedures[step.title], asm.compile(step.player)
    given = step.given and asm.compile(step.given)

    def call(machine: Machine, frame: Frame) -> None:
        machine.call(code, player(machine, frame.slots), given(machine, frame.slots) if given else None)

    def happenings(machine: Machine, slots: Slots) -> list[Happened]:
        thing = given(machine, slots) if given and step.given and step.given.kind.sort is Sort.CARD else None
        cards = thing if isinstance(thing, tuple) else (thing,)
        return [Happened(moment, player(machine, slots), card=card) for card in cards or (None,)]

    title = step.title.splitlines()[0]
    moment, until = procedure_moment(title), tree.UntilEndOf(title)
    asm.announced([moment], happenings, call)
    if any(each == until for each in found_in(asm.shared.program.tree, tree.UntilEndOf)):
        asm.emit(lambda machine, frame: expire(machine, until))


def _do_card_text(asm: Assembler, step: tree.DoCardText) -> None:
    texts, player, listed = asm.shared.card_texts, asm.compile(step.player), asm.compile(step.cards)

    def call(machine: Machine, frame: Frame) -> None:
        cards, seat = listed(machine, frame.slots), player(machine, frame.slots)
        machine.board.require(cards)
        for card in reversed(cards):
            if code := texts.get(machine.board.ids[card]):
                machine.call(code, seat, card)

    asm.emit(call)


def _start_change(asm: Assembler, step: tree.StartChange) -> None:
    place = next(place for place, change in enumerate(asm.shared.timed_changes) if change is step.change)
    player = asm.compile(step.player)

    def start(machine: Machine, frame: Frame) -> None:
        machine.changes += (TimedRule(place, tuple(frame.slots), step.until, player(machine, frame.slots)),)

    asm.emit(start)


def _start_rule(asm: Assembler, step: StartRule) -> None:
    place = next(place for place, each in enumerate(asm.shared.starts) if each is step)
    player = asm.compile(step.player)

    def start(machine: Machine, frame: Frame) -> None:
        slots = tuple(frame.slots[: step.rule.slots])
        machine.started += (TimedRule(place, slots, step.until, player(machine, frame.slots)),)

    asm.emit(start)


def _by_hand(asm: Assembler, step: tree.ByHand) -> None:
    source = asm.source
    asm.emit(lambda machine, frame: machine.log(events.HandedToPlayers, source.rule, step.words))
    asm.emit(AskByHand(asm.compile(step.player), source, step.words))


def _phase(asm: Assembler, step: tree.Phase) -> None:
    def begin(machine: Machine, frame: Frame) -> None:
        machine.phase = step.title

    asm.emit(begin)
    asm.announce([phase_moment(step.title)], lambda machine, slots: [Happened(phase_moment(step.title), machine.turn)])


_EMITTERS: dict[type[tree.RuleStep], Callable[[Assembler, Any], None]] = {
    tree.Sentence: _sentence,
    tree.Remember: lambda asm, step: asm.store(step.variable.slot, asm.compile(step.value)),
    tree.If: _if,
    tree.ForEach: _for_each,
    tree.AtOnce: _at_once,
    tree.Repeat: _repeat,
    tree.Choose: _choose,
    tree.Offer: _offer,
    tree.MoveStep: card_effects.emit_move,
    tree.Draw: card_effects.emit_draw,
    tree.ShuffleStep: card_effects.emit_shuffle,
    tree.Swap: card_effects.emit_swap,
    tree.Show: card_effects.emit_show,
    tree.TurnCards: card_effects.emit_turn,
    tree.ChangeCounter: counter_effects.emit_change,
    tree.Transfer: counter_effects.emit_transfer,
    tree.Assign: counter_effects.emit_assign,
    tree.RollDice: counter_effects.emit_roll,
    tree.DoProcedure: _do_procedure,
    tree.DoCardText: _do_card_text,
    tree.TakeTurns: _take_turns,
    tree.Command: turns.emit_command,
    tree.Rank: turns.emit_rank,
    tree.StartChange: _start_change,
    StartRule: _start_rule,
    tree.Adjust: counter_effects.emit_adjust,
    tree.ByHand: _by_hand,
    tree.Phase: _phase,
}
