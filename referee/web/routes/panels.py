"""What any device can open beside the table. None of it changes the game."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TypeVar

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from referee.core.errors import UserError
from referee.core.menus import Menu, walk
from referee.core.words import _
from referee.rulings.answers import ask
from referee.table.hinting import best_moves, moment_of_choice, seats_to_advise
from referee.web.devices import Device
from referee.web.news import news_for
from referee.web.pages import page
from referee.web.refusals import Refused
from referee.web.room import Room
from referee.web.routes.caller import device_of, house_of
from referee.web.sight import Sight, menu_in_hand, sight_of

T = TypeVar("T")
_LONGEST_QUESTION = 300
_LOG_LINES = 400
_MOST_HELD = 40


async def why(request: Request) -> Response:
    device_of(request)
    room = house_of(request).table
    return page("panels/why", lines=room.why())


async def log(request: Request) -> Response:
    house = house_of(request)
    viewer = house.viewer(device_of(request))
    return page("panels/log", lines=news_for(house.table, viewer, _LOG_LINES).lines)


async def ruling(request: Request) -> Response:
    device, deck = device_of(request), house_of(request).table.match.deck
    question = " ".join(request.query_params.get("question", "").split())[:_LONGEST_QUESTION]
    lines = await _worked_out(device, lambda: ask(deck, question).lines) if question else ()
    return page("panels/ask", question=question, lines=lines, longest=_LONGEST_QUESTION)


async def hint(request: Request) -> Response:
    house, device = house_of(request), device_of(request)
    room, sight = house.table, sight_of(house, device)
    if sight.actor is None or sight.is_covered:
        said = _("Show your hand first.") if sight.is_covered else _("There is no choice to make now.")
        return page("panels/hint", said=said)
    state, screen, tactics = room.state, room.screen, room.match.computers.tactics
    seat, others, held = sight.actor, list[int](), None
    names = state.setup.players
    if state.setup.physical:
        seats = seats_to_advise(state)
        named = _seat_named(request, sight, seats)
        if named is None and len(seats) > 1 and any(map(room.ticked.get, seats)):
            said = _("Who is the hint for? Everyone else, look away.")
            return page("panels/hint", said=said, others={other: names[other] for other in seats})
        if seats:
            seat = _next_to_choose(room, seats) if named is None else named
        others, held = [other for other in seats if other != seat], _ticked(request, room, seat)
    best = await _worked_out(device, lambda: best_moves(tactics, state, seat, held))
    if isinstance(best, str):
        return page("panels/hint", said=best)
    return page(
        "panels/hint",
        said=_("For {player}, with the estimated chance of winning the match:").format(player=names[seat]),
        hints=[(screen.name_plan(best.view, each.plan), each) for each in best.found],
        seat=seat,
        others={other: names[other] for other in others},
        cards=screen.holdable(best.view, seat) if state.setup.physical else (),
        held=held,
    )


def _seat_named(request: Request, sight: Sight, seats: Sequence[int]) -> int | None:
    """Which of several people at a real table asks: the one on the button, or else the one whose menu is open."""
    if (named := request.query_params.get("seat", "")) in map(str, seats):
        return int(named)
    _menu, path = menu_in_hand(house_of(request), device_of(request), sight)
    opened = (walk(sight.first_menu, path[:count]) for count in range(len(path) + 1))
    return next((menu.seat for menu in opened if isinstance(menu, Menu) and menu.seat in seats), None)


def _next_to_choose(room: Room, seats: Sequence[int]) -> int:
    pending = moment_of_choice(room.match.computers.tactics, room.state).pending()
    return pending.seat if pending and pending.seat is not None and pending.seat in seats else seats[0]


def _ticked(request: Request, room: Room, seat: int) -> Sequence[str]:
    """The cards of a real hand: those that have just been ticked, or else those that were before."""
    if "ticking" in request.query_params or "held" in request.query_params:
        cards = room.screen.holdable(room.state.view(seat), seat)
        room.ticked[seat] = [card.id for card in cards if card.id in request.query_params.getlist("held")][:_MOST_HELD]
    return room.ticked.get(seat, ())


async def more(request: Request) -> Response:
    device, room = device_of(request), house_of(request).room
    return page("panels/more", device=device, room=room, languages=request.app.state.tongues.names)


async def rulebook(request: Request) -> Response:
    device_of(request)
    house = house_of(request)
    return HTMLResponse(await house.gallery.rulebook(house.album, house.table.match.deck))


async def _worked_out(device: Device, work: Callable[[], T]) -> T:
    """In a thread, and one at a time for a device, so that nobody can hold the table up."""
    if device.is_asking:
        raise Refused(429, _("Your last question is still being answered."), 1)
    device.is_asking = True
    try:
        return await asyncio.to_thread(work)
    except UserError as error:
        raise Refused(400, str(error)) from error
    finally:
        device.is_asking = False


ROUTES = [
    Route("/table/why", why),
    Route("/table/log", log),
    Route("/table/ask", ruling),
    Route("/table/hint", hint),
    Route("/table/more", more),
    Route("/table/rulebook", rulebook),
]
