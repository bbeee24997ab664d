"""From a typed line to who speaks, which verb is meant, and the words after it."""

from typing import Any, NamedTuple

from referee.core import limits
from referee.core.decisions import REMATCH, RENAME, SET
from referee.core.engine import Illegal, State
from referee.core.errors import UserError
from referee.core.names import Ambiguous, Invalid, Unknown, Words, player_names, split
from referee.core.text import _, did_you_mean, fold, is_text, one_of
from referee.table.speaker import ParsedLine, Speaker, take_speaker
from referee.table.step import Step
from referee.table.verbs import FORCE, Verbs


class TableCommand(NamedTuple):
    """A line that makes no move, such as `undo` or `ask`. One with no verb is blank, or a comment."""

    verb: str = ""
    rest: str = ""
    seat: int | None = None  # Who speaks, if that is known.


class Parser:
    """Reads lines for one moment of a match. It changes nothing."""

    def __init__(self, verbs: Verbs, state: State[Any]) -> None:
        self._verbs, self._state = verbs, state

    def parse(self, line: str, holder: int | None) -> TableCommand | tuple[str, ParsedLine]:
        """A command, or else a line that makes moves, with its text for the record. Raises UserError.

        `holder` is the seat that has the device, if that is known.
        """
        if line.lstrip().startswith("#"):
            return TableCommand()
        limits.LINE.check(len(line))
        line = " ".join(line.split())
        if not is_text(line):
            raise Invalid(_("That line has a character that is not text. Type it again."))
        speaker, name, line = take_speaker(line, self._state, holder)
        if not (words := split(line)):
            return TableCommand("hand", seat=speaker.seat) if name and "hand" in self._verbs.queries else TableCommand()
        if self._verbs.takes_text(words[0]):
            (verb,), text = self._verbs.like(words[0]), line.partition(" ")[2]
            return f"{name}{verb} {text}", ParsedLine(self._verbs.decisions[verb], [text], speaker)
        if line.endswith("?") and len(words) > 1 and self._verbs.like(words[0]) not in (["ask"], ["try"]):
            return TableCommand("ask", line, speaker.seat)
        verb, *rest = in_full = self._with_whole_verb(words, speaker)
        after_verb = line.partition(" ")[2]
        # Where a game has an action of that name, only a question mark makes it a question.
        if verb in self._verbs.queries and (verb not in self._verbs.decisions or line.endswith("?")):
            return TableCommand(verb, name + after_verb if verb == "try" and rest else after_verb, speaker.seat)
        if verb in self._verbs.commands and (not rest or verb == "help"):
            return TableCommand(verb, seat=speaker.seat)
        has_verb = len(in_full) == len(words)
        text = f"{name}{verb} {after_verb if has_verb else line}".rstrip()
        return text, self._parsed(in_full, speaker)

    def parse_tried(self, line: str, holder: int | None) -> ParsedLine:
        """Parse the line that follows `try`. Raises UserError."""
        speaker, _name, line = take_speaker(line.rstrip("? "), self._state, holder)
        words = split(line) and self._with_whole_verb(split(line), speaker)
        if not words or words[0] not in self._verbs.decisions:
            raise Invalid(_("Type try before a move, as in: try play CARD."))
        # It passes for the others, as what they would really do is their secret.
        return self._parsed(words, speaker._replace(bound=False))

    def _parsed(self, words: Words, speaker: Speaker) -> ParsedLine:
        """Parse a line that has its verb in full."""
        verb, *rest = words
        if verb != FORCE.verb:
            return ParsedLine(self._verbs.form_of(verb, bool(rest)), rest, speaker)
        if not rest:
            raise Invalid(_("That is not the whole line. Type: {usage}").format(usage=FORCE.usage_text))
        named, _name, line = take_speaker(" ".join(rest), self._state, None)
        speaker = speaker if named.seat is None else named
        forced = self._with_whole_verb(split(line) or [FORCE.verb], speaker)
        if forced[0] in (SET.verb, RENAME.verb, REMATCH.verb, FORCE.verb, *self._verbs.commands, *self._verbs.queries):
            raise Invalid(_("Type force before a line that names a card."))
        return self._parsed(forced, speaker)._replace(is_forced=True)

    def _with_whole_verb(self, words: Words, speaker: Speaker) -> Words:
        """The line with its verb in full. It may have had the start of one, or none if it answers what is awaited."""
        typed = fold(words[0])
        self._verbs.check_has(typed)
        begun: list[Words] = [[verb, *words[1:]] for verb in self._verbs.like(typed)]
        if begun and begun[0][0] == typed:
            return begun[0]
        faults = [(line, self._fault(line, speaker)) for line in begun]
        playable = [line for line, fault in faults if fault is None]
        # If none can be played, one that is at least understood gives the useful refusal.
        understood = [line for line, fault in faults if isinstance(fault, Illegal)] or begun
        answer = self._as_answer(words, speaker)
        fault = self._fault(answer, speaker) if answer else Unknown("")
        if answer and not isinstance(fault, Unknown):
            # One letter is more likely a rank, such as Q, than a wish to quit.
            is_rank = len(typed) == len(words) == 1 and not isinstance(fault, Ambiguous)
            if is_rank or not (understood if fault else playable):
                return answer
            if fault is None:
                playable.append(answer)
        readings = playable or understood
        if len(readings) > 1:
            raise Ambiguous.among(" ".join(words), map(" ".join, readings))
        if not readings:
            raise self._not_understood(words, speaker, fault.slip if isinstance(fault, Unknown) else "")
        return readings[0]

    def _as_answer(self, words: Words, speaker: Speaker) -> Words | None:
        """The line after the verb that is awaited, if that may be left out."""
        lines = self._verbs.legal_lines(self._state, speaker.seat)
        verb, *choices = lines[0].parts if lines else ("",)
        awaited = self._verbs.decisions.get(verb)
        return [verb, *words] if awaited and awaited.is_implied and choices else None

    def _not_understood(self, words: Words, speaker: Speaker, slip: str) -> Invalid:
        """The error for a line with no verb, which suggests a missing verb or colon, or a verb that is near."""
        decisions = self._verbs.decisions
        with_verb = (
            [verb, *words] for verb, decision in decisions.items() if decision.choices and not decision.is_implied
        )
        meant = [" ".join(line) for line in with_verb if not self._fault(line, speaker)]
        if len(words) > 1 and player_names(self._state.setup.players).knows(words[:1]) and fold(words[1]) in decisions:
            meant = [f"{words[0]}: {' '.join(words[1:])}"]
        if meant:
            slip = " " + _("Did you mean {lines}?").format(lines=one_of(f'"{line}"' for line in meant))
        elif len(words[0]) > 2:
            slip = did_you_mean(words[0], [*decisions, *self._verbs.commands, *self._verbs.queries]) or slip
        message = _('"{line}" is not a command, or an answer to what is awaited.').format(line=" ".join(words)[:60])
        return Invalid(message + (slip or " " + _("Type help for the list.")))

    def _fault(self, words: Words, speaker: Speaker) -> UserError | None:
        """Why a line with its verb in full would be refused, found by trying it on a copy."""
        if words[0] in self._verbs.commands and len(words) == 1:
            return None
        try:
            Step("", self._state.copy(), seed=None).take(self._parsed(words, speaker))
        except UserError as error:
            return error
        return None
