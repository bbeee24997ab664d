"""The games that are open in the workshop, and which of them a request is about."""

import os
import shutil
from collections.abc import Awaitable, Callable
from pathlib import Path
from urllib.parse import urlencode

from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from pnp.workshop.bench import Workbench, store_of
from pnp.workshop.game_files import WatchedGame
from referee.cdl.rules_files import is_rules_file
from referee.core.errors import Place, Problem, UserError
from referee.core.text import _
from referee.web.host_files import path_from
from referee.web.request_guard import form_of
from referee.web.routes.sender import lobby_of


class Benches:
    """A bench for each game that has been opened. That of the `watched` one has the command line's options."""

    def __init__(self, watched: WatchedGame | None) -> None:
        self.watched = watched
        self.is_closed = False
        self._open: dict[Path, Workbench] = {}

    def serving(self, route: Route) -> Route:
        """The same route, in which `benches_of` gives these."""

        async def endpoint(request: Request) -> Response:
            request.state.benches = self
            response: Response = await route.endpoint(request)
            return response

        return Route(route.path, endpoint, methods=list(route.methods or ()))

    def of(self, request: Request) -> Workbench:
        """The bench of the game that a request's address names. Raises UserError if there is no such game."""
        typed = request.query_params.get("game", "")
        path = path_from(typed).resolve()
        path = path.parent if is_rules_file(path) else path
        if path not in self._open:
            if not (typed and os.path.exists(path)):  # noqa: PTH110 (pathlib raises on a long name)
                raise UserError(Problem(_("there is no game here. It may have been moved or deleted."), Place(typed)))
            game = self.watched if self.watched and self.watched.path == path else WatchedGame(path)
            self._open[path] = Workbench(game, lobby_of(request).pictures)
        return self._open[path]

    def start_afresh(self, folder: Path) -> None:
        """Forget any deleted game that had the folder of a new one, so that its edits are not offered there."""
        if old := self._open.pop(folder.resolve(), None):
            old.balancing.stop()
        shutil.rmtree(store_of(folder.resolve()), ignore_errors=True)

    def close(self) -> None:
        self.is_closed = True
        for bench in self._open.values():
            bench.balancing.stop()


def benches_of(request: Request) -> Benches:
    benches: Benches = request.state.benches
    return benches


def bench_of(request: Request) -> Workbench:
    return benches_of(request).of(request)


def address_of(game: Path, page: str = "edit") -> str:
    """The address of one of a game's pages."""
    return f"/workshop/{page}?{urlencode({'game': game})}"


def action(name: str, do: Callable[[Workbench, FormData], Awaitable[None] | None]) -> Route:
    """The route of a form that does one thing to a game. The page learns of the result from its stream."""

    async def endpoint(request: Request) -> Response:
        form, bench = await form_of(request), bench_of(request)
        await bench.catch_up()
        if unfinished := do(bench, form):
            await unfinished
        return PlainTextResponse("")

    return Route(f"/workshop/{name}", endpoint, methods=["POST"])
