"""An open table as one viewer sees it."""

from collections.abc import Iterator

from referee.core.display import Gauge, Scene, SceneStyle, Seat, ThrownDice, TileGroup
from referee.core.text import _, current_language, labelled, noun_for
from referee.core.zones import TABLE, Owner, SeenBy, ZoneKind, ZoneView, seat_owner
from referee.games.other.display.narration import throw_text
from referee.games.other.display.scores import round_scores
from referee.games.other.display.tiles import back_of, cards_in_sight, lying_tile
from referee.games.other.display.tokens import token_face
from referee.games.other.engine.facts import OpenView, holder_of, side_of
from referee.games.other.engine.layout import hand_of
from referee.games.other.engine.naming import counter_label, owner_name, zone_label, zone_phrase


def scene(view: OpenView) -> Scene:
    throw = view.last_throw
    return Scene(
        title(view),
        None if view.result else view.turn,
        [_seat(view, seat) for seat in view.setup.seats],
        list(_hands(view)),
        zones=[_group(zone, view) for zone in view.tabletop.zones.values() if not _is_a_players(zone)],
        gauges=_gauges(view, TABLE),
        style=SceneStyle.OPEN if view.has_cards else SceneStyle.PAD,
        dealer=view.dealer,
        scores=round_scores(view),
        dice=throw and ThrownDice(str(throw.number), throw.faces, throw_text(throw.act, throw.faces)),
        timer=view.timer,
        turn_number=view.turns + len(view.rounds),
    )


def title(view: OpenView) -> str:
    return _("Finished") if view.result else _("Round {number}").format(number=len(view.rounds))


def counter_key(owner: Owner, index: int) -> str:
    """The key by which a menu knows one of an owner's counters."""
    return f"counter:{owner}:{index}"


def _seat(view: OpenView, seat: int) -> Seat:
    owner = seat_owner(seat)
    zones = [zone for zone in view.tabletop.zones.values() if zone.spec.owner == owner]
    groups = [_group(zone, view) for zone in zones if zone.spec.kind is not ZoneKind.HAND]
    hand = None
    if held := view.tabletop.zones.get(hand_of(seat).key):
        hand = TileGroup(_("Hand"), (), key=held.spec.key, pile_size=len(held.cards), back=back_of(held, view.deck))
    return Seat(
        _gauges(view, owner), zones=groups, about=" · ".join(_remarks(view, seat)), out=seat in view.gone, hand=hand
    )


def _remarks(view: OpenView, seat: int) -> Iterator[str]:
    """A player's team with its score, and any pile that they are searching."""
    side = side_of(seat, view.tabletop.teams)
    if side != seat_owner(seat):
        yield labelled(owner_name(side, view), view.total(side, view.main_counter))
    for zone in view.tabletop.zones.values():
        if zone.searched_by == seat:
            yield _("searching {zone}").format(zone=zone_phrase(zone.spec, view))


def _gauges(view: OpenView, owner: Owner) -> list[Gauge]:
    counters = enumerate(view.counters_of(holder_of(owner)))
    return [
        Gauge(
            "",
            counter_label(name),
            view.total(owner, name),
            key=counter_key(owner, at),
            face=token_face(view.deck, name),
            unit=noun_for(view.total(owner, name), name) if current_language().startswith("en") else "",
        )
        for at, name in counters
    ]


def _group(zone: ZoneView, view: OpenView) -> TileGroup:
    """A row with all its cards, or a pile with its top one."""
    spec = zone.spec
    name = zone_label(spec, view.deck)
    if spec.owner != TABLE and not _is_a_players(zone):
        name = labelled(owner_name(spec.owner, view), name)
    if spec.kind is ZoneKind.ROW:
        return TileGroup(name, [each.tile for each in cards_in_sight(zone, view.deck)], key=spec.key)
    tops = [lying_tile(each, zone, view.deck)._replace(key=f"top:{spec.key}") for each in zone.cards[-1:]]
    return TileGroup(name, tops, key=spec.key, pile_size=len(zone.cards))


def _hands(view: OpenView) -> Iterator[TileGroup]:
    """The viewer's hand, and then the hidden cards that they know of elsewhere."""
    own = None if view.viewer is None else view.tabletop.zones.get(hand_of(view.viewer).key)
    if own:
        yield TileGroup(_("Your hand"), [each.tile for each in cards_in_sight(own, view.deck)], key=own.spec.key)
    for zone in view.tabletop.zones.values():
        if zone is not own and is_known_in_secret(zone):
            message = _("Found in {zone}") if zone.found else _("Seen in {zone}")
            name = message.format(zone=zone_phrase(zone.spec, view))
            yield TileGroup(name, [each.tile for each in cards_in_sight(zone, view.deck)], small=not zone.found)


def is_known_in_secret(zone: ZoneView) -> bool:
    """Whether the viewer knows cards of a hand or a pile that the table does not show."""
    if zone.spec.kind is ZoneKind.ROW or zone.spec.seen_by is SeenBy.EVERYONE:
        return False
    if zone.spec.kind is ZoneKind.HAND or zone.found:
        return bool(zone.known)
    return any(each.card and not each.is_public for each in zone.cards)  # Won tricks are not worth the room.


def _is_a_players(zone: ZoneView) -> bool:
    return zone.spec.owner.startswith("seat")
