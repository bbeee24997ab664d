"""An open table as the terminal shows it."""

from collections.abc import Iterator, Mapping
from typing import Any

from referee.core.display import CardList, Gauge, Pose, Scene, Score, Scoreboard, Tile, TileGroup, card_lists_of
from referee.core.names import Invalid, Words
from referee.core.text import _, labelled, ngettext, number, with_copies
from referee.core.zones import ZoneKind, ZoneView, seat_owner
from referee.games.other.cards import PrintedDeck
from referee.games.other.display.scene import scene
from referee.games.other.display.tiles import cards_in_sight, is_back
from referee.games.other.engine.facts import OpenView, side_of
from referee.games.other.engine.layout import hand_of
from referee.games.other.engine.moves import EACH_PLAYER
from referee.games.other.engine.naming import owner_name, zone_key, zone_phrase

_ROUNDS_SHOWN = 10


def scoreboard(view: OpenView) -> Scoreboard:
    shown = scene(view)
    board = table_scoreboard(shown, _("has left"))
    if shown.scores and shown.scores.rounds and not view.has_cards:
        heading, *rounds, totals = shown.scores.rows()
        return board._replace(grid=[heading, *rounds[-_ROUNDS_SHOWN:], totals])
    return board


def table_scoreboard(shown: Scene, if_out: str) -> Scoreboard:
    """The scoreboard for a scene of piles, rows and hands. `if_out` is said of a player who is out."""
    scores = []
    for seat, each in enumerate(shown.seats):
        headline = [*map(_gauge_text, each.gauges), each.about]
        if each.hand:
            headline.append(_("hand {count}").format(count=each.hand.pile_size))
        if each.out or seat == shown.dealer:
            headline.append(if_out if each.out else _("deals"))
        details = [_zone_text(zone) for zone in each.zones if zone.tiles]
        scores.append(Score(" · ".join(filter(None, headline)), details, brief="; ".join(details)))
    piles = [_zone_text(zone) for zone in shown.zones if zone.pile_size is not None]
    rows = [_zone_text(zone) for zone in shown.zones if zone.pile_size is None and zone.tiles]
    lines = [" · ".join(piles), *rows, " · ".join((*map(_gauge_text, shown.gauges), *shown.remarks))]
    return Scoreboard(shown.title, scores, list(filter(None, lines)), [], shown.timer, shown.turn_number)


def card_lists(view: OpenView) -> list[CardList]:
    """The hidden cards that the viewer knows, with their own hand last."""
    rows = {
        zone_phrase(zone.spec, view): zone for zone in view.tabletop.zones.values() if zone.spec.kind is ZoneKind.ROW
    }
    return [*face_down_lists(rows, view.deck), *(cards for cards in card_lists_of(scene(view)) if cards.cards)]


def face_down_lists(rows: Mapping[str, ZoneView], deck: PrintedDeck) -> Iterator[CardList]:
    """The face-down cards that the viewer knows in some rows, which are given by their names."""
    for name, row in rows.items():
        tiles = enumerate((each.tile for each in cards_in_sight(row, deck)), 1)
        if known := [(f"#{place} {tile.name}", tile.text) for place, tile in tiles if tile.is_face_down]:
            yield CardList(_("Seen in {zone}").format(zone=name), known)


def look(view: OpenView, words: Words) -> list[str]:
    """Each card that the viewer knows in a zone, with what it says. With no zone named, those in all the rows."""
    if not view.has_cards:
        raise Invalid(_("The referee holds no cards at this table. To look one up, type: ask CARD"))
    zones = [zone for zone in view.tabletop.zones.values() if zone.spec.kind is ZoneKind.ROW and zone.cards]
    if words:
        zones = [view.tabletop.zones[zone_key(words, view, ZoneKind.ROW)]]
    lines = [line for zone in zones for line in zone_lines(zone, zone_phrase(zone.spec, view), view.deck)]
    return lines or [_("No card has been played.")]


def zone_lines(zone: ZoneView, name: str, deck: PrintedDeck) -> Iterator[str]:
    """How many cards a zone has, and each one that the viewer knows."""
    count = ngettext("{count} card", "{count} cards", len(zone.cards)).format(count=len(zone.cards))
    yield _("In {zone}: {cards}.").format(zone=name, cards=count)
    for place, (tile, _token) in enumerate(cards_in_sight(zone, deck), 1):
        card = f"#{place} {_tile_text(tile)}" if zone.spec.kind is ZoneKind.ROW else _tile_text(tile)
        yield f"  {labelled(card, tile.text) if tile.text and not is_back(tile) else card}"


def question(view: OpenView) -> str:
    if not view.has_cards:
        example = " ".join(["round", *("0" for _side in view.present_sides)])
        return _("Type the scores of the round in seat order, as in: {example}. Or type help.").format(example=example)
    message = _("It is {player}'s turn. Others put their name first, as in: {other}: draw")
    if len(view.present) == 1:
        message = _("{player}, it is your move.")
    return message.format(player=view.name(view.turn), other=view.name(view.next_after(view.turn)))


def summary(view: OpenView) -> list[dict[str, Any]]:
    """Each player's keys in --json."""
    return [_player_summary(view, seat) for seat in view.setup.seats]


def _player_summary(view: OpenView, seat: int) -> dict[str, Any]:
    hand, owner = view.tabletop.zones.get(hand_of(seat).key), seat_owner(seat)
    counters, side = view.counters_of(EACH_PLAYER), side_of(seat, view.tabletop.teams)
    keys: dict[str, Any] = {
        "hand": len(hand.cards) if hand else 0,
        "counters": {name: view.total(owner, name) for name in counters},
    }
    if side != owner:
        keys["team"] = {"name": owner_name(side, view), "counters": {name: view.total(side, name) for name in counters}}
    if seat in view.gone:
        keys["left"] = True
    return keys


def _gauge_text(gauge: Gauge) -> str:
    return f"{gauge.name} {number(gauge.value)}"


def _zone_text(zone: TileGroup) -> str:
    if zone.pile_size is None:
        return labelled(zone.name, ", ".join(f"#{at} {_tile_text(tile)}" for at, tile in enumerate(zone.tiles, 1)))
    tops = [f" ({tile.name})" for tile in zone.tiles if not is_back(tile)]
    return f"{zone.name} {zone.pile_size}{''.join(tops)}"


def _tile_text(tile: Tile) -> str:
    states = [badge.meaning for badge in tile.badges]
    if tile.pose is Pose.SIDEWAYS:
        states.append(_("sideways"))
    name = with_copies(tile.name, tile.copies)
    if is_back(tile):
        name = labelled(_("face down"), tile.text) if tile.text else _("face down")
    return f"{name} ({', '.join(states)})" if states else name
