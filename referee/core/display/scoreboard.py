"""A table as the terminal shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.core.display.scene import Gauge, Scene, TileGroup
from referee.core.text import labelled, number, with_copies


class Score(NamedTuple):
    """A player's part of the scoreboard."""

    headline: str
    details: Sequence[str] = ()  # A line each for what is active.
    bar: float | None = None  # How full a bar is drawn beside it, from 0 to 1. Not every game has one.
    face: str = ""
    brief: str = ""  # The details in one line, for a small screen.


class Scoreboard(NamedTuple):
    title: str
    scores: Sequence[Score]  # In seat order.
    table: Sequence[str] = ()  # A line each for what belongs to no player.
    grid: Sequence[Sequence[str]] = ()  # Rows of cells, such as the scores by round. The first is the heading.
    timer: int = 0  # This and the next are as in a `Scene`.
    turn_number: int = 0


class CardList(NamedTuple):
    """Cards to be laid before a player: a hand, or what they may choose from."""

    title: str
    cards: Sequence[tuple[str, str]]  # Each one's name, and what it does.


def scoreboard_of(scene: Scene) -> Scoreboard:
    """The scoreboard that shows what a scene does, apart from its hands."""
    scores = []
    for seat in scene.seats:
        headline = [*map(_gauge_text, seat.gauges), *(badge.meaning for badge in seat.badges)]
        details = [_zone_text(zone) for zone in seat.zones if zone.tiles]
        scores.append(Score(" · ".join(filter(None, (*headline, seat.about))), details, brief="; ".join(details)))
    gauges = " · ".join(map(_gauge_text, scene.gauges))
    zones = [_zone_text(zone) for zone in scene.zones if zone.tiles]
    return Scoreboard(scene.title, scores, [gauges, *zones] if gauges else zones)


def card_lists_of(scene: Scene) -> list[CardList]:
    """The hands that a scene shows, with the viewer's own last."""
    return [
        CardList(hand.name, [(with_copies(tile.name, tile.copies), tile.text) for tile in hand.tiles])
        for hand in reversed(scene.hands)
    ]


def _gauge_text(gauge: Gauge) -> str:
    return f"{gauge.name} {number(gauge.value)}"


def _zone_text(zone: TileGroup) -> str:
    return labelled(zone.name, ", ".join(with_copies(tile.name, tile.copies) for tile in zone.tiles))
