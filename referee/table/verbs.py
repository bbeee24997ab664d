"""The first word of a line: which command it means."""

from collections.abc import Iterator, Mapping
from typing import Any

from referee.core.corrections import Force
from referee.core.engine import Move, State
from referee.core.game import Rules
from referee.core.language import REMATCH, SET, Command, Offer
from referee.core.names import Ambiguous, Invalid, Unknown, Words
from referee.core.spelling import fold, guess
from referee.core.words import N_, _, one_of

# These make no move.
ASIDES = {
    "undo": N_("take back the last line that changed the game"),
    "redo": N_("put back what undo took"),
    "why": N_("the last result's arithmetic, and the rules behind it"),
    "moves": N_("what can be typed now"),
    "status": N_("the scores, and what the referee waits for"),
    "help": N_("this list"),
    "quit": N_("leave; the game is saved after every line"),
}


class Verbs:
    def __init__(self, rules: Rules[Any, Any], physical: bool) -> None:
        self._rules = rules
        force = Command("force", N_("force LINE"), N_("take a card that the count rules out"), self._force, True)
        every = (*rules.commands, SET, force, REMATCH)
        self._unused = {command.verb for command in every if command.physical and not physical}
        self.commands: Mapping[str, Command] = {c.verb: c for c in every if c.physical in (None, physical)}

    def verb(self, word: str) -> str | None:
        """The verb that a word is, or is the start of."""
        typed, known = fold(word), [*self.commands, *ASIDES]
        if typed in known:
            return typed
        if typed in self._unused:
            message = _(
                'The referee deals and rolls in this game, so "{verb}" is not needed. '
                "To play with real cards and dice, start with --physical."
            )
            raise Invalid(message.format(verb=typed))
        verbs = [verb for verb in known if typed and verb.startswith(typed)]
        if len(verbs) > 1:
            raise Ambiguous(_('"{name}" could be {choices}. Type which.').format(name=word, choices=one_of(verbs)))
        return verbs[0] if verbs else None

    def read(self, words: Words, state: State[Any]) -> Iterator[Move]:
        if (verb := self.verb(words[0])) is None:
            yield from self._implied(words, state)
        elif (command := self.commands.get(verb)) is None:
            raise Invalid(_("Type {verb} alone.").format(verb=verb))
        elif len(words) == 1 and not command.bare:
            raise Invalid(_("That is not the whole line. Type: {usage}").format(usage=_(command.usage)))
        else:
            yield from command.read(words[1:], state)

    def offers(self, state: State[Any]) -> list[Offer]:
        """The legal moves."""
        if state.pending() is None:
            return [Offer((REMATCH.verb,), _(REMATCH.help))]
        return list(self._rules.offers(state))

    def other_offers(self, state: State[Any]) -> list[Offer]:
        """What can be typed at any time."""
        seats = enumerate(state.setup.players)
        dials = [
            Offer((SET.verb, name, dial.name), str(dial.value)) for seat, name in seats for dial in state.dials(seat)
        ]
        return [*(Offer((verb,), _(text)) for verb, text in ASIDES.items()), *dials]

    def help(self) -> list[str]:
        rows = {_(command.usage): _(command.help) for command in self.commands.values()}
        rows |= {verb: _(text) for verb, text in ASIDES.items()}
        lines = [f"{usage:<{max(map(len, rows))}}  {text}" for usage, text in rows.items()]
        return [*lines, _("The start of any word will do, and the verb that is awaited may be left out.")]

    def _implied(self, words: Words, state: State[Any]) -> Iterator[Move]:
        """A line with no verb answers what is awaited: "7" for a roll, or a card's name alone."""
        message = _('"{verb}" is not a command.').format(verb=words[0][:40])
        slip = guess(words[0], [*self.commands, *ASIDES])
        offer = next(iter(self._rules.offers(state)), None)
        if offer is None or len(offer.parts) == 1:
            raise Invalid(message + (slip or " " + _("Type help for the list.")))
        try:
            yield from self.commands[offer.parts[0]].read(words, state)
        except Unknown as error:
            raise Invalid(message + (slip or f" {error}")) from error

    def _force(self, words: Words, state: State[Any]) -> Iterator[Move]:
        if self.verb(words[0]) in (SET.verb, REMATCH.verb, "force", *ASIDES):
            raise Invalid(_("Type force before a line that names a card."))
        yield from map(Force, self.read(words, state))
