"""The parts of a day in which nobody acts (T17)."""

from referee.games.tickle.deck.abilities import AbilityTrigger, ActionType, Stats
from referee.games.tickle.deck.cards import Giggler
from referee.games.tickle.deck.laughter import Laughter
from referee.games.tickle.engine import actions, events
from referee.games.tickle.engine.arena import Arena


def end_stage(arena: Arena) -> None:
    """End a stage of the day: all unspent laughter fades (T7)."""
    for seat, player in enumerate(arena.players):
        if player.laughter.total:
            arena.log(events.LaughterFaded, "T7", seat, player.laughter.total)
            player.laughter = Laughter()


def dawn_and_breakfast(arena: Arena, seat: int) -> None:
    """Start a seat's day: ready and wake its cards, fire their dawn abilities, and draw a card."""
    for piece in arena.owned(seat):
        if piece.used or piece.in_attack_zone or piece.asleep:
            arena.pieces[piece.id] = piece._replace(used=False, in_attack_zone=False, asleep=max(0, piece.asleep - 1))
        if piece.asleep == 1:
            arena.log(events.Turned, "T10", arena.label(piece), ActionType.WAKE)
    actions.trigger(arena, AbilityTrigger.DAWN, arena.owned(seat))  # The Giggler is the oldest of a player's pieces.
    if not arena.over:
        end_stage(arena)
        if not arena.players[seat].out:
            actions.draw(arena, [seat], 1, "T17")


def nightfall(arena: Arena) -> None:
    """End the day, once its discards are made: overtickled Gigglers faint, and every card heals.

    Nothing is checked, so no boost that ends destroys anything (T15).
    """
    for piece in list(arena.pieces.values()):
        if not (piece.wounds or piece.tickles or piece.activated or piece.fighting or any(piece.boost)):
            continue
        card = piece.card
        rested = piece._replace(wounds=0, tickles=0, boost=Stats(), activated=False, fighting=False)
        arena.pieces[piece.id] = rested
        if isinstance(card, Giggler) and piece.tickles > card.toughness and not piece.asleep:
            arena.log(events.Turned, "T8", arena.label(piece), ActionType.FAINT, piece.tickles, card.toughness)
            arena.faint(rested)
    for player in arena.players:
        player.tangled, player.instruments = False, 0
