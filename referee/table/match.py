"""A match and its history, with no file and no language."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from referee.core.corrections import Set
from referee.core.deck import Deck
from referee.core.engine import Event, Move, Setup, State
from referee.core.errors import UserError
from referee.core.narrator import Narrator
from referee.core.words import _
from referee.games import rules_of
from referee.table.computers import Computers
from referee.table.notation import read_move, write_move
from referee.table.record import Record, Step
from referee.table.saves import Entry


class Happening(NamedTuple):
    """What one entry of the save did."""

    events: Sequence[Event]
    undone: Step | None = None  # What it took back.


class Match:
    def __init__(self, deck: Deck, setup: Setup, seed: int) -> None:
        self.deck, self.setup, self.seed = deck, setup, seed
        self.rules = rules_of(deck)
        self.narrator = Narrator(self.rules.voice(deck, setup), setup.players)
        self.computers = Computers(deck, setup, seed)
        self.record = Record(Step("", self.rules.start(deck, setup)))
        self.journal: list[Happening] = []  # It only ever grows.
        self.people = setup.people  # Every seat that has had a person, even in a step that was taken back.

    @property
    def state(self) -> State[Any]:
        return self.record.last.state

    def open(self, chosen: Iterable[Move] = ()) -> Step:
        """Make the choices that came with the players, and deal as far as the next."""
        self.amend(self.step("", lambda state: chosen))
        return self.record.last

    def step(self, line: str, moves: Callable[[State[Any]], Iterable[Move]], saved: bool = False) -> Step:
        """What would follow from some moves, before any computer answers. The match is not changed.

        With no line they go on from the last step. `saved` moves come with their outcomes and their answers.
        """
        step = self.record.last.next(line) if line else self.record.last.continued()
        for move in moves(step.state):
            step.apply(move)
            if not (saved or isinstance(move, Set)):  # Several numbers are set in one moment.
                step.go_on(self.seed)
        step.go_on(self.seed, self.rules.automatic)
        return step

    def add(self, step: Step) -> None:
        self.record.add(step)
        self.people |= step.state.setup.people
        self.journal.append(Happening(step.events))

    def amend(self, step: Step) -> None:
        self.journal.append(Happening(step.events[len(self.record.last.events) :]))
        self.record.amend(step)

    def take(self, entry: Entry) -> Callable[[], Sequence[str]]:
        """Do again what a save holds. What it returns tells that, until the next is taken."""
        last, opening = self.record.last, not self.journal
        if not entry.moves and entry.line in ("undo", "redo") and not opening:
            told = self.undo() if entry.line == "undo" else self.redo()
            return lambda: told
        line = "" if opening else entry.line
        step = self.step(line, lambda state: (read_move(text, self.rules.moves) for text in entry.moves), saved=True)
        if step.made != last.made + len(entry.moves) or not (opening or entry.moves):
            raise UserError(_("moves are missing"))
        (self.add if line else self.amend)(step)
        return self.news if opening or line else lambda: self.narrator.news(self.journal[-1].events)

    def undo(self) -> Sequence[str]:
        step = self.record.to_undo()
        self.record.undo()
        self.journal.append(Happening(step.events, undone=step))
        return (_("Taken back: {line}").format(line=step.public_line),)

    def redo(self) -> Sequence[str]:
        self.record.redo()
        self.journal.append(Happening(self.record.last.events))
        return (_("Again: {line}").format(line=self.record.last.public_line), *self.news())

    def news(self) -> Sequence[str]:
        """What all may know of the last line that stands."""
        return [*self.computers.introductions() * self.record.is_opening, *self.narrator.news(self.record.last.events)]

    def why(self) -> Sequence[str]:
        """The working of a person's last result, and of the computers' answer."""
        last = self.record.last
        answer = () if last.answered_at is None else self.narrator.working(last.events[last.answered_at :])
        return [*self.narrator.why(self.record.events_backward()), *answer]


def entry_of(step: Step, since: Step | None = None) -> Entry:
    """With `since`, only what has been added to that step."""
    if since:
        return Entry("", [write_move(move) for move in step.moves[len(since.moves) :]])
    return Entry(step.line, [write_move(move) for move in step.moves])
