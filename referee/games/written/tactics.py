"""The computer's play in a written game, which is at random among the legal moves, and what a simulation counts."""

from collections.abc import Sequence
from typing import Any

from referee.core.engine import Plan, RandomSource
from referee.core.strategy import GameRecord, Metrics, MovesMade, RatedPlan, SearchBudget, Tactics
from referee.core.text import _, one_of
from referee.games.written.deck import WrittenDeck, program_of
from referee.games.written.state import WrittenState
from referee.games.written.view import WrittenView
from referee.language.reading.soundness import ending_rules


class RandomTactics(Tactics[Any, WrittenView]):
    """It guesses at no hidden card and searches nothing, so a view serves as its world."""

    def sample_world(self, view: WrittenView, random: RandomSource, held: Sequence[str] = ()) -> WrittenView:
        return view

    def options(self, world: WrittenView, seat: int) -> list[RatedPlan]:
        return [RatedPlan(0, (move,)) for move in world.moves]

    def win_chance(self, world: WrittenView, seat: int) -> float:
        return 1 / len(world.setup.players)

    def budget(self, world: WrittenView) -> SearchBudget:
        return SearchBudget(playouts=0, options=0, turns=0)

    def turn_number(self, world: WrittenView) -> int:
        return world.turns

    def reason(self, world: WrittenView, seat: int, plan: Plan) -> str:
        return ""


def metrics(deck: WrittenDeck) -> Metrics:
    rules = [f'{source.rule} "{source.words}"' for source in ending_rules(program_of(deck))]
    return Metrics(
        record=_record,
        unit=_("turns"),
        endings={"end": _("The game was played to its end")},
        piles={},
        if_endless=_("Play does not reach {rules}").format(rules=one_of(rules)),
    )


def _record(state: WrittenState, made: MovesMade) -> GameRecord:
    first = next((seat for seat, _move in made if seat is not None), 0)
    return GameRecord(state.winners, first, state.machine.turns or state.machine.round, "end", holdings=())
