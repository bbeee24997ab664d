"""The verbs of a table: its game's decisions, and the commands that make no move."""

from typing import Any

from referee.core.decisions import REJOIN, REMATCH, RENAME, SET, Decision, LegalLine, legal_lines, real_tables
from referee.core.engine import Force, Setup, State
from referee.core.names import Invalid
from referee.core.rules import Rules
from referee.core.text import N_, _, fold

# These stand alone.
_COMMANDS = {
    "undo": N_("take back the last move"),
    "redo": N_("put back what undo took"),
    "why": N_("the last result's arithmetic and rules"),
    "moves": N_("what can be typed now"),
    "status": N_("the scores, and what is awaited"),
    "record": N_("the scores by round; at the end, the cards and the notes too"),
    "help": N_("this list"),
    "quit": N_("leave; the game is always saved"),
}
# These take more words.
_QUERIES = {
    "ask": (N_("ask QUESTION"), N_("a ruling, by plain words, a card's name or a rule's number")),
    "hint": (N_("hint [CARD...]"), N_("the best moves, and their chances; name a real hand's cards")),
    "try": (N_("try LINE"), N_("what a move would do, and its odds, without doing it")),
    "hand": (N_("hand [NAME]"), N_("pass the device to a player, to see their hand")),
    "look": (N_("look [PLACE]"), N_("read the cards of a row or a pile that you can see")),
}
# It stands before another line.
FORCE: Decision[Any] = Decision(
    "force", Force, N_("take a card that the count rules out"), usage=N_("force LINE"), tables=real_tables
)


class Verbs:
    """What can be typed at one table."""

    def __init__(self, rules: Rules[Any, Any], setup: Setup) -> None:
        self._controls = rules.controls
        shared = (RENAME, REMATCH) if rules.is_open else (SET, FORCE, RENAME, REJOIN, REMATCH)
        self._every = (*rules.controls.decisions, *shared)
        self._forms = [decision for decision in self._every if decision.tables(setup)]
        self._is_open, self._setup = rules.is_open, setup
        self.decisions = {decision.verb: decision for decision in self._forms if decision.help}  # The main forms.
        lacking = {"why", "hint", "try"} if rules.is_open else {"record", "hand", "look"}
        if rules.display.look:
            lacking -= {"look"}
        if setup.physical or not rules.has_cards:
            lacking |= {"hand", "look"}
        self.commands = {verb: text for verb, text in _COMMANDS.items() if verb not in lacking}
        self.queries = {verb: texts for verb, texts in _QUERIES.items() if verb not in lacking}

    def like(self, word: str) -> list[str]:
        """The verb that a word is, or else those that it starts."""
        typed = fold(word)
        queries = self.queries if len(typed) > 1 else ()  # One letter is more likely a move.
        known = list(dict.fromkeys((*self.decisions, *self.commands, *queries)))
        return [typed] if typed in known else [verb for verb in known if typed and verb.startswith(typed)]

    def check_has(self, verb: str) -> None:
        """Raise Invalid, with the reason, for a verb that belongs to another kind of table."""
        forms = [decision for decision in self._every if decision.verb == verb]
        if self._is_open and verb in ("why", "hint", "try"):
            message = _('The referee does not know the rules of this game, so there is no "{verb}".')
        elif self._is_open and verb not in self.like(verb) and (forms or verb in _QUERIES):
            message = _('The referee holds no cards at this table, so there is no "{verb}". Type help for the list.')
        elif (
            verb not in self.decisions
            and not self._setup.physical
            and any(decision.tables is real_tables for decision in forms)
        ):
            message = _(
                'The referee deals and rolls in this game, so "{verb}" is not needed. '
                "To play with real cards and dice, start with --physical."
            )
        else:
            return
        raise Invalid(message.format(verb=verb))

    def takes_text(self, word: str) -> bool:
        """Whether a line that starts with a word is a verb and then any text, such as a question."""
        verbs = self.like(word)
        return len(verbs) == 1 and verbs[0] in self.decisions and self.decisions[verbs[0]].takes_text

    def form_of(self, verb: str, has_words: bool) -> Decision[Any]:
        """The decision that a verb means with or without more words. Raises Invalid if it has no such form."""
        forms = [decision for decision in self._forms if decision.verb == verb]
        for decision in forms:
            if decision.takes_words if has_words else decision.is_bare:
                return decision
        if has_words or not forms:
            raise Invalid(_("Type {verb} alone.").format(verb=verb))
        raise Invalid(_("That is not the whole line. Type: {usage}").format(usage=forms[0].usage_text))

    def is_public(self, verb: str) -> bool:
        """Whether a verb shows nothing of a hand, and so can be typed while that is covered."""
        if verb in self.decisions:
            return self.decisions[verb].is_public
        return verb == "ask" or (verb in self.commands and verb != "moves")

    def legal_lines(self, state: State[Any], speaker: int | None) -> list[LegalLine]:
        """The legal moves, as a speaker would type them. There are none if they would show another's hand."""
        if (pending := state.pending()) is None:
            return [LegalLine((REMATCH.verb,), _(REMATCH.help))]
        if self._controls.list_lines:
            return self._controls.list_lines(state, speaker)
        if state.setup.physical or pending.anyone or speaker in (None, pending.seat, *pending.at_once):
            return legal_lines(self._controls.decisions, state, speaker)
        return []

    def other_lines(self, state: State[Any]) -> list[LegalLine]:
        """What can be typed at any time."""
        commands = self.commands | {verb: text for verb, (_usage, text) in self.queries.items()}
        if self._is_open:
            commands |= {verb: decision.help for verb, decision in self.decisions.items()}
        lines = [LegalLine((verb,), _(text)) for verb, text in commands.items()]
        for seat in state.setup.seats:
            name = state.name(seat)
            lines.append(LegalLine((RENAME.verb, name), _(RENAME.help), noted=0))
            if REJOIN.verb in self.decisions and seat in state.setup.computers:
                lines.append(LegalLine((REJOIN.verb, name), _(REJOIN.help), noted=0))
            for verb in ("add", SET.verb) if self._is_open else (SET.verb,):
                lines += (LegalLine((verb, name, each.name), each.told) for each in state.counters(seat))
        return lines

    def help(self) -> list[str]:
        """A line for each verb, with its usage and what it does."""
        rows = {decision.usage_text: _(decision.help) for decision in self.decisions.values()}
        rows |= {_(usage): _(text) for usage, text in self.queries.values()}
        rows |= {verb: _(text) for verb, text in self.commands.items()}
        width = max(map(len, rows))
        lines = [f"{usage:<{width}}  {text}" for usage, text in rows.items()]
        if "hand" in self.queries:
            lines.append(_("A PLACE is deck, discard, middle, hand, row, Bob's row, or a pile's name."))
        return [*lines, _("The start of any word will do. Tab lists what can be typed now.")]
