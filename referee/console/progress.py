"""Showing how far some matches have come: as a bar at a terminal, or now and then as a line in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from referee.ai.learning import learning_text, watching
from referee.console.program import complain
from referee.core.errors import Problem
from referee.core.text import _, labelled

_LOG_EVERY = 10.0  # Seconds.

Reporter = Callable[[int, int, str], None]  # Given the matches played, those planned, and what they are for.


@contextmanager
def progress(planned: int) -> Iterator[Callable[[int], None]]:
    """Yield a function that reports how many of some matches have been played."""
    with stages() as report:
        yield lambda matches: report(matches, planned, "")


@contextmanager
def stages() -> Iterator[Reporter]:
    """Yield a function that reports on one run of matches after another. Any learning before them is shown too."""
    with _bar() if sys.stderr.isatty() else _log() as report:
        yield report


@contextmanager
def _bar() -> Iterator[Reporter]:
    columns = (TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, speed_estimate_period=600) as bar:
        task = bar.add_task("", start=False, visible=False)

        def show(done: int, planned: int, title: str) -> None:
            title = title or _("Matches")
            if bar.tasks[0].description == title:
                bar.update(task, completed=done)
            else:  # What a save already holds must not count toward the speed.
                bar.reset(task, completed=done, total=planned, description=title, visible=True)

        with watching(lambda share: show(round(100 * share), 100, _("Learning the game"))):
            yield show


@contextmanager
def _log() -> Iterator[Reporter]:
    logged_at = time.monotonic()

    def log(line: str) -> None:
        nonlocal logged_at
        if time.monotonic() > logged_at + _LOG_EVERY:
            logged_at = time.monotonic()
            complain([Problem(line)])

    def report(done: int, planned: int, title: str) -> None:
        line = _("{done} of {planned} matches...").format(done=done, planned=planned)
        log(labelled(title, line) if title else line)

    with watching(lambda share: log(learning_text(share))):
        yield report
