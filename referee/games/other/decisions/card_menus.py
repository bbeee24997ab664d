"""The menus for cards at the open table. A card is tapped where it lies, and then what is to become of it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import product

from referee.core.decisions import Input, Menu, Tap, TapStyle
from referee.core.display import Tile
from referee.core.text import _, all_of, capitalised, ngettext, pgettext, signed, tallied
from referee.core.zones import SeenBy, ZoneCard, ZoneKind, ZoneView, seats_of
from referee.games.other.decisions.card_finder import Selection
from referee.games.other.decisions.menu_parts import act_taps, number_menu, submit_tap, text_in
from referee.games.other.display.scene import is_known_in_secret
from referee.games.other.display.tiles import CardInSight, cards_in_sight, lying_tile
from referee.games.other.engine import moves
from referee.games.other.engine.candidates import hands_from_left, seats_from_left
from referee.games.other.engine.facts import OpenView
from referee.games.other.engine.layout import MIDDLE, discard_key, hand_of, row_of
from referee.games.other.engine.naming import zone_phrase

_MOST_NAMED = 3
_MOST_COPIES = 12  # Past this, only all of them are offered.
_MOST_LISTED = 120  # Cards of a face-up pile, from the top.


class CardMenus:
    """Builds one player's menus, or with no seat the host's.

    A shared screen offers the public taps while its hand is covered, so those lead only to what an onlooker may see.
    """

    def __init__(self, view: OpenView, public: OpenView) -> None:
        self._view, self._public = view, public
        self._seat = view.viewer
        self._hand = None if view.viewer is None else hand_of(view.viewer).key

    def taps_in_place(self) -> Iterator[Tap]:
        """A tap for every card and pile that the viewer can see."""
        for key, zone in self._view.tabletop.zones.items():
            public = self._public.tabletop.zones[key]
            if zone.spec.kind is ZoneKind.ROW:
                yield from self._picking_taps(public, ())
            elif key == self._hand or is_known_in_secret(zone):
                yield from self._picking_taps(zone, ())
            if zone.spec.kind is not ZoneKind.HAND:
                yield from self._zone_taps(public)
            if zone.found:
                done = Tap("done", _("Stop searching"), TapStyle.MAIN, icon="mdi-check-bold")
                yield from act_taps(done, moves.EndSearch(key, seat=self._seat), self._view)

    def deal_menu(self) -> Menu:
        """The menu for dealing, which first asks for the pile if there are several."""
        zones = self._public.tabletop.zones
        piles = [zone for key, zone in zones.items() if discard_key(key) in zones and zone.cards]
        if len(piles) == 1:
            return self._deal_from(piles[0])
        taps = [Tap(f"from:{pile.spec.key}", self._title(pile), then=partial(self._deal_from, pile)) for pile in piles]
        return Menu(
            _("Deal from which pile?") if piles else _("There is no card left to deal."), [*taps, *self.gather_taps()]
        )

    def gather_taps(self) -> list[Tap]:
        tap = Tap("gather", _("Gather and shuffle all the cards"), icon="mdi-cards-playing-outline")
        return act_taps(tap, moves.Gather(seat=self._seat), self._view)

    def _picking_taps(self, zone: ZoneView, picked: tuple[CardInSight, ...]) -> Iterator[Tap]:
        """A tap for each card of a zone, which adds it to those picked or takes it out."""
        keys = {each.tile.key for each in picked}
        for each in cards_in_sight(zone, self._view.deck):
            key = each.tile.key
            after = tuple(other for other in picked if other.tile.key != key) if key in keys else (*picked, each)
            if after:
                menu = partial(self._picked_menu, zone, after)
                yield Tap(key, each.tile.name, in_place=True, public=zone.spec.kind is ZoneKind.ROW, then=menu)

    def _picked_menu(self, zone: ZoneView, picked: tuple[CardInSight, ...]) -> Menu:
        tiles = [each.tile for each in picked]
        selection = Selection(zone.spec.key, tuple(each.token for each in picked))
        is_listed = zone.spec.kind is ZoneKind.PILE and zone.spec.seen_by is SeenBy.EVERYONE
        more = () if is_listed else self._picking_taps(zone, picked)
        names = tallied(tile.name for tile in tiles)
        prompt = all_of(names) if len(names) <= _MOST_NAMED else _counted(len(tiles))
        taps = [*self._selection_taps(zone, selection, tiles), *more, *self._destinations(selection)]
        if tiles[-1].copies > 1:
            taps.insert(0, Tap("copies", _("How many?"), then=partial(self._copies_menu, zone, picked)))
        shown = tiles[-1] if len({tile.face for tile in tiles}) == 1 else tiles[-1]._replace(text="")
        return Menu(prompt, taps, shown=[shown], picked=[tile.key for tile in tiles])

    def _copies_menu(self, zone: ZoneView, picked: tuple[CardInSight, ...]) -> Menu:
        """How many to pick of the stack of twins that was picked last."""
        stack = picked[-1]
        others = tuple(each for each in picked if each != stack)
        counts = dict.fromkeys((*range(1, min(stack.tile.copies, _MOST_COPIES) + 1), stack.tile.copies))
        menus = {count: partial(self._picked_menu, zone, (*others, *[stack] * count)) for count in counts}
        return Menu(_("How many?"), [Tap(f"count:{n}", str(n), TapStyle.DIE, then=menu) for n, menu in menus.items()])

    def _selection_taps(self, zone: ZoneView, selection: Selection, tiles: Sequence[Tile]) -> Iterator[Tap]:
        """The buttons for some picked cards, the likeliest first."""
        act = partial(self._act_taps, selection)
        if zone.spec.key == self._hand:
            row = row_of(self._seat or 0).key
            yield from act(Tap("play", pgettext("a card", "Play"), TapStyle.MAIN), moves.MoveCards, to=row)
            yield from act(Tap("middle", _("To the middle")), moves.MoveCards, to=MIDDLE.key)
            yield from act(Tap("down", _("Face down")), moves.MoveCards, to=row, facing=moves.Facing.DOWN.value)
        elif self._hand:
            yield from act(Tap("take", _("Take"), TapStyle.MAIN), moves.MoveCards, to=self._hand)
        if zone.spec.kind is ZoneKind.ROW:
            yield from act(Tap("flip", _("Turn over")), moves.TurnOver)
            yield from act(Tap("turn", _("Sideways or back")), moves.TurnSideways)
        if zone.spec.kind is ZoneKind.ROW and not all(each.is_face_up for each in self._picked_cards(zone, tiles)):
            yield from act(Tap("peek", _("Peek")), moves.Peek)
        yield from act(Tap("discard", pgettext("a card", "Discard")), moves.MoveCards, to=moves.TO_DISCARD)
        yield Tap("elsewhere", _("More..."), then=partial(self._elsewhere_menu, zone, selection, tiles))

    def _picked_cards(self, zone: ZoneView, tiles: Sequence[Tile]) -> Iterator[ZoneCard]:
        keys = {tile.key for tile in tiles}
        return (each for each in zone.cards if lying_tile(each, zone, self._view.deck).key in keys)

    def _elsewhere_menu(self, zone: ZoneView, selection: Selection, tiles: Sequence[Tile]) -> Menu:
        """The rarer things to do with some cards."""
        act, view = partial(self._act_taps, selection), self._view
        others = [seat for seat in view.present if seat != self._seat]
        taps = []
        for seat in others:
            label = _("Give to {player}").format(player=view.name(seat))
            taps += act(Tap(f"give:{seat}", label), moves.MoveCards, to=hand_of(seat).key)
        for key, pile in view.tabletop.zones.items():
            if pile.spec.kind is ZoneKind.PILE and self._seat_may_use(pile):
                name = zone_phrase(pile.spec, view)
                taps += act(Tap(f"on:{key}", _("On {zone}").format(zone=name)), moves.MoveCards, to=key)
                taps += act(Tap(f"under:{key}", _("Under {zone}").format(zone=name)), moves.MoveCards, to=key, under=1)
        down = moves.Facing.DOWN.value
        taps += act(Tap("middle-down", _("Face down to the middle")), moves.MoveCards, to=MIDDLE.key, facing=down)
        if zone.spec.kind is ZoneKind.ROW:
            taps.insert(0, Tap("counter", _("A counter on it"), then=partial(self._card_counter_menu, selection)))
        if zone.spec.seen_by is not SeenBy.EVERYONE:
            taps += act(Tap("reveal", _("Show to everyone")), moves.ShowCards)
            for seat in others:
                taps += act(
                    Tap(f"show:{seat}", _("Show to {player}").format(player=view.name(seat))), moves.ShowCards, to=seat
                )
        return Menu(_("What else?"), taps, picked=[tile.key for tile in tiles])

    def _seat_may_use(self, pile: ZoneView) -> bool:
        """Whether a pile is the table's or the player's own. Another's is still reached by tapping it."""
        seats = seats_of(pile.spec.owner, self._view.tabletop.teams)
        return not seats or self._seat in seats

    def _card_counter_menu(self, selection: Selection) -> Menu:
        view = self._view

        def change(counter: str, amount: int) -> moves.TableAct:
            return selection.act(moves.CountOnCards, self._seat, counter=counter, change=amount)

        def new_counter(typed: Mapping[str, str]) -> list[moves.TableAct]:
            name = text_in(typed, "name")
            making = [] if name in known else [moves.AddCounter(name, moves.EACH_CARD, seat=self._seat)]
            return [*making, change(name, 1)]

        known = view.counters_of(moves.EACH_CARD)
        taps = [submit_tap(Tap("submit", _("Put one on"), TapStyle.MAIN), new_counter, view)]
        for (index, counter), amount in product(enumerate(known), (1, -1)):
            taps += act_taps(Tap(f"add:{index}:{amount}", f"{counter} {signed(amount)}"), change(counter, amount), view)
        return Menu(_("Which counter?"), taps, inputs=[Input("name", _("A new counter"))])

    def _destinations(self, selection: Selection) -> Iterator[Tap]:
        """A tap on each other zone, which moves the cards there. Dropping them on it does the same."""
        for key, zone in self._view.tabletop.zones.items():
            if key != selection.zone:
                tap = Tap(f"to:{key}", _("To {zone}").format(zone=zone_phrase(zone.spec, self._view)), in_place=True)
                yield from self._act_taps(selection, tap, moves.MoveCards, to=key)

    def _zone_taps(self, zone: ZoneView) -> Iterator[Tap]:
        """The taps on a zone's caption, and on a pile's top card. That draws, if the pile is face down."""
        key, menu = zone.spec.key, partial(self._zone_menu, zone)
        yield Tap(f"zone:{key}", self._title(zone), in_place=True, public=True, then=menu)
        if zone.spec.kind is ZoneKind.PILE and zone.cards:
            top = Tap(f"top:{key}", _("Draw"), in_place=True, public=True)
            draws = self._hand and not zone.cards[-1].is_face_up
            drawing = self._act_taps(Selection(key, count=1), top, moves.MoveCards, to=self._hand) if draws else []
            yield from drawing or [top.leading_to(menu)]

    def _zone_menu(self, zone: ZoneView) -> Menu:
        key, size = zone.spec.key, len(zone.cards)
        prompt = _("{label}: {text}").format(label=self._title(zone), text=_counted(size))
        if zone.spec.kind is ZoneKind.ROW and zone.cards:
            whole = self._picked_menu(zone, tuple(cards_in_sight(zone, self._view.deck)))
            shuffling = act_taps(
                Tap("shuffle", _("Shuffle face down")), moves.Shuffle(key, seat=self._seat), self._view
            )
            return whole._replace(prompt=prompt, taps=[*whole.taps, *shuffling], shown=())
        if zone.spec.kind is ZoneKind.ROW:
            return Menu(prompt)
        top = Selection(key, count=1)
        return Menu(prompt, [*self._pile_taps(zone), *self._shuffling_taps(zone), *self._destinations(top)])

    def _pile_taps(self, pile: ZoneView) -> Iterator[Tap]:
        key, size, view, seat = pile.spec.key, len(pile.cards), self._view, self._seat
        if not size:
            return
        top, is_face_up = Selection(key, count=1), pile.spec.seen_by is SeenBy.EVERYONE
        if hand := self._hand:
            yield from self._act_taps(top, Tap("draw", _("Take the top card"), TapStyle.MAIN), moves.MoveCards, to=hand)
            several = partial(
                number_menu, _("How many?"), size, lambda n: moves.MoveCards(key, hand, count=n, seat=seat), view
            )
            yield Tap("several", _("Take several"), then=several)
        if is_face_up:
            yield Tap("look", _("Look through"), then=partial(self._look_menu, pile))
        else:
            yield Tap("deal", _("Deal"), then=partial(self._deal_from, pile))
            yield from self._act_taps(top, Tap("up", _("Turn one up")), moves.MoveCards, to=moves.TO_DISCARD)
        if seat is not None and not is_face_up:
            peeks = partial(
                number_menu, _("Peek at how many?"), size, lambda n: moves.Peek(key, count=n, seat=seat), view
            )
            yield Tap("peek", _("Peek"), then=peeks)
            yield from act_taps(Tap("search", _("Search")), moves.Search(key, seat=seat), view)
        yield Tap("all", _("Move them all"), then=partial(self._whole_pile_menu, pile))

    def _shuffling_taps(self, pile: ZoneView) -> Iterator[Tap]:
        key, zones = pile.spec.key, self._public.tabletop.zones
        yield from act_taps(Tap("shuffle", _("Shuffle")), moves.Shuffle(key, seat=self._seat), self._view)
        for home in (other for other in zones if discard_key(other) in zones and key in (other, discard_key(other))):
            names = {
                "zone": zone_phrase(zones[discard_key(home)].spec, self._view),
                "target": zone_phrase(zones[home].spec, self._view),
            }
            tap = Tap("refill", _("Shuffle {zone} into {target}").format(**names))
            yield from act_taps(tap, moves.Shuffle(home, discard_key(home), seat=self._seat), self._view)

    def _whole_pile_menu(self, pile: ZoneView) -> Menu:
        everything = Selection(pile.spec.key, count=len(pile.cards))
        return Menu(_("Tap where they go."), list(self._destinations(everything)))

    def _look_menu(self, pile: ZoneView) -> Menu:
        taps = [
            Tap(each.tile.key, each.tile.name, face=each.tile.face, then=partial(self._picked_menu, pile, (each,)))
            for each in cards_in_sight(pile, self._view.deck)[:_MOST_LISTED]
        ]
        return Menu(_("{zone}, from the top").format(zone=self._title(pile)), taps)

    def _deal_from(self, pile: ZoneView) -> Menu:
        view, hands = self._view, hands_from_left(self._view)
        rows = tuple(row_of(seat).key for seat in seats_from_left(view))

        def asking(prompt: str, to: tuple[str, ...], facing: str | None = None, more: Sequence[Tap] = ()) -> Menu:
            def dealing(each: int) -> moves.DealCards:
                return moves.DealCards(pile.spec.key, each * len(to), to, facing, seat=self._seat)

            return number_menu(prompt, len(pile.cards) // len(to), dealing, view, more)

        everything = moves.DealCards(pile.spec.key, len(pile.cards), hands, seat=self._seat)
        more = [
            *act_taps(Tap("all", _("All of them")), everything, view),
            Tap("middle", _("To the middle"), then=partial(asking, _("How many?"), (MIDDLE.key,))),
            Tap(
                "rows", _("Face down to each row"), then=partial(asking, _("How many?"), rows, moves.Facing.DOWN.value)
            ),
        ]
        return asking(_("How many cards to each player?"), hands, more=more)

    def _act_taps(self, selection: Selection, tap: Tap, kind: type[moves.CardAct], **fields: object) -> list[Tap]:
        return act_taps(tap, selection.act(kind, self._seat, **fields), self._view)

    def _title(self, zone: ZoneView) -> str:
        return capitalised(zone_phrase(zone.spec, self._view))


def _counted(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)
