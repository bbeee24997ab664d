"""The cards that come to players by luck. Luck has then done the experiment, and their effect can be read off."""

from collections import Counter, defaultdict

from referee.core.strategy import Holding, MeasuredPile
from referee.core.text import capitalised
from referee.core.zones import TABLE, ZoneKind, seats_of
from referee.games.written.deck import WrittenDeck, program_of
from referee.games.written.engine.board import BOX_KEY
from referee.games.written.metrics.market import has_market
from referee.games.written.metrics.usage import measured_cards
from referee.games.written.state import WrittenState
from referee.games.written.tactics import aims_of, measures_of


def drawn_piles(deck: WrittenDeck) -> dict[str, MeasuredPile]:
    """Each face-down pile, by an id. There are none where cards are picked, or are only ranks and suits or the like."""
    if has_market(deck) or not measures_of(deck).tells_ids_apart:
        return {}
    names = measured_cards(deck)
    zones = program_of(deck).components.zones.values()
    piles = (zone for zone in zones if zone.shape is ZoneKind.PILE and zone.is_hidden)
    return {_pile_id(zone.name): MeasuredPile(capitalised(zone.name), names) for zone in piles}


def holdings_of(state: WrittenState, piles: dict[str, MeasuredPile]) -> list[Holding]:
    """What each seat drew from each pile, and played of that. Where all win together, all is the first seat's."""
    board = state.machine.board
    is_shared = bool(piles) and (state.machine.players == 1 or aims_of(state.deck).is_cooperative)
    drawn: defaultdict[tuple[int, str], list[str]] = defaultdict(list)
    left_hand: defaultdict[int, list[str]] = defaultdict(list)
    for source_key, target_key, moved in (board.journal or ()) if piles else ():
        source, target = board.spec(source_key), board.spec(target_key)
        ids, pile = [each.card or "" for each in moved], _pile_id(source.name)
        if source.kind is ZoneKind.HAND and target.kind is not ZoneKind.HAND and source.owner != TABLE:
            left_hand[0 if is_shared else seats_of(source.owner, board.tabletop.teams)[0]] += ids
        elif pile in piles and target_key != BOX_KEY and (is_shared or target.owner != TABLE):
            seat = 0 if is_shared else seats_of(target.owner, board.tabletop.teams)[0]
            drawn[seat, pile] += ids
            left_hand[seat] += [] if target.kind is ZoneKind.HAND else ids
    return [Holding(seat, pile, ids, _taken(left_hand[seat], ids)) for (seat, pile), ids in drawn.items()]


def _taken(played: list[str], drawn: list[str]) -> list[str]:
    """Those of some played cards that are among the drawn ones, copy for copy."""
    return list((Counter(played) & Counter(drawn)).elements())


def _pile_id(name: str) -> str:
    return "-".join(name.split())
