"""What a seat may know of a match of CardFu."""

from dataclasses import dataclass
from enum import StrEnum

from referee.core.engine import Facts, PilesView
from referee.games.cardfu.deck.cards import CardFuCard, CardFuDeck, PowerUp
from referee.games.cardfu.deck.changes import Change, Stat
from referee.games.cardfu.engine.fighter import ActiveChange, FighterFacts
from referee.games.cardfu.engine.turn import Turn


class Phase(StrEnum):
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
        return self not in (Phase.FIRST, Phase.SHOP, Phase.OVER)


@dataclass
class CardFuFacts(Facts):
    """What everyone knows of a match of CardFu."""

    deck: CardFuDeck
    phase: Phase = Phase.FIRST
    game: int = 0  # Its number in the match.
    first: int = 0  # The seat that went first in this game.
    seat: int = 0  # The seat that the phase concerns.
    turn: Turn = Turn((), 0)  # noqa: RUF009 (It never changes.)
    paralysed: bool = False
    played: CardFuCard | None = None  # On the table until the turn ends.
    rolling: int = 0  # The place in the turn's reaches that waits for dice.
    shoppers: tuple[int, ...] = ()  # Who may still buy.

    @property
    def rolling_for(self) -> Change:
        """What the dice are for, while the phase is a roll."""
        return self.turn.reaches[self.rolling][0]


@dataclass(slots=True, kw_only=True)
class FighterView(FighterFacts):
    """A player as one viewer sees them."""

    actives: tuple[ActiveChange, ...]
    hand: int  # How many cards.
    cards: tuple[CardFuCard, ...]  # Those of the hand that the viewer can see, longest held first.
    untold: int  # Real cards that a computer may see, and has not been told.
    pile: PilesView


@dataclass(kw_only=True)
class CardFuView(CardFuFacts):
    """A match as one seat, or an onlooker, sees it."""

    viewer: int | None
    fighters: tuple[FighterView, ...]
    turns: int  # Counted through the game.
    blind: bool
    opponents: tuple[int, ...]  # Whom the player on turn can choose.

    def held_by(self, seat: int) -> list[PowerUp]:
        """A player's power-ups."""
        return [self.deck.power_ups[power_up] for power_up in self.fighters[seat].power_ups]

    def shield_of(self, seat: int) -> int:
        """A player's shield as it reads now, for the rulebook's examples."""
        return self.fighters[seat].read(Stat.SHIELD, self.deck.rules).value
