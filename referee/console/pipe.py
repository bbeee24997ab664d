"""Playing from a file or a pipe."""

import io
import sys
from collections.abc import Iterable, Iterator

from referee.console.screen import Screen, hands, scoreboard
from referee.core import limits
from referee.core.errors import Place, Problem, UserError
from referee.table.table import Table

Lines = Iterator[tuple[int, str]]


def follow(table: Table, screen: Screen, lines: Lines, quiet: bool) -> None:
    """The first line that is refused stops the run. `quiet` leaves out all that was not asked for."""
    if not quiet:
        screen.say(*table.news())
    shown = False
    for number, line in lines:
        try:
            reply = table.enter(line)
        except UserError as error:
            place = Place("", number, f'"{line.strip()[:80]}"')
            raise UserError(*(Problem(str(problem), place) for problem in error.problems)) from error
        if reply.quit:
            break
        if not (quiet and reply.changed):
            screen.say(*reply.lines)
            if reply.changed and table.lone_person is not None:
                screen.say(*table.whispers(table.lone_person))
        if reply.status:
            _show_status(table, screen)
        shown = reply.status or (shown and not reply.changed)
    if not (quiet or shown):
        _show_status(table, screen)


def piped_lines() -> Lines:
    """Each line and its number as it arrives, from a file saved as UTF-8, UTF-16 or Windows-1252."""
    return enumerate(_decoded(), 1)


def _decoded() -> Iterable[str]:
    if not sys.stdin:
        return
    stream = sys.stdin.buffer
    if isinstance(stream, io.BufferedReader) and stream.peek(2)[:2] in (b"\xff\xfe", b"\xfe\xff"):
        wide = io.TextIOWrapper(stream, "utf-16", errors="replace")
        yield from iter(lambda: wide.readline(limits.TEXT_FILE.most), "")
        return
    # A line with no end is not waited for. A file from an old Mac is all one, as far as `readline` knows.
    for line in (
        line for chunk in iter(lambda: stream.readline(limits.TEXT_FILE.most), b"") for line in chunk.splitlines()
    ):
        try:
            yield line.decode("utf-8-sig")
        except UnicodeDecodeError:
            yield line.decode("cp1252", errors="replace")


def _show_status(table: Table, screen: Screen) -> None:
    """One script types for every seat, so it is shown the hand of the one that is awaited."""
    screen.show(scoreboard(table.board(), table.players, table.awaited), *hands(table.hands(table.awaited)))
    screen.say(table.question(), style="bold")
