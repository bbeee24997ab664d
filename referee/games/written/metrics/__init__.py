"""What a simulation counts in a written game."""

from functools import partial

from referee.core.decks import per_deck
from referee.core.strategy import GameRecord, MeasuredPile, Metrics, MovesMade
from referee.core.text import _, one_of
from referee.games.written.deck import WrittenDeck, program_of
from referee.games.written.metrics.draws import drawn_piles, holdings_of
from referee.games.written.metrics.market import market_of
from referee.games.written.metrics.usage import by_hand_cards, parts_of, parts_used, sentences_reached
from referee.games.written.state import WrittenState
from referee.games.written.tactics import aims_of
from referee.language.reading.soundness import ending_rules
from referee.language.tree.components import Source

_OTHER_ENDING = "end"


def metrics(deck: WrittenDeck) -> Metrics:
    program, aims = program_of(deck), aims_of(deck)
    endings = {key: source.quoted for source, key in _endings(deck).items()}
    piles = drawn_piles(deck)
    return Metrics(
        record=partial(_record, piles),
        watch=_watch,
        unit=_("turns") if program.turn else _("rounds"),
        endings=endings if len(endings) > 1 else {_OTHER_ENDING: _("The game was played to its end")},
        piles=piles,
        market=market_of(deck),
        parts=parts_of(deck),
        by_hand=by_hand_cards(deck),
        is_cooperative=aims.is_cooperative,
        standing=lambda state, seat: aims.lead(state.machine, seat),
        if_endless=_("Play does not reach {rules}").format(rules=one_of(list(endings.values()))),
    )


@per_deck
def _endings(deck: WrittenDeck) -> dict[Source, str]:
    """An id for each sentence that can end the game."""
    return {source: f"ending-{place}" for place, source in enumerate(ending_rules(program_of(deck)), 1)}


def _watch(state: WrittenState) -> None:
    """Set the match up again, this time with its journals on, so that they have Setup in them."""
    state.machine = state.opening_machine()
    state.machine.reached, state.machine.board.journal = set(), []
    state.machine.run()


def _record(piles: dict[str, MeasuredPile], state: WrittenState, made: MovesMade) -> GameRecord:
    machine, endings = state.machine, _endings(state.deck)
    reached = sentences_reached(machine)
    ending = next((key for source, key in endings.items() if source in reached and len(endings) > 1), _OTHER_ENDING)
    return GameRecord(
        state.winners,
        machine.first,
        machine.turns or machine.round,
        ending,
        holdings_of(state, piles),
        used=parts_used(state, reached),
    )
