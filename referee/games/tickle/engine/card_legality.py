"""When a card can be played, an instrument used or an ability activated."""

from collections.abc import Iterator

from referee.core.engine import Miscount, Move, Refusal, distinct, interned
from referee.core.text import N_
from referee.games.tickle.deck.abilities import Ability, AbilityTrigger, ActionTarget, ActionType
from referee.games.tickle.deck.cards import Instrument, TickleCard, is_quick
from referee.games.tickle.deck.laughter import LaughColor, Laughter
from referee.games.tickle.deck.vocabulary import Worded, laughter_text
from referee.games.tickle.engine.actions import KINDS, choices, legal_targets
from referee.games.tickle.engine.moves import Activate, Play, UseInstrument
from referee.games.tickle.engine.position import TicklePosition
from referee.games.tickle.engine.view import Phase

Act = Play | UseInstrument | Activate
_play = interned(Play)
_NEEDS = {
    ActionTarget.OPPONENT: N_("{card} needs an opponent who is still in. Add: at NAME."),
    ActionTarget.CHARACTER: N_("{card} needs a character. Add: at CARD."),
    ActionTarget.STATE: N_("{card} needs a state. Add: at CARD."),
    ActionTarget.INSTRUMENT: N_("{card} needs an instrument. Add: at CARD."),
}


def candidates(state: TicklePosition, seat: int) -> Iterator[Move]:
    """Every card, instrument and ability that a seat might play, use or activate, at each target."""
    arena, player = state.arena, state.arena.players[seat]
    for card in state.deck.cards if state.setup.real[seat] else distinct(player.hand):
        ability = state.deck.cards[card].abilities.get(AbilityTrigger.PLAY)
        yield from (Play(seat, card, at) for at in choices(arena, ability, seat) or (None,))
    for piece in arena.owned(seat):
        if isinstance(piece.card, Instrument):
            yield from (UseInstrument(seat, piece.id, color.value) for color in arena.giggler(seat)[1].colors)
        elif ability := piece.card.abilities.get(AbilityTrigger.ACTIVATE):
            yield from (Activate(seat, piece.id, at) for at in choices(arena, ability, seat) or (None,))


def legal_acts(state: TicklePosition, seat: int) -> list[Move]:
    """The legal moves among `candidates`, for a dealt hand. What is used or too dear is ruled out unbuilt."""
    arena, player, cards = state.arena, state.arena.players[seat], state.deck.cards
    laughter, funds = player.laughter, player.laughter.total
    moves: list[Move] = []
    for card in map(cards.__getitem__, distinct(player.hand)):
        if card.cost.plain <= funds and laughter.covers(card.cost) and not _timing_refusal(state, seat, card):
            ability = card.abilities.get(AbilityTrigger.PLAY)
            moves += [_play(seat, card.id, at) for at in legal_targets(arena, card, ability, seat)]
    colors = arena.giggler(seat)[1].colors
    for piece in arena.pieces.values():
        if piece.owner != seat or piece.used:
            continue
        if isinstance(piece.card, Instrument):
            moves += _uses(seat, piece.id, colors)
        elif (
            (ability := piece.card.abilities.get(AbilityTrigger.ACTIVATE))
            and laughter.covers(ability.cost)
            and not activation_refusal(state, seat, piece.id)
        ):
            moves += [Activate(seat, piece.id, at) for at in legal_targets(arena, piece.card, ability, seat)]
    return moves


@interned
def _uses(seat: int, piece: int, colors: tuple[LaughColor, ...]) -> tuple[UseInstrument, ...]:
    return tuple(UseInstrument(seat, piece, color.value) for color in colors)


def refusal(state: TicklePosition, move: Act) -> Refusal | None:
    if refused := unpaid_refusal(state, move):
        return refused
    if isinstance(move, UseInstrument):
        return None
    if refused := _cost_refusal(state, move.seat, cost_of(state, move)):
        return refused
    return _miscount(state, move) if isinstance(move, Play) else None


def unpaid_refusal(state: TicklePosition, move: Act) -> Refusal | None:
    """Why a move is forbidden, leaving aside its payment and the count of real cards."""
    match move:
        case Play(seat, card_id, at):
            if (card := state.deck.cards.get(card_id)) is None:
                return Refusal("T16", N_("There is no card {card}."), card=card_id)
            if not state.setup.real[seat] and (refused := hand_refusal(state, seat, card_id)):
                return refused
            ability = card.abilities.get(AbilityTrigger.PLAY)
            return _timing_refusal(state, seat, card) or _target_refusal(state, seat, card, ability, at)
        case UseInstrument(seat, piece, color):
            return use_refusal(state, seat, piece) or _color_refusal(state, seat, color)
    if refused := activation_refusal(state, move.seat, move.piece):
        return refused
    card = state.arena.pieces[move.piece].card
    return _target_refusal(state, move.seat, card, card.abilities[AbilityTrigger.ACTIVATE], move.at)


def cost_of(state: TicklePosition, move: Play | Activate) -> Laughter:
    if isinstance(move, Play):
        return state.deck.cards[move.card].cost
    return state.arena.pieces[move.piece].card.abilities[AbilityTrigger.ACTIVATE].cost


def hand_refusal(state: TicklePosition, seat: int, card: str) -> Refusal | None:
    if card in state.arena.players[seat].hand:
        return None
    named = state.deck.cards.get(card, card)
    return Refusal("T17", N_("{player} holds no {card}."), player=state.name(seat), card=named)


def piece_refusal(state: TicklePosition, seat: int, piece_id: int, kind: type[TickleCard]) -> Refusal | None:
    """Refuse a piece unless the seat has it in play, awake and of this kind."""
    piece = state.arena.pieces.get(piece_id)
    if piece is None or piece.owner != seat:
        return Refusal("T17", N_("{player} has no such card in play."), player=state.name(seat))
    if not isinstance(piece.card, kind):
        if kind is Instrument:
            return Refusal("T5", N_("{card} is not an instrument."), card=piece.card)
        return Refusal("T18", N_("{card} is not a character."), card=piece.card)
    return Refusal("T10", N_("{card} has fainted."), card=piece.card) if piece.asleep else None


def use_refusal(state: TicklePosition, seat: int, piece_id: int) -> Refusal | None:
    if refused := piece_refusal(state, seat, piece_id, Instrument):
        return refused
    piece = state.arena.pieces[piece_id]
    return Refusal("T5", N_("{card} is used until its player's next dawn."), card=piece.card) if piece.used else None


def activation_refusal(state: TicklePosition, seat: int, piece_id: int) -> Refusal | None:
    if refused := piece_refusal(state, seat, piece_id, TickleCard):
        return refused
    piece = state.arena.pieces[piece_id]
    if AbilityTrigger.ACTIVATE not in piece.card.abilities:
        return Refusal("T20", N_("{card} has no ability to activate."), card=piece.card)
    if piece.in_attack_zone:
        return Refusal("T18", N_("{card} is in the attack zone, where it cannot be activated."), card=piece.card)
    return Refusal("T20", N_("{card} has already been activated today."), card=piece.card) if piece.activated else None


def _color_refusal(state: TicklePosition, seat: int, color: str) -> Refusal | None:
    giggler = state.arena.giggler(seat)[1]
    if color in giggler.colors:
        return None
    return Refusal("T5", N_("{card} has no laughter of that colour."), card=giggler)


def _timing_refusal(state: TicklePosition, seat: int, card: TickleCard) -> Refusal | None:
    if state.phase is not Phase.MAIN and not is_quick(card):
        message = N_("{card} is not a quick trick, so it is played only in its player's own morning or afternoon.")
        return Refusal("T17", message, card=card)
    played = state.arena.players[seat].instruments
    if isinstance(card, Instrument) and played >= card.restriction:
        message = N_("{card} has restriction {restriction}, and the instruments played today already number {played}.")
        return Refusal("T2", message, card=card, restriction=card.restriction, played=played)
    return None


def _target_refusal(
    state: TicklePosition, seat: int, card: TickleCard, ability: Ability | None, at: int | None
) -> Refusal | None:
    if at in legal_targets(state.arena, card, ability, seat):
        return None
    if ability is None or ability.choice is None:
        return Refusal("T22", N_("{card} makes no choice."), card=card)
    first = ability.choice
    piece = None if at is None or ability.chooses_player else state.arena.pieces.get(at)
    if piece and isinstance(piece.card, KINDS[first.target]):
        if piece.asleep:
            return Refusal("T10", N_("{card} has fainted, and only waking can reach it."), card=piece.card)
        if first.action_type is ActionType.READY:
            return Refusal("T22", N_("{card} has not been used."), card=piece.card)
        return Refusal("T22", N_("{card} has not fainted."), card=piece.card)
    if choices(state.arena, ability, seat):
        return Refusal("T22", _NEEDS[first.target], card=card)
    return Refusal("T22", N_("{card} has nothing that it can choose."), card=card)


def _cost_refusal(state: TicklePosition, seat: int, cost: Laughter) -> Refusal | None:
    held = state.arena.players[seat].laughter
    if held.covers(cost):
        return None
    message = N_("That costs {cost}, and {player} has {held}.")
    values = {"cost": Worded(laughter_text, cost), "held": Worded(laughter_text, held)}
    if held.total and cost.colors and not held.colors:
        message = N_("That costs {cost}, and {player} has {held}, none of it coloured.")
    if not held.total and any(piece.used for piece in state.arena.owned(seat)):
        message = N_("That costs {cost}, and {player} has {held}. What is not spent fades as each stage ends.")
        return Refusal("T6, T7", message, player=state.name(seat), **values)
    return Refusal("T6", message, player=state.name(seat), **values)


def _miscount(state: TicklePosition, move: Play) -> Refusal | None:
    """Refuse a real card that, by the count, the player cannot hold."""
    player = state.arena.players[move.seat]
    if not player.deck.real or (player.hand and player.deck.left(0, move.card) > 0):
        return None
    message = N_("Every {card} in {player}'s deck has been played.")
    if not player.hand:
        message = N_("{player} has no cards in hand.")
    elif player.deck_list and move.card not in player.deck_list.copies:
        message = N_("{player}'s list has no {card}.")
    return Miscount("T16", message, player=state.name(move.seat), card=state.deck.cards[move.card])
