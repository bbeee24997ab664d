"""The workshop: the page on which a game is made, which "Make a game" and `pnp watch` both open.

The game stays plain files in a folder. Every change goes through `history` to the disk, and the page is then drawn
from what is there, so a change that is made in another program takes the same way to the page.
"""

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from pnp.workshop.game_files import WatchedGame
from pnp.workshop.routes import beginning, editing, looking, trying
from pnp.workshop.routes.benches import Benches, address_of
from referee.web.routes.start_pages import start

WATCH_PORT = 8761


class Workshop:
    """The workshop's routes, and the games that are open in it. With a `watched` game, that is the home page."""

    def __init__(self, watched: WatchedGame | None = None) -> None:
        self._benches = Benches(watched)
        endpoints = (*beginning.ROUTES, *editing.ROUTES, *looking.ROUTES, *trying.ROUTES)
        self.routes = [self._benches.serving(route) for route in endpoints]
        if watched:

            async def home(request: Request) -> Response:
                is_from_our_link = "referer" in request.headers  # Those lead to the start page.
                return await start(request) if is_from_our_link else RedirectResponse(address_of(watched.path), 303)

            self.routes += [Route("/", home)]

    def close(self) -> None:
        self._benches.close()
