"""Playing at a prompt, or from a pipe."""

import io
import shlex
import sys
from collections.abc import Iterator
from contextlib import suppress

from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from referee.console.program import complain, harmless
from referee.core.errors import Place, Problem, UserError
from referee.core.game import Board
from referee.core.words import _
from referee.files import holds_something
from referee.table.table import Table


def play(table: Table, json_follows: bool) -> None:
    """Take lines until they end. If JSON follows, all else keeps off standard output."""
    screen = _Screen(table, Console(stderr=json_follows, highlight=False, soft_wrap=True))
    try:
        if sys.stdin and sys.stdin.isatty():
            _converse(table, screen)
        else:
            _follow(table, screen, quiet=json_follows)
    finally:
        _say_where_saved(table)


def _say_where_saved(table: Table) -> None:
    if (path := table.save_path) and holds_something(path):
        quoted = f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))
        message = _("Saved in {file}") if table.summary()["over"] else _("Saved. To go on: referee resume {file}")
        complain([Problem(message.format(file=quoted))])


def _converse(table: Table, screen: "_Screen") -> None:
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives input() line editing)
    screen.say(_("{deck}. Type help at any time.").format(deck=table.deck.name), style="bold")
    screen.say(*table.news())
    screen.status()
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            try:
                reply = table.enter(screen.read())
            except UserError as error:
                screen.say(str(error), style="red")
                continue
            if reply.quit:
                break
            screen.say(*reply.lines)
            if reply.changed or reply.status:
                screen.status(unless_same=not reply.status)


def _follow(table: Table, screen: "_Screen", quiet: bool) -> None:
    if not quiet:
        screen.say(*table.news())
    for number, line in enumerate(_piped_lines(), 1):
        try:
            reply = table.enter(line)
        except UserError as error:
            place = Place("", number, f'"{line.strip()[:80]}"')
            raise UserError(*(Problem(str(problem), place) for problem in error.problems)) from error
        if reply.quit:
            break
        if not (quiet and reply.changed):
            screen.say(*reply.lines)
        if reply.status:
            screen.status()
    if not quiet:
        screen.status(unless_same=True)


def _piped_lines() -> Iterator[str]:
    """Each line as it arrives, from a file saved as UTF-8, UTF-16 or Windows-1252."""
    if not sys.stdin:
        return
    stream = sys.stdin.buffer
    is_wide = isinstance(stream, io.BufferedReader) and stream.peek(2)[:2] in (b"\xff\xfe", b"\xfe\xff")
    if is_wide:
        yield from io.TextIOWrapper(stream, "utf-16", errors="replace")
        return
    for line in (line for chunk in stream for line in chunk.splitlines()):
        try:
            yield line.decode("utf-8-sig")
        except UnicodeDecodeError:
            yield line.decode("cp1252", errors="replace")


class _Screen:
    def __init__(self, table: Table, console: Console) -> None:
        self._table, self._console = table, console
        self._shown: Board | None = None

    def say(self, *lines: str, style: str = "") -> None:
        for line in lines:
            self._console.print(Text(harmless(line), style), soft_wrap=not self._console.is_terminal)

    def read(self) -> str:
        try:
            return self._console.input("> ") if self._console.stderr else input("> ")
        except (EOFError, KeyboardInterrupt):
            self._console.line()
            raise
        except UnicodeDecodeError as error:
            raise UserError(_("That line has a character that is not text. Type it again.")) from error

    def status(self, unless_same: bool = False) -> None:
        board = self._table.board()
        if not (unless_same and board == self._shown):
            self._draw(board)
        self._shown = board
        self.say(self._table.question(), style="bold")

    def _draw(self, board: Board) -> None:
        grid = Grid(box=box.ROUNDED, border_style="dim", title=Text(board.title), title_justify="left")
        for name in self._table.players:
            grid.add_column(Text(name), min_width=24, overflow="fold")
        grid.add_row(*(Text(score.headline, "bold cyan") for score in board.scores))
        if any(score.details for score in board.scores):
            grid.add_row(*(Text(harmless("\n".join(score.details))) for score in board.scores))
        self._console.print(grid, soft_wrap=False)
