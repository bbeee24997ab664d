"""A match that is saved as it goes. Nothing counts until it is on the disk."""

import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path

from referee.core.deck import Deck
from referee.core.engine import Setup
from referee.core.errors import Problem, UserError
from referee.core.words import _
from referee.table.match import Match, entry_of
from referee.table.record import Step
from referee.table.restoring import Restoration
from referee.table.saves import Entry, SaveFile
from referee.table.seating import Picks, check_players, computers_for, profiles_for
from referee.table.shelf import recovery_path
from referee.table.whereabouts import note_whereabouts


def fresh_seed() -> int:
    return secrets.randbits(48)


def new_match(
    deck: Deck, players: Sequence[str], physical: bool, seed: int | None, profiles: Picks, computers: Mapping[str, str]
) -> Match:
    names, seed = tuple(" ".join(name.split()) for name in players), fresh_seed() if seed is None else seed
    check_players(deck, names)
    faces, levels = profiles_for(deck, names, profiles, seed), computers_for(names, computers, physical)
    return Match(deck, Setup(names, physical, faces, levels), seed)


class Sitting:
    def __init__(self, match: Match, path: Path | None, warnings: tuple[Problem, ...] = ()) -> None:
        self.match, self.path, self.warnings = match, path, warnings
        self._file = SaveFile(path, match.deck, match.setup, match.seed) if path else None

    @classmethod
    def begin(cls, match: Match, path: Path | None) -> "Sitting":
        sitting = cls(match, path)
        if sitting._file:
            sitting._file.add(entry_of(match.record.last))
            note_whereabouts(match.deck, match.setup.profiles)
        return sitting

    @classmethod
    def resume(cls, path: Path) -> "Sitting":
        """A damaged save goes on in a new file, and `warnings` says what was lost."""
        restoration = Restoration(path)
        match = restoration.finish()
        if loss := restoration.loss():
            message = _("the damaged file was left as it is. The game goes on in {file}.")
            path = recovery_path(path)
            sitting = cls(match, path, (loss, Problem(message.format(file=path), loss.place, warning=True)))
        else:
            sitting = cls(match, path)
        assert sitting._file is not None
        if loss:
            sitting._file.add(*restoration.entries or [entry_of(match.open())])
        else:
            sitting._file.take_over(restoration.entries, restoration.saved.content)
        return sitting

    def add(self, step: Step) -> None:
        self._save(entry_of(step))
        self.match.add(step)

    def amend(self, step: Step) -> None:
        """Take a `continued` copy of the last step in its place."""
        self._save(entry_of(step, since=self.match.record.last))
        self.match.amend(step)

    def undo(self) -> Sequence[str]:
        self.match.record.to_undo()
        self._save(Entry("undo"))
        return self.match.undo()

    def redo(self) -> Sequence[str]:
        self.match.record.to_redo()
        self._save(Entry("redo"))
        return self.match.redo()

    def is_outdated(self) -> bool:
        return bool(self._file and self._file.is_outdated())

    def _save(self, entry: Entry) -> None:
        try:
            if self._file:
                self._file.add(entry)
        except UserError as error:
            message = _("That line was not taken, as the game could not be saved. {cause}")
            raise UserError(message.format(cause=error)) from error
