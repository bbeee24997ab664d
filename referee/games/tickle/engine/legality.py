"""Which moves Tickle Tournament allows, and the rule that forbids each of the others."""

from collections.abc import Iterator
from itertools import product, starmap

from referee.core.engine import First, Move, Pass, Refusal, distinct, interned
from referee.core.text import N_
from referee.games.tickle.deck.cards import Character
from referee.games.tickle.engine import card_legality
from referee.games.tickle.engine.combat import is_fighting
from referee.games.tickle.engine.moves import (
    Activate,
    Attack,
    Block,
    ChooseList,
    Discard,
    Draw,
    End,
    Mulligan,
    OrderBlocker,
    PickAttacker,
    Play,
    UseInstrument,
)
from referee.games.tickle.engine.pieces import Piece
from referee.games.tickle.engine.position import TicklePosition
from referee.games.tickle.engine.view import Phase, Stage

_pass, _pick_attacker, _no_attack, _end = interned(Pass), interned(PickAttacker), interned(Attack), interned(End)
_NOT_NOW = {
    Phase.CHOOSE: ("T1", N_("{player} must first choose a list. Type: choose {player} LIST.")),
    Phase.DRAW: ("T17", N_("{player} must first draw.")),
    Phase.FIRST: ("T16", N_("The game starts with the lot. Say who won it with: first NAME.")),
    Phase.MULLIGAN: ("T16", N_("{player} must first keep their hand or mulligan.")),
    Phase.MAIN: ("T17", N_("It is {player}'s day.")),
    Phase.ATTACKERS: ("T18", N_("{player} is naming attackers.")),
    Phase.CHANCE: ("T19", N_("It is {player}'s chance to act.")),
    Phase.BLOCK: ("T18", N_("{player} is naming blockers.")),
    Phase.DISCARD: ("T17", N_("{player} must first discard down to a hand.")),
    Phase.OVER: ("T13", N_("The game is over.")),
}


def usual_moves(state: TicklePosition) -> list[Move] | None:
    """The legal moves of a dealt game's commonest phases, as `candidates` and `refusal` give them. Else None."""
    seat, phase = state.seat, state.phase
    if phase is Phase.CHANCE and not state.combat.blocks:
        return [*card_legality.legal_acts(state, seat), _pass(seat)]
    if phase is not Phase.MAIN:
        return None
    moves = card_legality.legal_acts(state, seat)
    if state.stage is Stage.MORNING:
        moves += [_pick_attacker(seat, piece.id) for piece in state.arena.owned(seat, Character) if not piece.asleep]
        moves.append(_no_attack(seat))
    return [*moves, _end(seat)]


def candidates(state: TicklePosition) -> Iterator[Move]:
    """Every move that might be legal now."""
    arena, deck, seat, phase = state.arena, state.deck, state.seat, state.phase
    if phase in (Phase.MAIN, Phase.CHANCE):
        yield from card_legality.candidates(state, seat)
    match phase:
        case Phase.CHOOSE:
            yield from starmap(ChooseList, product(state.queue, deck.lists, deck.gigglers))
        case Phase.DRAW:
            yield from (Draw(seat, card) for card in deck.cards)
        case Phase.FIRST:
            yield from map(First, state.seats_from(0))
        case Phase.MULLIGAN:
            yield from (kind(each) for each in state.queue for kind in (Pass, Mulligan))
        case Phase.MAIN | Phase.ATTACKERS:
            yield from (PickAttacker(seat, piece.id) for piece in arena.owned(seat, Character))
            yield from (Attack(seat, at) for at in (None, *arena.opponents(seat)))
            yield End(seat)
        case Phase.CHANCE:
            yield from (OrderBlocker(seat, blocker) for blocker, _attacker in state.combat.blocks)
            yield Pass(seat)
        case Phase.BLOCK:
            blockers = arena.owned(seat, Character)
            yield from (Block(seat, piece.id, attacker) for piece in blockers for attacker in state.combat.attackers)
            yield Pass(seat)
        case Phase.DISCARD:
            yield from (Discard(seat, card) for card in distinct(arena.players[seat].hand))


def refusal(state: TicklePosition, move: Move) -> Refusal | None:
    """Why a move is forbidden now, or None if it is legal."""
    phase, seat = state.phase, state.seat
    match phase, move:
        case (Phase.CHANCE | Phase.BLOCK, Pass(state.seat)) | (Phase.MAIN, End(state.seat)):
            return None
        case Phase.MAIN | Phase.CHANCE, Play(state.seat) | UseInstrument(state.seat) | Activate(state.seat):
            return card_legality.refusal(state, move)
        case Phase.DRAW, Draw(state.seat, card) if state.arena.players[seat].deck.left(0, card) > 0:
            return None
        case Phase.MAIN | Phase.ATTACKERS, PickAttacker(state.seat) | Attack(state.seat):
            return _attack_refusal(state, move)
        case Phase.BLOCK, Block(state.seat, blocker, attacker):
            return block_refusal(state, blocker) or _blocked_refusal(state, attacker)
        case Phase.CHANCE, OrderBlocker(state.seat, blocker) if state.is_attackers_last_chance(seat):
            return _order_refusal(state, blocker)
        case Phase.DISCARD, Discard(state.seat, card):
            return card_legality.hand_refusal(state, seat, card)
    return _setup_refusal(state, move)


def _setup_refusal(state: TicklePosition, move: Move) -> Refusal | None:
    """Check a move from before the first day. Any other move that comes here is out of its time."""
    deck, names = state.deck, state.setup.players
    match state.phase, move:
        case Phase.CHOOSE, ChooseList(seat, each, giggler) if (
            seat in state.queue and each in deck.lists and giggler in deck.gigglers
        ):
            short = Refusal("T16", N_("{name} has too few cards for a first hand."), name=deck.lists[each])
            return short if deck.lists[each].size < deck.rules.hand else None
        case Phase.FIRST, First(seat) if 0 <= seat < len(names):
            return None
        case Phase.MULLIGAN, Pass(seat) if seat in state.queue:
            return None
        case Phase.MULLIGAN, Mulligan(seat) if seat in state.queue:
            empty = Refusal("T16", N_("{player} has no card left to give up."), player=names[seat])
            return None if state.arena.players[seat].hand else empty
        case phase, Mulligan() if phase not in (Phase.CHOOSE, Phase.FIRST, Phase.OVER):
            return Refusal("T16", N_("A mulligan comes before the hand is kept and the first day starts."))
        case _, ChooseList(seat) if 0 <= seat < len(names) and state.arena.players[seat].deck_list:
            return Refusal("T1", N_("{player} has already chosen, and keeps that all game."), player=names[seat])
    rule, message = _NOT_NOW[state.phase]
    return Refusal(rule, message, player=names[state.seat])


def attacker_refusal(state: TicklePosition, piece_id: int) -> Refusal | None:
    if refused := card_legality.piece_refusal(state, state.active, piece_id, Character):
        return refused
    if piece_id in state.combat.attackers:
        return Refusal("T18", N_("{card} is already an attacker."), card=state.arena.pieces[piece_id].card)
    return None


def able_attackers(state: TicklePosition) -> list[Piece]:
    return [piece for piece in state.arena.owned(state.active) if not attacker_refusal(state, piece.id)]


def block_refusal(state: TicklePosition, piece_id: int) -> Refusal | None:
    if refused := card_legality.piece_refusal(state, state.combat.defender or 0, piece_id, Character):
        return refused
    piece = state.arena.pieces[piece_id]
    if piece.in_attack_zone:
        message = N_("{card} is in the attack zone until its player's dawn, and cannot block.")
        return Refusal("T18", message, card=piece.card)
    return Refusal("T18", N_("{card} is already blocking."), card=piece.card) if piece.fighting else None


def _attack_refusal(state: TicklePosition, move: PickAttacker | Attack) -> Refusal | None:
    if state.stage is not Stage.MORNING:
        return Refusal("T17", N_("A day has one combat, at midday, and that has passed."))
    if isinstance(move, PickAttacker):
        return attacker_refusal(state, move.piece)
    defenders = state.arena.opponents(move.seat) if state.combat.attackers else (None,)
    if move.at in defenders:
        return None
    return Refusal("T18", N_("Attackers go against one opponent who is still in. Name them with: at NAME."))


def _blocked_refusal(state: TicklePosition, attacker: int) -> Refusal | None:
    if attacker in state.combat.attackers and is_fighting(state.arena, attacker):
        return None
    return Refusal("T18", N_("Only an attacker that is in the fight can be blocked."))


def _order_refusal(state: TicklePosition, blocker: int) -> Refusal | None:
    attacker = state.combat.attacker_of(blocker)
    left = [piece.id for piece in state.combat.unordered(state.arena, attacker)]
    if blocker in left and len(left) > 1 and is_fighting(state.arena, attacker):
        return None
    return Refusal("T18", N_("Those blockers are already in order. Type undo to change it."))
