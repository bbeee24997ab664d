"""The first word of a line: which command it means."""

from collections.abc import Iterator, Mapping
from typing import Any

from referee.core.corrections import Force, make
from referee.core.engine import Illegal, Move, Setup, State
from referee.core.errors import UserError
from referee.core.language import REMATCH, SET, Command, Offer, players, real_tables
from referee.core.names import Ambiguous, Invalid, Unknown, Words, split
from referee.core.rules import Rules
from referee.core.spelling import fold, guess
from referee.core.words import N_, _, one_of
from referee.table.speaker import Speaker, take_speaker

# These make no move.
ASIDES = {
    "undo": N_("take back the last move"),
    "redo": N_("put back what undo took"),
    "why": N_("the last result's arithmetic and rules"),
    "moves": N_("what can be typed now"),
    "status": N_("the scores, and what is awaited"),
    "help": N_("this list"),
    "quit": N_("leave; the game is always saved"),
}
# Nor do these, which take more words.
QUERIES = {
    "ask": (N_("ask QUESTION"), N_("a ruling, by plain words, a card's name or a rule's number")),
    "hint": (N_("hint [CARD...]"), N_("the best moves, and their chances; name a real hand's cards")),
    "try": (N_("try LINE"), N_("what a move would do, and its odds, without doing it")),
}


class Verbs:
    def __init__(self, rules: Rules[Any, Any], setup: Setup) -> None:
        self._rules = rules
        force = Command(
            "force",
            N_("force LINE"),
            N_("take a card that the count rules out"),
            self._force,
            real_tables,
            by_seat=True,
        )
        every = (*rules.commands, SET, force, REMATCH)
        self._unused = {command.verb for command in every if command.serves is real_tables and not setup.physical}
        self.commands: Mapping[str, Command] = {c.verb: c for c in every if c.serves(setup)}

    def like(self, word: str) -> list[str]:
        """The verb that a word is, or those that it starts."""
        typed = fold(word)
        known = [*self.commands, *ASIDES, *(QUERIES if typed[1:] else ())]  # One letter is more likely a move.
        return [typed] if typed in known else [verb for verb in known if typed and verb.startswith(typed)]

    def in_full(self, words: Words, state: State[Any], speaker: Speaker) -> Words:
        """The line with its whole verb. It may have had the start of one, or none if it answers what is awaited."""
        typed = fold(words[0])
        if typed in self._unused:
            message = _(
                'The referee deals and rolls in this game, so "{verb}" is not needed. '
                "To play with real cards and dice, start with --physical."
            )
            raise Invalid(message.format(verb=typed))
        begun: list[Words] = [[verb, *words[1:]] for verb in self.like(typed)]
        if begun and begun[0][0] == typed:
            return begun[0]
        offer = next(iter(self.offers(state, speaker.seat)), Offer(("",)))
        awaited = self.commands.get(offer.parts[0])
        answer = [awaited.verb, *words] if awaited and awaited.implied and offer.parts[1:] else None
        fault = self._fault(answer, state, speaker) if answer else Unknown("")
        faults = [(line, self._fault(line, state, speaker)) for line in begun]
        lines = [line for line, refused in faults if not refused]
        # If none can be played, one that is at least understood gives the useful refusal.
        begun = [line for line, refused in faults if isinstance(refused, Illegal)] or begun
        if answer and not isinstance(fault, Unknown):
            # One letter is more likely a rank, such as Q, than a wish to quit.
            is_rank = len(typed) == len(words) == 1 and not isinstance(fault, Ambiguous)
            if is_rank or not (begun if fault else lines):
                return answer
            lines += [answer] * (fault is None)
        if len(lines := lines or begun) > 1:
            raise Ambiguous.among(" ".join(words), map(" ".join, lines))
        if not lines:
            slip = self._meant(words, state, speaker) or (fault.slip if isinstance(fault, Unknown) else "")
            message = _('"{line}" is not a command, or an answer to what is awaited.')
            raise Invalid(message.format(line=" ".join(words)[:60]) + (slip or " " + _("Type help for the list.")))
        return lines[0]

    def read(self, words: Words, state: State[Any], speaker: Speaker) -> Iterator[Move]:
        """The moves of a line that has its verb in full."""
        verb, *rest = words
        if (command := self.commands.get(verb)) is None or (rest and command.usage == verb):
            raise Invalid(_("Type {verb} alone.").format(verb=verb))
        if not rest and not command.bare:
            raise Invalid(_("That is not the whole line. Type: {usage}").format(usage=_(command.usage)))
        pending = state.pending()
        if command.by_seat:
            moves = command.read(rest, state, speaker.seat)
        elif command is not SET and pending and not pending.anyone and len({speaker.seat, pending.seat} - {None}) > 1:
            raise Invalid(_("That is for {player} to do.").format(player=state.setup.players[pending.seat or 0]))
        else:
            moves = command.read(rest, state)
        yield from speaker.own(moves, state, command.gives_way)

    def is_public(self, verb: str) -> bool:
        """Whether it shows nothing of a hand, and so can be typed while that is covered."""
        public = (*ASIDES, "ask", SET.verb, *(command.verb for command in self.commands.values() if command.public))
        return verb in public and verb != "moves"

    def offers(self, state: State[Any], speaker: int | None) -> list[Offer]:
        """The legal moves."""
        if (pending := state.pending()) is None:
            return [Offer((REMATCH.verb,), _(REMATCH.help))]
        if not (state.setup.physical or pending.anyone or speaker in (None, pending.seat)):
            return []  # They would show the awaited seat's hand.
        return list(self._rules.offers(state, speaker))

    def other_offers(self, state: State[Any]) -> list[Offer]:
        """What can be typed at any time."""
        seats = enumerate(state.setup.players)
        dials = [
            Offer((SET.verb, name, dial.name), str(dial.value)) for seat, name in seats for dial in state.dials(seat)
        ]
        asides = ASIDES | {verb: text for verb, (_usage, text) in QUERIES.items()}
        return [*(Offer((verb,), _(text)) for verb, text in asides.items()), *dials]

    def help(self) -> list[str]:
        rows = {_(command.usage): _(command.help) for command in self.commands.values()}
        rows |= {_(usage): _(text) for usage, text in QUERIES.values()}
        rows |= {verb: _(text) for verb, text in ASIDES.items()}
        lines = [f"{usage:<{max(map(len, rows))}}  {text}" for usage, text in rows.items()]
        return [*lines, _("The start of any word will do. Tab lists what can be typed now.")]

    def _meant(self, words: Words, state: State[Any], speaker: Speaker) -> str:
        """A sentence for a line that lacks its verb or its colon, or has a slip in its verb."""
        lines = ([verb, *words] for verb, command in self.commands.items() if not command.implied)
        meant = [" ".join(line) for line in lines if not self._fault(line, state, speaker)]
        if words[1:] and players(state).knows(words[:1]) and fold(words[1]) in self.commands:
            meant = [f"{words[0]}: {' '.join(words[1:])}"]
        if meant:
            return " " + _("Did you mean {lines}?").format(lines=one_of(f'"{line}"' for line in meant))
        return guess(words[0], [*self.commands, *ASIDES, *QUERIES]) if len(words[0]) > 2 else ""

    def _fault(self, words: Words, state: State[Any], speaker: Speaker) -> UserError | None:
        if words[0] in ASIDES and len(words) == 1:
            return None
        try:
            for move in self.read(words, trial := state.copy(), speaker):
                make(trial, move)
        except UserError as error:
            return error
        return None

    def _force(self, words: Words, state: State[Any], seat: int | None) -> Iterator[Move]:
        speaker, _name, rest = take_speaker(" ".join(words), state, None)
        if speaker.seat is None:
            speaker = Speaker(seat)
        line = self.in_full(split(rest) or ["force"], state, speaker)
        if line[0] in (SET.verb, REMATCH.verb, "force", *ASIDES, *QUERIES):
            raise Invalid(_("Type force before a line that names a card."))
        yield from map(Force, self.read(line, state, speaker))
