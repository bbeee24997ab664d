"""A short look ahead: what a card or an ability really does, found by letting the engine play it.

The rules of thumb price each action by itself. This catches what they miss: a play that decides the game within a few
rounds, at once or by being done again each day.
"""

from referee.core.engine import Plan
from referee.core.strategy import discounted
from referee.games.tickle.deck.abilities import PLAYERS, AbilityTrigger
from referee.games.tickle.deck.cards import Instrument, TickleCard
from referee.games.tickle.engine import actions, day, playing
from referee.games.tickle.engine.arena import Arena
from referee.games.tickle.engine.combat import fight
from referee.games.tickle.engine.moves import Activate, Play
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Stage

_ROUNDS = 3  # How far it looks ahead.


def reaches_players(card: TickleCard) -> bool:
    """Whether a card has an action on a player, as only those can end a game outside combat."""
    return any(action.target in PLAYERS for ability in card.abilities.values() for action in ability.actions)


def result_of(world: TickleState, seat: int, plan: Plan) -> float:
    """How the game goes for a seat after a plan, if nobody does anything else.

    It is 1 for a win at once and -1 for a loss, nearer 0 the later either comes, and 0 if nobody goes out.
    """
    trial = world.copy()
    for move in plan:
        trial.apply_unchecked(move)
    arena, active = trial.arena, trial.active
    rivals = world.arena.opponents(seat)
    if trial.stage is Stage.MIDDAY and not arena.over:
        fight(arena, trial.combat)
    last = plan[-1] if plan else None
    still_in = [seat, *rivals]
    result = 0.0
    for days in range(_ROUNDS * len(still_in) + 1):
        if days:
            active = arena.opponents(active)[0]
            day.nightfall(arena)
            day.dawn_and_breakfast(arena, active)
        if days and active == seat and isinstance(last, Play | Activate):
            _follow_up(arena, last, newest_before=world.arena.entered)
        for loser in [each for each in still_in if arena.players[each].out]:
            still_in.remove(loser)
            result += discounted(-1 if loser == seat else 1 / len(rivals), days / (1 + len(rivals)))
        if arena.over or seat not in still_in:
            break
    return result


def _follow_up(arena: Arena, move: Play | Activate, newest_before: int) -> None:
    """Do a later day's part of a play: play another copy of the card, and use the abilities that it brought."""
    seat = move.seat
    if arena.over or arena.players[seat].out:
        return
    if isinstance(move, Activate):
        _use(arena, move.piece, AbilityTrigger.ACTIVATE)
        return
    card, player = arena.deck.cards[move.card], arena.players[seat]
    targets = actions.choices(arena, card.abilities.get(AbilityTrigger.PLAY), seat)
    if card.id in player.hand and (move.at is None or move.at in targets):
        player.laughter = card.cost  # It could be paid for on the first day.
        playing.play(arena, seat, card, move.at)
    for piece in arena.owned(seat):
        if piece.id > newest_before:
            _use(arena, piece.id, AbilityTrigger.ACTIVATE)
            _use(arena, piece.id, AbilityTrigger.ATTACK)


def _use(arena: Arena, piece_id: int, when: AbilityTrigger) -> None:
    """Use a piece's ability on its first target, if it is awake and its owner's instruments can pay."""
    piece = arena.pieces.get(piece_id)
    if piece is None or piece.asleep or (ability := piece.card.abilities.get(when)) is None:
        return
    laughs = sum(each.card.laughs for each in arena.owned(piece.owner) if isinstance(each.card, Instrument))
    if ability.cost.total <= laughs:
        target = next(iter(actions.choices(arena, ability, piece.owner)), None)
        actions.perform(arena, ability, piece.owner, piece_id, target)
