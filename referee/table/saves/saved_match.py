"""A match that is saved as it goes. Nothing counts until it is on the disk."""

import secrets
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from referee.core.decks import Deck
from referee.core.engine import Setup
from referee.core.errors import Problem, UserError
from referee.core.text import _
from referee.table.match import Match
from referee.table.saves.deck_locations import note_locations
from referee.table.saves.recent import recovery_path
from referee.table.saves.replay import Replay
from referee.table.saves.writing import SaveEntry, SaveFile, entry_of
from referee.table.seating import ProfilePicks, check_players, computers_for, profiles_for
from referee.table.step import Step


def fresh_seed() -> int:
    return secrets.randbits(48)


def new_match(
    deck: Deck,
    players: Sequence[str],
    physical: bool,
    seed: int | None,
    profiles: ProfilePicks,
    computers: Mapping[str, str],
) -> Match:
    """A match that is yet to be opened. Raises UserError if these players cannot play this deck."""
    names, seed = tuple(" ".join(name.split()) for name in players), fresh_seed() if seed is None else seed
    check_players(deck, names, physical)
    faces, levels = profiles_for(deck, names, profiles, seed), computers_for(deck, names, computers, physical)
    return Match(deck, Setup(names, physical, faces, levels), seed)


class SavedMatch:
    """A match and its save. Each change is written first, and counts only if that works."""

    def __init__(self, match: Match, path: Path | None, warnings: tuple[Problem, ...] = ()) -> None:
        self.match, self.path, self.warnings = match, path, warnings
        self._file = SaveFile(path, match.deck, match.opening_setup, match.seed) if path else None

    @classmethod
    def begin(cls, match: Match, path: Path | None) -> "SavedMatch":
        """Start to save a match that has just been opened. With no path, nothing is saved."""
        saved_match = cls(match, path)
        if saved_match._file:
            saved_match._file.add(entry_of(match.history.last))
            note_locations(match.deck, match.setup.profiles)
        return saved_match

    @classmethod
    def resume(cls, path: Path) -> "SavedMatch":
        """Go on with a save. A damaged one goes on in a new file, and `warnings` says what was lost."""
        replay = Replay(path)
        match = replay.finish()
        if loss := replay.loss():
            message = _("the damaged file was left as it is. The game goes on in {file}.")
            path = recovery_path(path)
            saved_match = cls(match, path, (loss, Problem(message.format(file=path), loss.place, warning=True)))
        else:
            saved_match = cls(match, path)
        assert saved_match._file is not None
        if loss:
            saved_match._file.add(*replay.entries or [entry_of(match.open())])
        else:
            saved_match._file.take_over(replay.entries, replay.saved.content)
        return saved_match

    def add(self, step: Step) -> None:
        if self.match.rules.playtest:
            step.time = int(time.time())
        self._save(entry_of(step))
        self.match.add(step)

    def amend(self, step: Step) -> None:
        """Take a `continued` copy of the last step in its place."""
        self._save(entry_of(step, since=self.match.history.last))
        self.match.amend(step)

    def undo(self) -> Sequence[str]:
        self.match.history.to_undo()
        self._save(SaveEntry("undo"))
        return self.match.undo()

    def redo(self) -> Sequence[str]:
        self.match.history.to_redo()
        self._save(SaveEntry("redo"))
        return self.match.redo()

    def is_outdated(self) -> bool:
        return bool(self._file and self._file.is_outdated())

    def _save(self, entry: SaveEntry) -> None:
        try:
            if self._file:
                self._file.add(entry)
        except UserError as error:
            message = _("That line was not taken, as the game could not be saved. {cause}")
            raise UserError(message.format(cause=error)) from error
