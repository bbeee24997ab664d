"""How the computer plays Tickle Tournament."""

from collections.abc import Sequence

from referee.core.engine import Setup
from referee.core.names import Words, card_id, card_names
from referee.core.piles import Lot
from referee.core.tactics import Advice, Option, Plan, Search, Tactics
from referee.core.words import _
from referee.games.tickle.cards import TickleDeck
from referee.games.tickle.state import Tournament
from referee.games.tickle.tactics.advice import advise
from referee.games.tickle.tactics.choices import options
from referee.games.tickle.tactics.imagining import Imagination
from referee.games.tickle.tactics.prospects import prospects
from referee.games.tickle.tactics.tastes import Tastes
from referee.games.tickle.view import Step, TournamentView

_EFFORT = 100_000  # A playout on a crowded table takes ten times as long as one on a bare table.


class TournamentTactics(Tactics[Tournament, TournamentView]):
    slips = 0.2

    def __init__(self, deck: TickleDeck, setup: Setup) -> None:
        self._deck, self._setup, self._imagination = deck, setup, Imagination(deck, setup)
        self._tastes = {each.id: Tastes(deck, each) for each in deck.lists.values()}

    def imagine(self, view: TournamentView, lot: Lot, held: Sequence[str] = ()) -> Tournament:
        return self._imagination.world(view, lot, held)

    def options(self, world: Tournament, seat: int) -> list[Option]:
        return options(self._tastes, world, seat, thorough=True)

    def choice(self, world: Tournament, seat: int) -> Plan:
        return options(self._tastes, world, seat, thorough=False)[0].plan

    def prospects(self, world: Tournament, seat: int) -> float:
        return prospects(self._tastes, world, seat)

    def search(self, world: Tournament) -> Search:
        if not world.day:
            return Search(playouts=200 * (world.step is Step.MULLIGAN), options=2, turns=6, effort=_EFFORT)
        return Search(playouts=600, options=6, turns=3, effort=_EFFORT)

    def effort(self, world: Tournament) -> int:
        return len(world.arena.pieces)

    def clock(self, world: Tournament) -> int | None:
        return None if world.step in (Step.CHOOSE, Step.FIRST, Step.OVER) else world.day

    def advise(self, world: Tournament, seat: int, plan: Plan) -> Advice:
        return advise(world, seat, plan, self._setup)

    def could_hold(self, view: TournamentView, seat: int, card: str) -> bool:
        deck_list = view.players[seat].deck_list
        return deck_list is not None and card in deck_list.copies

    def named(self, words: Words) -> list[str]:
        names = card_names(_('No card is called "{name}".'), self._deck.cards.values())
        return [card.id for card in names.each(words, card_id)]
