"""What any device can open beside the table. None of it changes the game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from referee.core.decisions import Menu, walk
from referee.core.decks import Card
from referee.core.text import _
from referee.games import has_rulebook
from referee.table.hints import best_moves, moment_of_choice, seats_to_advise
from referee.web.device_view import DeviceView, device_view, open_menu
from referee.web.host_files import own_game_path
from referee.web.live_match import LiveMatch
from referee.web.news import news_for
from referee.web.refusals import not_found
from referee.web.routes.sender import device_of, in_thread, lobby_of
from referee.web.templates import page

_LOG_LINES = 400
_MOST_HELD = 40


async def why(request: Request) -> Response:
    """Show the arithmetic and the rules behind the last result."""
    device_of(request)
    live = lobby_of(request).current
    return page("panels/why", lines=live.why())


async def log(request: Request) -> Response:
    """Show what has happened, as far as this device may be told."""
    lobby = lobby_of(request)
    viewer = lobby.viewer(device_of(request))
    return page("panels/log", lines=news_for(lobby.current, viewer, _LOG_LINES).lines)


async def hint(request: Request) -> Response:
    """Show the best moves for the device's player. At a real table it may first ask who the hint is for."""
    lobby, device = lobby_of(request), device_of(request)
    live = lobby.current
    if live.match.rules.is_open:
        raise not_found()
    shown = device_view(lobby, device)
    if shown.actor is None or shown.is_covered:
        said = _("Show your hand first.") if shown.is_covered else _("There is no choice to make now.")
        return page("panels/hint", said=said)
    state = live.state
    hinter = await in_thread(device, lambda: live.match.computers.hinter)  # It may first have to learn the game.
    seat = shown.actor
    others: list[int] = []
    held = None
    names = state.setup.players
    if state.setup.physical:
        seats = seats_to_advise(state)
        named = _seat_named(request, shown, seats)
        if named is None and len(seats) > 1 and any(map(live.ticked.get, seats)):
            said = _("Who is the hint for? Everyone else, look away.")
            return page("panels/hint", said=said, others={other: names[other] for other in seats})
        if seats:
            seat = _next_to_choose(live, seats) if named is None else named
        others = [other for other in seats if other != seat]
        held = _ticked_hand(request, live, seat)
    best = await in_thread(device, lambda: best_moves(hinter, state, seat, held))
    if isinstance(best, str):
        return page("panels/hint", said=best)
    title = _("For {player}, with the estimated chance of winning the match:").format(player=names[seat])
    cards = hinter.tactics.holdable(best.view, seat) if state.setup.physical else ()
    return page(
        "panels/hint",
        said=best.obstacle or title,
        hints=[(each.advice.name, each) for each in best.found],
        seat=seat,
        others={other: names[other] for other in others},
        cards=list(_with_ticks(cards, held or ())),
    )


def _with_ticks(cards: Sequence[Card], held: Sequence[str]) -> Iterator[tuple[Card, bool]]:
    """Some cards, and whether each is held. Of twins, the first so many are."""
    left = Counter(held)
    for card in cards:
        yield card, left[card.id] > 0
        left[card.id] -= 1


def _seat_named(request: Request, shown: DeviceView, seats: Sequence[int]) -> int | None:
    """Which of several people at a real table asks: the one on the button, or else the one whose menu is open."""
    if (named := request.query_params.get("seat", "")) in map(str, seats):
        return int(named)
    _menu, path = open_menu(lobby_of(request), device_of(request), shown)
    opened = (walk(shown.first_menu, path[:count]) for count in range(len(path) + 1))
    return next((menu.seat for menu in opened if isinstance(menu, Menu) and menu.seat in seats), None)


def _next_to_choose(live: LiveMatch, seats: Sequence[int]) -> int:
    """The one of some seats that has the next choice to make, or else the first of them."""
    pending = moment_of_choice(live.match.computers.tactics, live.state).pending()
    if pending and pending.seat is not None and pending.seat in seats:
        return pending.seat
    return seats[0]


def _ticked_hand(request: Request, live: LiveMatch, seat: int) -> Sequence[str]:
    """The cards of a real hand: those that have just been ticked, or else those that were before."""
    if "ticking" in request.query_params or "held" in request.query_params:
        cards = live.match.computers.tactics.holdable(live.state.knowledge(seat), seat)
        held = Counter(card.id for card in cards) & Counter(request.query_params.getlist("held"))
        live.ticked[seat] = list(held.elements())[:_MOST_HELD]
    return live.ticked.get(seat, ())


async def record(request: Request) -> Response:
    """Show the scores by round, and once the game is over all that a designer learns from it."""
    device_of(request)
    if (playtest := lobby_of(request).current.match.playtest()) is None:
        raise not_found()
    return page("panels/record", record=playtest)


async def more(request: Request) -> Response:
    """Show the menu of settings and other panels."""
    device = device_of(request)
    live = lobby_of(request).live
    has_book = live is not None and has_rulebook(live.match.deck)
    own_game = own_game_path(live.match.deck) if live and device.is_host else None
    return page(
        "panels/more",
        device=device,
        own_game=own_game,
        live=live,
        has_book=has_book,
        languages=request.app.state.language_chooser.names,
    )


async def rulebook(request: Request) -> Response:
    """Show the rulebook of the match on the table."""
    device_of(request)
    lobby = lobby_of(request)
    return HTMLResponse(await lobby.pictures.rulebook(lobby.picture_set, lobby.current.match.deck))


ROUTES = [
    Route("/table/why", why),
    Route("/table/log", log),
    Route("/table/hint", hint),
    Route("/table/record", record),
    Route("/table/more", more),
    Route("/table/rulebook", rulebook),
]
