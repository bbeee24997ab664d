"""What a seat may know of a duel."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from referee.core.engine import Setup
from referee.core.piles import PilesView
from referee.games.duel.cards import DuelDeck, Monster
from referee.games.duel.team import Member

if TYPE_CHECKING:
    from referee.games.duel.state import Duel


class Step(StrEnum):
    """What a duel can wait for."""

    FIRST = "first"
    TEAMS = "wizard"
    DECLARE = "declare"
    DRAW = "draw"
    PLAY = "play"
    ROLL = "roll"
    OVER = "over"

    @property
    def in_round(self) -> bool:
        return self not in (Step.FIRST, Step.OVER)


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
    seat: int  # The seat that the step concerns.
    sides: tuple[SideView, ...]
    attack: Attack | None
    hand: tuple[Monster, ...]  # The viewer's own, if the referee dealt it.


def view_of(duel: "Duel", viewer: int | None) -> DuelView:
    hand = () if viewer is None else duel.sides[viewer].hand
    return DuelView(
        viewer=viewer,
        step=duel.step,
        round=duel.round,
        first=duel.first,
        seat=duel.seat,
        sides=tuple(
            SideView(side.health, side.limit, side.wins, side.team, len(side.hand), monsters.view())
            for side, monsters in zip(duel.sides, duel.monsters, strict=True)
        ),
        attack=duel.attack,
        hand=tuple(duel.deck.monsters[card] for card in hand if card),
    )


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
