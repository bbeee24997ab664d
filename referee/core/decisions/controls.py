"""How people play a game: its decisions, and what the table does for them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from referee.core.decisions.decision import Decision
from referee.core.decisions.lines import LegalLine
from referee.core.decisions.menus import Menu, Tap
from referee.core.decisions.taps import first_menu
from referee.core.engine import Move, Plan, Preference, Preferences, Setup, State
from referee.core.text import _, one_of


@dataclass(frozen=True)
class Controls:
    """A game's decisions, in the order that they are listed. Most games need none of the other fields."""

    decisions: Sequence[Decision[Any]]
    # Arranges the first menu for a seat. By default it has the taps of every decision.
    arrange_menu: Callable[[Any, int, Preferences], Menu] | None = None
    # A move that nobody is asked for, such as a pass by a player who could do nothing else.
    automatic: Callable[[Any, Preferences], Move | None] = lambda state, preferences: None
    # Whether the time that the awaited seat takes could give its hand away.
    timing_is_telling: Callable[[Any], bool] = lambda state: False
    # The menu of a shared screen on which nobody sits, and so which can only see to the table.
    host_menu: Callable[[Any], Menu] | None = None
    # Lists the lines that a seat can type, where the decisions' choices do not give them.
    list_lines: Callable[[Any, int | None], list[LegalLine]] | None = None
    # The line that makes a seat's plan, for a hint, where they do not give that either.
    plan_line: Callable[[Any, int, Plan], str] | None = None
    # The public taps with which some seats that are not awaited can ask for a chance to act.
    interruptions: Callable[[Any, Sequence[int], Preferences], list[Tap]] = lambda state, seats, preferences: []
    # What is stated for the players as a match begins on the screen, given their preferences in the match before.
    screen_preferences: Callable[[Setup, Preferences], Sequence[Preference]] = lambda setup, earlier: ()

    def menu(self, state: State[Any], seat: int, preferences: Preferences) -> Menu:
        """The first menu of a person who is awaited. Among people alone at a real table, it is for all of them."""
        if self.arrange_menu:
            return self.arrange_menu(state, seat, preferences)
        return first_menu(self.decisions, state, seat)

    def question(self, state: State[Any]) -> str:
        """What an unfinished match waits for, and how to type it. All may read it."""
        pending = state.pending()
        assert pending is not None
        offered = [each for each in self.decisions if each.tables(state.setup) and each.is_offered(state, pending.seat)]
        if not offered:
            raise LookupError(f'No decision is offered while "{pending.what}" is pending. Check each `during`.')
        prompts = (decision.question(state, pending.seat) for decision in offered)
        usual = _("{player}, it is your move.").format(player=state.name(pending.seat or 0))
        usages = one_of(decision.usage_text for decision in offered)
        return _("{question} Type: {usages}").format(question=next(filter(None, prompts), usual), usages=usages)
