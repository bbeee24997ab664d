"""The moves of Tickle Tournament, beside the shared `First` and `Pass`.

A pass also keeps a hand, and ends the naming of blockers. `at` is a seat for an opponent, and else a piece's id.
"""

from dataclasses import dataclass

from referee.core.engine import First, Move, Pass


@dataclass(frozen=True, slots=True)
class Choose(Move):
    seat: int
    deck_list: str
    giggler: str


@dataclass(frozen=True, slots=True)
class Draw(Move):
    """The referee deals a card that a player has drawn."""

    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class Mulligan(Move):
    seat: int


@dataclass(frozen=True, slots=True)
class Play(Move):
    seat: int
    card: str
    at: int | None = None


@dataclass(frozen=True, slots=True)
class Use(Move):
    seat: int
    piece: int
    color: str


@dataclass(frozen=True, slots=True)
class Activate(Move):
    seat: int
    piece: int
    at: int | None = None


@dataclass(frozen=True, slots=True)
class Muster(Move):
    """Picks an attacker. Nobody else knows of it until the morning has ended."""

    seat: int
    piece: int


@dataclass(frozen=True, slots=True)
class Attack(Move):
    """Ends the morning, unless someone acts. With nobody mustered there is no opponent, and no combat."""

    seat: int
    at: int | None = None


@dataclass(frozen=True, slots=True)
class Block(Move):
    seat: int
    blocker: int
    attacker: int


@dataclass(frozen=True, slots=True)
class Order(Move):
    """Puts a blocker next among those of its attacker."""

    seat: int
    blocker: int


@dataclass(frozen=True, slots=True)
class End(Move):
    """Ends the day, unless someone acts."""

    seat: int


@dataclass(frozen=True, slots=True)
class Discard(Move):
    seat: int
    card: str


MOVES = (First, Pass, Choose, Draw, Mulligan, Play, Use, Activate, Muster, Attack, Block, Order, End, Discard)
