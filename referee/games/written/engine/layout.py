"""The zones that a game's Components ask for, and the keys by which saves and screens know them."""

from collections.abc import Iterator
from functools import cache

from referee.core import limits
from referee.core.zones import TABLE, Owner, Teams, ZoneSpec, seat_owner, team_owner
from referee.games.written.engine.board import BOX_KEY
from referee.language.tree.components import BOX, Components, Holder, ZoneName

_SEATS = {seat_owner(seat): seat for seat in range(limits.SEATS.most)}


def zone_key(zone: ZoneName, owner: Owner = TABLE) -> str:
    if zone is BOX:
        return BOX_KEY
    return f"{'-'.join(zone.name.split())}@{owner}"


@cache
def owner_of(holder: Holder, index: int) -> Owner:
    return {Holder.PLAYER: seat_owner(index), Holder.TEAM: team_owner(index)}.get(holder, TABLE)


def teams_of(components: Components, players: int) -> Teams:
    """The teams' players sit by turns round the table."""
    return tuple(tuple(range(team, players, components.teams)) for team in range(components.teams))


def owners(holder: Holder, components: Components, players: int) -> list[Owner]:
    count = {Holder.PLAYER: players, Holder.TEAM: components.teams, Holder.TABLE: 1}.get(holder, 0)
    return [owner_of(holder, index) for index in range(count)]


def zone_specs(components: Components, players: int) -> Iterator[ZoneSpec]:
    for zone in components.zones.values():
        for owner in owners(zone.holder, components, players):
            yield ZoneSpec(zone_key(zone, owner), zone.shape, zone.seen_by, owner, zone.name)


def seat_holding(spec: ZoneSpec) -> int | None:
    """The player whose own zone it is, if any."""
    return _SEATS.get(spec.owner)
