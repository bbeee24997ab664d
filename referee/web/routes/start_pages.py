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
from referee.cdl.shipped_games import cover_blurb
from referee.core.decks import Deck
from referee.core.errors import Problem, UserError
from referee.core.text import current_language
from referee.storage.recent_files import RECENT_DECKS
from referee.table.saves.recent import new_save_path, recent_games
from referee.table.saves.saved_match import SavedMatch
from referee.web import host_files
from referee.web.lobby import Lobby
from referee.web.new_game_form import NewGameForm
from referee.web.quick_matches import match_against_computers
from referee.web.request_guard import form_of
from referee.web.routes.invitations import let_phones_in
from referee.web.routes.sender import lobby_of
from referee.web.shelf import emblems, fan, is_refereed, shipped_games
from referee.web.templates import page


async def start(request: Request) -> Response:
    """Show the games in progress, the user's own decks, and the shelf of shipped games."""
    lobby = lobby_of(request)
    recent, faults = await asyncio.to_thread(recent_games)
    used = [*map(str, RECENT_DECKS.paths()), *(game.match.deck.origin.file for game in recent)]
    own = await asyncio.to_thread(host_files.decks_at_hand, request.app.state.options.deck, used)
    shipped = await asyncio.to_thread(shipped_games)
    on_table = lobby.live.saved_match.path if lobby.live else None
    in_order = sorted(recent, key=lambda game: not game.match.state.pending())
    return page(
        "start",
        recent=[(game, bool(on_table and game.path == on_table.resolve())) for game in in_order],
        own=[(each, fan(lobby.pictures, each.deck) if each.deck else []) for each in own],
        blurb_of=cover_blurb,
        spreadsheets=await asyncio.to_thread(host_files.spreadsheets_nearby, own),
        featured=[(game, fan(lobby.pictures, game.deck)) for game in shipped if game.deck.game],
        others=[each for each in zip(shipped, emblems(lobby.pictures, shipped), strict=True) if not each[0].deck.game],
        is_refereed=is_refereed,
        faults=list(dict.fromkeys(filter(None, (lobby.lost_game, *faults)))),
        ticket=_new_ticket(),
        languages=request.app.state.language_chooser.names,
    )


async def files(request: Request) -> Response:
    """Browse the host's folders for a deck or a save. The path of a deck leads on to its form."""
    path = host_files.path_from(request.query_params.get("in", ""))
    is_save = path.suffix.lower() == ".toml"
    if os.path.isfile(path) and not is_save:  # noqa: PTH113 (pathlib raises on a long name)
        return RedirectResponse(f"/new?{urlencode({'deck': path})}", 303)
    folder = await asyncio.to_thread(host_files.listing, path.parent if is_save else path)
    return page("files", folder=folder, ticket=_new_ticket())


async def new(request: Request) -> Response:
    """Show the new-game form for a deck."""
    return await _form_page(request, await _game_form(request, request.query_params))


async def begin(request: Request) -> Response:
    """Start the match that the form describes, or show the form again with what is wrong."""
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
        return await _form_page(request, game_form, error)
    return RedirectResponse("/table#players" if game_form.way == "phones" else "/table", 303)


async def teach(request: Request) -> Response:
    """Start a first game against `easy`, in which each rule is explained when it first matters."""
    lobby, form = lobby_of(request), await form_of(request)
    game_form = await _game_form(request, form)
    match = await asyncio.to_thread(lambda: match_against_computers(game_form.deck_with_rules()))
    if not _is_repeat(lobby, form):
        lobby.open_match(SavedMatch.begin(match, new_save_path(match.deck)), is_new=True, keeps_phones=False)
        lobby.teach(True)
        lobby.ticket = str(form.get("ticket", ""))
    return RedirectResponse("/table", 303)


async def resume(request: Request) -> Response:
    """Put a saved match on the table."""
    lobby, form = lobby_of(request), await form_of(request)
    path = host_files.path_from(str(form.get("save", "")))
    async with lobby.resuming:  # A damaged save goes on in a new file, which a double click must not make twice.
        on_table = lobby.live.saved_match.path if lobby.live else None
        is_on_table = on_table is not None and on_table.resolve() == path.resolve()
        if is_on_table or _is_repeat(lobby, form):
            lobby.catch_up_with_the_save()
        else:
            lobby.open_match(await asyncio.to_thread(SavedMatch.resume, path))
            lobby.ticket = str(form.get("ticket", ""))
    return RedirectResponse("/table", 303)


def _is_repeat(lobby: Lobby, form: Mapping[str, object]) -> bool:
    """Whether this very form has put the match on the table already, as with the second half of a double click."""
    return bool(lobby.ticket) and form.get("ticket") == lobby.ticket


def _new_ticket() -> str:
    """A random name for one showing of a form, by which `_is_repeat` knows it again."""
    return secrets.token_hex(8)


async def rulebook(request: Request) -> Response:
    """Show the rulebook of the deck in the query."""
    pictures = lobby_of(request).pictures
    deck = await _deck_asked_for(request)
    return HTMLResponse(await pictures.run(lambda: pictures.renderer.rulebook(deck)))


async def kit(request: Request) -> Response:
    """Download the kit of the deck in the query, as a PDF."""
    pictures = lobby_of(request).pictures
    deck = await _deck_asked_for(request)
    paper = request.query_params.get("paper") or pictures.renderer.usual_paper()
    low_ink = request.query_params.get("ink") == "low"
    content = await pictures.run(lambda: pictures.renderer.kit(deck, paper, low_ink))
    headers = {"Content-Disposition": f'attachment; filename="{deck.stem}.pdf"'}
    return Response(content, media_type="application/pdf", headers=headers)


async def _deck_asked_for(request: Request) -> Deck:
    """The deck that the query names, with the house rules that the form had."""
    game_form = await _game_form(request, request.query_params)
    return await asyncio.to_thread(game_form.deck_with_rules)


async def _game_form(request: Request, fields: Mapping[str, object]) -> NewGameForm:
    """Read the new-game form. For the deck on the command line, the options given there are its defaults."""
    options = request.app.state.options
    typed = {name: str(value) for name, value in fields.items()}
    is_named = options.deck and Path(typed.get("deck", "")) == Path(options.deck)
    rules = {f"rule-{name.strip().lower()}": value for name, value in options.rules.items() if is_named}
    return await asyncio.to_thread(NewGameForm, rules | typed, options.reading if is_named else None)


async def _form_page(request: Request, game_form: NewGameForm, error: UserError | None = None) -> Response:
    lobby = lobby_of(request)
    problems = error.problems if error else game_form.faults
    deck = game_form.deck
    own_game = host_files.own_game_path(deck)
    picture_faults = await lobby.pictures.run(lambda: lobby.pictures.renderer.picture_faults(deck)) if own_game else ()
    return page(
        "new",
        400 if error else 200,
        game_form=game_form,
        ticket=_new_ticket(),
        levels={} if game_form.rules.is_open else levels_to_play(),
        problems=[_problem_text(problem, game_form) for problem in problems],
        warnings=list(dict.fromkeys((*picture_faults, *deck.origin.warnings))),
        own_game=own_game,
        is_refereed=is_refereed(deck),
        fan=fan(lobby.pictures, game_form.deck),
        paper=lobby.pictures.renderer.usual_paper(),
    )


def _problem_text(problem: Problem, game_form: NewGameForm) -> str:
    """A problem as the form shows it: without its place if that is an option of the command line.

    A house rule's name is English, so in another language its label on the form takes its place.
    """
    if not (problem.place and problem.place.file.startswith("--")):
        return str(problem)
    name, _space, rest = problem.message.partition(" ")
    labels = {rule.name: rule.help.rstrip(".") for rule in game_form.house_rules}
    is_english = current_language().startswith("en")
    return problem.message if is_english or name not in labels else f"{labels[name]} {rest}"


ROUTES = [
    Route("/", start),
    Route("/files", files),
    Route("/new", new),
    Route("/new", begin, methods=["POST"]),
    Route("/teach", teach, methods=["POST"]),
    Route("/resume", resume, methods=["POST"]),
    Route("/rulebook", rulebook),
    Route("/kit", kit),
]
