"""Playing a save through again, as far as it is sound."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from referee.core.errors import Place, Problem, UserError
from referee.core.words import _, ngettext
from referee.table.match import Match
from referee.table.reading import read_save
from referee.table.saves import Entry

_MOST_LISTED = 20


class Restoration:
    def __init__(self, path: Path) -> None:
        self.saved = read_save(path)
        self.match = Match(self.saved.deck, self.saved.setup, self.saved.seed)
        self.entries: list[Entry] = []  # Those taken so far.
        self._fault = self.saved.fault

    def steps(self) -> Iterator[tuple[Entry, Callable[[], Sequence[str]]]]:
        """Take each sound entry, and yield it with what tells it."""
        for entry in self.saved.entries:
            try:
                told = self.match.take(entry)
            except UserError as error:
                self._fault = error.problems[0].message.rstrip(".")
                return
            self.entries.append(entry)
            yield entry, told

    def finish(self) -> Match:
        with _no_collecting():
            for _step in self.steps():
                pass
        return self.match

    def loss(self) -> Problem | None:
        """What the steps taken leave out."""
        if not self._fault:
            return None
        kept, lost = len(self.entries), self.saved.steps - len(self.entries)
        message = ngettext(
            "this save is damaged ({cause}). Steps kept: {kept}. The last step is lost.",
            "this save is damaged ({cause}). Steps kept: {kept}. The last {lost} steps are lost.",
            lost,
        )
        if not lost:
            message = _("this save is damaged ({cause}), but no step is lost.")
        message = message.format(cause=self._fault, kept=kept, lost=lost)
        lines = [*(entry.line for entry in self.saved.entries[kept:]), *self.saved.later_lines]
        if legible := [line[:80] for line in lines if line]:
            told = _("The first of the lost lines that can be read: {lines}.")
            if len(legible) >= lost and len(legible) <= _MOST_LISTED:
                told = _("These lines were lost: {lines}.")
            message += " " + told.format(lines="; ".join(legible[:_MOST_LISTED]))
        return Problem(message, Place(str(self.saved.path)), warning=True)


@contextmanager
def _no_collecting() -> Iterator[None]:
    """All that a replay makes is kept for undo, and searching it for garbage would take a third of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
