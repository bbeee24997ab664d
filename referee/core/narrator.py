"""Telling events, each only to those who may know of it."""

from collections.abc import Iterable, Sequence
from typing import Any

from referee.core import corrections
from referee.core.engine import Event
from referee.core.rules import Voice
from referee.core.words import _


class Narrator:
    def __init__(self, voice: Voice[Any], players: tuple[str, ...]) -> None:
        self.voice, self._players = voice, players

    def news(self, events: Iterable[Event]) -> Sequence[str]:
        """What an onlooker is told, a turn to a line."""
        lines: list[str] = []
        for event in events:
            if event.visible_to(None) and not event.routine:
                start = lines.pop() + " " if event.runs_on and lines else ""
                lines.append(start + (corrections.tell(event, self._players) or self.voice.tell(event)))
        return lines

    def whispers(self, events: Iterable[Event], seat: int) -> Sequence[str]:
        """What only some are told, this seat among them."""
        secret = (event for event in events if event.visible_to(seat) and not event.visible_to(None))
        return [self.voice.tell(event) for event in secret if not event.routine]

    def why(self, events_backward: Iterable[Event]) -> Sequence[str]:
        """The working of the last result."""
        events: list[Event] = []
        for event in events_backward:
            if event.visible_to(None):
                events.append(event)
                if event.opens_result:
                    break
        return self.working(reversed(events))

    def working(self, events: Iterable[Event]) -> Sequence[str]:
        lines = []
        for event in events:
            if correction := corrections.tell(event, self._players):
                lines.append(correction)
            elif event.visible_to(None):
                reasons = self.voice.explain(event)
                lines += (_("{reason} ({rule})").format(reason=text, rule=rule) for text, rule in reasons)
        return lines
