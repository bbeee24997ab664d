"""The moves of Tickle Tournament, beside the shared `First` and `Pass`.

A pass also keeps a hand, and ends the naming of blockers. `at` is a seat for an opponent, and else a piece's id.
"""

from referee.core.engine import First, Move, Pass


class ChooseList(Move, name="choose"):
    seat: int
    deck_list: str
    giggler: str


class Draw(Move, name="draw"):
    """The referee deals a card that a player has drawn."""

    seat: int
    card: str


class Mulligan(Move, name="mulligan"):
    seat: int


class Play(Move, name="play"):
    seat: int
    card: str
    at: int | None = None


class UseInstrument(Move, name="use"):
    seat: int
    piece: int
    color: str


class Activate(Move, name="activate"):
    seat: int
    piece: int
    at: int | None = None


class PickAttacker(Move, name="muster"):
    """Picks an attacker. Nobody else knows of it until the morning has ended."""

    seat: int
    piece: int


class Attack(Move, name="attack"):
    """Ends the morning, unless someone acts. With no attacker picked there is no opponent, and no combat."""

    seat: int
    at: int | None = None


class Block(Move, name="block"):
    seat: int
    blocker: int
    attacker: int


class OrderBlocker(Move, name="order"):
    """Puts a blocker next among those of its attacker."""

    seat: int
    blocker: int


class End(Move, name="end"):
    """Ends the day, unless someone acts."""

    seat: int


class Discard(Move, name="discard"):
    seat: int
    card: str


MOVES = (
    First,
    Pass,
    ChooseList,
    Draw,
    Mulligan,
    Play,
    UseInstrument,
    Activate,
    PickAttacker,
    Attack,
    Block,
    OrderBlocker,
    End,
    Discard,
)
