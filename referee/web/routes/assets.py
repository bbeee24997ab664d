"""Styles, scripts, fonts, icons and the pictures of cards."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from referee.core.errors import UserError
from referee.web.pages import FOLDER
from referee.web.refusals import not_found
from referee.web.routes.caller import device_of, house_of

_TYPES = {".css": "text/css", ".js": "text/javascript"}
_FONTS = {"body": ("body", False), "bold": ("body", True), "title": ("title", True)}
_KEPT = {"Cache-Control": "private, max-age=86400"}


async def static(request: Request) -> Response:
    files = {path.name: path for path in (FOLDER / "static").iterdir() if path.suffix in _TYPES}
    if (path := files.get(request.path_params["name"])) is None:
        raise not_found()
    return Response(path.read_bytes(), media_type=_TYPES[path.suffix])


async def font(request: Request) -> Response:
    gallery = request.app.state.gallery
    if (wanted := _FONTS.get(request.path_params["name"])) is None:
        raise not_found()
    return Response(await asyncio.to_thread(gallery.press.font, *wanted), media_type="font/ttf", headers=_KEPT)


async def icon(request: Request) -> Response:
    try:
        outline = await asyncio.to_thread(request.app.state.gallery.press.icon, request.path_params["name"][:60])
    except UserError as error:
        raise not_found() from error
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" id="icon" viewBox="0 0 100 100"><path d="{outline}"/></svg>'
    return Response(svg, media_type="image/svg+xml", headers=_KEPT)


async def picture(request: Request) -> Response:
    device_of(request)
    if (content := await house_of(request).gallery.picture(**request.path_params)) is None:
        raise not_found()
    return Response(content, media_type="image/webp", headers=_KEPT)


ROUTES = [
    Route("/static/{name}", static),
    Route("/fonts/{name}.ttf", font),
    Route("/icons/{name}.svg", icon),
    Route("/pictures/{own_id}.webp", picture),
]
