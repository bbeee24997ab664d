"""A match and its history, with no file and no typing."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from referee.core.decisions import MoveLine
from referee.core.decks import Deck
from referee.core.display import Narrator, Scoreboard
from referee.core.engine import Event, Move, Setup, State
from referee.core.text import _
from referee.games import rules_of
from referee.table.computers import Computers
from referee.table.history import History
from referee.table.speaker import ParsedLine
from referee.table.step import Step


class LogEntry(NamedTuple):
    """What one entry of the save did."""

    events: Sequence[Event]
    undone: Step | None = None  # What it took back.


class Match:
    """A match in memory. A change is first worked out as a `Step`, and counts once that is added."""

    def __init__(self, deck: Deck, setup: Setup, seed: int) -> None:
        self.deck, self.setup, self.seed = deck, setup, seed
        self.rules = rules_of(deck)
        self.narrator = Narrator(self.rules.narration, deck, setup)
        self.computers = Computers(self.rules, deck, setup)
        self.history = History(Step("", self.rules.start(deck, setup), seed))
        self.log: list[LogEntry] = []  # It only ever grows.
        self.people = setup.people  # Every seat that has had a person, even in a step that was taken back.

    @property
    def state(self) -> State[Any]:
        return self.history.last.state

    def open(self, chosen: Iterable[Move] = ()) -> Step:
        """Make the choices that came with the players, and deal as far as the next decision."""
        step = self.history.last.continued()
        step.take_moves(chosen)
        step.go_on(self.rules.controls.automatic)
        self.amend(step)
        return step

    def typed_step(self, text: str, line: ParsedLine) -> Step:
        """What would follow from a typed line, before any computer answers. The match is not changed."""
        step = self.history.last.next(text)
        step.take(line)
        step.go_on(self.rules.controls.automatic)
        return step

    def tapped_step(self, tapped: MoveLine) -> Step:
        """What would follow from the moves of a menu, before any computer answers. The match is not changed."""
        step = self.history.last.next(tapped.line)
        step.take_moves(tapped.moves)
        step.go_on(self.rules.controls.automatic)
        return step

    def add(self, step: Step) -> None:
        self.history.add(step)
        self.people |= step.state.setup.people
        self.log.append(LogEntry(step.events))

    def amend(self, step: Step) -> None:
        """Put a `continued` copy of the last step in its place."""
        self.log.append(LogEntry(step.events[len(self.history.last.events) :]))
        self.history.amend(step)

    def undo(self) -> Sequence[str]:
        """Take back the last step, and return what to say of that."""
        step = self.history.to_undo()
        self.history.undo()
        self.log.append(LogEntry(step.events, undone=step))
        return (_("Taken back: {line}").format(line=step.public_line),)

    def redo(self) -> Sequence[str]:
        """Put back the step that was last taken back, and return what to say of that."""
        self.history.redo()
        self.log.append(LogEntry(self.history.last.events))
        return (_("Again: {line}").format(line=self.history.last.public_line), *self.news())

    def news(self) -> Sequence[str]:
        """What all may know of the last line that stands."""
        introductions = self.computers.introductions() if self.history.is_opening else ()
        return [*introductions, *self.narrator.news(self.history.last.events)]

    def why(self) -> Sequence[str]:
        """The arithmetic behind a person's last result, and behind the computers' answer."""
        last = self.history.last
        answer = () if last.answered_at is None else self.narrator.explain(last.events[last.answered_at :])
        return [*self.narrator.why(self.history.events_backward()), *answer]

    def scoreboard(self) -> Scoreboard:
        """The scores, as an onlooker sees them."""
        return self.rules.display.scoreboard(self.state.view(None))
