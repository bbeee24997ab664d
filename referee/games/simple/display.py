"""What people are shown of a small game, made from its marked fields."""

from typing import Any

from referee.core.display import (
    Badge,
    Display,
    Gauge,
    Scene,
    Seat,
    Tile,
    TileGroup,
    card_key,
    card_lists_of,
    result_text,
    scoreboard_of,
)
from referee.core.engine import Event, Facts, Hand
from referee.core.printing import Face
from referee.core.text import _, capitalised
from referee.games.simple.deck import SimpleCard, card_text, designs
from referee.games.simple.events import Announcement, Finished
from referee.games.simple.fields import FieldRole
from referee.games.simple.state import SimpleState


def tell(event: Event, facts: Facts) -> str:
    if isinstance(event, Finished):
        return result_text(event.winners, facts.setup)
    assert isinstance(event, Announcement)
    return _(event.message).format(**dict(event.values))


def card_tile(card: SimpleCard) -> Tile:
    return Tile(card_key(card.id), card.id, str(card), card_text(card))


def field_labels(state: type[SimpleState]) -> list[str]:
    """The English labels of the fields that are shown under their names."""
    return [
        _english_label(name)
        for name in state.named(FieldRole.SEAT_COUNTER, FieldRole.TABLE_COUNTER, FieldRole.TABLE_CARDS)
    ]


def _scene(view: SimpleState) -> Scene:
    pending = view.pending()
    own = view.hand(view.viewer) if view.viewer is not None else ()
    return Scene(
        _("In play") if pending else _("Finished"),
        pending.seat if pending and not pending.at_once else None,
        [_seat(view, seat) for seat in view.setup.seats],
        [TileGroup(_("Your hand"), _tiles(view, own))] if own else [],
        zones=[_table_zone(view, name) for name in view.named(FieldRole.TABLE_CARDS)],
        gauges=[Gauge("", _label(name), getattr(view, name)) for name in view.named(FieldRole.TABLE_COUNTER)],
    )


def _seat(view: SimpleState, seat: int) -> Seat:
    gauges = [Gauge("", _label(name), getattr(view, name)[seat]) for name in view.named(FieldRole.SEAT_COUNTER)]
    held = len(view.hand(seat))
    badges = (
        [Badge("mdi-cards", str(held), _("hand {count}").format(count=held))] if view.named(FieldRole.HANDS) else []
    )
    return Seat(gauges, badges, about=view.about(seat))


def _table_zone(view: SimpleState, name: str) -> TileGroup:
    tiles = _tiles(view, getattr(view, name))
    return TileGroup(
        capitalised(_label(name)), [tile._replace(key=f"{name}:{place}") for place, tile in enumerate(tiles)]
    )


def _tiles(view: SimpleState, cards: Hand) -> list[Tile]:
    return [card_tile(view.deck.cards[card]) for card in cards if card]


def _label(field_name: str) -> str:
    return _(_english_label(field_name))


def _english_label(field_name: str) -> str:
    return field_name.replace("_", " ")


def _faces(view: SimpleState) -> dict[str, Face]:
    return {design.card.id: design.front for design in designs(view.deck) if design.card}


def _featured(event: Event) -> str:
    values = dict(event.values).values() if isinstance(event, Announcement) else ()
    return next((value.id for value in values if isinstance(value, SimpleCard)), "")


def _summary(view: SimpleState) -> list[dict[str, Any]]:
    return [
        {"hand": len(view.hand(seat)), "counters": {counter.name: counter.value for counter in view.counters(seat)}}
        for seat in view.setup.seats
    ]


DISPLAY = Display(
    scene=_scene,
    faces=_faces,
    featured=_featured,
    summary=_summary,
    scoreboard=lambda view: scoreboard_of(_scene(view)),
    card_lists=lambda view: card_lists_of(_scene(view)),
)
