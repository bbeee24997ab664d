"""How the computer plays CardFu."""

from collections.abc import Sequence

from referee.core.engine import Setup
from referee.core.names import Words, card_id
from referee.core.piles import Lot
from referee.core.tactics import Advice, Option, Plan, Search, Tactics
from referee.games.cardfu.cards import FuDeck
from referee.games.cardfu.language import names_of
from referee.games.cardfu.state import Bout
from referee.games.cardfu.tactics.advice import advise
from referee.games.cardfu.tactics.choices import Chooser
from referee.games.cardfu.tactics.imagining import Imagination
from referee.games.cardfu.tactics.prospects import prospects
from referee.games.cardfu.view import BoutView, Step


class BoutTactics(Tactics[Bout, BoutView]):
    slips = 0.3

    def __init__(self, deck: FuDeck, setup: Setup) -> None:
        self._deck, self._imagination, self._chooser = deck, Imagination(deck, setup), Chooser(deck, setup)
        self._real = setup.real

    def imagine(self, view: BoutView, lot: Lot, held: Sequence[str] = ()) -> Bout:
        return self._imagination.world(view, lot, held)

    def options(self, world: Bout, seat: int) -> list[Option]:
        return self._chooser.options(world, seat, looks_ahead=True)

    def choice(self, world: Bout, seat: int) -> Plan:
        return self._chooser.options(world, seat, looks_ahead=False)[0].plan

    def prospects(self, world: Bout, seat: int) -> float:
        return prospects(self._chooser, world, seat)

    def search(self, world: Bout) -> Search:
        return Search(playouts=0 if world.step is Step.SHOP else 220, options=5, turns=8)

    def clock(self, world: Bout) -> int | None:
        return world.ring.turn if world.step.in_game else None

    def advise(self, world: Bout, seat: int, plan: Plan) -> Advice:
        return advise(world, seat, plan[0], self._real[seat])

    def named(self, words: Words) -> list[str]:
        return [card.id for card in names_of(self._deck).each(words, card_id)]
