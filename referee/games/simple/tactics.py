"""Computer players for a game with no rules of thumb. They rate each legal move by playing on at random."""

from collections.abc import Sequence
from math import ceil

from referee.core.engine import Move, Plan, RandomSource
from referee.core.strategy import RatedPlan, SearchBudget, Tactics
from referee.core.text import _
from referee.games.simple.state import SimpleState

_MOST_OPTIONS = 64
_BUDGET = SearchBudget(playouts=400, options=_MOST_OPTIONS, turns=400, effort=20_000)


class PlayoutTactics(Tactics[SimpleState, SimpleState]):
    has_rules_of_thumb = False

    def sample_world(self, view: SimpleState, random: RandomSource, held: Sequence[str] = ()) -> SimpleState:
        world = view.copy()
        world.setup, world.viewer = self.dealt_setup, None
        world.guess_secrets(random)
        return world

    def options(self, world: SimpleState, seat: int) -> list[RatedPlan]:
        """Of too many moves, it takes some from all through them."""
        moves = _own_moves(world, seat)
        return [RatedPlan(0, (move,)) for move in moves[:: ceil(len(moves) / _MOST_OPTIONS)]]

    def playout_plan(self, world: SimpleState, seat: int, random: RandomSource) -> Plan:
        moves = _own_moves(world, seat)
        return (moves[int(random() * len(moves))],)

    def win_chance(self, world: SimpleState, seat: int) -> float:
        return 1 / len(world.setup.players) if world.pending() else float(seat in world.winners)

    def budget(self, world: SimpleState) -> SearchBudget:
        return _BUDGET

    def turn_number(self, world: SimpleState) -> int:
        return world.moves_made

    def reason(self, world: SimpleState, seat: int, plan: Plan) -> str:
        return _("That is how it did when everyone played on at random.")


def _own_moves(world: SimpleState, seat: int) -> list[Move]:
    return [move for move in world.legal_moves() if move.is_open_to(seat)]
