"""A simulation at the terminal: its progress, and its figures."""

import json
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import inf
from pathlib import Path

import typer
from rich.console import Console, RenderableType
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Table as Grid

from referee.balance.findings import Findings
from referee.balance.sections import as_difference, as_length, as_share, heading, percent, sections
from referee.balance.simulation import Simulation
from referee.balance.spreadsheet import as_csv
from referee.console.program import complain, quoted
from referee.console.terminal import Terminal, text
from referee.core.errors import Problem
from referee.core.text import _, pgettext
from referee.storage.guard import write_file

_LOG_EVERY = 10.0  # Seconds.


@contextmanager
def progress(planned: int) -> Iterator[Callable[[int], None]]:
    """A bar at a terminal, and now and then a line in a log."""
    if sys.stderr.isatty():
        columns = (TextColumn(_("Matches")), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True, speed_estimate_period=600) as bar:
            task = bar.add_task("", total=planned, start=False)

            def move(matches: int) -> None:
                if bar.tasks[0].started:
                    bar.update(task, completed=matches)
                else:  # What a save already holds must not count toward the speed.
                    bar.reset(task, completed=matches)

            yield move
        return
    told = time.monotonic()

    def log(matches: int) -> None:
        nonlocal told
        if time.monotonic() > told + _LOG_EVERY:
            told = time.monotonic()
            complain([Problem(_("{done} of {planned} matches...").format(done=matches, planned=planned))])

    yield log


def tell(simulation: Simulation, as_json: bool, csv: Path | None, save: Path | None) -> None:
    """A run that was stopped is told too, and then exits as an interrupted program does."""
    if as_json:
        typer.echo(json.dumps(simulation.summary(), indent=2))
    else:
        _show(simulation)
    if csv:
        write_file(csv, as_csv(simulation))
    notes = [_("For charts: pnp report {file}").format(file=quoted(save))] if save else []
    if is_cut_short := simulation.matches < simulation.planned:
        stopped = _("Stopped after {done} of {planned} matches.").format(
            done=simulation.matches, planned=simulation.planned
        )
        cure = _("The same command goes on from there.") if save else _("With --save, a run can go on later.")
        notes.insert(0, f"{stopped} {cure}")
    complain(map(Problem, notes))
    if is_cut_short:
        raise typer.Exit(128 + signal.SIGINT)


def _show(simulation: Simulation) -> None:
    """The advice comes last, where a terminal leaves it in sight."""
    terminal, (first, *others) = Terminal(), simulation.findings
    terminal.say(heading(first, simulation.experiment.seed), style="bold")
    terminal.say(_("Each figure is followed by its 95% interval."), style="dim")
    if others:
        for found in simulation.findings:
            terminal.say("", found.version.label, style="bold reverse")
            terminal.show(*(() if others[1:] else _cards(found)), *_figures(found), *_changes(found, first))
    else:
        terminal.show(*_cards(first), *_figures(first))
    terminal.say("")
    for remark in simulation.advice:
        terminal.say(remark.text, style="yellow" if remark.is_warning else "")


def _figures(found: Findings) -> Iterator[RenderableType]:
    for section in sections(found):
        word = as_share if section.is_share else as_length
        yield from _table(section.title, [(figure.name, *word(figure.estimate)) for figure in section.figures])


def _cards(found: Findings) -> Iterator[RenderableType]:
    for pile, (name, _cards) in found.metrics.piles.items():
        cards = [card for card in found.cards if card.pile == pile and card.drawn]
        cards.sort(key=lambda card: -card.effect.value if card.effect else inf)
        rows = [
            (
                card.name,
                *(as_difference(card.effect) if card.effect else ("", _("not measured"))),
                percent(card.played.value),
                as_share(card.played, 0)[1],
            )
            for card in cards
        ]
        title = _("{pile}: what drawing a card adds to the chance of winning, and how often it is then played")
        yield from _table(title.format(pile=name), rows)


def _changes(found: Findings, baseline: Findings) -> Iterator[RenderableType]:
    rows = [
        (
            change.name,
            *as_difference(change.estimate, 100 if change.is_share else 1),
            pgettext("change", "real") if change.is_real else _("may be chance"),
        )
        for change in found.changes
    ]
    yield from _table(_("Change from {baseline}, on the same deals").format(baseline=baseline.version.label), rows)


def _table(title: str, rows: Sequence[Sequence[str]]) -> list[RenderableType]:
    grid = Grid.grid(padding=(0, 2))
    grid.add_column(min_width=26, overflow="fold")
    for _figure in range(len(rows[0]) // 2 if rows else 0):
        grid.add_column(justify="right", style="cyan", no_wrap=True, min_width=6)
        grid.add_column(style="dim", no_wrap=True)
    for name, *cells in rows:
        grid.add_row(text(f"  {name}"), *map(text, cells))
    return [text(""), text(title, "bold"), grid] if rows else []
