"""The verbs of a table: its game's decisions, and the commands that make no move."""

from collections.abc import Sequence
from typing import Any

from referee.core.decisions import REMATCH, SET, Decision, LegalLine, legal_lines, real_tables
from referee.core.engine import Force, Setup, State
from referee.core.names import Invalid
from referee.core.text import N_, _, fold

# These stand alone.
COMMANDS = {
    "undo": N_("take back the last move"),
    "redo": N_("put back what undo took"),
    "why": N_("the last result's arithmetic and rules"),
    "moves": N_("what can be typed now"),
    "status": N_("the scores, and what is awaited"),
    "help": N_("this list"),
    "quit": N_("leave; the game is always saved"),
}
# These take more words.
QUERIES = {
    "ask": (N_("ask QUESTION"), N_("a ruling, by plain words, a card's name or a rule's number")),
    "hint": (N_("hint [CARD...]"), N_("the best moves, and their chances; name a real hand's cards")),
    "try": (N_("try LINE"), N_("what a move would do, and its odds, without doing it")),
}
# It stands before another line.
FORCE: Decision[Any] = Decision(
    "force", Force, N_("take a card that the count rules out"), usage=N_("force LINE"), tables=real_tables
)


class Verbs:
    """What can be typed at one table."""

    def __init__(self, decisions: Sequence[Decision[Any]], setup: Setup) -> None:
        self._own = decisions
        every = (*decisions, SET, FORCE, REMATCH)
        self._forms = [decision for decision in every if decision.tables(setup)]
        self.decisions = {decision.verb: decision for decision in self._forms if decision.help}  # The main forms.
        self.only_physical = {each.verb for each in every if each.tables is real_tables and not setup.physical}

    def like(self, word: str) -> list[str]:
        """The verb that a word is, or else those that it starts."""
        typed = fold(word)
        queries = QUERIES if len(typed) > 1 else ()  # One letter is more likely a move.
        known = [*self.decisions, *COMMANDS, *queries]
        return [typed] if typed in known else [verb for verb in known if typed and verb.startswith(typed)]

    def form_of(self, verb: str, has_words: bool) -> Decision[Any]:
        """The decision that a verb means with or without more words. Raises Invalid if it has no such form."""
        forms = [decision for decision in self._forms if decision.verb == verb]
        for decision in forms:
            if decision.choices if has_words else decision.is_bare:
                return decision
        if has_words or not forms:
            raise Invalid(_("Type {verb} alone.").format(verb=verb))
        raise Invalid(_("That is not the whole line. Type: {usage}").format(usage=forms[0].usage_text))

    def is_public(self, verb: str) -> bool:
        """Whether a verb shows nothing of a hand, and so can be typed while that is covered."""
        if verb in self.decisions:
            return self.decisions[verb].is_public
        return verb == "ask" or (verb in COMMANDS and verb != "moves")

    def legal_lines(self, state: State[Any], speaker: int | None) -> list[LegalLine]:
        """The legal moves, as a speaker would type them. There are none if they would show another's hand."""
        if (pending := state.pending()) is None:
            return [LegalLine((REMATCH.verb,), _(REMATCH.help))]
        if state.setup.physical or pending.anyone or speaker in (None, pending.seat, *pending.at_once):
            return legal_lines(self._own, state, speaker)
        return []

    def other_lines(self, state: State[Any]) -> list[LegalLine]:
        """What can be typed at any time."""
        commands = COMMANDS | {verb: text for verb, (_usage, text) in QUERIES.items()}
        lines = [LegalLine((verb,), _(text)) for verb, text in commands.items()]
        for seat in state.setup.seats:
            counters = state.counters(seat)
            lines += (LegalLine((SET.verb, state.name(seat), each.name), str(each.value)) for each in counters)
        return lines

    def help(self) -> list[str]:
        """A line for each verb, with its usage and what it does."""
        rows = {decision.usage_text: _(decision.help) for decision in self.decisions.values()}
        rows |= {_(usage): _(text) for usage, text in QUERIES.values()}
        rows |= {verb: _(text) for verb, text in COMMANDS.items()}
        width = max(map(len, rows))
        lines = [f"{usage:<{width}}  {text}" for usage, text in rows.items()]
        return [*lines, _("The start of any word will do. Tab lists what can be typed now.")]
