"""A match and its history, with no file and no language."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from referee.core.deck import Deck
from referee.core.engine import Move, Setup, State
from referee.core.errors import UserError
from referee.core.narrator import Narrator
from referee.core.words import _
from referee.games import rules_of
from referee.table.computers import Computers
from referee.table.notation import read_move, write_move
from referee.table.record import Record, Step
from referee.table.saves import Entry


class Match:
    def __init__(self, deck: Deck, setup: Setup, seed: int) -> None:
        self.deck, self.setup, self.seed = deck, setup, seed
        self.rules = rules_of(deck)
        self.narrator = Narrator(self.rules.voice(deck, setup), setup.players)
        self.computers = Computers(deck, setup, seed)
        self.record = Record(Step("", self.rules.start(deck, setup)))

    @property
    def state(self) -> State[Any]:
        return self.record.last.state

    def open(self) -> Entry:
        """Deal as far as the first choice."""
        self.record = Record(self.step("", lambda state: ()))
        self.computers.answer(self.record.last)
        return entry_of(self.record.last)

    def step(self, line: str, moves: Callable[[State[Any]], Iterable[Move]], saved: bool = False) -> Step:
        """What would follow from some moves, before any computer answers. The match is not changed.

        `saved` moves come with their outcomes and their answers.
        """
        step = self.record.last.next(line)
        for move in moves(step.state):
            step.apply(move)
            if not saved:
                step.go_on(self.seed)
        step.go_on(self.seed, self.rules.automatic)
        return step

    def take(self, entry: Entry, opening: bool) -> Sequence[str]:
        """Do again what a save holds, and tell it."""
        if not entry.moves and entry.line in ("undo", "redo") and not opening:
            return self.undo() if entry.line == "undo" else self.redo()
        step = self.step(
            entry.line, lambda state: (read_move(text, self.rules.moves) for text in entry.moves), saved=True
        )
        is_whole = len(step.moves) == len(entry.moves) and step.state.awaited_computer() is None
        if not is_whole or not (opening or entry.moves):
            raise UserError(_("moves are missing"))
        if opening:
            self.record = Record(step)
        else:
            self.record.add(step)
        return self.news()

    def undo(self) -> Sequence[str]:
        line = self.record.to_undo().line
        self.record.undo()
        return (_("Taken back: {line}").format(line=line),)

    def redo(self) -> Sequence[str]:
        self.record.redo()
        return (_("Again: {line}").format(line=self.record.last.line), *self.news())

    def news(self) -> Sequence[str]:
        """What all may know of the last line that stands."""
        return [*self.computers.introductions() * self.record.is_opening, *self.narrator.news(self.record.last.events)]

    def why(self) -> Sequence[str]:
        """The working of a person's last result, and of the computers' answer."""
        last = self.record.last
        answer = () if last.answered_at is None else self.narrator.working(last.events[last.answered_at :])
        return [*self.narrator.why(self.record.events_backward()), *answer]


def entry_of(step: Step) -> Entry:
    return Entry(step.line, [write_move(move) for move in step.moves])
