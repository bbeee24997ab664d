"""How the computer plays Happy Dueling."""

from collections.abc import Sequence

from referee.core.engine import Setup
from referee.core.names import Words, card_id
from referee.core.piles import Lot
from referee.core.tactics import Advice, Option, Plan, Search, Tactics, chances, match_chance
from referee.games.duel.cards import DuelDeck
from referee.games.duel.language import monster_names
from referee.games.duel.state import Duel
from referee.games.duel.tactics.advice import advise
from referee.games.duel.tactics.choices import declarations, plays
from referee.games.duel.tactics.imagining import Imagination, as_designs
from referee.games.duel.tactics.race import Race
from referee.games.duel.view import DuelView, Step

_SURENESS = 2.6  # The log-odds of winning a round for each unit of `Race.lead`.


class DuelTactics(Tactics[Duel, DuelView]):
    slips = 0.35

    def __init__(self, deck: DuelDeck, setup: Setup) -> None:
        self._deck, self._race, self._imagination = deck, Race(deck), Imagination(deck, setup)
        self._real = setup.real

    def imagine(self, view: DuelView, lot: Lot, held: Sequence[str] = ()) -> Duel:
        return self._imagination.world(view, lot, held)

    def options(self, world: Duel, seat: int) -> list[Option]:
        return (declarations if world.step is Step.DECLARE else plays)(self._race, world, seat)

    def prospects(self, world: Duel, seat: int) -> float:
        own, other = world.sides[seat], world.sides[1 - seat]
        lead, rounds = own.wins - other.wins, self._deck.rules.rounds - own.wins - other.wins
        if self.clock(world) is None:
            return match_chance((lead,), rounds)
        on_turn = (world.first if world.step is Step.DECLARE else world.seat) == seat
        now = chances([_SURENESS * self._race.lead(own, other, on_turn), 0])[0]
        return now * match_chance((lead + 1,), rounds - 1) + (1 - now) * match_chance((lead - 1,), rounds - 1)

    def search(self, world: Duel) -> Search:
        return Search(playouts=480 if self._deck.rules.advanced else 0, options=8, turns=12)

    def clock(self, world: Duel) -> int | None:
        return world.turns if world.step.in_round else None

    def advise(self, world: Duel, seat: int, plan: Plan) -> Advice:
        return advise(self._race, world, seat, plan, self._real[seat])

    def named(self, words: Words) -> list[str]:
        return as_designs(
            [monster.id for monster in monster_names(self._deck).each(words, card_id)], self._deck.monsters
        )
