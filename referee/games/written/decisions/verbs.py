"""The one kind of decision in a written game. What its words mean depends on what the rules have asked."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.core.decisions import FIRST, ROLL, Decision, Picks
from referee.core.engine import Move, Pass
from referee.core.names import Words
from referee.games.written.decisions.by_hand import BY_HAND_VERBS
from referee.games.written.decisions.reading import ANSWERING_VERBS, LineReader
from referee.games.written.engine import moves
from referee.games.written.engine.questions import ChoiceQuestion, WhichPlayer, WhichRoll
from referee.games.written.state import WrittenState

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
        if not isinstance(question, ChoiceQuestion) or self.verb == question.action:
            return None
        if (
            self.verb in ANSWERING_VERBS
            and (question.is_reaction or self.verb == "choose")
            and speaker in (None, question.seat)
        ):
            return None
        if question.is_reaction:
            return Pass(question.seat)
        legal = state.legal_moves()
        return legal[0] if len(legal) == 1 and isinstance(legal[0], moves.Pick) and not state.setup.physical else None

    def read(self, words: Words, state: WrittenState, seat: int | None) -> Picks:
        for standard, question in ((FIRST, WhichPlayer), (ROLL, WhichRoll)):
            if self.verb == standard.verb and isinstance(state.machine.awaited, question):
                return {"moves": standard.moves(state, standard.read(words, state, seat))}
        return {"moves": LineReader(state, seat).read(self.verb, words)}

    def moves(self, state: WrittenState, picks: Picks) -> Sequence[Move]:
        found: Sequence[Move] = picks["moves"]
        return found
