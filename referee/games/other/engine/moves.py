"""What people can do at the open table, and the outcomes of chance."""

from dataclasses import field
from enum import StrEnum

from referee.core.engine import Move, Roll

TO_DISCARD = "its-discard"  # In place of a zone: each card goes to the discard of the pile that it came with.
EACH_PLAYER = "each-player"  # In place of an owner.
EACH_CARD = "each-card"


class Facing(StrEnum):
    """Which way up cards are laid."""

    UP = "up"
    DOWN = "down"


class TableAct(Move, name="act"):
    """Something that a person does. `seat` is who, or None for the host of a table at which they have no seat."""

    seat: int | None = field(default=None, kw_only=True)


class CardAct(TableAct, name="card-act"):
    """An act on some cards of one zone.

    `cards` has ids of cards that the player knows to be there, or places such as "#3", counted from 1. With `count`
    instead, it is so many from the top of a pile, the start of a row, or at random from a hand.
    """

    zone: str
    cards: tuple[str, ...] = field(default=(), kw_only=True)
    count: int | None = field(default=None, kw_only=True)


class MoveCards(CardAct, name="move"):
    """Draws, plays, discards, gives, takes or puts. By default cards lie as the others in `to` do."""

    to: str
    facing: str | None = None
    under: int | None = None  # 1 for the bottom of a pile.


class TurnOver(CardAct, name="flip"):
    """Turns cards face up, or face down, where they lie."""


class TurnSideways(CardAct, name="turn"):
    """Turns cards sideways, or upright again."""


class Peek(CardAct, name="peek"):
    """Looks at cards, and leaves them as they lie."""


class ShowCards(CardAct, name="reveal"):
    """Shows cards to one player, or by default to everyone."""

    to: int | None = None


class CountOnCards(CardAct, name="add-on"):
    """Adds to a counter on cards in a row."""

    counter: str
    change: int


class DealCards(TableAct, name="deal"):
    """Deals from the top of a pile, one card at a time to each of some zones in turn, `count` cards in all."""

    zone: str
    count: int
    to: tuple[str, ...]
    facing: str | None = None


class Shuffle(TableAct, name="shuffle"):
    """Shuffles a zone, with all the cards of another if one is named."""

    zone: str
    added: str | None = None


class Gather(TableAct, name="gather"):
    """Shuffles every card back into the pile that it came with."""


class Search(TableAct, name="search"):
    """Shuffles a face-down pile, and looks at which cards it holds."""

    zone: str


class EndSearch(TableAct, name="done"):
    """Stops searching a pile."""

    zone: str


class AddZone(TableAct, name="new-zone"):
    """Adds a pile or a row for an owner, or one for each player."""

    name: str
    kind: str
    owner: str
    facing: str


class AddCounter(TableAct, name="new-counter"):
    """Adds a counter for the table, for each player and team, or for each card."""

    name: str
    holder: str


class AddToCounter(TableAct, name="add"):
    """Adds to the counter of the table, a player or a team, in the present round."""

    owner: str
    counter: str
    change: int


class ScoreRound(TableAct, name="score"):
    """Gives a score for the present round. It counts beside what was added in it, and replaces one given before."""

    owner: str
    counter: str
    value: int


class EnterScore(TableAct, name="enter"):
    """Rewrites a whole entry of the present round or of an earlier one. Rounds count from 1."""

    round: int
    owner: str
    counter: str
    value: int


class EndRound(TableAct, name="round"):
    """Ends the round, and passes the deal to the left."""


class PassTurn(TableAct, name="pass-turn"):
    to: int


class SetDealer(TableAct, name="dealer"):
    player: int


class SetTimer(TableAct, name="timer"):
    """Sets the seconds for a turn, or with 0 puts the timer away."""

    seconds: int


class ThrowDice(TableAct, name="throw"):
    """Has the referee roll some dice. Chance then gives a `Roll` for each."""

    count: int
    sides: int
    bonus: int = 0

    @property
    def notation(self) -> str:
        """The dice as in "3d6" or "1d20+2"."""
        dice = f"{self.count}d{self.sides}"
        return f"{dice}{self.bonus:+}" if self.bonus else dice


class SitDown(TableAct, name="join"):
    """Adds a player after the last seat, or brings back one who left."""

    name: str


class Leave(TableAct, name="leave"):
    """A player leaves. Their scores stay, and their hand goes under its piles."""

    player: int


class FormTeam(TableAct, name="team"):
    """Makes a team of some players. If one of them has a team, the others join it."""

    players: tuple[int, ...]


class WriteNote(TableAct, name="note"):
    """Keeps some words for the designer."""

    text: str


class NameWinners(TableAct, name="win"):
    """Ends the game with these winners, of whom there may be none."""

    winners: tuple[int, ...]


class EndByScore(TableAct, name="end"):
    """Ends the game, and ranks the players by their scores."""


class CardComes(Move, name="card"):
    """Chance settles which shuffled card lies at a place, or which card is taken from a hand."""

    card: str


CARD_ACTS = (MoveCards, TurnOver, TurnSideways, Peek, ShowCards, CountOnCards)
ZONE_ACTS = (DealCards, Shuffle, Gather, Search, EndSearch, AddZone)
SCORE_ACTS = (AddCounter, AddToCounter, ScoreRound, EnterScore, EndRound, NameWinners, EndByScore)
OTHER_ACTS = (PassTurn, SetDealer, SetTimer, ThrowDice, SitDown, Leave, FormTeam, WriteNote)
MOVES: tuple[type[Move], ...] = (*CARD_ACTS, *ZONE_ACTS, *SCORE_ACTS, *OTHER_ACTS, CardComes, Roll)
