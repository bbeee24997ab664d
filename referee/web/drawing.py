"""A device's scene as HTML."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from referee.ai.players import level_name, level_named
from referee.core.menus import Look, Tap
from referee.core.scene import Mark, Tile
from referee.core.words import _, language
from referee.web.devices import Device
from referee.web.house import House
from referee.web.news import news_for
from referee.web.pages import render
from referee.web.sight import awaited, menu_in_hand, sight_of

_NEWS_LINES = 10
_MOST_LARGE = 8  # More cards than this are listed by name, beside a small picture.


class Player(NamedTuple):
    seat: int
    name: str
    level: str  # A computer's.
    has_phone: bool
    is_away: bool  # Their phone is not connected.
    is_on_offer: bool  # A phone may take the seat.


class Group(NamedTuple):
    """Taps that are laid out together."""

    taps: Sequence[Tap]
    style: str


def players_of(house: House) -> list[Player]:
    setup, on_offer, found = house.table.state.setup, house.seats_on_offer(), []
    for seat, name in enumerate(setup.players):
        level, phone = setup.computers.get(seat), house.guests.holder(seat)
        shown = level_name(level_named(level)) if level else ""
        is_away = bool(phone and not phone.streams)
        found.append(Player(seat, name, shown, bool(phone), is_away, seat in on_offer))
    return found


def version_of(house: House) -> str:
    return f"{house.table.number}.{house.table.version}"


def scene_html(house: House, device: Device) -> str:
    if language() not in device.scenes:
        device.drawings += 1
        stamp = f"{house.epoch}.{device.drawings}"
        if house.room:
            device.scenes[language()] = _draw(house, device, stamp)
        else:
            device.scenes[language()] = render("empty", stamp=stamp, fault=house.lost_game if device.is_host else "")
    return device.scenes[language()]


def _draw(house: House, device: Device, stamp: str) -> str:
    room, sight = house.table, sight_of(house, device)
    (menu, path), state = menu_in_hand(house, device, sight), room.state
    taps, album = {tap.spot: " ".join((*path, tap.spot)) for tap in menu.taps}, house.album
    doubtful = {tap.spot for tap in menu.taps if tap.look is Look.DOUBTFUL}

    def tile(card: Tile) -> Markup:
        spot, plain = card.spot, card._replace(marks=tuple(card.marks))
        return _tile(plain, album.address(card.face), taps.get(spot, ""), spot in menu.picked, spot in doubtful)

    return render(
        "scene",
        stamp=stamp,
        version=version_of(house),
        room=room,
        device=device,
        sight=sight,
        menu=menu,
        path=path,
        taps=taps,
        tile=tile,
        marks=lambda marks: _marks(tuple(marks)),
        groups=_groups([tap for tap in menu.taps if not tap.in_place]),
        players=players_of(house),
        awaited=[] if room.frame or state.setup.physical else awaited(state),
        is_over=state.pending() is None and not path,
        winner=state.winner,
        is_real=state.setup.physical,
        news=news_for(room, sight.viewer, _NEWS_LINES),
        picture=album.address,
        notices=_notices(house, device),
        is_shut=device.is_host and not house.addresses,
    )


# Most of a table is the same for every device, and as it was a move ago. A picture's address differs by language.
@lru_cache(maxsize=2048)
def _tile(card: Tile, picture: str, path: str, is_picked: bool, is_doubtful: bool) -> Markup:
    marks = _marks(card.marks) if card.marks else ""
    return Markup(
        render("tile", card=card, picture=picture, path=path, marks=marks, is_picked=is_picked, is_doubtful=is_doubtful)
    )


@lru_cache(maxsize=1024)
def _marks(marks: tuple[Mark, ...]) -> Markup:
    return Markup(render("marks", marks=marks))


def _notices(house: House, device: Device) -> list[str]:
    """They may name files, which are the host's business."""
    room = house.table
    if not device.is_host:
        return [_("The game is held up. See the host's screen.")] if room.trouble else []
    damage = " ".join(warning.message[:1].upper() + warning.message[1:] for warning in room.sitting.warnings)
    return [notice for notice in (room.trouble, damage) if notice]


def _groups(taps: Sequence[Tap]) -> list[Group]:
    """Cards come first, then the plain buttons."""

    def name(tap: Tap) -> str:
        return tap.group or ("dice" if tap.look is Look.DIE else "cards" if tap.face else "")

    order = list(dict.fromkeys(map(name, taps)))
    groups = []
    for key, members in groupby(sorted(taps, key=lambda tap: (not name(tap), order.index(name(tap)))), name):
        group = sorted(members, key=lambda tap: tap.look is not Look.HEADING)
        if group[0].look is Look.HEADING:
            style = "column"
        elif group[0].face:
            style = "large" if any(tap.look is Look.LARGE for tap in group) and len(group) <= _MOST_LARGE else "chips"
        else:
            style = "dice" if key == "dice" else "buttons"
        groups.append(Group(group, style))
    return groups
