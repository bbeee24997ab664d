"""The last things that happened, as one viewer may be told them."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.core.text import _
from referee.table.match import LogEntry
from referee.web.live_match import LiveMatch

_FURTHEST_CARD = 40  # So many entries back, the last card played is no longer news.


class NewsLine(NamedTuple):
    """One line of the log that a device shows."""

    id: str
    text: str
    is_fresh: bool  # It is part of the latest news.
    is_secret: bool = False  # Not everyone has been told.


class News(NamedTuple):
    """The latest lines of the log, and the card to show beside them."""

    lines: list[NewsLine]  # The newest last.
    face: str  # Of the last card that was played.


def news_for(live: LiveMatch, viewer: int | None, most: int) -> News:
    """The last `most` lines that a seat may be told, or with None an onlooker."""
    lines: list[NewsLine] = []
    faces: list[str] = []  # The newest first.
    for number, entry in _newest_first(live):
        if len(lines) < most:
            is_fresh = not lines
            told = enumerate(_entry_lines(live, entry, viewer, number))
            lines = [NewsLine(f"{number}-{n}", text, is_fresh, is_secret) for n, (text, is_secret) in told] + lines
        if entry.undone:
            faces.append("")  # An earlier card may be the one that was taken back.
        else:
            public = (event for event in reversed(entry.events) if event.visible_to(None))
            faces += filter(None, map(live.display.featured, public))
        if len(lines) >= most and (faces or number < len(live.match.log) - _FURTHEST_CARD):
            break
    return News(lines[-most:], faces[0] if faces else "")


def _newest_first(live: LiveMatch) -> Iterator[tuple[int, LogEntry]]:
    """The log's entries with their numbers, as far as the playback has shown them."""
    log = live.match.log
    for number in reversed(range(len(log))):
        if live.frame and number == len(log) - 1:  # The table has not shown all of it yet.
            yield number, LogEntry(log[number].events[: live.frame.events_shown], log[number].setup)
        else:
            yield number, log[number]


def _entry_lines(live: LiveMatch, entry: LogEntry, viewer: int | None, number: int) -> Iterator[tuple[str, bool]]:
    """The lines that tell a viewer of one entry, each with whether it is secret."""
    narrator = live.match.narrator_for(entry.setup)
    if step := entry.undone:
        told = " ".join(narrator.news(step.headlines)) or step.public_line
        yield _("Taken back: {line}").format(line=told), False
        return
    lines = narrator.news(entry.events)
    introductions = live.match.computers.introductions() if number == 0 else ()
    for line in (*introductions, *lines):
        yield line, False
    if viewer is not None:
        for line in narrator.private_news(entry.events, viewer):
            yield line, True
