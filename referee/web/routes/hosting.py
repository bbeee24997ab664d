"""What only the host does at the table: the cover, undo, corrections, pace and seats."""

from collections.abc import Awaitable, Callable
from functools import partial
from itertools import zip_longest
from typing import Any

from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from referee.ai.players import level_named
from referee.core.corrections import Set, dial_name, make
from referee.core.engine import Event, State
from referee.core.errors import UserError
from referee.core.menus import Answer
from referee.core.words import _
from referee.web.devices import Lift
from referee.web.drawing import players_of, version_of
from referee.web.guard import form_of
from referee.web.house import House
from referee.web.pages import page
from referee.web.refusals import not_found, stale
from referee.web.room import PACES
from referee.web.routes.caller import house_of, seat_in, version_in
from referee.web.routes.table import scene_for
from referee.web.sight import sight_of


def _action(
    do: Callable[[House, FormData], None], needs_version: bool = True
) -> Callable[[Request], Awaitable[Response]]:
    """The computer's moves since the page was drawn do not make it stale, or it could never be stopped."""

    async def endpoint(request: Request) -> Response:
        house, form = house_of(request), await form_of(request)
        if house.catch_up_with_the_save():
            raise stale()
        if needs_version and not house.table.is_unchanged_by_people(version_in(form, house)):
            raise stale()
        do(house, form)
        return scene_for(house, house.host)

    return endpoint


def _uncover(house: House, form: FormData) -> None:
    if (seat := seat_in(form, house)) != sight_of(house, house.host).actor:
        raise stale()
    house.host.lifted, house.host.path = Lift(seat, house.table.spell), ()
    house.mark_on_screen(seat)
    house.host.wake()


def _cover(house: House, form: FormData) -> None:
    house.host.lifted, house.host.path = None, ()
    house.host.wake()


def _correct(house: House, form: FormData) -> None:
    """Set every number that was typed over, as one step. The form has a row for each, with what it showed."""
    state, changes = house.table.match.state, []
    for seat, name, typed, shown in zip_longest(*map(form.getlist, ("seat", "dial", "value", "shown"))):
        try:
            change = Set(seat_in({"seat": seat}, house), str(name), int(str(typed).replace("−", "-")))
        except ValueError:
            raise UserError(_("Give a whole number.")) from None
        now = {dial.name: dial.value for dial in state.dials(change.seat)}
        if typed != shown and now.get(change.attribute) != change.value:
            changes.append(change)
    changes.sort(key=partial(_has_sequel, state))  # One that ends a game goes last, or the rest would be in the next.
    lines = [f"set {state.setup.players[each.seat]} {each.attribute} {each.value}" for each in changes]
    if changes:
        house.table.take(Answer("; ".join(lines), changes))


def _has_sequel(state: State[Any], change: Set) -> bool:
    """Whether a correction does more than change its number."""
    trial, told = state.copy(), list[Event]()
    trial.events = told
    make(trial, change)
    return len(told) > 1


def _hand_over(house: House, form: FormData) -> None:
    seat, setup = seat_in(form, house), house.table.match.state.setup
    level = level_named(str(form["level"])).value if form.get("level") else None
    if setup.computers.get(seat) != level:
        house.table.hand_over(seat, level)


def _free_seat(house: House, form: FormData) -> None:
    house.offer(seat_in(form, house))


def _set_pace(house: House, form: FormData) -> None:
    if (pace := str(form.get("pace"))) not in PACES:
        raise not_found()
    house.set_pace(pace)


def _dismiss(house: House, form: FormData) -> None:
    house.table.sitting.warnings, house.table.trouble = (), ""
    house.changed()


async def corrections(request: Request) -> Response:
    house = house_of(request)
    state = house.table.match.state
    dials = [
        [(dial.label or dial_name(dial.name), dial) for dial in state.dials(seat)]
        for seat in range(len(state.setup.players))
    ]
    return page("panels/correct", version=version_of(house), players=players_of(house), dials=dials)


_ACTIONS = {
    "uncover": _action(_uncover),
    "cover": _action(_cover, needs_version=False),
    "undo": _action(lambda house, form: house.table.undo()),
    "redo": _action(lambda house, form: house.table.redo()),
    "correct": _action(_correct),
    "hand-over": _action(_hand_over, needs_version=False),
    "free": _action(_free_seat, needs_version=False),
    "pace": _action(_set_pace, needs_version=False),
    "skip": _action(lambda house, form: house.table.skip(), needs_version=False),
    "dismiss": _action(_dismiss, needs_version=False),
}
ROUTES = [
    *(Route(f"/table/{name}", endpoint, methods=["POST"]) for name, endpoint in _ACTIONS.items()),
    Route("/table/corrections", corrections),
]
