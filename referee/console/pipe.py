"""Playing from a file or a pipe."""

import codecs
import io
import sys
from collections.abc import Iterable, Iterator

from referee.console.program import complain
from referee.console.terminal import Terminal, hands, scoreboard
from referee.core import limits
from referee.core.decisions import NeedsConsent
from referee.core.errors import Place, Problem, UserError
from referee.core.text import _
from referee.decoding import encoding_of, guess_warning, no_such_encoding
from referee.table.table import Reply, Table, yes_or_no

Lines = Iterator[tuple[int, str]]


def follow(table: Table, terminal: Terminal, lines: Lines, quiet: bool) -> None:
    """Enter each line at a table, and print the replies. Raises UserError at the first line that is refused.

    `quiet` leaves out all that was not asked for.
    """
    if not quiet:
        terminal.say(*table.news())
    is_status_shown = False
    for number, line in lines:
        try:
            reply = _enter(table, line, lines)
        except UserError as error:
            place = Place("", number, f'"{line.strip()[:80]}"')
            raise UserError(*(Problem(str(problem), place) for problem in error.problems)) from error
        if reply.quit:
            break
        if not (quiet and reply.changed):
            terminal.say(*reply.lines)
            if reply.changed and table.lone_person is not None:
                terminal.say(*table.private_news(table.lone_person))
        if reply.hand is not None:
            terminal.show(*hands(table.card_lists(reply.hand)))
        if reply.status:
            _show_status(table, terminal)
            is_status_shown = True
        elif reply.changed:
            is_status_shown = False
    if not (quiet or is_status_shown):
        _show_status(table, terminal)


def _enter(table: Table, line: str, later: Lines) -> Reply:
    """Enter a line. If the referee asks about it, the next line must be the yes or the no."""
    try:
        return table.enter(line)
    except NeedsConsent:
        answer = next((answer for _number, answer in later), "")
        if yes_or_no(answer) is None:
            raise
        return table.enter(answer)


def piped_lines(encoding: str | None = None) -> Lines:
    """Each line of standard input with its number, as soon as it arrives."""
    return enumerate(_split_lines(_arriving_text(encoding)), 1)


def _arriving_text(encoding: str | None) -> Iterator[str]:
    """Standard input in pieces. The first piece that is not plain ASCII settles the encoding of the rest."""
    decoder = _decoder(encoding) if encoding else None
    for piece in _arriving_bytes():
        if decoder:
            yield decoder.decode(piece)
            continue
        guess = encoding_of(piece)
        guessing = _decoder(guess)
        text = guessing.decode(piece)
        if warning := guess_warning(text, guess):
            complain([Problem(warning, Place(_("The input")), warning=True)])
        if text.encode() != piece:
            decoder = guessing
        yield text


def _arriving_bytes() -> Iterator[bytes]:
    """Standard input in pieces, each as soon as it arrives."""
    stream = sys.stdin.buffer if sys.stdin else None
    if not isinstance(stream, io.BufferedReader):
        return
    while piece := stream.read1():
        is_whole = piece.endswith((b"\n", b"\r", b"\0"))  # Else a letter may be cut in two, and mislead the guess.
        yield piece if is_whole else piece + stream.readline(limits.TEXT_FILE.most)


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    """An incremental decoder. Raises UserError if the name is not that of a text encoding."""
    try:
        b"?".decode(encoding, "replace")  # Some codecs, such as zip, are not for text.
        return codecs.getincrementaldecoder(encoding)("replace")
    except (LookupError, UnicodeError) as error:
        raise no_such_encoding(encoding, Place("--encoding")) from error


def _split_lines(pieces: Iterable[str]) -> Iterator[str]:
    """Whole lines, with any kind of line end. One that passes the limit for a file is not waited for."""
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    unfinished = ""
    for piece in pieces:
        *lines, unfinished = (unfinished + line_ends.decode(piece)).lstrip("\ufeff").split("\n")
        yield from lines
        if len(unfinished) >= limits.TEXT_FILE.most:
            break
    if unfinished:
        yield unfinished


def _show_status(table: Table, terminal: Terminal) -> None:
    """Show the scores, the question and the awaited seat's hand, since one script types for every seat."""
    terminal.show(scoreboard(table.scoreboard(), table.players, table.awaited), *hands(table.card_lists(table.awaited)))
    terminal.say(table.question(), style="bold")
