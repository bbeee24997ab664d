"""How the host lets phones in, shows them the way, and turns them out."""

from contextlib import suppress

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from referee.ai.players import levels_to_play
from referee.core.errors import UserError
from referee.core.text import _
from referee.web import network
from referee.web.refusals import not_found
from referee.web.request_guard import form_of
from referee.web.routes.sender import lobby_of
from referee.web.routes.table import scene_for
from referee.web.scene_html import players_of, version_of
from referee.web.templates import page


def let_phones_in(request: Request, address: str = "") -> None:
    """Listen for phones at an address. Raises UserError if that cannot be done.

    By default it is the address that they know, if the machine still has it, and else the likeliest.
    """
    lobby = lobby_of(request)
    phone_listeners = request.app.state.phone_listeners
    with suppress(UserError):
        if lobby.last_address and not address:
            phone_listeners.open(lobby.last_address)
            return
    known = [each.ip for each in network.addresses()]
    if not known:
        raise UserError(_("This machine is on no network. Join the phones' Wi-Fi, and try again."))
    if address and address not in known:
        raise not_found()
    phone_listeners.open_those_that_work([address] if address else known, only_one=True)


async def open_network(request: Request) -> Response:
    """Let phones in, at the address in the form if it has one."""
    lobby, form = lobby_of(request), await form_of(request)
    let_phones_in(request, str(form.get("address", "")))
    return scene_for(lobby, lobby.host)


async def shut_network(request: Request) -> Response:
    """Turn every phone out, and stop listening on the network."""
    lobby = lobby_of(request)
    lobby.turn_guests_out()
    await request.app.state.phone_listeners.close()
    return scene_for(lobby, lobby.host)


async def players(request: Request) -> Response:
    """Show who has each seat, and the QR code that phones join by."""
    lobby = lobby_of(request)
    link = qr_image = ""
    if lobby.addresses:
        link = f"http://{network.authority(lobby.addresses[0], lobby.port)}/"
        code = segno.make(f"{link}?code={lobby.guests.code}", error="m", micro=False)
        qr_image = code.svg_data_uri(border=3, light="#fff", omitsize=True)
    return page(
        "panels/players",
        version=version_of(lobby),
        players=players_of(lobby),
        levels={} if lobby.current.match.rules.is_open else levels_to_play(),
        link=link,
        square=qr_image,
        code=lobby.guests.code,
        others=[each for each in network.addresses() if each.ip not in lobby.addresses[:1]],
    )


ROUTES = [
    Route("/table/open", open_network, methods=["POST"]),
    Route("/table/shut", shut_network, methods=["POST"]),
    Route("/table/players", players),
]
