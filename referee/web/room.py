"""A match on the table screen. Taps are taken at once, and the computer answers at a pace that people can follow."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from referee.ai.players import Level
from referee.core.corrections import Corrected, HandedOver, HandOver, Restarted
from referee.core.engine import Event, First, Move, State
from referee.core.errors import UserError
from referee.core.menus import BY_LOT, Answer, outcome
from referee.table.computers import CLOCK
from referee.table.dealer import deal
from referee.table.record import Step
from referee.table.sitting import Sitting
from referee.web.frames import NEXT_FRAME, Frame, frames, is_news

PACES = {"slow": 3.5, "usual": 2.0, "quick": 0.8, "none": 0.0}  # Seconds for which a usual result stands.
# How long a computer seems to think where that could give its hand away: longer than it ever does.
_POKER_FACE, _HARD_POKER_FACE = 0.1, CLOCK + 0.15
_RETRY = 3.0
_LONGEST_WHY = 40  # Lines.


class Room:
    def __init__(self, sitting: Sitting, number: int, pace: str, changed: Callable[[], None]) -> None:
        self.sitting, self.match, self.number, self.pace = sitting, sitting.match, number, pace
        self.screen = self.match.rules.screen(self.match.deck, self.match.setup)
        self.trouble = ""  # Why the last move could not be made, such as a full disk.
        # It rises at each break in play, when the host's screen may change hands: a new game, a correction, an undo.
        self.spell = 0
        self.ticked: dict[int, Sequence[str]] = {}  # By seat: the real cards that have been ticked for a hint.
        self._ticked_at: dict[int, dict[int, Sequence[str]]] = {}  # For an undo, by the number of moves made.
        self._changed = changed
        self._frames: deque[Frame] = deque()
        self._task: asyncio.Task[None] | None = None
        self._shown_at, self._to_read = time.monotonic(), 1.0  # The last news, and how long it is beside the usual.
        self._last_by_people = self._open_since = self.version

    @property
    def version(self) -> int:
        """It rises with every entry in the save, so it survives a restart, and an undo never brings one back."""
        return len(self.match.journal)

    @property
    def frame(self) -> Frame | None:
        """The earlier moment that is being shown, if any."""
        return self._frames[0] if self._frames else None

    @property
    def state(self) -> State[Any]:
        return self._frames[0].state if self._frames else self.match.state

    @property
    def is_busy(self) -> bool:
        """Whether people can only watch."""
        return bool(self._frames) or self.match.state.awaited_computer() is not None

    def is_current(self, version: int, own_last: int) -> bool:
        """Whether a tap made at a version still means what it did.

        Where several may answer in any order, the others' answers do not spoil it. Those of the same device do.
        """
        return max(self._open_since, own_last) <= version <= self.version

    def is_unchanged_by_people(self, version: int) -> bool:
        return self._last_by_people <= version <= self.version

    def show_opening(self) -> None:
        match = self.match
        self._frames = deque(frames(match.rules.start(match.deck, match.setup), match.record.last.moves))

    def take(self, answer: Answer) -> None:
        if answer is NEXT_FRAME:
            self._note_news(since=self._frames.popleft().told)
            self._restart()
            return
        last, before = self.match.record.last, self.match.state
        if answer is BY_LOT and (pending := before.pending()):
            answer = outcome(before, deal(before, pending, self.match.seed, last.dealt))
        step = self.match.step(answer.line, lambda state: answer.moves)
        self.sitting.add(step)
        self._ticked_at[last.made] = self.ticked.copy()
        self._follow(step.moves, step.events)
        self._show(before, step.moves)
        self._person_acted()

    def hand_over(self, seat: int, level: str | None) -> None:
        """To a computer of that level, or with None back to its person."""
        name = self.match.state.setup.players[seat]
        line = f"{name} is played by {level}" if level else f"{name} returns"
        self.take(Answer(line, [HandOver(seat, level)]))

    def undo(self) -> None:
        self.sitting.undo()
        self.ticked |= self._ticked_at.get(self.match.record.last.made, {})
        self._start_afresh()

    def redo(self) -> None:
        self.sitting.redo()
        self._follow(self.match.record.last.moves, self.match.record.last.events)
        self._start_afresh()

    def why(self) -> Sequence[str]:
        """The working of the last result that has been shown."""
        if self.frame:
            return self.match.narrator.why(reversed(self.match.journal[-1].events[: self.frame.told]))
        lines = self.match.why()  # With all that the computers have done since, which may be a whole match.
        return self.match.narrator.why(reversed(self.match.record.last.events)) if lines[_LONGEST_WHY:] else lines

    def report(self, error: UserError) -> None:
        self.trouble = str(error)
        self._changed()

    def skip(self) -> None:
        self._frames.clear()
        self._restart()

    def set_pace(self, pace: str) -> None:
        self.pace = pace
        if not PACES[pace]:
            self._frames.clear()
        self._restart()

    def stir(self) -> None:
        """Let the computer and the frames go on, if they are not doing so."""
        if self.is_busy and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._go_on())

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    def _start_afresh(self) -> None:
        self._frames.clear()
        self.spell += 1
        self._open_since = self.version
        self._person_acted()

    def _person_acted(self) -> None:
        self._last_by_people, self.trouble = self.version, ""
        self._note_news()
        self._restart()

    def _restart(self) -> None:
        self.close()
        self.stir()
        self._changed()

    def _follow(self, moves: Sequence[Move], events: Sequence[Event]) -> None:
        """Keep the spell and the ticked hands in step with what has just happened."""
        is_new_game = any(isinstance(move, First) for move in moves)
        if is_new_game or any(isinstance(event, Corrected | HandedOver | Restarted) for event in events):
            self.spell += 1
        for event in events:
            self.ticked = {seat: self.screen.hand_after(hand, seat, event) for seat, hand in self.ticked.items()}

    def _show(self, before: State[Any], moves: Sequence[Move]) -> None:
        self._frames = deque(frames(before, moves) if PACES[self.pace] else ())
        was, now = before.pending(), self.match.state.pending()
        if not (was and now and was.anyone and was.what == now.what):
            self._open_since = self.version

    async def _go_on(self) -> None:
        while self.is_busy and (self.frame is None or self.frame.turner is None):
            if self._frames:
                await self._let_it_stand()
                self._note_news(since=self._frames.popleft().told)
            else:
                await self._let_the_computer_decide()
            self._changed()

    async def _let_the_computer_decide(self) -> None:
        last, start = self.match.record.last, time.monotonic()
        try:
            step = await asyncio.to_thread(self._decided, last)  # On a copy, so an undo can simply drop it.
            await asyncio.sleep(start + self._least_thought(last.state) - time.monotonic())
            if any(map(is_news, step.events[len(last.events) :])):
                await self._let_it_stand()
            self.sitting.amend(step)
        except UserError as error:
            self.report(error)
            await asyncio.sleep(_RETRY)
            return
        self.trouble = ""
        self._follow(step.moves[len(last.moves) :], step.events[len(last.events) :])
        self._show(last.state, step.moves[len(last.moves) :])
        self._note_news()

    def _decided(self, last: Step) -> Step:
        self.match.computers.decide(step := last.continued())
        return step

    def _least_thought(self, state: State[Any]) -> float:
        if not self.screen.could_tell(state):
            return 0
        level = state.setup.computers.get(state.awaited_computer() or 0)
        return _HARD_POKER_FACE if level == Level.HARD else _POKER_FACE

    def _note_news(self, since: int = 0) -> None:
        shown = self.match.journal[-1].events[since : self.frame.told if self.frame else None]
        if count := sum(map(is_news, shown)):
            self._shown_at, self._to_read = time.monotonic(), min(2.5, 0.5 + count / 4)

    async def _let_it_stand(self) -> None:
        await asyncio.sleep(self._shown_at + PACES[self.pace] * self._to_read - time.monotonic())
