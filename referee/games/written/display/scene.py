"""A written game's table as one viewer sees it."""

from collections.abc import Iterator
from itertools import takewhile

from referee.core.display import Gauge, Pose, Scene, SceneStyle, Seat, Tile, TileGroup
from referee.core.text import _, capitalised, labelled, noun_for
from referee.core.zones import TABLE, Owner, SeenBy, ZoneKind, ZoneView, seat_owner, team_owner
from referee.games.other.display.scene import is_known_in_secret
from referee.games.other.display.tiles import back_of, card_tile, cards_in_sight, lying_tile
from referee.games.other.display.tokens import token_face
from referee.games.other.engine.naming import owner_name
from referee.games.written.deck import components_of
from referee.games.written.naming import value_name, zone_phrase
from referee.games.written.view import RoleValue, TermValue, WrittenView
from referee.language.tree.components import Holder
from referee.language.tree.kinds import PLAYER, TRUTH


def scene(view: WrittenView) -> Scene:
    asked = view.prompt.seats if view.prompt else ()
    shared = [zone for zone in view.tabletop.zones.values() if not zone.spec.owner.startswith("seat")]
    return Scene(
        title(view),
        asked[0] if view.turn is None and len(asked) == 1 else view.turn,
        [_seat(view, seat) for seat in view.setup.seats],
        list(_hands(view)),
        zones=[_group(zone, view) for zone in shared],
        gauges=gauges(view, TABLE),
        style=SceneStyle.WRITTEN,
        remarks=list(_table_remarks(view)),
    )


def title(view: WrittenView) -> str:
    if view.ranks:
        return _("Finished")
    stage = (
        _("Round {number}").format(number=view.round)
        if view.round
        else _("Turn {number}").format(number=max(view.turns, 1))
    )
    return f"{stage} · {view.phase}" if view.phase else stage


def gauges(view: WrittenView, owner: Owner) -> list[Gauge]:
    own = ((name, value) for (holder, name), value in view.tabletop.counters.items() if holder == owner)
    return [Gauge("", name, value, face=token_face(view.deck, name), unit=noun_for(value, name)) for name, value in own]


def _table_remarks(view: WrittenView) -> Iterator[str]:
    """The table's roles and terms, but for those that a seat shows."""
    yield from (_role_text(each, view) for each in view.roles if each.holder is None and each.role.kind != PLAYER)
    yield from (_term_text(term, view) for term in view.terms if term.seat is None)


def _term_text(term: TermValue, view: WrittenView) -> str:
    return labelled(term.name, value_name(term.kind, term.value, view))


def team_of(view: WrittenView, seat: int) -> int | None:
    return next((team for team, seats in enumerate(view.tabletop.teams) if seat in seats), None)


def hand_of(view: WrittenView, seat: int | None) -> ZoneView | None:
    hand = components_of(view.deck).hand
    own = (zone for zone in view.tabletop.zones.values() if seat is not None and zone.spec.owner == seat_owner(seat))
    return next((zone for zone in own if hand and zone.spec.name == hand.name), None)


def _seat(view: WrittenView, seat: int) -> Seat:
    owner, held, team = seat_owner(seat), hand_of(view, seat), team_of(view, seat)
    zones = [zone for zone in view.tabletop.zones.values() if zone.spec.owner == owner]
    is_open_hand = held is not None and held.spec.seen_by is SeenBy.EVERYONE and seat != view.viewer
    groups = [_group(zone, view) for zone in zones if zone is not held or is_open_hand]
    hand = held and TileGroup(
        _("Hand"), (), key=held.spec.key, pile_size=len(held.cards), back=back_of(held, view.deck)
    )
    of_team = [] if team is None else gauges(view, team_owner(team))
    return Seat(
        [*gauges(view, owner), *of_team],
        zones=groups,
        about=" · ".join(_remarks(view, seat, team)),
        out=seat in view.out,
        hand=hand,
    )


def _remarks(view: WrittenView, seat: int, team: int | None) -> Iterator[str]:
    """A player's team, the roles that they have, and what they hold in roles of their own."""
    if team is not None:
        yield owner_name(team_owner(team), view)
    for each in view.roles:
        role = each.role
        if role.holder is Holder.TABLE and role.kind == PLAYER and each.value == seat:
            yield role.name
        elif each.holder == {Holder.PLAYER: seat, Holder.TEAM: team}.get(role.holder, -1):
            yield _role_text(each, view)
    yield from (_term_text(term, view) for term in view.terms if term.seat == seat)


def _role_text(held: RoleValue, view: WrittenView) -> str:
    role = held.role
    return role.name if role.kind == TRUTH else labelled(role.name, value_name(role.kind, held.value, view))


def _group(zone: ZoneView, view: WrittenView) -> TileGroup:
    """A row or an open hand with all its cards, or a pile with its top one."""
    spec = zone.spec
    name = capitalised(spec.name)
    if spec.owner.startswith("team"):
        name = labelled(owner_name(spec.owner, view), name)
    if spec.kind is ZoneKind.ROW or (spec.kind is ZoneKind.HAND and spec.seen_by is SeenBy.EVERYONE):
        tiles = [each.tile for each in cards_in_sight(zone, view.deck)]
        is_brief = spec.owner == TABLE or not view.turns  # Otherwise there was time to see it.
        swept = enumerate(view.swept.get(spec.key, ()) if is_brief else ())
        tiles += (
            card_tile(view.deck, card, f"swept:{spec.key}:{place}")._replace(pose=Pose.GONE) for place, card in swept
        )
        starts = {f"card:{number}" for number in view.group_starts}
        return TileGroup(
            name, [tile._replace(starts_group=True) if tile.key in starts else tile for tile in tiles], key=spec.key
        )
    tops = [
        lying_tile(each, zone, view.deck)._replace(key=f"top:{spec.key}")
        for each in zone.cards[-1:]
        if spec.kind is ZoneKind.PILE
    ]
    return TileGroup(name, tops, key=spec.key, pile_size=len(zone.cards))


def _hands(view: WrittenView) -> Iterator[TileGroup]:
    """The viewer's hand, and then the hidden cards that they know of elsewhere."""
    if view.setup.physical:
        return
    own = hand_of(view, view.viewer)
    if own and own.cards:
        yield TileGroup(_("Your hand"), [each.tile for each in cards_in_sight(own, view.deck)], key=own.spec.key)
    for zone in view.tabletop.zones.values():
        if zone is not own and is_known_in_secret(zone) and (tiles := _worth_showing(zone, view)):
            yield TileGroup(_("Seen in {zone}").format(zone=zone_phrase(zone.spec, view)), tiles, small=True)


def _worth_showing(zone: ZoneView, view: WrittenView) -> list[Tile]:
    """The known cards of another's hand, or those at the top of a pile that the viewer alone has seen."""
    tiles = [each.tile for each in cards_in_sight(zone, view.deck)]
    if zone.spec.kind is ZoneKind.HAND:
        return tiles if view.viewer is not None else []
    secret = takewhile(lambda each: each.card and not each.is_public, reversed(zone.cards))
    return tiles[: len(list(secret))]
