"""What a seat may know of a match of CardFu."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from referee.core.engine import Setup
from referee.games.cardfu.cards import FuCard, FuDeck, PowerUp
from referee.games.cardfu.changes import Change
from referee.games.cardfu.fighter import Active, Reading


class Step(StrEnum):
    """What a match can wait for."""

    FIRST = "first"
    DRAW = "draw"
    PLAY = "play"
    PICK = "pick"
    AIM = "aim"
    ROLL = "roll"
    SHOP = "shop"
    OVER = "over"

    @property
    def in_game(self) -> bool:
        return self not in (Step.FIRST, Step.SHOP, Step.OVER)


@dataclass(frozen=True, slots=True)
class FighterView:
    health: int
    shield: Reading
    attack: Reading
    counter_attack: Reading
    experience: int
    level: int
    points: int
    earned: int
    wins: int
    power_ups: tuple[PowerUp, ...]
    actives: tuple[Active, ...]
    hand: int
    cards: tuple[FuCard, ...]  # Those of the dealt hand that the viewer can see, longest held first.


@dataclass(frozen=True, slots=True)
class BoutView:
    viewer: int | None
    step: Step
    game: int
    round: int
    seat: int  # The one that the step concerns.
    fighters: tuple[FighterView, ...]
    paralysed: bool
    blind: bool
    opponents: tuple[int, ...]  # Whom the player on turn can choose.
    card: FuCard | None  # The one being played.
    rolling: Change | None
    shoppers: tuple[int, ...]


def summary(view: BoutView, deck: FuDeck, setup: Setup) -> list[dict[str, Any]]:
    return [
        {
            "health": fighter.health,
            "shield": fighter.shield.value,
            "attack": fighter.attack.value,
            "counter_attack": fighter.counter_attack.value,
            "experience": fighter.experience,
            "level": fighter.level,
            "points": fighter.points,
            "wins": fighter.wins,
            "out": not fighter.health,
            "power_ups": [power_up.id for power_up in fighter.power_ups],
            "profile": profile.id,
            "portrait": profile.portrait(fighter.health, deck.rules.health).art.name,
        }
        for fighter, profile in zip(view.fighters, setup.profiles, strict=True)
    ]
