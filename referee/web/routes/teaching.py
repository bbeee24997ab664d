"""What helps a newcomer at the table: the guide, Ask, a card's words and the lessons. None of it changes the game."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from referee.games import guide_of
from referee.rulings.glossary import glossary_of
from referee.rulings.terms import words
from referee.table.answers import TableAdviser
from referee.table.obstacles import obstacle_to_card
from referee.web.device_view import device_view
from referee.web.devices import Device
from referee.web.lobby import Lobby
from referee.web.refusals import not_found
from referee.web.request_guard import form_of
from referee.web.routes.sender import device_of, in_thread, lobby_of
from referee.web.routes.table import scene_for
from referee.web.templates import page

_LONGEST_QUESTION = 300
_LONGEST_CARD_TEXT = 2000


async def guide(request: Request) -> Response:
    """Show how the game is won, and what happens in each step of a turn."""
    lobby, device = lobby_of(request), device_of(request)
    live = lobby.current
    return page(
        "panels/guide",
        guide=guide_of(live.match.deck),
        steps=live.match.rules.teaching.steps(live.state.view(None)),
        pieces=glossary_of(live.match.deck).pieces,
        offers_teaching=_may_be_taught(lobby, device) and live.tutor is None,
    )


async def ask(request: Request) -> Response:
    """Answer a question about the game in progress or about the rules, from what the device may see."""
    lobby, device = lobby_of(request), device_of(request)
    live, shown = lobby.current, device_view(lobby, device)
    question = " ".join(request.query_params.get("question", "").split())[:_LONGEST_QUESTION]
    seat = shown.viewer if shown.is_covered or shown.actor is None else shown.actor
    adviser = TableAdviser(live.match, live.state, seat)
    lines = await in_thread(device, lambda: adviser.answer(question)) if question else ()
    return page(
        "panels/ask",
        question=question,
        lines=lines,
        longest=_LONGEST_QUESTION,
        is_open=live.match.rules.is_open,
        pieces=glossary_of(live.match.deck).pieces,
    )


async def word(request: Request) -> Response:
    """Say what one of the game's words means."""
    device_of(request)
    glossary = glossary_of(lobby_of(request).current.match.deck)
    tapped = request.query_params.get("word", "")[:_LONGEST_QUESTION]
    if (lesson := glossary.meaning(words(tapped))) is None:
        raise not_found()
    return page("panels/word", word=tapped, lesson=lesson, pieces=glossary.pieces)


async def card(request: Request) -> Response:
    """Word a card that is seen close: its text with the game's words to tap, and why it cannot be played, if so."""
    lobby, device = lobby_of(request), device_of(request)
    live, shown = lobby.current, device_view(lobby, device)
    scene, obstacle = shown.scene, ""
    in_sight = (tile for group in (*scene.hands, *scene.zones) for tile in group.tiles)
    tile = next((each for each in in_sight if each.key == request.query_params.get("key")), None)
    if tile and shown.actor is not None and not (shown.is_covered or live.match.rules.is_open):
        obstacle = obstacle_to_card(tile, live.match.rules, live.state, shown.actor, shown.first_menu)
    text = request.query_params.get("text", "")[:_LONGEST_CARD_TEXT]
    return page("panels/card", text=text, obstacle=obstacle, pieces=glossary_of(live.match.deck).pieces)


async def lesson(request: Request) -> Response:
    """Go on from a lesson, or start or stop the teaching."""
    lobby, form, device = lobby_of(request), await form_of(request), device_of(request)
    if not _may_be_taught(lobby, device):
        raise not_found()
    if "teach" in form:
        lobby.teach(form["teach"] == "yes")
    else:
        lobby.current.finish_lesson(str(form.get("read")))
        lobby.save()
    return scene_for(lobby, device)


def _may_be_taught(lobby: Lobby, device: Device) -> bool:
    """Whether a device plays for the only person in a dealt match that the referee runs."""
    match = lobby.current.match
    is_run = not (match.rules.is_open or match.setup.physical)
    return is_run and len(match.people) == 1 and bool(lobby.seats_of(device))


ROUTES = [
    Route("/table/guide", guide),
    Route("/table/ask", ask),
    Route("/table/word", word),
    Route("/table/card", card),
    Route("/table/lesson", lesson, methods=["POST"]),
]
