"""Piles, rows, hands and counters for any game, and what each seat knows of them."""

from referee.core.zones.owners import EVERYONE, NOBODY, TABLE, Audience, Owner, Teams, seat_owner, seats_of, team_owner
from referee.core.zones.tabletop import Tabletop, TabletopView
from referee.core.zones.zone import SeenBy, Zone, ZoneCard, ZoneKind, ZoneSpec, ZoneView, has_twins, is_known_alike
