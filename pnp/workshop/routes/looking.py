"""What is drawn of a game: its cards, its book, the art to pick from, and its downloads."""

import asyncio

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from pnp.workshop.art_choices import art_choices, thumbnail
from pnp.workshop.downloads import download_of, export_for_tabletop
from pnp.workshop.routes.benches import bench_of
from referee.games import game_of
from referee.web.refusals import not_found
from referee.web.request_guard import form_of
from referee.web.templates import page

_LONGEST_SEARCH = 60


async def card(request: Request) -> Response:
    """Serve a card's picture. Its address changes with it, so it can be cached."""
    bench = bench_of(request)
    content = await bench.pictures.run(lambda: bench.picture(request.query_params.get("key", "")))
    return Response(content, media_type="image/webp", headers={"Cache-Control": "private, max-age=86400"})


async def book(request: Request) -> Response:
    """Show the rulebook, as far as it can be set."""
    bench = bench_of(request)
    await bench.catch_up()
    html = await bench.pictures.run(bench.book)
    return HTMLResponse(html)


async def meanings(request: Request) -> Response:
    """Say what each sentence was taken to mean, as `pnp check --explain` does."""
    bench = bench_of(request)
    await bench.catch_up()
    if (explain := game_of(bench.deck).explain) is None:
        raise not_found()
    return page("workshop/meanings", lines=await asyncio.to_thread(explain, bench.deck))


async def art(request: Request) -> Response:
    """List the art that fits some words."""
    folder = bench_of(request).game.folder
    names = await asyncio.to_thread(art_choices, folder, request.query_params.get("words", "")[:_LONGEST_SEARCH])
    return page("workshop/art", names=names)


async def art_picture(request: Request) -> Response:
    bench = bench_of(request)
    content = await bench.pictures.run(lambda: thumbnail(bench.game.folder, request.query_params.get("name", "")))
    return Response(content, media_type="image/webp")


async def download(request: Request) -> Response:
    """Make the kit or an export, from the files as they are now."""
    form, bench = await form_of(request), bench_of(request)
    what, options = str(form.get("what")), bench.preview.asked
    if what == "tabletop":
        notes = await bench.pictures.run(lambda: export_for_tabletop(bench.game.load(), options))
        return PlainTextResponse("\n".join(notes))
    name, content = await bench.pictures.run(lambda: download_of(bench.game.load(), what, options))
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=f"application/{name.rpartition('.')[2]}", headers=headers)


ROUTES = [
    Route("/workshop/card", card),
    Route("/workshop/book", book),
    Route("/workshop/meanings", meanings),
    Route("/workshop/art", art),
    Route("/workshop/art-picture", art_picture),
    Route("/workshop/download", download, methods=["POST"]),
]
