"""What a seat may know of a match of CardFu."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from referee.core.engine import Setup
from referee.core.piles import PilesView
from referee.games.cardfu import sight
from referee.games.cardfu.cards import FuCard, FuDeck, PowerUp
from referee.games.cardfu.changes import Change, Stat
from referee.games.cardfu.fighter import Active, Reading
from referee.games.cardfu.turn import opponents

if TYPE_CHECKING:
    from referee.games.cardfu.state import Bout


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
    cards: tuple[FuCard, ...]  # Those of the hand that the viewer can see, longest held first.
    seen: tuple[int, ...]  # How many of its first cards each seat has been shown, and last an onlooker.
    untold: int  # Real cards that a computer may see, and has not been told.
    pile: PilesView


@dataclass(frozen=True, slots=True)
class BoutView:
    viewer: int | None
    step: Step
    game: int
    round: int
    turn: int  # Counted through the game.
    first: int
    seat: int  # The one that the step concerns.
    fighters: tuple[FighterView, ...]
    paralysed: bool
    blind: bool
    opponents: tuple[int, ...]  # Whom the player on turn can choose.
    card: FuCard | None  # The one being played.
    rolling: Change | None
    shoppers: tuple[int, ...]


def view_of(bout: "Bout", viewer: int | None) -> BoutView:
    return BoutView(
        viewer=viewer,
        step=bout.step,
        game=bout.game,
        round=bout.turn.round,
        turn=bout.ring.turn,
        first=bout.first,
        seat=bout.seat,
        fighters=tuple([_fighter_view(bout, holder, viewer) for holder in range(len(bout.ring.fighters))]),
        paralysed=bout.paralysed,
        blind=bout.blind,
        opponents=opponents(bout.ring, bout.turn.seats),
        card=bout.played,
        rolling=bout.rolling_for if bout.step is Step.ROLL else None,
        shoppers=bout.shoppers,
    )


def _fighter_view(bout: "Bout", holder: int, viewer: int | None) -> FighterView:
    fighter, deck = bout.ring.fighters[holder], bout.deck
    return FighterView(
        health=fighter.health,
        shield=fighter.read(Stat.SHIELD, deck.rules),
        attack=fighter.read(Stat.ATTACK, deck.rules),
        counter_attack=fighter.read(Stat.COUNTER_ATTACK, deck.rules),
        experience=fighter.experience,
        level=fighter.level,
        points=fighter.points,
        earned=fighter.earned,
        wins=fighter.wins,
        power_ups=tuple([deck.power_ups[power_up] for power_up in fighter.power_ups]),
        actives=tuple([active for active in bout.ring.actives.values() if active.holder == holder]),
        hand=len(fighter.hand),
        cards=tuple([deck.cards[card] for card in sight.visible(bout.ring, holder, viewer)]),
        seen=fighter.seen,
        untold=sight.untold(bout.ring, holder, bout.setup.computers) if bout.setup.real[holder] else 0,
        pile=bout.piles[holder].view(),
    )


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
