"""The one kind of decision in a written game. What its words mean depends on what the rules have asked."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.core.decisions import FIRST, ROLL, Decision, Picks
from referee.core.engine import Move, Pass
from referee.core.names import Words
from referee.core.text import _, fold
from referee.games.written.decisions.by_hand import BY_HAND_VERBS
from referee.games.written.decisions.reading import ANSWERING_VERBS, LineReader
from referee.games.written.engine.questions import (
    ByHandQuestion,
    ChoiceQuestion,
    OptionsQuestion,
    WhichPlayer,
    WhichRoll,
)
from referee.games.written.naming import answer_words
from referee.games.written.state import WrittenState, answers_to

__all__ = ["BY_HAND_VERBS", "WrittenDecision"]


@dataclass(frozen=True)
class WrittenDecision(Decision[WrittenState]):
    @property
    def takes_words(self) -> bool:
        return True

    def mover(self, state: WrittenState, speaker: int | None) -> int | None:
        return super().mover(state, speaker) if state.machine.asked else speaker

    def implied_before(self, state: WrittenState, speaker: int | None) -> Move | None:
        """A later line lets a reaction go by, and gives an only answer, which was asked for to hide that it is."""
        question = state.machine.asked[0] if len(state.machine.asked) == 1 else None
        if question is None or isinstance(question, ByHandQuestion):
            return None
        is_theirs = speaker in (None, question.seat)
        if isinstance(question, ChoiceQuestion) and question.is_reaction:
            return None if is_theirs and self.verb in ANSWERING_VERBS else Pass(question.seat)
        if state.setup.physical or (is_theirs and self._may_answer(question)):
            return None
        return _only_move(question)

    def forfeit(self, state: WrittenState, move: Move) -> str:
        """A reaction that a later line lets go by. At a real table, even `choose` may answer a later choice."""
        is_later = state.setup.physical if self.verb == "choose" else self.verb not in (*ANSWERING_VERBS, "done")
        question = state.question_for(move.seat) if isinstance(move, Pass) else None
        if not (is_later and isinstance(question, ChoiceQuestion) and question.is_reaction and question.answers):
            return ""
        card = answer_words(question, question.answers[0].name, state)
        return _("This passes up {player}'s chance to use {card}.").format(player=state.name(question.seat), card=card)

    def _may_answer(self, question: ChoiceQuestion | OptionsQuestion) -> bool:
        if isinstance(question, OptionsQuestion):
            return self.verb in ("choose", "yes")
        return self.verb in ("choose", fold(question.action.partition(" ")[0]))

    def read(self, words: Words, state: WrittenState, seat: int | None) -> Picks:
        for standard, question in ((FIRST, WhichPlayer), (ROLL, WhichRoll)):
            if self.verb == standard.verb and isinstance(state.machine.awaited, question):
                return {"moves": standard.moves(state, standard.read(words, state, seat))}
        return {"moves": LineReader(state, seat).read(self.verb, words)}

    def moves(self, state: WrittenState, picks: Picks) -> Sequence[Move]:
        found: Sequence[Move] = picks["moves"]
        return found


def _only_move(question: ChoiceQuestion | OptionsQuestion) -> Move | None:
    """The next move of a question's only answer, if it has just one. An action is never implied."""
    legal = answers_to(question)
    if isinstance(question, OptionsQuestion):
        is_alone = len(legal) == len(question.options) == 1 and not question.options[0].is_action
    else:
        is_alone = bool(question.answers) and question.only_answer() is not None
    return legal[0] if is_alone else None
