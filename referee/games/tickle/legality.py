"""Which moves Tickle Tournament allows, and the rule that forbids each of the others."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from referee.core.engine import First, Move, Pass, Refusal, kept
from referee.core.hands import distinct
from referee.core.words import N_
from referee.games.tickle import acting
from referee.games.tickle.cards import Character
from referee.games.tickle.combat import is_fighting
from referee.games.tickle.moves import (
    Activate,
    Attack,
    Block,
    Choose,
    Discard,
    Draw,
    End,
    Mulligan,
    Muster,
    Order,
    Play,
    Use,
)
from referee.games.tickle.pieces import Piece
from referee.games.tickle.view import Occasion, Stage, Step

if TYPE_CHECKING:
    from referee.games.tickle.state import Tournament

_pass, _muster, _no_attack, _end = kept(Pass), kept(Muster), kept(Attack), kept(End)
_NOT_NOW = {
    Step.CHOOSE: ("T1", N_("{player} must first choose a list. Type: choose {player} LIST.")),
    Step.DRAW: ("T17", N_("{player} must first draw.")),
    Step.FIRST: ("T16", N_("The game starts with the lot. Say who won it with: first NAME.")),
    Step.MULLIGAN: ("T16", N_("{player} must first keep their hand or mulligan.")),
    Step.MAIN: ("T17", N_("It is {player}'s day.")),
    Step.MUSTER: ("T18", N_("{player} is naming attackers.")),
    Step.CHANCE: ("T19", N_("It is {player}'s chance to act.")),
    Step.BLOCK: ("T18", N_("{player} is naming blockers.")),
    Step.DISCARD: ("T17", N_("{player} must first discard down to a hand.")),
    Step.OVER: ("T13", N_("The game is over.")),
}


def usual_moves(game: "Tournament") -> list[Move] | None:
    """The moves of a dealt game's commonest steps, as `candidates` and `refusal` give them. None for other steps."""
    seat, step = game.seat, game.step
    if step is Step.CHANCE and not game.combat.blocks:
        return [*acting.acts(game, seat), _pass(seat)]
    if step is not Step.MAIN:
        return None
    moves = acting.acts(game, seat)
    if game.stage is Stage.MORNING:
        moves += [_muster(seat, piece.id) for piece in game.arena.owned(seat, Character) if not piece.asleep]
        moves.append(_no_attack(seat))
    return [*moves, _end(seat)]


def candidates(game: "Tournament") -> Iterator[Move]:
    arena, deck, seat, step = game.arena, game.deck, game.seat, game.step
    if step in (Step.MAIN, Step.CHANCE):
        yield from acting.candidates(game, seat)
    match step:
        case Step.CHOOSE:
            yield from (
                Choose(s, each, giggler) for s in game.queue for each in deck.lists for giggler in deck.gigglers
            )
        case Step.DRAW:
            yield from (Draw(seat, card) for card in deck.cards)
        case Step.FIRST:
            yield from map(First, game.seats_from(0))
        case Step.MULLIGAN:
            yield from (kind(each) for each in game.queue for kind in (Pass, Mulligan))
        case Step.MAIN | Step.MUSTER:
            yield from (Muster(seat, piece.id) for piece in arena.owned(seat, Character))
            yield from (Attack(seat, at) for at in (None, *arena.opponents(seat)))
            yield End(seat)
        case Step.CHANCE:
            yield from (Order(seat, blocker) for blocker, _attacker in game.combat.blocks)
            yield Pass(seat)
        case Step.BLOCK:
            blockers = arena.owned(seat, Character)
            yield from (Block(seat, piece.id, attacker) for piece in blockers for attacker in game.combat.attackers)
            yield Pass(seat)
        case Step.DISCARD:
            yield from (Discard(seat, card) for card in distinct(arena.players[seat].hand))


def refusal(game: "Tournament", move: Move) -> Refusal | None:
    step, seat = game.step, game.seat
    match step, move:
        case (Step.CHANCE | Step.BLOCK, Pass(game.seat)) | (Step.MAIN, End(game.seat)):
            return None
        case Step.MAIN | Step.CHANCE, Play(game.seat) | Use(game.seat) | Activate(game.seat):
            return acting.refusal(game, move)
        case Step.DRAW, Draw(game.seat, card) if game.arena.players[seat].deck.left(0, card) > 0:
            return None
        case Step.MAIN | Step.MUSTER, Muster(game.seat) | Attack(game.seat):
            return _attack(game, move)
        case Step.BLOCK, Block(game.seat, blocker, attacker):
            return block_refusal(game, blocker) or _blockable(game, attacker)
        case Step.CHANCE, Order(game.seat, blocker) if seat == game.active and game.occasion is Occasion.BLOCKERS:
            return _order(game, blocker)
        case Step.DISCARD, Discard(game.seat, card):
            return acting.hand_refusal(game, seat, card)
    return _preparation(game, move)


def _preparation(game: "Tournament", move: Move) -> Refusal | None:
    deck, names = game.deck, game.setup.players
    match game.step, move:
        case Step.CHOOSE, Choose(seat, each, giggler) if (
            seat in game.queue and each in deck.lists and giggler in deck.gigglers
        ):
            short = Refusal("T16", N_("{name} has too few cards for a first hand."), name=deck.lists[each])
            return short if deck.lists[each].size < deck.rules.hand else None
        case Step.FIRST, First(seat) if 0 <= seat < len(names):
            return None
        case Step.MULLIGAN, Pass(seat) if seat in game.queue:
            return None
        case Step.MULLIGAN, Mulligan(seat) if seat in game.queue:
            empty = Refusal("T16", N_("{player} has no card left to give up."), player=names[seat])
            return None if game.arena.players[seat].hand else empty
        case step, Mulligan() if step not in (Step.CHOOSE, Step.FIRST, Step.OVER):
            return Refusal("T16", N_("A mulligan comes before the hand is kept and the first day starts."))
        case _, Choose(seat) if 0 <= seat < len(names) and game.arena.players[seat].deck_list:
            return Refusal("T1", N_("{player} has already chosen, and keeps that all game."), player=names[seat])
    rule, message = _NOT_NOW[game.step]
    return Refusal(rule, message, player=names[game.seat])


def muster_refusal(game: "Tournament", piece_id: int) -> Refusal | None:
    if refused := acting.piece_refusal(game, game.active, piece_id, Character):
        return refused
    if piece_id in game.combat.attackers:
        return Refusal("T18", N_("{card} is already an attacker."), card=game.arena.pieces[piece_id].card)
    return None


def able_attackers(game: "Tournament") -> list[Piece]:
    return [piece for piece in game.arena.owned(game.active) if not muster_refusal(game, piece.id)]


def block_refusal(game: "Tournament", piece_id: int) -> Refusal | None:
    if refused := acting.piece_refusal(game, game.combat.defender or 0, piece_id, Character):
        return refused
    piece = game.arena.pieces[piece_id]
    if piece.in_attack_zone:
        return Refusal(
            "T18", N_("{card} is in the attack zone until its player's dawn, and cannot block."), card=piece.card
        )
    return Refusal("T18", N_("{card} is already blocking."), card=piece.card) if piece.fighting else None


def _attack(game: "Tournament", move: Muster | Attack) -> Refusal | None:
    if game.stage is not Stage.MORNING:
        return Refusal("T17", N_("A day has one combat, at midday, and that has passed."))
    if isinstance(move, Muster):
        return muster_refusal(game, move.piece)
    if move.at in (game.arena.opponents(move.seat) if game.combat.attackers else (None,)):
        return None
    return Refusal("T18", N_("Attackers go against one opponent who is still in. Name them with: at NAME."))


def _blockable(game: "Tournament", attacker: int) -> Refusal | None:
    if attacker in game.combat.attackers and is_fighting(game.arena, attacker):
        return None
    return Refusal("T18", N_("Only an attacker that is in the fight can be blocked."))


def _order(game: "Tournament", blocker: int) -> Refusal | None:
    attacker = game.combat.attacker_of(blocker)
    left = [piece.id for piece in game.combat.unordered(game.arena, attacker)]
    if blocker in left and len(left) > 1 and is_fighting(game.arena, attacker):
        return None
    return Refusal("T18", N_("Those blockers are already in order. Type undo to change it."))
