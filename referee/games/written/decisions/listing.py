"""The lines that can be typed now, for `moves` and for completion."""

from collections.abc import Iterator

from referee.core.decisions import FIRST, ROLL, LegalLine, legal_lines
from referee.core.engine import Pass, Plan
from referee.games.other.decisions.card_names import typed_card
from referee.games.other.display.tiles import card_text
from referee.games.other.engine.layout import cards_by_id
from referee.games.written.decisions.answers import typed_answer
from referee.games.written.engine import moves
from referee.games.written.engine.questions import ChoiceQuestion, Offered, OptionsQuestion, WhichCards, YesOrNo
from referee.games.written.naming import typed_action
from referee.games.written.state import WrittenState, answers_to
from referee.language.tree.kinds import CARD

_MOST_GROUPS = 200


def list_lines(state: WrittenState, speaker: int | None) -> list[LegalLine]:
    """There are none for a player who is not asked, as they would show another's hand."""
    machine = state.machine
    if not machine.asked:
        return list(_for_the_table(state))
    is_anyones = speaker is None or state.setup.physical
    question = state.question_for(speaker) or (machine.asked[0] if is_anyones else None)
    if question is None:
        return []
    lines: list[LegalLine] = []
    if isinstance(question, OptionsQuestion):
        for option in question.options:
            lines += _of_option(state, question, option)
    elif isinstance(question, ChoiceQuestion):
        lines += _of_choice(state, question, ("choose",))
    for move in answers_to(question):
        if isinstance(move, Pass | moves.DoneChoosing):
            lines.append(LegalLine(("pass" if isinstance(move, Pass) else "done",)))
    return lines


def plan_line(state: WrittenState, seat: int, plan: Plan) -> str:
    """The line that makes a plan: an option, the answers to its choices, or both."""
    trial, words = state.for_trying(seat), list[str]()
    for move in plan:
        question = trial.question_for(seat)
        if isinstance(move, moves.Take) and isinstance(question, OptionsQuestion):
            option = next(each for each in question.options if each.name == move.option)
            is_alone = len(trial.asker.options) == 1
            words += (
                ("yes",) if is_alone and not option.is_action and len(plan) == 1 else typed_option(option, is_alone)
            )
        elif isinstance(move, moves.PickAnswer) and isinstance(question, ChoiceQuestion):
            words = words or ["choose"]
            words.append(typed_answer(question, question.answer_called(move.answer), trial))
        elif not words:
            return "pass" if isinstance(move, Pass) else "done"
        elif isinstance(question, ChoiceQuestion) and not question.picked:
            words.append("none")
        trial.apply_unchecked(move)
    return " ".join(words)


def opening_question(state: WrittenState, seat: int, option: Offered) -> tuple[WrittenState, ChoiceQuestion | None]:
    """The state as a player knows it once they take an option, and the choice that it starts with, if any."""
    trial = state.for_trying(seat)
    opening = state.asker.options[option.place].opening
    trial.apply_unchecked(moves.Take(seat, option.name))
    question = trial.question_for(seat)
    is_opening = opening and isinstance(question, ChoiceQuestion) and question.source == opening.source
    if is_opening and isinstance(question, ChoiceQuestion):
        return trial, question
    forced = trial.machine.forced[0] if opening and trial.machine.forced else None
    if isinstance(forced, ChoiceQuestion) and opening and (forced.source, forced.seat) == (opening.source, seat):
        return state, forced._replace(picked=())
    return trial, None


def _of_option(state: WrittenState, question: OptionsQuestion, option: Offered) -> Iterator[LegalLine]:
    is_alone = len(state.asker.options) == 1
    start = typed_option(option, is_alone)
    trial, choice = opening_question(state, question.seat, option)
    if choice and choice.answers:
        yield from _of_choice(trial, choice, start)
    if not (choice and choice.answers and choice.least):
        bare = ("yes",) if is_alone and not option.is_action else start
        yield LegalLine((*start, "none") if choice else bare, option.words)


def _of_choice(state: WrittenState, question: ChoiceQuestion, start: tuple[str, ...]) -> Iterator[LegalLine]:
    answers = question.open_answers()
    if question.groups is not None:
        by_card = {answer.value: answer for answer in question.answers}
        picked = set(question.picked_values)
        rests = (
            [card for card in group if card not in picked]
            for group in question.groups[:_MOST_GROUPS]
            if picked <= set(group)
        )
        yield from (
            LegalLine((*start, *(typed_answer(question, by_card[card], state) for card in rest)))
            for rest in rests
            if rest
        )
        return
    # What can follow an unseen card depends on that card, so those are listed one at a time.
    wanted = 1 if question.is_of_unseen else max(question.least - len(question.picked), 1)
    spare = question.most - len(question.picked) - wanted
    listed = (
        [each for each in question.answers if each.value not in question.picked_values]
        if wanted > 1
        else answers.values()
    )
    order = {card: place for place, card in enumerate(cards_by_id(state.deck))}
    for answer in (
        sorted(listed, key=lambda each: order.get(each.name, len(order)))
        if question.kind == CARD
        else reversed(list(listed))
    ):
        about = card_text(state.deck, answer.name) if question.kind == CARD and answer.name in order else ""
        yield LegalLine((*start, typed_answer(question, answer, state)), about, repeats=wanted, spare=spare)


def _for_the_table(state: WrittenState) -> Iterator[LegalLine]:
    awaited = state.machine.awaited
    if isinstance(awaited, YesOrNo):
        yield from (LegalLine((word,)) for word in ("yes", "no"))
    elif isinstance(awaited, WhichCards):
        for move in state.legal_moves():
            card = typed_card(state.deck, move.card) if isinstance(move, moves.SettleCard) else "none"
            yield LegalLine(("flip", card), spare=len(awaited.cards) - 1 if card != "none" else 0)
    elif awaited:
        yield from legal_lines((FIRST, ROLL), state, None)


def typed_option(option: Offered, is_alone: bool) -> tuple[str, ...]:
    """The words with which a line takes an option."""
    if option.is_action:
        return typed_action(option.name)
    return ("choose",) if is_alone else ("choose", option.name)
