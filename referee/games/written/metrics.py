"""What a simulation counts in a written game."""

from referee.core.strategy import GameRecord, Metrics, MovesMade
from referee.core.text import _, one_of
from referee.games.written.deck import WrittenDeck, program_of
from referee.games.written.state import WrittenState
from referee.language.reading.soundness import ending_rules


def metrics(deck: WrittenDeck) -> Metrics:
    rules = [f'{source.rule} "{source.words}"' for source in ending_rules(program_of(deck))]
    return Metrics(
        record=_record,
        unit=_("turns"),
        endings={"end": _("The game was played to its end")},
        piles={},
        if_endless=_("Play does not reach {rules}").format(rules=one_of(rules)),
    )


def _record(state: WrittenState, made: MovesMade) -> GameRecord:
    first = next((seat for seat, _move in made if seat is not None), 0)
    return GameRecord(state.winners, first, state.machine.turns or state.machine.round, "end", holdings=())
