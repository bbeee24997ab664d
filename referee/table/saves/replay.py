"""Playing a save through again, as far as it is sound."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from referee.core.errors import Place, Problem, UserError
from referee.core.garbage import no_collecting
from referee.core.text import _, ngettext
from referee.table.match import Match
from referee.table.saves.notation import read_move
from referee.table.saves.reading import read_save
from referee.table.saves.writing import SaveEntry

_MOST_LISTED = 20


class Replay:
    """Builds a match from its save, an entry at a time."""

    def __init__(self, path: Path) -> None:
        self.saved = read_save(path)
        self.match = Match(self.saved.deck, self.saved.setup, self.saved.seed)
        self.entries: list[SaveEntry] = []  # Those taken so far.
        self._fault = self.saved.fault

    def steps(self) -> Iterator[tuple[SaveEntry, Callable[[], Sequence[str]]]]:
        """Take each sound entry, and yield it with what tells it."""
        for entry in self.saved.entries:
            try:
                told = self._take(entry)
            except UserError as error:
                self._fault = error.problems[0].message.rstrip(".")
                return
            self.entries.append(entry)
            yield entry, told

    def finish(self) -> Match:
        """Take all the sound entries, and return the match."""
        with no_collecting():  # It would take a third of the time, and find nothing.
            for _step in self.steps():
                pass
        return self.match

    def _take(self, entry: SaveEntry) -> Callable[[], Sequence[str]]:
        """Do again what an entry holds. Returns what tells it, which is good until the next is taken."""
        match = self.match
        last, is_opening = match.history.last, not match.log
        if not entry.moves and entry.line in ("undo", "redo") and not is_opening:
            told = match.undo() if entry.line == "undo" else match.redo()
            return lambda: told
        is_new_line = bool(entry.line) and not is_opening
        step = last.next(entry.line) if is_new_line else last.continued()
        for text in entry.moves:  # They come with their outcomes, and with the computers' answers.
            step.apply(read_move(text, match.rules.moves))
        step.go_on(match.rules.controls.automatic)
        if step.made != last.made + len(entry.moves) or not (is_opening or entry.moves):
            raise UserError(_("moves are missing"))
        if is_new_line:
            step.time = entry.time
            match.add(step)
        else:
            match.amend(step)
        return match.news if is_opening or is_new_line else lambda: match.narrator.news(match.log[-1].events)

    def loss(self) -> Problem | None:
        """A warning of what the entries taken leave out, if the save is damaged."""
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
