"""What players do while they carry out a text by hand. Each act is a sentence of the rules language."""

from collections.abc import Callable
from functools import lru_cache

from referee.core.decks import per_deck
from referee.core.engine import Refusal
from referee.core.errors import UserError
from referee.core.text import N_
from referee.games.written.compiling.game import compile_alone
from referee.games.written.deck import WrittenDeck, compiled, reading_of
from referee.games.written.engine.machine import Code, Machine
from referee.games.written.engine.moves import DoByHand
from referee.language.reading.alone import read_alone


def _code(deck: WrittenDeck, sentence: str) -> Code:
    """Raises UserError if the sentence cannot be read."""
    return _compiler(deck)(sentence)


@per_deck
def _compiler(deck: WrittenDeck) -> Callable[[str], Code]:
    @lru_cache(maxsize=256)
    def code(sentence: str) -> Code:
        reading = reading_of(deck)
        return compile_alone(compiled(deck), read_alone(reading.program, reading.lexicon, sentence))

    return code


def by_hand_refusal(deck: WrittenDeck, machine: Machine, move: DoByHand) -> Refusal | None:
    if not 0 <= move.player < machine.players:
        return Refusal("", N_("Nobody sits there."))
    try:
        _code(deck, move.sentence)
    except UserError as error:
        return Refusal("", "{reason}", reason=error)
    return None


def carry_out(deck: WrittenDeck, machine: Machine, move: DoByHand) -> None:
    """Start an act, after which the players are asked again."""
    machine.withdraw_questions()
    machine.call(_code(deck, move.sentence), move.player)
