"""Styles, scripts, fonts, icons and the pictures of cards."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from referee.core.errors import UserError
from referee.web.refusals import not_found
from referee.web.routes.sender import device_of, lobby_of
from referee.web.templates import FOLDER

_TYPES = {".css": "text/css", ".js": "text/javascript"}
_FONTS = {"body": ("body", False), "bold": ("body", True), "title": ("title", True)}
_CACHED = {"Cache-Control": "private, max-age=86400"}


async def static(request: Request) -> Response:
    """Serve a style sheet or a script."""
    files = {path.name: path for path in (FOLDER / "static").iterdir() if path.suffix in _TYPES}
    if (path := files.get(request.path_params["name"])) is None:
        raise not_found()
    return Response(path.read_bytes(), media_type=_TYPES[path.suffix])


async def font(request: Request) -> Response:
    pictures = request.app.state.pictures
    if (wanted := _FONTS.get(request.path_params["name"])) is None:
        raise not_found()
    return Response(await asyncio.to_thread(pictures.renderer.font, *wanted), media_type="font/ttf", headers=_CACHED)


async def icon(request: Request) -> Response:
    """Serve an icon as SVG."""
    try:
        outline = await asyncio.to_thread(request.app.state.pictures.renderer.icon, request.path_params["name"][:60])
    except UserError as error:
        raise not_found() from error
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" id="icon" viewBox="0 0 100 100"><path d="{outline}"/></svg>'
    return Response(svg, media_type="image/svg+xml", headers=_CACHED)


async def picture(request: Request) -> Response:
    """Serve a card's picture to a device that has been let in."""
    device_of(request)
    content = await lobby_of(request).pictures.picture(request.path_params["picture_id"])
    if content is None:
        raise not_found()
    return Response(content, media_type="image/webp", headers=_CACHED)


ROUTES = [
    Route("/static/{name}", static),
    Route("/fonts/{name}.ttf", font),
    Route("/icons/{name}.svg", icon),
    Route("/pictures/{picture_id}.webp", picture),
]
