"""What only the host does at the table: the cover, undo, corrections, phones and seats."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

import segno
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from referee.ai.players import level_named, levels_to_play
from referee.core.corrections import HandOver, Set, dial_name
from referee.core.errors import UserError
from referee.core.menus import Answer
from referee.core.words import _
from referee.web import network
from referee.web.drawing import players_of, version_of
from referee.web.guard import form_of
from referee.web.house import House
from referee.web.pages import page
from referee.web.refusals import not_found, stale
from referee.web.room import PACES
from referee.web.routes.asking import house_of, seat_in, version_in
from referee.web.routes.table import scene_for
from referee.web.sight import sight_of


def _action(
    do: Callable[[House, FormData], None], needs_version: bool = True
) -> Callable[[Request], Awaitable[Response]]:
    """The computer's moves since the page was drawn do not make it stale, or it could never be stopped."""

    async def endpoint(request: Request) -> Response:
        house, form = house_of(request), await form_of(request)
        if house.catch_up_with_the_save() or (
            needs_version and not house.table.is_unchanged_by_people(version_in(form, house))
        ):
            raise stale()
        do(house, form)
        return scene_for(house, house.host)

    return endpoint


def _uncover(house: House, form: FormData) -> None:
    if (seat := seat_in(form, house)) != sight_of(house, house.host).actor:
        raise stale()
    house.host.uncovered, house.host.path = seat, ()
    house.host.wake()


def _cover(house: House, form: FormData) -> None:
    house.host.uncovered, house.host.path = None, ()
    house.host.wake()


def _undo(house: House, form: FormData) -> None:
    _cover(house, form)
    house.table.undo()


def _redo(house: House, form: FormData) -> None:
    _cover(house, form)
    house.table.redo()


def _correct(house: House, form: FormData) -> None:
    seat, name, state = seat_in(form, house), str(form.get("dial")), house.table.match.state
    try:
        value = int(str(form.get("value")).replace("−", "-"))
    except ValueError:
        raise UserError(_("Give a whole number.")) from None
    if (name, value) not in [(dial.name, dial.value) for dial in state.dials(seat)]:
        house.table.take(Answer(f"set {state.setup.players[seat]} {name} {value}", [Set(seat, name, value)]))


def _hand_over(house: House, form: FormData) -> None:
    seat, setup = seat_in(form, house), house.table.match.state.setup
    level = level_named(str(form["level"])).value if form.get("level") else None
    if setup.computers.get(seat) != level:
        line = f"{setup.players[seat]} is played by {level}" if level else f"{setup.players[seat]} returns"
        house.table.take(Answer(line, [HandOver(seat, level)]))


def _free_seat(house: House, form: FormData) -> None:
    if phone := house.guests.holder(seat_in(form, house)):
        house.seat(phone, None)


def _set_pace(house: House, form: FormData) -> None:
    if (pace := str(form.get("pace"))) not in PACES:
        raise not_found()
    house.set_pace(pace)


def _dismiss(house: House, form: FormData) -> None:
    house.table.sitting.warnings, house.table.trouble = (), ""
    house.changed()


def let_phones_in(request: Request, address: str = "") -> None:
    """By default at the address that they know, if the machine still has it, and else at the likeliest."""
    house, doors = house_of(request), request.app.state.doors
    with suppress(UserError):
        if house.last_address and not address:
            doors.open(house.last_address)
            return
    if not (known := [each.ip for each in network.addresses()]):
        raise UserError(_("This machine is on no network. Join the phones' Wi-Fi, and try again."))
    if address and address not in known:
        raise not_found()
    doors.open(address or known[0])


async def open_network(request: Request) -> Response:
    let_phones_in(request, str((await form_of(request)).get("address", "")))
    return scene_for(house_of(request), house_of(request).host)


async def shut_network(request: Request) -> Response:
    house = house_of(request)
    house.turn_guests_out()
    await request.app.state.doors.shut()
    return scene_for(house, house.host)


async def corrections(request: Request) -> Response:
    house = house_of(request)
    state = house.table.match.state
    dials = [
        [(dial.label or dial_name(dial.name), dial) for dial in state.dials(seat)]
        for seat in range(len(state.setup.players))
    ]
    return page("panels/correct", version=version_of(house), players=players_of(house), dials=dials)


async def players(request: Request) -> Response:
    house, link, square = house_of(request), "", ""
    for address in house.addresses[:1]:
        link = f"http://{network.authority(address, house.port)}/"
        square = segno.make(f"{link}?code={house.guests.code}", error="m", micro=False).svg_data_uri(
            border=3, light="#fff", omitsize=True
        )
    return page(
        "panels/players",
        version=version_of(house),
        players=players_of(house),
        levels=levels_to_play(),
        link=link,
        square=square,
        code=house.guests.code,
        others=[each for each in network.addresses() if each.ip not in house.addresses[:1]],
    )


_ACTIONS = {
    "uncover": _action(_uncover),
    "cover": _action(_cover, needs_version=False),
    "undo": _action(_undo),
    "redo": _action(_redo),
    "correct": _action(_correct),
    "hand-over": _action(_hand_over, needs_version=False),
    "free": _action(_free_seat, needs_version=False),
    "pace": _action(_set_pace, needs_version=False),
    "skip": _action(lambda house, form: house.table.skip(), needs_version=False),
    "dismiss": _action(_dismiss, needs_version=False),
    "open": open_network,
    "shut": shut_network,
}
ROUTES = [
    *(Route(f"/table/{name}", endpoint, methods=["POST"]) for name, endpoint in _ACTIONS.items()),
    Route("/table/corrections", corrections),
    Route("/table/players", players),
]
