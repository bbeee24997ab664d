"""The host's pages before a game: which deck, who plays, a game to resume, the kit and the rulebook."""

import asyncio
import os
import secrets
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from referee.ai.players import levels_to_play
from referee.cdl.writing import xml_of
from referee.core.deck import Deck
from referee.core.errors import UserError
from referee.core.faces import Face, spread
from referee.games import GAMES
from referee.table.shelf import new_save_path, recent_games
from referee.table.sitting import Sitting
from referee.web import browsing
from referee.web.guard import form_of
from referee.web.house import House
from referee.web.pages import page
from referee.web.routes.caller import house_of
from referee.web.routes.inviting import let_phones_in
from referee.web.signup import Signup

_FANNED = 3


async def start(request: Request) -> Response:
    house = house_of(request)
    recent, faults = await asyncio.to_thread(recent_games)
    played = [game.match.deck.origin.file for game in recent]
    decks = await asyncio.to_thread(browsing.decks_at_hand, request.app.state.options.deck, played)
    on_table = house.room and house.room.sitting.path
    return page(
        "start",
        decks=[(name, deck, GAMES[deck.game].rules, _fan(house, deck)) for name, deck in decks.items()],
        recent=[(game, bool(on_table and game.path == on_table.resolve())) for game in recent],
        faults=list(dict.fromkeys(filter(None, (house.lost_game, *faults)))),
        ticket=_ticket(),
        languages=request.app.state.tongues.names,
    )


async def files(request: Request) -> Response:
    path = browsing.path_from(request.query_params.get("in", ""))
    is_save = path.suffix.lower() == ".toml"
    if os.path.isfile(path) and not is_save:  # noqa: PTH113 (pathlib raises on a long name)
        return RedirectResponse(f"/new?{urlencode({'deck': path})}", 303)
    folder = await asyncio.to_thread(browsing.listing, path.parent if is_save else path)
    return page("files", folder=folder, ticket=_ticket())


async def new(request: Request) -> Response:
    return _form(request, await _signup(request, request.query_params))


async def begin(request: Request) -> Response:
    house, form = house_of(request), await form_of(request)
    signup = await _signup(request, form)
    try:
        match = await asyncio.to_thread(signup.match)
        if not _is_repeat(house, form):
            if signup.way == "phones":
                let_phones_in(request)
            sitting = Sitting.begin(match, new_save_path(match.deck))
            house.sit(sitting, is_new=True, keeps_phones=signup.way == "phones")
            house.ticket = str(form.get("ticket", ""))
    except UserError as error:
        return _form(request, signup, error)
    return RedirectResponse("/table#players" if signup.way == "phones" else "/table", 303)


async def resume(request: Request) -> Response:
    house, form = house_of(request), await form_of(request)
    path = browsing.path_from(str(form.get("save", "")))
    async with house.resuming:  # A damaged save goes on in a new file, which a double click must not make twice.
        is_on_table = house.room and house.room.sitting.path and house.room.sitting.path.resolve() == path.resolve()
        if is_on_table or _is_repeat(house, form):
            house.catch_up_with_the_save()
        else:
            house.sit(await asyncio.to_thread(Sitting.resume, path))
            house.ticket = str(form.get("ticket", ""))
    return RedirectResponse("/table", 303)


def _is_repeat(house: House, form: Mapping[str, object]) -> bool:
    """Whether this very form has put the match on the table already, as with the second half of a double click."""
    return bool(house.ticket) and form.get("ticket") == house.ticket


def _ticket() -> str:
    return secrets.token_hex(8)


async def rulebook(request: Request) -> Response:
    gallery, deck = house_of(request).gallery, await _deck_asked_for(request)
    return HTMLResponse(await gallery.run(lambda: gallery.press.rulebook(deck)))


async def kit(request: Request) -> Response:
    gallery, deck = house_of(request).gallery, await _deck_asked_for(request)
    paper = request.query_params.get("paper") or gallery.press.usual_paper()
    low_ink = request.query_params.get("ink") == "low"
    content = await gallery.run(lambda: gallery.press.kit(deck, paper, low_ink))
    headers = {"Content-Disposition": f'attachment; filename="{deck.stem}.pdf"'}
    return Response(content, media_type="application/pdf", headers=headers)


async def _deck_asked_for(request: Request) -> Deck:
    """With the house rules that the form had."""
    signup = await _signup(request, request.query_params)
    return await asyncio.to_thread(signup.ruled)


async def _signup(request: Request, fields: Mapping[str, object]) -> Signup:
    options, told = request.app.state.options, {name: str(value) for name, value in fields.items()}
    is_named = options.deck and Path(told.get("deck", "")) == Path(options.deck)
    rules = {f"rule-{name.strip().lower()}": value for name, value in options.rules.items() if is_named}
    return await asyncio.to_thread(Signup, rules | told, options.reading if is_named else None)


def _form(request: Request, signup: Signup, error: UserError | None = None) -> Response:
    house = house_of(request)
    return page(
        "new",
        400 if error else 200,
        signup=signup,
        ticket=_ticket(),
        levels=levels_to_play(),
        problems=[
            problem.message if problem.place and problem.place.file.startswith("--") else str(problem)
            for problem in (error.problems if error else ())
        ],
        fan=_fan(house, signup.deck),
        paper=house.gallery.press.usual_paper(),
    )


def _fan(house: House, deck: Deck) -> list[str]:
    """The addresses of a few of its cards."""

    def faces() -> dict[str, Face]:
        fronts = [design.front for design in GAMES[deck.game].designs(deck) if design.count]
        return {str(index): face for index, face in enumerate(spread(fronts, _FANNED))}

    album = house.gallery.album((deck.origin.file, xml_of(deck)), faces)
    return list(map(album.address, album.ids))


ROUTES = [
    Route("/", start),
    Route("/files", files),
    Route("/new", new),
    Route("/new", begin, methods=["POST"]),
    Route("/resume", resume, methods=["POST"]),
    Route("/rulebook", rulebook),
    Route("/kit", kit),
]
