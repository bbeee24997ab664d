"""How the host lets phones in, shows them the way, and turns them out."""

from contextlib import suppress

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from referee.ai.players import levels_to_play
from referee.core.errors import UserError
from referee.core.words import _
from referee.web import network
from referee.web.drawing import players_of, version_of
from referee.web.guard import form_of
from referee.web.pages import page
from referee.web.refusals import not_found
from referee.web.routes.caller import house_of
from referee.web.routes.table import scene_for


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
    doors.open_those_that_work([address] if address else known, only_one=True)


async def open_network(request: Request) -> Response:
    let_phones_in(request, str((await form_of(request)).get("address", "")))
    return scene_for(house_of(request), house_of(request).host)


async def shut_network(request: Request) -> Response:
    house = house_of(request)
    house.turn_guests_out()
    await request.app.state.doors.shut()
    return scene_for(house, house.host)


async def players(request: Request) -> Response:
    house, link, square = house_of(request), "", ""
    if house.addresses:
        link = f"http://{network.authority(house.addresses[0], house.port)}/"
        code = segno.make(f"{link}?code={house.guests.code}", error="m", micro=False)
        square = code.svg_data_uri(border=3, light="#fff", omitsize=True)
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


ROUTES = [
    Route("/table/open", open_network, methods=["POST"]),
    Route("/table/shut", shut_network, methods=["POST"]),
    Route("/table/players", players),
]
