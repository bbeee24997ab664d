"""A table as one viewer sees it, for a screen to lay out. It is worded, and has no geometry."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from referee.core.display.rounds import RoundScores
from referee.core.text import ngettext


class Badge(NamedTuple):
    """A small fact about a player or a card, shown as an icon with a few characters."""

    icon: str
    brief: str  # Beside the icon, where there is little room.
    meaning: str  # In full, for those who cannot see the icon or do not know it.
    color: str = ""
    face: str = ""  # The picture of a token, in place of an icon.


class Pose(StrEnum):
    """How a card lies."""

    UPRIGHT = "upright"
    SIDEWAYS = "sideways"  # Used.
    FALLEN = "fallen"  # Fainted, or knocked out.
    GONE = "gone"  # It has been cleared away, and is shown until another takes its place.


class Tile(NamedTuple):
    """A card, or a stack of like ones."""

    key: str  # What a menu knows it by. It has no spaces.
    face: str  # Among the screen's `faces`.
    name: str
    text: str = ""  # What it does.
    badges: Sequence[Badge] = ()
    pose: Pose = Pose.UPRIGHT
    copies: int = 1
    needs_label: bool = False  # Its picture is made to be read close to, so at a small size its name is laid over it.
    is_face_down: bool = False  # The viewer knows it all the same, and so is shown its front.
    starts_group: bool = False  # In a row of groups, such as melds.
    number: int = 0  # Tells it from its twins, if it has any.


class TileGroup(NamedTuple):
    """Cards that lie together under a name."""

    name: str
    tiles: Sequence[Tile]
    small: bool = False
    key: str = ""  # Of a zone that cards can be moved to. A menu knows it as "to:KEY", and its own menu as "zone:KEY".
    pile_size: int | None = None  # Of a pile, whose one tile is its top card, or of a hand.
    back: str = ""  # The face that stands for a hand's cards.


class Gauge(NamedTuple):
    """A number that matters in the game, shown large."""

    icon: str
    name: str
    value: int
    full: int | None = None  # With this, a bar shows how much of it is left.
    key: str = ""  # What a menu knows it by, if it can be tapped.
    face: str = ""  # The picture of a token, in place of an icon.
    unit: str = ""  # Its name as it stands after the value, if that may differ, as in "1 coin".
    empty: int = 0  # The value at which its bar is empty.

    @property
    def share(self) -> float:
        """How much of its bar is filled, from 0 to 1."""
        return min(1, max(0, (self.value - self.empty) / max(1, (self.full or 0) - self.empty)))


class Seat(NamedTuple):
    """One player's part of the table."""

    gauges: Sequence[Gauge]
    badges: Sequence[Badge] = ()
    zones: Sequence[TileGroup] = ()
    about: str = ""
    portrait: Tile | None = None
    actives: Sequence[Tile] = ()  # Each one's text says what it does, and for how long.
    out: bool = False
    hand: TileGroup | None = None  # At an open table, the hand as all see it.


class Clash(NamedTuple):
    """An attacker and its blockers."""

    attacker: Tile
    blockers: Sequence[Tile]
    note: str  # Where no blocker is.


class SceneStyle(StrEnum):
    """What sort of table a scene is."""

    RULED = "ruled"  # The referee runs the game.
    WRITTEN = "written"  # It runs the game too, which is laid out as an open table is.
    OPEN = "open"  # People move the cards.
    PAD = "pad"  # It has scores, and no cards.


class ThrownDice(NamedTuple):
    """The dice that were last rolled."""

    key: str  # Differs from one roll to the next.
    faces: Sequence[int]
    text: str


class Scene(NamedTuple):
    """The whole table."""

    title: str
    turn: int | None  # Whose it is, who may not be the one awaited.
    seats: Sequence[Seat]
    hands: Sequence[TileGroup] = ()  # What the viewer can see of them, their own first.
    zones: Sequence[TileGroup] = ()  # These and the next belong to the table, and to no seat.
    gauges: Sequence[Gauge] = ()
    combat: str = ""
    clashes: Sequence[Clash] = ()
    sprawls: bool = False  # A seat may have many cards in play, and so needs a row and not a column.
    style: SceneStyle = SceneStyle.RULED
    remarks: Sequence[str] = ()  # What holds for the whole table, such as which suit is trump.
    dealer: int | None = None
    scores: RoundScores | None = None
    dice: ThrownDice | None = None
    timer: int = 0  # The seconds allowed for a turn, if there is a limit.
    turn_number: int = 0  # The timer starts again when this changes.


def seat_key(seat: int) -> str:
    """The key by which a menu knows a seat."""
    return f"seat:{seat}"


def card_key(card: str) -> str:
    """The key by which a menu knows a card in a hand, or one that a real hand may hold."""
    return f"card:{card}"


def shortcut_key(key: str) -> str:
    """The key of a button that makes a usual move at once. If it is in place, it lies on that card or seat."""
    return f"now:{key}"


def ability_key(seat: str) -> str:
    """The key of a seat's second button, which aims an ability at its player. `seat` is the seat's own key."""
    return shortcut_key(f"at:{seat}")


def wins_badge(wins: int) -> Badge:
    return Badge("mdi-trophy", str(wins), ngettext("{count} win", "{count} wins", wins).format(count=wins))
