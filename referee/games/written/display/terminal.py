"""A written game as the terminal shows it."""

from dataclasses import replace
from typing import Any

from referee.core.display import CardList, Scoreboard, card_lists_of
from referee.core.names import Names, Words
from referee.core.text import _
from referee.core.zones import TABLE, ZoneKind, seat_owner, team_owner
from referee.games.other.display.terminal import face_down_lists, table_scoreboard, zone_lines
from referee.games.other.engine.naming import typed_owner
from referee.games.written.display.scene import gauges, hand_of, scene, team_of
from referee.games.written.naming import zone_phrase
from referee.games.written.view import WrittenView


def scoreboard(view: WrittenView) -> Scoreboard:
    return table_scoreboard(scene(replace(view, swept={})), _("is out"))


def card_lists(view: WrittenView) -> list[CardList]:
    """The hidden cards that the viewer knows, with their own hand last."""
    rows = {
        zone_phrase(zone.spec, view): zone for zone in view.tabletop.zones.values() if zone.spec.kind is ZoneKind.ROW
    }
    return [*face_down_lists(rows, view.deck), *(cards for cards in card_lists_of(scene(view)) if cards.cards)]


def look(view: WrittenView, words: Words) -> list[str]:
    """Each card that the viewer knows in a zone, with what it says. With no zone named, those in all the rows."""
    zones = [zone for zone in view.tabletop.zones.values() if zone.spec.kind is ZoneKind.ROW and zone.cards]
    if words:
        zones = [view.tabletop.zones[_zone_names(view).one(words)]]
    lines = [line for zone in zones for line in zone_lines(zone, zone_phrase(zone.spec, view), view.deck)]
    return lines or [_("No card has been played.")]


def _zone_names(view: WrittenView) -> Names[str]:
    seat = view.turn if view.viewer is None else view.viewer
    zones = view.tabletop.zones.items()
    own = [(zone.spec.name, key) for key, zone in zones if zone.spec.owner in (TABLE, seat_owner(seat or 0))]
    others = [
        (f"{typed_owner(zone.spec.owner, view)}{mark} {zone.spec.name}", key)
        for key, zone in zones
        for mark in ("'s", "")
    ]
    return Names(_('There is no pile, row or hand called "{name}".'), own, codes=others)


def summary(view: WrittenView) -> list[dict[str, Any]]:
    """Each player's keys in --json. Their counters include their team's and the table's."""
    players = []
    for seat in view.setup.seats:
        hand, team = hand_of(view, seat), team_of(view, seat)
        owners = (TABLE, *([] if team is None else [team_owner(team)]), seat_owner(seat))
        counters = {gauge.name: gauge.value for owner in owners for gauge in gauges(view, owner)}
        players.append({"hand": len(hand.cards) if hand else 0, "counters": counters})
    return players
