"""Carrying out the acts that handle cards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from referee.core.engine import EventLog, Hand, SecretLine
from referee.core.zones import EVERYONE, Tabletop, ZoneCard, ZoneKind, ZoneSpec, seats_of
from referee.games.other.cards import PrintedDeck
from referee.games.other.engine import events, moves
from referee.games.other.engine.layout import (
    MAIN_PILE,
    discard_key,
    hand_of,
    home_of,
    is_discard,
    own_deck_key,
    starting_piles,
)
from referee.games.other.engine.legality import place_in


@dataclass
class CardHandler:
    """Does legal acts to a tabletop, and logs what each seat is told of them."""

    deck: PrintedDeck
    tabletop: Tabletop
    log: EventLog

    def places_for(self, act: moves.CardAct | moves.DealCards) -> list[int]:
        """Where an act's cards lie in its zone, the top one first. There are none for some of a hand at random.

        A card that a search has found is settled on the way, as its place in a shuffled pile does not matter.
        """
        zone = self.tabletop.zones[act.zone]
        size = len(zone.cards)
        if isinstance(act, moves.CardAct) and act.cards:
            if zone.spec.kind is ZoneKind.HAND:
                return self.tabletop.places_in_hand(act.zone, act.cards)
            return self._named_places(act)
        count = act.count or 0
        if zone.spec.kind is ZoneKind.HAND:
            return list(range(size)) if count == size else []
        return list(range(size - 1, size - 1 - count, -1) if zone.spec.kind is ZoneKind.PILE else range(count))

    def handle(self, act: moves.CardAct, places: Sequence[int], is_searching: bool = False) -> None:
        """Do an act to the cards at some places, which have all been settled. A search goes on after a move."""
        if isinstance(act, moves.MoveCards):
            touched = self._move(act, places)
            if is_searching and act.to != act.zone and self.tabletop.zones[act.zone].cards:
                self.tabletop.search(act.zone, act.seat)
        else:
            before = self._at(act.zone, places)
            self._handle_in_place(act, places)
            touched = self._at(act.zone, places)
            is_on = touched[0].is_sideways if isinstance(act, moves.TurnSideways) else touched[0].is_face_up
            self.log(events.CardsHandled, "", act, self._spec(act.zone), _public(touched), is_on=is_on)
            if isinstance(act, moves.Peek | moves.ShowCards) and not all(each.is_public for each in before):
                self._tell(touched, {act.to if isinstance(act, moves.ShowCards) else act.seat})
        if act.cards and not all(each.is_public for each in touched):
            self.log(SecretLine, "")

    def deal(self, act: moves.DealCards) -> None:
        """Deal the top cards of a pile, which have all been settled."""
        dealt = []
        for index in range(act.count):
            top = len(self.tabletop.zones[act.zone].cards) - 1
            dealt += self._transfer(act.zone, [top], act.to[index % len(act.to)], act.facing)
        targets = tuple(map(self._spec, act.to))
        self.log(events.CardsHandled, "", act, self._spec(act.zone), _public(dealt), targets)

    def shuffle(self, act: moves.Shuffle) -> None:
        added = act.added or act.zone
        cards = self.tabletop.take_out(added)
        self.tabletop.shuffle(act.zone, cards)
        if self._spec(added).kind is ZoneKind.HAND:
            self.log(events.CardsUsed, "", "passed", tuple(cards))
        self.log(events.CardsHandled, "", act, self._spec(added), targets=(self._spec(act.zone),))

    def gather(self, act: moves.Gather) -> None:
        for key, zone in self.tabletop.zones.items():
            cards = self.tabletop.take_out(key)
            if zone.spec.kind is ZoneKind.HAND:
                self.log(events.CardsUsed, "", "stuck", tuple(cards))
        for key, cards in starting_piles(self.deck).items():
            self.tabletop.shuffle(self._pile(key), cards)
        self.log(events.Acted, "", act)

    def search(self, act: moves.Search | moves.EndSearch) -> None:
        self.tabletop.search(act.zone, act.seat if isinstance(act, moves.Search) else None)
        self.log(events.CardsHandled, "", act, self._spec(act.zone))

    def put_hand_back(self, seat: int) -> None:
        """Put each card of a hand face down under the pile that it came with."""
        hand = hand_of(seat).key
        for pile in starting_piles(self.deck):
            held = _ids(self.tabletop.zones[hand].cards)
            if cards := tuple(card for card in held if home_of(self.deck, card) == pile):
                act = moves.MoveCards(hand, self._pile(pile), under=1, cards=cards, seat=seat)
                self._move(act, self.tabletop.places_in_hand(hand, cards))

    def _named_places(self, act: moves.CardAct) -> list[int]:
        zone = self.tabletop.zones[act.zone]
        numbered = {place_in(token) for token in act.cards}
        free = [place for place in reversed(range(len(zone.cards))) if place not in numbered]
        free.sort(key=lambda place: not zone.cards[place].is_face_up)
        places = []
        for token in act.cards:
            place = place_in(token)
            if place is None:
                known = (at for at in free if zone.cards[at].card == token and act.seat in zone.cards[at].known_by)
                place = next(known, free[0])
                free.remove(place)
                if zone.cards[place].card is None:
                    self.tabletop.settle(act.zone, place, token)
                    self.tabletop.show(act.zone, [place], frozenset({act.seat}))
            places.append(place)
        return places

    def _handle_in_place(self, act: moves.CardAct, places: Sequence[int]) -> None:
        tabletop = self.tabletop
        if isinstance(act, moves.Peek):
            tabletop.show(act.zone, places, frozenset({act.seat}))
        elif isinstance(act, moves.ShowCards):
            tabletop.show(act.zone, places, EVERYONE if act.to is None else frozenset({act.to}))
        for place in places:
            match act:
                case moves.TurnOver():
                    tabletop.turn_over(act.zone, place)
                case moves.TurnSideways():
                    tabletop.turn_sideways(act.zone, place)
                case moves.CountOnCards():
                    tabletop.count_on_card(act.zone, place, act.counter, act.change)

    def _move(self, act: moves.MoveCards, places: Sequence[int]) -> list[ZoneCard]:
        source = self._spec(act.zone)
        if act.count and source.kind is ZoneKind.PILE and self._is_pile(act.to):
            places = places[::-1]  # They move as one block, and keep their order.
        if act.to == moves.TO_DISCARD:
            moved = self._discard(act, places)
            self.log(events.CardsHandled, "", act, source, _public(moved))
            return moved
        moved = self._transfer(act.zone, places, act.to, act.facing, bool(act.under))
        target = self._spec(act.to)
        self.log(events.CardsHandled, "", act, source, _public(moved), (target,), moved[0].is_face_up)
        if ZoneKind.HAND in (source.kind, target.kind) and source.kind is not ZoneKind.PILE:
            self._tell(moved, set(frozenset.intersection(*(each.known_by for each in moved))))
        return moved

    def _discard(self, act: moves.MoveCards, places: Sequence[int]) -> list[ZoneCard]:
        """Move each card to the discard of its own pile."""
        waiting, moved = list(places), []
        while waiting:
            place = waiting.pop(0)
            card = self.tabletop.zones[act.zone].cards[place].card or ""
            moved += self._transfer(act.zone, [place], self._discard_for(card, act), None)
            waiting = [other - 1 if other > place else other for other in waiting]
        return moved

    def _discard_for(self, card: str, act: moves.MoveCards) -> str:
        """The discard of a card's pile, or where players have their own, that of its holder or of whoever acts."""
        seats = (*seats_of(self._spec(act.zone).owner, self.tabletop.teams), act.seat or 0)
        piles = (own_deck_key(seats[0]), home_of(self.deck, card), MAIN_PILE)
        return next(key for key in map(discard_key, piles) if key in self.tabletop.zones)

    def _pile(self, home: str) -> str:
        """The zone for the cards of one of the deck's piles. A rules file may have given them none of their own."""
        return home if home in self.tabletop.zones else MAIN_PILE

    def _transfer(
        self, source: str, places: Sequence[int], target: str, facing: str | None, is_under: bool = False
    ) -> list[ZoneCard]:
        """Move cards, and note for the record what that did with them."""
        is_face_up = None if facing is None else facing == moves.Facing.UP
        moved = self.tabletop.move(source, places, target, is_face_up=is_face_up, is_under=is_under)
        if use := _use(self._spec(source), self._spec(target), moved[0].is_face_up):
            self.log(events.CardsUsed, "", use, _ids(moved))
        return moved

    def _tell(self, cards: Sequence[ZoneCard], seats: set[int | None]) -> None:
        """Tell some seats which cards those were, unless everyone has been told."""
        if seats and not all(each.is_public for each in cards):
            self.log(events.CardsSeen, "", _ids(cards), seen_by=frozenset(seat for seat in seats if seat is not None))

    def _at(self, key: str, places: Iterable[int]) -> list[ZoneCard]:
        return [self.tabletop.zones[key].cards[place] for place in places]

    def _spec(self, key: str) -> ZoneSpec:
        return self.tabletop.zones[key].spec

    def _is_pile(self, key: str) -> bool:
        return key != moves.TO_DISCARD and self._spec(key).kind is ZoneKind.PILE


def _use(source: ZoneSpec, target: ZoneSpec, is_face_up: bool) -> str:
    """The field of `CardUse` that a move counts towards, if any."""
    if source.kind is not ZoneKind.HAND:
        return "drawn" if target.kind is ZoneKind.HAND else ""
    if is_discard(target):
        return "discarded"
    return "played" if is_face_up or target.kind is ZoneKind.ROW else "passed"


def _public(cards: Iterable[ZoneCard]) -> Hand:
    return tuple(each.card if each.is_public else None for each in cards)


def _ids(cards: Iterable[ZoneCard]) -> tuple[str, ...]:
    return tuple(each.card or "" for each in cards)
