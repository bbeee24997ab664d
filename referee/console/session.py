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
    def __init__(self, as_json: bool = False, lang: str | None = None, encoding: str | None = None) -> None:
        self.at_terminal = bool(sys.stdin and sys.stdin.isatty())
        self._as_json, self._lang = as_json, lang
        # JSON has standard output to itself, and a prompt must be seen even if that goes to a file.
        self._aside = as_json or (self.at_terminal and not sys.stdout.isatty() and sys.stderr.isatty())
        self.terminal = Terminal(to_stderr=self._aside)
        self._lines = piped_lines(encoding)

    @cached_property
    def _keyboard(self) -> "Keyboard":
        from referee.console.keyboard import Keyboard  # Slow to import, and a pipe does not need it.

        return Keyboard(self._aside)

    def ask(self, question: str, read: Callable[[str], T], usual: str = "", choices: Sequence[str] = ()) -> T:
        """Ask until `read` takes the answer. An empty one stands for `usual`."""
        shown = _("{question} [{usual}]").format(question=question, usual=usual) if usual else question
        if not self.at_terminal:
            self.terminal.say(shown)
            answer = next((line for _number, line in self._lines), None)
            if answer is None:
                raise typer.Exit
            return read(answer.strip() or usual)
        above, typed = [text(shown, "bold")], list[str]()
        while True:
            try:
                legal_lines = [LegalLine((choice,)) for choice in choices]
                typed.append(
                    self._keyboard.read(self.terminal.fitted(above), legal_lines, history=typed).strip() or usual
                )
                result = read(typed[-1])
            except (EOFError, KeyboardInterrupt):
                raise typer.Exit from None
            except UserError as error:
                above = [text(str(error), "red"), text(shown, "bold")]
            else:
                self.terminal.say(f"{question} {typed[-1]}", style="dim")
                return result

    def pause(self, message: str) -> None:
        try:
            if self._keyboard.read(self.terminal.fitted([text(message, "bold")])).strip():
                raise typer.Exit
        except (EOFError, KeyboardInterrupt):
            raise typer.Exit from None

    def sit(self, table: Table) -> None:
        """Take lines until they end."""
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
            message += f" --lang {quoted(lang)}" if lang else ""
        complain([Problem(message)])
