"""Trying a game: at the table, in a simulation and in a tuning."""

import asyncio

from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from pnp.reports.page import report_html
from pnp.reports.report import played_simulation
from pnp.workshop.balancing import OFFERED_GAMES, OFFERED_MINUTES, files_with
from pnp.workshop.bench import Workbench
from pnp.workshop.documents import is_workbook, never_rewritten
from pnp.workshop.game_files import WatchedGame
from pnp.workshop.routes.benches import action, bench_of
from referee.ai.players import Skill
from referee.core.decks import Deck
from referee.core.errors import UserError
from referee.core.text import _
from referee.games import game_of
from referee.table.match import Match
from referee.table.saves.recent import new_save_path
from referee.table.saves.saved_match import SavedMatch
from referee.web.quick_matches import match_against_computers, match_among_people
from referee.web.refusals import not_found
from referee.web.request_guard import form_of
from referee.web.routes.sender import lobby_of


async def play(request: Request) -> Response:
    """Put the game on the table, against the computer or with no rules enforced."""
    form, bench = await form_of(request), bench_of(request)
    match = await asyncio.to_thread(_match, bench.game, str(form.get("way")))
    lobby_of(request).open_match(SavedMatch.begin(match, new_save_path(match.deck)), is_new=True, keeps_phones=False)
    return RedirectResponse("/table", 303)


def _match(game: WatchedGame, way: str) -> Match:
    if way == "open":
        return match_among_people(game.load(without_rules=True))
    return match_against_computers(_playable(game), Skill.RANDOM if way == "quick" else Skill.EASY)


def _playable(game: WatchedGame) -> Deck:
    """A game's deck. Raises UserError with any sentences that cannot be read."""
    deck = game.load()
    if not all(problem.warning for problem in game_of(deck).faults(deck)):
        raise UserError(_("Mend what is marked in red first."))
    return deck


async def _simulate(bench: Workbench, form: FormData) -> None:
    games = int(_one_of(OFFERED_GAMES, form.get("games")))
    bench.balancing.simulate(await asyncio.to_thread(_playable, bench.game), games)


async def _tune(bench: Workbench, form: FormData) -> None:
    minutes = int(_one_of(OFFERED_MINUTES, form.get("minutes")))
    bench.balancing.tune(await asyncio.to_thread(_playable, bench.game), minutes)


def _one_of(offered: tuple[str, ...], chosen: object) -> str:
    if chosen not in offered:
        raise not_found()
    return str(chosen)


def _decide(bench: Workbench, form: FormData) -> None:
    """Accept or decline one proposed change. An accepted one is an edit like any other, and can be undone."""
    proposal = bench.balancing.open_proposal(str(form.get("key")))
    if "accept" in form:
        contents = files_with(proposal, bench.game.load())
        if workbook := next(filter(is_workbook, contents), None):
            raise never_rewritten(workbook)
        bench.put({file.name: content for file, content in contents.items()})
    bench.balancing.decide(proposal, "accept" in form)


async def report(request: Request) -> Response:
    """Show the last simulation's report."""
    bench = bench_of(request)
    file, options = bench.balancing.simulation_file, bench.preview.asked
    return HTMLResponse(await bench.pictures.run(lambda: report_html(played_simulation(file), options)))


ROUTES = [
    Route("/workshop/play", play, methods=["POST"]),
    Route("/workshop/report", report),
    action("simulate", _simulate),
    action("tune", _tune),
    action("stop", lambda bench, form: bench.balancing.stop()),
    action("decide", _decide),
]
