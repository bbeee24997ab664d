"""An open table's scores by round, and the record that it leaves for a designer."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from referee.core.display import CardUse, PlayerNote, Playtest, RoundScores, ScoreColumn
from referee.core.engine import Event
from referee.core.zones import Owner, ZoneKind, seats_of
from referee.games.other.engine.card_labels import card_name
from referee.games.other.engine.events import CardsUsed, NoteKept, RoundEnded
from referee.games.other.engine.facts import OpenView
from referee.games.other.engine.moves import EACH_PLAYER
from referee.games.other.engine.naming import counter_label, side_name
from referee.games.other.engine.state import OpenState

_USES = ("drawn", "played", "discarded", "passed", "stuck")


def round_scores(view: OpenView) -> RoundScores:
    counters, rules = view.counters_of(EACH_PLAYER), view.deck.rules
    ended = len(view.rounds) - 1
    has_begun = any(view.entry(-1, side, counter) is not None for side in view.sides for counter in counters)
    columns = [_column(view, side, counters, ended + 1 if has_begun else ended) for side in view.sides]
    return RoundScores(list(map(counter_label, counters)), columns, ended, rules.wins == "lowest", rules.target)


def playtest(state: OpenState, events: Sequence[Event]) -> Playtest:
    """The record of a match, from its last state and all its events."""
    uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
    notes = []
    has_played_on = False  # Since the last round ended.
    for event in events:
        if isinstance(event, CardsUsed):
            uses[event.use].update(event.cards)
        elif isinstance(event, NoteKept):
            notes.append(PlayerNote(event.round, "" if event.seat is None else state.name(event.seat), event.text))
        is_play = isinstance(event, CardsUsed) and event.use != "stuck"
        has_played_on = is_play or (has_played_on and not isinstance(event, RoundEnded))
    for zone in state.tabletop.zones.values():
        if zone.spec.kind is ZoneKind.HAND:
            uses["stuck"].update(each.card or "" for each in zone.cards)
    dealt = [card for card in state.deck.cards if card.count] if state.tabletop.zones else []
    cards = [
        CardUse(card.id, card_name(state.deck, card.id), **{use: uses[use][card.id] for use in _USES}) for card in dealt
    ]
    scores = round_scores(state.view(None))
    rounds = max(1, scores.rounds, scores.ended + 1 if has_played_on else 0)
    turns = state.turns + rounds if state.turns else 0  # A round's last turn is not passed.
    notes = [note._replace(round=min(note.round, rounds)) for note in notes]
    is_closed = state.view(None).is_closed
    return Playtest(
        state.setup.players, state.winners, bool(state.result), rounds, turns, scores, cards, notes, is_closed
    )


def _column(view: OpenView, side: Owner, counters: Sequence[str], rounds: int) -> ScoreColumn:
    seats = seats_of(side, view.tabletop.teams)
    entries = [tuple(view.entry(index, side, counter) for counter in counters) for index in range(rounds)]
    return ScoreColumn(side, side_name(side, view), seats, entries, view.gone.issuperset(seats))
