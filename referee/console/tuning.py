"""A tuning at the terminal: its changes, and the figures before and after."""

import json
import signal
from typing import NoReturn

import typer
from rich.table import Table as Grid

from referee.balance.tuning.aims import AimedFigure
from referee.balance.tuning.result import Tuning
from referee.console.program import complain, quoted
from referee.console.terminal import Terminal, text
from referee.core.errors import Problem
from referee.core.text import _, all_of, ngettext


def tell(tuning: Tuning, as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps(tuning.summary(), indent=2))
    else:
        _show(tuning)
    complain(map(Problem, tuning.remarks))


def stop() -> NoReturn:
    """Exit as an interrupted program does."""
    complain([Problem(_("Stopped, and nothing was written. The same command goes on from there."))])
    raise typer.Exit(128 + signal.SIGINT)


def _show(tuning: Tuning) -> None:
    terminal = Terminal()
    if tuning.changes:
        count = len(tuning.changes)
        terminal.say(ngettext("{count} change", "{count} changes", count).format(count=count), style="bold")
    for change in tuning.changes:
        number = change.number
        terminal.say(f"  {number.label}: {number.value} → {change.value}")
        terminal.say(f"    {change.reason}", style="dim")
    title = _("The figures, each with its 95% interval")
    if tuning.changes:
        title = _("Before and after, in {count} matches that the search never saw, each with its 95% interval")
    terminal.say(*([""] if tuning.changes else []), title.format(count=tuning.matches), style="bold")
    terminal.show(_figures(tuning))
    terminal.say("", *_verdict(tuning))


def _figures(tuning: Tuning) -> Grid:
    grid = Grid.grid(padding=(0, 2))
    for before, after in tuning.comparisons:
        cells = _cells(before)
        if tuning.changes:
            cells += ("→", *_cells(after))
        grid.add_row(text(f"  {before.name}"), *(text(cell, "dim" if "(" in cell else "cyan") for cell in cells))
    return grid


def _cells(figure: AimedFigure | None) -> tuple[str, ...]:
    if figure is None:
        return "", _("not measured")
    value, low, high = map(figure.short, figure.estimate[:3])
    return value, "(" + _("{low} to {high}").format(low=low, high=high) + ")"


def _verdict(tuning: Tuning) -> list[str]:
    off = all_of(figure.name for figure in tuning.still_off)
    if tuning.path is None:
        if not off:
            return [_("No figure is clearly outside its aim, so there is nothing to change. Nothing was written.")]
        message = _("No change that was tried helps, so nothing was written. Still off: {figures}.")
        return [
            message.format(figures=off),
            _("Give it more --minutes, unlock some numbers, or add a house rule to turn."),
        ]
    lines = [_("Still off: {figures}. To go on, tune the new deck.").format(figures=off)] if off else []
    deck = quoted(tuning.path)
    return [
        *lines,
        _("The new deck is {deck}. To print only the cards that changed: pnp cards {deck} --changed").format(deck=deck),
    ]
