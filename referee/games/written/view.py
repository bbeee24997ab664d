"""What one seat knows of a written game."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from referee.core.chance import Dice
from referee.core.engine import Facts, Move, Ranks
from referee.core.zones import TabletopView, ZoneSpec
from referee.games.written.deck import WrittenDeck
from referee.language.tree.components import Role, Source
from referee.language.tree.kinds import Kind


class Awaiting(Enum):
    """What sort of answer a match waits for."""

    OPTION = auto()
    CHOICE = auto()
    REACTION = auto()
    BY_HAND = auto()
    CARDS = auto()
    FITTING_CARDS = auto()
    YES_OR_NO = auto()
    PLAYER = auto()
    ROLL = auto()
    LOT = auto()


class Awaited(NamedTuple):
    """What a match waits for, as all may know it."""

    awaiting: Awaiting
    source: Source = Source()
    seats: tuple[int, ...] = ()
    usages: tuple[str, ...] = ()  # How each option of the rule is typed, whether or not it is open.
    options: tuple[str, ...] = ()  # The words of those that have no name.
    wanted: int = 0  # How many cards are still to be named.
    zone: ZoneSpec | None = None  # Where those cards are.
    fitting: tuple[str, ...] = ()
    dice: Dice | None = None
    is_of_number: bool = False  # A number is to be chosen.


class RoleValue(NamedTuple):
    role: Role
    holder: int | None
    value: object  # A card is its id.


class TermValue(NamedTuple):
    """What a word of the designer's comes to now."""

    name: str
    kind: Kind
    seat: int | None  # Whose it is, if each player has their own.
    value: object


@dataclass(kw_only=True)
class WrittenView(Facts):
    deck: WrittenDeck
    viewer: int | None
    tabletop: TabletopView
    roles: tuple[RoleValue, ...]
    terms: tuple[TermValue, ...]  # Those that the present question rests on.
    group_starts: frozenset[int]  # The numbers of the cards with which a group begins, in a row of groups.
    swept: Mapping[str, tuple[str, ...]]  # What last lay in each row that is now empty, such as the last trick.
    turn: int | None
    turns: int
    round: int
    phase: str
    out: tuple[int, ...]
    ranks: Ranks | None
    prompt: Awaited | None
    moves: tuple[Move, ...]  # The viewer's legal ones.
