"""One run of the referee, at a terminal or on a pipe."""

import json
import sys
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

import typer

from referee.console.pipe import follow, piped_lines
from referee.console.program import complain, quoted
from referee.console.terminal import Terminal, text
from referee.core.decisions import LegalLine
from referee.core.errors import Problem, UserError
from referee.core.text import _
from referee.files import holds_something
from referee.table.saves.recent import remember
from referee.table.table import Table

if TYPE_CHECKING:
    from referee.console.keyboard import Keyboard

T = TypeVar("T")


class Session:
    """The input and output of one command: it asks questions, and then feeds lines to a table."""

    def __init__(self, as_json: bool = False, lang: str | None = None, encoding: str | None = None) -> None:
        self.at_terminal = bool(sys.stdin and sys.stdin.isatty())
        self._as_json, self._lang = as_json, lang
        # JSON has standard output to itself, and a prompt must be seen even if that goes to a file.
        self._to_stderr = as_json or (self.at_terminal and not sys.stdout.isatty() and sys.stderr.isatty())
        self.terminal = Terminal(to_stderr=self._to_stderr)
        self._lines = piped_lines(encoding)

    @cached_property
    def _keyboard(self) -> "Keyboard":
        from referee.console.keyboard import Keyboard  # Slow to import, and a pipe does not need it.

        return Keyboard(self._to_stderr)

    def ask(self, question: str, read: Callable[[str], T], usual: str = "", choices: Sequence[str] = ()) -> T:
        """Ask a question, and return what `read` makes of the answer. An empty answer stands for `usual`.

        If `read` raises UserError, a terminal is asked again. The program exits if input ends.
        """
        shown = _("{question} [{usual}]").format(question=question, usual=usual) if usual else question
        if not self.at_terminal:
            self.terminal.say(shown)
            answer = next((line for _number, line in self._lines), None)
            if answer is None:
                raise typer.Exit
            return read(answer.strip() or usual)
        above = [text(shown, "bold")]
        legal_lines = [LegalLine((choice,)) for choice in choices]
        history: list[str] = []
        while True:
            try:
                answer = self._keyboard.read(self.terminal.fitted(above), legal_lines, history=history).strip() or usual
                history.append(answer)
                result = read(answer)
            except (EOFError, KeyboardInterrupt):
                raise typer.Exit from None
            except UserError as error:
                above = [text(str(error), "red"), text(shown, "bold")]
            else:
                self.terminal.say(f"{question} {answer}", style="dim")
                return result

    def pause(self, message: str) -> None:
        """Wait for Enter. Any other answer exits the program."""
        try:
            if self._keyboard.read(self.terminal.fitted([text(message, "bold")])).strip():
                raise typer.Exit
        except (EOFError, KeyboardInterrupt):
            raise typer.Exit from None

    def play(self, table: Table) -> None:
        """Play at a table until input ends, and then say where the game is saved."""
        complain(table.warnings)
        if table.save_path:
            remember(table.save_path)
        try:
            if self.at_terminal:
                from referee.console.prompt import Prompt

                Prompt(table, self.terminal, self._keyboard).run()
            else:
                follow(table, self.terminal, self._lines, quiet=self._as_json)
        finally:
            _say_where_saved(table, self._lang)
        if self._as_json:
            typer.echo(json.dumps(table.summary(), indent=2))


def _say_where_saved(table: Table, lang: str | None) -> None:
    if (path := table.save_path) and holds_something(path):
        message = _("Saved in {file}").format(file=quoted(path))
        if not table.summary()["over"]:
            message = _("Saved. To go on: referee resume {file}").format(file=quoted(path))
            if lang:
                message += f" --lang {quoted(lang)}"
        complain([Problem(message)])
