"""The host's screen, or a phone."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple


class Uncovering(NamedTuple):
    """A player's request to see their hand on the host's screen."""

    seat: int
    breaks: int  # `LiveMatch.breaks` at the time. The request lapses when that changes.


@dataclass(eq=False)
class Device:
    """A screen that shows the table, with its seat, its unfinished move and its open pages."""

    is_host: bool = False
    seat: int | None = None  # A phone's own.
    uncovered: Uncovering | None = None  # Who has lifted the cover of the host's screen, if anyone.
    acting_for: int | None = None  # At an open table, who has taken the host's screen in another's turn.
    path: tuple[str, ...] = ()  # The taps towards a move that has not been made yet.
    path_version: int = 0  # The match's version when they were made.
    acted_at: int = 0  # The version after its last move.
    is_asking: bool = False  # A hint or a ruling is being worked out for it.
    scenes_drawn: int = 0  # Numbers its scenes, so that the page can drop one that arrives late.
    scenes: dict[str, str] = field(default_factory=dict)  # Its HTML by language, cached until something changes.
    streams: set[asyncio.Event] = field(default_factory=set)  # One for each page that is open.

    def wake(self) -> None:
        """Drop the cached scenes, and have every open page sent a new one."""
        self.scenes.clear()
        for stream in self.streams:
            stream.set()

    def start_afresh(self) -> None:
        """Cover the hand, and forget any unfinished move."""
        self.uncovered = None
        self.acting_for = None
        self.path = ()
        self.acted_at = 0

    @contextmanager
    def watching(self) -> Iterator[asyncio.Event]:
        """Register an open page, and yield an event that is set whenever there is something new to see."""
        woken = asyncio.Event()
        self.streams.add(woken)
        try:
            yield woken
        finally:
            self.streams.discard(woken)
