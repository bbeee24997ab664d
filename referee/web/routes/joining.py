"""A phone's way in: the code, then a seat."""

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from referee.core.text import _
from referee.web.refusals import Refused
from referee.web.request_guard import address_of, form_of
from referee.web.routes.sender import cookie_name, device_of, known_device, lobby_of, seat_in, version_in
from referee.web.routes.table import scene_for
from referee.web.templates import page

_TOKEN_LIFE = 30 * 24 * 3600  # Seconds. It must outlast the phone's browser.


async def join(request: Request) -> Response:
    """Ask a new phone for the code, or check the one in its link and give it a cookie."""
    lobby = lobby_of(request)
    response = RedirectResponse("/table", 303)
    if known_device(request):
        return response
    if not (code := request.query_params.get("code")):
        return page("join", problem="")
    try:
        token = lobby.guests.admit(code, address_of(request))
    except Refused as refusal:
        refused = page("join", refusal.status, problem=str(refusal))
        refused.headers.update(refusal.headers)
        return refused
    lobby.save()
    response.set_cookie(cookie_name(lobby), token, max_age=_TOKEN_LIFE, httponly=True, samesite="lax")
    return response


async def sit(request: Request) -> Response:
    """Give a phone the seat that it asks for, or give it its own back from the computer."""
    lobby, form, device = lobby_of(request), await form_of(request), device_of(request)
    version_in(form, lobby)  # Refuses a page of another match.
    seat = seat_in(form, lobby)
    setup = lobby.current.match.setup
    if device.seat == seat and seat in setup.computers:
        lobby.current.hand_over(seat, None)
    elif device.seat not in (None, seat):  # It has seen one hand already.
        raise Refused(403, _("You have a seat already. Only the host can free it."))
    elif device.seat is None:
        if seat not in lobby.seats_on_offer():
            raise Refused(409, _("That seat is taken. If it is yours, ask the host to free it, under Players."))
        lobby.seat(device, seat)
    return scene_for(lobby, device)


ROUTES = [Route("/", join), Route("/table/sit", sit, methods=["POST"])]
