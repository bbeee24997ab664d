"""What a game is played with: the nouns that its Components and its deck give to the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from referee.core.errors import Place
from referee.core.zones import SeenBy, ZoneKind
from referee.language.tree.kinds import NUMBER, Kind

NAME_COLUMN = "name"  # Every card has this one.


class Source(NamedTuple):
    """The sentence that something was read from."""

    rule: str = ""  # As in "R12". For a card's text it is the card's name.
    words: str = ""
    place: Place | None = None

    @property
    def quoted(self) -> str:
        """Its rule's number, and then its words in quotes."""
        return f'{self.rule} "{self.words}"'


class Holder(StrEnum):
    """Who or what has one of a component."""

    TABLE = "table"
    PLAYER = "player"
    TEAM = "team"
    CARD = "card"


@dataclass(frozen=True)
class Component:
    """Something that Components names."""

    name: str
    holder: Holder = Holder.TABLE
    source: Source = field(default=Source(), compare=False, kw_only=True)


@dataclass(frozen=True)
class ZoneName(Component):
    """A pile, a row or a hand."""

    shape: ZoneKind = ZoneKind.PILE
    seen_by: SeenBy = SeenBy.NOBODY

    @property
    def is_hidden(self) -> bool:
        return self.seen_by is not SeenBy.EVERYONE


@dataclass(frozen=True)
class CounterName(Component):
    """A whole number that rules change."""

    start: int = 0
    least: int | None = 0
    most: int | None = None


@dataclass(frozen=True)
class Role(Component):
    """A name that holds a player, a card, a group, a value, or a yes or no, as "the dealer" and "stuck" do."""

    kind: Kind = NUMBER


@dataclass(frozen=True)
class Setting(Component):
    """A number, or an option that is on or off, which a house rule can change."""

    usual: int | bool = 0


BOX = ZoneName("box", seen_by=SeenBy.EVERYONE)  # Cards start here, out of play.


class Column(NamedTuple):
    """One of the deck's columns."""

    name: str
    kind: Kind
    cells: Mapping[str, int | str | None]  # By the card's id.


@dataclass
class Components:
    """All that a game is played with."""

    seats: range = range(2, 5)
    teams: int = 0
    zones: dict[str, ZoneName] = field(default_factory=dict)
    counters: dict[tuple[Holder, str], CounterName] = field(default_factory=dict)
    roles: dict[str, Role] = field(default_factory=dict)
    settings: dict[str, Setting] = field(default_factory=dict)
    columns: dict[str, Column] = field(default_factory=dict)
    copies: dict[str, int] = field(default_factory=dict)  # Of each card, by its id.
    values: dict[str, tuple[str, ...]] = field(default_factory=dict)  # Those of each column of words.
    orders: dict[str, tuple[str, ...]] = field(default_factory=dict)  # A column's values from low to high.
    draw_from: ZoneName | None = None
    discard_to: ZoneName | None = None
    play_to: ZoneName | None = None

    @property
    def playable_seats(self) -> list[int]:
        """The numbers of players that the game is for, and that can make its teams."""
        return [players for players in self.seats if players % (self.teams or 1) == 0]

    @property
    def hand(self) -> ZoneName | None:
        """The zone that a player draws into."""
        hands = (zone for zone in self.zones.values() if zone.shape is ZoneKind.HAND)
        return next((zone for zone in hands if zone.holder is Holder.PLAYER), None)
