"""A match of CardFu drawn afresh from what one seat knows."""

from collections.abc import Sequence
from dataclasses import replace

from referee.core.engine import Setup
from referee.core.piles import DealtPiles, Lot, imagine_shared
from referee.games.cardfu.cards import FuDeck
from referee.games.cardfu.changes import Effect
from referee.games.cardfu.fighter import Fighter
from referee.games.cardfu.state import Bout
from referee.games.cardfu.turn import Turn
from referee.games.cardfu.view import BoutView, FighterView


class Imagination:
    def __init__(self, deck: FuDeck, setup: Setup) -> None:
        self._setup, self._blank = setup, Bout(deck, replace(setup, physical=False))
        self._stock = DealtPiles({card.id: card.count for card in deck.cards.values()})

    def world(self, view: BoutView, lot: Lot, held: Sequence[str]) -> Bout:
        world, fighters = self._blank.copy(), view.fighters
        world.step, world.game, world.first, world.seat = view.step, view.game, view.first, view.seat
        world.shoppers, world.paralysed, world.played = view.shoppers, view.paralysed, view.card
        world.turn = Turn(world.seats_from(view.seat), view.round)
        known = [[card.id for card in fighter.cards] for fighter in fighters]
        if held and view.viewer is not None:
            known[view.viewer] = list(held)
        hidden = [max(0, fighter.hand - len(cards)) for fighter, cards in zip(fighters, known, strict=True)]
        in_sight = [[*cards, view.card.id] if view.card and s == view.seat else cards for s, cards in enumerate(known)]
        piles = [fighter.pile for fighter in fighters]
        world.piles, hands = imagine_shared(self._stock, self._setup, piles, in_sight, hidden, lot)
        ring = world.ring
        ring.fighters = [_fighter(*each, view.viewer) for each in zip(fighters, known, hands, strict=True)]
        actives = sorted([active for fighter in fighters for active in fighter.actives])
        ring.actives, ring.turn = {active.age: active for active in actives}, view.turn
        ring.in_effect = frozenset([active.change.type for active in actives if isinstance(active.change, Effect)])
        ring.arrivals = max([0, *ring.actives, *[entry.age for each in ring.fighters for entry in each.entries]])
        return world


def _fighter(view: FighterView, known: list[str], hidden: list[str], viewer: int | None) -> Fighter:
    return Fighter(
        wins=view.wins,
        points=view.points,
        earned=view.earned,
        power_ups=tuple([power_up.id for power_up in view.power_ups]),
        health=view.health,
        experience=view.experience,
        level=view.level,
        entries=view.shield.entries + view.attack.entries + view.counter_attack.entries,
        hand=(*known, *hidden),
        # A real card that was shown, but never told, must not pass for a known one.
        seen=tuple([min(count, len(known)) if seat == viewer else count for seat, count in enumerate(view.seen)]),
    )
