"""When a card can be played, an instrument used or an ability activated."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from referee.core.engine import Miscount, Move, Refusal, kept
from referee.core.hands import distinct
from referee.core.words import N_
from referee.games.tickle.abilities import Ability, Deed, Target, When
from referee.games.tickle.actions import KINDS, choices
from referee.games.tickle.cards import Instrument, TickleCard, Trick, is_quick
from referee.games.tickle.laughter import Color, Laughter
from referee.games.tickle.moves import Activate, Play, Use
from referee.games.tickle.phrases import Worded, laughter_text
from referee.games.tickle.view import Step

if TYPE_CHECKING:
    from referee.games.tickle.state import Tournament

Act = Play | Use | Activate
_play = kept(Play)
_NEEDS = {
    Target.OPPONENT: N_("{card} needs an opponent who is still in. Add: at NAME."),
    Target.CHARACTER: N_("{card} needs a character. Add: at CARD."),
    Target.STATE: N_("{card} needs a state. Add: at CARD."),
    Target.INSTRUMENT: N_("{card} needs an instrument. Add: at CARD."),
}


def candidates(game: "Tournament", seat: int) -> Iterator[Move]:
    arena, player = game.arena, game.arena.players[seat]
    for card in game.deck.cards if game.setup.real[seat] else distinct(player.hand):
        ability = game.deck.cards[card].abilities.get(When.PLAY)
        yield from (Play(seat, card, at) for at in choices(arena, ability, seat) or (None,))
    for piece in arena.owned(seat):
        if isinstance(piece.card, Instrument):
            yield from (Use(seat, piece.id, color.value) for color in arena.giggler(seat)[1].colors)
        elif ability := piece.card.abilities.get(When.ACTIVATE):
            yield from (Activate(seat, piece.id, at) for at in choices(arena, ability, seat) or (None,))


def acts(game: "Tournament", seat: int) -> list[Move]:
    """The legal ones among `candidates`, for a dealt hand. What is used or too dear is ruled out before it is built."""
    arena, player, cards = game.arena, game.arena.players[seat], game.deck.cards
    laughter, funds = player.laughter, player.laughter.total
    moves: list[Move] = []
    for card in map(cards.__getitem__, distinct(player.hand)):
        if card.cost.plain <= funds and laughter.covers(card.cost) and not _timing(game, seat, card):
            ability = card.abilities.get(When.PLAY)
            moves += [_play(seat, card.id, at) for at in _aims(game, seat, card, ability)]
    colors = arena.giggler(seat)[1].colors
    for piece in arena.pieces.values():
        if piece.owner != seat or piece.used:
            continue
        if isinstance(piece.card, Instrument):
            moves += _uses(seat, piece.id, colors)
        elif (
            (ability := piece.card.abilities.get(When.ACTIVATE))
            and laughter.covers(ability.cost)
            and not activation_refusal(game, seat, piece.id)
        ):
            moves += [Activate(seat, piece.id, at) for at in _aims(game, seat, piece.card, ability)]
    return moves


def _aims(game: "Tournament", seat: int, card: TickleCard, ability: Ability | None) -> Sequence[int | None]:
    if ability is None or ability.choice is None:
        return (None,)
    return choices(game.arena, ability, seat) or (() if _choice(game, seat, card, ability, None) else (None,))


@kept
def _uses(seat: int, piece: int, colors: tuple[Color, ...]) -> tuple[Use, ...]:
    return tuple(Use(seat, piece, color.value) for color in colors)


def refusal(game: "Tournament", move: Act) -> Refusal | None:
    if refused := unpaid_refusal(game, move):
        return refused
    if isinstance(move, Use):
        return None
    return _payment(game, move.seat, cost_of(game, move)) or (_count(game, move) if isinstance(move, Play) else None)


def unpaid_refusal(game: "Tournament", move: Act) -> Refusal | None:
    """All but the payment and the count of real cards."""
    match move:
        case Play(seat, card_id, at):
            if (card := game.deck.cards.get(card_id)) is None:
                return Refusal("T16", N_("There is no card {card}."), card=card_id)
            held = None if game.setup.real[seat] else hand_refusal(game, seat, card_id)
            return held or _timing(game, seat, card) or _choice(game, seat, card, card.abilities.get(When.PLAY), at)
        case Use(seat, piece, color):
            return use_refusal(game, seat, piece) or _color(game, seat, color)
    if refused := activation_refusal(game, move.seat, move.piece):
        return refused
    card = game.arena.pieces[move.piece].card
    return _choice(game, move.seat, card, card.abilities[When.ACTIVATE], move.at)


def cost_of(game: "Tournament", move: Play | Activate) -> Laughter:
    if isinstance(move, Play):
        return game.deck.cards[move.card].cost
    return game.arena.pieces[move.piece].card.abilities[When.ACTIVATE].cost


def hand_refusal(game: "Tournament", seat: int, card: str) -> Refusal | None:
    if card in game.arena.players[seat].hand:
        return None
    return Refusal(
        "T17", N_("{player} holds no {card}."), player=game.setup.players[seat], card=game.deck.cards.get(card, card)
    )


def piece_refusal(game: "Tournament", seat: int, piece_id: int, kind: type[TickleCard]) -> Refusal | None:
    """Unless the seat has it in play, awake and of this kind."""
    piece = game.arena.pieces.get(piece_id)
    if piece is None or piece.owner != seat:
        return Refusal("T17", N_("{player} has no such card in play."), player=game.setup.players[seat])
    if not isinstance(piece.card, kind):
        if kind is Instrument:
            return Refusal("T5", N_("{card} is not an instrument."), card=piece.card)
        return Refusal("T18", N_("{card} is not a character."), card=piece.card)
    return Refusal("T10", N_("{card} has fainted."), card=piece.card) if piece.asleep else None


def use_refusal(game: "Tournament", seat: int, piece_id: int) -> Refusal | None:
    if refused := piece_refusal(game, seat, piece_id, Instrument):
        return refused
    piece = game.arena.pieces[piece_id]
    return Refusal("T5", N_("{card} is used until its player's next dawn."), card=piece.card) if piece.used else None


def activation_refusal(game: "Tournament", seat: int, piece_id: int) -> Refusal | None:
    if refused := piece_refusal(game, seat, piece_id, TickleCard):
        return refused
    piece = game.arena.pieces[piece_id]
    if When.ACTIVATE not in piece.card.abilities:
        return Refusal("T20", N_("{card} has no ability to activate."), card=piece.card)
    if piece.in_attack_zone:
        return Refusal("T18", N_("{card} is in the attack zone, where it cannot be activated."), card=piece.card)
    return Refusal("T20", N_("{card} has already been activated today."), card=piece.card) if piece.activated else None


def _color(game: "Tournament", seat: int, color: str) -> Refusal | None:
    giggler = game.arena.giggler(seat)[1]
    return (
        None if color in giggler.colors else Refusal("T5", N_("{card} has no laughter of that colour."), card=giggler)
    )


def _timing(game: "Tournament", seat: int, card: TickleCard) -> Refusal | None:
    if game.step is not Step.MAIN and not is_quick(card):
        message = N_("{card} is not a quick trick, so it is played only in its player's own morning or afternoon.")
        return Refusal("T17", message, card=card)
    played = game.arena.players[seat].instruments
    if isinstance(card, Instrument) and played >= card.restriction:
        message = N_("{card} has restriction {restriction}, and the instruments played today already number {played}.")
        return Refusal("T2", message, card=card, restriction=card.restriction, played=played)
    return None


def _choice(game: "Tournament", seat: int, card: TickleCard, ability: Ability | None, at: int | None) -> Refusal | None:
    legal = choices(game.arena, ability, seat)
    if ability is None or ability.choice is None:
        return None if at is None else Refusal("T22", N_("{card} makes no choice."), card=card)
    if at in legal or (at is None and not legal and ability.when is When.PLAY and not isinstance(card, Trick)):
        return None
    first = ability.choice
    piece = None if at is None or first.target is Target.OPPONENT else game.arena.pieces.get(at)
    if piece and isinstance(piece.card, KINDS[first.target]):
        if piece.asleep:
            return Refusal("T10", N_("{card} has fainted, and only waking can reach it."), card=piece.card)
        message = N_("{card} has not been used.") if first.deed is Deed.READY else N_("{card} has not fainted.")
        return Refusal("T22", message, card=piece.card)
    return Refusal("T22", _NEEDS[first.target] if legal else N_("{card} has nothing that it can choose."), card=card)


def _payment(game: "Tournament", seat: int, cost: Laughter) -> Refusal | None:
    held = game.arena.players[seat].laughter
    if held.covers(cost):
        return None
    message = N_("That costs {cost}, and {player} has {held}.")
    values = {"cost": Worded(laughter_text, cost), "held": Worded(laughter_text, held)}
    if held.total and cost.colors and not held.colors:
        message = N_("That costs {cost}, and {player} has {held}, none of it coloured.")
    if not held.total and any(piece.used for piece in game.arena.owned(seat)):
        message = N_("That costs {cost}, and {player} has {held}. What is not spent fades as each stage ends.")
        return Refusal("T6, T7", message, player=game.setup.players[seat], **values)
    return Refusal("T6", message, player=game.setup.players[seat], **values)


def _count(game: "Tournament", move: Play) -> Refusal | None:
    player = game.arena.players[move.seat]
    if not player.deck.real or (player.hand and player.deck.left(0, move.card) > 0):
        return None
    message = N_("Every {card} in {player}'s deck has been played.")
    if not player.hand:
        message = N_("{player} has no cards in hand.")
    elif player.deck_list and move.card not in player.deck_list.copies:
        message = N_("{player}'s list has no {card}.")
    return Miscount("T16", message, player=game.setup.players[move.seat], card=game.deck.cards[move.card])
