"""Which moves a duel allows, and the rule that forbids each of the others."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from referee.core import dice
from referee.core.engine import First, Miscount, Move, Refusal, Roll, kept
from referee.core.hands import distinct
from referee.core.piles import Piles
from referee.core.words import N_
from referee.games.duel.cards import SchoolCard
from referee.games.duel.moves import Declare, Draw, Join, Play
from referee.games.duel.view import Step

if TYPE_CHECKING:
    from referee.games.duel.state import Duel

_NOT_NOW = {
    Step.FIRST: ("D4", N_("A round starts with the coin toss. Say who won it with: first NAME.")),
    Step.TEAMS: ("D4", N_("Both teams must be down before anything else, and {player}'s is not.")),
    Step.DECLARE: ("D5", N_("{player} must first declare a school for a wild wizard.")),
    Step.DRAW: ("D9", N_("{player} must first draw a monster.")),
    Step.PLAY: ("D6", N_("It is {player}'s turn to play a monster.")),
    Step.ROLL: ("D11", N_("{player} must first roll for the monster just played.")),
    Step.OVER: ("D3", N_("The match is over.")),
}


def candidates(duel: "Duel") -> Iterator[Move]:
    deck, seat = duel.deck, duel.seat
    match duel.step:
        case Step.FIRST:
            yield from (First(0), First(1))
        case Step.TEAMS:
            yield from (Join(either, wizard) for either in (0, 1) for wizard in deck.wizards)
        case Step.DECLARE:
            yield from (Declare(seat, school.id) for school in deck.declarable)
        case Step.DRAW:
            yield from (Draw(seat, monster) for monster in deck.monsters)
        case Step.PLAY:
            monsters = distinct(duel.sides[seat].hand) or deck.monsters
            aims = (None, *range(deck.rules.team)) if deck.rules.advanced else (None,)
            yield from (Play(monster, at) for monster in monsters for at in aims)
        case Step.ROLL:
            yield from map(Roll, dice.SUMS)


def plays_from_hand(duel: "Duel") -> list[Move]:
    """The dealt advanced game's turn: each monster held, at the team or at any wizard that `_aim` would allow."""
    standing = duel.sides[1 - duel.seat].standing
    plays: list[Move] = []
    for monster in distinct(duel.sides[duel.seat].hand):
        plays += _plays(monster, standing)
    return plays


@kept
def _plays(monster: str, standing: tuple[int, ...]) -> tuple[Play, ...]:
    return tuple(Play(monster, at) for at in (None, *standing))


def refusal(duel: "Duel", move: Move) -> Refusal | None:
    match duel.step, move:
        case Step.PLAY, Play(monster, at):
            return _aim(duel, at) or _monster(duel, monster)
        case Step.ROLL, Roll():
            return move.refusal()
        case Step.DRAW, Draw(duel.seat, monster):
            return _count(duel.monsters[duel.seat], duel.pile, duel.deck.monsters, monster)
        case Step.FIRST, First(0 | 1):
            return None
        case Step.TEAMS, Join(0 | 1 as seat, wizard):
            return _seat_in_team(duel, seat) or _count(duel.wizards[seat], 0, duel.deck.wizards, wizard)
        case Step.DECLARE, Declare(0 | 1 as seat, school):
            return _declaration(duel, seat, school)
        case Step.PLAY, Roll() if not duel.deck.rules.advanced:
            return Refusal("D11", N_("Only the advanced game has dice."))
        case Step.PLAY, Declare():
            return Refusal("D5", N_("No wild wizard is waiting for a school."))
    rule, message = _NOT_NOW[duel.step]
    return Refusal(rule, message, player=duel.setup.players[duel.seat])


def _seat_in_team(duel: "Duel", seat: int) -> Refusal | None:
    if len(duel.sides[seat].team) == duel.deck.rules.team:
        return Refusal("D4", N_("{player}'s team is already down."), player=duel.setup.players[seat])
    if seat != duel.seat and not duel.setup.real[duel.seat]:
        return Refusal("D4", N_("{player} draws a team first."), player=duel.setup.players[duel.seat])
    return None


def _declaration(duel: "Duel", seat: int, school_id: str) -> Refusal | None:
    names, school = duel.setup.players, duel.deck.schools.get(school_id)
    if duel.sides[seat].undeclared() is None:
        return Refusal("D5", N_("{player} has no wild wizard left to declare."), player=names[seat])
    if seat != duel.seat:
        return Refusal("D5", N_("{player} goes first, and so declares first."), player=names[duel.seat])
    if school is None or school.wild:
        return Refusal("D5", N_("A wild wizard must be declared as a school that is not wild."))
    return None


def _aim(duel: "Duel", at: int | None) -> Refusal | None:
    if at is None:
        return None
    if not duel.deck.rules.advanced:
        return Refusal("D10", N_("Only the advanced game lets a monster focus on a wizard."))
    team = duel.sides[1 - duel.seat].team
    if not 0 <= at < len(team):
        return Refusal("D10", N_("The places in a team are #1 to #{last}."), last=len(team))
    if not team[at].standing:
        message = N_("{wizard} (#{place}) is knocked out. Aim at a standing wizard, or at the team.")
        return Refusal("D10", message, wizard=team[at].card, place=at + 1)
    return None


def _monster(duel: "Duel", monster: str) -> Refusal | None:
    if duel.setup.real[duel.seat] or not duel.deck.rules.advanced:
        return _count(duel.monsters[duel.seat], duel.pile, duel.deck.monsters, monster)
    if monster not in duel.sides[duel.seat].hand:
        message = N_("{player} holds no {monster}.")
        return Refusal(
            "D9",
            message,
            player=duel.setup.players[duel.seat],
            monster=duel.deck.monsters.get(monster, monster),
        )
    return None


def _count(piles: Piles, pile: int, cards: Mapping[str, SchoolCard], card_id: str) -> Refusal | None:
    """Refuse only a card that certainly cannot be there."""
    card = cards.get(card_id)
    refusal = Miscount if card and piles.real else Refusal
    if card is None or not (card.count or card.is_stand_in):
        return refusal("D1", N_("The pile has no {card}."), card=card or card_id)
    used = N_("Every {card} has been used since the pile was last shuffled.")
    if not (card.is_stand_in and piles.real) and piles.left(pile, card_id) <= 0:
        return refusal("D8", used, card=card)
    # A stand-in uses up some card of its school, though nobody has said which.
    of_school = (other.id for other in cards.values() if other.school is card.school)
    if piles.real and sum(piles.left(pile, other) for other in of_school) <= 0:
        return refusal("D8", used, card=cards[card.school.stand_in])
    return None
