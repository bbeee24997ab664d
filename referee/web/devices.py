"""The host's screen, or a phone."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple


class Uncovering(NamedTuple):
    """A player's request to see their hand on the host's screen."""

    seat: int
    breaks: int  # The room's, at the time.


@dataclass(eq=False)
class Device:
    is_host: bool = False
    seat: int | None = None  # A phone's own.
    uncovered: Uncovering | None = None  # The cover of the host's screen.
    path: tuple[str, ...] = ()  # The taps towards a move that has not been made yet.
    path_version: int = 0
    acted_at: int = 0  # The version after its last move.
    is_asking: bool = False  # A hint or a ruling is being worked out for it.
    drawings: int = 0  # Of its scene, so that the page can drop one that arrives late.
    scenes: dict[str, str] = field(default_factory=dict)  # By language, until something changes.
    streams: set[asyncio.Event] = field(default_factory=set)

    def wake(self) -> None:
        self.scenes.clear()
        for stream in self.streams:
            stream.set()

    def start_afresh(self) -> None:
        self.uncovered, self.path, self.acted_at = None, (), 0

    @contextmanager
    def watching(self) -> Iterator[asyncio.Event]:
        """The event is set whenever there is something new to see."""
        self.streams.add(woken := asyncio.Event())
        try:
            yield woken
        finally:
            self.streams.discard(woken)
