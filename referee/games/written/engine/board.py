"""The cards of a match, each with an identity that rules can hold on to while it moves.

The tabletop keeps track of who knows which card. A card that has been shuffled has no id until that first matters:
asking for it raises `Unsettled`, and the step that asked is run again once chance or the real table has answered.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from referee.core.zones import EVERYONE, TABLE, SeenBy, Tabletop, Zone, ZoneCard, ZoneKind, ZoneSpec, is_known_alike

Card = int  # One physical card, until it is next shuffled.
Cards = tuple[Card, ...]
BOX_KEY = "box"
_UNSEEN = "?"  # At a real table, each card of a shuffled pile.


class Unsettled(Exception):
    """Raised when a step needs to know which cards some blanks are."""

    def __init__(self, cards: Cards) -> None:
        self.cards = cards


class Ids(dict[Card | None, str]):
    """The id of each card that has one."""

    def __missing__(self, card: Card) -> str:
        raise Unsettled((card,))


class KnownIds(Ids):
    """The ids that one seat knows. It holds none, and looks each up as it is asked for."""

    def __init__(self, board: "Board", seat: int | None) -> None:
        self._board, self._ids, self._seat = board, board.ids, seat

    def __contains__(self, card: object) -> bool:
        if card not in self._ids:
            return False
        lying = self._board.lying(card) if isinstance(card, int) else None
        return lying is None or self._seat in lying.known_by

    def __missing__(self, card: Card) -> str:
        if card not in self:
            raise Unsettled((card,))
        return self._ids[card]


class Claim(NamedTuple):
    """A move by which a player at a real table showed that they held none of some cards."""

    seat: int
    words: str
    rule: str
    ids: frozenset[str]


class Blank(NamedTuple):
    """What is known of an unseen card on a real table."""

    could_be: frozenset[str]
    claims: tuple[Claim, ...] = ()  # Each rules out some of those.

    @property
    def likely(self) -> frozenset[str]:
        return self.could_be.difference(*(claim.ids for claim in self.claims))


@dataclass(slots=True)
class Board:
    """A tabletop, with its cards' identities in the same order as they lie there."""

    tabletop: Tabletop
    is_real: bool
    order: dict[str, Cards] = field(default_factory=dict)
    ids: Ids = field(default_factory=lambda: Ids({None: ""}))
    zone_of: dict[Card, str] = field(default_factory=dict)
    played_by: dict[Card, int] = field(default_factory=dict)  # Who last moved it.
    group_of: dict[Card, Card] = field(default_factory=dict)  # The first card of the group that it lies in.
    blanks: dict[Card, Blank] = field(default_factory=dict)
    swept: dict[str, tuple[str, ...]] = field(default_factory=dict)  # What last lay face up in a row that was cleared.
    numbered: int = 0
    mixes: int = 0  # How often unseen real cards have been mixed with others.
    is_masked: bool = False  # It is for a trial, and has only what one seat knows.

    def copy(self) -> "Board":
        return Board(
            self.tabletop.copy(),
            self.is_real,
            self.order.copy(),
            Ids(self.ids),
            self.zone_of.copy(),
            self.played_by.copy(),
            self.group_of.copy(),
            self.blanks.copy(),
            self.swept.copy(),
            self.numbered,
            self.mixes,
            self.is_masked,
        )

    def lay_out(self, specs: Iterable[ZoneSpec], ids: Sequence[str]) -> None:
        """Add the zones, with every card in the box."""
        for spec in specs:
            self.tabletop.add_zone(spec)
            self.order[spec.key] = ()
        box = ZoneSpec(BOX_KEY, ZoneKind.PILE, SeenBy.EVERYONE, TABLE, BOX_KEY)
        self.tabletop.zones[BOX_KEY] = Zone(box, tuple(ZoneCard(each, 0, True, known_by=EVERYONE) for each in ids))
        self.order[BOX_KEY] = cards = self._new_cards(BOX_KEY, len(ids))
        self.ids.update(zip(cards, ids, strict=True))

    def spec(self, key: str) -> ZoneSpec:
        return self.tabletop.zones[key].spec

    def place(self, card: Card) -> tuple[str, int]:
        key = self.zone_of[card]
        return key, self.order[key].index(card)

    def lying(self, card: Card | None) -> ZoneCard | None:
        """A card as it lies. None for one that has been shuffled away."""
        if card is None or card not in self.zone_of:
            return None
        key, place = self.place(card)
        return self.tabletop.zones[key].cards[place]

    def knows(self, seat: int | None, card: Card) -> bool:
        lying = self.lying(card)
        return card in self.ids and (lying is None or seat in lying.known_by)

    def is_in_hidden_hand(self, card: Card) -> bool:
        spec = self.spec(self.zone_of[card])
        return spec.kind is ZoneKind.HAND and spec.seen_by is not SeenBy.EVERYONE

    def mask(self, seat: int | None) -> None:
        """Make a blank of each card that a seat does not know. Nothing can settle those."""
        self.is_masked = True
        for key, zone in self.tabletop.zones.items():
            hidden = [
                card for card, lying in zip(self.order[key], zone.cards, strict=True) if seat not in lying.known_by
            ]
            for card in hidden:
                self.ids.pop(card, None)
            if hidden:
                cards = (
                    each._replace(card=None) if each.card and seat not in each.known_by else each for each in zone.cards
                )
                self.tabletop.zones[key] = Zone(zone.spec, tuple(cards))

    def require(self, cards: Iterable[Card]) -> None:
        """Raise Unsettled unless all of some cards have their ids."""
        ids = self.ids
        if missing := [card for card in cards if card not in ids]:
            raise Unsettled(tuple(missing))

    def settle(self, card: Card, card_id: str) -> None:
        key, place = self.place(card)
        self.ids[card] = card_id
        if self.is_real:
            del self.blanks[card]
            self.tabletop.identify(key, place, card_id)
        else:
            self.tabletop.settle(key, place, card_id)

    def prepare_move(self, cards: Cards, target: str, is_face_up: bool | None) -> None:
        """Raise Unsettled for those of some cards that must have their ids before they move."""
        if not self.is_real or self.lands_face_up(target, is_face_up):
            self.require(cards)

    def lands_face_up(self, target: str, is_face_up: bool | None) -> bool:
        spec = self.spec(target)
        return spec.seen_by is SeenBy.EVERYONE if is_face_up is None or spec.kind is ZoneKind.HAND else is_face_up

    def move(self, cards: Cards, target: str, is_face_up: bool | None = None, is_under: bool = False) -> list[ZoneCard]:
        """Move prepared cards, which keep their order, and return them as they now lie."""
        if self.is_real and not self.blanks.keys().isdisjoint(cards):
            self.mixes += 1
        runs: list[tuple[str, Cards]]
        if len(cards) == 1:
            runs = [(self.zone_of[cards[0]], cards)]
        else:
            runs = [(source, tuple(run)) for source, run in groupby(cards, self.zone_of.__getitem__)]
        laid: list[ZoneCard] = []
        for source, run in reversed(runs) if is_under else runs:
            self._note_sweep(source, run)
            moved = self.tabletop.move(
                source, self._lift(source, run), target, is_face_up=is_face_up, is_under=is_under
            )
            laid = moved + laid if is_under else laid + moved
            self.order[target] = run + self.order[target] if is_under else self.order[target] + run
        for card in cards:
            self.zone_of[card] = target
            self.group_of.pop(card, None)
        return laid

    def put_at(self, card: Card, place: int) -> None:
        """Shift a card to another place in its own zone."""
        key, now = self.place(card)
        order = list(range(len(self.order[key])))
        order.insert(place, order.pop(now))
        zone = self.tabletop.zones[key]
        self.tabletop.zones[key] = Zone(zone.spec, tuple(zone.cards[each] for each in order), zone.shuffled)
        self.order[key] = tuple(self.order[key][each] for each in order)

    def prepare_shuffle(self, cards: Cards) -> dict[str, Sequence[str]]:
        """The ids of the blanks among some cards, by zone. Raises Unsettled if they are only some of a zone's."""
        self.require(cards if self.is_masked else ())
        blanks: dict[str, list[Card]] = {}
        for card in cards if not self.is_real else ():
            if card not in self.ids:
                blanks.setdefault(self.zone_of[card], []).append(card)
        pools: dict[str, Sequence[str]] = {key: self.tabletop.zones[key].shuffled for key in blanks}
        self.require(card for key, own in blanks.items() if len(own) < len(pools[key]) for card in own)
        return pools

    def shuffle(self, key: str, added: Cards, pools: Mapping[str, Sequence[str]], kept: Collection[object]) -> None:
        """Shuffle a zone with some more cards, of which `pools` has the blanks' ids by zone.

        Its cards get new identities. Those old ones that are `kept` go on standing for the same ids, in no place.
        """
        self.mixes += 1
        by_source: dict[str, list[Card]] = {}
        for card in added:
            if self.zone_of[card] != key:
                by_source.setdefault(self.zone_of[card], []).append(card)
        old = [*self.order[key], *(card for run in by_source.values() for card in run)]
        ids = [self.ids[card] for card in old if card in self.ids]
        ids += (each for source in (*by_source, key) for each in self._pool(source, key, pools))
        could_be = frozenset(ids).union(*(self.blanks[card].likely for card in old if card in self.blanks))
        for source, run in by_source.items():
            self.tabletop.take(source, self._lift(source, tuple(run)), pools.get(source, ()))
        self.tabletop.take_out(key)
        self.tabletop.shuffle(key, [_UNSEEN] * len(old) if self.is_real or self.is_masked else ids)
        for card in old:
            self._retire(card, is_kept=card in kept)
        self.order[key] = cards = self._new_cards(key, len(old))
        if self.is_real:
            self.blanks.update(dict.fromkeys(cards, Blank(could_be)))

    def forget(self, cards: Sequence[Card]) -> None:
        """At a real table, lose track of which of some cards is which, as when an unseen one of them leaves a hand."""
        possible = (self.blanks[card].likely if card in self.blanks else {self.ids[card]} for card in cards)
        blank = Blank(frozenset().union(*possible))
        self.mixes += 1
        for card in cards:
            self.ids.pop(card, None)
            self.blanks[card] = blank
            self.tabletop.identify(*self.place(card), None)

    def seen(self) -> Counter[str]:
        """How many copies of each id are known to lie somewhere."""
        return Counter(self.ids[card] for card in self.zone_of if card in self.ids)

    def _note_sweep(self, source: str, cards: Cards) -> None:
        zone = self.tabletop.zones[source]
        if zone.spec.kind is ZoneKind.ROW and len(cards) == len(zone.cards):
            self.swept[source] = tuple(each.card for each in zone.cards if each.card and each.is_face_up)

    def _pool(self, source: str, target: str, pools: Mapping[str, Sequence[str]]) -> Sequence[str]:
        if self.is_real:
            return ()
        return self.tabletop.zones[source].shuffled if source == target else pools.get(source, ())

    def _lift(self, source: str, cards: Cards) -> list[int]:
        """Take identities out of a zone's order, and return the places at which the tabletop must take their cards."""
        order = list(self.order[source])
        places = [order.index(card) for card in cards]
        zone = self.tabletop.zones[source]
        if (
            zone.spec.kind is ZoneKind.HAND
            and not self.is_real
            and not is_known_alike(zone.cards)
            and self._has_twins(order)
        ):
            # Of twins the best known must leave, so those two change identities.
            places = self.tabletop.places_in_hand(source, (self.ids[card] for card in cards))
            for card, place in zip(cards, places, strict=True):
                now = order.index(card)
                order[now], order[place] = order[place], card
        for card in cards:
            order.remove(card)
        self.order[source] = tuple(order)
        return places

    def _has_twins(self, cards: Sequence[Card]) -> bool:
        return len(set(map(self.ids.get, cards))) < len(cards) and all(map(self.ids.__contains__, cards))

    def _new_cards(self, key: str, count: int) -> Cards:
        cards = tuple(range(self.numbered + 1, self.numbered + count + 1))
        self.numbered += count
        self.zone_of.update(dict.fromkeys(cards, key))
        return cards

    def _retire(self, card: Card, is_kept: bool) -> None:
        del self.zone_of[card]
        for notes in (self.played_by, self.group_of, self.blanks):
            notes.pop(card, None)
        if is_kept:
            self.ids.setdefault(card, "")
        else:
            self.ids.pop(card, None)
