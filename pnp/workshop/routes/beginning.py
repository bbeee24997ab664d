"""Beginning a game: from a model, from files that are dropped on the page, or as a copy."""

import asyncio
from pathlib import Path

from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from pnp.workshop.new_games import LONGEST_TITLE, begin_game, copy_with_csv
from pnp.workshop.page_state import title_of
from pnp.workshop.routes.benches import address_of, bench_of, benches_of
from pnp.workshop.uploads import add_upload, limit_for
from referee.core.text import labelled
from referee.web.refusals import Refused, not_found
from referee.web.request_guard import body_of, form_of
from referee.web.routes.sender import lobby_of
from referee.web.shelf import emblems, is_refereed, shipped_games
from referee.web.templates import page


async def choices(request: Request) -> Response:
    """Show the ways to begin."""
    shipped = await asyncio.to_thread(shipped_games)
    games = [game for game in shipped if is_refereed(game.deck)]
    return page(
        "workshop/begin",
        games=list(zip(games, emblems(lobby_of(request).pictures, games), strict=True)),
        home=Path.cwd(),
        longest=LONGEST_TITLE,
    )


async def begin(request: Request) -> Response:
    """Make a game's folder, and go to its page."""
    form = await form_of(request)
    folder = await asyncio.to_thread(begin_game, str(form.get("model")), str(form.get("title", "")), Path.cwd())
    return _open_new(request, folder)


async def copy_as_csv(request: Request) -> Response:
    """Go on with a copy of a game, in which a workbook has become a CSV file."""
    form, bench = await form_of(request), bench_of(request)
    await bench.catch_up()
    workbook = bench.snapshot.documents.get(str(form.get("name")))
    if workbook is None or not workbook.sheets:
        raise not_found()
    game = bench.game
    folder = await asyncio.to_thread(
        copy_with_csv, workbook, bench.deck, title_of(bench), game.folder.parent if game.path.is_dir() else Path.cwd()
    )
    return _open_new(request, folder)


def _open_new(request: Request, folder: Path) -> Response:
    benches_of(request).start_afresh(folder)
    return RedirectResponse(address_of(folder), 303)


async def upload(request: Request) -> Response:
    """Put the request's body in a game's folder, as the file that the address names. Returns its name there."""
    bench, name = bench_of(request), request.query_params.get("name", "")
    bench.check_is_changeable()
    limit = limit_for(name)
    content = await body_of(request, limit.most, Refused(413, labelled(name, str(limit))))
    return PlainTextResponse(add_upload(bench.game.folder, name, content))


ROUTES = [
    Route("/workshop", choices),
    Route("/workshop", begin, methods=["POST"]),
    Route("/workshop/copy", copy_as_csv, methods=["POST"]),
    Route("/workshop/upload", upload, methods=["POST"]),
]
