"""The workshop's page, its stream, and every change to a game's files."""

import asyncio
import json
from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Any

from sse_starlette import EventSourceResponse
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from pnp.draw.packages import package_folder
from pnp.workshop.bench import PAPER_CHOICES, Workbench
from pnp.workshop.columns import use_names, with_use
from pnp.workshop.new_games import first_list, first_rules
from pnp.workshop.page_state import game_state, layout_names, progress_state, title_of
from pnp.workshop.routes.benches import action, bench_of, benches_of
from pnp.workshop.texts import with_component
from referee.core import limits
from referee.core.decks import ColorValue
from referee.core.errors import Report
from referee.games import game_of
from referee.storage.recent_files import RECENT_DECKS
from referee.web.refusals import Refused, not_found
from referee.web.request_guard import body_of
from referee.web.templates import page

_POLL_INTERVAL = 0.05  # Seconds between looks at the files.
_EDITOR_FILES = ("ace.js", "ext-searchbox.js", "mode-markdown.js", "mode-xml.js")


async def edit_page(request: Request) -> Response:
    """Show a game's page, which its stream then fills."""
    bench = bench_of(request)
    bench.speak()
    if not bench.game.is_shipped:
        RECENT_DECKS.remember(bench.game.path)
    return page("workshop/edit", game=bench.game, uses=use_names())


async def editor_file(request: Request) -> Response:
    """Serve a script of the Ace editor, from the package that holds it."""
    if (name := request.path_params["name"]) not in _EDITOR_FILES:
        raise not_found()
    content = (package_folder("django_ace") / "static" / "django_ace" / "ace" / name).read_bytes()
    return Response(content, media_type="text/javascript", headers={"Cache-Control": "private, max-age=86400"})


async def events(request: Request) -> Response:
    """Stream what the page shows, each part now and whenever it changes."""
    benches, bench = benches_of(request), bench_of(request)

    async def states() -> AsyncIterator[str]:
        number, progress = None, None
        while not benches.is_closed:
            await asyncio.shield(bench.catch_up())  # Another page may be waiting for the same reading.
            if number != bench.snapshot.number:
                number = bench.snapshot.number
                yield json.dumps(game_state(bench))
            if progress != (progress := progress_state(bench)):
                yield json.dumps(progress)
            await asyncio.sleep(_POLL_INTERVAL)

    return EventSourceResponse(states())


async def save(request: Request) -> Response:
    """Save a document, and say which version the page now has, and the number of the first state that shows it."""
    bench = bench_of(request)
    sent = await _json_of(request)
    base = None if sent.get("base", "") is None else str(sent.get("base"))
    version = bench.edit(str(sent.get("name")), base, sent.get("value"), str(sent.get("spot", "")))
    await bench.catch_up()
    return JSONResponse({"version": version, "number": bench.snapshot.number})


async def phrases(request: Request) -> Response:
    """List what could be typed next in the rules or on a card."""
    deck = bench_of(request).preview.deck
    sent = await _json_of(request)
    found: list[str] = []
    if deck:
        with Report().catching():
            before, is_card = str(sent.get("before", "")), bool(sent.get("isCard"))
            found += await asyncio.to_thread(game_of(deck).next_phrases, deck, before, is_card)
    return JSONResponse(found)


async def _json_of(request: Request) -> dict[str, Any]:
    body = await body_of(request, limits.TEXT_FILE.most, Refused(413, str(limits.TEXT_FILE)))
    try:
        return dict(json.loads(body))
    except (ValueError, TypeError, RecursionError) as error:
        raise not_found() from error


def _set_use(bench: Workbench, form: FormData) -> None:
    heading, use = str(form.get("heading")), str(form.get("use"))
    bench.change_settings(lambda each, old: with_use(old, each.summary, heading, use), str(form.get("name")))


def _set_reading(bench: Workbench, form: FormData) -> None:
    """Choose a workbook's sheet, and the row that has a list's headings."""
    typed = str(form.get("header", ""))
    header = int(typed) if typed.isdecimal() and len(typed) < 9 else None
    sheet = str(form.get("sheet", "")) or None
    bench.change_settings(lambda each, old: replace(old, sheet=sheet, header=header), str(form.get("name")))


def _set_layout(bench: Workbench, form: FormData) -> None:
    layout = str(form.get("layout"))
    bench.change_settings(lambda each, old: replace(old, layout=layout if layout in layout_names() else None))


def _set_color(bench: Workbench, form: FormData) -> None:
    try:
        chosen = {str(form.get("type", "")): ColorValue().read(str(form.get("color")))}
    except ValueError as error:
        raise not_found() from error
    bench.change_settings(lambda each, old: replace(old, colors={**old.colors, **chosen}))


def _set_paper(bench: Workbench, form: FormData) -> None:
    bench.choose_paper({name: form[name] or None for name in PAPER_CHOICES if name in form})


def _add_rules(bench: Workbench, form: FormData) -> None:
    file = bench.own_file(bench.game.rules_file.name)
    if not file.exists():
        bench.put({file.name: first_rules(title_of(bench), form.get("kind") == "run")})


def _add_component(bench: Workbench, form: FormData) -> None:
    """Add a sentence that one of the game's mistakes proposes."""
    sentence, rules = str(form.get("sentence")), bench.snapshot.documents.get(bench.game.rules_file.name)
    if rules and sentence in {problem.component for problem in bench.snapshot.problems} - {""}:
        bench.edit(rules.file.name, rules.version, with_component(rules.text, sentence), "")


def _add_list(bench: Workbench, form: FormData) -> None:
    if not bench.game.card_files():
        bench.put(first_list(bench.game.folder))


def _settle_overwritten(bench: Workbench, form: FormData) -> None:
    bench.history.settle_overwritten(str(form.get("name")), restores="restore" in form)


ROUTES = [
    Route("/workshop/edit", edit_page),
    Route("/workshop/editor/{name}", editor_file),
    Route("/workshop/events", events),
    Route("/workshop/save", save, methods=["POST"]),
    Route("/workshop/phrases", phrases, methods=["POST"]),
    action("undo", lambda bench, form: bench.history.undo()),
    action("redo", lambda bench, form: bench.history.redo()),
    action("overwritten", _settle_overwritten),
    action("use", _set_use),
    action("reading", _set_reading),
    action("layout", _set_layout),
    action("color", _set_color),
    action("paper", _set_paper),
    action("add-rules", _add_rules),
    action("add-component", _add_component),
    action("add-list", _add_list),
]
