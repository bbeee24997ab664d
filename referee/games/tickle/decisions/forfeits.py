"""What a line would give up without saying so: a mulligan, a block, or laughter that is needed for a card."""

from referee.core.engine import Move, Pass
from referee.core.text import _, all_of, one_of
from referee.games.tickle.deck.cards import TickleCard
from referee.games.tickle.deck.laughter import Laughter
from referee.games.tickle.engine import card_legality
from referee.games.tickle.engine.moves import Activate, Block, Play
from referee.games.tickle.engine.payment import payment
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Phase


def lost_by_passing(state: TickleState, move: Move) -> str:
    """What an implied pass ends for good. A chance to act is not that, as another always comes."""
    if not isinstance(move, Pass):
        return ""
    if state.phase is Phase.MULLIGAN:
        return _("This begins the first day, after which nobody can take a mulligan.")
    if state.phase is not Phase.BLOCK:
        return ""
    blockers = dict.fromkeys(each.blocker for each in state.legal_moves() if isinstance(each, Block))
    labels = [state.arena.label(state.arena.pieces[blocker]) for blocker in blockers]
    message = _("This ends {player}'s blocking, so {cards} can no longer block.")
    return message.format(player=state.name(state.seat), cards=all_of(labels)) if labels else ""


def lost_by_attacking(state: TickleState) -> str:
    """What the day's player can pay for now, and cannot once the morning's laughter has faded (T7)."""
    if not state.arena.players[state.active].laughter.total:
        return ""
    faded = state.copy()
    faded.arena.players[state.active].laughter = Laughter()
    cards = dict.fromkeys(
        str(card)
        for card, cost in _costs(state)
        if payment(state, state.active, cost) is not None and payment(faded, state.active, cost) is None
    )
    message = _("Unspent laughter is lost as the morning ends, and you could then not pay for {cards}.")
    return message.format(cards=one_of(cards)) if cards else ""


def _costs(state: TickleState) -> list[tuple[TickleCard, Laughter]]:
    """Each card and ability that the day's player may use, with its cost. Of a real hand nothing is known."""
    found = []
    for move in card_legality.candidates(state, state.active):
        if isinstance(move, Play) and not state.setup.real[state.active]:
            card = state.deck.cards[move.card]
        elif isinstance(move, Activate):
            card = state.arena.pieces[move.piece].card
        else:
            continue
        if card_legality.unpaid_refusal(state, move) is None:
            found.append((card, card_legality.cost_of(state, move)))
    return found
