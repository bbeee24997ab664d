"""A table as one viewer sees it, for a screen to lay out. It is worded, and has no geometry."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from referee.core.words import ngettext


class Mark(NamedTuple):
    """A small fact about a player or a card."""

    icon: str
    brief: str  # Beside the icon, where there is little room.
    meaning: str  # In full, for those who cannot see the icon or do not know it.
    color: str = ""


class Pose(StrEnum):
    UPRIGHT = "upright"
    SIDEWAYS = "sideways"  # Used.
    FALLEN = "fallen"  # Fainted, or knocked out.


class Tile(NamedTuple):
    """A card, or a stack of like ones."""

    spot: str  # What a menu knows it by. It has no spaces.
    face: str  # Among the screen's `faces`.
    name: str
    text: str = ""  # What it does.
    marks: Sequence[Mark] = ()
    pose: Pose = Pose.UPRIGHT
    copies: int = 1


class Zone(NamedTuple):
    name: str
    tiles: Sequence[Tile]
    small: bool = False


class Gauge(NamedTuple):
    """A number that decides the game."""

    icon: str
    name: str
    value: int
    full: int


class Seat(NamedTuple):
    gauges: Sequence[Gauge]
    marks: Sequence[Mark] = ()
    zones: Sequence[Zone] = ()
    about: str = ""
    portrait: Tile | None = None
    actives: Sequence[Tile] = ()  # Each one's text says what it does, and for how long.
    out: bool = False


class Clash(NamedTuple):
    attacker: Tile
    blockers: Sequence[Tile]
    note: str  # Where no blocker is.


class Scene(NamedTuple):
    title: str
    turn: int | None  # Whose it is, who may not be the one awaited.
    seats: Sequence[Seat]
    hands: Sequence[Zone] = ()  # What the viewer can see of them, their own first.
    combat: str = ""
    clashes: Sequence[Clash] = ()
    sprawls: bool = False  # A seat may have many cards in play, and so needs a row and not a column.


def seat_spot(seat: int) -> str:
    return f"seat:{seat}"


def card_spot(card: str) -> str:
    """For a card in a hand, or among those that a real one may hold."""
    return f"card:{card}"


def wins_mark(wins: int) -> Mark:
    return Mark("mdi-trophy", str(wins), ngettext("{count} win", "{count} wins", wins).format(count=wins))
