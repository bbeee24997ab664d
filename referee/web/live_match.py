"""A match on the table screen. Taps are taken at once, and the computer answers at a pace that people can follow."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import Any

from referee.ai.learning import watching
from referee.ai.players import Skill
from referee.core.decisions import AT_RANDOM, REJOIN, MoveLine, plan_lines
from referee.core.engine import Corrected, Event, HandedOver, HandOver, Move, Rename, Restarted, State
from referee.core.errors import UserError
from referee.core.printing import Face
from referee.core.rules import refuse_computer
from referee.table.computers import LONGEST_THOUGHT
from referee.table.dealer import deal
from referee.table.saves.saved_match import SavedMatch
from referee.table.step import Step
from referee.table.turn_timer import TurnTimer
from referee.table.tutor import LessonPage, Tutor
from referee.web.playback import NEXT_FRAME, PlaybackFrame, frames

PACES = {"slow": 3.5, "usual": 2.0, "quick": 0.8, "none": 0.0}  # Seconds for which a usual result stands.
# How long a computer seems to think where that could give its hand away: longer than it ever does.
_LEAST_THOUGHT, _LEAST_THOUGHT_OF_HARD = 0.1, LONGEST_THOUGHT + 0.15
_RETRY_SECONDS = 3.0
_LONGEST_WHY = 40  # Lines.


class LiveMatch:
    """A match in play: it takes people's moves, runs the computer's in the background, and paces what is shown."""

    def __init__(self, saved_match: SavedMatch, number: int, pace: str, changed: Callable[[], None]) -> None:
        self.saved_match, self.match = saved_match, saved_match.match
        self.number, self.pace = number, pace
        self.display, self.controls = self.match.rules.display, self.match.rules.controls
        self.fault = ""  # Why the last move could not be made, such as a full disk.
        # It rises at each break in play, when the host's screen may change hands: a new game, a correction, an undo.
        self.breaks = 0
        self.ticked: dict[int, Sequence[str]] = {}  # By seat: the real cards that have been ticked for a hint.
        self._ticked_at: dict[int, dict[int, Sequence[str]]] = {}  # For an undo, by the number of moves made.
        self.timer = TurnTimer()  # One for all devices.
        self.learnt = 1.0  # How much of the game the computer has learnt.
        self.tutor: Tutor | None = None
        self._changed = changed
        self._frames: deque[PlaybackFrame] = deque()
        self._task: asyncio.Task[None] | None = None
        self._shown_at = time.monotonic()  # When the last news was shown.
        self._reading_factor = 1.0  # How long that takes to read, beside a usual result.
        self._last_person_version = self.version  # The version after a person last acted.
        self._open_since = self.version  # The version at which the present question was first asked.

    @property
    def version(self) -> int:
        """The number of entries in the save. It survives a restart, and an undo never brings an old one back."""
        return len(self.match.log)

    @property
    def frame(self) -> PlaybackFrame | None:
        """The earlier moment that is being shown, if any."""
        return self._frames[0] if self._frames else None

    @property
    def state(self) -> State[Any]:
        """The state that is being shown, which lags behind the match's during playback."""
        return self._frames[0].state if self._frames else self.match.state

    @property
    def is_busy(self) -> bool:
        """Whether people can only watch."""
        return bool(self._frames) or self.match.state.awaited_computer() is not None

    @property
    def is_score_pad(self) -> bool:
        """Whether it is an open table at which the referee holds no cards."""
        rules = self.match.rules
        return rules.is_open and (self.match.setup.physical or not rules.has_cards)

    @property
    def seats_phones(self) -> bool:
        """Whether a phone can take a seat. At a real table it can only on a score pad."""
        return self.match.rules.is_open or not self.match.setup.physical

    @property
    def lesson(self) -> LessonPage | None:
        """What is being taught now. The computer and the playback wait until it has been read."""
        if self.tutor is None or self.match.setup.people != {self.tutor.seat}:
            return None
        events = self.match.log[-1].events[: self.frame.events_shown if self.frame else None]
        return self.tutor.next_page(self.state, events)

    def faces(self) -> Mapping[str, Face]:
        """Every picture that the match's scenes and menus may name."""
        return self.display.faces(self.match.state.view(None))

    def is_current(self, version: int, acted_at: int) -> bool:
        """Whether a tap made at a version still means what it did.

        Where several may answer in any order, the others' answers do not spoil it. Those of the same device do.
        """
        return max(self._open_since, acted_at) <= version <= self.version

    def is_unchanged_by_people(self, version: int) -> bool:
        """Whether only computers have moved since a version."""
        return self._last_person_version <= version <= self.version

    def show_opening(self) -> None:
        """Play back what was dealt as the match opened, a frame at a time."""
        match = self.match
        self._frames = deque(frames(match.rules.start(match.deck, match.opening_setup), match.history.last.moves))

    def take(self, tapped: MoveLine) -> None:
        """Make and save the moves that some taps have led to. Raises UserError if they are refused."""
        if tapped is NEXT_FRAME:
            self._next_frame()
            self._restart()
            return
        last, before = self.match.history.last, self.match.state
        if tapped is AT_RANDOM and (pending := before.pending()):
            outcome = (deal(before, pending, self.match.seed, last.dealt),)
            (line,) = plan_lines(outcome, self.controls.decisions, before, pending.seat)
            tapped = MoveLine(line, outcome)
        step = self.match.tapped_step(tapped)
        self.saved_match.add(step)
        self._ticked_at[last.made] = self.ticked.copy()
        self._track_events(step.starts_game, step.events)
        self._queue_playback(before, step.moves)
        self._person_acted()

    def hand_over(self, seat: int, level: str | None) -> None:
        """Give a seat to a computer of some level, or with None back to its person."""
        if level and self.match.rules.is_open:
            refuse_computer(self.match.deck)
        name = self.match.setup.players[seat]
        line = f"{name} is played by {level}" if level else f"{REJOIN.verb} {name}"
        self.take(MoveLine(line, [HandOver(seat, level)]))

    def rename(self, names: Mapping[int, str]) -> None:
        """Give some players other names, by seat, as one step."""
        lines = (f"rename {self.match.setup.players[seat]} to {name}" for seat, name in names.items())
        self.take(MoveLine("; ".join(lines), [Rename(seat, name) for seat, name in names.items()]))

    def undo(self) -> None:
        self.saved_match.undo()
        self.ticked |= self._ticked_at.get(self.match.history.last.made, {})
        self._start_afresh()

    def redo(self) -> None:
        self.saved_match.redo()
        self._track_events(self.match.history.last.starts_game, self.match.history.last.events)
        self._start_afresh()

    def why(self) -> Sequence[str]:
        """The lines that explain the last result that has been shown."""
        if self.frame:
            return self.match.narrator.why(reversed(self.match.log[-1].events[: self.frame.events_shown]))
        lines = self.match.why()  # With all that the computers have done since, which may be a whole match.
        if len(lines) > _LONGEST_WHY:
            return self.match.narrator.why(reversed(self.match.history.last.events))
        return lines

    def report(self, error: UserError) -> None:
        """Show why the game is held up."""
        self.fault = str(error)
        self._changed()

    def stop_teaching(self) -> None:
        self.tutor = None
        self._restart()

    def finish_lesson(self, key: str) -> None:
        """Note that a page of lessons has been read, if it is the one that is shown, and go on."""
        if self.tutor and (lesson := self.lesson) and lesson.key == key:
            self.tutor.note_read(lesson)
            self._restart()

    def skip(self) -> None:
        """Skip the rest of the playback."""
        self._frames.clear()
        self._restart()

    def set_pace(self, pace: str) -> None:
        self.pace = pace
        if not PACES[pace]:
            self._frames.clear()
        self._restart()

    def resume_play(self) -> None:
        """Let the computer and the frames go on, if they are not doing so."""
        if self.is_busy and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._play_on())

    def close(self) -> None:
        """Stop the background task that runs the computer and the playback."""
        if self._task:
            self._task.cancel()
        self._task = None

    def _start_afresh(self) -> None:
        """Make a break in play after an undo or a redo, so that earlier taps are stale and hands are covered."""
        self._frames.clear()
        self.breaks += 1
        self._open_since = self.version
        self._person_acted()

    def _person_acted(self) -> None:
        self._last_person_version = self.version
        self.fault = ""
        self._note_news()
        self._restart()

    def _restart(self) -> None:
        """Start the background task again from the present state, and tell the devices."""
        self.close()
        self.resume_play()
        self._changed()

    def _track_events(self, is_new_game: bool, events: Sequence[Event]) -> None:
        """Keep the count of breaks and the ticked hands in step with what has just happened."""
        if is_new_game or any(isinstance(event, Corrected | HandedOver | Restarted) for event in events):
            self.breaks += 1
        for seat, event in product(list(self.ticked), events):
            self.ticked[seat] = self.match.computers.tactics.hand_after(self.ticked[seat], seat, event)

    def _queue_playback(self, before: State[Any], moves: Sequence[Move]) -> None:
        """Queue the frames of some moves, and make earlier taps stale unless the same question is still open."""
        is_paced = PACES[self.pace] and not self.match.rules.is_open  # There, each act is a step of its own.
        self._frames = deque(frames(before, moves) if is_paced else ())
        was, now = before.pending(), self.match.state.pending()
        is_same_question = was and now and was.in_any_order and was.what == now.what
        if not is_same_question:
            self._open_since = self.version

    def _next_frame(self) -> None:
        finished = self._frames.popleft()
        self._note_news(since=finished.events_shown)

    async def _play_on(self) -> None:
        """Show frames and make the computer's moves until a person is needed."""
        while self.is_busy and (self.frame is None or self.frame.turned_by is None) and not self.lesson:
            if self._frames:
                await self._pause_for_reading()
                self._next_frame()
            else:
                await self._let_the_computer_decide()
            self._changed()

    async def _let_the_computer_decide(self) -> None:
        last, loop = self.match.history.last, asyncio.get_running_loop()
        start = time.monotonic()
        try:
            with watching(lambda share: loop.call_soon_threadsafe(self._note_learning, share)):
                step = await asyncio.to_thread(self._with_computer_move, last)
            await asyncio.sleep(start + self._least_thought(last.state) - time.monotonic())
            if any(event.is_news for event in step.events[len(last.events) :]):
                await self._pause_for_reading()
            self.saved_match.amend(step)
        except UserError as error:
            self.report(error)
            await asyncio.sleep(_RETRY_SECONDS)
            return
        self.fault = ""
        self._track_events(step.game_began_at > last.game_began_at, step.events[len(last.events) :])
        self._queue_playback(last.state, step.moves[len(last.moves) :])
        self._note_news()

    def _note_learning(self, share: float) -> None:
        self.learnt = share
        self._changed()

    def _with_computer_move(self, last: Step) -> Step:
        """A step with the computer's next decision added. It is a copy, so an undo can simply drop it."""
        step = last.continued()
        self.match.computers.decide(step)
        return step

    def _least_thought(self, state: State[Any]) -> float:
        """The seconds for which the computer must seem to think, so that its speed gives no hand away."""
        if not self.controls.timing_is_telling(state):
            return 0
        level = state.setup.computers.get(state.awaited_computer() or 0)
        return _LEAST_THOUGHT_OF_HARD if level == Skill.HARD else _LEAST_THOUGHT

    def _note_news(self, since: int = 0) -> None:
        """Start the reading pause if there is news among the events shown from `since` on."""
        until = self.frame.events_shown if self.frame else None
        count = sum(event.is_news for event in self.match.log[-1].events[since:until])
        if count:
            self._shown_at = time.monotonic()
            self._reading_factor = min(2.5, 0.5 + count / 4)

    async def _pause_for_reading(self) -> None:
        await asyncio.sleep(self._shown_at + PACES[self.pace] * self._reading_factor - time.monotonic())
