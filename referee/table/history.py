"""The history of a match: one step for each accepted line, with undo and redo."""

from collections.abc import Iterator
from itertools import pairwise

from referee.core.engine import TABLE_MOVES, Event, Force, Rematch, awaited_dice
from referee.core.errors import UserError
from referee.core.text import _
from referee.table.step import Step


class History:
    """The steps that stand, from the opening deal on, and those that have been taken back."""

    def __init__(self, opening: Step) -> None:
        self._done = [opening]
        self._undone: list[Step] = []

    @property
    def last(self) -> Step:
        return self._done[-1]

    @property
    def roll_number(self) -> int:
        """Which of a player's rolls in a row is awaited, counted from 1. It is 0 if no dice are."""
        awaited = self.last.state.pending()
        if awaited is None or awaited_dice(self.last.state) is None:
            return 0
        number = 0
        for step in reversed(self._done):
            pending = step.state.pending()
            if pending is None or pending.seat != awaited.seat or awaited_dice(step.state) is None:
                break
            made = step.moves[0] if step.moves else None
            if not isinstance(made, TABLE_MOVES) or isinstance(made, Force):  # A correction is no roll.
                number += 1
            if step.answered_at is not None:  # A computer has had a turn in between.
                break
        return number

    def add(self, step: Step) -> None:
        self._done.append(step)
        self._undone.clear()

    def amend(self, step: Step) -> None:
        """Put a longer copy of the last step in its place."""
        self._done[-1] = step
        self._undone.clear()

    def to_undo(self) -> Step:
        """The step that `undo` would take back. Raises UserError if there is none."""
        if self.is_opening:
            raise UserError(_("There is nothing to undo."))
        return self.last

    def to_redo(self) -> Step:
        """The step that `redo` would put back. Raises UserError if there is none."""
        if not self._undone:
            raise UserError(_("There is nothing to redo."))
        return self._undone[-1]

    def undo(self) -> None:
        self._undone.append(self.to_undo())
        self._done.pop()

    def redo(self) -> None:
        self._done.append(self.to_redo())
        self._undone.pop()

    @property
    def lines(self) -> list[str]:
        return [step.recorded_line for step in self._done[1:]]

    @property
    def matches(self) -> list[list[Step]]:
        """The steps that stand, in a list for each match. One starts with the opening deal, or with its rematch."""
        starts = [index for index, step in enumerate(self._done) if index == 0 or Rematch() in step.moves]
        return [self._done[start:end] for start, end in pairwise([*starts, len(self._done)])]

    @property
    def latest_match(self) -> list[Step]:
        """The steps that stand, from the last rematch on if there has been one."""
        return self.matches[-1]

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def is_opening(self) -> bool:
        """Whether no line stands yet."""
        return len(self._done) == 1

    def events_backward(self) -> Iterator[Event]:
        """All the events from the newest back, leaving out the computers' last answer."""
        yield from reversed(self.last.events[: self.last.answered_at])
        yield from (event for step in reversed(self._done[:-1]) for event in reversed(step.events))
