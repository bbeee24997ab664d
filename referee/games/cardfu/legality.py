"""Which moves CardFu allows, and the rule that forbids each of the others."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from referee.core import dice
from referee.core.engine import First, Miscount, Move, Refusal, Roll, kept
from referee.core.hands import distinct
from referee.core.words import N_
from referee.games.cardfu import sight
from referee.games.cardfu.cards import FuCard, PowerUp
from referee.games.cardfu.fighter import Fighter
from referee.games.cardfu.moves import Aim, Buy, Done, Draw, Pick, Play, PlayBlind, Reveal, Use
from referee.games.cardfu.turn import opponents
from referee.games.cardfu.view import Step

if TYPE_CHECKING:
    from referee.games.cardfu.state import Bout

_NOT_NOW = {
    Step.FIRST: ("C2", N_("A game starts with the lot. Say who won it with: first NAME.")),
    Step.DRAW: ("C2", N_("{player} must first draw a card.")),
    Step.PLAY: ("C2", N_("It is {player}'s turn to play a card.")),
    Step.PICK: ("C21", N_("{player}'s card must first be picked at random.")),
    Step.AIM: ("C21", N_("{player} must first choose an opponent for the card that was picked.")),
    Step.ROLL: ("C5", N_("{player} must first roll for the card just played.")),
    Step.SHOP: ("C27", N_("The game is over, and the shop is open until the next one starts.")),
    Step.OVER: ("C26", N_("The match is over.")),
}


def candidates(bout: "Bout") -> Iterator[Move]:
    """Outside the shop, whose moves are `purchases`."""
    deck, fighter, seats = bout.deck, bout.ring.fighters[bout.seat], range(len(bout.ring.fighters))
    match bout.step:
        case Step.FIRST:
            yield from map(First, seats)
        case Step.DRAW:
            yield from (Draw(bout.seat, card) for card in deck.cards)
        case Step.PLAY:
            for card in deck.cards if bout.setup.real[bout.seat] else distinct(fighter.hand):
                yield from (Play(card, at) for at in bout.opponents_for(deck.cards[card]) or (None,))
            yield PlayBlind()
            for held in fighter.power_ups:
                yield from (Use(held, at) for at in bout.opponents_for(deck.power_ups[held]) or (None,))
        case Step.PICK:
            yield from map(Pick, distinct(fighter.hand))
        case Step.AIM:
            yield from map(Aim, seats)
        case Step.ROLL:
            yield from map(Roll, dice.SUMS)


def plays_from_hand(bout: "Bout") -> list[Move]:
    """A dealt turn with the hand in sight: each card and power-up held, at each opponent that `_aim` would allow."""
    fighter, cards = bout.ring.fighters[bout.seat], bout.deck.cards
    moves: list[Move] = []
    aims = () if bout.paralysed else opponents(bout.ring, bout.turn.seats)
    for card in distinct(fighter.hand):
        moves += _plays(card, aims if cards[card].needs_opponent else ())
    for held in fighter.power_ups:
        moves += (Use(held, at) for at in bout.opponents_for(bout.deck.power_ups[held]) or (None,))
    return moves


def purchases(bout: "Bout") -> list[Move]:
    buys: list[Move] = [_kept_buy(seat, ware.id) for seat in bout.shoppers for ware in wares(bout, seat)]
    return [*buys, *map(Done, bout.shoppers)]


_kept_buy = kept(Buy)


@kept
def _plays(card: str, aims: tuple[int, ...]) -> tuple[Play, ...]:
    return tuple(Play(card, at) for at in aims or (None,))


def refusal(bout: "Bout", move: Move) -> Refusal | None:
    deck, seats = bout.deck, range(len(bout.ring.fighters))
    match bout.step, move:
        case Step.DRAW, Draw(bout.seat, card) if bout.piles[bout.seat].left(0, card) > 0:
            return None
        case Step.PLAY, Play(card, at) if card in deck.cards:
            return _play(bout, deck.cards[card], at)
        case Step.ROLL, Roll():
            return move.refusal()
        case Step.PLAY, Use(power_up, at) if power_up in deck.power_ups:
            return _use(bout, deck.power_ups[power_up], at)
        case Step.PLAY, PlayBlind() if bout.blind and not bout.setup.real[bout.seat]:
            return None
        case Step.PICK, Pick(card) if card in bout.ring.fighters[bout.seat].hand:
            return None
        case Step.AIM, Aim(at) if bout.played:
            return _aim(bout, bout.played, at)
        case Step.FIRST, First(seat) if seat in seats:
            return None
        case Step.SHOP, Done(seat) if seat in bout.shoppers:
            return None
        case _, Buy(seat, power_up) if seat in seats and power_up in deck.power_ups:
            return _buy(bout, seat, deck.power_ups[power_up])
        case _, Reveal(seat, card) if seat in seats and card in deck.cards:
            return _reveal(bout, seat) or _count(bout, deck.cards[card], seat)
        case Step.ROLL | Step.AIM, Use():
            return Refusal("C28", N_("Power-ups are used before the card is played."))
    rule, message = _NOT_NOW[bout.step]
    return Refusal(rule, message, player=bout.setup.players[bout.seat])


def wares(bout: "Bout", seat: int) -> list[PowerUp]:
    """What a player could buy in an open shop."""
    fighter = bout.ring.fighters[seat]
    return [power_up for power_up in bout.deck.power_ups.values() if not _hindrance(fighter, power_up)]


def _hindrance(fighter: Fighter, power_up: PowerUp) -> str:
    """The message of a refusal, which the shop would waste time in building for every ware."""
    if power_up.id in fighter.power_ups:
        return N_("{player} already holds {power_up}, and one is the most.")
    if power_up.excludes and not set(power_up.excludes).isdisjoint(fighter.power_ups):
        return N_("{player} holds {held}, which cannot be held with {power_up}.")
    return N_("{power_up} costs {cost}, and {player} has {points}.") if fighter.points < power_up.cost else ""


def _buy(bout: "Bout", seat: int, power_up: PowerUp) -> Refusal | None:
    if bout.step.in_game or bout.step is Step.OVER or not bout.game:
        return Refusal("C27", N_("Power-ups are sold only between the games of a match."))
    fighter, player = bout.ring.fighters[seat], bout.setup.players[seat]
    if message := _hindrance(fighter, power_up):
        held = next((bout.deck.power_ups[held] for held in fighter.power_ups if held in power_up.excludes), None)
        return Refusal(
            "C27", message, player=player, power_up=power_up, held=held, cost=power_up.cost, points=fighter.points
        )
    return None if seat in bout.shoppers else Refusal("C27", N_("{player} has left the shop."), player=player)


def _reveal(bout: "Bout", seat: int) -> Refusal | None:
    if sight.untold(bout.ring, seat, bout.setup.computers):
        return None
    message = N_("No card of {player}'s is waiting to be shown to the computer.")
    return Refusal("C20", message, player=bout.setup.players[seat])


def _use(bout: "Bout", power_up: PowerUp, at: int | None) -> Refusal | None:
    if power_up.id not in bout.ring.fighters[bout.seat].power_ups:
        return Refusal("C28", N_("{player} holds no {card}."), player=bout.setup.players[bout.seat], card=power_up)
    return _aim(bout, power_up, at)


def _play(bout: "Bout", card: FuCard, at: int | None) -> Refusal | None:
    player = bout.setup.players[bout.seat]
    if bout.setup.real[bout.seat]:
        return _aim(bout, card, at) or _count(bout, card, bout.seat)
    if bout.blind:
        return Refusal(
            "C21", N_("{player} cannot see their hand. Type play alone, for a card at random."), player=player
        )
    if card.id not in bout.ring.fighters[bout.seat].hand:
        return Refusal("C2", N_("{player} holds no {card}."), player=player, card=card)
    return _aim(bout, card, at)


def _count(bout: "Bout", card: FuCard, seat: int) -> Refusal | None:
    if bout.piles[seat].left(0, card.id) > 0:
        return None
    used = N_("Every {card} has been played since the pile was last shuffled.")
    return Miscount("C2", used if card.count else N_("The pile has no {card}."), card=card)


def _aim(bout: "Bout", card: FuCard, at: int | None) -> Refusal | None:
    choices, names = bout.opponents_for(card), bout.setup.players
    if at in (choices or (None,)):
        return None
    if not choices:
        return Refusal("C4", N_("{card} has no opponent to choose."), card=card)
    if at is None or not 0 <= at < len(names):
        message = N_("{card} needs an opponent. Add at, and one of these: {choices}.")
        return Refusal("C4", message, card=card, choices=", ".join(names[seat] for seat in choices))
    if at == bout.seat:
        return Refusal("C4", N_("It is {player}'s own turn. Choose an opponent."), player=names[at])
    if bout.ring.fighters[at].out:
        return Refusal("C3", N_("{player} is out."), player=names[at])
    return Refusal("C22", N_("{player} is invisible, and cannot be chosen."), player=names[at])
