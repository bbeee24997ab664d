"""The last things that happened, as one viewer may be told them."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.core.text import _
from referee.table.match import LogEntry
from referee.web.live_match import LiveMatch

_FURTHEST_CARD = 40  # So many entries back, the last card played is no longer news.


class NewsLine(NamedTuple):
    id: str
    text: str
    is_fresh: bool
    is_secret: bool = False  # Not everyone has been told.


class News(NamedTuple):
    lines: list[NewsLine]  # The newest last.
    face: str  # Of the last card that was played.


def news_for(live: LiveMatch, viewer: int | None, most: int) -> News:
    lines, faces = list[NewsLine](), list[str]()
    for number, entry in _backward(live):
        told = list(_told(live, entry, viewer, number)) if len(lines) < most else []
        lines[:0] = [NewsLine(f"{number}-{n}", text, not lines, is_secret) for n, (text, is_secret) in enumerate(told)]
        public = (event for event in reversed(entry.events) if event.visible_to(None))
        faces += [""] if entry.undone else filter(None, map(live.display.featured, public))
        if len(lines) >= most and (faces or number < len(live.match.log) - _FURTHEST_CARD):
            break
    return News(lines[-most:], next(iter(faces), ""))


def _backward(live: LiveMatch) -> Iterator[tuple[int, LogEntry]]:
    log = live.match.log
    for number in reversed(range(len(log))):
        if live.frame and number == len(log) - 1:  # The table has not shown all of it yet.
            yield number, LogEntry(log[number].events[: live.frame.told])
        else:
            yield number, log[number]


def _told(live: LiveMatch, entry: LogEntry, viewer: int | None, number: int) -> Iterator[tuple[str, bool]]:
    narrator = live.match.narrator
    if step := entry.undone:
        told = " ".join(narrator.news(step.headlines)) or step.public_line
        yield _("Taken back: {line}").format(line=told), False
        return
    lines = narrator.news(entry.events)
    for line in (*(() if number else live.match.computers.introductions()), *lines):
        yield line, False
    for line in () if viewer is None else narrator.private_news(entry.events, viewer):
        yield line, True
