"""What a seat may know of a duel."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from referee.core.engine import Setup
from referee.core.piles import PilesView
from referee.games.duel.cards import DuelDeck, Monster
from referee.games.duel.team import Member


class Step(StrEnum):
    """What a duel can wait for."""

    FIRST = "first"
    TEAMS = "wizard"
    DECLARE = "declare"
    DRAW = "draw"
    PLAY = "play"
    ROLL = "roll"
    OVER = "over"


class Attack(NamedTuple):
    monster: Monster
    at: int | None
    rerolls: int  # Still to be had.


@dataclass(frozen=True, slots=True)
class SideView:
    health: int
    limit: int
    wins: int
    team: tuple[Member, ...]
    hand: int
    monsters: PilesView


@dataclass(frozen=True, slots=True)
class DuelView:
    viewer: int | None
    step: Step
    round: int
    first: int
    turn: int  # The seat that the step concerns.
    sides: tuple[SideView, ...]
    attack: Attack | None
    hand: tuple[Monster, ...]  # The viewer's own, if the referee dealt it.


def summary(view: DuelView, deck: DuelDeck, setup: Setup) -> list[dict[str, Any]]:
    return [
        {
            "health": side.health,
            "wins": side.wins,
            "wizards": [
                {"school": member.school.id, "wounds": member.wounds, "standing": member.standing}
                for member in side.team
            ],
        }
        for side in view.sides
    ]
