"""A short look ahead: what a card really does, found by letting the engine resolve it.

The rules of thumb price each change by itself. This catches what they miss: a card whose changes put someone out,
together or before its player's next turn is over.
"""

from referee.core.strategy import discounted
from referee.games.cardfu.deck.cards import CardFuCard, PowerUp
from referee.games.cardfu.deck.changes import EffectType, Strike
from referee.games.cardfu.engine.ring import Ring
from referee.games.cardfu.engine.turn import Turn, reaches_of, resolve, resolve_power_up


def is_only_strikes(card: CardFuCard) -> bool:
    """Whether the rules of thumb know all that a card does, so that it needs no look ahead."""
    return all(isinstance(change, Strike) for change in card.changes)


def result_of(ring: Ring, turn: Turn, card: CardFuCard | None = None, at: int | None = None) -> float:
    """How the game goes for the player on turn after a card, if its rolls hit and nobody plays another.

    It is 1 for a win at once and -1 for a loss, nearer 0 the later either comes, and 0 if nobody goes out.
    """
    ring, seat, players = ring.copy(ring.log), turn.seats[0], len(turn.seats)
    still_in = ring.still_in()
    rivals, result = len(still_in) - 1, 0.0
    if isinstance(card, PowerUp):
        resolve_power_up(ring, card, turn.seats, at)
    elif card:
        turn = turn._replace(card=card, reaches=reaches_of(ring, card, turn.seats, at))
    for turns in range(players + 1):
        if not ring.is_over():
            resolve(ring, turn)
        for loser in [each for each in still_in if not ring.fighters[each].health]:
            still_in.remove(loser)
            result += discounted(-1 if loser == seat else 1 / rivals, turns / players)
        if ring.is_over() or seat not in still_in or not ring.actives:
            break
        seats = (*turn.seats[1:], turn.seats[0])
        ring.turn += 1
        turn = Turn(seats, turn.round, skipped=bool(ring.effects(seats[0], EffectType.SKIP_TURN)))
    return result
