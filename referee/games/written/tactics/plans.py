"""Listing the ways to answer a question. An option and the choice that it starts with make one plan."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache

from referee.core.engine import Move, Plan, interned
from referee.core.strategy import DescribedPlan, Policy
from referee.games.written.compiling.askers import Asker, CompiledOption
from referee.games.written.engine.board import KnownIds, Unsettled
from referee.games.written.engine.machine import Code
from referee.games.written.engine.moves import DoneChoosing, PickAnswer, Take
from referee.games.written.engine.questions import ChoiceQuestion, OptionsQuestion, PlayerQuestion
from referee.games.written.state import WrittenState, answers_to
from referee.games.written.tactics import features
from referee.games.written.tactics.surroundings import Surroundings
from referee.language.tree.kinds import CARD

STOP = "stop"
# Where a player may act again and again, practice starts from a hunch: what is free, then what costs, then stopping.
_PAYING, _STOPPING = -4, -7
_pick = interned(PickAnswer)


def described_plans(state: WrittenState, seat: int, look_around: Callable[[], Surroundings]) -> list[DescribedPlan]:
    """Every plan of the seat that is asked. Meanwhile, a card that it does not know cannot be read."""
    board, question = state.machine.board, state.question_for(seat)
    assert question is not None
    moves = answers_to(question)
    if len(moves) == 1 and not isinstance(moves[0], Take):
        return [DescribedPlan((moves[0],), "", [])]
    ids = board.ids
    board.ids = ids if board.is_masked else KnownIds(board, seat)
    try:
        return _plans(state, question, moves, look_around())
    finally:
        board.ids = ids


def _plans(
    state: WrittenState, question: PlayerQuestion, moves: Sequence[Move], around: Surroundings
) -> list[DescribedPlan]:
    found = []
    is_repeated = isinstance(question, OptionsQuestion) and question.is_repeated
    if isinstance(question, OptionsQuestion):
        for offered, move in zip(question.options, moves, strict=False):
            found += _of_option(state, question, state.asker.options[offered.place], move, around, len(moves) == 1)
    elif isinstance(question, ChoiceQuestion):
        found += _picks(question, around)
    if not isinstance(moves[-1], Take | PickAnswer):
        stopping = features.of_option(STOP, around, is_bare=True)
        if isinstance(question, ChoiceQuestion):
            stopping.append(((STOP, "picked"), len(question.picked)))
        found.append(DescribedPlan((moves[-1],), _topic(question), stopping, _STOPPING if is_repeated else 0))
    return found


def _of_option(
    state: WrittenState,
    question: OptionsQuestion,
    option: CompiledOption,
    take: Move,
    around: Surroundings,
    is_alone: bool,
) -> list[DescribedPlan]:
    choice, name = opening_of(state, question.seat, option), option.offered.name
    picks = _picks(choice, around) if choice else []
    own = [] if is_alone else features.of_option(name, around, is_bare=not picks)
    hunch = _PAYING if question.is_repeated and question.may_decline and option.is_paid_for else 0
    if choice is None or not picks:
        return [DescribedPlan((take,), _topic(question), own, hunch)]
    if choice.only_answer():  # The referee may give that answer unasked.
        return [DescribedPlan((take,), picks[0].topic, own + picks[0].features, hunch)]
    return [DescribedPlan((take, *pick.plan), pick.topic, own + pick.features, hunch) for pick in picks]


def opening_of(state: WrittenState, seat: int, option: CompiledOption) -> ChoiceQuestion | None:
    """The choice that is sure to be asked as soon as an option is taken, if the seat can tell its answers now."""
    machine, chooser = state.machine, option.opening
    if chooser is None or chooser.step.is_random or (option.is_interruptible and chooser.kind != CARD):
        return None
    slots = state.asker.slots_of(machine.frames[-1], seat)
    try:
        things = chooser.things(machine, slots)
        unknown = chooser.unknown_cards(machine, seat, things)
        if chooser.player(machine, slots) != seat or not all(map(machine.board.is_in_row, unknown)):
            return None
        question = chooser.question(machine, slots, seat, chooser.allowed(machine, slots, seat, things))
    except Unsettled:
        return None
    return question if question.most else None


def _picks(question: ChoiceQuestion, around: Surroundings) -> list[DescribedPlan]:
    answers = [answer for _name, answer in sorted(question.open_answers().items())]
    described, topic = features.of_answers(question, answers, around), _topic(question)
    return [
        DescribedPlan((_pick(question.seat, answer.name),), topic, own)
        for answer, own in zip(answers, described, strict=True)
    ]


def _topic(question: PlayerQuestion) -> str:
    return getattr(question, "action", "") or _without_numbers(question.source.words)


@lru_cache(maxsize=1024)
def _without_numbers(words: str) -> str:
    """A sentence as it is whatever its numbers are, so that to change one forgets nothing."""
    return re.sub(r"\d+|s\b", "", words.casefold())


def in_good_order(
    plans: list[DescribedPlan], state: WrittenState, counting_ids: Collection[str], policy: Policy
) -> list[DescribedPlan]:
    """Hold back a free card that counts those played before it, while another is better played than not.

    Practice sees too little difference between orders to learn that.
    """
    counting = [each for each in plans if getattr(each.plan[-1], "answer", None) in counting_ids]
    stop = plans[-1]
    if not counting or not isinstance(stop.plan[0], DoneChoosing):
        return plans
    free = [each for each in plans if is_only_order(state, each.plan) and each is not stop]
    if not any(each.worth(policy) > stop.worth(policy) for each in free if each not in counting):
        return plans
    return [each for each in plans if not (each in counting and each in free)]


def is_only_order(state: WrittenState, plan: Plan) -> bool:
    """Whether a plan is one of some free actions that can all be taken, one after another."""
    move, question = plan[0], state.question_for(getattr(plan[0], "seat", None))
    offers = (
        each.offer for each in _askers(state.machine.frames[-1].code) if each.offer and each.offer.step.is_endless
    )
    action = move.option if isinstance(move, Take) else getattr(question, "action", "")
    return any(each.offered.name == action and not each.is_paid_for for offer in offers for each in offer.options)


@lru_cache(maxsize=256)
def _askers(code: Code) -> list[Asker]:
    return [each for each in code.instructions if isinstance(each, Asker)]
