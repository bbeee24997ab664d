"""A rules file with only Components, and perhaps Setup, lays out an open table."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from referee.core.display import Narration
from referee.core.engine import Event, Facts, First, Move, Pending, Refusal
from referee.core.rules import Rules
from referee.core.zones import TABLE, Owner, SeenBy, Zone, ZoneKind, ZoneSpec, seat_owner, seats_of
from referee.games.other.cards import PrintedDeck
from referee.games.other.engine import moves as open_moves
from referee.games.other.engine.facts import CounterSpec, OpenView
from referee.games.other.engine.layout import (
    MAIN_PILE,
    MIDDLE,
    discard_key,
    hand_of,
    own_deck_key,
    row_of,
    starting_piles,
    table_zones,
)
from referee.games.other.engine.state import OpenState
from referee.games.other.rules import rules as open_rules
from referee.games.written.deck import WrittenDeck, components_of, program_of
from referee.games.written.display import narration
from referee.games.written.engine import events, moves
from referee.games.written.engine.board import BOX_KEY
from referee.games.written.engine.layout import owners, teams_of, zone_key
from referee.games.written.state import WrittenState
from referee.language.tree.components import BOX, Components, Holder, ZoneName

_COUNTER_HOLDERS = {
    Holder.TABLE: TABLE,
    Holder.PLAYER: open_moves.EACH_PLAYER,
    Holder.TEAM: open_moves.EACH_PLAYER,
    Holder.CARD: open_moves.EACH_CARD,
}


def laid_out_rules(deck: WrittenDeck) -> Rules[PrintedDeck, OpenView]:
    plain = open_rules(deck)

    def tell(event: Event, facts: Facts) -> str:
        is_of_setup = type(event).__module__ == events.__name__
        return narration.tell(event, facts) if is_of_setup else plain.narration.tell(event, facts)

    return replace(
        plain,
        seats=components_of(deck).seats,
        start=LaidOutState,  # type: ignore[arg-type]
        moves=(*plain.moves, First, moves.ByLot),
        narration=Narration(tell),
    )


@dataclass
class LaidOutState(OpenState):
    """An open table that has its own zones and counters. It begins by doing Setup, with the help of chance."""

    deck: WrittenDeck
    setting_up: WrittenState | None = None

    def set_up(self) -> None:
        super().set_up()
        components = components_of(self.deck)
        own = [CounterSpec(_COUNTER_HOLDERS[each.holder], each.name) for each in components.counters.values()]
        is_scored = any(each.holder == open_moves.EACH_PLAYER for each in own)
        self.counter_specs = tuple(dict.fromkeys((*(() if is_scored else self.counter_specs), *own)))
        self.tabletop.teams = teams_of(components, len(self.setup.players))
        self.setting_up = WrittenState(self.deck, replace(self.setup, physical=False), events=[])
        self._go_on_setting_up()

    def copy(self) -> Self:
        twin = super().copy()
        twin.setting_up = self.setting_up and self.setting_up.copy()
        return twin

    def pending(self) -> Pending | None:
        chance = self.setting_up and self.setting_up.pending()
        return chance._replace(is_always_dealt=True) if chance else super().pending()

    def candidates(self) -> Iterable[Move]:
        return map(_opened, self.setting_up.legal_moves()) if self.setting_up else super().candidates()

    def weight(self, move: Move) -> int:
        return self.setting_up.weight(_written(move)) if self.setting_up else super().weight(move)

    def sample_outcome(self, random_number: float) -> Move:
        if self.setting_up:
            return _opened(self.setting_up.sample_outcome(random_number))
        return super().sample_outcome(random_number)

    def refusal(self, move: Move) -> Refusal | None:
        return self.setting_up.refusal(_written(move)) if self.setting_up else super().refusal(move)

    def apply_unchecked(self, move: Move) -> None:
        if self.setting_up is None:
            super().apply_unchecked(move)
            return
        self.setting_up.events = []
        self.setting_up.apply_unchecked(_written(move))
        self._go_on_setting_up()

    def _lay_out(self) -> None:
        components, players = components_of(self.deck), len(self.setup.players)
        for zone in components.zones.values():
            for owner in owners(zone.holder, components, players):
                self.tabletop.add_zone(_spec(components, zone, owner))
        for spec in (*self._usual_zones(), *(spec for seat in self.setup.seats for spec in self._zones_of(seat))):
            self.tabletop.zones.setdefault(spec.key, Zone(spec))
        if program_of(self.deck).setup is None:
            for key, cards in starting_piles(self.deck).items():
                self.tabletop.shuffle(key, cards)

    def _usual_zones(self) -> Iterator[ZoneSpec]:
        """The table's zones that its acts need, for where Components has none that will serve."""
        components = components_of(self.deck)
        if program_of(self.deck).setup is None:
            yield from table_zones(self.deck)
        yield ZoneSpec(MAIN_PILE, ZoneKind.PILE, SeenBy.NOBODY, TABLE, BOX.name)
        if components.discard_to is None or components.discard_to.holder is not Holder.PLAYER:
            yield ZoneSpec(discard_key(MAIN_PILE), ZoneKind.PILE, SeenBy.EVERYONE)
        yield MIDDLE

    def _zones_of(self, seat: int) -> list[ZoneSpec]:
        components = components_of(self.deck)
        own = (zone for zone in components.zones.values() if zone.holder is Holder.PLAYER)
        specs = (*super()._zones_of(seat), *(_spec(components, zone, seat_owner(seat)) for zone in own))
        return list({spec.key: spec for spec in specs}.values())

    def _go_on_setting_up(self) -> None:
        """Tell what Setup has done. Its choices are left to the players, as an open table asks nobody anything."""
        written = self.setting_up
        assert written is not None
        machine = written.machine
        while machine.asked:
            source = machine.asked[0].source
            machine.log(events.HandedToPlayers, source.rule, source.words)
            machine.asked = ()
            machine.run()
        if self.events is not None:  # The cards of a real table are not those that were dealt here.
            told = written.events or ()
            self.events += (each for each in told if not self.setup.physical or isinstance(each, events.Counted))
        if written.pending() is None:
            self.setting_up = None
            self._take_over(written)

    def _take_over(self, written: WrittenState) -> None:
        """Put the cards and the counters where Setup left them."""
        board, components = written.machine.board, components_of(self.deck)
        for (owner, name), value in board.tabletop.counters.items():
            if value:
                self._count(-1, owner, name, value)
        if not self.tabletop.zones or program_of(self.deck).setup is None:
            return
        for zone in components.zones.values():
            for owner in owners(zone.holder, components, len(self.setup.players)):
                spec, laid = _spec(components, zone, owner), board.tabletop.zones[zone_key(zone, owner)]
                self.tabletop.zones[spec.key] = Zone(spec, laid.cards, laid.shuffled)
        self.tabletop.numbered = board.tabletop.numbered
        self._keep_box(board.tabletop.take_out(BOX_KEY))
        for seat in self.gone:
            self._handler.put_hand_back(seat)
        if written.machine.first in self.present:
            self.turn = self.dealer = written.machine.first

    def _keep_box(self, cards: list[str]) -> None:
        """The cards that Setup left out make a pile, which the players can search."""
        if not cards:
            return
        is_main = self.tabletop.zones[MAIN_PILE].spec.name == BOX.name
        if not is_main:
            self.tabletop.add_zone(ZoneSpec(BOX_KEY, ZoneKind.PILE, SeenBy.NOBODY, TABLE, BOX.name))
        self.tabletop.shuffle(MAIN_PILE if is_main else BOX_KEY, cards)


def _spec(components: Components, zone: ZoneName, owner: Owner) -> ZoneSpec:
    """A zone of Components. If it can serve as one of the open table's usual zones, it has that one's key."""
    if zone == components.hand:
        return hand_of(seats_of(owner, ())[0])._replace(seen_by=zone.seen_by)
    kind = ZoneKind.ROW if zone.shape is ZoneKind.HAND else zone.shape  # The open table shows one hand each.
    return ZoneSpec(
        _usual_keys(components, owner).get(zone, zone_key(zone, owner)), kind, zone.seen_by, owner, zone.name
    )


def _usual_keys(components: Components, owner: Owner) -> dict[ZoneName | None, str]:
    def first(holder: Holder, shape: ZoneKind, is_hidden: bool, named: ZoneName | None) -> ZoneName | None:
        zones = (*filter(None, [named]), *components.zones.values())
        return next(
            (each for each in zones if (each.holder, each.shape, each.is_hidden) == (holder, shape, is_hidden)), None
        )

    if owner == TABLE:
        return {
            first(Holder.TABLE, ZoneKind.PILE, True, components.draw_from): MAIN_PILE,
            first(Holder.TABLE, ZoneKind.ROW, False, components.play_to): MIDDLE.key,
            components.discard_to: discard_key(MAIN_PILE),
        }
    if not owner.startswith("seat"):
        return {}
    (seat,) = seats_of(owner, ())
    return {
        first(Holder.PLAYER, ZoneKind.ROW, False, components.play_to): row_of(seat).key,
        components.draw_from: own_deck_key(seat),
        components.discard_to: discard_key(own_deck_key(seat)),
    }


def _opened(move: Move) -> Move:
    """A move of Setup as an open table's save holds it."""
    return open_moves.CardComes(move.card) if isinstance(move, moves.SettleCard) else move


def _written(move: Move) -> Move:
    return moves.SettleCard(move.card) if isinstance(move, open_moves.CardComes) else move
