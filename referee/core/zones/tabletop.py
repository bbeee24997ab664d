"""All the zones and counters of a match. Each change keeps track of who knows which card."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from referee.core.zones.owners import EVERYONE, NOBODY, Audience, Owner, Teams, seats_of
from referee.core.zones.zone import (
    UNKNOWN_CARD,
    SeenBy,
    Zone,
    ZoneCard,
    ZoneKind,
    ZoneSpec,
    ZoneView,
    has_twins,
    is_known_alike,
    view_of,
)

# Looking a member up, and a named tuple's own constructor, are slow for what is done at every move.
_HAND, _ROW, _BY_EVERYONE, _BY_OWNER = ZoneKind.HAND, ZoneKind.ROW, SeenBy.EVERYONE, SeenBy.OWNER
_new = tuple.__new__


class TabletopView(NamedTuple):
    """What one seat knows of a tabletop."""

    zones: Mapping[str, ZoneView]
    counters: Mapping[tuple[Owner, str], int]
    teams: Teams


@dataclass(slots=True)
class Tabletop:
    """Zones by key, counters by owner and name, and teams.

    Cards are named by their zone and their places in it, counted from 0. Nothing here checks a rule, and a shuffled
    card must be settled before it is moved or seen.
    """

    zones: dict[str, Zone] = field(default_factory=dict)
    counters: dict[tuple[Owner, str], int] = field(default_factory=dict)  # One that is missing is 0.
    teams: Teams = ()
    numbered: int = 0  # The last number that a card was given.

    def copy(self) -> "Tabletop":
        return Tabletop(self.zones.copy(), self.counters.copy(), self.teams, self.numbered)

    def view(self, seat: int | None) -> TabletopView:
        """What a seat knows. With None, what an onlooker does."""
        zones = {key: view_of(zone, seat) for key, zone in self.zones.items()}
        return TabletopView(zones, self.counters.copy(), self.teams)

    def add_zone(self, spec: ZoneSpec) -> None:
        self.zones[spec.key] = Zone(spec)

    def count(self, owner: Owner, name: str, change: int) -> None:
        """Add to a counter, or with a negative change take from it."""
        self.counters[owner, name] = self.counters.get((owner, name), 0) + change

    def take_out(self, key: str) -> list[str]:
        """Empty a zone, and return the ids of its cards."""
        zone = self.zones[key]
        self.zones[key] = Zone(zone.spec)
        return [each.card for each in zone.cards if each.card] + list(zone.shuffled)

    def take(self, key: str, places: Sequence[int], shuffled: Sequence[str] = ()) -> Sequence[ZoneCard]:
        """Take some cards out of a zone, unseen. `shuffled` are the ids of those that chance has yet to settle."""
        taken = self._lift(key, places, NOBODY, is_to_hand=False)
        if shuffled:
            zone = self.zones[key]
            left = Counter(zone.shuffled) - Counter(shuffled)
            self.zones[key] = Zone(zone.spec, zone.cards, tuple(left.elements()))
        return taken

    def identify(self, key: str, place: int, card: str | None) -> None:
        """Tell everyone which card lies at a place on a real table. With None, nobody is sure of that any longer."""
        each = self.zones[key].cards[place]
        self._change(key, place, each._replace(card=card, known_by=EVERYONE if card else NOBODY))

    def shuffle(self, key: str, added: Iterable[str] = ()) -> None:
        """Shuffle a pile or a row face down, with some more cards. Nobody then knows where any of them is."""
        spec = self.zones[key].spec
        shuffled = tuple(sorted((*self.take_out(key), *added)))
        if spec.kind is ZoneKind.ROW:
            blanks = tuple(ZoneCard(number=self._next_number()) for _card in shuffled)
        else:
            blanks = (UNKNOWN_CARD,) * len(shuffled)
        self.zones[key] = Zone(spec, blanks, shuffled)

    def search(self, key: str, seat: int | None) -> None:
        """Shuffle a pile and let a seat see which cards it holds. With None, end the search."""
        self.shuffle(key)
        zone = self.zones[key]
        self.zones[key] = Zone(zone.spec, zone.cards, zone.shuffled, seat)

    def settle(self, key: str, place: int, card: str) -> None:
        """Fix which of a zone's shuffled cards lies at a place. Nobody has seen it yet."""
        zone = self.zones[key]
        index = zone.shuffled.index(card)
        cards = _with_card(zone.cards, place, zone.cards[place].with_id(card))
        self.zones[key] = Zone(zone.spec, cards, zone.shuffled[:index] + zone.shuffled[index + 1 :])

    def settle_by_chance(self, key: str, places: Iterable[int], random: Callable[[], float]) -> list[str]:
        """Settle the shuffled cards at some places of a zone, each by one random number, and return their ids."""
        zone = self.zones[key]
        cards, shuffled, settled = list(zone.cards), list(zone.shuffled), []
        for place in places:
            card = shuffled.pop(int(random() * len(shuffled)))
            cards[place] = cards[place].with_id(card)
            settled.append(card)
        self.zones[key] = Zone(zone.spec, tuple(cards), tuple(shuffled))
        return settled

    def places_in_hand(self, key: str, cards: Iterable[str]) -> list[int]:
        """The places of some cards in a hand.

        Of twins it takes the best known first. Otherwise those who knew of one could tell that there was another.
        """
        hand = self.zones[key].cards
        by_card: dict[str | None, list[int]] = {}
        for place in sorted(range(len(hand)), key=lambda place: len(hand[place].known_by)):
            by_card.setdefault(hand[place].card, []).append(place)
        return [by_card[card].pop() for card in cards]

    def show(self, key: str, places: Iterable[int], audience: Audience) -> None:
        """Let some seats see cards, which stay as they lie."""
        cards = list(self.zones[key].cards)
        for place in places:
            cards[place] = cards[place]._replace(known_by=cards[place].known_by | audience)
        self._set_cards(key, cards)

    def turn_over(self, key: str, place: int) -> None:
        """Turn a card face up, or face down. Those who have seen it still know it."""
        each = self.zones[key].cards[place]
        self._change(key, place, each._replace(is_face_up=not each.is_face_up, known_by=EVERYONE))

    def turn_sideways(self, key: str, place: int) -> None:
        """Turn a card sideways, or upright again."""
        each = self.zones[key].cards[place]
        self._change(key, place, each._replace(is_sideways=not each.is_sideways))

    def count_on_card(self, key: str, place: int, name: str, change: int) -> None:
        """Add to a counter that lies on a card."""
        each = self.zones[key].cards[place]
        counters = dict(each.counters)
        counters[name] = counters.get(name, 0) + change
        self._change(key, place, each._replace(counters=tuple(pair for pair in counters.items() if pair[1])))

    def move(
        self, source: str, places: Sequence[int], target: str, *, is_face_up: bool | None = None, is_under: bool = False
    ) -> list[ZoneCard]:
        """Move cards onto a zone or under it, in the order given, and return them as they now lie.

        By default they lie as that zone's cards do. They keep their turning and their counters only in a row.
        """
        spec = self.zones[target].spec
        is_to_hand, is_to_row = spec.kind is _HAND, spec.kind is _ROW
        if is_face_up is None or is_to_hand:
            is_face_up = spec.seen_by is _BY_EVERYONE
        will_see = EVERYONE if is_face_up else self._insiders(spec)
        moved, number = [], self.numbered
        for card, _number, _was_up, is_sideways, counters, known_by in self._lift(source, places, will_see, is_to_hand):
            number += 1
            known_by = will_see if is_face_up or not known_by else known_by | will_see
            if not is_to_row:
                is_sideways, counters = False, ()
            moved.append(_new(ZoneCard, (card, number, is_face_up, is_sideways, counters, known_by)))
        self.numbered = number
        there = self.zones[target]
        cards = (*moved, *there.cards) if is_under else (*there.cards, *moved)
        self.zones[target] = Zone(spec, _with_twins_ranked(cards) if is_to_hand else cards, there.shuffled)
        return moved

    def _lift(self, key: str, places: Sequence[int], will_see: Audience, is_to_hand: bool) -> Sequence[ZoneCard]:
        """Take cards out of a zone. Those who cannot tell which ones leave a hand lose track of all its cards."""
        zone = self.zones[key]
        spec, cards = zone.spec, zone.cards
        is_all = len(places) == len(cards)
        if will_see is not EVERYONE and spec.kind is _HAND and spec.seen_by is not _BY_EVERYONE:
            stay_together = is_all and (is_to_hand or len(cards) == 1)
            if not stay_together:
                cards = _known_only_by(cards, self._insiders(spec) | will_see)
        if len(places) == 1:
            (place,) = places
            self.zones[key] = Zone(spec, cards[:place] + cards[place + 1 :], zone.shuffled)
            return (cards[place],)
        left = [] if is_all else list(cards)
        for place in sorted(places, reverse=True) if left else ():
            del left[place]
        self.zones[key] = Zone(spec, tuple(left), zone.shuffled)
        return [cards[place] for place in places]

    def _insiders(self, spec: ZoneSpec) -> Audience:
        """The seats that see a zone's face-down cards."""
        return _audience(spec.owner, self.teams) if spec.seen_by is _BY_OWNER else NOBODY

    def _change(self, key: str, place: int, each: ZoneCard) -> None:
        self._set_cards(key, _with_card(self.zones[key].cards, place, each))

    def _set_cards(self, key: str, cards: Iterable[ZoneCard]) -> None:
        zone = self.zones[key]
        self.zones[key] = Zone(zone.spec, tuple(cards), zone.shuffled)

    def _next_number(self) -> int:
        self.numbered += 1
        return self.numbered


@lru_cache(maxsize=256)
def _audience(owner: Owner, teams: Teams) -> Audience:
    return frozenset(seats_of(owner, teams))


def _with_card(cards: tuple[ZoneCard, ...], place: int, each: ZoneCard) -> tuple[ZoneCard, ...]:
    return (*cards[:place], each, *cards[place + 1 :])


def _known_only_by(cards: tuple[ZoneCard, ...], witnesses: Audience) -> tuple[ZoneCard, ...]:
    """Some cards, once all but the witnesses have lost track of them."""
    return tuple(
        [each if each.known_by <= witnesses else each._replace(known_by=each.known_by & witnesses) for each in cards]
    )


def _with_twins_ranked(hand: tuple[ZoneCard, ...]) -> tuple[ZoneCard, ...]:
    """A hand in which whoever knows of one twin knows the same one, and so on for two.

    A seat knows only how many of a card it has seen there, so the best known twin can then leave for all of them.
    """
    if is_known_alike(hand) or not has_twins(hand):
        return hand
    ranked = list(hand)
    twins: dict[str | None, list[int]] = {}
    for place, each in enumerate(hand):
        known_by = each.known_by
        for earlier in twins.setdefault(each.card, []):
            before = ranked[earlier].known_by
            ranked[earlier] = ranked[earlier]._replace(known_by=before | known_by)
            known_by &= before
        if known_by is not each.known_by:
            ranked[place] = each._replace(known_by=known_by)
        twins[each.card].append(place)
    return tuple(ranked)
