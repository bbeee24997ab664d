"""Simulating and tuning a game in the background, and the results, which outlast the page and the server."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from referee.ai.learning import watching
from referee.balance.running import simulate
from referee.balance.simulation import Simulation
from referee.balance.tuning import propose
from referee.balance.tuning.result import Tuning
from referee.cdl.numbers import number_named, patched_files
from referee.cdl.writing import whole_text
from referee.core.decks import Deck
from referee.core.errors import UserError
from referee.core.text import _, all_of
from referee.storage.guard import update_file

OFFERED_GAMES, OFFERED_MINUTES = ("200", "1000", "5000"), ("1", "5", "20")
_FORMAT = 1


class RunProgress(NamedTuple):
    """How far some work has come."""

    title: str
    done: int = 0
    planned: int = 0  # It is 0 until it is known.


@dataclass
class Proposal:
    """A new value that a tuning proposes for a number."""

    key: str
    label: str
    old: int
    new: int
    reason: str
    decision: Literal["", "accepted", "declined"] = ""


@dataclass
class BalanceResults:
    """What the last simulation and the last tuning found, in words."""

    simulated: str = ""  # The `mark_of` the deck that was simulated.
    heading: str = ""
    advice: list[tuple[str, bool]] = field(default_factory=list)  # Each with whether it is a warning.
    proposals: list[Proposal] = field(default_factory=list)
    figures: list[tuple[str, str, str]] = field(default_factory=list)  # A name, and its value before and after them.
    verdict: str = ""


class Balancing:
    """Runs one simulation or tuning at a time, each in a thread that can be stopped."""

    def __init__(self, store: Path) -> None:
        self.simulation_file = store / "simulation.json"
        self.progress: RunProgress | None = None  # None while nothing runs.
        self.message = ""  # Why the last run ended early.
        self._results_file = store / "balance.json"
        self.results = self._earlier_results()
        self._is_stopped = threading.Event()

    def simulate(self, deck: Deck, games: int) -> None:
        """Start to play so many matches. Those that were played before with the very same deck count."""

        def work() -> None:
            if self.results.simulated != mark_of(deck):
                self.simulation_file.unlink(missing_ok=True)
                self.results.simulated, self.results.heading, self.results.advice = mark_of(deck), "", []
                self._keep_results()
            title = _("Matches")
            played = simulate(
                deck, games=games, save=self.simulation_file, progress=lambda done: self._report(done, games, title)
            )
            self._note_simulation(played)

        self._start(work)

    def tune(self, deck: Deck, minutes: float) -> None:
        """Start to look for changes that balance a deck. No file of it is changed."""
        self._start(lambda: self._note_tuning(propose(deck, minutes=minutes, progress=self._report)))

    def stop(self) -> None:
        self._is_stopped.set()

    def open_proposal(self, key: str) -> Proposal:
        """The undecided proposal for a number. Raises UserError if there is none."""
        found = next((each for each in self.results.proposals if each.key == key and not each.decision), None)
        if found is None:
            raise UserError(_("That change is no longer proposed."))
        return found

    def decide(self, proposal: Proposal, is_accepted: bool) -> None:
        proposal.decision = "accepted" if is_accepted else "declined"
        self._keep_results()

    def _start(self, work: Callable[[], None]) -> None:
        def run() -> None:
            try:
                with watching(lambda share: self._report(round(100 * share), 100, _("Learning the game"))):
                    work()
                self._keep_results()
            except KeyboardInterrupt:
                self.message = _("Stopped. If you start it again, it goes on from there.")
            except UserError as error:
                self.message = str(error)
            finally:
                self.progress = None

        if self.progress is None:
            self._is_stopped.clear()
            self.progress, self.message = RunProgress(_("Starting")), ""
            threading.Thread(target=copy_context().run, args=[run], daemon=True).start()

    def _report(self, done: int, planned: int, title: str) -> None:
        """Note how far the work has come. To stop it, this raises what Ctrl-C would."""
        if self._is_stopped.is_set():
            raise KeyboardInterrupt
        self.progress = RunProgress(title, done, planned)

    def _note_simulation(self, played: Simulation) -> None:
        if played.matches < played.planned:
            self.message = _("Stopped after {done} of {planned} matches.").format(
                done=played.matches, planned=played.planned
            )
        if played.matches:
            self.results.heading = _("The computer played itself {count} times.").format(count=played.matches)
            self.results.advice = [(remark.text, remark.is_warning) for remark in played.advice]

    def _note_tuning(self, tuning: Tuning) -> None:
        results = self.results
        results.proposals = [
            Proposal(each.number.key, each.number.label, each.number.value, each.value, each.reason)
            for each in tuning.changes
        ]
        results.figures = [
            (before.name, before.short(before.estimate.value), after.short(after.estimate.value) if after else "")
            for before, after in (tuning.comparisons if tuning.changes else ())
        ]
        off = all_of(figure.name for figure in tuning.still_off)
        if tuning.changes:
            results.verdict = off and _("With all of these, still off: {figures}.").format(figures=off)
        elif off:
            results.verdict = _("No change that was tried helps. Still off: {figures}.").format(figures=off)
        else:
            results.verdict = _("No figure is clearly outside its aim, so there is nothing to change.")

    def _keep_results(self) -> None:
        update_file(self._results_file, json.dumps({"version": _FORMAT, **asdict(self.results)}).encode())

    def _earlier_results(self) -> BalanceResults:
        """What an earlier server left. A damaged file counts as none."""
        with suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
            kept = json.loads(self._results_file.read_bytes())
            if kept.pop("version") == _FORMAT:
                return BalanceResults(**kept | {"proposals": [Proposal(**each) for each in kept["proposals"]]})
        return BalanceResults()


def mark_of(deck: Deck) -> str:
    """A digest that changes with a deck's cards and its rules."""
    return sha256(repr((whole_text(deck), deck.origin.house_rules)).encode()).hexdigest()


def files_with(proposal: Proposal, deck: Deck) -> dict[Path, bytes]:
    """The new content of each file that a proposal changes. Raises UserError if its number has been changed since."""
    number = number_named(deck, proposal.key)
    if number.value != proposal.old:
        message = _("{label} has been changed to {value} since the tuning. Decline this, or tune again.")
        raise UserError(message.format(label=proposal.label, value=number.value))
    return patched_files(deck, {proposal.key: proposal.new})
