"""The last things that happened, as one viewer may be told them."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.core.words import _
from referee.table.match import Happening
from referee.web.room import Room

_FURTHEST_CARD = 40  # So many entries back, the last card played is no longer news.


class Line(NamedTuple):
    id: str
    text: str
    is_fresh: bool
    is_secret: bool = False  # Not everyone has been told.


class News(NamedTuple):
    lines: list[Line]  # The newest last.
    face: str  # Of the last card that was played.


def news_for(room: Room, viewer: int | None, most: int) -> News:
    lines, faces = list[Line](), list[str]()
    for number, happening in _backward(room):
        told = list(_told(room, happening, viewer, number)) if len(lines) < most else []
        lines[:0] = [Line(f"{number}-{n}", text, not lines, is_secret) for n, (text, is_secret) in enumerate(told)]
        public = (event for event in reversed(happening.events) if event.visible_to(None))
        faces += [""] if happening.undone else filter(None, map(room.screen.featured, public))
        if len(lines) >= most and (faces or number < len(room.match.journal) - _FURTHEST_CARD):
            break
    return News(lines[-most:], next(iter(faces), ""))


def _backward(room: Room) -> Iterator[tuple[int, Happening]]:
    journal = room.match.journal
    for number in reversed(range(len(journal))):
        if room.frame and number == len(journal) - 1:  # The table has not shown all of it yet.
            yield number, Happening(journal[number].events[: room.frame.told])
        else:
            yield number, journal[number]


def _told(room: Room, happening: Happening, viewer: int | None, number: int) -> Iterator[tuple[str, bool]]:
    narrator = room.match.narrator
    if step := happening.undone:
        told = " ".join(narrator.news(step.headlines)) or step.public_line
        yield _("Taken back: {line}").format(line=told), False
        return
    lines = narrator.news(happening.events)
    for line in (*(() if number else room.match.computers.introductions()), *lines):
        yield line, False
    for line in () if viewer is None else narrator.whispers(happening.events, viewer):
        yield line, True
