"""A game in progress: lines in, replies out, and a save after each."""

import os
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from referee.cdl.loader import deck_from_text
from referee.core.deck import Deck
from referee.core.engine import Event, Setup
from referee.core.errors import UserError
from referee.core.game import Board
from referee.core.language import Command, Invalid, split
from referee.core.spelling import fold, guess
from referee.core.words import N_, _
from referee.table import saves
from referee.table.notation import read_move, write_move
from referee.table.record import Record, Step
from referee.table.seating import rules_for

_HELP = {
    "undo": N_("take back the last line that changed the game"),
    "redo": N_("put back what undo took"),
    "why": N_("the last result's arithmetic, and the rules behind it"),
    "status": N_("the scores, and what the referee waits for"),
    "help": N_("this list"),
    "quit": N_("leave; the game is saved after every line"),
}


@dataclass(frozen=True, slots=True)
class Reply:
    lines: tuple[str, ...] = ()
    changed: bool = False  # The game is not as it was.
    status: bool = False  # The scoreboard was asked for.
    quit: bool = False


class Table:
    """Referees one match. A line that is refused raises UserError and changes nothing."""

    _file: saves.SaveFile | None = None

    def __init__(
        self,
        deck: Deck,
        players: Sequence[str],
        *,
        physical: bool = False,
        seed: int | None = None,
        save: str | os.PathLike[str] | None = None,
    ) -> None:
        setup = Setup(tuple(" ".join(name.split()) for name in players), physical)
        opening = self._seat(deck, setup, secrets.randbits(48) if seed is None else seed)
        opening.deal_on(self._seed)
        if save is not None:
            self._file = saves.SaveFile(Path(save), deck, setup, self._seed)
        self._save(opening)

    @classmethod
    def resume(cls, save: str | os.PathLike[str]) -> "Table":
        """Go on with a saved game, which needs no other file."""
        path, table = Path(save), object.__new__(cls)
        saved = saves.read_save(path)
        where = _("its deck")
        try:
            deck = deck_from_text(saved.deck_source, path.name, saved.house_rules)
            where = _("its players")
            table._seat(deck, saved.setup, saved.seed)
            for number, entry in enumerate(saved.entries, 1):
                where = _("step {number}").format(number=number)
                table._replay(entry, opening=number == 1)
        except UserError as error:
            raise saves.damaged(path, f"{where}: {error.problems[0].message}") from error
        table._file = saves.SaveFile(path, deck, saved.setup, saved.seed)
        table._file.take_over(saved)
        return table

    def enter(self, line: str) -> Reply:
        """Take one line of the table language."""
        line = " ".join(line.split())
        if line.startswith("#") or not (words := split(line)):
            return Reply()
        if not line.isprintable():
            raise Invalid(_("That line has a character that is not text. Type it again."))
        verb = fold(words[0])
        own: dict[str, Callable[[], Reply]] = {
            "undo": self._undo,
            "redo": self._redo,
            "why": self._why,
            "status": lambda: Reply(status=True),
            "help": self._help,
            "quit": lambda: Reply(quit=True),
        }
        if verb not in own:
            return self._move(self._command(verb), words[1:], line)
        if len(words) > 1 and verb != "help":
            raise Invalid(_("Type {verb} alone, with nothing after it.").format(verb=verb))
        return own[verb]()

    def summary(self) -> dict[str, Any]:
        """What --json prints. It holds only what an onlooker may know."""
        state = self._record.last.state
        pending, scores = state.pending(), self._rules.summary(state.view(None))
        return {
            "game": self.deck.game,
            "over": pending is None,
            "winner": None if state.winner is None else self.players[state.winner],
            "players": [{"name": name, **score} for name, score in zip(self.players, scores, strict=True)],
        }

    @property
    def players(self) -> tuple[str, ...]:
        return self._record.last.state.setup.players

    @property
    def save_path(self) -> Path | None:
        return self._file.path if self._file else None

    def news(self) -> tuple[str, ...]:
        """What followed from the last line that stands, a turn to a line."""
        lines: list[str] = []
        for event in self._record.last.events:
            if event.visible_to(None):
                start = lines.pop() + " " if event.runs_on and lines else ""
                lines.append(start + self._voice.tell(event))
        return tuple(lines)

    def board(self) -> Board:
        return self._voice.board(self._record.last.state.view(None))

    def question(self) -> str:
        """What the referee waits for, worded for the seat that must answer."""
        state = self._record.last.state
        pending = state.pending()
        return self._voice.ask(state.view(pending.seat if pending else None))

    def _seat(self, deck: Deck, setup: Setup, seed: int) -> Step:
        self.deck, self._seed = deck, seed
        self._rules = rules_for(deck, setup.players)
        self._voice = self._rules.voice(deck, setup)
        self._record = Record(Step("", self._rules.start(deck, setup)))
        return self._record.last

    def _replay(self, entry: saves.Entry, opening: bool) -> None:
        if opening or entry.moves:
            step = self._record.last if opening else self._record.last.next(entry.line)
            for text in entry.moves:
                step.apply(read_move(text, self._rules.moves))
            step.deal_on(self._seed)
            if len(step.moves) != len(entry.moves):
                raise UserError(_("moves are missing"))
            if not opening:
                self._record.add(step)
        elif entry.line == "undo":
            self._record.undo()
        elif entry.line == "redo":
            self._record.redo()
        else:
            raise UserError(_("moves are missing"))

    def _commands(self) -> list[Command]:
        physical = self._record.last.state.setup.physical
        return [command for command in self._rules.commands if physical or not command.physical]

    def _command(self, verb: str) -> Command:
        usable = {command.verb: command for command in self._commands()}
        if verb in usable:
            return usable[verb]
        if any(command.verb == verb for command in self._rules.commands):
            message = _(
                'The referee deals and rolls in this game, so "{verb}" is not needed. '
                "To play with real cards and dice, start with --physical."
            )
            raise Invalid(message.format(verb=verb))
        message = _('"{verb}" is not a command.').format(verb=verb[:40])
        raise Invalid(message + (guess(verb, [*usable, *_HELP]) or " " + _("Type help for the list.")))

    def _move(self, command: Command, words: Sequence[str], line: str) -> Reply:
        if not words and command.usage != command.verb:
            raise Invalid(_("That is not the whole line. Type: {usage}").format(usage=_(command.usage)))
        step = self._record.last.next(line)
        for move in command.read(words, step.state):
            step.apply(move)
        step.deal_on(self._seed)
        self._save(step)  # First, so that a line that could not be saved is not accepted.
        self._record.add(step)
        return Reply(self.news(), changed=True)

    def _save(self, step: Step) -> None:
        self._log(saves.Entry(step.line, [write_move(move) for move in step.moves]))

    def _log(self, entry: saves.Entry) -> None:
        try:
            if self._file:
                self._file.add(entry)
        except UserError as error:
            if not entry.line:
                raise
            message = _("That line was not taken, as the game could not be saved. {cause}")
            raise UserError(message.format(cause=error)) from error

    def _undo(self) -> Reply:
        step = self._record.to_undo()
        self._log(saves.Entry("undo"))
        self._record.undo()
        return Reply((_("Taken back: {line}").format(line=step.line),), changed=True)

    def _redo(self) -> Reply:
        step = self._record.to_redo()
        self._log(saves.Entry("redo"))
        self._record.redo()
        return Reply((_("Again: {line}").format(line=step.line), *self.news()), changed=True)

    def _why(self) -> Reply:
        events: list[Event] = []
        for event in self._record.events_backward():
            if event.visible_to(None):
                events.insert(0, event)
                if event.opens_result:
                    break
        reasons = [reason for event in events for reason in self._voice.explain(event)]
        lines = (_("{reason} ({rule})").format(reason=reason.text, rule=reason.rule) for reason in reasons)
        return Reply(tuple(lines) or (_("There is no result to explain yet."),))

    def _help(self) -> Reply:
        rows = {_(command.usage): _(command.help) for command in self._commands()}
        rows |= {verb: _(text) for verb, text in _HELP.items()}
        return Reply(tuple(f"{usage:<{max(map(len, rows))}}  {text}" for usage, text in rows.items()))
