"""A device's scene as HTML."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from referee.ai.players import level_name, level_named
from referee.core.decisions import Tap, TapStyle
from referee.core.display import Badge, Tile
from referee.core.text import _, current_language
from referee.web.device_view import awaited, device_view, open_menu
from referee.web.devices import Device
from referee.web.lobby import Lobby
from referee.web.news import news_for
from referee.web.templates import render

_NEWS_LINES = 10
_MOST_LARGE = 8  # More cards than this are listed by name, beside a small picture.


class SeatStatus(NamedTuple):
    seat: int
    name: str
    level: str  # A computer's.
    has_phone: bool
    is_away: bool  # Their phone is not connected.
    is_on_offer: bool  # A phone may take the seat.


class TapGroup(NamedTuple):
    """Taps that are laid out together."""

    taps: Sequence[Tap]
    style: str


def players_of(lobby: Lobby) -> list[SeatStatus]:
    setup, on_offer, found = lobby.current.state.setup, lobby.seats_on_offer(), []
    for seat, name in enumerate(setup.players):
        level, phone = setup.computers.get(seat), lobby.guests.holder(seat)
        shown = level_name(level_named(level)) if level else ""
        is_away = bool(phone and not phone.streams)
        found.append(SeatStatus(seat, name, shown, bool(phone), is_away, seat in on_offer))
    return found


def version_of(lobby: Lobby) -> str:
    return f"{lobby.current.number}.{lobby.current.version}"


def scene_html(lobby: Lobby, device: Device) -> str:
    if current_language() not in device.scenes:
        device.drawings += 1
        stamp = f"{lobby.epoch}.{device.drawings}"
        if lobby.live:
            device.scenes[current_language()] = _draw(lobby, device, stamp)
        else:
            device.scenes[current_language()] = render(
                "empty", stamp=stamp, fault=lobby.lost_game if device.is_host else ""
            )
    return device.scenes[current_language()]


def _draw(lobby: Lobby, device: Device, stamp: str) -> str:
    live, shown = lobby.current, device_view(lobby, device)
    (menu, path), state = open_menu(lobby, device, shown), live.state
    taps, picture_set = {tap.key: " ".join((*path, tap.key)) for tap in menu.taps}, lobby.picture_set
    doubtful = {tap.key for tap in menu.taps if tap.style is TapStyle.DOUBTFUL}

    def tile(card: Tile) -> Markup:
        key, plain = card.key, card._replace(badges=tuple(card.badges))
        return _tile(plain, picture_set.address(card.face), taps.get(key, ""), key in menu.picked, key in doubtful)

    return render(
        "scene",
        stamp=stamp,
        version=version_of(lobby),
        live=live,
        device=device,
        shown=shown,
        menu=menu,
        path=path,
        taps=taps,
        tile=tile,
        badges=lambda badges: _badges(tuple(badges)),
        groups=_groups([tap for tap in menu.taps if not tap.in_place]),
        players=players_of(lobby),
        awaited=[] if live.frame or state.setup.physical else awaited(state),
        is_over=state.pending() is None and not path,
        winners=state.winners,
        is_real=state.setup.physical,
        news=news_for(live, shown.viewer, _NEWS_LINES),
        picture=picture_set.address,
        notices=_notices(lobby, device),
        is_shut=device.is_host and not lobby.addresses,
    )


# Most of a table is the same for every device, and as it was a move ago. A picture's address differs by language.
@lru_cache(maxsize=2048)
def _tile(card: Tile, picture: str, path: str, is_picked: bool, is_doubtful: bool) -> Markup:
    badges = _badges(card.badges) if card.badges else ""
    return Markup(
        render(
            "tile", card=card, picture=picture, path=path, badges=badges, is_picked=is_picked, is_doubtful=is_doubtful
        )
    )


@lru_cache(maxsize=1024)
def _badges(badges: tuple[Badge, ...]) -> Markup:
    return Markup(render("badges", badges=badges))


def _notices(lobby: Lobby, device: Device) -> list[str]:
    """They may name files, which are the host's business."""
    live = lobby.current
    if not device.is_host:
        return [_("The game is held up. See the host's screen.")] if live.fault else []
    damage = " ".join(warning.message[:1].upper() + warning.message[1:] for warning in live.saved_match.warnings)
    return [notice for notice in (live.fault, damage) if notice]


def _groups(taps: Sequence[Tap]) -> list[TapGroup]:
    """Cards come first, then the plain buttons."""

    def name(tap: Tap) -> str:
        return tap.group or ("dice" if tap.style is TapStyle.DIE else "cards" if tap.face else "")

    order = list(dict.fromkeys(map(name, taps)))
    groups = []
    for key, members in groupby(sorted(taps, key=lambda tap: (not name(tap), order.index(name(tap)))), name):
        group = sorted(members, key=lambda tap: tap.style is not TapStyle.HEADING)
        if group[0].style is TapStyle.HEADING:
            style = "column"
        elif group[0].face:
            style = (
                "large" if any(tap.style is TapStyle.LARGE for tap in group) and len(group) <= _MOST_LARGE else "chips"
            )
        else:
            style = "dice" if key == "dice" else "buttons"
        groups.append(TapGroup(group, style))
    return groups
