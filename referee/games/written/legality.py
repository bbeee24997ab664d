"""Wording why a move is refused. Each refusal quotes the sentence that forbids it."""

from referee.core.engine import Elsewhere, Facts, Miscount, Move, Pass, Refusal, Roll, roll_refusal
from referee.core.text import N_, _, capitalised
from referee.games.other.engine.card_labels import card_name
from referee.games.written import table_answers
from referee.games.written.by_hand import by_hand_refusal
from referee.games.written.compiling.askers import Asker
from referee.games.written.engine import moves
from referee.games.written.engine.machine import Machine
from referee.games.written.engine.objections import Ground, Objection
from referee.games.written.engine.questions import (
    ByHandQuestion,
    ChoiceQuestion,
    OptionsQuestion,
    PlayerQuestion,
    WhichCards,
    WhichRoll,
)
from referee.games.written.naming import answer_words, deck_of

_MESSAGES = {
    Ground.NOT_THERE: N_('{name} is not there to be chosen: "{sentence}"'),
    Ground.DOES_NOT_FIT: N_('{name} cannot be chosen: "{sentence}"'),
    Ground.CANNOT_PAY: N_('{name} cannot be chosen, as this could not be done: "{sentence}"'),
    Ground.DUTY: N_('{name} is not allowed: "{sentence}"'),
    Ground.ONLY_IF: N_('{name} is not possible now: "{sentence}"'),
    Ground.NO_ANSWER: N_('{name} is not possible now, as nothing fits this: "{sentence}"'),
    Ground.TOO_OFTEN: N_("{name} cannot be done again yet."),
    Ground.ALL_SEEN: N_("{name} cannot be there, as every copy of it has been seen elsewhere."),
    Ground.NEVER_THERE: N_("{name} cannot be there, as it was not among the cards that went there."),
}
_NOT_NOW = N_("Not possible now.")


def refusal_of(
    move: Move, question: PlayerQuestion | None, machine: Machine, asker: Asker | None, facts: Facts
) -> Refusal | None:
    """Why a move that is not among the answers to a player's question is refused. The table's own may yet be legal."""
    if question is None or asker is None:
        return _from_the_table(move, machine, facts)
    frame, source = machine.frames[-1], question.source
    match move, question:
        case moves.DoByHand(), ByHandQuestion():
            return by_hand_refusal(deck_of(facts), machine, move)
        case moves.Take(), OptionsQuestion() if objection := asker.refuse(machine, frame, question, move.option):
            name = _("Option {number}").format(number=move.option) if move.option.isdecimal() else move.option
            return _worded(objection, capitalised(name), facts)
        case moves.PickAnswer(), ChoiceQuestion() if objection := asker.refuse(machine, frame, question, move.answer):
            return _worded(objection, answer_words(question, move.answer, facts), facts)
        case Pass() | moves.DoneChoosing(), OptionsQuestion() if objection := asker.refuse(
            machine, frame, question, None
        ):
            source = objection.source
    return Refusal(source.rule, N_('This must be done first: "{sentence}"'), sentence=source.words)


def _from_the_table(move: Move, machine: Machine, facts: Facts) -> Refusal | None:
    awaited = machine.awaited
    if machine.asked:
        return Refusal("", N_("That is for {player} to do."), player=facts.name(machine.asked[0].seat))
    if isinstance(move, Roll) and isinstance(awaited, WhichRoll):
        return roll_refusal(awaited.dice, move.total)
    if isinstance(move, moves.SettleCard) and isinstance(awaited, WhichCards):
        if not machine.board.is_real:
            return None if move.card in table_answers.pool(machine) else Refusal("", _NOT_NOW)
        objection = table_answers.card_objection(machine, awaited, move.card)
        return objection and _worded(objection, card_name(deck_of(facts), move.card), facts)
    return None if move in table_answers.possible(machine) else Refusal("", _NOT_NOW)


def _worded(objection: Objection, name: str, facts: Facts) -> Refusal:
    ground, source, claim = objection
    if claim and ground is Ground.BREAKS_PLEDGE:
        message = N_('With those cards, {player} could not "{move}": "{sentence}" Type undo to go back to that.')
        return Miscount(claim.rule, message, player=facts.name(claim.seat), move=claim.words, sentence=source.words)
    if claim:
        message = N_(
            '{name} cannot be there: {player} showed that they held no such card with "{move}". '
            "Type undo to go back to that."
        )
        return Miscount(claim.rule, message, name=name, player=facts.name(claim.seat), move=claim.words)
    if ground in (Ground.ALL_SEEN, Ground.NEVER_THERE):
        return Miscount("", _MESSAGES[ground], name=name)
    kind = Elsewhere if ground is Ground.NOT_THERE else Refusal
    return kind(source.rule, _MESSAGES[ground], name=name, sentence=source.words)
