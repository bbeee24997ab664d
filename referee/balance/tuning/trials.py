"""The simulations of one tuning. Each is kept in the cache until the end, so a search that is stopped can go on."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from referee.balance.experiment import Experiment, Focus, Version
from referee.balance.findings import Findings
from referee.balance.running import run
from referee.cdl.numbers import with_numbers
from referee.core.decks import Deck
from referee.core.errors import UserError
from referee.files import cache_folder
from referee.storage.atomic import writing_to

Changes = Mapping[str, int]  # New values, by the numbers' keys.
Progress = Callable[[int, int, str], None]  # Given the matches played, those planned, and what they are for.


class Workforce(NamedTuple):
    """Where the matches are played, and who is told how far they have come."""

    jobs: int | None
    cluster: str | None
    progress: Progress


class Trials:
    """Plays versions of one deck. The nth run of a search always has the same seed, and no two runs share one."""

    def __init__(self, deck: Deck, experiment: Experiment, options: object, workforce: Workforce) -> None:
        """`options` are all else that makes this search differ from another."""
        self._deck, self._workforce = deck, workforce
        name = sha256(repr((experiment, options)).encode(errors="replace")).hexdigest()[:16]
        self._folder = cache_folder() / "tuning" / name
        self._experiment = experiment.with_lessons()
        self._runs = 0
        self.seconds = 0.0  # Those that the runs took when they were played, which going on again does not change.
        self.paces: dict[Focus, float] = {}  # The seconds that a match took, in the last run of each sort.

    def is_playable(self, changes: Changes) -> bool:
        try:
            self._with_versions([changes], seed=0).check()
        except UserError:
            return False
        return True

    def play(self, versions: Sequence[Changes], games: int, focus: Focus, title: str) -> list[Findings]:
        """The figures for some versions, on the same deals. Raises KeyboardInterrupt if the run is stopped."""
        self._runs += 1
        experiment = self._with_versions(versions, self._experiment.seed * 1000 + self._runs)._replace(focus=focus)
        jobs, cluster, progress = self._workforce
        path = self._in_folder(f"{sha256(repr((versions, games, focus, self._runs)).encode()).hexdigest()[:16]}.json")
        simulation = run(experiment, games, jobs, cluster, path, lambda matches: progress(matches, games, title))
        if simulation.matches < simulation.planned:
            raise KeyboardInterrupt
        self.seconds += simulation.seconds
        self.paces[focus] = simulation.seconds / games / len(versions)
        return simulation.findings

    def forget(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _with_versions(self, versions: Sequence[Changes], seed: int) -> Experiment:
        decks = [with_numbers(self._deck, changes) if changes else self._deck for changes in versions]
        first, *others = (Version.of(deck, str(place)) for place, deck in enumerate(decks))
        first = first._replace(lessons=self._experiment.versions[0].lessons)
        return self._experiment._replace(versions=(first, *others), seed=seed)

    def _in_folder(self, name: str) -> Path:
        with writing_to(self._folder):
            self._folder.mkdir(parents=True, exist_ok=True)
        return self._folder / name
