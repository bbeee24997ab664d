"""A duel drawn afresh from what one seat knows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from referee.core.engine import Setup
from referee.core.piles import DealtPiles, Lot, PilesView, imagine_shared
from referee.games.duel.cards import DuelDeck, SchoolCard
from referee.games.duel.state import Duel
from referee.games.duel.team import Side
from referee.games.duel.view import DuelView, SideView


class Imagination:
    def __init__(self, deck: DuelDeck, setup: Setup) -> None:
        self._deck, self._setup = deck, setup
        self._blank = Duel(deck, replace(setup, physical=False))
        self._monsters = DealtPiles({card.id: card.count for card in deck.monsters.values()})

    def world(self, view: DuelView, lot: Lot, held: Sequence[str]) -> Duel:
        """A playout ends with the round, so the wizard pile is left full."""
        world, setup, sides = self._blank.copy(), self._setup, view.sides
        world.step, world.round, world.first, world.seat = view.step, view.round, view.first, view.seat
        own = [monster.id for monster in view.hand] or list(held)
        known = [own if seat == view.viewer else [] for seat in range(len(sides))]
        hidden = [max(0, side.hand - len(cards)) for side, cards in zip(sides, known, strict=True)]
        piles = [self._in_designs(side.monsters) for side in sides]
        world.monsters, hands = imagine_shared(self._monsters, setup, piles, known, hidden, lot)
        world.sides = [_side(side, [*cards, *more]) for side, cards, more in zip(sides, known, hands, strict=True)]
        return world

    def _in_designs(self, piles: PilesView) -> PilesView:
        if not self._setup.physical:
            return piles
        return piles._replace(face_up=tuple(tuple(as_designs(cards, self._deck.monsters)) for cards in piles.face_up))


def _side(view: SideView, hand: list[str | None]) -> Side:
    side = Side(view.health, view.limit, view.wins, hand=hand)
    side.set_team(view.team)
    return side


def as_designs(named: Sequence[str], cards: Mapping[str, SchoolCard]) -> list[str]:
    """A stand-in is taken for a card of its school that has not been named."""
    found = [card for card in named if not cards[card].is_stand_in]
    for stand_in in (cards[card] for card in named if cards[card].is_stand_in):
        alike = [card for card in cards.values() if card.school is stand_in.school and card.count]
        found.append(next((card for card in alike if found.count(card.id) < card.count), alike[0]).id)
    return found
