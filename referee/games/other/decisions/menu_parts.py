"""What the open table's menus are built from."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from referee.core.decisions import Input, Menu, Submission, Tap, TapStyle
from referee.core.text import _
from referee.games.other.decisions.card_lines import Acts
from referee.games.other.decisions.phrases import whole_number
from referee.games.other.decisions.spelling import move_line
from referee.games.other.engine.facts import OpenView
from referee.games.other.engine.legality import refusal_of
from referee.games.other.engine.moves import TableAct

_MOST_NUMBERS = 13


def act_taps(tap: Tap, act: TableAct, view: OpenView) -> list[Tap]:
    """The tap, leading to an act. There is none if the act would be refused."""
    return [] if refusal_of(act, view) else [tap.leading_to(partial(move_line, [act], view))]


def submit_tap(tap: Tap, read: Callable[[Mapping[str, str]], Acts], view: OpenView) -> Tap:
    """The tap, leading to the acts that `read` makes of what is typed in the menu's boxes."""
    return tap.leading_to(lambda: Submission(lambda typed: move_line(read(typed), view)))


def text_in(typed: Mapping[str, str], key: str) -> str:
    """What is in a box, with no stray spaces."""
    return " ".join(typed.get(key, "").split())


def text_menu(prompt: str, box: Input, button: str, act_for: Callable[[str], TableAct], view: OpenView) -> Menu:
    """A menu with one box, and a button that makes an act of its text."""
    tap = submit_tap(Tap("submit", button, TapStyle.MAIN), lambda typed: [act_for(text_in(typed, box.key))], view)
    return Menu(prompt, [tap], inputs=[box])


def number_menu(
    prompt: str, most: int, act_for: Callable[[int], TableAct], view: OpenView, more: Iterable[Tap] = ()
) -> Menu:
    """A tap for each small number, and a box for a larger one if there can be any."""
    numbers = range(1, min(most, _MOST_NUMBERS) + 1)
    taps = [tap for n in numbers for tap in act_taps(Tap(f"count:{n}", str(n), TapStyle.DIE), act_for(n), view)]
    if most <= _MOST_NUMBERS:
        return Menu(prompt, [*taps, *more])
    box = Input("count", _("Another number"), is_number=True)
    other = text_menu(prompt, box, _("That many"), lambda text: act_for(whole_number(text)), view)
    return other._replace(taps=[*taps, other.taps[0]._replace(style=TapStyle.PLAIN), *more])
