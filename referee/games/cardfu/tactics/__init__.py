"""How the computer plays CardFu."""

from collections.abc import Sequence

from referee.core.engine import (
    DealtPiles,
    Event,
    Hand,
    Plan,
    RandomSource,
    Setup,
    copies_of,
    field_values,
    sample_piles,
)
from referee.core.names import Words, card_id
from referee.core.strategy import RatedPlan, SearchBudget, Tactics
from referee.games.cardfu.deck.cards import CardFuCard, CardFuDeck, hand_card_names
from referee.games.cardfu.deck.changes import Effect
from referee.games.cardfu.engine import events
from referee.games.cardfu.engine.fighter import Fighter, FighterFacts
from referee.games.cardfu.engine.state import CardFuState
from referee.games.cardfu.engine.view import CardFuFacts, CardFuView, FighterView, Phase
from referee.games.cardfu.tactics.choices import MoveRater
from referee.games.cardfu.tactics.reasons import reason_for
from referee.games.cardfu.tactics.win_chance import win_chance


class CardFuTactics(Tactics[CardFuState, CardFuView]):
    """Plays CardFu by pricing every change in health, as `MoveRater` does."""

    def __init__(self, deck: CardFuDeck, setup: Setup) -> None:
        super().__init__(deck, setup)
        self._rater = MoveRater(deck, setup)
        self._blank = CardFuState(deck, self.dealt_setup)
        self._stock = DealtPiles(copies_of(deck.cards))

    def sample_world(self, view: CardFuView, random: RandomSource, held: Sequence[str] = ()) -> CardFuState:
        world = self._blank.with_facts(CardFuFacts, view)
        fighters = view.fighters
        known = [[card.id for card in fighter.cards] for fighter in fighters]
        if held and view.viewer is not None:
            known[view.viewer] = list(held)
        piles, sizes = [fighter.pile for fighter in fighters], [fighter.hand for fighter in fighters]
        on_table = (view.seat, view.played.id) if view.played else None
        world.piles, hands = sample_piles(self._stock, self.setup, piles, known, sizes, random, on_table)
        ring = world.ring
        ring.fighters = [_fighter(*each, view.viewer) for each in zip(fighters, known, hands, strict=True)]
        actives = sorted([active for fighter in fighters for active in fighter.actives])
        ring.actives, ring.turn = {active.age: active for active in actives}, view.turns
        ring.in_effect = frozenset([active.change.type for active in actives if isinstance(active.change, Effect)])
        ring.arrivals = max([0, *ring.actives, *[entry.age for each in fighters for entry in each.entries]])
        return world

    def options(self, world: CardFuState, seat: int) -> list[RatedPlan]:
        return self._rater.options(world, seat, looks_ahead=True)

    def playout_plan(self, world: CardFuState, seat: int, random: RandomSource) -> Plan:
        return self._rater.options(world, seat, looks_ahead=False)[0].plan

    def win_chance(self, world: CardFuState, seat: int) -> float:
        return win_chance(self._rater, world, seat)

    def budget(self, world: CardFuState) -> SearchBudget:
        return SearchBudget(playouts=0 if world.phase is Phase.SHOP else 220, options=5, turns=8)

    def turn_number(self, world: CardFuState) -> int | None:
        return world.ring.turn if world.phase.in_game else None

    def reason(self, world: CardFuState, seat: int, plan: Plan) -> str:
        return reason_for(world, seat, plan[0])

    def cards_named(self, words: Words) -> list[str]:
        return [card.id for card in hand_card_names(self.deck).each(words, card_id)]

    def holdable(self, view: CardFuView, seat: int) -> Sequence[CardFuCard]:
        can_choose = view.phase is Phase.PLAY and not view.blind
        return [card for _id, card in sorted(view.deck.cards.items()) if card.count and can_choose]

    def hand_after(self, hand: Sequence[str], seat: int, event: Event) -> Sequence[str]:
        if isinstance(event, events.Played) and event.seat == seat:
            return [card for card in hand if card != event.card.id]
        return () if isinstance(event, events.GameEnded) else hand


def _fighter(view: FighterView, known: list[str], hand: Hand, viewer: int | None) -> Fighter:
    """A fighter made from a view, with a guessed hand."""
    fighter = Fighter(*field_values(FighterFacts, view), hand=hand)
    # A real card that was shown, but never told, must not pass for a known one.
    fighter.seen = tuple([min(count, len(known)) if seat == viewer else count for seat, count in enumerate(view.seen)])
    return fighter
