"""A zone: a place where cards lie, and what a seat can see of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from referee.core.zones.owners import EVERYONE, NOBODY, TABLE, Audience, Owner


class ZoneKind(StrEnum):
    """How the cards of a zone lie."""

    PILE = "pile"  # In order, with the top one last.
    ROW = "row"  # Side by side, so that everyone can point at each.
    HAND = "hand"  # In no order that others can follow.


class SeenBy(StrEnum):
    """Who sees a card that is put in a zone, unless it is laid the other way up."""

    EVERYONE = "everyone"
    OWNER = "owner"
    NOBODY = "nobody"


class ZoneSpec(NamedTuple):
    """What a zone is, apart from its cards. Everyone knows this."""

    key: str  # It has no spaces. Saves hold it.
    kind: ZoneKind
    seen_by: SeenBy
    owner: Owner = TABLE
    name: str = ""  # For a zone that people have named.


class ZoneCard(NamedTuple):
    """One physical card.

    Its `number` tells it from its twins. It gets a new one each time it moves, so that nobody can follow it through a
    hidden place by that.
    """

    card: str | None = None  # Its id. None if chance has yet to settle it, or in a view if the viewer does not know it.
    number: int = 0
    is_face_up: bool = False
    is_sideways: bool = False
    counters: tuple[tuple[str, int], ...] = ()
    known_by: Audience = NOBODY  # A view keeps only whether that is everyone.

    @property
    def is_public(self) -> bool:
        """Whether everyone knows which card it is."""
        return None in self.known_by

    def with_id(self, card: str | None) -> "ZoneCard":
        """The same card with another id, or with none. This is quicker than `_replace`."""
        return tuple.__new__(ZoneCard, (card, *self[1:]))


UNKNOWN_CARD = ZoneCard()
_ID, _KNOWN_BY = attrgetter("card"), attrgetter("known_by")


def is_known_alike(cards: Sequence[ZoneCard]) -> bool:
    """Whether whoever knows one of some cards knows them all."""
    return len(set(map(_KNOWN_BY, cards))) <= 1


def has_twins(cards: Sequence[ZoneCard]) -> bool:
    """Whether two of some cards have the same id."""
    return len(set(map(_ID, cards))) < len(cards)


@dataclass(eq=False, slots=True)  # To freeze it would slow every move.
class Zone:
    """A zone with its cards. It never changes, so states share it.

    Shuffled cards have no order: each is a blank in `cards`, and chance settles which of `shuffled` it is when that
    first matters.
    """

    spec: ZoneSpec
    cards: tuple[ZoneCard, ...] = ()
    shuffled: tuple[str, ...] = ()  # Sorted.
    searched_by: int | None = None  # That seat sees which cards are shuffled here, until the zone next changes.


class ZoneView(NamedTuple):
    """What one seat knows of a zone."""

    spec: ZoneSpec
    cards: tuple[ZoneCard, ...]
    searched_by: int | None
    found: tuple[str, ...]  # The cards that the viewer sees by searching it.

    @property
    def known(self) -> list[str]:
        """The ids of all the cards that the viewer knows to be here."""
        return [*(each.card for each in self.cards if each.card), *self.found]


@lru_cache(maxsize=1024)  # Most zones are as they were a move ago, and a pile may be long.
def view_of(zone: Zone, seat: int | None) -> ZoneView:
    """What a seat knows of a zone. With None, what an onlooker does."""
    if zone.spec.kind is ZoneKind.HAND:
        cards = _hand_as_seen(zone, seat)
    else:
        cards = tuple(_as_seen(each, seat) for each in zone.cards)
    is_searching = seat is not None and zone.searched_by == seat
    return ZoneView(zone.spec, cards, zone.searched_by, zone.shuffled if is_searching else ())


def _as_seen(each: ZoneCard, seat: int | None) -> ZoneCard:
    if each.card is None or each.is_public:
        return each
    return each._replace(card=each.card if seat in each.known_by else None, known_by=NOBODY)


def _hand_as_seen(zone: Zone, seat: int | None) -> tuple[ZoneCard, ...]:
    """The known cards by id, and then the unknown ones. A card's place or number would tell when it came."""
    known = sorted((each.card or "", each.is_public) for each in zone.cards if seat in each.known_by)
    cards = [ZoneCard(card, known_by=EVERYONE if is_public else NOBODY) for card, is_public in known]
    return (*cards, *[UNKNOWN_CARD] * (len(zone.cards) - len(known)))
