"""A match and its history, with no file and no typing."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from referee.core.decisions import MoveLine
from referee.core.decks import Deck
from referee.core.display import Narrator, Playtest, Scoreboard
from referee.core.engine import Event, Move, Preferences, Setup, State
from referee.core.text import _
from referee.games import rules_of
from referee.table.computers import Computers
from referee.table.history import History
from referee.table.speaker import ParsedLine
from referee.table.step import Step

_LONGEST_PAUSE = 3600  # Seconds. A longer one is a break, and no part of a game's length.


class LogEntry(NamedTuple):
    """What one entry of the save did."""

    events: Sequence[Event]
    setup: Setup  # The players as they were named then.
    undone: Step | None = None  # What it took back.


class Match:
    """A match in memory. A change is first worked out as a `Step`, and counts once that is added."""

    def __init__(self, deck: Deck, setup: Setup, seed: int) -> None:
        self.deck, self.seed = deck, seed
        self.opening_setup = setup
        self.rules = rules_of(deck)
        self.computers = Computers(self.rules, deck, setup)
        self.history = History(Step("", self.rules.start(deck, setup), seed))
        self.log: list[LogEntry] = []  # It only ever grows.
        self.people = setup.people  # Every seat that has had a person, even in a step that was taken back.

    @property
    def state(self) -> State[Any]:
        return self.history.last.state

    @property
    def setup(self) -> Setup:
        """The players as they are now, after any who have joined or changed their names."""
        return self.state.setup

    @property
    def narrator(self) -> Narrator:
        return self.narrator_for(self.setup)

    def narrator_for(self, setup: Setup) -> Narrator:
        return Narrator(self.rules.narration, self.deck, setup)

    def open(self, chosen: Iterable[Move] = ()) -> Step:
        """Make the choices that came with the players, and deal as far as the next decision."""
        step = self.history.last.continued()
        step.take_moves(chosen)
        step.go_on(self.rules.controls.automatic)
        self.amend(step)
        return step

    def open_on_screen(self, chosen: Iterable[Move] = (), earlier: Preferences | None = None) -> Step:
        """Open with the preferences that suit a screen. `earlier` has those of the same players' last match."""
        return self.open([*self.rules.controls.screen_preferences(self.setup, earlier or {}), *chosen])

    def numbered(self, question: str) -> str:
        """A question, with its number if it asks for one more roll. Else it would look as if the last was not taken."""
        if (number := self.history.roll_number) < 2:
            return question
        return _("Roll number {number}. {question}").format(number=number, question=question)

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
        self.log.append(LogEntry(step.events, step.state.setup))

    def amend(self, step: Step) -> None:
        """Put a `continued` copy of the last step in its place."""
        self.log.append(LogEntry(step.events[len(self.history.last.events) :], step.state.setup))
        self.history.amend(step)

    def undo(self) -> Sequence[str]:
        """Take back the last step, and return what to say of that."""
        step = self.history.to_undo()
        self.history.undo()
        self.log.append(LogEntry(step.events, step.state.setup, undone=step))
        return (_("Taken back: {line}").format(line=step.public_line),)

    def redo(self) -> Sequence[str]:
        """Put back the step that was last taken back, and return what to say of that."""
        self.history.redo()
        self.log.append(LogEntry(self.history.last.events, self.setup))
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

    def playtest(self) -> Playtest | None:
        """The designer's record of the match, in a game that keeps one. It names hidden cards."""
        return self.playtest_of(self.history.latest_match)

    def playtest_of(self, steps: Sequence[Step]) -> Playtest | None:
        """The same for any one of `history.matches`."""
        if self.rules.playtest is None:
            return None
        record = self.rules.playtest(steps[-1].state, [event for step in steps for event in step.events])
        return record._replace(seconds=_seconds_of_play(steps))


def _seconds_of_play(steps: Sequence[Step]) -> int:
    """The time from step to step, without the breaks, and without the talk once the game is over."""
    pauses = (
        later.time - earlier.time
        for earlier, later in pairwise(steps)
        if earlier.time is not None and later.time is not None and earlier.state.pending()
    )
    return sum(pause for pause in pauses if 0 < pause <= _LONGEST_PAUSE)
