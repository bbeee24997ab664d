"""A device's scene as HTML."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from referee.ai.players import level_name, level_named
from referee.core.decisions import Tap, TapStyle
from referee.core.display import Badge, SceneStyle, Tile, TileGroup, shortcut_key
from referee.core.text import _, current_language
from referee.games import guide_of, has_rulebook
from referee.rulings.glossary import glossary_of
from referee.web.device_view import awaited, device_view, open_menu
from referee.web.devices import Device
from referee.web.host_files import own_game_path
from referee.web.lobby import Lobby
from referee.web.news import news_for
from referee.web.templates import render

_NEWS_LINES = 10
_MOST_LARGE = 8  # More cards than this are listed by name, beside a small picture.
_USUAL_WIDTH = 0.6  # Of a letter, in ems.
_LETTER_WIDTHS = dict.fromkeys("mwMW", 0.9) | dict.fromkeys("fijlrtI'", 0.38)


class SeatStatus(NamedTuple):
    """Who plays a seat, and on what."""

    seat: int
    name: str
    level: str  # The name of a computer's level. Empty for a person.
    has_phone: bool
    is_away: bool  # Their phone is not connected.
    is_on_offer: bool  # A phone may take the seat.


class ZoneAim(NamedTuple):
    """The tap that moves the picked cards to a zone."""

    path: str
    label: str


class TapGroup(NamedTuple):
    """Taps that are laid out together."""

    taps: Sequence[Tap]
    style: str


def players_of(lobby: Lobby) -> list[SeatStatus]:
    setup = lobby.current.state.setup
    on_offer = lobby.seats_on_offer()
    found = []
    for seat, name in enumerate(setup.players):
        level = setup.computers.get(seat)
        phone = lobby.guests.holder(seat)
        shown = level_name(level_named(level)) if level else ""
        is_away = bool(phone and not phone.streams)
        found.append(SeatStatus(seat, name, shown, bool(phone), is_away, seat in on_offer))
    return found


def version_of(lobby: Lobby) -> str:
    """The match's number and version, which a page sends back with each tap."""
    return f"{lobby.current.number}.{lobby.current.version}"


def scene_html(lobby: Lobby, device: Device) -> str:
    """Render what a device sees now, in the current language. It is cached until something changes."""
    language = current_language()
    if language not in device.scenes:
        device.scenes_drawn += 1
        stamp = f"{lobby.epoch}.{device.scenes_drawn}"
        if lobby.live:
            device.scenes[language] = _render_scene(lobby, device, stamp)
        else:
            fault = lobby.lost_game if device.is_host else ""
            device.scenes[language] = render("empty", stamp=stamp, fault=fault)
    return device.scenes[language]


def _render_scene(lobby: Lobby, device: Device, stamp: str) -> str:
    live = lobby.current
    state = live.state
    shown = device_view(lobby, device)
    menu, path = open_menu(lobby, device, shown)
    picture_set = lobby.picture_set
    taps = {tap.key: " ".join((*path, tap.key)) for tap in menu.taps}
    labels = {tap.key: tap.label for tap in menu.taps}
    shortcuts = {tap.key: tap for tap in menu.taps if tap.in_place}
    doubtful = {tap.key for tap in menu.taps if tap.style is TapStyle.DOUBTFUL}

    def tile(card: Tile) -> Markup:
        if any(badge.face for badge in card.badges):  # The badges' template takes a picture by its address.
            addressed = (badge._replace(face=badge.face and picture_set.address(badge.face)) for badge in card.badges)
            card = card._replace(badges=tuple(addressed))
        key = card.key
        hashable = card if isinstance(card.badges, tuple) else card._replace(badges=tuple(card.badges))
        return _tile(hashable, picture_set.address(card.face), taps.get(key, ""), key in menu.picked, key in doubtful)

    def aim(key: str) -> ZoneAim | None:
        return ZoneAim(taps[f"to:{key}"], labels[f"to:{key}"]) if f"to:{key}" in taps else None

    def place(zone: TileGroup) -> Markup:
        tiles = tuple(map(tile, zone.tiles))
        return _place(zone._replace(tiles=()), tiles, taps.get(f"zone:{zone.key}", ""), aim(zone.key))

    scene = shown.scene
    is_open = scene.style is not SceneStyle.RULED
    return render(
        "open/scene" if is_open else "scene",
        stamp=stamp,
        version=version_of(lobby),
        live=live,
        device=device,
        shown=shown,
        menu=menu,
        path=path,
        taps=taps,
        place=place,
        aim_at=aim,
        has_book=has_rulebook(live.match.deck),
        tile=tile,
        shortcut=lambda key: shortcuts.get(shortcut_key(key)),
        picks_in_place=any(not key.startswith(shortcut_key("")) for key in shortcuts),
        badges=lambda badges: _badges(tuple(badges)),
        groups=_tap_groups([tap for tap in menu.taps if not tap.in_place]),
        players=players_of(lobby),
        awaited=[] if live.frame or state.setup.physical else awaited(state),
        is_over=state.pending() is None and not path,
        winners=state.winners,
        is_real=not live.seats_phones,
        on_screen=lobby.seats_of(device),
        seconds_left=live.timer.seconds_left(scene.turn_number, scene.timer),
        news=news_for(live, shown.viewer, _NEWS_LINES),
        picture=picture_set.address,
        goal=guide_of(live.match.deck).goal,
        steps=live.match.rules.teaching.steps(state.view(None)),
        lesson=live.lesson if live.tutor and live.tutor.seat == shown.viewer else None,
        pieces=lambda text: glossary_of(live.match.deck).pieces(text),
        own_game=own_game_path(live.match.deck) if device.is_host and state.pending() is None else None,
        notices=_notices(lobby, device),
        is_shut=device.is_host and not lobby.addresses,
    )


# Most of a table is the same for every device, and as it was a move ago. A picture's address differs by language.
@lru_cache(maxsize=8192)
def _tile(card: Tile, picture: str, path: str, is_picked: bool, is_doubtful: bool) -> Markup:
    badges = _badges(card.badges) if card.badges else ""
    marks = {"badges": badges, "is_picked": is_picked, "is_doubtful": is_doubtful}
    return Markup(render("tile", card=card, picture=picture, path=path, widest_word=_widest_word(card.name), **marks))


def _widest_word(name: str) -> float:
    """About how many ems the widest word of a name takes in bold, so that it can be sized to fit a card unbroken."""
    widths = (sum(_LETTER_WIDTHS.get(letter, _USUAL_WIDTH) for letter in word) for word in name.split())
    return round(max(widths, default=1), 1)


@lru_cache(maxsize=512)
def _place(zone: TileGroup, tiles: tuple[Markup, ...], menu_path: str, aim: ZoneAim | None) -> Markup:
    return Markup(render("open/place", zone=zone, tiles=tiles, menu_path=menu_path, aim=aim))


@lru_cache(maxsize=1024)
def _badges(badges: tuple[Badge, ...]) -> Markup:
    return Markup(render("badges", badges=badges))


def _notices(lobby: Lobby, device: Device) -> list[str]:
    """The faults and warnings to show. A phone is told no details, as they may name the host's files."""
    live = lobby.current
    if not device.is_host:
        return [_("The game is held up. See the host's screen.")] if live.fault else []
    damage = " ".join(warning.message[:1].upper() + warning.message[1:] for warning in live.saved_match.warnings)
    return [notice for notice in (live.fault, damage) if notice]


def _tap_groups(taps: Sequence[Tap]) -> list[TapGroup]:
    """Sort taps into groups for layout. Cards come first, then the plain buttons."""
    by_name: dict[str, list[Tap]] = {}
    for tap in taps:
        by_name.setdefault(_group_name(tap), []).append(tap)
    groups = []
    for name in sorted(by_name, key=lambda name: name == ""):
        members = sorted(by_name[name], key=lambda tap: tap.style is not TapStyle.HEADING)
        groups.append(TapGroup(members, _group_style(name, members)))
    return groups


def _group_name(tap: Tap) -> str:
    """The name of the group that a tap is laid out in. Empty for a plain button."""
    if tap.group:
        return tap.group
    if tap.style is TapStyle.DIE:
        return "dice"
    return "cards" if tap.face else ""


def _group_style(name: str, taps: Sequence[Tap]) -> str:
    if taps[0].style is TapStyle.HEADING:
        return "column"
    if taps[0].face:
        is_large = len(taps) <= _MOST_LARGE and any(tap.style is TapStyle.LARGE for tap in taps)
        return "large" if is_large else "chips"
    return "dice" if name == "dice" else "buttons"
