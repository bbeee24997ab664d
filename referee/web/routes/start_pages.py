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
from referee.cdl.writing import whole_text
from referee.core.decks import Deck
from referee.core.errors import UserError
from referee.core.printing import Face, spread
from referee.games import game_of
from referee.table.saves.recent import new_save_path, recent_games
from referee.table.saves.saved_match import SavedMatch
from referee.web import host_files
from referee.web.lobby import Lobby
from referee.web.new_game_form import NewGameForm
from referee.web.request_guard import form_of
from referee.web.routes.invitations import let_phones_in
from referee.web.routes.sender import lobby_of
from referee.web.templates import page

_FANNED = 3


async def start(request: Request) -> Response:
    lobby = lobby_of(request)
    recent, faults = await asyncio.to_thread(recent_games)
    played = [game.match.deck.origin.file for game in recent]
    decks = await asyncio.to_thread(host_files.decks_at_hand, request.app.state.options.deck, played)
    on_table = lobby.live and lobby.live.saved_match.path
    return page(
        "start",
        decks=[(name, deck, game_of(deck).rules(deck), _fan(lobby, deck)) for name, deck in decks.items()],
        recent=[(game, bool(on_table and game.path == on_table.resolve())) for game in recent],
        faults=list(dict.fromkeys(filter(None, (lobby.lost_game, *faults)))),
        ticket=_ticket(),
        languages=request.app.state.language_chooser.names,
    )


async def files(request: Request) -> Response:
    path = host_files.path_from(request.query_params.get("in", ""))
    is_save = path.suffix.lower() == ".toml"
    if os.path.isfile(path) and not is_save:  # noqa: PTH113 (pathlib raises on a long name)
        return RedirectResponse(f"/new?{urlencode({'deck': path})}", 303)
    folder = await asyncio.to_thread(host_files.listing, path.parent if is_save else path)
    return page("files", folder=folder, ticket=_ticket())


async def new(request: Request) -> Response:
    return _form(request, await _game_form(request, request.query_params))


async def begin(request: Request) -> Response:
    lobby, form = lobby_of(request), await form_of(request)
    game_form = await _game_form(request, form)
    try:
        match = await asyncio.to_thread(game_form.match)
        if not _is_repeat(lobby, form):
            if game_form.way == "phones":
                let_phones_in(request)
            saved_match = SavedMatch.begin(match, new_save_path(match.deck))
            lobby.open_match(saved_match, is_new=True, keeps_phones=game_form.way == "phones")
            lobby.ticket = str(form.get("ticket", ""))
    except UserError as error:
        return _form(request, game_form, error)
    return RedirectResponse("/table#players" if game_form.way == "phones" else "/table", 303)


async def resume(request: Request) -> Response:
    lobby, form = lobby_of(request), await form_of(request)
    path = host_files.path_from(str(form.get("save", "")))
    async with lobby.resuming:  # A damaged save goes on in a new file, which a double click must not make twice.
        is_on_table = (
            lobby.live and lobby.live.saved_match.path and lobby.live.saved_match.path.resolve() == path.resolve()
        )
        if is_on_table or _is_repeat(lobby, form):
            lobby.catch_up_with_the_save()
        else:
            lobby.open_match(await asyncio.to_thread(SavedMatch.resume, path))
            lobby.ticket = str(form.get("ticket", ""))
    return RedirectResponse("/table", 303)


def _is_repeat(lobby: Lobby, form: Mapping[str, object]) -> bool:
    """Whether this very form has put the match on the table already, as with the second half of a double click."""
    return bool(lobby.ticket) and form.get("ticket") == lobby.ticket


def _ticket() -> str:
    return secrets.token_hex(8)


async def rulebook(request: Request) -> Response:
    pictures, deck = lobby_of(request).pictures, await _deck_asked_for(request)
    return HTMLResponse(await pictures.run(lambda: pictures.renderer.rulebook(deck)))


async def kit(request: Request) -> Response:
    pictures, deck = lobby_of(request).pictures, await _deck_asked_for(request)
    paper = request.query_params.get("paper") or pictures.renderer.usual_paper()
    low_ink = request.query_params.get("ink") == "low"
    content = await pictures.run(lambda: pictures.renderer.kit(deck, paper, low_ink))
    headers = {"Content-Disposition": f'attachment; filename="{deck.stem}.pdf"'}
    return Response(content, media_type="application/pdf", headers=headers)


async def _deck_asked_for(request: Request) -> Deck:
    """With the house rules that the form had."""
    game_form = await _game_form(request, request.query_params)
    return await asyncio.to_thread(game_form.ruled)


async def _game_form(request: Request, fields: Mapping[str, object]) -> NewGameForm:
    options, told = request.app.state.options, {name: str(value) for name, value in fields.items()}
    is_named = options.deck and Path(told.get("deck", "")) == Path(options.deck)
    rules = {f"rule-{name.strip().lower()}": value for name, value in options.rules.items() if is_named}
    return await asyncio.to_thread(NewGameForm, rules | told, options.reading if is_named else None)


def _form(request: Request, game_form: NewGameForm, error: UserError | None = None) -> Response:
    lobby = lobby_of(request)
    return page(
        "new",
        400 if error else 200,
        game_form=game_form,
        ticket=_ticket(),
        levels=levels_to_play(),
        problems=[
            problem.message if problem.place and problem.place.file.startswith("--") else str(problem)
            for problem in (error.problems if error else ())
        ],
        fan=_fan(lobby, game_form.deck),
        paper=lobby.pictures.renderer.usual_paper(),
    )


def _fan(lobby: Lobby, deck: Deck) -> list[str]:
    """The addresses of a few of its cards."""

    def faces() -> dict[str, Face]:
        fronts = [design.front for design in game_of(deck).designs(deck) if design.count]
        return {str(index): face for index, face in enumerate(spread(fronts, _FANNED))}

    picture_set = lobby.pictures.picture_set((deck.origin.file, whole_text(deck)), faces)
    return list(map(picture_set.address, picture_set.ids))


ROUTES = [
    Route("/", start),
    Route("/files", files),
    Route("/new", new),
    Route("/new", begin, methods=["POST"]),
    Route("/resume", resume, methods=["POST"]),
    Route("/rulebook", rulebook),
    Route("/kit", kit),
]
